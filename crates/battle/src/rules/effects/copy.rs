//! Moves that take on another's moves, ability or shape, or a new type.

use lockon_chance::Chance;
use lockon_dex::{Ability, Matchup, Move, Type};
use strum::VariantArray;

use super::call::UNCOPYABLE;
use super::takes_two_turns;
use crate::draws;
use crate::event::{Event, Log};
use crate::rules::{Flow, Turn};
use crate::setting::Terrain;
use crate::state::{BORROWED_PP, Battler, Recalled, Slots, Spot, Volatile};

/// Conversion 2 draws places in the chart from this range.
const CHART_DRAWS: u32 = 128;
/// A draw past this place is made again, and does not count as a try.
const CHART_END: u32 = 112;
const CHART_TRIES: u32 = 1000;

impl<C: Chance, L: Log> Turn<'_, C, L> {
    pub(super) fn transform(&mut self) -> Flow {
        self.begin()?;
        self.strike.chosen = Recalled::FAILED;
        let (user, target) = self.pair();
        self.require(!self[target].has(Volatile::TRANSFORMED | Volatile::HIDDEN))?;
        let Battler { species, stats, moves, stages, ability, types, ivs_of, .. } = self[target];
        let (pp, mimicked) = (moves.map(|copied| self.dex[copied].pp.min(BORROWED_PP)), Slots::NONE);
        self[user] = Battler { species, stats, moves, pp, mimicked, stages, ability, types, ivs_of, ..self[user] };
        self[user].volatile.insert(Volatile::TRANSFORMED);
        self[user].end_disable();
        Ok(())
    }

    /// Puts a move that the user does not know in the slot of the move under way.
    fn copy_move(&mut self, copied: Option<Move>, most_pp: u8) -> Flow {
        self.strike.chosen = Recalled::FAILED;
        let (user, slot) = (self.user(), usize::from(self.strike.slot));
        let is_new = |copied: &Move| !self[user].moves.contains(copied) && !self[user].has(Volatile::TRANSFORMED);
        let Some(copied) = copied.filter(is_new) else { return self.fail() };
        (self[user].moves[slot], self[user].pp[slot]) = (copied, self.dex[copied].pp.min(most_pp));
        Ok(())
    }

    pub(super) fn mimic(&mut self) -> Flow {
        self.begin()?;
        self.require_no_substitute()?;
        self.require_in_reach()?;
        self.copy_move(self[self.target()].last_move.get().filter(|last| !UNCOPYABLE.contains(last)), BORROWED_PP)?;
        let (user, slot) = (self.user(), self.strike.slot);
        self[user].mimicked.insert(slot);
        Ok(())
    }

    /// GLITCH: all four moves are written to the party, so a mimicked one stays for good too.
    pub(super) fn sketch(&mut self) -> Flow {
        self.begin()?;
        self.require_no_substitute()?;
        let last = self[self.target()].last_announced.some();
        self.copy_move(last.filter(|&last| !matches!(last, Move::STRUGGLE | Move::SKETCH)), u8::MAX)?;
        let (user, Battler { moves, pp, .. }) = (self.user(), self[self.user()]);
        (self.member_mut(user).moves, self.member_mut(user).pp) = (moves, pp);
        Ok(())
    }

    pub(super) fn role_play(&mut self) -> Flow {
        self.begin()?;
        self.require_in_reach()?;
        let (user, ability) = (self.user(), self[self.target()].ability);
        self.require(!matches!(ability, Ability::None | Ability::WonderGuard))?;
        self[user].ability = ability;
        Ok(())
    }

    pub(super) fn skill_swap(&mut self) -> Flow {
        self.begin()?;
        self.require_in_reach()?;
        let (user, target) = self.pair();
        let abilities = [self[user].ability, self[target].ability];
        self.require(
            self.strike.works() && abilities != [Ability::None; 2] && !abilities.contains(&Ability::WonderGuard),
        )?;
        [self[target].ability, self[user].ability] = abilities;
        Ok(())
    }

    pub(crate) fn set_type(&mut self, spot: Spot, kind: Type) {
        self[spot].types = [kind; 2];
        self.say(Event::Type { spot, kind });
    }

    pub(super) fn camouflage(&mut self) -> Flow {
        self.begin()?;
        let kind = match self.setting.setup.terrain {
            Terrain::Grass | Terrain::LongGrass => Type::Grass,
            Terrain::Sand => Type::Ground,
            Terrain::Underwater | Terrain::Water | Terrain::Pond => Type::Water,
            Terrain::Mountain | Terrain::Cave => Type::Rock,
            Terrain::Building | Terrain::Plain => Type::Normal,
        };
        self.require(!self[self.user()].is(kind))?;
        self.set_type(self.user(), kind);
        Ok(())
    }

    /// Becomes the type of a draw mod `modulus`, drawing until there is one.
    fn convert(&mut self, modulus: u32, kind_of: impl Fn(u32) -> Option<Type>) -> Flow {
        self.require((0..modulus).any(|roll| kind_of(roll).is_some()))?;
        let roll = self.chance.until(draws::CONVERSION, modulus, |roll| kind_of(roll).is_some());
        self.set_type(self.user(), kind_of(roll).unwrap_or_default());
        Ok(())
    }

    pub(super) fn conversion(&mut self) -> Flow {
        self.begin()?;
        let (user, dex) = (self[self.user()], self.dex);
        self.convert(4, |slot| {
            let kind = match dex[user.move_in(slot as u8).some()?].kind {
                Type::Mystery if user.is(Type::Ghost) => Type::Ghost,
                Type::Mystery => Type::Normal,
                kind => kind,
            };
            (!user.is(kind)).then_some(kind)
        })
    }

    /// It draws rows of the type chart until one resists the last hit.
    pub(super) fn conversion_2(&mut self) -> Flow {
        self.begin()?;
        let user = self[self.user()];
        let Some(last) = user.last_landed.get() else { return self.fail() };
        let is_pending = user.last_hit_by.into_iter().any(|foe| self[foe].has(Volatile::LOCKED));
        self.require(!(takes_two_turns(&self.dex[last]) && is_pending))?;
        let resisting = self.dex.type_chart.resisting(user.last_hit_type);
        let mut kinds = [None; CHART_DRAWS as usize];
        for (kind, row) in resisting.clone().filter(|row| !user.is(row.0)) {
            kinds[chart_place(row) as usize] = Some(kind);
        }
        let place = self.draw_chart_place(|place| kinds[place as usize].is_some());
        if let Some(kind) = kinds[place as usize] {
            self.set_type(self.user(), kind);
            return Ok(());
        }
        // GLITCH: it then takes the first type that resists, unless the user is of the type in the last row drawn.
        let chart = &self.dex.type_chart;
        let is_own_row = |kind| {
            Type::VARIANTS
                .iter()
                .map(|&attack| chart.get(attack, kind))
                .any(|row| row.row > 0 && chart_place(row) == place)
        };
        match resisting.min_by_key(|row| row.1.row) {
            Some((kind, _)) if !user.types.into_iter().any(is_own_row) => self.set_type(self.user(), kind),
            _ => return self.fail(),
        }
        Ok(())
    }

    /// The first place in the chart that `fits`, or the last one tried before the game gives up.
    fn draw_chart_place(&mut self, fits: impl Fn(u32) -> bool) -> u32 {
        let counts = |place| place <= CHART_END || fits(place);
        if C::IN_GAME_ORDER {
            let mut place = 0;
            for _ in 0..CHART_TRIES {
                place = self.chance.until(draws::CONVERSION, CHART_DRAWS, counts);
                if fits(place) {
                    break;
                }
            }
            return place;
        }
        // The tries are too many to enumerate, so whether they all fail is one question, to the nearest 2^-31.
        const WHOLE: u32 = 1 << 31;
        let share = |test: &dyn Fn(u32) -> bool| (0..CHART_DRAWS).filter(|&place| test(place)).count() as f64;
        let misses = (1.0 - share(&fits) / share(&counts)).powi(CHART_TRIES as i32);
        let gives_up = self.chance.odds(draws::CONVERSION, (misses * f64::from(WHOLE)).round() as u32, WHOLE);
        self.chance.until(draws::CONVERSION, CHART_DRAWS, |place| counts(place) && fits(place) != gives_up)
    }
}

/// A row's place in the cartridge's table, where those that Foresight lifts stand after a marker.
fn chart_place(row: Matchup) -> u32 {
    (u32::from(row.row) - u32::from(!row.lifted_by_foresight)) % CHART_DRAWS
}
