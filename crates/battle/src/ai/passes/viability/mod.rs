//! The `viability` pass: weighing each effect against the situation.

mod attacks;
mod stages;
mod support;
mod tricks;

use lockon_chance::Chance;
use lockon_dex::{Effect, Move, Stat, Status, Type};
use lockon_order::Weather;

pub(in crate::ai) use tricks::COVETED_ABILITIES;

use crate::ai::scorer::{Scorer, when};
use crate::setting::Telling;

/// Whether this pass's score for an effect can depend on the target's last move.
pub(in crate::ai) fn reads_last_move(effect: Effect, is_revised: bool) -> bool {
    use Effect::*;
    matches!(effect, MirrorMove | Disable | Encore | Protect | Substitute) || (effect == SemiInvulnerable && is_revised)
}

/// Whether it can depend on that move's being physical, special or without power.
pub(in crate::ai) fn reads_last_attack(effect: Effect) -> bool {
    use Effect::*;
    matches!(
        effect,
        DefenseUp | DefenseUp2 | BulkUp | SpecialDefenseUp2 | CosmicPower | CalmMind | Counter | MirrorCoat
    )
}

/// Whether this pass's score for an effect can depend on the weather, and so on the trail of other moves.
pub(in crate::ai) fn reads_weather(effect: Effect, is_revised: bool) -> bool {
    use Effect::*;
    matches!(effect, MorningSun | Synthesis | Moonlight | RainDance | SunnyDay | Hail)
        || (effect == SemiInvulnerable && is_revised)
}

/// What it looks for among the moves that the target has shown.
pub(in crate::ai) fn looks_for(effect: Effect) -> Option<Telling> {
    use Effect::*;
    Some(match effect {
        Sleep => Telling::PreysOnSleep,
        RazorWind | SkyAttack | SkullBash | SolarBeam | SemiInvulnerable => Telling::Protect,
        RestoreHp | Softboiled | Swallow | MorningSun | Synthesis | Moonlight | Rest => Telling::Snatch,
        Protect | Snatch => Telling::Stalls,
        _ => return None,
    })
}

impl<C: Chance> Scorer<'_, C> {
    /// `None` for a move that this pass has no case for, whatever the situation.
    pub(in crate::ai) fn viability(&mut self) -> Option<i8> {
        use Effect::*;
        Some(match self.data.effect {
            AttackUp | AttackUp2 => self.raise_offense(Stat::Attack, 40),
            SpecialAttackUp | SpecialAttackUp2 => self.raise_offense(Stat::SpAttack, 70),
            DefenseUp | DefenseUp2 | BulkUp => self.raise_defense(Stat::Defense),
            SpecialDefenseUp2 | CosmicPower | CalmMind => self.raise_defense(Stat::SpDefense),
            SpeedUp2 => self.win_the_race(3),
            EvasionUp | Minimize => self.raise_evasion(),
            DragonDance => self.dragon_dance(),
            BellyDrum => when(self.hp < 90, -2),
            Curse => self.curse(),
            AttackDown | AttackDown2 => self.lower_attack(),
            DefenseDown | DefenseDown2 | Tickle => self.lower_guard(Stat::Defense),
            SpecialDefenseDown2 => self.lower_guard(Stat::SpDefense),
            EvasionDown => self.lower_guard(Stat::Evasion),
            SpeedDown | SpeedDown2 => self.win_the_race(2),
            SpeedDownHit if matches!(self.used, Move::ICY_WIND | Move::ROCK_TOMB | Move::MUD_SHOT) => {
                self.win_the_race(2)
            }
            AccuracyDown => self.lower_accuracy(),
            Haze => self.haze(),
            Roar => self.roar(),
            PsychUp => self.psych_up(),
            BatonPass => self.baton_pass(),

            Absorb => self.absorb(),
            AlwaysHit => self.never_miss(),
            HighCritical | BlazeKick | PoisonTail => self.high_critical(),
            Explosion | Memento => self.self_destruct(),
            DreamEater => when(self.is_resisted(), -1),
            RazorWind | SkyAttack | SkullBash | SolarBeam => self.charge_up(),
            SemiInvulnerable => self.hide(),
            Recharge => self.last_resort(false),
            Superpower => self.last_resort(self.user.stage(Stat::Attack) < 0),
            Overheat => self.while_healthy(self.hp, [60, 80]),
            // GLITCH: it is the user's HP that powers Eruption.
            Eruption => self.while_healthy(self.target_hp, [50, 70]),
            Endeavor => self.even_out(70, [40, 50]),
            PainSplit => self.even_out(80, [40, 60]),
            Flail => self.flail(),
            Bide => when(self.hp <= 90, -2),
            SuperFang => when(self.target_hp <= 50, -1),
            Counter => self.counter(Type::is_physical),
            MirrorCoat => self.counter(Type::is_special),
            Revenge => self.revenge(),
            FocusPunch => self.focus_punch(),
            VitalThrow => self.vital_throw(),
            Pursuit => self.pursuit(),
            SpitUp => self.spit_up(),
            Facade => self.facade(),
            Smellingsalt => self.smelling_salt(),
            BrickBreak => self.brick_break(),
            SleepTalk if self.is_revised() => {
                if self.status() == Status::Sleep {
                    10
                } else {
                    -5
                }
            }
            FakeOut | Snore | SleepTalk => 2,

            Sleep => self.maybe(self.recalls(Telling::PreysOnSleep), 128, 1),
            Toxic | LeechSeed => self.wear_down(),
            Poison => when(self.hp < 50 || self.target_hp <= 50, -1),
            Paralyze => self.paralyze(),
            Confuse => self.confuse(),
            Flatter => self.flatter(),
            Swagger if self.is_revised() => self.swagger(),
            Trap | MeanLook => self.trap(),
            RestoreHp | Softboiled | Swallow => self.recover(),
            MorningSun | Synthesis | Moonlight => self.recover_by_weather(),
            Rest => self.rest(),
            HealBell => self.heal_bell(),
            // GLITCH: it looks at the target's HP, not the user's.
            Refresh => when(self.target_hp < 50, -1),
            Reflect => self.screen(Type::is_physical),
            LightScreen => self.screen(Type::is_special),
            MudSport => self.sport(Type::Electric),
            WaterSport => self.sport(Type::Fire),
            RainDance => self.rain_dance(),
            SunnyDay => self.change_weather(Weather::Sun),
            Hail => self.change_weather(Weather::Hail),

            Protect => self.protect(),
            Endure => self.endure(),
            Substitute => self.substitute(),
            DestinyBond => self.destiny_bond(),
            MirrorMove => self.mirror_move(),
            Disable => self.disable(),
            Encore => self.encore(),
            Imprison => self.imprison(),
            MagicCoat => self.magic_coat(),
            Snatch => self.snatch(),
            Conversion => self.conversion(),
            LockOn => self.unless(128, 2),
            Foresight => self.foresight(),
            Thief => self.thief(),
            Trick => self.trick(),
            KnockOff => self.knock_off(),
            Recycle => self.recycle(),
            RolePlay | SkillSwap => self.take_ability(),
            _ => return None,
        })
    }

    /// The first of two HP limits, or the second for a user that will be hit before it moves.
    fn limit_by_speed(&mut self, [faster, slower]: [u32; 2]) -> u32 {
        if self.is_slower() { slower } else { faster }
    }
}
