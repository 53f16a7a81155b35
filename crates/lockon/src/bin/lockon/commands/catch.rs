//! `lockon catch`.

use lockon::At;
use lockon::ops::catch::{Answer, Request};
use lockon::text::shortened;
use lockon::{BattleKind, Context, Error, Result};

use crate::args;
use crate::output::{Page, Table, Text, bar, name, percent};

const BAR_WIDTH: usize = 20;

/// The chance that each ball holds, and how many it takes
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lockon catch zapdos 50 --hp 10% --status sleep
  lockon catch snorlax 30 asleep --hp 20 --max-hp 140 --ball ultra --explain")]
pub struct Args {
    /// The wild Pokémon in a few words: a species and level, and perhaps a status or HP (snorlax 30 asleep 25%)
    #[arg(value_name = "POKEMON", required = true)]
    words: Vec<String>,

    /// The HP left, as a number or a percentage [default: full]
    #[arg(long)]
    hp: Option<String>,

    /// Its full HP [default: that of a perfect IV]
    #[arg(long, value_name = "HP")]
    max_hp: Option<u16>,

    /// sleep, poison, toxic, burn, freeze or paralysis
    #[arg(long)]
    status: Option<String>,

    /// The ball to show the shakes and the working of [default: poke-ball]
    #[arg(long)]
    ball: Option<String>,

    /// The turns that the battle has lasted, for the Timer Ball
    #[arg(long, value_name = "N", default_value_t = 0)]
    turns_passed: u8,

    /// You have caught the species before, for the Repeat Ball
    #[arg(long)]
    owned: bool,

    /// The kind of battle, such as ghost, ghost-unveiled or safari [default: wild]
    #[arg(long)]
    kind: Option<String>,

    /// The ground; in Emerald the Dive Ball does better on underwater
    #[arg(long)]
    terrain: Option<String>,

    /// Show every step with its numbers
    #[arg(long)]
    explain: bool,
}

impl Args {
    pub fn request(&self, context: &Context) -> Result<Request> {
        let wild = args::pokemon(&self.words.join(" "), context)?;
        let max_hp = self.max_hp.unwrap_or(context.filled_in(&wild)?.stats.unwrap_or_default()[0]);
        let misread = |text| Error::new(format!("cannot read {:?}; write it like 20 or 25%", shortened(text)));
        // A percentage among the words is of the full HP that the request ends up with.
        let percentage = self.words.iter().flat_map(|words| words.split([' ', ','])).find(|word| word.ends_with('%'));
        let (hp, hp_percent) = match self.hp.as_deref().or(percentage.map(|word| word.trim_start_matches("hp="))) {
            Some(text) => match text.strip_suffix('%') {
                Some(share) => (None, Some(share.parse().map_err(|_| misread(text)).at("--hp")?)),
                None => (Some(text.parse().map_err(|_| misread(text)).at("--hp")?), None),
            },
            None => (wild.hp, None),
        };
        Ok(Request {
            species: wild.species.unwrap_or_default(),
            level: wild.level.unwrap_or_default(),
            max_hp: Some(max_hp),
            hp,
            hp_percent,
            status: self.status.clone().or(wild.status),
            ball: self.ball.clone(),
            turns_passed: self.turns_passed,
            owned: self.owned,
            kind: args::word("kind", &self.kind)?,
            terrain: args::word("terrain", &self.terrain)?,
            game: context.game(),
            explain: self.explain,
        })
    }
}

pub fn show(request: &Request, answer: &Answer, page: &mut Page) {
    let status = answer.status.as_ref().map(|status| format!(", {status}")).unwrap_or_default();
    page.heading(format!("{} Lv {}, {}/{} HP{status}", name(&answer.species), request.level, answer.hp, answer.max_hp));
    answer.notes.iter().for_each(|note| page.note(note));
    if answer.balls.iter().all(|ball| ball.needed.is_none()) {
        let is_ghost = matches!(request.kind, Some(BattleKind::Ghost | BattleKind::GhostUnveiled));
        return page.line(if is_ghost { "A ghost dodges every ball." } else { "No ball can catch it." });
    }
    let mut table = Table::new(["Ball", "One throw", "", "Balls for 50%", "90%", "99%"]).right([1, 3, 4, 5]);
    for ball in &answer.balls {
        let label = Text::from(name(&ball.ball));
        let label = if request.ball.is_some() && ball.ball == answer.thrown.ball { label.bold() } else { label };
        let needed = [0, 1, 2].map(|goal| ball.needed.map_or("never".into(), |needed| needed[goal].to_string()).into());
        table.row([label, percent(ball.chance).into(), bar(ball.chance, BAR_WIDTH)].into_iter().chain(needed));
    }
    page.table(&table);

    page.heading(format!("One {}", name(&answer.thrown.ball)));
    let shakes = ["no shake", "1 shake", "2 shakes", "3 shakes"].into_iter().zip(answer.thrown.shakes);
    page.histogram("Result", shakes.chain([("caught", answer.thrown.chance)]));
    if let Some(working) = &answer.working {
        page.heading("Step by step; each rounds down");
        page.table(&Table::working(working));
        if answer.thrown.chance >= 1.0 {
            page.line(if working.is_empty() { "  It always holds." } else { "  At 255 or more it always holds." });
        }
    }
}
