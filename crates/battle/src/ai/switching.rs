//! When a trainer switches, and who comes in.

use std::cmp::Reverse;
use std::iter::{RepeatN, repeat_n};

use lockon_chance::{Chance, Draw};
use lockon_dex::{Ability, Move, Status, Type};
use zerocopy::IntoBytes;

use super::pairing::look;
use super::passes::bad_move::absorber_of;
use super::pick_opponent;
use crate::event::Quiet;
use crate::mechanics::{Attack, Effectiveness};
use crate::setting::{Setting, Shortcut};
use crate::state::{Battle, Leftovers, Recalled, Side, Slots, Spot, Verdict, Volatile};

const SWITCH: Draw = Draw("ai-switch");

/// How a Pokémon worth switching to meets the last attack, best first.
const WALLS: [Verdict; 2] = [Verdict::IMMUNE, Verdict::NOT_VERY_EFFECTIVE];

/// A foe's spot, and the party slots that could come in there.
pub(crate) struct Bench<'a> {
    battle: &'a Battle,
    setting: &'a Setting<'a>,
    spot: Spot,
    slots: Slots,
}

/// How the search for a switch ends.
pub(super) enum Switch {
    /// With this party slot.
    To(u8),
    /// With none; and whether it leaves any damage behind, if it has touched that figure and anything could read it.
    Not(Option<bool>),
}

/// Whom a reason to switch calls for.
enum Relief {
    Slot(u8),
    Best,
}

impl<'a> Bench<'a> {
    #[inline]
    pub fn new(battle: &'a Battle, setting: &'a Setting<'a>, spot: Spot) -> Self {
        Self { battle, setting, spot, slots: battle.bench_at(setting, spot) }
    }

    /// Looks for a reason to switch in place of a move.
    #[inline]
    pub(super) fn switch<C: Chance>(&self, is_overheard: bool, chance: &mut C) -> Switch {
        if self.slots.is_empty() || self.feels_trapped() {
            return Switch::Not(None);
        }
        let mut relief = (self.is_perishing().then_some(Relief::Best))
            .or_else(|| self.past_wonder_guard(chance))
            .or_else(|| self.to_absorb(chance))
            .or_else(|| self.to_wake(chance));
        if relief.is_none()
            && (is_overheard || !self.setting.takes::<C>(Shortcut::AI_SWITCH_DRAWS) || self.has_counter())
        {
            let is_content = (0..self.own_strong_moves()).any(|_| !chance.one_in(SWITCH, 10));
            if is_content {
                return Switch::Not(is_overheard.then_some(true));
            } else if !self.is_boosted() {
                relief = self.to_counter([2, 3], chance);
            }
        }
        let Leftovers { pondered, pondered_at, .. } = self.battle.leftovers;
        match relief {
            Some(Relief::Slot(slot)) => Switch::To(slot),
            Some(Relief::Best) => Switch::To(self.best((pondered, pondered_at), chance)),
            None => Switch::Not(is_overheard.then(|| self.damage_left_by_search()).flatten()),
        }
    }

    /// Whether a switch this turn could go to [`Bench::best`].
    #[inline]
    pub fn may_call_for_best(&self) -> bool {
        !self.slots.is_empty() && (self.is_perishing() || self.could_wake_by_switching())
    }

    /// Whether the last move to land on this spot could have a say in [`Bench::switch`]: now, or on the next turn if
    /// the attacker is replaced before this spot can act.
    pub fn heeds_last_hit(&self) -> bool {
        let Self { battle, setting, spot, slots } = *self;
        let is_armed = |slot| {
            let reserves = battle.able(Side::Player).map(|next| self.as_listed(Side::Player, next));
            let mut targets = setting.spots.without(spot).map(|out| self.as_shown(out)).chain(reserves);
            targets.any(|target| self.strong_moves(self.moves_of(slot), target) > 0)
        };
        let candidates = if setting.setup.doubles { battle.able(Side::Foe) } else { slots };
        let has_wall = |landed| {
            let is_wall = |slot| self.verdict(landed, self.as_listed(Side::Foe, slot)).intersects(WALLS[0] | WALLS[1]);
            candidates.into_iter().any(|slot| is_wall(slot) && is_armed(slot))
        };
        !slots.is_empty()
            && (self.sleeps_with_natural_cure()
                || !self.absorbers().is_empty()
                || self.last_attack().is_some_and(has_wall))
    }

