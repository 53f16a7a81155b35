//! `lockon team`.

use std::path::PathBuf;

use lockon::ops::team::{Answer, Request};
use lockon::{Context, Keyword, Pokemon, Result, Team};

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
    /// A save (.sav, .srm), a Showdown paste or Pokémon in words; - for standard input
    file: PathBuf,

    #[command(flatten)]
    party: PartyArgs,

    /// Print the party as a Showdown paste
    #[arg(long, conflicts_with = "json")]
    paste: bool,
}

impl Args {
    pub fn request(&self, context: &Context) -> Result<Request> {
        let bytes = files::team(&self.file)?;
        // A fault is the file's, and not that of the request's field which carries it.
        Team::read(&bytes, context).map_err(|fault| files::about(&self.file, fault))?;
        Ok(Request {
            game: context.game(),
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
    let perfect = answer.party.iter().filter(|one| one.ivs == Some([31; 6]) && !one.lacks(lockon::Unknown::Ivs));
    page.genes(&[], &Vec::from_iter(perfect.map(output::label)));
    let pick_of = |numbers: &[usize]| {
        let boxed =
            numbers.iter().filter_map(|&n| Some((answer.boxed.get(n.checked_sub(answer.party.len() + 1)?)?, n)));
        boxed.collect::<Vec<_>>()
    };
    for (pc_box, number) in answer.boxes.iter().zip(1..) {
        show_boxed(&format!("Box {number}: {}", pc_box.name), &pick_of(&pc_box.members), page);
    }
    // A paste's later sets, and the members of a save's party that were not picked.
    let mut others: Vec<usize> = (1..=answer.party.len() + answer.boxed.len()).collect();
    others.retain(|number| !answer.boxes.iter().any(|pc_box| pc_box.members.contains(number)));
    show_boxed("Boxed", &pick_of(&others), page);
    if let Some(badges) = answer.badges {
        page.heading("Player");
        let mut table = Table::default();
        table.row([Text::from("Badges").dim(), badges.to_string().into()]);
        table.row([Text::from("Starter").dim(), name(answer.starter.as_deref().unwrap_or("unknown")).into()]);
        answer.rival.into_iter().for_each(|rival| table.row([Text::from("Rival").dim(), rival.name().into()]));
        table.row([Text::from("Style").dim(), answer.style.unwrap_or_default().name().into()]);
        for (title, items) in [("Bag", &answer.bag), ("To hold", &answer.held_items), ("Machines", &answer.machines)] {
            let items: Vec<String> = items.iter().map(|(item, count)| format!("{count} {}", name(item))).collect();
            for (line, items) in items.chunks(4).enumerate() {
                table.row([Text::from(if line == 0 { title } else { "" }).dim(), items.join(", ").into()]);
            }
        }
        page.table(&table);
    }
}

fn show_boxed(title: &str, numbered: &[(&Pokemon, usize)], page: &mut Page) {
    if numbered.is_empty() {
        return;
    }
    page.heading(title);
    let mut table = Table::default().right((0..COLUMNS).map(|column| 2 * column));
    for row in numbered.chunks(COLUMNS) {
        table.row(row.iter().flat_map(|(pokemon, number)| {
            [Text::from(number.to_string()).dim(), format!("{} {}", label(pokemon), pokemon.level.unwrap_or(0)).into()]
        }));
    }
    page.table(&table);
}
