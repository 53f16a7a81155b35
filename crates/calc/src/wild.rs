//! One throw of a ball, and one attempt to run.

use lockon_battle::{Battle, Outcome, Setting, Spot, Spots};
use lockon_chance::Enumerator;
use lockon_dex::Item;

use crate::{Notes, Working};

const PLAYER: Spot = Spot::PlayerLeft;

/// Plays an action along every path, and reports how each left the battle.
fn each_result(
    battle: &Battle,
    action: impl Fn(&mut Battle, &mut Enumerator, &mut Notes),
    mut report: impl FnMut(Option<Outcome>, Notes, f64),
) {
    let rule = |paths: &mut Enumerator| {
        let (mut battle, mut notes) = (*battle, Notes::default());
        action(&mut battle, paths, &mut notes);
        (battle.outcome(), notes)
    };
    Enumerator::default().each_path(&1.0, rule, |(outcome, notes), chance| report(outcome, notes, chance));
}

/// The odds of one ball.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Throw {
    /// The chance that it holds.
    pub chance: f64,
    /// The chance that it fails after 0, 1, 2 and 3 shakes.
    pub shakes: [f64; 4],
    /// Empty if the result is settled without the formula.
    pub working: Vec<Working>,
}

impl Throw {
    /// A ball thrown at the foe's lead, this many turns into the battle.
    pub fn of(setting: &Setting<'_>, ball: Item, turns_passed: u8) -> Self {
        let (mut battle, mut throw) = (Battle::unopened(setting), Self::default());
        battle.pass_turns(turns_passed);
        let count = |outcome, notes: Notes, chance| {
            match outcome {
                Some(Outcome::Caught) => throw.chance += chance,
                _ => throw.shakes[usize::from(notes.shakes)] += chance,
            }
            throw.working = notes.working;
        };
        each_result(&battle, |battle, paths, notes| battle.stage_throw(setting, ball, paths, notes), count);
        throw
    }
}

/// The odds of one attempt to run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Escape {
    /// The chance that it succeeds.
    pub chance: f64,
    /// Whether Smoke Ball or Run Away settles it.
    pub is_assured: bool,
    /// Empty if it is settled without a draw.
    pub working: Vec<Working>,
}

impl Escape {
    /// An attempt by the player's lead after this many have failed, or `None` if the game would not let it try.
    /// It is `held` if Mean Look, Wrap or the like is on it.
    pub fn of(setting: &Setting<'_>, failed: u8, held: bool) -> Option<Self> {
        let mut battle = Battle::unopened(setting);
        if held {
            battle[PLAYER].trapped_by = Spots::only(PLAYER.across());
        }
        let mut escape = Self { is_assured: battle.always_escapes(setting, PLAYER), ..Self::default() };
        let count = |outcome, notes: Notes, chance| {
            escape.chance += if outcome == Some(Outcome::Ran) { chance } else { 0.0 };
            escape.working = notes.working;
        };
        each_result(&battle, |battle, paths, notes| battle.stage_escape(setting, failed, paths, notes), count);
        battle.can_run(setting, PLAYER).then_some(escape)
    }
}
