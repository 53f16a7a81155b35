//! What the AI remembers, and which records a fight's AI can read at all.

use lockon_dex::{Ability, Ai, Dex, Effect, Item, Move};
use strum::VariantArray;
use zerocopy::{Immutable, IntoBytes, TryFromBytes};

use super::scorer::{Trail, ability_number};
use super::switching::Bench;
use super::{bad_move, viability};
use crate::reach::{copies_moves, moves_in_play};
use crate::state::Recalled;
use crate::{Battle, Kind, Setting, Setup, Side, Slots, Spot};

/// What the foe has learned and spent.
#[derive(Clone, Copy, Debug, Default, IntoBytes, TryFromBytes, Immutable)]
#[repr(C)]
pub(crate) struct AiMemory {
    /// The last Leftovers or Focus Band seen to work for the player.
    pub item: Item,
    /// The last ability shown on the player's side, whoever had it.
    pub ability: Ability,
    /// The places in the trainer's list of the items that are gone.
    pub items_used: Slots,
}

/// For each record, the foe's party slots whose choices could depend on it.
#[derive(Clone, Debug)]
pub(crate) struct AiReads {
    last_move: Slots,
    /// Only whether the last move was physical, special or neither.
    last_attack: Slots,
    turns_passed: Slots,
    item: Slots,
    /// By the ability believed in.
    ability: [Slots; Ability::VARIANTS.len()],
    /// Any ability that the player's Pokémon could be suspected of.
    guesses: Slots,
}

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
            guesses: suspects.chain(ALWAYS_KNOWN).fold(Slots::NONE, |all, suspect| all | ability[suspect as usize]),
            ability,
        }
    }
}

/// The abilities that the AI knows of without being shown.
const ALWAYS_KNOWN: [Ability; 3] = [Ability::ShadowTag, Ability::ArenaTrap, Ability::MagnetPull];

/// Stands for every shown ability that the AI makes nothing of. It still keeps the AI from guessing.
const UNHEEDED: Ability = Ability::Illuminate;

impl Battle {
    /// The two abilities between which the AI guesses for one of the player's Pokémon; the second is none if it is sure.
    ///
    /// GLITCH: it remembers one ability for the player's whole side, and keeps it when its holder leaves.
    #[inline]
    pub(super) fn suspected_abilities(&self, setting: &Setting<'_>, spot: Spot) -> [Ability; 2] {
        match setting.dex[self[spot].species].abilities {
            _ if self.ai.ability != Ability::None => [self.ai.ability, Ability::None],
            _ if ALWAYS_KNOWN.contains(&self[spot].ability) => [self[spot].ability, Ability::None],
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
        if self.ai.item != Item::NONE && !self.any_stands(reads.item) {
            self.ai.item = Item::NONE;
        }
        if self.ai.ability != Ability::None && !self.any_stands(reads.ability[self.ai.ability as usize]) {
            self.ai.ability = if self.any_stands(reads.guesses) { UNHEEDED } else { Ability::None };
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
