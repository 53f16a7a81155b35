//! `lockon damage`.

mod show;

use lockon::ops::damage::{Fighter, Request};
use lockon::text::{self, shortened};
use lockon::{At, Context, Error, Keyword, Result, Stat, Unknown};
use strum::VariantArray;

pub use self::show::{hit_counts, show, show_working, span};
use crate::args::{self, POKEMON_HELP, Source};

/// Short names for the stats, in the order of [`Stat`].
const STATS: [&str; 7] = ["atk", "def", "spa", "spd", "spe", "acc", "eva"];

/// The damage of a move, and the exact chance of a knock-out
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lockon damage \"wartortle 25\" misty:starmie mega-kick --explain
  lockon damage misty:starmie examples/team.txt:wartortle water-pulse --defender light-screen
  lockon damage \"mankey 14\" brock:onix leer low-kick --attacker atk+1,focus-energy
  lockon damage \"pikachu 20\" \"gyarados 20 ivs=? nature=?\" thunder-shock")]
pub struct Args {
    #[arg(value_name = "ATTACKER", help = POKEMON_HELP)]
    attacker_words: String,

    /// Likewise. It does nothing
    #[arg(value_name = "DEFENDER")]
    defender_words: String,

    /// The moves used, in order; the last is repeated
    #[arg(value_name = "MOVE", required = true)]
    moves: Vec<String>,

    /// How the attacker stands: stages (atk+2, acc-1), focus-energy, helping-hand, charge, flash-fire, defense-curl;
    /// unknown-ivs, unknown-nature; its side, player or foe [default side: foe if it is a trainer's]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    attacker: Vec<String>,

    /// How the defender stands: stages (def-1, eva+1), reflect, light-screen, leech-seed, curse, foresight, minimize,
    /// mud-sport, water-sport; unknown-ivs, unknown-nature
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    defender: Vec<String>,

    /// Give the chance of a knock-out within each number of uses up to this [default: 4]
    #[arg(long, value_name = "N")]
    uses: Option<u32>,

    /// A count (3 is the first three), names (boulder,soul), none or all [default: a save's, or those that a player
    /// holds by the trainer, or none]
    #[arg(long)]
    badges: Option<String>,

    /// rain, sun, sandstorm or hail
    #[arg(long)]
    weather: Option<String>,

    /// The ground, for Nature Power and Secret Power [default: grass]
    #[arg(long)]
    terrain: Option<String>,

    /// It is a double battle, with all four standing
    #[arg(long)]
    doubles: bool,

    /// The kind of battle, such as link, first-battle, old-man or pokedude; wally in Emerald and Ruby
    #[arg(long)]
    kind: Option<String>,

    /// In the first battle, the flags already set: damage allows critical hits, and stats misses
    #[arg(long, value_name = "FLAGS", value_delimiter = ',')]
    tutorial_flags: Vec<String>,

    /// Show every step with its numbers
    #[arg(long)]
    explain: bool,
}

impl Args {
    pub fn request(&self, context: &Context) -> Result<Request> {
        let (mut sources, ref context) = Source::read_together(&[&self.attacker_words, &self.defender_words], context);
        let (user, target) = (sources.remove(0).at("attacker")?, sources.remove(0).at("defender")?);
        let mut attacker = fighter(&user, &target, &self.attacker, context).at("attacker")?;
        let defender = fighter(&target, &user, &self.defender, context).at("defender")?;
        let is_foe = user.saves_badges().is_none() && target.saves_badges().is_some();
        if is_foe && attacker.side.is_none() && defender.side.is_none() {
            attacker.side = Some("foe".into());
        }
        let (first, then) = self.moves.split_first().ok_or_else(|| Error::new("name a move"))?;
        Ok(Request {
            r#move: first.clone(),
            then: then.into(),
            attacker,
            defender,
            uses: self.uses,
            badges: args::badges(&self.badges)?.or(user.saves_badges()).or(target.saves_badges()),
            weather: args::word("weather", &self.weather)?,
            terrain: args::word("terrain", &self.terrain)?,
            doubles: self.doubles,
            game: context.game(),
            kind: args::word("kind", &self.kind)?,
            tutorial_flags: self.tutorial_flags.clone(),
            explain: self.explain,
        })
    }
}

fn fighter(source: &Source, other: &Source, stance: &[String], context: &Context) -> Result<Fighter> {
    let mut fighter = match source {
        // The op tells a trainer's Pokémon by its words.
        Source::Trainer(_, words) => Fighter::from(*words),
        _ => source.pokemon(other.trainers_badges().is_some(), context)?.into(),
    };
    stance.iter().try_for_each(|word| take(&mut fighter, word.trim()))?;
    Ok(fighter)
}

/// Takes in one entry of `--attacker` or `--defender`.
fn take(fighter: &mut Fighter, word: &str) -> Result<()> {
    if word.ends_with(|last: char| last.is_ascii_digit()) {
        let (stat, stage) = word.split_at(word.rfind(['+', '-']).unwrap_or(0));
        let misread = || Error::new(format!("cannot read {:?}; write a stage like atk+2 or def-1", shortened(word)));
        let stage = stage.parse().ok().filter(|_| !stat.is_empty()).ok_or_else(misread)?;
        let stats = Stat::VARIANTS.iter().zip(STATS).flat_map(|(&stat, short)| [(stat, short), (stat, stat.id())]);
        fighter.stages.get_or_insert_default()[text::find("stat", stat, stats)? as usize] = stage;
        return Ok(());
    }
    let own = ["player", "foe", "focus-energy", "reflect", "light-screen", "unknown-ivs", "unknown-nature"];
    let ids = own.into_iter().chain(Fighter::known_conditions());
    match text::find("condition", word, ids.map(|id| (id, id)))? {
        side @ ("player" | "foe") => fighter.side = Some(side.into()),
        "focus-energy" => fighter.focus_energy = true,
        screen @ ("reflect" | "light-screen") => fighter.screens.push(screen.into()),
        id => match id.strip_prefix("unknown-") {
            Some(field) => fighter.pokemon.unknown.push(Unknown::find(field)?),
            None => fighter.conditions.push(id.into()),
        },
    }
    Ok(())
}