    /// GLITCH: Arena Trap is thought to hold Flying types and Levitate, and Magnet Pull to hold its own user.
    #[inline]
    fn feels_trapped(&self) -> bool {
        let (battle, battler) = (self.battle, &self.battle[self.spot]);
        battler.is_held()
            || self.setting.spots.into_iter().any(|spot| match battle[spot].ability {
                Ability::ShadowTag | Ability::ArenaTrap => spot.side() == Side::Player,
                Ability::MagnetPull => battler.is(Type::Steel),
                _ => false,
            })
    }

    #[inline]
    fn is_perishing(&self) -> bool {
        self.battle[self.spot].has(Volatile::PERISHING) && self.battle[self.spot].perish_count == 0
    }

    fn moves_of(&self, slot: u8) -> [Move; 4] {
        self.battle.party(Side::Foe)[usize::from(slot)].moves
    }

    /// A party member's types and ability.
    fn as_listed(&self, side: Side, slot: u8) -> ([Type; 2], Ability) {
        let pokemon = &self.setting.setup.party(side)[usize::from(slot)];
        (self.setting.dex[pokemon.species].types, pokemon.ability)
    }

    /// The same for a Pokémon that is out. GLITCH: it goes by the types of the species, whatever they are by now.
    fn as_shown(&self, spot: Spot) -> ([Type; 2], Ability) {
        (self.setting.dex[self.battle[spot].species].types, self.battle[spot].ability)
    }

    /// The chart's verdict, with a move that Wonder Guard stops counted as one that meets an immunity.
    #[inline]
    fn verdict(&self, used: Move, (types, ability): ([Type; 2], Ability)) -> Verdict {
        if used == Move::STRUGGLE {
            return Verdict::empty();
        }
        let data = &self.setting.dex[used];
        let judged = Effectiveness::of(self.setting.dex, data.kind, data.power > 0, types, ability, false);
        if judged.stopped_by == Ability::None { judged.verdict } else { judged.verdict | Verdict::IMMUNE }
    }

    /// How many of these moves are super effective.
    #[inline]
    fn strong_moves(&self, moves: [Move; 4], target: ([Type; 2], Ability)) -> usize {
        moves.into_iter().filter(|&used| self.verdict(used, target).contains(Verdict::SUPER_EFFECTIVE)).count()
    }

    /// The super effective moves of the Pokémon that is out, counted once for each of the player's.
    #[inline]
    fn own_strong_moves(&self) -> usize {
        let targets = self.battle.present(self.setting).on(Side::Player);
        targets.map(|target| self.strong_moves(self.battle[self.spot].moves, self.as_shown(target))).sum()
    }

    /// A candidate gets one draw for each of its moves that is super effective against `target`.
    fn once_per_strong_move(&self, slot: u8, target: Spot) -> RepeatN<u8> {
        repeat_n(slot, self.strong_moves(self.moves_of(slot), self.as_shown(target)))
    }

    #[inline]
    fn is_foiled_by_wonder_guard(&self) -> bool {
        !self.setting.setup.doubles
            && self.battle[Spot::PlayerLeft].ability == Ability::WonderGuard
            && self.own_strong_moves() == 0
    }

    #[inline]
    fn past_wonder_guard(&self, chance: &mut impl Chance) -> Option<Relief> {
        if !self.is_foiled_by_wonder_guard() {
            return None;
        }
        let mut entries = self.slots.flat_map(|slot| self.once_per_strong_move(slot, Spot::PlayerLeft));
        entries.find(|_| chance.below(SWITCH, 3, 2)).map(Relief::Slot)
    }

    /// The last attack to land on this spot since its own last action.
    #[inline]
    fn last_attack(&self) -> Option<Move> {
        self.battle[self.spot].last_landed.get().filter(|&landed| self.setting.dex[landed].power > 0)
    }

    /// Those whose ability would have absorbed the last attack, unless the Pokémon that is out has it too.
    #[inline]
    fn absorbers(&self) -> Slots {
        match self.last_attack().and_then(|landed| absorber_of(self.setting.dex[landed].kind)) {
            Some(wanted) if wanted != self.battle[self.spot].ability => {
                self.slots.matching(|slot| self.as_listed(Side::Foe, slot).1 == wanted)
            }
            _ => Slots::NONE,
        }
    }

    #[inline]
    fn to_absorb<C: Chance>(&self, chance: &mut C) -> Option<Relief> {
        let mut absorbers = self.absorbers();
        if (absorbers.is_empty() && self.setting.takes::<C>(Shortcut::AI_SWITCH_DRAWS))
            || (self.own_strong_moves() > 0 && !chance.one_in(SWITCH, 3))
        {
            return None;
        }
        absorbers.find(|_| !chance.one_in(SWITCH, 2)).map(Relief::Slot)
    }

