//! Every [`Circumstance`], and where a snapshot has it. `docs/situations.md` lists them for users.

use lockon_dex::{Effect, Status};

use super::circumstance::Part::{
    Ability, At, By, Count, Damage, Flag, Hidden, Item, Lesson, Locked, Move, Only, OwnMove, Picked, Recalled, Shape,
    Spare, Switch, Timer, TurnFlag, When,
};
use super::circumstance::{Circumstance, Part, is_charging, is_foe, is_read};
use crate::setting::{Kind, Reads, Setting};
use crate::state::{
    BIDE_TURNS, Battle, CHARGE_TURNS, FIELD_TURNS, FURY_CUTTER_PEAK, FUTURE_TURNS, Lasting, MOST_SPIKES,
    MOST_STOCKPILED, PERISH_COUNT, ROLLOUT_TURNS, Side, Spot, TWO_TURNS, TurnFlags, Tutorial, Volatile, WISH_TURNS,
    WORST_POISON, YAWN_TURNS,
};

macro_rules! rows {
    ($($id:literal: $($part:expr),+;)+) => { &[$(Circumstance { id: $id, parts: &[$($part),+] }),+] };
}

/// The place of a field of the Pokémon, of its spot, or of its side.
macro_rules! its {
    (spot.$($field:ident).+) => { |battle, spot| &mut battle.spot_mut(spot).$($field).+ };
    (side.$field:ident) => { |battle, spot| &mut battle.side_mut(spot.side()).$field };
    ($field:ident) => { |battle, spot| &mut battle[spot].$field };
}

/// A counter that the end of each turn runs down from this figure.
macro_rules! timer {
    ($full:expr, $($place:tt)+) => { Timer($full, 0..=$full - 1, its!($($place)+)) };
}

/// One of the places in which Emerald's AI notes a move.
macro_rules! shown {
    ($place:literal) => {
        Recalled(|battle, spot| &mut battle.ai_mut().shown[spot.flank()][$place])
    };
}

const IS_FOLLOWED: Part = Only(
    |setting, spot| setting.rules.ai.follows_each_pokemon && spot.side() == Side::Player,
    "only Emerald's AI notes moves, and only the player's; leave this out",
);
const CHARGED: &[Effect] =
    &[Effect::RazorWind, Effect::SemiInvulnerable, Effect::SkullBash, Effect::SkyAttack, Effect::SolarBeam];
const REPEATED: &[Effect] = &[Effect::Bide, Effect::Rampage, Effect::Rollout, Effect::Uproar];
/// The most ticks that sleep can last.
const LONGEST_SLEEP: u8 = 7;

impl Circumstance {
    /// Those of a Pokémon that is out, in the order in which they must be stated.
    pub fn on_pokemon() -> &'static [Self] {
        ON_POKEMON
    }

    /// Those of a side. Read and state them at its left spot.
    pub fn on_side() -> &'static [Self] {
        ON_SIDE
    }
}

