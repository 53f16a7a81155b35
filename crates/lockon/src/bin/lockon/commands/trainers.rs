//! `lockon trainers`.

use lockon::ops::trainers::{Answer, Request, Trainer};
use lockon::{Context, Result};

use crate::output::{Page, Table, Text, label, name};

/// With more trainers than this, each gets one line.
const IN_FULL: usize = 4;

/// Find trainers by name or place, and show their teams
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  lockon trainers misty\n  lockon trainers mt moon")]
pub struct Args {
    /// Words of a name or a place; without any, every trainer in story order
    query: Vec<String>,

    /// Print the teams as a Showdown paste
    #[arg(long, conflicts_with = "json")]
    paste: bool,
}

impl Args {
    pub fn request(&self, context: &Context) -> Result<Request> {
        Ok(Request {
            query: (!self.query.is_empty()).then(|| self.query.join(" ")),
            game: context.game(),
            paste: self.paste,
        })
    }
}

pub fn show(request: &Request, answer: &Answer, page: &mut Page) {
    if request.paste {
        return answer.trainers.iter().for_each(|trainer| show_paste(trainer, page));
    }
    if answer.trainers.len() <= IN_FULL {
        return answer.trainers.iter().for_each(|trainer| show_one(trainer, page));
    }
    for trainers in answer.trainers.chunk_by(|one, next| (&one.place, one.rematch) == (&next.place, next.rematch)) {
        page.heading(Text::from(&trainers[0].place_name) + if trainers[0].rematch { " (rematches)" } else { "" });
        let mut table = Table::default();
        for trainer in trainers {
            let party = trainer.party.iter().map(|member| format!("{} {}", label(member), member.level.unwrap_or(0)));
            table.row([Text::from(&trainer.id).accent(), party.collect::<Vec<_>>().join(", ").into()]);
        }
        page.table(&table);
    }
    page.gap();
    page.note(format!("For stats, moves and items, name one: lockon trainers {}", answer.trainers[0].id));
}

/// One team of a Showdown backup.
fn show_paste(trainer: &Trainer, page: &mut Page) {
    page.gap();
    page.line(format!("=== [gen3] {} ===", trainer.id));
    page.gap();
    trainer.paste.iter().flat_map(|paste| paste.lines()).for_each(|line| page.line(line));
}

fn show_one(trainer: &Trainer, page: &mut Page) {
    page.gap();
    page.line(Text::from(&trainer.name).bold() + ", " + &trainer.place_name + "  " + Text::from(&trainer.id).accent());
    page.gap();
    page.party(&trainer.party);
    page.gap();
    let or_none = |list: Vec<String>| if list.is_empty() { "none".into() } else { list.join(", ") };
    let mut facts = Table::default();
    let mut fact = |label: &str, value: String| facts.row([Text::from(label).dim(), value.into()]);
    if trainer.doubles {
        fact("Battle", "double".into());
    }
    if let Some(starter) = &trainer.for_starter {
        fact("If you chose", name(starter));
    }
    fact("Items", or_none(trainer.items.iter().map(|item| name(item)).collect()));
    fact("AI", or_none(trainer.ai.clone()));
    fact("Your badges", trainer.badges.to_string());
    page.table(&facts);
}
