//! Where and how the player looks for Pokémon, and what that does to the checks of a step.

use lockon_dex::{Ability, Dex, MAX_LEVEL, Type};
use strum::{IntoStaticStr, VariantArray};

use crate::{Game, Method, Slot, Table};

/// A flute that has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Flute {
    /// Brings more encounters.
    White,
    /// Brings fewer.
    Black,
}

lockon_dex::keywords!(Flute => "flute");

/// The first Pokémon of the party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lead {
    /// Its ability.
    pub ability: Ability,
    /// Whether it holds a Cleanse Tag.
    pub cleanse_tag: bool,
    /// A Repel keeps away whatever is below this level.
    pub level: u8,
}

impl Default for Lead {
    fn default() -> Self {
        Self { ability: Ability::None, cleanse_tag: false, level: MAX_LEVEL }
    }
}

/// Everything that stays the same from step to step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot<'a> {
    /// Whose rules apply.
    pub game: Game,
    /// How the player looks.
    pub method: Method,
    /// The encounter rate.
    pub rate: u8,
    /// One for each of the method's weights, or none if only the rate is known.
    pub slots: &'a [Slot],
    /// Whether the player rides a bike.
    pub bike: bool,
    /// Whether each step is a use of Sweet Scent.
    pub sweet_scent: bool,
    /// Whether a sandstorm rages.
    pub sandstorm: bool,
    /// The flute in effect.
    pub flute: Option<Flute>,
    /// The first Pokémon of the party.
    pub lead: Lead,
    /// A bit for each slot that the lead's ability draws out. [`Spot::luring`] sets it.
    pub lured: u16,
}

/// Something that changes the [`Thresholds`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names are the game's")]
pub enum Modifier {
    /// The figures that the rate gives, before anything changes them.
    Rate,
    Bike,
    Buff,
    WhiteFlute,
    BlackFlute,
    CleanseTag,
    /// The lead's ability.
    Ability,
}

/// What the checks of a step compare with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thresholds {
    /// For this many steps after a battle, a step goes on only by the early pass.
    pub cooldown: u32,
    /// The chance of that early pass, in percent.
    pub early_pass: u32,
    /// The rate roll passes below this.
    pub roll: u32,
    /// What the rate roll is taken modulo.
    pub out_of: u32,
}

/// The game keeps the cooldown and the early pass in 256ths while it scales them.
const FINE: u32 = 256;

impl<'a> Spot<'a> {
    /// On foot in a table's area, with no modifier.
    pub fn at(table: &'a Table) -> Self {
        Self { game: table.game, method: table.method, rate: table.rate, slots: &table.slots, ..Self::default() }
    }

    /// With the slots that Emerald's Static or Magnet Pull draws out.
    #[must_use]
    pub fn luring(self, dex: &Dex) -> Self {
        let kind = match (self.emerald_ability(), self.method) {
            (Ability::Static, Method::Land | Method::Surf) => Type::Electric,
            (Ability::MagnetPull, Method::Land) => Type::Steel,
            _ => return self,
        };
        let of_kind = (0..).zip(self.slots).filter(|(_, slot)| dex[slot.species].types.contains(&kind));
        let lured: u16 = of_kind.map(|(index, _)| 1 << index).sum();
        Self { lured: if lured.count_ones() as usize == self.slots.len() { 0 } else { lured }, ..self }
    }

    /// Whether the lead's ability changes anything here.
    pub fn heeds_ability(&self) -> bool {
        let on_a_step = self.is_travel() && (self.lead_deters() || self.lead_attracts());
        let on_slots = self.lured != 0 || self.lead_seeks_the_strong() || self.lead_daunts();
        on_a_step || self.lead_hooks() || on_slots && !self.slots.is_empty()
    }

    /// Whether the lead keeps half of those away that are well below its level.
    pub fn lead_daunts(&self) -> bool {
        self.is_repellable() && matches!(self.emerald_ability(), Ability::KeenEye | Ability::Intimidate)
    }