static ON_POKEMON: &[Circumstance] = rows! {
    "transformed": Shape;
    "just-in": timer!(TWO_TURNS, newness);

    // What others have done to it.
    "confusion": Hidden(Lasting::CONFUSION, 0, its!(confusion));
    "binding": Hidden(Lasting::BINDING, 1, its!(binding)), By(its!(bound_by));
    "disable": Hidden(Lasting::DISABLE, 1, its!(disable)), OwnMove(its!(disabled_move));
    "encore": Hidden(Lasting::ENCORE, 1, its!(encore)), OwnMove(its!(encored_move));
    "taunt": timer!(TWO_TURNS, taunt);
    "yawn": timer!(YAWN_TURNS, yawn);
    "lock-on": timer!(TWO_TURNS, lock_on), By(its!(locked_on_by));
    "perish-song": Flag(Volatile::PERISHING), Timer(PERISH_COUNT, 0..=PERISH_COUNT, its!(perish_count));
    "leech-seed": By(its!(seeded_by));
    "mean-look": By(its!(trapped_by));
    "infatuation": By(its!(infatuated_with));
    "curse": Flag(Volatile::CURSED);
    "foresight": Flag(Volatile::FORESIGHT);
    "nightmare": Flag(Volatile::NIGHTMARE);
    "torment": Flag(Volatile::TORMENT);

    // What it has done for itself.
    "substitute": Count(u8::MAX, its!(substitute)), Flag(Volatile::SUBSTITUTE);
    "stockpile": Count(MOST_STOCKPILED, its!(stockpile));
    "fury-cutter": Count(FURY_CUTTER_PEAK, its!(fury_cutter));
    "protect-streak": Flag(Volatile::GUARDED_LAST),
        When(|battle, _, spot| battle[spot].protect_streak > 0), Count(u8::MAX - 1, its!(protect_streak));
    "charge": timer!(CHARGE_TURNS, charge);
    "choice-band": OwnMove(its!(choice_move));
    "defense-curl": Flag(Volatile::DEFENSE_CURL);
    "destiny-bond": Flag(Volatile::DESTINY_BOND);
    "flash-fire": Flag(Volatile::FLASH_FIRE);
    "focus-energy": Flag(Volatile::FOCUS_ENERGY);
    "grudge": Flag(Volatile::GRUDGE);
    "imprison": Flag(Volatile::IMPRISON);
    "ingrain": Flag(Volatile::ROOTED);
    "loafing": Flag(Volatile::LOAFING);
    "minimize": Flag(Volatile::MINIMIZED);
    "mud-sport": Flag(Volatile::MUD_SPORT);
    "rage": Flag(Volatile::RAGE);
    "water-sport": Flag(Volatile::WATER_SPORT);
    "will-intimidate": Flag(Volatile::WILL_INTIMIDATE);
    "will-trace": Flag(Volatile::WILL_TRACE);

    // Moves of several turns.
    "recharge": timer!(TWO_TURNS, recharge), Move(&[Effect::Recharge], its!(locked_move));
    "charging": Locked(CHARGED), When(is_charging);
    "rampage": Hidden(Lasting::RAMPAGE, 1, its!(rampage)), Locked(&[Effect::Rampage]);
    "uproar": Hidden(Lasting::UPROAR, 1, its!(uproar)), Locked(&[Effect::Uproar]);
    "rollout": Timer(ROLLOUT_TURNS, 1..=ROLLOUT_TURNS - 1, its!(rollout)), Locked(&[Effect::Rollout]);
    "bide": Timer(BIDE_TURNS + 1, 1..=BIDE_TURNS, its!(bide)), Locked(&[Effect::Bide]),
        Damage(its!(bide_damage)), At(its!(bide_target));
    "repeating": Locked(REPEATED), When(|battle, setting, spot| {
        let its = &battle[spot];
        let is_counted = its.rampage.is_running() || its.uproar.is_running() || its.rollout > 0 || its.bide > 0;
        !is_counted && !is_charging(battle, setting, spot)
    });

    // What waits at its spot.
    "wish": timer!(WISH_TURNS, spot.wish);
    "future-sight": timer!(FUTURE_TURNS, spot.future_turns), Move(&[Effect::FutureSight], its!(spot.future.used)),
        Damage(its!(spot.future.damage)), At(its!(spot.future_user));
    "used-item": Item(its!(spot.used_item));

    // What lasts only for the turn.
    "protect": TurnFlag(TurnFlags::PROTECTED);
    "endure": TurnFlag(TurnFlags::ENDURING);
    "helping-hand": TurnFlag(TurnFlags::HELPED);
    "magic-coat": TurnFlag(TurnFlags::MAGIC_COAT);
    "snatch": TurnFlag(TurnFlags::SNATCH);
    "flinch": TurnFlag(TurnFlags::FLINCHED);
    "interrupted": TurnFlag(TurnFlags::INTERRUPTED);
    "physical-hit": Damage(|battle, spot| &mut battle[spot].this_turn.damage[0]),
        At(|battle, spot| &mut battle[spot].this_turn.damaged_by[0]);
    "special-hit": Damage(|battle, spot| &mut battle[spot].this_turn.damage[1]),
        At(|battle, spot| &mut battle[spot].this_turn.damaged_by[1]);

    // Records that some moves and the AI read.
    "last-move": Recalled(its!(last_move));
    "last-hit": Recalled(its!(last_landed)), By(its!(last_hit_by));
    "last-announced": Move(&[], its!(last_announced)), When(|_, setting, _| is_read(setting, Reads::LAST_ANNOUNCED));
    "last-mirrored": Move(&[], its!(last_taken)), When(|_, setting, _| is_read(setting, Reads::LAST_TAKEN));
    "mirrored-from-player-left": Move(&[], |battle, spot| &mut battle[spot].taken_from[0]), When(mirrors_in_doubles);
    "mirrored-from-foe-left": Move(&[], |battle, spot| &mut battle[spot].taken_from[1]), When(mirrors_in_doubles);
    "mirrored-from-player-right": Move(&[], |battle, spot| &mut battle[spot].taken_from[2]), When(mirrors_in_doubles);
    "mirrored-from-foe-right": Move(&[], |battle, spot| &mut battle[spot].taken_from[3]), When(mirrors_in_doubles);
    "shown-first": IS_FOLLOWED, shown!(0), When(|battle, _, spot| has_shown(battle, spot, 0));
    "shown-second": IS_FOLLOWED, shown!(1), When(|battle, _, spot| has_shown(battle, spot, 1));
    "shown-third": IS_FOLLOWED, shown!(2), When(|battle, _, spot| has_shown(battle, spot, 2));
    "shown-fourth": IS_FOLLOWED, shown!(3), When(|battle, _, spot| has_shown(battle, spot, 3));
    "shown-ability": Ability(|battle, spot| &mut battle.ai_mut().abilities[spot]), Only(
        |setting, _| setting.rules.ai.follows_each_pokemon,
        "FireRed's AI has one note for the whole side; give the foe's side seen-ability",
    );
    "last-pick": When(|battle, _, spot| battle[spot].is_locked_in()),
        Picked, At(|battle, spot| battle.last_target_mut(spot));
    "shell-bell": Damage(|battle, spot| &mut battle.leftovers_mut().bell_damage[spot]),
        When(|battle, setting, _| battle.is_turn_start() && is_read(setting, Reads::BELL_DAMAGE));
    "old-protect-streak": Count(u8::MAX - 1, its!(protect_streak)),
        When(|battle, _, spot| !battle[spot].has(Volatile::GUARDED_LAST));
    "sleep-talked": Spare(Status::Sleep, LONGEST_SLEEP, its!(status_turns));
    "toxic-saved": Spare(Status::Toxic, WORST_POISON, |battle, spot| &mut battle.member_mut(spot.side(), battle[spot].slot).toxic_turns);
};

