//! Replays a battle from a seed and the choices made, draw for draw as the cartridge would.
//!
//! ```
//! use lockon::ops::replay::Request;
//!
//! let mut request = Request::default();
//! (request.terms.player, request.terms.trainer) = (vec!["squirtle 14 bubble".into()], Some("brock".into()));
//! (request.seed, request.player_choices) = (7, vec!["move 1".into(); 10]);
//! let answer = request.answer(&lockon::Context::new())?;
//! assert_eq!(answer.outcome, lockon::Outcome::Won);
//! # Ok::<(), lockon::Error>(())
//! ```

mod snapshot;

use std::cell::RefCell;

use lockon_battle::{Battle, Choice, Outcome, Setting, Setup, Side};
use lockon_chance::{Cartridge, Draw, Traced};
use lockon_dex::{Keyword, Status};
use lockon_import::text::shortened;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use self::snapshot::{Active, SideSnapshot, Snapshot};
use crate::error::At;
use crate::limits::REPLAY_TURNS;
use crate::text::narration::Narrator;
use crate::{Context, Error, Premises, Result, Terms, check, json};

/// A battle, the state of the game's generator, and what each side chose.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct Request {
    /// Who fights whom, and how.
    #[serde(flatten, deserialize_with = "json::nested::<Request, _, _>")]
    pub terms: Terms,
    /// The generator's state once both parties exist.
    pub seed: u32,
    /// Stop after this many turns; by default, at the end of the battle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turns: Option<u32>,
    /// One for each time that the game asks: `move 2`, `move 2 left`, `struggle`, `switch 3`, `stay`, `run`,
    /// `item potion 2`, `bait` or `rock`.
    #[serde(default)]
    pub player_choices: Vec<String>,
    /// The same for the foe, in kinds `link` and `pokedude`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub foe_choices: Vec<String>,
    /// Whether to tell what happened, in the answer's `log`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub log: bool,
    /// Whether the `log` also has every draw.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub draws: bool,
}

/// How the battle went.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Answer {
    /// What it took as given.
    #[serde(flatten)]
    pub premises: Premises,
    /// `won`, `lost`, `draw`, `ran`, `caught`, `foe-fled`, `out-of-balls`, `player-left` or `unfinished`.
    pub outcome: Outcome,
    /// One after the opening abilities and items, and one after each turn and its replacements.
    pub states: Vec<Snapshot>,
    /// If asked for, what led to each state.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub log: Option<Vec<Vec<Line>>>,
}

/// One line of a battle's log.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Line {
    /// What happened, for people; or what a draw was for, such as `crit`.
    pub text: String,
    /// If it is a draw, its value, from 0 to 65,535.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draw: Option<u16>,
}

/// One side's choices, read in order.
struct Script<'a> {
    field: &'static str,
    choices: &'a [String],
    next: usize,
}

impl Script<'_> {
    fn answer(&mut self, setting: &Setting, battle: &mut Battle, turn: usize) -> Result<()> {
        let Some(text) = self.choices.get(self.next) else {
            let problem = format!("too few: turn {turn} needs another; add it, or set turns to {}", turn - 1);
            return Err(Error::new(problem).at(self.field));
        };
        let chosen = Choice::parse(setting.dex(), text).and_then(|choice| {
            battle.choose(setting, choice).map_err(|illegal| format!("not allowed on turn {turn}: {illegal}"))
        });
        self.next += 1;
        chosen.map_err(|fault| {
            Error::new(format!("{:?} is {fault}", shortened(text))).at_index(self.next - 1).at(self.field)
        })
    }
}

impl Request {
    /// Answers it.
    ///
    /// # Errors
    /// If the setting is not valid, or a choice is illegal or missing.
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let setting = self.setting(context)?;
        let turns = check::in_range(self.turns.unwrap_or(REPLAY_TURNS), 0..=REPLAY_TURNS).at("turns")? as usize;
        let mut scripts = [("player_choices", &self.player_choices), ("foe_choices", &self.foe_choices)]
            .map(|(field, choices)| Script { field, choices, next: 0 });
        let (mut battle, mut cartridge) = (Battle::new(&setting), Cartridge::new(self.seed));
        let (mut states, mut log, mut lines) = (Vec::new(), Vec::new(), Vec::new());
        while states.len() <= turns && battle.outcome().is_none() {
            while let Some(question) = battle.question() {
                scripts[question.spot.side()].answer(&setting, &mut battle, states.len())?;
            }
            if self.log || self.draws {
                lines.extend(self.advance_aloud(&setting, &mut battle, &mut cartridge));
            } else {
                battle.replay(&setting, &mut cartridge);
            }
            if battle.is_turn_start() || battle.outcome().is_some() {
                states.push(Snapshot::of(&setting, &battle, cartridge.state()));
                log.push(std::mem::take(&mut lines));
            }
        }
        let outcome = battle.outcome().unwrap_or(Outcome::Unfinished);
        let premises = Premises::of(&self.terms, &setting)?;
        Ok(Answer { premises, outcome, states, log: (self.log || self.draws).then_some(log) })
    }

    fn setting<'a>(&self, context: &'a Context) -> Result<Setting<'a>> {
        let setup = Setup { bag: None, ..self.terms.setup(context.dex_of(self.terms.game))? };
        if !self.foe_choices.is_empty() && !setup.kind.asks_foe() {
            return Err(Error::new("the foe chooses for itself except in kinds link and pokedude; leave this out")
                .at("foe_choices"));
        }
        for side in Side::BOTH {
            let is_vague =
                |pokemon: &lockon_dex::Pokemon| pokemon.status == Status::Sleep && pokemon.sleep_turns.is_none();
            if let Some(slot) = setup.party(side).iter().position(is_vague) {
                let problem = "missing; a replay needs the game's counter for a Pokémon that is asleep";
                return Err(Error::new(problem).at("sleep_turns").at_index(slot).at(side.id()));
            }
        }
        Ok(Setting::new(context.dex_of(self.terms.game), setup)?)
    }

    fn advance_aloud(&self, setting: &Setting, battle: &mut Battle, cartridge: &mut Cartridge) -> Vec<Line> {
        let (lines, mut narrator) = (RefCell::new(Vec::new()), Narrator::new(setting, battle));
        let report = |why: Draw, draw| {
            lines.borrow_mut().extend(self.draws.then(|| Line { text: why.0.into(), draw: Some(draw) }))
        };
        let mut listen = |event| lines.borrow_mut().extend(narrator.line(event).map(|text| Line { text, draw: None }));
        battle.advance(setting, &mut Traced { cartridge, report }, &mut listen);
        lines.into_inner()
    }
}
