//! The emulator's end: every look at the game goes through here, and only the latest waits for the watcher.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use lockon_battle::{Ask, Kind, Question};
use lockon_dex::PARTY_SIZE;
use lockon_import::memory::{Memory, Menu, Variables, personality};

use crate::ops::memory;
use crate::wire::memory::{Ages, asked, is_settled, kind};
use crate::{Error, Game, Outcome, Result};

/// One look at a battle.
pub(super) struct Glance {
    /// Counts the battles. Two glances of one have the same.
    pub battle: u64,
    pub memory: Memory,
    pub vars: Variables,
    pub ages: Ages,
}

/// What the game was last seen to do.
pub(super) enum Sight {
    NoEmulator,
    NoBattle(Game, Option<Outcome>),
    Battle(Box<Glance>),
    Unreadable(Error),
}

#[derive(Default)]
struct Mail {
    latest: Option<Sight>,
    is_closed: bool,
}

/// What the two ends share.
#[derive(Default)]
pub(super) struct Inbox {
    mail: Mutex<Mail>,
    bell: Condvar,
    /// Raised when the battle that the watcher last took is over.
    pub battle_is_past: Arc<AtomicBool>,
    /// Raised when its question is.
    pub question_is_past: Arc<AtomicBool>,
}

impl Inbox {
    fn mail(&self) -> MutexGuard<'_, Mail> {
        self.mail.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What has come since the last time.
    pub fn take(&self) -> Option<Sight> {
        let mut mail = self.mail();
        self.battle_is_past.store(false, Ordering::Relaxed);
        self.question_is_past.store(false, Ordering::Relaxed);
        mail.latest.take()
    }

    /// Waits for news, or for this long. Says whether any can still come.
    pub fn wait(&self, most: Duration) -> bool {
        let waited = self.bell.wait_timeout_while(self.mail(), most, |mail| mail.latest.is_none() && !mail.is_closed);
        let (mail, _) = waited.unwrap_or_else(PoisonError::into_inner);
        mail.latest.is_some() || !mail.is_closed
    }
}

/// What tells one battle from another.
#[derive(PartialEq, Eq)]
struct Identity {
    game: Game,
    kind: Option<Kind>,
    trainer: u16,
    foes: [u32; PARTY_SIZE],
}

/// Takes what an emulator reads. It never waits for a plan, so it keeps up with a game in fast-forward.
pub struct Link {
    inbox: Arc<Inbox>,
    battles: u64,
    /// The battle that is on.
    identity: Option<Identity>,
    ages: Ages,
    /// The question that is open, and its turn.
    question: Option<(Question, u8)>,
    /// The game's routine that asked for the last action.
    choosing: u32,
    outcome: Option<Outcome>,
    /// The battle and the question of the last post.
    posted: (Option<u64>, Option<(Question, u8)>),
}

impl Link {
    pub(super) fn new() -> Self {
        let (inbox, ages, posted) = Default::default();
        Self { inbox, battles: 0, identity: None, ages, question: None, choosing: 0, outcome: None, posted }
    }

    pub(super) fn inbox(&self) -> Arc<Inbox> {
        Arc::clone(&self.inbox)
    }

    /// Takes what was read in one frame. Give every frame that differs from the last, or at least a few in each message
    /// of the game, so that turns of sleep and the like can be counted.
    ///
    /// # Errors
    /// If the game is not one that can be read, or a range is not in RAM. The watcher reports that too.
    pub fn see(&mut self, request: &memory::Request) -> Result<()> {
        let memory = request.read().inspect_err(|error| self.post(Sight::Unreadable(error.clone())))?;
        match memory.battle() {
            Ok(Some(vars)) if vars.outcome == 0 => self.see_battle(memory, vars),
            Ok(vars) => {
                if self.identity.take().is_some() {
                    self.outcome = vars.and_then(|vars| outcome(vars.outcome));
                }
                self.question = None;
                self.post(Sight::NoBattle(memory.game(), self.outcome));
            }
            Err(fault) => self.post(Sight::Unreadable(fault.into())),
        }
        Ok(())
    }

    /// The emulator has gone. If it comes back in the same battle, the plan still stands.
    pub fn lose_emulator(&mut self) {
        self.question = None;
        self.post(Sight::NoEmulator);
    }

    fn see_battle(&mut self, memory: Memory, vars: Variables) {
        let (game, foes) = (memory.game(), vars.foes.each_ref().map(personality));
        let identity = Some(Identity { game, kind: kind(game, vars.kind), trainer: vars.trainer, foes });
        if identity != self.identity {
            (self.identity, self.battles, self.ages) = (identity, self.battles + 1, Ages::default());
            self.question = None;
        }
        let question = asked(&vars);
        let was_choosing = self.question.is_some_and(|(open, turn)| open.ask == Ask::Action && turn == vars.turns);
        let is_between_menus = question.is_none() && vars.routine == self.choosing;
        // An item acts while the Bag is still open, and that is no new turn to advise on.
        let is_in_bag = matches!(vars.menu(), Some((Menu::Bag, _))) && question == self.question.map(|open| open.0);
        if was_choosing && (is_between_menus || is_in_bag) || !is_settled(&vars) {
            return;
        }
        if question.is_some_and(|question| question.ask == Ask::Action) {
            self.choosing = vars.routine;
        }
        self.ages.note(&vars);
        self.question = question.map(|question| (question, vars.turns));
        self.post(Sight::Battle(Box::new(Glance { battle: self.battles, memory, vars, ages: self.ages.clone() })));
    }

    /// Leaves it for the watcher, and stops any work that it makes useless.
    fn post(&mut self, sight: Sight) {
        let now = (self.identity.as_ref().map(|_| self.battles), self.question);
        let (before, mut mail) = (std::mem::replace(&mut self.posted, now), self.inbox.mail());
        self.inbox.battle_is_past.fetch_or(now.0 != before.0, Ordering::Relaxed);
        self.inbox.question_is_past.fetch_or(now != before, Ordering::Relaxed);
        mail.latest = Some(sight);
        self.inbox.bell.notify_one();
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.inbox.mail().is_closed = true;
        self.inbox.bell.notify_one();
    }
}

/// What the game's number for an outcome means.
fn outcome(number: u8) -> Option<Outcome> {
    Some(match number {
        1 => Outcome::Won,
        2 => Outcome::Lost,
        3 => Outcome::Draw,
        4 => Outcome::Ran,
        5 => Outcome::PlayerLeft,
        6 | 10 => Outcome::FoeFled,
        7 => Outcome::Caught,
        8 => Outcome::OutOfBalls,
        _ => return None,
    })
}
