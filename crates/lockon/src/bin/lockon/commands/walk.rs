//! `lockon walk`.

use lockon::ops::walk::{Answer, Draw, Request, Step};
use lockon::text::title;
use lockon::{Context, Result};

use super::trip::{Trip, show_route};
use crate::output::{Page, Table, Text};

/// Replay a walk from the states of the game's two generators, and list what it meets
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lockon walk route-1 --steps 60 --seed 0x1234 --encounter-seed 0xBEEF
  lockon walk mt-moon-1f --steps 20 --seed 7 --encounter-seed 9 --explain")]
pub struct Args {
    /// The state of the main generator, in decimal or 0x hexadecimal
    #[arg(long, value_parser = state, default_value_t)]
    seed: u32,

    /// The state of the generator that makes the rate roll
    #[arg(long, value_name = "SEED", value_parser = state, default_value_t)]
    encounter_seed: u32,

    /// Show every step with its draws
    #[arg(long)]
    explain: bool,

    #[command(flatten)]
    trip: Trip,
}

fn state(text: &str) -> Result<u32, &'static str> {
    let hexadecimal = text.strip_prefix("0x").or(text.strip_prefix("0X"));
    hexadecimal.map_or(text.parse(), |digits| u32::from_str_radix(digits, 16)).or(Err("use 0 to 0xFFFFFFFF"))
}

impl Args {
    pub fn request(&self, context: &Context) -> Result<Request> {
        Ok(Request {
            trip: self.trip.read(context)?,
            seed: self.seed,
            encounter_seed: self.encounter_seed,
            explain: self.explain,
        })
    }
}

pub fn show(request: &Request, answer: &Answer, page: &mut Page) {
    show_route(&answer.route, request.trip.sweet_scent, page);
    page.gap();
    let mut table =
        Table::new(["Step", "Pokémon", "Level", "Nature", "Personality", "IVs (hp/atk/def/spa/spd/spe)"]).right([0, 2]);
    for met in &answer.encounters {
        table.row([
            met.step.to_string().into(),
            Text::from(met.letter.map_or(met.name.clone(), |letter| format!("{} {letter}", met.name))).bold(),
            met.level.to_string().into(),
            title(&met.nature).into(),
            format!("{:#010X}", met.personality).into(),
            met.ivs.map(|iv| iv.to_string()).join("/").into(),
        ]);
    }
    if answer.encounters.is_empty() {
        page.line("No encounters.")
    } else {
        page.table(&table)
    }
    if !answer.working.is_empty() {
        show_steps(&answer.working, page);
    }
    page.gap();
    let repel = if answer.repel > 0 { format!(" --repel {}", answer.repel) } else { String::new() };
    page.note(format!(
        "To go on from here: --seed {:#010X} --encounter-seed {:#010X} --buff {} --cooldown-steps {}{repel}",
        answer.seed, answer.encounter_seed, answer.buff, answer.cooldown_steps
    ));
}

fn show_steps(steps: &[Step], page: &mut Page) {
    page.heading("Every step");
    let mut table = Table::new(["Step", "Result", "Buff", "Draws"]).right([0, 2]);
    for step in steps {
        let runs = step.draws.chunk_by(|one, other| one.purpose == other.purpose);
        let draws: Vec<String> = runs.map(describe).collect();
        let result = match step.outcome.as_str() {
            "encounter" => Text::from("encounter").bold(),
            "cooldown" | "new-terrain" | "rate-roll" => "nothing".into(),
            outcome => outcome.replace('-', " ").into(),
        };
        table.row([step.step.to_string().into(), result, step.buff.to_string().into(), draws.join(", ").into()]);
    }
    page.table(&table);
}

/// A run of draws with one purpose.
fn describe(run: &[Draw]) -> String {
    let (purpose, roll) = (&run[0].purpose, u32::from(run[0].value) % run[0].modulus);
    match (run.len(), run[0].below) {
        (1, Some(below)) => format!("{purpose} {roll} {} {below}", if roll < below { '<' } else { '≥' }),
        (1, None) => format!("{purpose} {roll}"),
        (count, _) => format!("{purpose} ×{count}"),
    }
}
