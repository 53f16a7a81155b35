//! Whom a move's range and aim pick (the game's `SetTargetsForMove`).

use std::iter::successors;

use strum::VariantArray;

use crate::{Aim, Attack, Direction, Event, IqSkill, Move, Range, Room, Side, Status, Who};

/// How far a move of [`Range::Line`] flies, in tiles.
const LINE_LENGTH: usize = 10;

impl Attack {
    /// The move's targets, in the order in which it strikes them. Everyone counts as being in the attacker's room.
    ///
    /// A target that is out of reach stays in the list, so that its strike can say so, unless the move flies past it.
    pub fn targets(self, room: &Room) -> Vec<Who> {
        self.targets_facing(room, room.attacker().facing)
    }

    /// What keeps the move from `target`, if anything does. Turning takes no turn, so the attacker may face any way.
    /// A Pokémon without a tile is taken to be near enough.
    pub(crate) fn bar_to(self, room: &Room, target: Who) -> Option<Event> {
        let is_picked = |&facing: &Direction| self.targets_facing(room, facing).contains(&target);
        if self.is_on_user(room) || self.out_of_reach(room, target).is_some() {
            None
        } else if !self.picks(room, target) {
            Some(Event::WrongSide(target))
        } else {
            (room[target].at.is_some() && !Direction::VARIANTS.iter().any(is_picked)).then_some(Event::TooFar(target))
        }
    }

    fn targets_facing(self, room: &Room, facing: Direction) -> Vec<Who> {
        if self.is_on_user(room) {
            return vec![Who::ATTACKER];
        }
        let beside = |eighths| room.neighbour(Who::ATTACKER, facing.turned(eighths));
        let ahead = |tiles| {
            let path = successors(room.attacker().at, move |tile| Some(tile.step(facing))).skip(1).take(tiles);
            path.take_while(|tile| !room.walls.contains(tile)).filter_map(|tile| room.standing_on(tile))
        };
        let in_reach = |who: &Who| self.out_of_reach(room, *who).is_none();
        let mut targets: Vec<Who> = match self.range_and_aim(room).0 {
            // A move of range `User` that gets here is on its second turn, when it strikes the tile in front.
            Range::Front | Range::User => {
                beside(0).filter(|&who| room.line_of_attack(Who::ATTACKER, who).is_some()).into_iter().collect()
            }
            Range::FrontPastCorners => ahead(1).collect(),
            Range::FrontThree => (-1..=1).filter_map(beside).collect(),
            Range::Around => (0..8).filter_map(beside).collect(),
            Range::TwoTiles => ahead(2).filter(in_reach).filter(|&who| self.picks(room, who)).take(1).collect(),
            Range::Line => ahead(LINE_LENGTH).filter(in_reach).take(1).collect(),
            Range::Room | Range::Floor => room.everyone().collect(),
        };
        targets.retain(|&who| self.picks(room, who));
        targets.sort_by_key(|&who| who == Who::ATTACKER);
        targets
    }

    fn picks(self, room: &Room, who: Who) -> bool {
        let (attacker, pokemon, is_user) = (room.attacker(), &room[who], who == Who::ATTACKER);
        let (range, aim) = self.range_and_aim(room);
        if pokemon.side == Side::Neutral || (is_user && self.used == Move::BatonPass) {
            return false;
        }
        // GLITCH: the routine for moves that fly from tile to tile never asks about Nontraitor.
        let careful = attacker.knows(IqSkill::Nontraitor) && !matches!(range, Range::Line | Range::FrontPastCorners);
        if (attacker.is(Status::Confused) || attacker.is(Status::Cowering)) && !careful {
            return true;
        }
        match aim {
            Aim::Foes | Aim::UserThenFoes => pokemon.is_foe_of(attacker),
            Aim::OwnSide => pokemon.side == attacker.side,
            Aim::Allies => pokemon.side == attacker.side && !is_user,
            Aim::AllButUser => !is_user,
            Aim::Anyone | Aim::User => true,
        }
    }
}