    #[inline]
    fn sleeps_with_natural_cure(&self) -> bool {
        self.battle[self.spot].ability == Ability::NaturalCure && self.battle.status(self.spot) == Status::Sleep
    }

    #[inline]
    fn could_wake_by_switching(&self) -> bool {
        self.sleeps_with_natural_cure() && self.battle.hp(self.spot) >= self.battle[self.spot].max_hp / 2
    }

    #[inline]
    fn to_wake(&self, chance: &mut impl Chance) -> Option<Relief> {
        if !self.could_wake_by_switching() {
            return None;
        }
        // One coin is for "nothing landed" and one for "it had no power", and the empty move passes both tests.
        let coins = match self.battle[self.spot].last_landed {
            Recalled::NONE => 2,
            _ => usize::from(self.last_attack().is_none()),
        };
        if (0..coins).any(|_| !chance.one_in(SWITCH, 2)) {
            return Some(Relief::Best);
        }
        self.to_counter([1, 1], chance).or_else(|| (!chance.one_in(SWITCH, 2)).then_some(Relief::Best))
    }

    /// That attack, and who made it.
    #[inline]
    fn last_hit(&self) -> Option<(Move, Spot)> {
        self.last_attack().zip(self.battle[self.spot].last_hit_by.first())
    }

    /// The party slots that the search for a counter looks at, each with whether it meets the attack with this verdict.
    ///
    /// GLITCH: at the first match the game overwrites its note of who is out with the attacker. From there on it skips
    /// the slot with the attacker's party number, and in doubles no longer skips the Pokémon that is choosing.
    #[inline]
    fn search(&self, landed: Move, attacker: Spot, verdict: Verdict) -> impl Iterator<Item = (u8, bool)> {
        let Self { battle, setting, spot, slots } = *self;
        let meets = move |slot| self.verdict(landed, self.as_listed(Side::Foe, slot)).contains(verdict);
        let has_ally = battle.present(setting).has(spot.ally());
        let number = battle[attacker].slot;
        let skipped = if attacker.side() == Side::Foe { Some(number) } else { setting.setup.foe_slot_at(number) };
        let later =
            if has_ally { slots | Slots::only(battle[spot].slot) } else { slots } - skipped.into_iter().collect();
        let mut looked_at = slots;
        Slots::PARTY.filter_map(move |slot| {
            let meets = looked_at.has(slot).then(|| meets(slot))?;
            if meets {
                looked_at = later;
            }
            Some((slot, meets))
        })
    }

    /// The party slots that meet the last attack with this verdict, each as often as it has a move that is super
    /// effective against the attacker.
    #[inline]
    fn counters(&self, verdict: Verdict) -> impl Iterator<Item = u8> {
        self.last_hit().into_iter().flat_map(move |(landed, attacker)| {
            let matches = self.search(landed, attacker, verdict).filter(|&(_, meets)| meets);
            matches.flat_map(move |(slot, _)| self.once_per_strong_move(slot, attacker))
        })
    }

    #[inline]
    fn has_counter(&self) -> bool {
        self.last_attack().is_some() && WALLS.into_iter().any(|verdict| self.counters(verdict).next().is_some())
    }

    /// Each entry wins one time in `odds`: the first for the immune, the second for the resistant.
    fn to_counter(&self, odds: [u32; 2], chance: &mut impl Chance) -> Option<Relief> {
        let winner = |(verdict, odds)| self.counters(verdict).find(|_| chance.one_in(SWITCH, odds));
        WALLS.into_iter().zip(odds).find_map(winner).map(Relief::Slot)
    }

    fn is_boosted(&self) -> bool {
        self.battle[self.spot].stages.iter().map(|&stage| stage.max(0)).sum::<i8>() > 3
    }

