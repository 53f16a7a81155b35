//! A fight, and what the player wants from it.

use lockon_battle::{BagEffect, Battle, Choice, Choices, Outcome, Setting, Side, Slots};

/// For [`Goal::Fastest`], a battle that is not won counts as this many more turns.
pub(crate) const TURNS_FOR_A_LOSS: f64 = 100.0;

/// What a plan aims for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// To win.
    Win,
    /// To win with none of these party slots fainting.
    Protect(Slots),
    /// To win in the fewest turns on average.
    Fastest,
    /// To catch the wild Pokémon.
    Catch,
}

impl Goal {
    /// To win with nobody fainting.
    pub const FLAWLESS: Self = Self::Protect(Slots::PARTY);

    /// Whether these faints have put it out of reach.
    #[inline]
    pub(crate) fn is_spoiled(self, fainted: Slots) -> bool {
        matches!(self, Self::Protect(protected) if !(protected & fainted).is_empty())
    }

    /// Whether a battle that ended so has reached it.
    #[inline]
    pub fn is_met(self, outcome: Outcome, fainted: Slots) -> bool {
        outcome == if self == Self::Catch { Outcome::Caught } else { Outcome::Won } && !self.is_spoiled(fainted)
    }

    /// What a turn costs, against 1 for reaching it.
    pub(crate) fn turn_cost(self) -> f64 {
        if self == Self::Fastest { 1.0 / TURNS_FOR_A_LOSS } else { 0.0 }
    }
}

/// A fight to solve. Only the player is asked for choices in it.
#[derive(Clone, Debug)]
pub struct Fight<'a> {
    /// What never changes.
    pub setting: &'a Setting<'a>,
    /// Where it can begin: one battle, or one for each lead that the player may pick. They differ only in who is out.
    pub starts: Vec<Battle>,
    /// What the plan aims for.
    pub goal: Goal,
}

impl Fight<'_> {
    /// The player's party slots that have fainted in this fight.
    #[inline]
    pub fn fainted(&self, battle: &Battle) -> Slots {
        battle.fainted_since(&self.starts[0])
    }

    /// Whether a faint has put the goal out of reach.
    #[inline]
    pub(crate) fn is_spoiled(&self, battle: &Battle) -> bool {
        self.goal.is_spoiled(self.fainted(battle))
    }

    /// The answers that a plan picks from. A ball serves no goal but a catch, and running none at all, until a catch
    /// has no ball left.
    #[inline]
    pub(crate) fn choices(&self, battle: &Battle) -> Choices {
        let mut choices = battle.choices(self.setting);
        if self.goal == Goal::Catch && choices.contains(&Choice::Run) && !self.has_ball(battle) {
            choices.retain(|choice| *choice == Choice::Run);
        } else if !self.setting.setup().kind.has_trainer() {
            choices.retain(|choice| match *choice {
                Choice::Run => false,
                Choice::Item { item, .. } if item.is_ball() => self.goal == Goal::Catch,
                Choice::Item { item, .. } => BagEffect::of(item) != Some(BagEffect::Escape),
                _ => true,
            });
        }
        choices
    }

    fn has_ball(&self, battle: &Battle) -> bool {
        let mut items = self.setting.setup().bag.iter().flatten().map(|entry| entry.0);
        items.any(|item| item.is_ball() && battle.in_bag(self.setting, item) != Some(0))
    }

    /// The share of the foe's starting HP that is gone.
    pub(crate) fn headway(&self, battle: &Battle) -> f32 {
        let total = |battle: &Battle| battle.party(Side::Foe).iter().map(|member| f32::from(member.hp)).sum::<f32>();
        1.0 - total(battle) / total(&self.starts[0]).max(1.0)
    }
}
