//! Working out a pairing, once for each way that it looks.

use lockon_chance::{Chance, Sampler};
use lockon_dex::{Ability, Ai, MoveData, Stat};
use zerocopy::transmute;

use super::Foe;
use super::passes::viability;
use super::scorer::{Duel, Scorer, Standing, Trail, is_compared};
use crate::event::Quiet;
use crate::mechanics::Attack;
use crate::setting::{FixedScores, Look, Matchup, Pairing, Setting, Shortcut};
use crate::state::{Battle, Battler, Slots, Spot, TurnFlags, Volatile};

/// The [`Look`] of the foe in a spot against the Pokémon `at` another.
#[inline(always)]
pub(super) fn look(battle: &Battle, setting: &Setting<'_>, spot: Spot, at: Spot) -> [u64; 7] {
    let (user, target, side) = (&battle[spot], &battle[at], battle.side(at.side()));
    let read: [(&Battler, Stat); 4] =
        [(user, Stat::Attack), (user, Stat::SpAttack), (target, Stat::Defense), (target, Stat::SpDefense)];
    transmute!(Look {
        volatile: [user.volatile, target.volatile],
        moves: user.moves,
        stats: read.map(|(battler, stat)| battler.stat(stat)),
        species: [user.species, target.species],
        items: [user.item, target.item],
        stages: read.map(|(battler, stat)| battler.stage(stat)),
        types: [user.types, target.types],
        abilities: [user.ability, target.ability],
        suspects: battle.suspected_abilities(setting, at),
        statuses: [battle.status(spot), battle.status(at)],
        screens: [side.reflect > 0, side.light_screen > 0],
        level: battle.level(spot),
        weather: battle.field.weather,
        is_in_a_pinch: battle.hp(spot) <= user.pinch_hp(),
        is_charged: user.charge > 0,
        is_helped: user.this_turn.flags.contains(TurnFlags::HELPED),
        crowd: if setting.doubles() { crowd(battle, [spot.ally(), at.ally()], at) } else { 0 },
        spare: [0; _],
    })
}

/// What the two `others` of a double battle do to a hit on the Pokémon `at` a spot.
#[inline(never)]
fn crowd(battle: &Battle, others: [Spot; 2], at: Spot) -> u8 {
    let either = |test: fn(&Battler) -> bool| others.into_iter().any(|other| test(&battle[other]));
    let facts = [
        battle.field.empty.on(at.side()).is_empty(),
        either(|other| other.ability == Ability::Plus),
        either(|other| other.ability == Ability::Minus),
        either(|other| matches!(other.ability, Ability::CloudNine | Ability::AirLock)),
        either(|other| other.has(Volatile::MUD_SPORT)),
        either(|other| other.has(Volatile::WATER_SPORT)),
    ];
    facts.into_iter().fold(0, |bits, fact| bits << 1 | u8::from(fact))
}

impl Foe<'_> {
    /// How its moves meet a target.
    #[inline(always)]
    pub(super) fn pairing<C: Chance>(&self, target: Spot) -> Pairing {
        if self.setting.takes::<C>(Shortcut::AI_PAIRINGS)
            && target != self.spot.ally()
            && let Some(&kept) = self
                .setting
                .pairings
                .met
                .get(look(self.battle, self.setting, self.spot, target), || self.scored_pairing(target))
        {
            debug_assert_eq!(kept, self.scored_pairing(target), "a pairing depends on something that its look lacks");
            return kept;
        }
        self.unscored_pairing(target)
    }

    #[inline(never)]
    fn unscored_pairing(&self, target: Spot) -> Pairing {
        let &Self { battle, setting, spot, .. } = self;
        let moves = battle[spot].moves;
        let with = |test: &dyn Fn(&MoveData) -> bool| {
            Slots::MOVES.matching(|slot| test(&setting.dex[moves[usize::from(slot)]]))
        };
        let imagined = |used, damage| battle.imagined(setting, used, spot, target, damage);
        let (attacks, mut damage) = (with(&|data| data.power > 1), [0; 4]);
        for slot in attacks.map(usize::from) {
            let hit = Attack::new(battle, setting, moves[slot], spot, target);
            damage[slot] = imagined(hit.used, battle.damage(setting, &hit, &mut Quiet));
        }
        // GLITCH: the verdict is read off what the move would make of 40 damage. So Levitate is missed, and so is an
        // immunity that a later row of the chart lifts back to 1 damage.
        let matchups = moves.map(|used| match imagined(used, 40) {
            0 => Matchup::Immune,
            10 | 15 | 20 | 30 => Matchup::Resisted,
            80 | 120 => Matchup::Double,
            160 | 240 => Matchup::Quadruple,
            _ => Matchup::Neutral,
        });
        let (compared, weather_readers) =
            (with(&is_compared), with(&|data| viability::reads_weather(data.effect, setting.rules.ai.is_revised)));
        Pairing { damage, matchups, attacks, compared, weather_readers, fixed: FixedScores::default() }
    }

    /// The rules say themselves which scores are fixed: those for which a pass has no case, and makes no draw.
    #[cold]
    fn scored_pairing(&self, target: Spot) -> Pairing {
        let mut pairing = self.unscored_pairing(target);
        let (duel, fixed) = (Duel::new(self, target, pairing), &mut pairing.fixed);
        for slot in Slots::MOVES {
            let (mut dice, unrolled) = (Sampler::new(0), Sampler::new(0));
            let mut scorer = Scorer::new(&duel, slot, Standing::default(), Trail::START, &mut dice);
            let (points, has_case) = (scorer.bad_move(), scorer.bad_effect().is_some());
            if !has_case && dice == unrolled && self.setting.setup.ai.contains(Ai::BAD_MOVE) {
                fixed.bad_move.insert(slot);
                fixed.points[usize::from(slot)] = points;
            }
            if Scorer::new(&duel, slot, Standing::default(), Trail::START, &mut dice).viability().is_none() {
                fixed.viability.insert(slot);
            }
        }
        pairing
    }
}
