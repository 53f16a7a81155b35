//! What surrounds a request: the game's data, and the means to watch and stop long work.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use lockon_battle::Setting;
use lockon_dex::{Dex, Game};
use lockon_field::Encounters;
use serde_json::Value;
use strum::VariantArray;

use crate::data::{self, Tables};
use crate::recent::Recent;
use crate::{Error, Plan, Result, json};

/// The data that requests are answered from, and the means to watch and stop long work. Cheap to clone. It
/// keeps the last few plans that were made with it or with its clones.
///
/// ```
/// use std::sync::{Arc, atomic::AtomicBool};
///
/// let stop = Arc::new(AtomicBool::new(true));
/// let context = lockon::Context::new()
///     .with_progress(|progress| eprintln!("{} of {}", progress.done, progress.total))
///     .with_cancel_flag(stop);
/// let request: lockon::Request = r#"{"op": "trainers"}"#.parse()?;
/// assert_eq!(request.answer(&context).unwrap_err().kind(), lockon::ErrorKind::Cancelled);
/// # Ok::<(), lockon::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Context {
    /// The loaded data, laid over each game's tables, in the order of [`Game`].
    tables: Option<Arc<[Tables]>>,
    /// That of a request which names none.
    game: Option<Game>,
    progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
    cancel: Option<Arc<AtomicBool>>,
    /// By the JSON of their requests.
    plans: Arc<Recent<String, Plan>>,
}

self_cell::self_cell! {
    /// A setting, with the data that it borrows.
    pub(crate) struct OwnedSetting {
        owner: Context,
        #[covariant]
        dependent: Setting,
    }
}

/// How far one stage of a long piece of work has come. It counts work, not time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What is being done, in a word or two for people.
    pub stage: &'static str,
    /// Units of work finished.
    pub done: u64,
    /// The most units that the stage will take.
    pub total: u64,
}

impl Context {
    /// The cartridge's data, with nobody watching.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes this the game of every request that names none. Do it before loading data.
    ///
    /// ```
    /// let context = lockon::Context::new().with_game(lockon::Game::Emerald);
    /// assert_eq!(context.trainer("tate and liza")?.id, "leader-tate-liza");
    /// # Ok::<(), lockon::Error>(())
    /// ```
    #[must_use]
    pub fn with_game(self, game: Game) -> Self {
        let plans = if self.dex().game() == game { self.plans } else { Arc::default() };
        Self { game: Some(game), plans, ..self }
    }

    /// The game that [`with_game`](Self::with_game) or a data file has set. Without one it is FireRed.
    pub fn game(&self) -> Option<Game> {
        self.game
    }

    /// Lays a data file, such as a ROM hack's, over the data so far. `lockon data` writes one to start from.
    ///
    /// ```
    /// let hack = r#"{"format": "lockon-data", "version": 1, "trainers": {"leader-brock": {"party": ["steelix 20"]}}}"#;
    /// let context = lockon::Context::new().with_data(hack)?;
    /// assert!(lockon::answer_json(r#"{"op": "trainers", "query": "brock"}"#, &context).contains("steelix"));
    /// # Ok::<(), lockon::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not a valid data file.
    pub fn with_data(self, json: &str) -> Result<Self> {
        self.with_parsed_data(json::parse_file(json)?)
    }

    /// The same as [`with_data`](Self::with_data), from a tree of JSON.
    ///
    /// # Errors
    /// If it is not a valid data file.
    pub fn with_parsed_data(self, file: Value) -> Result<Self> {
        let of = |&game: &Game| Tables {
            dex: self.dex_of(Some(game)).clone(),
            encounters: self.encounters(Some(game)).clone(),
        };
        let (tables, game) = data::lay(file, &Game::VARIANTS.iter().map(of).collect::<Vec<_>>(), self.game)?;
        Ok(Self { tables: Some(tables.into()), game, plans: Arc::default(), ..self })
    }

