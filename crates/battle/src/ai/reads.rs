//! Which records a fight's AI can read at all. A test asks it about every move with and
//! without the rest forgotten.

use arrayvec::ArrayVec;
use lockon_dex::{Ability, Ai, Dex, Effect, Item, Move, Pokemon};
use strum::VariantArray;

use super::passes::{bad_move, doubles, sets_up, viability};
use super::scorer::{Trail, ability_number};
use super::switching::Bench;
use crate::hint::rarely;
use crate::mechanics::{TRAPPING_ABILITIES, copies_moves, moves_in_play};
use crate::setting::{AiReads, AiRules, Kind, Setting, Setup, Telling};
use crate::state::{Battle, Recalled, Side, Slots, Spot};

/// Whether using a move can change what its user knows or looks like.
fn may_copy(effect: Effect) -> bool {
    matches!(
        effect,
        Effect::Transform | Effect::Mimic | Effect::Sketch | Effect::Metronome | Effect::Assist | Effect::MirrorMove
    )
}

impl AiReads {
    pub(crate) fn of(dex: &Dex, setup: &Setup, rules: &AiRules) -> Self {
        let passes =
            if setup.kind.has_trainer() && !setup.kind.asks_foe() { rules.passes_of(setup.ai) } else { Ai::empty() };
        let is_revised = rules.is_revised;
        let anyone_copies = moves_in_play(dex, setup).any(|known| copies_moves(dex, known));
        let readers = |pass: Ai, reads: &dyn Fn(Move, Effect) -> bool| -> Slots {
            let reads = |known: Move| reads(known, dex[known].effect) || (anyone_copies && may_copy(dex[known].effect));
            let readers =
                (0..).zip(&setup.foe).filter(|(_, foe)| passes.contains(pass) && foe.moves.into_iter().any(reads));
            readers.map(|(slot, _)| slot).collect()
        };
        let weighing = |reads: &dyn Fn(Effect) -> bool| readers(Ai::VIABILITY, &|_, effect| reads(effect));
        let believing = |ability| match ability {
            Ability::ShadowTag | Ability::ArenaTrap if setup.kind == Kind::Roamer => Slots::PARTY,
            _ => {
                let misled = |effect| {
                    ability_number(ability) < Trail::LARGE
                        && (effect == Effect::Sandstorm || viability::reads_weather(effect, is_revised))
                };
                let covets = |effect| {
                    matches!(effect, Effect::RolePlay | Effect::SkillSwap)
                        && viability::COVETED_ABILITIES.contains(&ability)
                };
                readers(Ai::BAD_MOVE, &|known, effect| {
                    misled(effect) || bad_move::heeds(known, &dex[known], ability, is_revised)
                }) | readers(Ai::VIABILITY, &|_, effect| misled(effect) || covets(effect))
                    | readers(Ai::DOUBLES, &|known, _| doubles::heeds(known, &dex[known], ability))
            }
        };
        let ability: [Slots; Ability::VARIANTS.len()] =
            std::array::from_fn(|index| believing(Ability::VARIANTS[index]));
        let looks =
            setup.player.iter().chain(setup.foe.iter().filter(|_| anyone_copies || passes.contains(Ai::DOUBLES)));
        let suspects =
            looks.flat_map(|pokemon| dex[pokemon.species].abilities).filter(|&suspect| suspect != Ability::None);
        let last_attack = weighing(&viability::reads_last_attack);
        let has_psych_up = anyone_copies || setup.foe.iter().any(|foe| foe.moves.contains(&Move::PSYCH_UP));
        let learns_telling = |pokemon: &Pokemon| {
            let mut ahead = dex[pokemon.species].learnset.iter().filter(|entry| entry.0 > pokemon.level);
            pokemon.moves.contains(&Move::NONE) && ahead.any(|entry| Telling::of(dex[entry.1].effect).is_some())
        };
        let may_change = |pokemon: &Pokemon| {
            learns_telling(pokemon) || pokemon.moves.iter().any(|&known| anyone_copies && may_copy(dex[known].effect))
        };
        Self {
            // The attack's exact type can be taken for a weather.
            last_move: weighing(&|effect| viability::reads_last_move(effect, is_revised))
                | (last_attack & weighing(&|effect| viability::reads_weather(effect, is_revised))),
            last_attack,
            turns_passed: weighing(&|effect| {
                effect == Effect::Conversion || (effect == Effect::Swagger && is_revised && has_psych_up)
            }),
            first_turn: readers(Ai::SETUP_FIRST_TURN, &|_, effect| sets_up(effect)),
            shown: std::array::from_fn(|index| {
                weighing(&|effect| {
                    rules.follows_each_pokemon && viability::looks_for(effect) == Some(Telling::VARIANTS[index])
                })
            }),
            changeable: (0..)
                .zip(&setup.player)
                .filter(|(_, pokemon)| may_change(pokemon))
                .map(|(slot, _)| slot)
                .collect(),
            item: weighing(&|effect| matches!(effect, Effect::Thief | Effect::Trick)),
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
        if rarely(self.ai.abilities != [Ability::None; 4]) {
            let unread = if self.any_stands(reads.guesses) { UNHEEDED } else { Ability::None };
            let is_kept = |shown| shown == Ability::None || self.any_stands(reads.ability[shown as usize]);
            self.ai.abilities = self.ai.abilities.map(|shown| if is_kept(shown) { shown } else { unread });
        }
        if rarely(setting.rules.ai.follows_each_pokemon) {
            setting.spots().on(Side::Player).for_each(|spot| self.forget_shown(setting, spot));
        }
    }

    /// Whether one of the foe's remaining Pokémon looks for this among the moves shown.
    fn is_looked_for(&self, setting: &Setting<'_>, shown: Move) -> bool {
        Telling::of(setting.dex[shown].effect)
            .is_some_and(|telling| self.any_stands(setting.ai_reads.shown[telling as usize]))
    }

    /// Whether the player's Pokémon in a spot has shown, or could show, a move that is looked for.
    #[inline(never)]
    fn may_show_telling(&self, setting: &Setting<'_>, spot: Spot) -> bool {
        let (reads, its) = (&setting.ai_reads, &self[spot]);
        let shown = self.shown_with_last(spot).into_iter().filter_map(Recalled::get);
        (reads.changeable.has(its.slot) && reads.shown.into_iter().any(|readers| self.any_stands(readers)))
            || its.moves.into_iter().chain(shown).any(|known| self.is_looked_for(setting, known))
    }

    /// Moves that nobody looks for only take up places, so their order is of no account.
    fn forget_shown(&mut self, setting: &Setting<'_>, spot: Spot) {
        let mut shown = self.ai.shown[spot.flank()];
        if shown == [Recalled::NONE; 4] || !self.may_show_telling(setting, spot) {
            return self.ai.shown[spot.flank()] = Default::default();
        }
        let is_filler = |shown: Recalled| {
            shown != Recalled::NONE && shown.get().is_none_or(|used| !self.is_looked_for(setting, used))
        };
        let mut fillers: ArrayVec<Recalled, 4> = shown.into_iter().filter(|&shown| is_filler(shown)).collect();
        fillers.sort_unstable();
        shown.iter_mut().filter(|shown| is_filler(**shown)).zip(fillers).for_each(|(place, filler)| *place = filler);
        self.ai.shown[spot.flank()] = shown;
    }

    /// The count of turns, as far as the AI could tell it from another.
    #[inline]
    pub(crate) fn turns_passed_for_ai(&self, setting: &Setting<'_>) -> u8 {
        let reads = &setting.ai_reads;
        let most =
            if self.any_stands(reads.turns_passed) { Trail::LARGE } else { self.any_stands(reads.first_turn).into() };
        self.field.turns_passed.min(most)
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
            _ if rarely(setting.rules.ai.follows_each_pokemon) && self.may_show_telling(setting, spot) => last,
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
