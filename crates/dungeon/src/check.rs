//! One accuracy check: how many of the rolls 0 to 99 pass (the game's `AccuracyCalc`).

use lockon_chance::{Chance, DRAWS, Draw, Exact, Weight};
use strum::{IntoStaticStr, VariantArray};

use crate::tables::{ACCURACY_256THS, EVASION_256THS};
use crate::{Ability, IqSkill, Item, MAX_STAGE, Move, NEUTRAL_STAGE, Room, Status, Weather, Who};

/// How many values a roll can take.
pub const ROLLS: u32 = 100;

/// What decides a check. The first that applies wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Rule {
    /// A move on its own user passes.
    #[strum(serialize = "self")]
    OnSelf,
    /// The IQ skill lets a regular attack pass.
    SureHitAttacker,
    /// The status lets anything pass.
    SureShot,
    /// The status fails everything.
    Whiffer,
    /// An accuracy above 100 passes.
    NeverMisses,
    /// Thunder passes in rain.
    ThunderInRain,
    /// Accuracy, items and stages decide.
    Roll,
}

/// Something that shifts an accuracy or a stage.
#[expect(missing_docs, reason = "the names are the game's")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Modifier {
    DetectBand,
    QuickDodger,
    Compoundeyes,
    ThunderInSun,
    Exposed,
    SandVeil,
    Hustle,
}

/// One multiplication by a stage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scaling {
    /// The Pokémon's own stage.
    pub own_stage: u8,
    /// What shifts it, and by how much.
    pub modifiers: Vec<(Modifier, i32)>,
    /// The stage that counts.
    pub stage: u8,
    /// Its multiplier, in 256ths.
    pub multiplier: u32,
    /// The product, rounded down.
    pub result: u32,
}

/// The arithmetic of [`Rule::Roll`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    /// What is taken from the move's accuracy.
    pub cuts: Vec<(Modifier, i32)>,
    /// What is left of it.
    pub after_cuts: u32,
    /// The attacker's accuracy stage.
    pub accuracy: Scaling,
    /// The defender's evasion stage.
    pub evasion: Scaling,
}

/// An accuracy check, ready to roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    /// The move's own accuracy for this check.
    pub accuracy: u32,
    /// What decides it.
    pub rule: Rule,
    /// The arithmetic, if the rule is [`Rule::Roll`].
    pub sum: Option<Sum>,
    /// How many of the [`ROLLS`] pass.
    pub passing: u32,
}

impl Check {
    pub(crate) fn new(room: &Room, used: Move, defender: Who, accuracy: u32, sure_on_self: bool) -> Self {
        let attacker = room.attacker();
        let rule = if sure_on_self && defender == Who::ATTACKER {
            Rule::OnSelf
        } else if used == Move::RegularAttack && attacker.knows(IqSkill::SureHitAttacker) {
            Rule::SureHitAttacker
        } else if attacker.is(Status::SureShot) {
            Rule::SureShot
        } else if attacker.is(Status::Whiffer) {
            Rule::Whiffer
        } else if accuracy > ROLLS {
            Rule::NeverMisses
        } else if used == Move::Thunder && room.weather_for(Who::ATTACKER) == Weather::Rain {
            Rule::ThunderInRain
        } else {
            Rule::Roll
        };
        let sum = (rule == Rule::Roll).then(|| Sum::new(room, used, defender, accuracy));
        let passing = match &sum {
            Some(sum) => sum.evasion.result.min(ROLLS),
            None if rule == Rule::Whiffer => 0,
            None => ROLLS,
        };
        Self { accuracy, rule, sum, passing }
    }

    /// The chance to pass, with the 100 rolls taken as equally likely.
    pub fn chance(&self) -> Exact {
        Exact::one().part(self.passing, ROLLS)
    }

    /// The chance to pass as the game draws it, by scaling a 16-bit number down to 0..100.
    pub fn chance_16bit(&self) -> Exact {
        Exact::one().part((self.passing * DRAWS).div_ceil(ROLLS), DRAWS)
    }

    pub(crate) fn passes(&self, why: Draw, chance: &mut impl Chance) -> bool {
        self.passing == ROLLS || (self.passing > 0 && chance.odds(why, self.passing, ROLLS))
    }
}

impl Sum {
    fn new(room: &Room, used: Move, who: Who, accuracy: u32) -> Self {
        let (attacker, defender) = (room.attacker(), &room[who]);
        let cuts = in_force([
            (Modifier::DetectBand, -30, defender.holds(Item::DetectBand)),
            (Modifier::QuickDodger, -30, defender.knows(IqSkill::QuickDodger)),
        ]);
        let aiming = in_force([
            (Modifier::Compoundeyes, 2, attacker.has(Ability::Compoundeyes)),
            (Modifier::ThunderInSun, -2, used == Move::Thunder && room.weather_for(Who::ATTACKER) == Weather::Sunny),
        ]);
        let to_neutral = i32::from(NEUTRAL_STAGE) - i32::from(defender.evasion_stage);
        let dodging = in_force([
            (Modifier::Exposed, to_neutral, defender.is(Status::Exposed)),
            (Modifier::SandVeil, 2, defender.has(Ability::SandVeil) && room.weather_for(who) == Weather::Sandstorm),
            (Modifier::Hustle, 2, attacker.has(Ability::Hustle) && used.data().kind.is_physical()),
        ]);
        let after_cuts = accuracy.saturating_add_signed(total(&cuts));
        let accuracy = Scaling::new(after_cuts, attacker.accuracy_stage, aiming, &ACCURACY_256THS);
        let evasion = Scaling::new(accuracy.result, defender.evasion_stage, dodging, &EVASION_256THS);
        Self { cuts, after_cuts, accuracy, evasion }
    }
}

impl Scaling {
    fn new(value: u32, own_stage: u8, modifiers: Vec<(Modifier, i32)>, multipliers: &[u32]) -> Self {
        let stage = (i32::from(own_stage) + total(&modifiers)).clamp(0, MAX_STAGE.into()) as u8;
        let multiplier = multipliers[usize::from(stage)];
        Self { own_stage, modifiers, stage, multiplier, result: value * multiplier / 256 }
    }
}

fn in_force<const N: usize>(modifiers: [(Modifier, i32, bool); N]) -> Vec<(Modifier, i32)> {
    modifiers.into_iter().filter_map(|(modifier, shift, applies)| applies.then_some((modifier, shift))).collect()
}

fn total(modifiers: &[(Modifier, i32)]) -> i32 {
    modifiers.iter().map(|(_, shift)| shift).sum()
}
