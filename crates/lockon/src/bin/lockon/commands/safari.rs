//! `lockon safari`.

use lockon::ops::safari::{Answer, Line, Request};
use lockon::{Context, Game, Result};

use crate::output::{Page, Table, Text, name, percent};

/// How many runs of like throws are spelt out in words.
const RUNS_IN_WORDS: usize = 6;

/// The best mix of balls, bait and rocks (or Pokéblocks) in the Safari Zone, and its exact chance
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  lockon safari chansey\n  lockon safari tauros --balls 8 --explain\n  lockon safari heracross --game emerald --pokeblocks 3"
)]
pub struct Args {
    /// The Pokémon that has appeared
    #[arg(required = true)]
    species: Vec<String>,

    /// The balls in hand [default: 30]
    #[arg(long, value_name = "N")]
    balls: Option<u8>,

    /// In Emerald, the Pokéblocks in hand [default: 0]
    #[arg(long, value_name = "N")]
    pokeblocks: Option<u8>,

    /// How it takes them: curious, enthralled or ignored [default: the first one shows]
    #[arg(long, requires = "pokeblocks")]
    reaction: Option<String>,

    /// Show the odds of a turn in each mood, and the working of a ball
    #[arg(long)]
    explain: bool,
}

impl Args {
    pub fn request(&self, context: &Context) -> Result<Request> {
        Ok(Request {
            species: self.species.join(" "),
            balls: self.balls,
            pokeblocks: self.pokeblocks,
            reaction: self.reaction.clone(),
            game: context.game(),
            explain: self.explain,
        })
    }
}

pub fn show(request: &Request, answer: &Answer, page: &mut Page) {
    let is_hoenn = request.game.is_some_and(Game::is_hoenn);
    let Some(opening) = answer.plan.first() else { return };
    let title =
        format!("{} with {}: {}", name(&answer.species), counted(opening.balls.into(), "ball"), fine(answer.chance));
    page.heading(title);
    if answer.plan.iter().all(|line| line.throws.iter().all(|throw| throw == "ball")) {
        page.line("Throw nothing but balls.");
    } else if is_hoenn {
        page.line(Text::from("Start with: ") + in_words(opening, usize::MAX));
        for line in &answer.plan[1..] {
            let reaction = line.reaction.as_deref().unwrap_or_default();
            let seen = if reaction == "ignored" { "ignores the Pokéblock".into() } else { format!("is {reaction}") };
            page.line(format!("  If it {seen} ({}): {}", fine(line.chance), in_words(line, usize::MAX)));
        }
        page.note(format!("Balls alone give {}.", fine(answer.balls_only_chance)));
    } else {
        page.line(Text::from("Start with: ") + in_words(opening, RUNS_IN_WORDS));
        page.note(format!("Balls alone give {}.", fine(answer.balls_only_chance)));
        show_plan(&answer.plan, page);
    }
    if let (Some(moods), Some(working)) = (&answer.moods, &answer.working) {
        page.heading("One turn; it decides to flee before your throw, and leaves after it");
        let mut table = Table::new(["It is", "Catch factor", "A ball holds", "It flees"]).right(1..4);
        for mood in moods {
            let figures = [mood.catch_factor.to_string(), percent(mood.catch_chance), percent(mood.flee_chance)];
            table.row(std::iter::once(mood.mood.clone()).chain(figures));
        }
        page.table(&table);
        let hidden = if is_hoenn { "its nature" } else { "how long each mood will last" };
        page.note(format!("Knowing {hidden}, which the game hides, would give {}.", fine(answer.ceiling)));
        page.heading("A ball on the first turn, step by step; each rounds down");
        page.table(&Table::working(working));
    }
}

fn show_plan(plan: &[Line], page: &mut Page) {
    page.heading("Follow a line until it is watching carefully again, then take the line for the balls left");
    let later = || plan.iter().skip(1);
    let has_factors = later().zip(later().skip(1)).any(|(one, other)| one.catch_factor != other.catch_factor);
    let header = ["Balls", if has_factors { "Catch factor" } else { "" }, "Chance", "Line (o ball, B bait, R rock)"];
    let mut table = Table::new(header).right(0..3);
    for line in plan {
        let letters = line.throws.iter().map(|throw| match &**throw {
            "bait" => 'B',
            "rock" => 'R',
            _ => 'o',
        });
        let factor = if has_factors { line.catch_factor.to_string() } else { String::new() };
        table.row([line.balls.to_string(), factor, fine(line.chance), letters.collect()]);
    }
    page.table(&table);
    if has_factors {
        page.note("Bait halves the catch factor, down to 3. A rock doubles it; the end of anger restores the first.");
    }
}

/// A chance to two decimals, since good plans differ by little.
fn fine(chance: f64) -> String {
    if (0.01..=0.99).contains(&chance) { format!("{:.2}%", chance * 100.0) } else { percent(chance) }
}

fn counted(count: usize, thing: &str) -> String {
    if thing == "go-near" {
        return if count == 1 { "go near".into() } else { format!("go near {count} times") };
    }
    let thing = thing.replace("pokeblock", "Pokéblock");
    format!("{count} {thing}{}", if count == 1 || thing == "bait" { "" } else { "s" })
}

fn in_words(line: &Line, most: usize) -> String {
    let runs: Vec<String> = line.throws.chunk_by(String::eq).map(|run| counted(run.len(), &run[0])).collect();
    runs[..runs.len().min(most)].join(", ") + if runs.len() > most { "…" } else { "" }
}