static ON_SIDE: &[Circumstance] = rows! {
    "reflect": timer!(FIELD_TURNS, side.reflect);
    "light-screen": timer!(FIELD_TURNS, side.light_screen);
    "mist": timer!(FIELD_TURNS, side.mist), When(|battle, _, spot| !battle.side(spot.side()).guard_spec);
    "guard-spec": Switch(its!(side.guard_spec)), timer!(FIELD_TURNS, side.mist);
    "safeguard": timer!(FIELD_TURNS, side.safeguard);
    "spikes": Count(MOST_SPIKES, its!(side.spikes));
    "follow-me": By(its!(side.follow_me));

    // Records of the whole battle, which are written on the foe's side.
    "seen-ability": Ability(|battle, _| &mut battle.ai_mut().abilities[Spot::PlayerLeft]), When(is_foe),
        When(|_, setting, _| !setting.rules.ai.follows_each_pokemon);
    "seen-item": Item(|battle, _| &mut battle.ai_mut().item), When(is_foe),
        Only(|setting, _| setting.rules.ai.recalls_items, "Emerald's AI makes nothing of items; leave this out");
    "failed-escapes": Count(u8::MAX, |battle, _| &mut battle.field_mut().run_attempts), When(is_foe);
    "damage-lesson": Lesson(Tutorial::DAMAGE), When(is_foe), When(is_first_battle);
    "stat-lesson": Lesson(Tutorial::STATS), When(is_foe), When(is_first_battle);
};

fn has_shown(battle: &Battle, spot: Spot, place: usize) -> bool {
    battle.ai.shown[spot.flank()][place] != crate::state::Recalled::NONE
}

fn mirrors_in_doubles(_: &Battle, setting: &Setting<'_>, _: Spot) -> bool {
    setting.setup.doubles && is_read(setting, Reads::LAST_TAKEN)
}

fn is_first_battle(_: &Battle, setting: &Setting<'_>, _: Spot) -> bool {
    setting.setup.kind == Kind::FirstBattle
}