    /// GLITCH: each row of the chart that the search applies also scales the battle's figure for damage. So after a
    /// search that finds nothing, that is 0 if the last row was an immunity, and at least 1 if it was another.
    #[cold]
    fn damage_left_by_search(&self) -> Option<bool> {
        let Self { battle, setting, spot, slots } = *self;
        let mut last = None;
        let mut apply = |moves: &[Move], (types, ability)| {
            for &used in moves.iter().filter(|&&used| !matches!(used, Move::NONE | Move::STRUGGLE)) {
                let rows = Effectiveness::of(setting.dex, setting.dex[used].kind, true, types, ability, false).tenths;
                last = rows.into_iter().rfind(|&tenths| tenths != 10).map(|tenths| tenths > 0).or(last);
            }
        };
        if self.is_foiled_by_wonder_guard() {
            slots.for_each(|slot| apply(&self.moves_of(slot), self.as_shown(Spot::PlayerLeft)));
        }
        for seeks_counter in [self.could_wake_by_switching(), !self.is_boosted()] {
            battle
                .present(setting)
                .on(Side::Player)
                .for_each(|target| apply(&battle[spot].moves, self.as_shown(target)));
            let Some((landed, attacker)) = self.last_hit().filter(|_| seeks_counter) else { continue };
            for (slot, meets) in WALLS.into_iter().flat_map(|verdict| self.search(landed, attacker, verdict)) {
                apply(&[landed], self.as_listed(Side::Foe, slot));
                if meets {
                    apply(&self.moves_of(slot), self.as_shown(attacker));
                }
            }
        }
        last
    }

    /// The party slot that the trainer thinks best to send in. The bench is not empty. `last` is the last move in play
    /// and its target.
    pub fn best<C: Chance>(&self, last: (Move, Spot), chance: &mut C) -> u8 {
        let opponent = pick_opponent(self.battle, self.setting, SWITCH, chance);
        let fresh = || self.best_against(opponent, last);
        let has_sketched = |slot| self.moves_of(slot) != self.setting.setup.foe[usize::from(slot)].moves;
        if !self.setting.takes::<C>(Shortcut::AI_PAIRINGS)
            || self.setting.doubles()
            || self.slots.into_iter().any(has_sketched)
        {
            return fresh();
        }
        let mut key = [u64::from(last.0.number()) << 8 | u64::from(self.slots.as_bytes()[0]); 8];
        key[1..].copy_from_slice(&look(self.battle, self.setting, self.spot, opponent));
        let best = self.setting.pairings.replacements.get(key, fresh).copied().unwrap_or_else(fresh);
        debug_assert_eq!(best, fresh(), "a replacement depends on something that its key lacks");
        best
    }

    #[inline(never)]
    fn best_against(&self, opponent: Spot, last: (Move, Spot)) -> u8 {
        self.best_by_type(opponent)
            .or_else(|| self.best_by_damage(opponent, last))
            .or(self.slots.first())
            .unwrap_or_default()
    }

    /// Among those with a super effective move.
    ///
    /// GLITCH: it takes the one that the opponent's types hurt most, not least. A single type counts twice.
    fn best_by_type(&self, opponent: Spot) -> Option<u8> {
        let (battle, dex) = (self.battle, self.setting.dex);
        let is_strong = |used| {
            used != Move::STRUGGLE
                && battle.effectiveness(dex, used, dex[used].kind, opponent).verdict.contains(Verdict::SUPER_EFFECTIVE)
        };
        let exposure = |slot| {
            let rows = battle[opponent]
                .types
                .map(|kind| dex.type_chart.against(kind, self.as_listed(Side::Foe, slot).0, false));
            rows.as_flattened().iter().fold(10, |value: u8, &tenths| (u32::from(value) * u32::from(tenths) / 10) as u8)
        };
        let armed = self.slots.filter(|&slot| self.moves_of(slot).into_iter().any(is_strong));
        let best = armed.map(|slot| (exposure(slot), Reverse(slot))).max();
        best.filter(|best| best.0 > 0).map(|best| best.1.0)
    }

    /// GLITCH: the damage is that of whatever move was last in play, used by the Pokémon that is leaving; only the
    /// type is taken from the candidate's move. The best so far is kept in one byte, so it wraps.
    fn best_by_damage(&self, opponent: Spot, (last, aimed_at): (Move, Spot)) -> Option<u8> {
        let Self { battle, setting, spot, .. } = *self;
        let two_targets = battle.present(setting).on(aimed_at.side()).len() == 2;
        let hit = Attack { two_targets, ..Attack::new(battle, setting, last, spot, opponent) };
        let base = battle.damage(setting, &hit, &mut Quiet);
        let (mut best, mut most) = (None, 0_u8);
        for slot in self.slots {
            for used in
                self.moves_of(slot).into_iter().filter(|&used| used != Move::NONE && setting.dex[used].power != 1)
            {
                let damage = battle.imagined(setting, used, spot, opponent, base);
                if damage > most.into() {
                    (best, most) = (Some(slot), damage as u8);
                }
            }
        }
        best
    }
}
