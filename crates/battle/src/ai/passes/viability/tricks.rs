//! The viability of moves that guard, copy, restrict or steal.

use lockon_chance::Chance;
use lockon_dex::{Ability, Effect, Held, Item, Move, Stat, Status};

use crate::ai::scorer::{Scorer, when};
use crate::setting::Telling;
use crate::state::{Spot, Volatile};

/// The abilities worth a Role Play or a Skill Swap.
pub(in crate::ai) const COVETED_ABILITIES: [Ability; 16] = {
    use Ability::*;
    [
        BattleArmor,
        Chlorophyll,
        CuteCharm,
        EffectSpore,
        FlashFire,
        HugePower,
        MarvelScale,
        PurePower,
        RainDish,
        SandVeil,
        ShedSkin,
        ShieldDust,
        SpeedBoost,
        Static,
        SwiftSwim,
        WonderGuard,
    ]
};

#[rustfmt::skip]
const WORTH_MIRRORING: [Move; 39] = [
    Move::AEROBLAST, Move::ATTRACT, Move::CONFUSE_RAY, Move::COTTON_SPORE, Move::COVET, Move::CROSS_CHOP,
    Move::DYNAMIC_PUNCH, Move::EXTREME_SPEED, Move::FAKE_TEARS, Move::FISSURE, Move::FLATTER, Move::GLARE,
    Move::GRASS_WHISTLE, Move::GUILLOTINE, Move::HORN_DRILL, Move::HYPER_BEAM, Move::HYPNOSIS, Move::LOVELY_KISS,
    Move::METAL_SOUND, Move::POISON_POWDER, Move::SAND_ATTACK, Move::SCARY_FACE, Move::SCREECH, Move::SHADOW_BALL,
    Move::SHADOW_PUNCH, Move::SHEER_COLD, Move::SING, Move::SKILL_SWAP, Move::SLEEP_POWDER, Move::SMOKESCREEN,
    Move::SPORE, Move::SUPERPOWER, Move::SWAGGER, Move::SWEET_KISS, Move::THIEF, Move::THUNDER_WAVE, Move::TORMENT,
    Move::TOXIC, Move::TRICK,
];

#[rustfmt::skip]
fn is_worth_an_encore(effect: Effect) -> bool {
    use Effect::*;
    matches!(
        effect,
        AttackUp | AttackUp2 | Attract | BellyDrum | Camouflage | Charge | Confuse | Conversion | Conversion2
            | DefenseUp | DragonDance | DreamEater | Encore | Endure | FakeOut | FollowMe | Foresight | FutureSight
            | Grudge | Hail | Haze | HealBell | Imprison | Ingrain | KnockOff | LeechSeed | LightScreen | LockOn
            | MeanLook | MudSport | Nightmare | Paralyze | PerishSong | Poison | Protect | PsychUp | RainDance
            | Recycle | Refresh | Rest | Roar | RolePlay | Safeguard | Sandstorm | SkillSwap | SpecialAttackUp
            | SpecialDefenseUp2 | SpitUp | Splash | Stockpile | SunnyDay | SuperFang | Swagger | Swallow | TeeterDance
            | Torment | Toxic | Trick | WaterSport | WillOWisp
    )
}

