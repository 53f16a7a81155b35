//! `lockon trainers`.

use crate::cli::output::{Page, Table, Text};
use crate::ops::trainers::{Answer, Request};
use crate::{Context, Result};

/// Find trainers by name or place, and show their teams
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  lockon trainers misty\n  lockon trainers mt moon")]
pub struct Args {
    /// Words of a name or a place; without any, every trainer
    query: Vec<String>,
}

impl Args {
    pub fn request(&self, _: &Context) -> Result<Request> {
        Ok(Request { query: (!self.query.is_empty()).then(|| self.query.join(" ")) })
    }
}

pub fn show(_: &Request, answer: &Answer, page: &mut Page) {
    let mut table = Table::new(["Trainer", "Place", "Team"]);
    for trainer in &answer.trainers {
        table.row([Text::from(&trainer.id).bold(), (&trainer.place).into(), trainer.party.join(", ").into()]);
    }
    page.table(&table);
}
