//! `lockon areas`.

use lockon::ops::areas::{Answer, Request};
use lockon::text::title;
use lockon::{Context, Result};

use super::trip::levels;
use crate::output::{Page, Table, Text, percent};

/// List the areas with wild Pokémon, or find where a species lives
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  lockon areas\n  lockon areas mt moon\n  lockon areas --find pikachu")]
pub struct Args {
    /// Words of an area's name; without any, every area
    query: Vec<String>,

    /// Only where this species lives
    #[arg(long, value_name = "SPECIES")]
    find: Option<String>,

    /// Only land, surf, rock-smash, old-rod, good-rod or super-rod
    #[arg(long, short)]
    method: Option<String>,
}

impl Args {
    pub fn request(&self, context: &Context) -> Result<Request> {
        let query = (!self.query.is_empty()).then(|| self.query.join(" "));
        Ok(Request { game: context.game(), query, species: self.find.clone(), method: self.method.clone() })
    }
}

pub fn show(request: &Request, answer: &Answer, page: &mut Page) {
    match &answer.species {
        _ if answer.areas.is_empty() => page.line(format!("No encounter table of {} matches.", answer.game.title())),
        Some(species) => show_homes(species, answer, page),
        None if request.query.is_some() => show_tables(answer, page),
        None => {
            let mut table = Table::new(["Area", "Methods"]);
            for area in &answer.areas {
                let methods: Vec<&str> = area.tables.iter().map(|table| table.method.as_str()).collect();
                table.row([Text::from(&area.id).bold(), methods.join(", ").into()]);
            }
            page.table(&table);
        }
    }
}

fn rate(rate: Option<u8>) -> String {
    rate.map(|rate| rate.to_string()).unwrap_or_default()
}

fn show_homes(species: &str, answer: &Answer, page: &mut Page) {
    let tables = answer.areas.iter().flat_map(|area| area.tables.iter().map(move |table| (area, table)));
    let mut homes: Vec<_> = tables
        .filter_map(|(area, table)| Some((area, table, table.species.iter().find(|one| one.species == species)?)))
        .collect();
    homes.sort_by(|one, other| other.2.chance.total_cmp(&one.2.chance));
    page.heading(format!("Where {} lives", homes.first().map_or(species, |home| &home.2.name)));
    let mut table = Table::new(["Area", "Method", "Share", "Levels", "Rate"]).right([2, 3, 4]);
    for (area, found, resident) in homes {
        let levels = levels(resident.min_level, resident.max_level);
        table.row([&area.id, &found.method, &percent(resident.chance), &levels, &rate(found.rate)]);
    }
    page.table(&table);
}

fn show_tables(answer: &Answer, page: &mut Page) {
    for area in &answer.areas {
        page.heading(format!("{} ({})", area.name, area.id));
        let mut table = Table::new(["Method", "Rate", "Pokémon", "Share", "Levels"]).right([1, 3, 4]);
        for found in &area.tables {
            let mut label = [title(&found.method), rate(found.rate)];
            for resident in &found.species {
                let [method, rate] = std::mem::take(&mut label);
                let levels = levels(resident.min_level, resident.max_level);
                table.row([&method, &rate, &resident.name, &percent(resident.chance), &levels]);
            }
        }
        page.table(&table);
    }
}
