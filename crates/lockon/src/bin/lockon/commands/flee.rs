//! `lockon flee`.

use lockon::At;
use lockon::ops::flee::{Answer, Request};
use lockon::{Context, Pokemon, Result};

use crate::args;
use crate::output::{Page, Table, Text, percent};

/// The chance of getting away from a wild Pokémon, now and on the next attempts
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lockon flee 30 55 --explain
  lockon flee \"geodude 12\" \"zubat 14\" --failed-attempts 1
  lockon flee examples/team.txt:wartortle \"diglett 20 arena-trap\"")]
pub struct Args {
    /// Your Pokémon: its Speed stat, a few words ('geodude 12 @smoke-ball') or one from a team file (team.txt:geodude)
    #[arg(value_name = "YOURS")]
    runner: String,

    /// The wild one: its Speed stat, or a few words
    wild: String,

    /// Your Pokémon's ability, such as run-away
    #[arg(long)]
    ability: Option<String>,

    /// What it holds, such as smoke-ball
    #[arg(long)]
    item: Option<String>,

    /// The wild Pokémon's ability, such as arena-trap
    #[arg(long, value_name = "ABILITY")]
    foe_ability: Option<String>,

    /// Mean Look, Wrap, Ingrain or the like holds your Pokémon
    #[arg(long)]
    trapped: bool,

    /// The attempts that have failed in this battle
    #[arg(long, value_name = "N", default_value_t = 0)]
    failed_attempts: u8,

    /// Follow this many attempts [default: 5]
    #[arg(long, value_name = "N")]
    attempts: Option<u8>,

    /// The kind of battle, such as ghost or ghost-unveiled [default: wild]
    #[arg(long)]
    kind: Option<String>,

    /// Show every step with its numbers
    #[arg(long)]
    explain: bool,
}

impl Args {
    pub fn request(&self, context: &Context) -> Result<Request> {
        let (mut sources, ref context) = args::Source::read_together(&[&self.runner, &self.wild], context);
        let mut read = |text: &str| -> Result<(Option<u16>, Option<Pokemon>)> {
            let source = sources.remove(0)?;
            match text.parse() {
                Ok(speed) => Ok((Some(speed), None)),
                Err(_) => Ok((None, Some(source.pokemon(true, context)?))),
            }
        };
        let ((speed, runner), (foe_speed, wild)) = (read(&self.runner).at("runner")?, read(&self.wild).at("wild")?);
        Ok(Request {
            speed,
            foe_speed,
            runner,
            wild,
            ability: self.ability.clone(),
            item: self.item.clone(),
            foe_ability: self.foe_ability.clone(),
            trapped: self.trapped,
            failed_attempts: self.failed_attempts,
            attempts: self.attempts,
            kind: args::word("kind", &self.kind)?,
            game: context.game(),
            explain: self.explain,
        })
    }
}

pub fn show(_: &Request, answer: &Answer, page: &mut Page) {
    let least = answer.least_foe_speed.map(|least| format!("{least} to ")).unwrap_or_default();
    let speeds = format!("Speed {} against {least}{}", answer.speed, answer.foe_speed);
    let reason = match &*answer.reason {
        "run-away" => "Run Away always works",
        "smoke-ball" => "the Smoke Ball always works",
        "ghost" => "a ghost always lets you go",
        "safari" => "you can always leave in the Safari Zone",
        "trapped" => "your Pokémon is trapped",
        "trainer" => "there is no running from a trainer",
        "story" => "the story allows no running here",
        _ => &speeds,
    };
    page.line(Text::from("Getting away: ") + Text::from(percent(answer.chance)).bold() + format!(" ({reason})"));
    answer.notes.iter().for_each(|note| page.note(note));
    if answer.reason != "roll" && answer.attempts.len() < 2 {
        return;
    }
    page.gap();
    let mut table = Table::new(["Attempt", "Chance", "Away by then"]).right(0..3);
    for attempt in &answer.attempts {
        table.row([attempt.attempt.to_string(), percent(attempt.chance), percent(attempt.away_chance)]);
    }
    page.table(&table);
    page.note("Only the bare Speed stats count: no stage, badge or paralysis.");
    for attempt in &answer.attempts {
        if let Some(working @ [.., last]) = attempt.working.as_deref() {
            page.heading(format!(
                "Attempt {}, against {}: a draw mod 256 must be below {}",
                attempt.attempt, answer.foe_speed, last.value
            ));
            page.table(&Table::working(working));
        }
    }
}
