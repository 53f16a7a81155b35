//! Text in aligned columns.

use super::Text;

/// Rows of cells. Columns align left unless [`Table::right`] names them.
#[derive(Default)]
pub struct Table {
    rows: Vec<Vec<Text>>,
    right: Vec<usize>,
}

impl Table {
    /// A table with a header. `Table::default()` has none.
    pub fn new<T: Into<Text>>(header: impl IntoIterator<Item = T>) -> Self {
        let mut table = Self::default();
        table.row(header.into_iter().map(|cell| cell.into().dim()));
        table
    }

    /// Aligns these columns, from 0, to the right.
    pub fn right(self, columns: impl IntoIterator<Item = usize>) -> Self {
        Self { right: columns.into_iter().collect(), ..self }
    }

    /// Adds a row, which may be short.
    pub fn row<T: Into<Text>>(&mut self, cells: impl IntoIterator<Item = T>) {
        self.rows.push(cells.into_iter().map(Into::into).collect());
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = Text> {
        let columns = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let widest = |column| self.rows.iter().filter_map(|row| row.get(column)).map(Text::width).max().unwrap_or(0);
        let widths: Vec<usize> = (0..columns).map(widest).collect();
        self.rows.iter().map(move |row| {
            // Spaces are written only when something follows them.
            let (mut line, mut spaces) = (Text::default(), 0);
            for (column, cell) in row.iter().enumerate() {
                let padding = widths[column] - cell.width();
                let before = if self.right.contains(&column) { padding } else { 0 };
                spaces += 2 + before;
                if cell.width() > 0 {
                    line = line + " ".repeat(std::mem::take(&mut spaces)) + cell.clone();
                }
                spaces += padding - before;
            }
            line
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_align_by_width_on_screen() {
        let mut table = Table::default().right([1]);
        table.row(["ゼニ", "5", ""]);
        table.row(["Mew", "100", "x"]);
        let lines: Vec<String> = table.lines().map(|line| line.to_string()).collect();
        assert_eq!(lines, ["  ゼニ    5", "  Mew   100  x"]);
    }
}
