//! A battle to step through, copy and search, for bots and learners.
//!
//! ```
//! use lockon::battle::{Battle, Dice, Setup};
//!
//! let setup: Setup = r#"{"player": ["wartortle 25", "pikachu 22"], "trainer": "misty"}"#.parse()?;
//! let mut battle = Battle::new(&setup, &lockon::Context::new())?;
//!
//! // Every outcome of a choice, with its chance.
//! let outcomes = battle.outcomes("move 1".parse()?)?;
//! assert!(outcomes.is_exact());
//! assert!((outcomes.iter().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-12);
//!
//! // One playout.
//! let mut dice = Dice::new(1);
//! while let Some(&choice) = battle.choices().first() {
//!     battle.step(choice, &mut dice)?;
//! }
//! println!("{:?} after {} turns", battle.outcome(), battle.turns());
//! # Ok::<(), lockon::Error>(())
//! ```

mod advice;
mod bytes;
mod choice;
mod features;
mod outcomes;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use lockon_battle::{Battle as State, Kind, Outcome, Setting};
use lockon_chance::Sampler;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use choice::Choice;
pub use outcomes::Outcomes;

use crate::context::OwnedSetting;
use crate::text::wording;
use crate::wire::situation::is_unset;
use crate::{Bag, Context, Error, Result, Situation, Terms, json};

/// A battle's terms, with the fields of a request for a fight.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct Setup {
    /// Who fights whom, and how.
    #[serde(flatten, deserialize_with = "json::nested::<Setup, _, _>")]
    pub terms: Terms,
    /// The player's items.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub bag: Bag,
    /// Whether the foe's species was caught before, for the Repeat Ball.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub owned: bool,
    /// How the fight stands, if it is under way.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub situation: Option<Situation>,
}

/// Reads a setup from JSON.
impl FromStr for Setup {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        json::read(&json::parse_file(text)?)
    }
}

/// One of the two sides. The foe's choices are asked for only in kinds `link` and `pokedude`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The side of a setup's `player`.
    Player,
    /// The other.
    Foe,
}

impl Side {
    fn inner(self) -> lockon_battle::Side {
        lockon_battle::Side::BOTH[self as usize]
    }
}

/// A seeded source of draws. It is no part of a battle, so copies of one battle can meet different luck.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Sampler);

impl Dice {
    /// The stream of a seed.
    pub fn new(seed: u64) -> Self {
        Self(Sampler::new(seed))
    }

    /// One of many independent streams of a seed.
    pub fn stream(seed: u64, index: u64) -> Self {
        Self(Sampler::for_sample(seed, index))
    }
}

/// What every copy of a battle shares.
struct Shared {
    setup: Setup,
    setting: OwnedSetting,
    all_choices: Vec<Choice>,
    fingerprint: OnceLock<u64>,
}

/// A battle that waits for a choice, or is over.
///
/// A clone copies under a kilobyte and allocates nothing. Battles are equal when nothing in the rest of the fight
/// could tell them apart by its records, whichever turn they are in. No hidden counter is drawn in advance, so a search
/// has nothing to peek at, but for an action that the other side has picked and not yet carried out.
#[derive(Clone)]
pub struct Battle {
    shared: Arc<Shared>,
    state: State,
    turns: u32,
}

impl Battle {
    /// A battle at its first question. If chance has a say in the leads' abilities, the first choice is to wait.
    ///
    /// # Errors
    /// If the setup is not valid.
    pub fn new(setup: &Setup, context: &Context) -> Result<Self> {
        let setting = OwnedSetting::try_new(context.data_alone(), |context| {
            setup.terms.setting_with_bag(context.dex_of(setup.terms.game), &setup.bag, setup.owned)
        })?;
        let terms = setting.borrow_dependent();
        if terms.setup().kind == Kind::Safari {
            return Err(Error::new("safari is no fight; use the op safari").at("kind"));
        }
        let mut state = Situation::start(setup.situation.as_ref(), terms)?;
        if setup.situation.is_none()
            && let [(opened, _)] = lockon_battle::Outcomes::default().of(terms, &state)
        {
            state = *opened;
        }
        state.forget_unread(terms);
        let (all_choices, turns) = (choice::all(terms), setup.situation.as_ref().map_or(0, |now| now.turns.into()));
        let mut setup = setup.clone();
        setup.terms.game = setup.terms.game.or(context.game());
        let shared = Shared { setup, setting, all_choices, fingerprint: OnceLock::new() };
        Ok(Self { shared: Arc::new(shared), state, turns })
    }

