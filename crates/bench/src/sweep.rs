//! One request against every trainer, each in a process of its own, so that its time and memory are its alone.

use std::io::{self, Write};
use std::process::{Command, Stdio};

use lockon_battle::{Battle, Outcomes, Setting, Setup};
use lockon_dex::{Dex, Keyword, Pokemon, Species, Trainer};
use serde::Serialize;
use serde_json::{Value, json};
use strum::{EnumString, IntoStaticStr};
use wait4::Wait4;

/// What an answer may take, in CPU seconds and in MiB. The second is `fight`'s `memory_mib` by default.
const LIMITS: (f64, f64) = (5.0, 1024.0);
/// Their moves by level bring in Metronome, moves of many hits, and moves that hit everyone.
const TEAM: [Species; 6] =
    [Species::PRIMEAPE, Species::BLASTOISE, Species::RAICHU, Species::NIDOKING, Species::CLEFAIRY, Species::DUGTRIO];

/// What is asked about each trainer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Op {
    /// The whole table.
    Matchup,
    /// The first turn, with each lead making its first legal choice and nothing seen.
    Turn,
    /// A plan at the effort `quick`.
    Fight,
}

impl Op {
    fn request(self, dex: &Dex, trainer: &Trainer) -> Value {
        let level = trainer.party.iter().map(|pokemon| pokemon.level).max().unwrap_or(1);
        let player = TEAM.map(|species| format!("{} {level}", dex[species].id));
        let mut request =
            json!({ "game": dex.game().id(),"op": <&str>::from(self), "trainer": trainer.id, "player": player});
        match self {
            Self::Matchup => {}
            Self::Turn => request["choices"] = json!(first_choices(dex, trainer, level)),
            Self::Fight => request["effort"] = json!("quick"),
        }
        request
    }
}

fn first_choices(dex: &Dex, trainer: &Trainer, level: u8) -> Option<Vec<String>> {
    let team = TEAM.map(|species| Pokemon::new(dex, species, level));
    let setting = Setting::new(dex, Setup::against(dex, team.into(), trainer)).ok()?;
    let (mut battle, _) = *Outcomes::default().of(&setting, &Battle::new(&setting)).first()?;
    let choose = || {
        let choice = *battle.choices(&setting).first()?;
        battle.choose_unchecked(&setting, choice);
        Some(choice.text(dex))
    };
    Some(std::iter::from_fn(choose).collect())
}

/// How one op fared.
#[derive(Serialize)]
pub struct Figures {
    op: &'static str,
    trainers: usize,
    /// How many answers were estimates.
    not_exact: usize,
    median_cpu_seconds: f64,
    most_cpu_seconds: f64,
    slowest: String,
    most_mib: u64,
    largest: String,
    /// The trainers who got no answer, or none within the limits.
    pub failed: Vec<String>,
}

#[derive(Default)]
struct Run<'a> {
    trainer: &'a str,
    /// `None` if there was no answer.
    is_exact: Option<bool>,
    cpu_seconds: f64,
    mib: f64,
}

/// Asks about each trainer in turn. `batch` starts `lockon batch`.
///
/// # Errors
/// If that cannot be run.
pub fn measure(dex: &Dex, op: Op, trainers: &[&Trainer], batch: &mut Command) -> io::Result<Figures> {
    let mut runs = trainers
        .iter()
        .map(|trainer| run(&op.request(dex, trainer), trainer, batch))
        .collect::<io::Result<Vec<_>>>()?;
    let is_failure = |run: &&Run| run.is_exact.is_none() || run.cpu_seconds > LIMITS.0 || run.mib > LIMITS.1;
    let failed = runs.iter().filter(is_failure).map(|run| run.trainer.into()).collect();
    runs.sort_by(|one, other| one.cpu_seconds.total_cmp(&other.cpu_seconds));
    let (none, seconds) = (Run::default(), |run: &Run| (run.cpu_seconds * 1000.0).round() / 1000.0);
    let slowest = runs.last().unwrap_or(&none);
    let largest = runs.iter().max_by(|one, other| one.mib.total_cmp(&other.mib)).unwrap_or(&none);
    Ok(Figures {
        op: op.into(),
        trainers: runs.len(),
        not_exact: runs.iter().filter(|run| run.is_exact == Some(false)).count(),
        median_cpu_seconds: seconds(runs.get(runs.len() / 2).unwrap_or(&none)),
        most_cpu_seconds: seconds(slowest),
        slowest: slowest.trainer.into(),
        most_mib: largest.mib.ceil() as u64,
        largest: largest.trainer.into(),
        failed,
    })
}

fn run<'a>(request: &Value, trainer: &'a Trainer, batch: &mut Command) -> io::Result<Run<'a>> {
    let mut child = batch.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.take().map(|mut input| writeln!(input, "{request}")).transpose()?;
    let output = child.stdout.take().map(io::read_to_string).transpose()?;
    let usage = child.wait4()?.rusage;
    let answer: Value = serde_json::from_str(&output.unwrap_or_default()).unwrap_or_default();
    Ok(Run {
        trainer: &trainer.id,
        is_exact: answer["exact"].as_bool(),
        cpu_seconds: (usage.utime + usage.stime).as_secs_f64(),
        mib: usage.maxrss as f64 / f64::from(1 << 20),
    })
}
