//! What has been learned of one fight for one goal.

use std::sync::Arc;

use lockon_battle::{BagEffect, Choice, Choices, Side};
use lockon_chance::Sampler;
use lockon_dex::Item;

use super::blows::Blows;
use super::network::{Network, Row};
use super::view::{Cast, Preferences, View};
use crate::greedy::{Greedy, first_best};
use crate::{Fight, Policy, Seen};

/// How strongly the greedy plan's view counts in a preference.
const INSTINCT: f32 = 2.0;
/// The networks that a school holds at one time, and half as many again for everything else.
const MOST_NETWORKS: u64 = 18;

/// What is known of a fight before any practice.
#[derive(Debug)]
pub(super) struct Instinct {
    pub greedy: Greedy,
    blows: Blows,
    pub cast: Cast,
}

impl Instinct {
    pub fn new(fight: &Fight<'_>) -> Arc<Self> {
        Self::numbered(fight, None)
    }

    /// With the [`Cast::numbers`] of the party.
    pub fn numbered(fight: &Fight<'_>, numbers: Option<[u8; 6]>) -> Arc<Self> {
        let cast = Cast { setup: fight.setting.setup().clone(), numbers };
        Arc::new(Self { greedy: Greedy::new(fight), blows: Blows::default(), cast })
    }
}

/// A network that judges positions, and one that prefers choices.
#[derive(Clone, Debug)]
pub(crate) struct Brain {
    pub(super) instinct: Arc<Instinct>,
    pub(super) critic: Network,
    pub(super) actor: Network,
    /// Whether it may use medicine and the like. Balls it always may.
    pub(super) opens_bag: bool,
}

impl Brain {
    /// One that knows nothing yet. Its networks are smaller if `memory` is short.
    pub(super) fn new(instinct: Arc<Instinct>, memory: u64, sampler: &mut Sampler) -> Self {
        let [critic, actor] = [(); 2].map(|()| Network::new(memory / MOST_NETWORKS, sampler));
        Self { instinct, critic, actor, opens_bag: false }
    }

    pub(super) fn rest(&mut self, kept: f32) {
        self.critic.rest(kept);
        self.actor.rest(kept);
    }

    pub(super) fn pool(&mut self, twin: &mut Self) {
        rayon::join(|| self.critic.pool(&mut twin.critic), || self.actor.pool(&mut twin.actor));
    }

    #[inline]
    fn look(&self, seen: Seen<'_>, view: &mut View) {
        let Instinct { blows, cast, .. } = &*self.instinct;
        view.look(seen, blows.now(seen, &cast.setup), cast);
    }

    /// How much of the best that can still be had a position is likely to give, from 0 to 1. It leaves its `view` of it.
    #[inline]
    pub(super) fn hope(&self, seen: Seen<'_>, view: &mut View) -> f32 {
        self.look(seen, view);
        logistic(self.critic.output(&self.critic.hidden(&view.cues), &view.value_names()))
    }

    /// Whether a choice is worth weighing. Most uses of a full Bag do next to nothing, and would drown the rest.
    #[inline]
    pub(super) fn considers(&self, seen: Seen<'_>, choice: Choice) -> bool {
        let Choice::Item { item, patient, move_slot } = choice else { return true };
        let is_running_out = |slot: u8| is_running_out(seen, patient.unwrap_or(0), slot);
        match BagEffect::of(item) {
            Some(BagEffect::Ball) => true,
            _ if !self.opens_bag => false,
            Some(BagEffect::Ether(_)) => move_slot.is_some_and(is_running_out),
            Some(BagEffect::Elixir(_)) => (0..4).any(is_running_out),
            _ => true,
        }
    }

    /// Lists the preference for each choice, and returns the actor's hidden units.
    #[inline]
    pub(super) fn prefer(&self, seen: Seen<'_>, view: &View, choices: &[Choice], preferences: &mut Preferences) -> Row {
        let hidden = self.actor.hidden(&view.cues);
        preferences.clear();
        let appeal = self.instinct.greedy.appeals(seen);
        preferences.extend(choices.iter().map(|&choice| {
            let names = view.choice_names(choice);
            (names, self.actor.output(&hidden, &names) + INSTINCT * appeal(choice))
        }));
        hidden
    }

    /// The most preferred of the choices that it considers.
    #[inline]
    pub(super) fn favourite(&self, seen: Seen<'_>, view: &View, choices: &[Choice]) -> Choice {
        let weighed: Choices = choices.iter().copied().filter(|&choice| self.considers(seen, choice)).collect();
        let mut preferences = Preferences::new();
        self.prefer(seen, view, &weighed, &mut preferences);
        first_best(weighed.into_iter().zip(preferences.iter().map(|entry| entry.1))).unwrap_or(choices[0])
    }
}

impl Policy for Brain {
    fn choose(&self, seen: Seen<'_>, choices: &[Choice]) -> Choice {
        let mut view = View::default();
        self.look(seen, &mut view);
        self.favourite(seen, &view, choices)
    }

    #[inline]
    fn may_use(&self, seen: Seen<'_>, item: Item) -> bool {
        let lacks_pp = |patient| (0..4).any(|slot| is_running_out(seen, patient, slot));
        match BagEffect::of(item) {
            Some(BagEffect::Ether(_) | BagEffect::Elixir(_)) => {
                self.opens_bag && (0..seen.setting().setup().player.len() as u8).any(lacks_pp)
            }
            _ => self.considers(seen, Choice::Item { item, patient: None, move_slot: None }),
        }
    }
}

/// Whether one of the player's party has at most one use of a move left.
#[inline(always)]
fn is_running_out(seen: Seen<'_>, patient: u8, move_slot: u8) -> bool {
    let known = seen.setting().setup().player[usize::from(patient)].moves[usize::from(move_slot)];
    seen.health(Side::Player, patient).pp[usize::from(move_slot)] <= 1 && known.some().is_some()
}

/// `libm` gives the same bits on every platform, WebAssembly included.
#[inline]
pub(super) fn logistic(odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-odds.clamp(-16.0, 16.0)))
}
