//! What the player wants of every battle, and what that comes to in one.

use lockon_dex::{Dex, Item, names};

use crate::error::At;
use crate::ops::fight::{self, Goal};
use crate::wire::memory::Scene;
use crate::wire::player::{self, written_bag};
use crate::{Bag, Context, Result, Team, Terms};

/// What to plan for in every battle.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Wishes {
    /// The goal, the effort and the like. The game gives the terms and the situation. Of `bag`, a plan uses no more than
    /// the player has. Those in `protect` and `risk` count when they are in the party. Where the goal cannot apply, as
    /// a catch cannot against a trainer, it is `safest`.
    pub fight: fight::Request,
    /// Whether a plan may use all of the game's Bag but its Master Ball, in place of `bag`.
    pub whole_bag: bool,
}

impl Wishes {
    pub(super) fn check(&self, context: &Context) -> Result<()> {
        player::bag(context.dex(), &self.fight.bag).at("bag").map(drop)
    }

    /// The request for a battle, without its situation; and the names that were wished for and are not in the party.
    pub(super) fn in_battle(&self, scene: &Scene, terms: Terms, context: &Context) -> (fight::Request, Vec<String>) {
        let dex = context.dex_of(terms.game);
        let is_here = |name: &String| match name.trim().parse::<usize>() {
            Ok(slot) => (1..=scene.team.party.len()).contains(&slot),
            Err(_) => {
                let mut known = scene.team.party.iter().flat_map(|one| [one.name(dex), &dex[one.species].id]);
                known.any(|known| names::same(known, name))
            }
        };
        let mut request = fight::Request { owned: scene.is_owned(), situation: None, terms, ..self.fight.clone() };
        let absent = request.protect.iter().chain(request.risk.keys()).filter(|name| !is_here(name)).cloned().collect();
        request.protect.retain(is_here);
        request.risk.retain(|name, _| is_here(name));

        let may_catch = request.goal == Some(Goal::Catch) && request.terms.foe.is_some();
        request.bag = self.bag(dex, scene, may_catch, context);
        let has_ball = request.bag.keys().any(|name| dex.look_up(name).is_some_and(Item::is_ball));
        let is_moot = match request.goal {
            Some(Goal::Catch) => !(may_catch && has_ball),
            None | Some(Goal::Protect) => request.protect.is_empty(),
            Some(_) => false,
        };
        request.goal = if is_moot { Some(Goal::Safest) } else { request.goal };
        (request, absent)
    }

    fn bag(&self, dex: &Dex, scene: &Scene, to_catch: bool, context: &Context) -> Bag {
        if self.whole_bag {
            return Team::of(scene.team.clone(), context).bag(to_catch).unwrap_or_default().0;
        }
        let mut wished = player::bag(dex, &self.fight.bag).unwrap_or_default();
        wished.iter_mut().for_each(|(item, count)| *count = scene.count_of(*item).min(*count));
        wished.retain(|entry| entry.1 > 0);
        written_bag(dex, &wished)
    }
}
