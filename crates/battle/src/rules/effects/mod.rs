//! Every move's effect. This file is the index; each family's file also holds what its moves leave behind.

mod call;
mod copy;
mod delayed;
mod field;
mod fixed_damage;
mod healing;
mod hit;
mod item;
mod locked_in;
mod multi_hit;
mod protect;
mod restrict;
mod sacrifice;
mod stages;
mod status;
mod switch;
mod trap;
mod two_turn;
mod variable_power;

use lockon_chance::Chance;
use lockon_dex::{Effect, Stat, Status};
use lockon_order::Weather;

pub(crate) use two_turn::{hiding_place, takes_two_turns};

use super::{Flow, Turn};
use crate::event::{Condition, Log};
use crate::setting::Reads;
use crate::state::{Added, TurnFlags, Volatile};

/// The records that an effect reads. A test plays every move with and without the others forgotten.
pub(crate) fn records_read_by(effect: Effect) -> Reads {
    match effect {
        Effect::Disable | Effect::Encore | Effect::Mimic | Effect::Spite | Effect::Torment => Reads::LAST_MOVE,
        Effect::Sketch => Reads::LAST_ANNOUNCED,
        Effect::Conversion2 => Reads::LAST_LANDED,
        Effect::MirrorMove => Reads::LAST_TAKEN,
        Effect::Counter | Effect::MirrorCoat | Effect::Revenge | Effect::FocusPunch => Reads::DAMAGE_TAKEN,
        Effect::Metronome => Reads::all() - Reads::BELL_DAMAGE - Reads::TURNS_PASSED,
        _ => Reads::empty(),
    }
}

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// Runs the effect of the move under way, from the top.
    pub(crate) fn perform(&mut self) -> Flow {
        use Effect as E;
        use Stat::{Accuracy, Attack, Defense, Evasion, SpAttack, SpDefense, Speed};
        match self.data().effect {
            E::Absorb => self.drain(),
            E::AccuracyDown => self.lower(Accuracy, 1),
            E::AccuracyDownHit => self.hit_with(Added::LowerAccuracy),
            E::AllStatsUpHit => self.hit_with(Added::RaiseAll),
            E::AlwaysHit
            | E::FalseSwipe
            | E::HighCritical
            | E::PayDay
            | E::Pursuit
            | E::QuickAttack
            | E::VitalThrow => self.hit(),
            E::Assist => self.assist(),
            E::AttackDown => self.lower(Attack, 1),
            E::AttackDown2 => self.lower(Attack, 2),
            E::AttackDownHit => self.hit_with(Added::LowerAttack),
            E::AttackUp => self.raise(Attack, 1),
            E::AttackUp2 => self.raise(Attack, 2),
            E::AttackUpHit => self.hit_with(Added::RaiseAttack),
            E::Attract => self.attract(),
            E::BatonPass => self.baton_pass(),
            E::BeatUp => self.beat_up(),
            E::BellyDrum => self.belly_drum(),
            E::Bide => self.bide(),
            E::BlazeKick | E::BurnHit | E::ThawHit => self.hit_with(Added::Burn),
            E::BrickBreak => self.brick_break(),
            E::BulkUp => self.raise_both([Attack, Defense]),
            E::CalmMind => self.raise_both([SpAttack, SpDefense]),
            E::Camouflage => self.camouflage(),
            E::Charge => self.charge(),
            E::Confuse => self.confuse_ray(),
            E::ConfuseHit => self.hit_with(Added::Confusion),
            E::Conversion => self.conversion(),
            E::Conversion2 => self.conversion_2(),
            E::CosmicPower => self.raise_both([Defense, SpDefense]),
            E::Counter => self.counter(false),
            E::Curse => self.curse(),
            E::DefenseCurl => self.raise_and_mark(Defense, Volatile::DEFENSE_CURL),
            E::DefenseDown => self.lower(Defense, 1),
            E::DefenseDown2 => self.lower(Defense, 2),
            E::DefenseDownHit => self.hit_with(Added::LowerDefense),
            E::DefenseUp => self.raise(Defense, 1),
            E::DefenseUp2 => self.raise(Defense, 2),
            E::DefenseUpHit => self.hit_with(Added::RaiseDefense),
            E::DestinyBond => self.take_on(Volatile::DESTINY_BOND),
            E::Disable => self.disable(),
            E::DoubleEdge => self.hit_with(Added::ThirdRecoil),
            E::DoubleHit | E::Twineedle => self.multi_hit(Some(2)),
            E::DragonDance => self.raise_both([Attack, Speed]),
            E::DragonRage => self.fixed_damage(|_| 40),
            E::DreamEater => self.dream_eater(),
            E::Earthquake => self.earthquake(),
            E::Encore => self.encore(),
            E::Endeavor => self.endeavor(),
            E::Endure => self.guard(TurnFlags::ENDURING),
            E::Eruption => self.eruption(),
            E::EvasionDown => self.lower(Evasion, 1),
            E::EvasionUp => self.raise(Evasion, 1),
            E::Explosion => self.explode(),
            E::Facade => self.facade(),
            E::FakeOut => self.fake_out(),
            E::Flail => self.flail(),
            E::Flatter => self.provoke(SpAttack, 1),
            E::FlinchHit => self.hit_with(Added::Flinch),
            E::FlinchMinimizeHit => self.stomp(),
            E::FocusEnergy => self.take_on(Volatile::FOCUS_ENERGY),
            E::FocusPunch => self.focus_punch(),
            E::FollowMe => self.follow_me(),
            E::Foresight => self.foresight(),
            E::FreezeHit => self.hit_with(Added::Freeze),
            E::Frustration => self.by_friendship(|friendship| u8::MAX - friendship),
            E::FuryCutter => self.fury_cutter(),
            E::FutureSight => self.future_sight(),
            E::Grudge => self.take_on(Volatile::GRUDGE),
            E::Gust => self.hit_as(self.doubled_in(Volatile::IN_AIR)),
            E::Hail => self.change_weather(Weather::Hail),
            E::Haze => self.haze(),
            E::HealBell => self.heal_bell(),
            E::HelpingHand => self.helping_hand(),
            E::HiddenPower => self.hidden_power(),
            E::Hit => self.plain_hit(),
            E::Imprison => self.imprison(),
            E::Ingrain => self.take_on(Volatile::ROOTED),
            E::KnockOff => self.hit_with(Added::KnockOff),
            E::LeechSeed => self.leech_seed(),
            E::LevelDamage => self.fixed_damage(|turn| turn.level(turn.user()).into()),
            E::LightScreen => self.screen(Condition::LightScreen),
            E::LockOn => self.lock_on(),
            E::LowKick => self.low_kick(),
            E::MagicCoat => self.lie_in_wait(TurnFlags::MAGIC_COAT),
            E::Magnitude => self.magnitude(),
            E::MeanLook => self.mean_look(),
            E::Memento => self.memento(),
            E::Metronome => self.metronome(),
            E::Mimic => self.mimic(),
            E::Minimize => self.raise_and_mark(Evasion, Volatile::MINIMIZED),
            E::MirrorCoat => self.counter(true),
            E::MirrorMove => self.mirror_move(),
            E::Mist => self.screen(Condition::Mist),
            E::Moonlight | E::MorningSun | E::Synthesis => self.bask(),
            E::MudSport => self.take_on(Volatile::MUD_SPORT),
            E::MultiHit => self.multi_hit(None),
            E::NaturePower => self.nature_power(),
            E::Nightmare => self.nightmare(),
            E::Ohko => self.one_hit_ko(),
            E::Overheat => self.hit_with(Added::Overheat),
            E::PainSplit => self.pain_split(),
            E::Paralyze => self.afflict(Status::Paralysis),
            E::ParalyzeHit => self.hit_with(Added::Paralysis),
            E::PerishSong => self.perish_song(),
            E::Poison => self.afflict(Status::Poison),
            E::PoisonFang => self.hit_with(Added::Toxic),
            E::PoisonHit | E::PoisonTail => self.hit_with(Added::Poison),
            E::Present => self.present_move(),
            E::Protect => self.guard(TurnFlags::PROTECTED),
            E::PsychUp => self.psych_up(),
            E::Psywave => self.fixed_damage(Self::psywave),
            E::Rage => self.rage(),
            E::RainDance => self.change_weather(Weather::Rain),
            E::Rampage => self.rampage(),
            E::RapidSpin => self.hit_with(Added::RapidSpin),
            E::RazorWind | E::SkullBash | E::SkyAttack | E::SemiInvulnerable => self.two_turn(),
            E::Recharge => self.hit_with(Added::Recharge),
            E::Recoil => self.hit_with(Added::QuarterRecoil),
            E::RecoilIfMiss => self.jump_kick(),
            E::Recycle => self.recycle(),
            E::Reflect => self.screen(Condition::Reflect),
            E::Refresh => self.refresh(),
            E::Rest => self.rest(),
            E::RestoreHp | E::Softboiled => self.recover(),
            E::Return => self.by_friendship(|friendship| friendship),
            E::Revenge => self.revenge(),
            E::Roar => self.roar(),
            E::RolePlay => self.role_play(),
            E::Rollout => self.rollout(),
            E::Safeguard => self.screen(Condition::Safeguard),
            E::Sandstorm => self.change_weather(Weather::Sandstorm),
            E::SecretPower => self.secret_power(),
            E::Sketch => self.sketch(),
            E::SkillSwap => self.skill_swap(),
            E::SkyUppercut => self.hit_as(self.reaching(Volatile::IN_AIR)),
            E::Sleep => self.lull(),
            E::SleepTalk => self.sleep_talk(),
            E::Smellingsalt => self.smelling_salts(),
            E::Snatch => self.lie_in_wait(TurnFlags::SNATCH),
            E::Snore => self.snore(),
            E::SolarBeam => self.solar_beam(),
            E::Sonicboom => self.fixed_damage(|_| 20),
            E::SpecialAttackDownHit => self.hit_with(Added::LowerSpAttack),
            E::SpecialAttackUp => self.raise(SpAttack, 1),
            E::SpecialAttackUp2 => self.raise(SpAttack, 2),
            E::SpecialDefenseDown2 => self.lower(SpDefense, 2),
            E::SpecialDefenseDownHit => self.hit_with(Added::LowerSpDefense),
            E::SpecialDefenseUp2 => self.raise(SpDefense, 2),
            E::SpeedDown => self.lower(Speed, 1),
            E::SpeedDown2 => self.lower(Speed, 2),
            E::SpeedDownHit => self.hit_with(Added::LowerSpeed),
            E::SpeedUp2 => self.raise(Speed, 2),
            E::Spikes => self.spikes(),
            E::SpitUp => self.spit_up(),
            E::Spite => self.spite(),
            E::Splash => self.begin(),
            E::Stockpile => self.stockpile(),
            E::Substitute => self.substitute(),
            E::SunnyDay => self.change_weather(Weather::Sun),
            E::SuperFang => self.super_fang(),
            E::Superpower => self.hit_with(Added::Superpower),
            E::Swagger => self.provoke(Attack, 2),
            E::Swallow => self.swallow(),
            E::Taunt => self.taunt(),
            E::TeeterDance => self.teeter_dance(),
            E::Teleport => self.teleport(),
            E::Thief => self.hit_with(Added::Steal),
            E::Thunder => self.hit_as(self.reaching(Volatile::IN_AIR).with(Added::Paralysis)),
            E::Tickle => self.tickle(),
            E::Torment => self.torment(),
            E::Toxic => self.afflict(Status::Toxic),
            E::Transform => self.transform(),
            E::Trap => self.wrap(),
            E::TriAttack => self.hit_with(Added::TriAttack),
            E::Trick => self.trick(),
            E::TripleKick => self.triple_kick(),
            E::Twister => self.hit_as(self.doubled_in(Volatile::IN_AIR).with(Added::Flinch)),
            E::Uproar => self.uproar(),
            E::WaterSport => self.take_on(Volatile::WATER_SPORT),
            E::WeatherBall => self.weather_ball(),
            E::WillOWisp => self.afflict(Status::Burn),
            E::Wish => self.wish(),
            E::Yawn => self.yawn(),
        }
    }

    /// Goes on with a move that paused between hits or targets.
    pub(crate) fn perform_next_hit(&mut self) -> Flow {
        match self.data().effect {
            Effect::MultiHit | Effect::DoubleHit | Effect::Twineedle if self.strike.hits > 0 => {
                self.next_of_many_hits()
            }
            Effect::TripleKick if self.strike.hits > 0 => self.next_kick(),
            Effect::BeatUp => self.next_beating(),
            Effect::Earthquake | Effect::Magnitude => self.shake_target(),
            Effect::Explosion => self.blast_target(),
            // A move against both foes starts over for the second.
            _ => self.perform(),
        }
    }
}
