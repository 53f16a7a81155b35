//! The damage formula, up to the type chart. Modifiers stand in the cartridge's order, since each one rounds.

use lockon_dex::{Ability, Dex, Effect, Held, Move, Species, Stat, Status, Target, Type};
use lockon_order::Weather;

use super::Figure;
use crate::event::Log;
use crate::setting::Setting;
use crate::state::{Battle, Spot, TurnFlags, Volatile};

/// How many values the random factor takes.
pub(crate) const ROLLS: u32 = 16;

/// Damage after the random factor, which is 100% at roll 0 and 85% at roll 15.
#[inline]
pub(crate) fn rolled(damage: u32, roll: u32) -> u32 {
    (damage * (100 - roll) / 100).max(u32::from(damage > 0))
}

/// What the formula needs to know of one hit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Attack {
    pub user: Spot,
    pub target: Spot,
    pub used: Move,
    pub power: u32,
    pub kind: Type,
    pub critical: bool,
    /// Whether something doubles it, as Minimize does Stomp.
    pub doubled: bool,
    /// Whether it is a confused Pokémon's blow to itself, which ignores screens and its move's spread.
    pub at_self: bool,
    /// Whether both spots of the target's side are filled, in doubles.
    pub two_targets: bool,
    /// Whether the user is in a pinch, if the battle does not show its HP.
    pub in_a_pinch: Option<bool>,
}

impl Attack {
    /// A plain hit with a move's listed power and type.
    #[inline]
    pub fn new(battle: &Battle, setting: &Setting<'_>, used: Move, user: Spot, target: Spot) -> Self {
        let data = &setting.dex[used];
        let two_targets = setting.doubles() && battle.field.empty.on(target.side()).is_empty();
        let (power, kind) = (data.power.into(), data.kind);
        let (critical, doubled, at_self, in_a_pinch) = Default::default();
        Self { user, target, used, power, kind, critical, doubled, at_self, two_targets, in_a_pinch }
    }

    /// The HP at or below which the user's ability strengthens it, if that ability does.
    #[inline(always)]
    pub fn pinch(&self, battle: &Battle) -> Option<u16> {
        let user = &battle[self.user];
        matches!(
            (user.ability, self.kind),
            (Ability::Overgrow, Type::Grass)
                | (Ability::Blaze, Type::Fire)
                | (Ability::Torrent, Type::Water)
                | (Ability::Swarm, Type::Bug)
        )
        .then(|| user.pinch_hp())
    }
}

struct Formula<'a> {
    battle: &'a Battle,
    setting: &'a Setting<'a>,
    dex: &'a Dex,
    hit: &'a Attack,
}

