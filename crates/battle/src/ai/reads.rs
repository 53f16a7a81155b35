//! What the AI believes, and which records a fight's AI can read at all. A test asks it about every move with and
//! without the rest forgotten.

use lockon_dex::{Ability, Ai, Dex, Effect, Item, Move};
use strum::VariantArray;

use super::scorer::{Trail, ability_number};
use super::switching::Bench;
use super::{bad_move, viability};
use crate::hint::rarely;
use crate::mechanics::{TRAPPING_ABILITIES, copies_moves, moves_in_play};
use crate::setting::{AiReads, Kind, Setting, Setup};
use crate::state::{Battle, Recalled, Side, Slots, Spot};

/// Whether using a move can change what its user knows or looks like.
fn may_copy(effect: Effect) -> bool {
    matches!(
        effect,
        Effect::Transform | Effect::Mimic | Effect::Sketch | Effect::Metronome | Effect::Assist | Effect::MirrorMove
    )
}

impl AiReads {
    pub(crate) fn of(dex: &Dex, setup: &Setup) -> Self {
        let passes = if setup.kind.has_trainer() && !setup.kind.asks_foe() { setup.ai } else { Ai::empty() };
        let anyone_copies = moves_in_play(dex, setup).any(|known| copies_moves(dex, known));
        let readers = |pass: Ai, reads: &dyn Fn(Move, Effect) -> bool| -> Slots {
            let reads = |known: Move| reads(known, dex[known].effect) || (anyone_copies && may_copy(dex[known].effect));
            let readers =
                (0..).zip(&setup.foe).filter(|(_, foe)| passes.contains(pass) && foe.moves.into_iter().any(reads));
            readers.map(|(slot, _)| slot).collect()
        };
        let weighing = |reads: fn(Effect) -> bool| readers(Ai::VIABILITY, &|_, effect| reads(effect));
        let believing = |ability| match ability {
            Ability::ShadowTag | Ability::ArenaTrap if setup.kind == Kind::Roamer => Slots::PARTY,
            _ => {
                let misled = |effect| {
                    ability_number(ability) < Trail::LARGE
                        && (effect == Effect::Sandstorm || viability::reads_weather(effect))
                };
                let covets = |effect| {
                    matches!(effect, Effect::RolePlay | Effect::SkillSwap)
                        && viability::COVETED_ABILITIES.contains(&ability)
                };
                readers(Ai::BAD_MOVE, &|known, effect| misled(effect) || bad_move::heeds(known, &dex[known], ability))
                    | readers(Ai::VIABILITY, &|_, effect| misled(effect) || covets(effect))
            }
        };
        let ability: [Slots; Ability::VARIANTS.len()] =
            std::array::from_fn(|index| believing(Ability::VARIANTS[index]));
        let looks = setup.player.iter().chain(setup.foe.iter().filter(|_| anyone_copies));
        let suspects =
            looks.flat_map(|pokemon| dex[pokemon.species].abilities).filter(|&suspect| suspect != Ability::None);
        let last_attack = weighing(viability::reads_last_attack);
        Self {
            // The attack's exact type can be taken for a weather.
            last_move: weighing(viability::reads_last_move) | (last_attack & weighing(viability::reads_weather)),
            last_attack,
            turns_passed: weighing(|effect| effect == Effect::Conversion),
            item: weighing(|effect| matches!(effect, Effect::Thief | Effect::Trick)),
            guesses: suspects
                .chain(TRAPPING_ABILITIES)
                .fold(Slots::NONE, |all, suspect| all | ability[suspect as usize]),
            ability,
        }
    }
}

/// Stands for every shown ability that the AI makes nothing of. It still keeps the AI from guessing.
const UNHEEDED: Ability = Ability::Illuminate;

impl Battle {
    /// The two abilities between which the AI guesses for one of the player's Pokémon; the second is none if it is sure.
    /// It knows of those that trap without being shown.
    #[inline]
    pub(super) fn suspected_abilities(&self, setting: &Setting<'_>, spot: Spot) -> [Ability; 2] {
        let shown = setting.rules.noted_at[spot].map_or(Ability::None, |at| self.ai.abilities[at]);
        match setting.dex[self[spot].species].abilities {
            _ if shown != Ability::None => [shown, Ability::None],
            _ if TRAPPING_ABILITIES.contains(&self[spot].ability) => [self[spot].ability, Ability::None],
            listed => listed,
        }
    }

    #[inline]
    fn any_stands(&self, readers: Slots) -> bool {
        !readers.is_empty() && readers.into_iter().any(|slot| self.party(Side::Foe)[usize::from(slot)].hp > 0)
    }

    /// Clears what the AI has learned, as far as none of the foe's remaining Pokémon could act on it.
    #[inline]
    pub(crate) fn forget_unread_ai(&mut self, setting: &Setting<'_>) {
        let reads = &setting.ai_reads;
        if self.ai.items != [Item::NONE; 4] && !self.any_stands(reads.item) {
            self.ai.items = [Item::NONE; 4];
        }
        if rarely(self.ai.abilities != [Ability::None; 4]) {
            let unread = if self.any_stands(reads.guesses) { UNHEEDED } else { Ability::None };
            let is_kept = |shown| shown == Ability::None || self.any_stands(reads.ability[shown as usize]);
            self.ai.abilities = self.ai.abilities.map(|shown| if is_kept(shown) { shown } else { unread });
        }
    }

    /// The count of turns, as far as the AI could tell it from another.
    #[inline]
    pub(crate) fn turns_passed_for_ai(&self, setting: &Setting<'_>) -> u8 {
        if self.any_stands(setting.ai_reads.turns_passed) { self.field.turns_passed.min(Trail::LARGE) } else { 0 }
    }

    /// A spot's last move, or the first of its moves that the AI could not tell from that one.
    #[inline(always)]
    pub(crate) fn last_move_for_ai(&self, setting: &Setting<'_>, spot: Spot) -> Recalled {
        let (reads, last) = (&setting.ai_reads, self[spot].last_move);
        let class = |used: Move| {
            (setting.dex[used].power > 0)
                .then(|| setting.dex[used].kind)
                .map(|kind| (kind.is_physical(), kind.is_special()))
        };
        match last.get() {
            _ if spot.side() == Side::Foe => Recalled::NONE,
            _ if self.any_stands(reads.last_move) => last,
            _ if !self.any_stands(reads.last_attack) => Recalled::NONE,
            Some(used) => [Move::NONE]
                .into_iter()
                .chain(self[spot].moves)
                .find(|&like| class(like) == class(used))
                .map_or(last, Recalled::of),
            None => last,
        }
    }

    /// Whether the last move to land on a spot could make a trainer switch. It is forgotten at that spot's next action.
    #[inline(always)]
    pub(crate) fn ai_reads_last_hit(&self, setting: &Setting<'_>, spot: Spot) -> bool {
        if spot.side() == Side::Player || setting.setup.kind.asks_foe() || self[spot].last_landed == Recalled::NONE {
            false
        } else if self.is_turn_start() {
            Bench::new(self, setting, spot).heeds_last_hit()
        } else {
            self.able(Side::Foe).len() > 1
        }
    }
}
