//! `lockon replay`.

use std::path::PathBuf;

use lockon::ops::replay::{Answer, Request};
use lockon::{Context, Keyword, Result, json};

use crate::files;
use crate::output::{Page, Text};

/// Replay a battle from a seed and the choices made, as the cartridge would
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  lockon replay examples/replay.json\n  lockon replay examples/replay.json --seed 7 --turns 2 --draws"
)]
pub struct Args {
    /// A replay request in JSON; - for standard input
    file: PathBuf,

    /// Start the game's generator here, in place of the file's seed
    #[arg(long)]
    seed: Option<u32>,

    /// Stop after this many turns
    #[arg(long)]
    turns: Option<u32>,

    /// Show each draw and what it was for
    #[arg(long)]
    draws: bool,
}

impl Args {
    pub fn request(&self, _: &Context) -> Result<Request> {
        let mut file = files::read_json(&self.file)?;
        if let Some(fields) = file.as_object_mut().filter(|fields| fields.get("op").is_some_and(|op| op == "replay")) {
            fields.remove("op");
        }
        let request: Request = json::read(&file).map_err(|fault| files::about(&self.file, fault))?;
        let (seed, turns) = (self.seed.unwrap_or(request.seed), self.turns.or(request.turns));
        Ok(Request { seed, turns, log: true, draws: self.draws || request.draws, ..request })
    }
}

pub fn show(_: &Request, answer: &Answer, page: &mut Page) {
    page.premises(&answer.premises);
    for (turn, lines) in answer.log.iter().flatten().enumerate() {
        page.heading(if turn == 0 { "Start".into() } else { format!("Turn {turn}") });
        for line in lines {
            match line.draw {
                Some(draw) => page.note(format!("      draw {draw:5}  {}", line.text)),
                None => page.line(format!("  {}", line.text)),
            }
        }
    }
    page.gap();
    page.line(Text::from("Outcome: ") + Text::from(answer.outcome.id().replace('-', " ")).bold());
}