impl<C: Chance> Scorer<'_, C> {
    /// Whether a turn's delay is against the Pokémon in a spot.
    fn is_in_trouble(&self, spot: Spot) -> bool {
        let (battle, its) = (self.duel.battle, &self.duel.battle[spot]);
        battle.status(spot) == Status::Toxic
            || its.has(Volatile::CURSED | Volatile::PERISHING)
            || !(its.infatuated_with | its.seeded_by).is_empty()
            || its.yawn > 0
    }

    /// FireRed never reaches the reasons to protect, since it always believes that the target would just Recover.
    pub(super) fn protect(&mut self) -> i8 {
        if self.protect_streak() > 1 {
            return -2;
        } else if self.recalls(Telling::Stalls) || self.is_in_trouble(self.duel.user) {
            return when(self.last_effect() == Effect::LockOn, -2);
        }
        when(self.is_in_trouble(self.duel.target) || self.last_effect() != Effect::LockOn, 2)
            + self.unless(128, -1)
            + if self.protect_streak() > 0 { self.unless(128, -1) - 1 } else { 0 }
    }

    pub(super) fn endure(&mut self) -> i8 {
        if (4..35).contains(&self.hp) { self.unless(70, 1) } else { -1 }
    }

    pub(super) fn substitute(&mut self) -> i8 {
        let cost: i8 = [50, 70, 90].into_iter().map(|limit| self.maybe(self.hp <= limit, 100, -1)).sum();
        // GLITCH: it asks whether the target, not the user, is still free of what the target tried to inflict.
        let blocks_something = !self.is_slower()
            && match self.last_effect() {
                Effect::Sleep | Effect::Toxic | Effect::Poison | Effect::Paralyze | Effect::WillOWisp => {
                    self.target_status() == Status::None
                }
                Effect::Confuse => !self.target.confusion.is_running(),
                Effect::LeechSeed => self.target.seeded_by.is_empty(),
                _ => false,
            };
        cost + self.maybe(blocks_something, 100, 1)
    }

    pub(super) fn destiny_bond(&mut self) -> i8 {
        if self.is_slower() {
            return -1;
        }
        self.maybe(self.hp <= 70, 128, 1) + self.maybe(self.hp <= 50, 128, 1) + self.maybe(self.hp <= 30, 100, 2) - 1
    }

    pub(super) fn mirror_move(&mut self) -> i8 {
        let slower = self.is_slower();
        if self.last_move().is_some_and(|last| WORTH_MIRRORING.contains(&last)) {
            self.maybe(!slower, 128, 2)
        } else {
            self.unless(80, -1)
        }
    }

    pub(super) fn disable(&mut self) -> i8 {
        if self.is_slower() {
            0
        } else if self.last_power() > 0 {
            1
        } else {
            self.unless(100, -1)
        }
    }

    pub(super) fn encore(&mut self) -> i8 {
        let worthwhile =
            self.target.disable.is_running() || (!self.is_slower() && is_worth_an_encore(self.last_effect()));
        if worthwhile { self.unless(30, 3) } else { -2 }
    }

    pub(super) fn imprison(&mut self) -> i8 {
        if self.is_first_turn() { 0 } else { self.unless(100, 2) }
    }

    pub(super) fn magic_coat(&mut self) -> i8 {
        self.maybe(self.target_hp <= 30, 100, -1)
            + if self.is_first_turn() { self.unless(150, 1) } else { self.unless(30, -1) }
    }

    pub(super) fn snatch(&mut self) -> i8 {
        if self.is_first_turn() {
            return self.unless(150, 2);
        }
        if self.luck(30) {
            return 0;
        }
        match self.is_slower() {
            true if self.target_hp <= 25 && self.recalls(Telling::Stalls) => self.unless(150, 2),
            true if self.target_hp <= 25 && !self.luck(230) => 1,
            false if self.hp == 100 && self.target_hp >= 70 && self.luck(60) => 0,
            _ => self.unless(30, -2),
        }
    }

    pub(super) fn conversion(&mut self) -> i8 {
        when(self.hp <= 90, -2) + when(self.turns_passed() > 0 && self.luck(200), -2)
    }

    /// GLITCH: it looks at the user's type and evasion, not the target's.
    pub(super) fn foresight(&mut self) -> i8 {
        if self.is_ghost() {
            when(!self.luck(80) && !self.luck(80), 2)
        } else if self.user.stage(Stat::Evasion) >= 3 {
            self.unless(80, 2)
        } else {
            -2
        }
    }

    /// The AI covets other items too, but never learns that the player has them.
    pub(super) fn thief(&mut self) -> i8 {
        if self.seen_item() == Held::Leftovers { self.unless(50, 1) } else { -2 }
    }

    pub(super) fn trick(&mut self) -> i8 {
        use Held::*;
        let own = self.own_item();
        if !matches!(
            own,
            ChoiceBand | MachoBrace | ConfuseSpicy | ConfuseDry | ConfuseSweet | ConfuseBitter | ConfuseSour
        ) {
            return -3;
        }
        // It makes sure that the target's item is no burden too, but never learns of one that is.
        self.seen_item();
        if own == ChoiceBand { 5 } else { self.unless(50, 2) }
    }

    pub(super) fn knock_off(&mut self) -> i8 {
        when(self.target_hp >= 30 && !self.is_first_turn() && !self.luck(180), 1)
    }

    pub(super) fn recycle(&mut self) -> i8 {
        if matches!(self.used_item(), Item::CHESTO_BERRY | Item::LUM_BERRY | Item::STARF_BERRY) {
            self.unless(50, 1)
        } else {
            -2
        }
    }

    pub(super) fn take_ability(&mut self) -> i8 {
        let gains = !COVETED_ABILITIES.contains(&self.own_ability()) && self.suspects(&COVETED_ABILITIES);
        if gains { self.unless(50, 2) } else { -1 }
    }
}