    #[inline]
    fn setting(&self) -> &Setting<'_> {
        self.shared.setting.borrow_dependent()
    }

    /// Who must choose; `None` once the battle is over. Waiting is the player's choice.
    #[inline]
    pub fn side_to_choose(&self) -> Option<Side> {
        let is_foe = self.state.question().is_some_and(|question| question.spot.side() == Side::Foe.inner());
        self.state.outcome().is_none().then_some(if is_foe { Side::Foe } else { Side::Player })
    }

    /// What may be chosen now; nothing once the battle is over.
    pub fn choices(&self) -> Vec<Choice> {
        let mut choices = Vec::new();
        self.each_choice(|choice| choices.push(choice));
        choices
    }

    #[inline]
    fn each_choice(&self, mut report: impl FnMut(Choice)) {
        if self.state.question().is_some() {
            let mut choices = lockon_battle::Choices::new();
            self.state.list_choices(self.setting(), &mut choices);
            choices.iter().for_each(|&choice| report(Choice(Some(choice))));
        } else if self.state.outcome().is_none() {
            report(Choice::WAIT);
        }
    }

    /// A choice as a menu would show it, such as `Switch to Pikachu`.
    ///
    /// # Errors
    /// If it is not allowed now.
    pub fn label(&self, choice: Choice) -> Result<String> {
        self.chosen(choice)?;
        Ok(choice.0.map_or_else(|| "Wait".into(), |choice| wording::choice(self.setting(), &self.state, choice)))
    }

    fn chosen(&self, choice: Choice) -> Result<State> {
        let mut state = self.state;
        choose(self.setting(), &mut state, choice).map(|()| state)
    }

    /// Makes a choice, and plays on to the next question or the next turn.
    ///
    /// # Errors
    /// If the choice is not allowed now. The battle is then unchanged.
    pub fn step(&mut self, choice: Choice, dice: &mut Dice) -> Result<()> {
        let setting = self.shared.setting.borrow_dependent();
        choose(setting, &mut self.state, choice)?;
        if self.state.question().is_none() {
            self.turns = self.turns.saturating_add(self.state.is_turn_start().into());
            self.state.sample(setting, &mut dice.0);
            self.state.forget_unread(setting);
        }
        Ok(())
    }

    /// How it ended for the player.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome()
    }

    /// Who has won, if either side has. A catch counts for the player.
    #[inline]
    pub fn winner(&self) -> Option<Side> {
        match self.state.outcome()? {
            Outcome::Won | Outcome::Caught => Some(Side::Player),
            Outcome::Lost => Some(Side::Foe),
            _ => None,
        }
    }

    /// How many turns have been played, counting one under way.
    #[inline]
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// What a side can see: everything but the other's picks. Both parties and their HP are taken as known. A record
    /// that nothing in this fight reads is left out, or stands for all that would be read alike.
    pub fn seen_by(&self, side: Side) -> Situation {
        let is_under_way = !self.state.is_turn_start() && self.state.outcome().is_none();
        let turns = self.turns.saturating_sub(is_under_way.into()).try_into().unwrap_or(u8::MAX);
        Situation { turns, ..Situation::seen_by(side.inner(), self.setting(), &self.state) }
    }
}

#[inline]
fn choose(setting: &Setting, state: &mut State, choice: Choice) -> Result<()> {
    let refuse = |reason: &dyn fmt::Display| Error::new(format!("\"{choice}\" is not allowed: {reason}"));
    match choice.0 {
        _ if state.outcome().is_some() => Err(refuse(&"the battle is over")),
        None if state.question().is_some() => Err(refuse(&"there is a choice to make")),
        None => Ok(()),
        Some(_) if state.question().is_none() => Err(refuse(&"there is no choice this turn; choose wait")),
        Some(answer) => state.choose(setting, answer).map_err(|illegal| refuse(&illegal)),
    }
}

impl PartialEq for Battle {
    fn eq(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.setting(), other.setting());
        let same_data = || std::ptr::eq(ours.dex(), theirs.dex()) || ours.dex() == theirs.dex();
        self.state == other.state
            && (Arc::ptr_eq(&self.shared, &other.shared) || (ours.setup() == theirs.setup() && same_data()))
    }
}

impl Eq for Battle {}

impl Hash for Battle {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.state.hash(hasher);
    }
}

impl fmt::Debug for Battle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Battle").field(&self.seen_by(Side::Player)).finish()
    }
}