    /// Calls `report` now and then during long work, from any thread.
    #[must_use]
    pub fn with_progress(self, report: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Arc::new(report)), ..self }
    }

    /// Stops work soon after `flag` is set, by another thread or by the progress callback.
    #[must_use]
    pub fn with_cancel_flag(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// For `lockon-bench`, which measures the crates beneath this one.
    #[doc(hidden)]
    pub fn dex(&self) -> &Dex {
        self.dex_of(None)
    }

    /// The tables for a request's field `game`.
    pub(crate) fn dex_of(&self, game: Option<Game>) -> &Dex {
        let game = game.or(self.game).unwrap_or_default();
        self.tables.as_ref().map_or_else(|| Dex::of(game), |tables| &tables[game as usize].dex)
    }

    /// The encounter tables for a request's field `game`.
    pub(crate) fn encounters(&self, game: Option<Game>) -> &Encounters {
        self.tables
            .as_ref()
            .map_or(Encounters::cartridge(), |tables| &tables[self.dex_of(game).game() as usize].encounters)
    }

    /// The tables for a game that is running.
    pub(crate) fn dex_of_running(&self, game: Game) -> Result<&Dex> {
        match self.game.filter(|asked| asked.region() != game.region()) {
            Some(asked) => Err(Error::new(format!(
                "{} is running, but the game or the data given is {}; give the same",
                game.title(),
                asked.title()
            ))),
            None => Ok(self.dex_of(Some(game))),
        }
    }

    /// Reads a save or a paste, with the context for it: a save brings its game.
    pub(crate) fn read_team(&self, bytes: &[u8]) -> Result<(lockon_import::Team, Self)> {
        let own = self.dex();
        let dex_of = |game: Option<Game>| self.dex_of(game.filter(|game| game.region() != own.game().region()));
        let team = lockon_import::read_team_of(dex_of, bytes)?;
        let game = team.version.or(team.is_save.then(|| dex_of(Some(Game::FireRed)).game()));
        match (game, self.game) {
            (Some(game), Some(asked)) if game.region() != asked.region() => Err(Error::new(format!(
                "this is a save of {}, but the game or the data given is {}; give the same",
                game.title(),
                asked.title()
            ))),
            _ => Ok((team, game.map_or_else(|| self.clone(), |game| self.clone().with_game(game)))),
        }
    }

    /// Its data, with no watcher and no plans, for a value that outlives a request to hold.
    pub(crate) fn data_alone(&self) -> Self {
        Self { tables: self.tables.clone(), game: self.game, ..Self::default() }
    }

    pub(crate) fn plans(&self) -> &Recent<String, Plan> {
        &self.plans
    }

    /// The same, but that it tells the practice of a plan as one stage of a larger work, and keeps quiet of the rest.
    pub(crate) fn in_stage(&self, stage: &'static str) -> Self {
        let report = self.progress.clone();
        self.clone().with_progress(move |progress| {
            report
                .iter()
                .filter(|_| progress.stage == "practising")
                .for_each(|report| report(Progress { stage, ..progress }));
        })
    }

    /// [`Context::checkpoint`] as the solver takes it.
    pub(crate) fn watch(&self) -> impl Fn(&'static str, u64, u64) -> bool + Sync {
        |stage, done, total| self.checkpoint(stage, done, total).is_ok()
    }

    /// Reports progress, and fails if the work has been cancelled. Long work calls this every few milliseconds.
    pub(crate) fn checkpoint(&self, stage: &'static str, done: u64, total: u64) -> Result<()> {
        if let Some(report) = &self.progress {
            report(Progress { stage, done, total });
        }
        self.unless_cancelled()
    }

    pub(crate) fn unless_cancelled(&self) -> Result<()> {
        match &self.cancel {
            Some(flag) if flag.load(Ordering::Relaxed) => Err(Error::cancelled()),
            _ => Ok(()),
        }
    }
}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Context").finish_non_exhaustive()
    }
}
