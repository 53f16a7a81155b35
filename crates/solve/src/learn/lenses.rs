//! The views of a battle that the tables go by. Coarse ones learn fast and carry over to positions never seen;
//! fine ones then tell apart what matters. They read nothing that the player cannot see.

use lockon_battle::{Battle, Battler, Countdown, Side, Spot};

use crate::Fight;

pub(super) const LENSES: usize = 24;

/// Folds figures into one, well spread in its high bits.
#[inline]
fn mix<const N: usize>(figures: [u64; N]) -> u64 {
    figures.into_iter().fold(1, |mixed, figure| (mixed.rotate_left(29) ^ figure).wrapping_mul(0x9E37_79B9_7F4A_7C15))
}

/// One Pokémon that is out, in a few figures.
#[derive(Clone, Copy, Default)]
struct Sketch {
    slot: u64,
    /// In 48ths, rounded up.
    hp: u64,
    stages: u64,
    status: u64,
    /// Its status and other conditions, with how long they have left.
    conditions: u64,
}

impl Sketch {
    #[inline]
    fn of(battle: &Battle, spot: Spot) -> Self {
        let (battler, member) = (&battle[spot], battle.member(spot));
        let &Battler {
            confusion, binding, disable, encore, taunt, yawn, perish_count, stockpile, status_turns, ..
        } = battler;
        let most = |counter: Countdown| counter.range().1;
        let counters = [member.sleep, confusion, binding, disable, encore].map(most).into_iter().chain([
            taunt,
            yawn,
            perish_count,
            stockpile,
            status_turns,
        ]);
        let ties =
            [battler.seeded_by, battler.trapped_by, battler.infatuated_with].map(|spots| u8::from(!spots.is_empty()));
        let packed = counters.chain(ties).fold(0, |packed, figure| packed << 4 | u64::from(figure));
        Self {
            slot: battler.slot.into(),
            hp: share(member.hp, battler.max_hp, 48),
            stages: battler.stages.iter().fold(0, |packed, &stage| packed << 8 | u64::from(stage as u8)),
            status: member.status as u64 * 2 + u64::from(confusion.is_running()),
            conditions: mix([
                packed,
                member.status as u64,
                battler.volatile.bits().into(),
                battler.item.number().into(),
                battler.is_locked_in().into(),
            ]),
        }
    }

    /// Its HP in this many parts, which must divide 48.
    #[inline]
    fn hp_in(&self, parts: u64) -> u64 {
        self.hp.div_ceil(48 / parts)
    }
}

#[inline]
fn share(hp: u16, full: u16, parts: u32) -> u64 {
    (u32::from(hp) * parts).div_ceil(u32::from(full).max(1)).into()
}

/// Weather, screens, Spikes and the trainer's items.
#[inline]
fn field(battle: &Battle) -> u64 {
    let (weather, turns) = battle.weather();
    let [own, foes] = Side::BOTH.map(|side| {
        let side = battle.side(side);
        u64::from_le_bytes([side.reflect, side.light_screen, side.safeguard, side.mist, side.spikes, 0, 0, 0])
    });
    mix([weather as u64, turns.into(), own, foes])
}

/// Which moves are spent, or nearly.
#[inline]
fn pp(battler: &Battler) -> u64 {
    u32::from_le_bytes(battler.pp.map(|pp| pp.min(3))).into()
}

#[inline]
pub(super) fn look(fight: &Fight<'_>, battle: &Battle) -> [u64; LENSES] {
    let (setup, question) = (fight.setting.setup(), battle.question());
    let spot = question.map_or(Spot::PlayerLeft, |question| question.spot);
    let (me, mut foe) = (Sketch::of(battle, spot), Sketch::of(battle, Spot::FoeLeft));
    if let Some(slot) = battle.announced_replacement() {
        foe = Sketch { slot: slot.into(), hp: 48, ..Sketch::default() };
    }
    // Once the goal is out of reach the plan plays to win, which is another fight.
    let asked = mix([question.map_or(0, |question| question.ask as u64), fight.is_spoiled(battle).into()]);
    let (mine, facing) = (mix([asked, me.slot]), mix([asked, foe.slot]));
    let mut pair = mix([mine, foe.slot]);
    let [able, foes_able] = Side::BOTH.map(|side| battle.able(side).fold(0, |packed, slot| packed | 1 << slot));
    let items = mix([battle.foe_items_spent().len() as u64, battle.items_used().into()]);
    let member = |slot: usize| {
        let (member, full) =
            (&battle.party(Side::Player)[slot], setup.player.get(slot).map_or(1, |pokemon| pokemon.stats[0]));
        mix([facing, share(member.hp, full, 6), member.status as u64, (slot as u64 == me.slot).into()])
    };
    let mut rest = [
        mix([pair, me.hp_in(16), foe.hp_in(16)]),
        mix([pair, pp(&battle[spot]), pp(&battle[Spot::FoeLeft])]),
        mix([mine, me.stages]),
    ];
    if setup.doubles {
        let (ally, other) = (Sketch::of(battle, spot.ally()), Sketch::of(battle, Spot::FoeRight));
        let pick = battle.partner_pick(spot).map_or(0, |(slot, target)| 1 + u64::from(slot) * 4 + target as u64);
        pair = mix([pair, other.slot]);
        rest = [
            mix([pair, other.hp_in(8), other.status]),
            mix([pair, foe.hp_in(4), other.hp_in(4)]),
            mix([pair, ally.slot, ally.hp_in(3), pick]),
        ];
    }
    [
        mine,
        pair,
        mix([pair, me.hp_in(4)]),
        mix([pair, me.hp_in(24)]),
        mix([pair, foe.hp_in(6)]),
        mix([pair, foe.hp_in(24)]),
        mix([pair, me.hp_in(6), foe.hp_in(6), foe.status]),
        mix([pair, me.stages]),
        mix([pair, foe.stages]),
        mix([facing, foe.stages, foe.status]),
        mix([pair, me.conditions]),
        mix([pair, foe.conditions]),
        mix([pair, field(battle), items]),
        mix([pair, able, foes_able]),
        mix([pair, me.hp_in(3), foe.hp_in(4), me.stages, foe.stages, me.status, foe.status, items]),
        member(0),
        member(1),
        member(2),
        member(3),
        member(4),
        member(5),
        rest[0],
        rest[1],
        rest[2],
    ]
}
