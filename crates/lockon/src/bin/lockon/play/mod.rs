//! `lockon play`: advice turn by turn. The op `turn` keeps the state, and the fight's plan advises.

pub mod advice;
mod correct;
mod prompt;
pub mod reading;
mod report;
pub mod screen;
mod session;
mod words;

use std::path::{Path, PathBuf};

use lockon::ops::advise;
use lockon::{Context, Request};
use serde_json::Value;

use self::session::Session;
use super::commands::fight;
use super::{Failure, files, scenario};

/// Advice turn by turn, as you play
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  lockon play misty --team examples/team.txt\n  \
        lockon play misty --team examples/team.txt --practice",
    mut_arg("seed", |seed| seed.help("Where sampling starts, and the luck of --practice [default: new luck each time]"))
)]
pub struct Args {
    #[command(flatten)]
    fight: fight::PlanArgs,

    /// Roll the foe's side and the luck here, with no game at hand
    #[arg(long)]
    practice: bool,
}

/// Go on with a fight that `play` saved
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lockon play misty --team examples/team.txt --save-scenario fight.json\n  \
    lockon resume fight.json")]
pub struct ResumeArgs {
    /// The file, which is kept up to date as you go on
    file: PathBuf,

    /// Roll the foe's side and the luck here, with no game at hand, and leave the file as it is
    #[arg(long)]
    practice: bool,
}

impl Args {
    /// Plays under `context`, which has `data` applied, and keeps the fight in `file`.
    pub(super) fn run(&self, context: &Context, data: Option<Value>, file: Option<&Path>) -> Result<(), Failure> {
        let request = advise::Request { fight: self.fight.request(context)?, ..advise::Request::default() };
        Session::new(context, request, data, self.practice)?.run(file)
    }
}

impl ResumeArgs {
    pub(super) fn run(&self, context: Context, data: Option<Value>) -> Result<(), Failure> {
        let (request, context, data) = scenario::open(&self.file, context, data)?;
        let Request::Advise(request) = request else {
            return Err(files::about(&self.file, "`play` did not save this; answer it with `lockon run`").into());
        };
        let file = Some(&*self.file).filter(|&file| !self.practice && file != "-");
        Session::new(&context, request, data, self.practice)?.run(file)
    }
}
