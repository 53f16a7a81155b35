//! A card, and its odds beside the plan's.

use lockon::ops::fight::{Card, Odds};

use super::{Page, Scale, Table, Text, grouped, percent};

impl Page {
    /// `plan` are the odds of the plan in the same fight, which `scale` prints.
    pub fn card(&mut self, card: &Card, plan: &Odds, scale: Scale) {
        let name = if card.edited { "Your card" } else { "The card" };
        self.heading(name);
        card.lead.iter().for_each(|lead| self.line(Text::from("  ") + Text::from(lead).good()));
        for block in &card.blocks {
            self.line(Text::from("  ") + Text::from(&block.title).accent());
            let mut table = Table::default();
            block.rows.iter().for_each(|row| table.row([format!("  {}", row.when), row.press.clone()]));
            self.table(&table);
        }
        card.rules.iter().for_each(|rule| self.note(format!("  {rule}")));
        self.gap();
        let mut table = Table::new([vec!["Of all battles"], scale.headings()].concat()).right(1..4);
        table.row([vec![name.into()], Scale { is_sampled: true, ..scale }.cells(&card.odds)].concat());
        table.row([vec!["The plan".into()], scale.cells(plan)].concat());
        self.table(&table);
        let (battles, margin) = (grouped(card.battles), percent(card.margin));
        self.note(format!("  The card's chances are from {battles} fresh battles: ±{margin} at 95% confidence."));
    }
}
