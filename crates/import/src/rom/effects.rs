//! The cartridge's number for each move effect.

use lockon_dex::Effect;

/// By number, from 0. After the first, `Hit` stands for a number that no move of the cartridge has.
#[rustfmt::skip]
const EFFECTS: [Effect; 214] = {
    use Effect::*;
    [
        Hit, Sleep, PoisonHit, Absorb, BurnHit, FreezeHit, ParalyzeHit, Explosion, DreamEater, MirrorMove, AttackUp,
        DefenseUp, Hit, SpecialAttackUp, Hit, Hit, EvasionUp, AlwaysHit, AttackDown, DefenseDown, SpeedDown, Hit, Hit,
        AccuracyDown, EvasionDown, Haze, Bide, Rampage, Roar, MultiHit, Conversion, FlinchHit, RestoreHp, Toxic, PayDay,
        LightScreen, TriAttack, Rest, Ohko, RazorWind, SuperFang, DragonRage, Trap, HighCritical, DoubleHit,
        RecoilIfMiss, Mist, FocusEnergy, Recoil, Confuse, AttackUp2, DefenseUp2, SpeedUp2, SpecialAttackUp2,
        SpecialDefenseUp2, Hit, Hit, Transform, AttackDown2, DefenseDown2, SpeedDown2, Hit, SpecialDefenseDown2, Hit,
        Hit, Reflect, Poison, Paralyze, AttackDownHit, DefenseDownHit, SpeedDownHit, SpecialAttackDownHit,
        SpecialDefenseDownHit, AccuracyDownHit, Hit, SkyAttack, ConfuseHit, Twineedle, VitalThrow, Substitute, Recharge,
        Rage, Mimic, Metronome, LeechSeed, Splash, Disable, LevelDamage, Psywave, Counter, Encore, PainSplit, Snore,
        Conversion2, LockOn, Sketch, Hit, SleepTalk, DestinyBond, Flail, Spite, FalseSwipe, HealBell, QuickAttack,
        TripleKick, Thief, MeanLook, Nightmare, Minimize, Curse, Hit, Protect, Spikes, Foresight, PerishSong, Sandstorm,
        Endure, Rollout, Swagger, FuryCutter, Attract, Return, Present, Frustration, Safeguard, ThawHit, Magnitude,
        BatonPass, Pursuit, RapidSpin, Sonicboom, Hit, MorningSun, Synthesis, Moonlight, HiddenPower, RainDance,
        SunnyDay, DefenseUpHit, AttackUpHit, AllStatsUpHit, Hit, BellyDrum, PsychUp, MirrorCoat, SkullBash, Twister,
        Earthquake, FutureSight, Gust, FlinchMinimizeHit, SolarBeam, Thunder, Teleport, BeatUp, SemiInvulnerable,
        DefenseCurl, Softboiled, FakeOut, Uproar, Stockpile, SpitUp, Swallow, Hit, Hail, Torment, Flatter, WillOWisp,
        Memento, Facade, FocusPunch, Smellingsalt, FollowMe, NaturePower, Charge, Taunt, HelpingHand, Trick, RolePlay,
        Wish, Assist, Ingrain, Superpower, MagicCoat, Recycle, Revenge, BrickBreak, Yawn, KnockOff, Endeavor, Eruption,
        SkillSwap, Imprison, Refresh, Grudge, Snatch, LowKick, SecretPower, DoubleEdge, TeeterDance, BlazeKick,
        MudSport, PoisonFang, WeatherBall, Overheat, Tickle, CosmicPower, SkyUppercut, BulkUp, PoisonTail, WaterSport,
        CalmMind, DragonDance, Camouflage,
    ]
};

/// The effect with this number, if a move of the cartridge has it.
pub fn effect(number: u8) -> Option<Effect> {
    EFFECTS.get(usize::from(number)).copied().filter(|&effect| effect != Effect::Hit || number == 0)
}
