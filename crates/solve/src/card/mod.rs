//! A plan that a person can read: a few rows for each foe, of which the first that fits is followed.

mod challenge;
mod fit;
mod press;
mod scene;
mod sign;

use arrayvec::ArrayVec;
use lockon_battle::{Ask, Battle, Choice, Setting, Side, Slots};
use lockon_dex::Item;

pub use self::press::{Press, Target};
use self::scene::Scene;
pub use self::sign::{Sign, State, Subject};
use crate::{Fight, Policy, Seen};

/// What to press in a fight. If no row fits, it is the game's first choice: the first usable move, the first able
/// replacement, and no to the Shift offer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Card {
    /// The party slots that lead, if it says. They are able and distinct.
    pub leads: Vec<u8>,
    /// The first whose foe is out applies.
    pub blocks: Vec<Block>,
    /// The rows for any foe, which come after the block's.
    pub otherwise: Vec<Row>,
}

/// The rows for one foe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    /// Its party slot, and those of its [`lookalikes`].
    pub foes: Slots,
    /// In order.
    pub rows: Vec<Row>,
}

/// One thing to press, and when. It fits only while the game allows that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The kind of question that it answers.
    pub occasion: Occasion,
    /// The party slot that must be out, if it matters.
    pub who: Option<u8>,
    /// All of these must hold.
    pub signs: ArrayVec<Sign, { Self::MOST_SIGNS }>,
    /// The answer.
    pub press: Press,
}

/// A kind of question, in the order in which they come against a foe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Occasion {
    /// The Shift offer.
    Offer,
    /// What to do this turn.
    Turn,
    /// Whom to send out, after a faint or a Baton Pass.
    Replacement,
}

impl Occasion {
    fn of(ask: Ask) -> Self {
        match ask {
            Ask::Shift => Self::Offer,
            Ask::Action => Self::Turn,
            Ask::Replacement | Ask::BatonPass | Ask::UseNext => Self::Replacement,
        }
    }
}

/// The foe's party slots, in groups that the screen does not tell apart: of one species and one level.
pub fn lookalikes(setting: &Setting<'_>) -> Vec<Slots> {
    let looks = || (0..).zip(&setting.setup().foe).map(|(slot, foe)| (slot, (foe.species, foe.level)));
    let like = |look| looks().filter(|other| other.1 == look).map(|other| other.0).collect::<Slots>();
    looks().filter_map(|(slot, look)| Some(like(look)).filter(|group| group.first() == Some(slot))).collect()
}

/// Who leads in one of a fight's starts, if there is a choice.
fn leads(fight: &Fight<'_>, start: &Battle) -> Vec<u8> {
    fight.setting.spots().on(Side::Player).map(|spot| start[spot].slot).filter(|_| fight.starts.len() > 1).collect()
}

impl Row {
    /// The most signs in a row.
    pub const MOST_SIGNS: usize = 4;

    #[inline]
    fn answer(&self, scene: &Scene<'_>, choices: &[Choice]) -> Option<Choice> {
        let is_for_now = self.occasion == scene.occasion && self.who.is_none_or(|who| who == scene.who);
        let fits = is_for_now && self.signs.iter().all(|sign| sign.holds(scene));
        fits.then(|| self.press.among(scene, choices)).flatten()
    }
}

impl Card {
    /// Where the fight begins for it.
    pub fn start(&self, fight: &Fight<'_>) -> Battle {
        if self.leads.is_empty() { fight.starts[0] } else { Battle::led_by(fight.setting, &self.leads) }
    }

    /// The answer, and the place of the row that gives it, counting through the block and then `otherwise`.
    #[inline]
    fn decide(&self, scene: &Scene<'_>, choices: &[Choice]) -> (usize, Choice) {
        let own = scene.block.map_or(&[][..], |block| &self.blocks[block].rows);
        let mut rows = own.iter().chain(&self.otherwise).enumerate();
        rows.find_map(|(place, row)| Some((place, row.answer(scene, choices)?))).unwrap_or((usize::MAX, choices[0]))
    }
}

impl Policy for Card {
    #[inline]
    fn choose(&self, seen: Seen<'_>, choices: &[Choice]) -> Choice {
        self.decide(&Scene::new(seen, &self.blocks), choices).1
    }

    fn may_use(&self, _: Seen<'_>, item: Item) -> bool {
        let mut rows = self.blocks.iter().flat_map(|block| &block.rows).chain(&self.otherwise);
        rows.any(|row| matches!(row.press, Press::Item { item: named, .. } if named == item))
    }
}
