//! The player's end: what to say next.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::bout::{Bout, Draft};
use super::link::{Glance, Inbox, Sight};
use super::{Report, Stage, Wishes};
use crate::wire::memory::{Scene, asked};
use crate::{Context, Error, ErrorKind, Result, text};

/// A fault that passes within this long was a frame in which the game was writing.
const PATIENCE: Duration = Duration::from_secs(1);

/// Gives a [`Report`] whenever there is something new to show, and waits in between. It plans and measures as it is
/// asked for the next, and ends when its [`Link`](super::Link) is dropped.
pub struct Watcher {
    inbox: Arc<Inbox>,
    sight: Sight,
    coach: Coach,
    /// The stage and the message of the last report.
    said: Option<(Stage, String)>,
    /// Since when nothing could be made of the game.
    stuck_since: Option<Instant>,
}

/// What is known of the battle that is on.
#[derive(Default)]
enum Work {
    #[default]
    None,
    Announced(Box<Draft>),
    Planned(Box<Bout>),
    /// Trying again would fail alike.
    Failed(Error),
}

struct Coach {
    wishes: Wishes,
    /// For work that is worth finishing until the battle ends, and for work on one question.
    for_battle: Context,
    for_question: Context,
    work: Work,
    /// The battle that the work is for.
    battle: u64,
}

/// A report, and whether it is worth giving even if its stage and message are those of the last.
type Step = (Report, bool);

impl Watcher {
    pub(super) fn new(inbox: Arc<Inbox>, wishes: Wishes, context: &Context) -> Self {
        let [for_battle, for_question] =
            [&inbox.battle_is_past, &inbox.question_is_past].map(|flag| context.clone().with_cancel_flag(flag.clone()));
        let coach = Coach { wishes, for_battle, for_question, work: Work::None, battle: 0 };
        Self { inbox, sight: Sight::NoEmulator, coach, said: None, stuck_since: None }
    }

    fn step(&mut self) -> Result<Step> {
        match &self.sight {
            Sight::NoEmulator => Ok((Report::new(Stage::NoEmulator, "Waiting for the emulator."), false)),
            &Sight::NoBattle(game, outcome) => {
                self.coach.work = Work::None;
                let ending = outcome.map(|outcome| format!("{}. ", text::outcome(outcome))).unwrap_or_default();
                let message = format!("{ending}Waiting for a battle in {}.", game.title());
                Ok((Report { game: Some(game), outcome, ..Report::new(Stage::NoBattle, message) }, false))
            }
            Sight::Battle(glance) => {
                let (report, is_new) = self.coach.follow(glance)?;
                Ok((Report { game: Some(glance.memory.game()), ..report }, is_new))
            }
            Sight::Unreadable(error) => Err(error.clone()),
        }
    }
}

impl Iterator for Watcher {
    type Item = Report;

    fn next(&mut self) -> Option<Report> {
        loop {
            if let Some(sight) = self.inbox.take() {
                self.sight = sight;
            }
            let step = match self.step() {
                Err(error) if error.kind() == ErrorKind::Cancelled => continue,
                Err(error) => {
                    let has_lasted = self.stuck_since.get_or_insert_with(Instant::now).elapsed() >= PATIENCE;
                    has_lasted.then(|| (Report::new(Stage::Stuck, format!("No advice: {error}.")), false))
                }
                Ok(step) => {
                    self.stuck_since = None;
                    Some(step)
                }
            };
            let is_patient = step.is_none();
            if let Some((report, is_new)) = step {
                let saying = Some((report.stage, report.message.clone()));
                if std::mem::replace(&mut self.said, saying.clone()) != saying || is_new {
                    return Some(report);
                }
            }
            if !self.inbox.wait(if is_patient { PATIENCE / 4 } else { Duration::MAX }) {
                return None;
            }
        }
    }
}

impl Coach {
    /// Does the next piece of work for a battle.
    fn follow(&mut self, glance: &Glance) -> Result<Step> {
        if std::mem::replace(&mut self.battle, glance.battle) != glance.battle {
            self.work = Work::None;
        }
        let question = asked(&glance.vars);
        match std::mem::take(&mut self.work) {
            Work::Announced(draft) => {
                let bout = draft.plan(&self.for_battle).inspect_err(|error| {
                    if error.kind() != ErrorKind::Cancelled {
                        self.work = Work::Failed(error.clone());
                    }
                })?;
                let report = bout.playing();
                self.work = Work::Planned(Box::new(bout));
                return Ok((report, true));
            }
            work => self.work = work,
        }
        match &self.work {
            Work::Failed(error) => return Err(error.clone()),
            Work::Planned(bout) if question.is_none() => return Ok((bout.playing(), false)),
            _ => {}
        }
        let scene = Scene::read(self.for_battle.dex_of_running(glance.memory.game())?, &glance.memory, &glance.vars)?;
        scene.check()?;
        if let (Work::Planned(bout), Some(question)) = (&mut self.work, question) {
            match bout.place(&scene, question, &glance.ages) {
                Some(place) => return bout.advise(place, &self.for_question),
                None if bout.is_untried() => return Err(Error::new("the plan that was made does not fit this battle")),
                // A loaded state, a move learned or moved, or a level that the plan did not foresee.
                None => {}
            }
        }
        if question.is_none() && !scene.is_fresh() {
            return Ok((
                Report::new(Stage::Playing, "A battle is under way. Advice comes with its next choice."),
                false,
            ));
        }
        let draft = Draft::new(&scene, question, &glance.ages, &self.wishes, &self.for_battle)?;
        let report = draft.report();
        self.work = Work::Announced(Box::new(draft));
        Ok((report, true))
    }
}