    /// Whether the lead brings more bites.
    pub fn lead_hooks(&self) -> bool {
        self.method.is_rod() && matches!(self.emerald_ability(), Ability::SuctionCups | Ability::StickyHold)
    }

    pub(crate) fn lead_seeks_the_strong(&self) -> bool {
        matches!(self.emerald_ability(), Ability::Hustle | Ability::VitalSpirit | Ability::Pressure)
    }

    pub(crate) fn is_repellable(&self) -> bool {
        !self.sweet_scent && !self.method.is_rod()
    }

    fn emerald_ability(&self) -> Ability {
        if self.game == Game::Emerald { self.lead.ability } else { Ability::None }
    }

    /// Whether its steps are real ones, which count a Repel down, and not attempts.
    pub fn is_travel(&self) -> bool {
        self.method.is_travel() && !self.sweet_scent
    }

    /// The thresholds with this much buff.
    pub fn thresholds(&self, buff: u16) -> Thresholds {
        self.thresholds_noting(buff, |_, _| {})
    }

    /// [`Spot::thresholds`], telling `note` of each modifier that applies and the thresholds with all of them so far.
    pub fn thresholds_noting(&self, buff: u16, mut note: impl FnMut(Modifier, Thresholds)) -> Thresholds {
        let rate = u32::from(self.rate);
        let mut fine = [FINE * 8_u32.saturating_sub(rate / 10), FINE * 5, 16 * rate];
        note(Modifier::Rate, self.settled(fine));
        let mut apply = |applies: bool, modifier, change: &dyn Fn([u32; 3]) -> [u32; 3]| {
            if applies {
                fine = change(fine);
                note(modifier, self.settled(fine));
            }
        };
        let rarer = |[cooldown, early, roll]: [u32; 3]| [cooldown * 2, early / 2, roll / 2];
        let buff = if self.game.is_hoenn() { 0 } else { u32::from(buff) };
        apply(self.bike, Modifier::Bike, &|[cooldown, early, roll]| [cooldown, early, roll * 80 / 100]);
        apply(buff > 0, Modifier::Buff, &|[cooldown, early, roll]| [cooldown, early, roll + buff * 16 / 200]);
        apply(self.flute == Some(Flute::White), Modifier::WhiteFlute, &|[cooldown, early, roll]| {
            [cooldown - cooldown / 2, early + early / 2, roll + roll / 2]
        });
        apply(self.flute == Some(Flute::Black), Modifier::BlackFlute, &rarer);
        apply(self.lead.cleanse_tag, Modifier::CleanseTag, &|[cooldown, early, roll]| {
            [cooldown + cooldown / 3, early - early / 3, roll * 2 / 3]
        });
        apply(self.lead_deters(), Modifier::Ability, &rarer);
        apply(self.lead_attracts(), Modifier::Ability, &|[cooldown, early, roll]| [cooldown / 2, early * 2, roll * 2]);
        self.settled(fine)
    }

    fn settled(&self, [cooldown, early_pass, roll]: [u32; 3]) -> Thresholds {
        let (cooldown, early_pass, out_of) =
            if self.game.is_hoenn() { (4, 0, 2880) } else { (cooldown / FINE, early_pass / FINE, 1600) };
        Thresholds { cooldown, early_pass, roll: roll.min(out_of), out_of }
    }

    fn lead_deters(&self) -> bool {
        self.method.is_travel()
            && match self.lead.ability {
                Ability::Stench => true,
                Ability::WhiteSmoke => self.game == Game::Emerald,
                Ability::SandVeil => self.game == Game::Emerald && self.sandstorm,
                _ => false,
            }
    }

    fn lead_attracts(&self) -> bool {
        self.method.is_travel()
            && match self.lead.ability {
                Ability::Illuminate => true,
                Ability::ArenaTrap => self.game == Game::Emerald,
                _ => false,
            }
    }
}