impl Formula<'_> {
    #[inline]
    fn attack(&self, log: &mut impl Log) -> u32 {
        let &Attack { user: spot, target, kind, critical, .. } = self.hit;
        let (user, (held, strength)) = (&self.battle[spot], self.battle.held(self.setting, spot));
        let (physical, species) = (kind.is_physical(), user.species);
        let stat = if physical { Stat::Attack } else { Stat::SpAttack };
        let mut attack = Figure::new(if physical { "Attack" } else { "Sp. Atk" }, user.stat(stat).into(), log);
        let (boosted, badge) = (self.setting.badge_boosts(spot, stat), self.setting.rules.boost_names[stat as usize]);
        attack.scale(physical && matches!(user.ability, Ability::HugePower | Ability::PurePower), "ability", 2, 1);
        attack.scale_often(boosted, badge, 110, 100);
        attack.scale_often(held == Held::Boost(kind), "held item", 100 + strength, 100);
        if physical {
            attack.scale(held == Held::ChoiceBand, "Choice Band", 150, 100);
            attack.scale(
                held == Held::ThickClub && matches!(species, Species::CUBONE | Species::MAROWAK),
                "Thick Club",
                2,
                1,
            );
            attack.scale(user.ability == Ability::Hustle, "Hustle", 150, 100);
            attack.scale(user.ability == Ability::Guts && self.battle.status(spot) != Status::None, "Guts", 150, 100);
        } else {
            attack.scale(held == Held::SoulDew && is_eon(species), "Soul Dew", 150, 100);
            attack.scale(held == Held::DeepSeaTooth && species == Species::CLAMPERL, "Deep Sea Tooth", 2, 1);
            attack.scale(held == Held::LightBall && species == Species::PIKACHU, "Light Ball", 2, 1);
            let insulated = self.battle[target].ability == Ability::ThickFat && matches!(kind, Type::Fire | Type::Ice);
            attack.scale(insulated, "Thick Fat", 1, 2);
            let beside = |ability| !self.battle.with_ability(self.setting, ability).is_empty();
            attack.scale(user.ability == Ability::Plus && beside(Ability::Minus), "Plus", 150, 100);
            attack.scale(user.ability == Ability::Minus && beside(Ability::Plus), "Minus", 150, 100);
        }
        attack.stage(if critical { user.stage(stat).max(0) } else { user.stage(stat) });
        attack.value
    }

    #[inline]
    fn defense(&self, log: &mut impl Log) -> u32 {
        let &Attack { target: spot, kind, critical, used, .. } = self.hit;
        let (target, (held, _)) = (&self.battle[spot], self.battle.held(self.setting, spot));
        let (physical, species) = (kind.is_physical(), target.species);
        let stat = if physical { Stat::Defense } else { Stat::SpDefense };
        let mut defense = Figure::new(if physical { "Defense" } else { "Sp. Def" }, target.stat(stat).into(), log);
        let (boosted, badge) = (self.setting.badge_boosts(spot, stat), self.setting.rules.boost_names[stat as usize]);
        defense.scale_often(boosted, badge, 110, 100);
        if physical {
            defense.scale(held == Held::MetalPowder && species == Species::DITTO, "Metal Powder", 2, 1);
            let hardened = target.ability == Ability::MarvelScale && self.battle.status(spot) != Status::None;
            defense.scale(hardened, "Marvel Scale", 150, 100);
            // GLITCH: this also halves the Defense of a confused Pokémon that meant to explode.
            defense.scale(self.dex[used].effect == Effect::Explosion, "explosion", 1, 2);
        } else {
            defense.scale(held == Held::SoulDew && is_eon(species), "Soul Dew", 150, 100);
            defense.scale(held == Held::DeepSeaScale && species == Species::CLAMPERL, "Deep Sea Scale", 2, 1);
        }
        defense.stage(if critical { target.stage(stat).min(0) } else { target.stage(stat) });
        // The cartridge would divide by zero.
        defense.value.max(1)
    }

    #[inline]
    fn power(&self, log: &mut impl Log) -> u32 {
        let &Attack { user, kind, power, .. } = self.hit;
        let mut power = Figure::new("power", power, log);
        let sported = |sport| self.setting.spots.into_iter().any(|spot| self.battle[spot].has(sport));
        power.scale(kind == Type::Electric && sported(Volatile::MUD_SPORT), "Mud Sport", 1, 2);
        power.scale(kind == Type::Fire && sported(Volatile::WATER_SPORT), "Water Sport", 1, 2);
        let is_low = |limit| self.hit.in_a_pinch.unwrap_or_else(|| self.battle.hp(user) <= limit);
        let in_a_pinch = self.hit.pinch(self.battle).is_some_and(is_low);
        power.scale(in_a_pinch, "ability", 150, 100);
        power.value
    }

    #[inline]
    fn screens_and_spread(&self, damage: &mut Figure<'_, impl Log>) {
        let &Attack { target, used, kind, critical, at_self, two_targets, .. } = self.hit;
        let side = &self.battle.sides[target.side()];
        let (screen, turns) =
            if kind.is_physical() { ("Reflect", side.reflect) } else { ("Light Screen", side.light_screen) };
        if turns > 0 && !critical && !at_self {
            damage.set(screen, if two_targets { damage.value / 3 * 2 } else { damage.value / 2 });
        }
        damage.scale(two_targets && !at_self && self.dex[used].target == Target::BothFoes, "two targets", 1, 2);
    }

    #[inline]
    fn weather(&self, damage: &mut Figure<'_, impl Log>) {
        // GLITCH: here Cloud Nine and Air Lock count even on a Pokémon that has just fainted.
        let weather = self.battle.weather_unless(self.setting, |_| true);
        match (weather, self.hit.kind) {
            (Weather::None, _) => return,
            (Weather::Rain, Type::Water) | (Weather::Sun, Type::Fire) => damage.scale(true, "weather", 15, 10),
            (Weather::Rain, Type::Fire) | (Weather::Sun, Type::Water) => damage.scale(true, "weather", 1, 2),
            _ => {}
        }
        damage.scale(self.hit.used == Move::SOLAR_BEAM && weather != Weather::Sun, "weather", 1, 2);
    }
}

fn is_eon(species: Species) -> bool {
    matches!(species, Species::LATIAS | Species::LATIOS)
}

impl Battle {
    /// The damage from stats, power, screens and weather alone.
    #[inline]
    pub(crate) fn base_damage(&self, setting: &Setting<'_>, hit: &Attack, log: &mut impl Log) -> u32 {
        if hit.kind == Type::Mystery {
            return 2;
        }
        let formula = Formula { battle: self, setting, dex: setting.dex, hit };
        let (attack, defense, power) = (formula.attack(log), formula.defense(log), formula.power(log));
        let level = 2 * u32::from(self.level(hit.user)) / 5 + 2;
        // The bound is far beyond any HP, and keeps a ROM hack's figures from overflowing later.
        let raw = ((attack * power).saturating_mul(level) / defense / 50).min(1 << 18);
        let mut damage = Figure::new("attack × power × (2 × level / 5 + 2) / defense / 50", raw, log);
        let user = &self[hit.user];
        if hit.kind.is_physical() {
            damage.scale(self.status(hit.user) == Status::Burn && user.ability != Ability::Guts, "burn", 1, 2);
            formula.screens_and_spread(&mut damage);
            if damage.value == 0 {
                damage.set("at least 1", 1);
            }
        } else {
            formula.screens_and_spread(&mut damage);
            formula.weather(&mut damage);
            damage.scale(hit.kind == Type::Fire && user.has(Volatile::FLASH_FIRE), "Flash Fire", 15, 10);
        }
        damage.set("+ 2", damage.value + 2);
        damage.value
    }

    /// The damage of a hit before the type chart and the random factor.
    #[inline]
    pub(crate) fn damage(&self, setting: &Setting<'_>, hit: &Attack, log: &mut impl Log) -> u32 {
        let mut damage = Figure { value: self.base_damage(setting, hit, log), log };
        damage.scale(hit.critical, "critical hit", 2, 1);
        damage.scale(hit.doubled, "doubled by its effect", 2, 1);
        damage.scale(self[hit.user].charge > 0 && setting.dex[hit.used].kind == Type::Electric, "Charge", 2, 1);
        self.helped(hit.user, damage.value, damage.log)
    }

    /// Damage after Helping Hand.
    #[inline]
    pub(crate) fn helped(&self, user: Spot, damage: u32, log: &mut impl Log) -> u32 {
        let mut damage = Figure { value: damage, log };
        damage.scale(self[user].did(TurnFlags::HELPED), "Helping Hand", 15, 10);
        damage.value
    }
}
