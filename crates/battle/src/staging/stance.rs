//! What a calculator can say of a Pokémon on the field.

use strum::{IntoStaticStr, VariantArray};

use crate::state::{Battle, Spot, Spots, TurnFlags, Tutorial, Volatile};

/// Something that a move or an ability has left on a Pokémon, and that bears on damage.
#[expect(missing_docs, reason = "the names are the game's")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Edge {
    Charge,
    Curse,
    DefenseCurl,
    FlashFire,
    Foresight,
    HelpingHand,
    LeechSeed,
    Minimize,
    MudSport,
    WaterSport,
}

/// What Oak has explained in the first battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    /// The foe has lost HP, which allows critical hits.
    Damage,
    /// The player has lowered a stat, which allows the player's moves to miss.
    Stats,
}

lockon_dex::keywords!(Edge => "condition", Lesson => "flag");

/// How a Pokémon stands on the field.
#[derive(Clone, Debug, Default)]
pub struct Stance {
    /// From -6 to 6, in the order of [`Stat`](lockon_dex::Stat).
    pub stages: [i8; 7],
    /// Whether it has used Focus Energy.
    pub focus_energy: bool,
    /// Whether its side has Reflect up, for good.
    pub reflect: bool,
    /// The same for Light Screen.
    pub light_screen: bool,
    /// What else is on it.
    pub edges: Vec<Edge>,
}

impl Battle {
    /// Sets what Oak has explained.
    pub fn take_lessons(&mut self, lessons: &[Lesson]) {
        self.field.tutorial.set(Tutorial::DAMAGE, lessons.contains(&Lesson::Damage));
        self.field.tutorial.set(Tutorial::STATS, lessons.contains(&Lesson::Stats));
    }

    /// Sets how the Pokémon in a spot stands.
    pub fn take_stance(&mut self, spot: Spot, stance: &Stance) {
        let side = &mut self.sides[spot.side()];
        [side.reflect, side.light_screen] = [stance.reflect, stance.light_screen].map(|up| u8::MAX * u8::from(up));
        let battler = &mut self[spot];
        battler.stages = stance.stages;
        battler.volatile.set(Volatile::FOCUS_ENERGY, stance.focus_energy);
        for edge in &stance.edges {
            match edge {
                Edge::Charge => battler.charge = 1,
                Edge::Curse => battler.volatile |= Volatile::CURSED,
                Edge::DefenseCurl => battler.volatile |= Volatile::DEFENSE_CURL,
                Edge::FlashFire => battler.volatile |= Volatile::FLASH_FIRE,
                Edge::Foresight => battler.volatile |= Volatile::FORESIGHT,
                Edge::HelpingHand => battler.this_turn.flags |= TurnFlags::HELPED,
                Edge::LeechSeed => battler.seeded_by = Spots::only(spot.across()),
                Edge::Minimize => battler.volatile |= Volatile::MINIMIZED,
                Edge::MudSport => battler.volatile |= Volatile::MUD_SPORT,
                Edge::WaterSport => battler.volatile |= Volatile::WATER_SPORT,
            }
        }
    }
}
