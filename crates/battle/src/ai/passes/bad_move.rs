//! The `bad-move` pass: marking down moves that the AI expects to fail.

use lockon_chance::Chance;
use lockon_dex::{Ability, Effect, Gender, Item, Move, MoveData, Stat, Status, Type};
use lockon_order::Weather;

use crate::ai::scorer::{Scorer, when};
use crate::setting::Matchup;
use crate::state::{Battler, Side, Volatile};

const ABSORBED: i8 = -12;
const FAILS: i8 = -10;
const NEEDLESS: i8 = -8;

/// The ability that turns moves of this type to its holder's good.
pub(in crate::ai) fn absorber_of(kind: Type) -> Option<Ability> {
    match kind {
        Type::Electric => Some(Ability::VoltAbsorb),
        Type::Water => Some(Ability::WaterAbsorb),
        Type::Fire => Some(Ability::FlashFire),
        _ => None,
    }
}

/// GLITCH: the AI's list lacks Hyper Voice.
fn is_sound(used: Move) -> bool {
    matches!(
        used,
        Move::GROWL
            | Move::ROAR
            | Move::SING
            | Move::SUPERSONIC
            | Move::SCREECH
            | Move::SNORE
            | Move::UPROAR
            | Move::METAL_SOUND
            | Move::GRASS_WHISTLE
    )
}

/// The abilities that the AI knows to foil an effect.
fn foils(effect: Effect) -> &'static [Ability] {
    use Effect::*;
    match effect {
        Sleep => &[Ability::Insomnia, Ability::VitalSpirit],
        Poison | Toxic => &[Ability::Immunity],
        Paralyze => &[Ability::Limber],
        WillOWisp => &[Ability::WaterVeil],
        Confuse | Swagger | Flatter => &[Ability::OwnTempo],
        Attract => &[Ability::Oblivious],
        Explosion => &[Ability::Damp],
        Ohko => &[Ability::Sturdy],
        Roar => &[Ability::SuctionCups],
        Trick | KnockOff => &[Ability::StickyHold],
        Magnitude => &[Ability::Levitate],
        AttackDown | AttackDown2 => &[Ability::HyperCutter],
        AccuracyDown => &[Ability::KeenEye],
        _ => &[],
    }
}

/// Whether believing the target to have this ability could change this pass's score for a move.
pub(in crate::ai) fn heeds(used: Move, data: &MoveData, ability: Ability, is_revised: bool) -> bool {
    match ability {
        Ability::SpeedBoost => is_revised && matches!(data.effect, Effect::SpeedDown | Effect::SpeedDown2),
        _ if foils(data.effect).contains(&ability) => true,
        Ability::Soundproof => is_sound(used),
        Ability::WonderGuard => data.power > 0,
        Ability::Levitate => data.kind == Type::Ground,
        Ability::ClearBody | Ability::WhiteSmoke => data.power == 0,
        _ => absorber_of(data.kind) == Some(ability),
    }
}

