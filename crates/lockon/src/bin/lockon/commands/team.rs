//! `lockon team`.

use std::path::PathBuf;

use lockon::ops::team::{Answer, Request};
use lockon::{Context, Result};
use lockon_import::{TEAM_BYTES, read_team};

use crate::args::PartyArgs;
use crate::files;
use crate::output::{self, Page, Table, Text, label, name};

/// How many boxed Pokémon are listed side by side.
const COLUMNS: usize = 3;

/// Show what a save or a paste holds
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  lockon team examples/team.txt\n  lockon team examples/team.txt --pick oddish,pikachu --paste"
)]
pub struct Args {
    /// A save (.sav, .srm) or a Showdown paste; - for standard input
    file: PathBuf,

    #[command(flatten)]
    party: PartyArgs,

    /// Print the party as a Showdown paste
    #[arg(long, conflicts_with = "json")]
    paste: bool,
}

impl Args {
    pub fn request(&self, context: &Context) -> Result<Request> {
        let bytes = files::read(&self.file, TEAM_BYTES)?;
        // A fault is the file's, and not that of the request's field which carries it.
        read_team(context.dex(), &bytes).map_err(|fault| files::about(&self.file, fault))?;
        Ok(Request {
            pick: self.party.pick.clone(),
            heal: self.party.heal,
            paste: self.paste,
            ..Request::from_bytes(&bytes)
        })
    }
}

pub fn show(_: &Request, answer: &Answer, page: &mut Page) {
    answer.warnings.iter().for_each(|warning| output::warn(warning));
    if let Some(paste) = &answer.paste {
        return paste.lines().for_each(|line| page.line(line));
    }
    page.heading("Party");
    page.party(&answer.party);
    if !answer.boxed.is_empty() {
        page.heading("Boxed");
        let numbered: Vec<_> = answer.boxed.iter().zip(answer.party.len() + 1..).collect();
        let mut table = Table::default().right((0..COLUMNS).map(|column| 2 * column));
        for row in numbered.chunks(COLUMNS) {
            table.row(row.iter().flat_map(|(pokemon, number)| {
                [
                    Text::from(number.to_string()).dim(),
                    format!("{} {}", label(pokemon), pokemon.level.unwrap_or(0)).into(),
                ]
            }));
        }
        page.table(&table);
    }
    if let Some(badges) = answer.badges {
        page.heading("Player");
        let mut table = Table::default();
        table.row([Text::from("Badges").dim(), badges.to_string().into()]);
        table.row([Text::from("Starter").dim(), name(answer.starter.as_deref().unwrap_or("unknown")).into()]);
        let items: Vec<String> = answer.bag.iter().map(|(item, count)| format!("{count} {}", name(item))).collect();
        for (line, items) in items.chunks(4).enumerate() {
            table.row([Text::from(if line == 0 { "Bag" } else { "" }).dim(), items.join(", ").into()]);
        }
        page.table(&table);
    }
}
