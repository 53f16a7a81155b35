//! Whom a move strikes.

use lockon_chance::Chance;
use lockon_dex::{Ability, Move, Target, Type};

use crate::draws;
use crate::event::Log;
use crate::rules::Turn;
use crate::state::{Progress, Side, Spot, Spots, TurnFlags};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// The standing Pokémon that has used Follow Me on this side.
    #[inline]
    pub(crate) fn decoy(&self, side: Side) -> Option<Spot> {
        self.sides[side].follow_me.first().filter(|&spot| self.is_up(spot))
    }

    /// This spot, or its neighbour if it is empty.
    #[inline]
    fn or_neighbour(&self, spot: Spot) -> Spot {
        if self.field.empty.has(spot) { spot.ally() } else { spot }
    }

    fn random_foe(&mut self) -> Spot {
        let foes = self.user().side().other();
        let drawn = if self.chance.one_in(draws::TARGET, 2) { foes.right() } else { foes.left() };
        self.or_neighbour(drawn)
    }

    /// Aims a move that nobody picked a target for, such as a called one.
    pub(crate) fn find_target(&mut self, used: Move) {
        self.find_target_as(used, self.dex[used].target);
    }

    pub(crate) fn find_target_as(&mut self, used: Move, aims_at: Target) {
        let (user, foes) = (self.user(), self.user().side().other());
        let target = match (aims_at, self.decoy(foes)) {
            (Target::User, _) => user,
            (Target::Selected | Target::RandomFoe, Some(decoy)) => decoy,
            (Target::Selected, None) => self.any_foe(used),
            (Target::RandomFoe, None) if self.doubles() => self.random_foe(),
            _ => self.or_neighbour(foes.left()),
        };
        (self.actions[user].target, self.strike.target) = (target, target);
    }

    fn any_foe(&mut self, used: Move) -> Spot {
        let (user, count) = (self.user(), self.spots().len() as u32);
        let foes = self.present().facing(user);
        if foes.is_empty() {
            return user.across();
        }
        let drawn = Spot::at(self.chance.until(draws::TARGET, count, |index| foes.has(Spot::at(index as u8))) as u8);
        let rods = self.with_ability(self.setting, Ability::LightningRod).facing(user);
        if self.dex[used].kind == Type::Electric && !rods.is_empty() && !rods.has(drawn) {
            return self.draw_to_rod(drawn.ally());
        }
        drawn
    }

    fn draw_to_rod(&mut self, rod: Spot) -> Spot {
        self.reveal(rod);
        rod
    }

    /// The target after Follow Me, Lightningrod and the faints since it was picked.
    #[inline(always)]
    pub(super) fn final_target(&mut self) -> Spot {
        let user = self.user();
        match self.decoy(user.side().other()).filter(|_| self.data().target == Target::Selected) {
            Some(decoy) => decoy,
            None if self.doubles() => self.target_in_doubles(),
            None => self.actions[user].target,
        }
    }

    #[inline(never)]
    fn target_in_doubles(&mut self) -> Spot {
        let (user, data) = (self.user(), self.data());
        let (picked, foes) = (self.actions[user].target, user.side().other());
        let is_drawn = data.kind == Type::Electric
            && (data.power != 0 || data.target != Target::User)
            && self.sides[foes].follow_me.is_empty()
            && self[picked].ability != Ability::LightningRod;
        let rods = if is_drawn { self.with_ability(self.setting, Ability::LightningRod).on(foes) } else { Spots::NONE };
        match self.in_order().find(|&spot| rods.has(spot)) {
            Some(rod) => self.draw_to_rod(rod),
            None if data.target == Target::RandomFoe => self.random_foe(),
            None if picked.side() == foes || !self.field.empty.has(picked) => self.or_neighbour(picked),
            None => self.or_neighbour(user.across()),
        }
    }

    /// The others on the field, whom Earthquake and its kin strike in field order.
    pub(crate) fn bystanders(&self) -> Spots {
        self.present().without(self.user())
    }

    /// Turns a move against both foes to the second of them, if it goes on to one.
    #[inline]
    pub(super) fn turn_to_second_target(&mut self) -> bool {
        let goes_on = self.doubles()
            && self.data().target == Target::BothFoes
            && !self.strike.is(Progress::STOPPED | Progress::SECOND_TARGET)
            && !self[self.user()].did(TurnFlags::CHARGING)
            && self.is_up(self.target().ally());
        if goes_on {
            self.strike.target = self.target().ally();
            self.strike.progress |= Progress::SECOND_TARGET;
            self.next_hit();
        }
        goes_on
    }
}