impl<C: Chance> Scorer<'_, C> {
    #[inline]
    pub(in crate::ai) fn bad_move(&mut self) -> i8 {
        // GLITCH: a move that is left out of the contest for damage is not checked for immunities here.
        if (matches!(self.used, Move::FISSURE | Move::HORN_DRILL) && self.is_revised()) || self.is_strongest().is_some()
        {
            let penalty = self.against_immunities();
            if penalty != 0 {
                return penalty;
            }
        }
        let is_sound = is_sound(self.used);
        if self.guess(|ability| is_sound && ability == Ability::Soundproof) {
            FAILS
        } else {
            self.bad_effect().unwrap_or(0)
        }
    }

    #[inline]
    fn against_immunities(&mut self) -> i8 {
        let (matchup, kind) = (self.matchup(), self.data.kind);
        if matchup == Matchup::Immune {
            return FAILS;
        }
        self.guess(|ability| match ability {
            // GLITCH: a move that is four times effective is thought to fail too.
            Ability::WonderGuard => when(matchup != Matchup::Double, FAILS),
            Ability::Levitate => when(kind == Type::Ground, FAILS),
            _ => when(absorber_of(kind) == Some(ability), ABSORBED),
        })
    }

    /// `None` for an effect that this pass has no case for, whatever the situation.
    pub(in crate::ai) fn bad_effect(&mut self) -> Option<i8> {
        use Effect::*;
        use Stat::{Accuracy, Attack, Defense, Evasion, SpAttack, SpDefense, Speed};
        let (user, target, battle) = (self.user, self.target, self.duel.battle);
        let (own_side, afflicted) = (battle.side(Side::Foe), self.target_status() != Status::None);
        let is_guarded = self.is_revised() && battle.side(Side::Player).safeguard > 0;
        let maxed = |stat| user.stage(stat) == Battler::MAX_STAGE;
        let floored = |stat| target.stage(stat) == -Battler::MAX_STAGE;
        let fails = |condition| when(condition, FAILS);
        let needless = |condition| when(condition, NEEDLESS);
        let either = |first, second| if first { FAILS } else { needless(second) };
        Some(match self.data.effect {
            Sleep => fails(self.is_foiled() || afflicted || is_guarded),
            Poison | Toxic => fails(
                self.target_is(|kind| matches!(kind, Type::Steel | Type::Poison))
                    || self.is_foiled()
                    || afflicted
                    || is_guarded,
            ),
            Paralyze => fails(self.is_immune() || self.is_foiled() || afflicted || is_guarded),
            WillOWisp => fails(self.is_foiled() || afflicted || self.is_immune() || self.is_resisted() || is_guarded),
            Confuse | Swagger | Flatter if target.confusion.is_running() => -5,
            Confuse | Swagger | Flatter => fails(self.is_foiled() || is_guarded),
            Trick | KnockOff => fails(self.is_foiled()),
            Attract => fails(!target.infatuated_with.is_empty() || self.is_foiled() || !self.could_attract()),
            LeechSeed => fails(!target.seeded_by.is_empty() || self.target_is(|kind| kind == Type::Grass)),
            Nightmare => either(target.has(Volatile::NIGHTMARE), self.target_status() != Status::Sleep),
            Disable => needless(target.disable.is_running()),
            Encore => needless(target.encore.is_running()),
            Torment => fails(target.has(Volatile::TORMENT)),
            Foresight => fails(target.has(Volatile::FORESIGHT)),
            PerishSong => fails(target.has(Volatile::PERISHING)),
            MeanLook => fails(!target.trapped_by.is_empty()),
            Roar => fails(!self.has_reserves(Side::Player) || self.is_foiled()),

            AttackUp | AttackUp2 => fails(maxed(Attack)),
            BellyDrum => fails(self.hp <= 50 || maxed(Attack)),
            DefenseUp | DefenseUp2 | DefenseCurl => fails(maxed(Defense)),
            SpecialAttackUp | SpecialAttackUp2 => fails(maxed(SpAttack)),
            SpecialDefenseUp2 => fails(maxed(SpDefense)),
            SpeedUp2 => fails(maxed(Speed)),
            EvasionUp | Minimize => fails(maxed(Evasion)),
            Curse | BulkUp => either(maxed(Attack), maxed(Defense)),
            CosmicPower => either(maxed(Defense), maxed(SpDefense)),
            CalmMind => either(maxed(SpAttack), maxed(SpDefense)),
            DragonDance => either(maxed(Attack), maxed(Speed)),

            AttackDown | AttackDown2 => fails(floored(Attack) || self.is_foiled() || self.suspects_clear_body()),
            AccuracyDown => fails(floored(Accuracy) || self.is_foiled() || self.suspects_clear_body()),
            DefenseDown | DefenseDown2 => fails(floored(Defense) || self.suspects_clear_body()),
            SpecialDefenseDown2 => fails(floored(SpDefense) || self.suspects_clear_body()),
            SpeedDown | SpeedDown2 => fails(floored(Speed) || self.knows_speed_boost() || self.suspects_clear_body()),
            EvasionDown => fails(floored(Evasion) || self.suspects_clear_body()),
            Tickle => either(floored(Attack), floored(Defense)),
            Memento if floored(Attack) || floored(SpAttack) => either(floored(Attack), true),
            Haze | PsychUp => {
                fails(user.stages.iter().all(|&stage| stage >= 0) && target.stages.iter().all(|&stage| stage <= 0))
            }

            Reflect => needless(own_side.reflect > 0),
            LightScreen => needless(own_side.light_screen > 0),
            // GLITCH: Guard Spec. starts the count without the flag that the AI reads.
            Mist => needless(own_side.mist > 0 && !own_side.guard_spec),
            Safeguard => needless(own_side.safeguard > 0),
            Spikes => fails(battle.side(Side::Player).spikes > 0),
            RainDance => needless(self.weather() == Weather::Rain),
            SunnyDay => needless(self.weather() == Weather::Sun),
            Sandstorm => needless(self.weather() == Weather::Sandstorm),
            Hail => needless(self.weather() == Weather::Hail),

            Substitute if user.has(Volatile::SUBSTITUTE) => NEEDLESS,
            Substitute => fails(self.hp <= 25),
            FocusEnergy => fails(user.has(Volatile::FOCUS_ENERGY)),
            Ingrain => fails(user.has(Volatile::ROOTED)),
            Imprison => fails(user.has(Volatile::IMPRISON)),
            MudSport => fails(user.has(Volatile::MUD_SPORT)),
            WaterSport => fails(user.has(Volatile::WATER_SPORT)),
            Refresh => fails(matches!(self.status(), Status::None | Status::Sleep | Status::Freeze)),
            Snore | SleepTalk => needless(self.status() != Status::Sleep),
            Stockpile => fails(self.stockpile() == 3),
            // GLITCH: Swallow is thought to fail against a Ghost.
            SpitUp | Swallow => fails(self.is_immune() || self.stockpile() == 0),
            Recycle => fails(self.used_item() == Item::NONE),
            BatonPass | Memento => fails(!self.has_reserves(Side::Foe)),
            HelpingHand => fails(!self.duel.setting.setup.doubles),
            Teleport => FAILS,

            FakeOut => fails(!self.is_first_turn()),
            DreamEater if self.target_status() != Status::Sleep => NEEDLESS,
            DreamEater => fails(self.is_immune()),
            Explosion => self.explosion(),
            Ohko => fails(
                self.is_immune() || self.is_foiled() || battle.level(self.duel.user) < battle.level(self.duel.target),
            ),
            Magnitude => fails(self.is_foiled() || self.cannot_hurt()),
            Bide | Counter | Endeavor | Flail | FocusPunch | Frustration | LevelDamage | LowKick | MirrorCoat
            | Present | Psywave | RazorWind | Recharge | Return | SkullBash | Sonicboom | SuperFang | Superpower => {
                fails(self.cannot_hurt())
            }
            // GLITCH: FireRed has a check too, but on a flag that nothing sets.
            FutureSight if self.is_revised() => {
                if battle.lingering.iter().any(|spot| spot.future_turns > 0) {
                    -12
                } else {
                    5
                }
            }
            _ => return None,
        })
    }

    fn is_foiled(&mut self) -> bool {
        self.suspects(foils(self.data.effect))
    }

    fn knows_speed_boost(&mut self) -> bool {
        self.is_revised() && self.knows_ability(self.duel.target, Ability::SpeedBoost) == Some(true)
    }

    fn suspects_clear_body(&mut self) -> bool {
        self.suspects(&[Ability::ClearBody, Ability::WhiteSmoke])
    }

    fn cannot_hurt(&mut self) -> bool {
        self.is_immune() || (self.suspects(&[Ability::WonderGuard]) && self.matchup() != Matchup::Double)
    }

    fn could_attract(&mut self) -> bool {
        match self.gender(self.duel.user) {
            Gender::Male => self.gender(self.duel.target) == Gender::Female,
            Gender::Female => self.gender(self.duel.target) == Gender::Male,
            Gender::Genderless => false,
        }
    }

    /// A trainer's last Pokémon explodes only to take the player's last with it.
    fn explosion(&mut self) -> i8 {
        if self.is_immune() || self.is_foiled() {
            FAILS
        } else if self.has_reserves(Side::Foe) {
            0
        } else if self.has_reserves(Side::Player) {
            FAILS
        } else {
            -1
        }
    }
}
