//! `lockon play`: advice turn by turn. The op `turn` keeps the state, and `fight` advises.

mod report;
mod screen;
mod words;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::PathBuf;

use lockon::ops::turn::Next;
use lockon::ops::{fight, turn};
use lockon::{Context, Error, Outcome, Situation};

use self::words::Command;
use super::commands::fight::PlanArgs;
use super::output::{Page, Text};
use super::{Failure, files, progress};

/// The longest line that is read, in bytes.
const LINE_BYTES: u64 = 1_000;

/// Advice turn by turn, as you play
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  lockon play misty --team examples/team.txt\n  \
        lockon play misty --team examples/team.txt --practice",
    mut_arg("effort", |effort| effort.help("How much work to do each turn: quick, normal or deep [default: quick]")),
    mut_arg("seed", |seed| seed.help("Where sampling starts, and the luck of --practice [default: new luck each time]"))
)]
pub struct Args {
    #[command(flatten)]
    plan: PlanArgs,

    /// Roll the foe's side and the luck here, with no game at hand
    #[arg(long)]
    practice: bool,

    /// A JSON file that says how a fight under way stands
    #[arg(long, value_name = "FILE")]
    situation: Option<PathBuf>,
}

impl Args {
    pub(super) fn run(&self, context: &Context) -> Result<(), Failure> {
        let mut plan = self.plan.request(context)?;
        plan.effort.get_or_insert_with(|| "quick".into());
        let situation = files::situation(self.situation.as_deref())?;
        let luck = self.practice.then(|| plan.seed.map_or_else(|| RandomState::new().hash_one(0), u64::from));
        Session { context, plan, luck, history: Vec::new() }.run(situation)
    }
}

/// Why a question got no answer.
enum Break {
    /// The player gave a command, which may change what there is to ask.
    Command(Command),
    Failure(Failure),
}

impl<F: Into<Failure>> From<F> for Break {
    fn from(failure: F) -> Self {
        Self::Failure(failure.into())
    }
}

/// How the fight stood at one question, and the advice there once it has been worked out.
struct Stop {
    state: Next,
    advice: Option<fight::Answer>,
}

struct Session<'a> {
    context: &'a Context,
    plan: fight::Request,
    /// In practice, the seed of the next roll.
    luck: Option<u64>,
    history: Vec<Stop>,
}

impl Session<'_> {
    fn run(&mut self, situation: Option<Situation>) -> Result<(), Failure> {
        let mut answer = self.request(situation).answer(self.context)?;
        let (opening, mut page) = (answer.outcomes.swap_remove(0), Page::default());
        page.premises(&answer.premises);
        page.note("Enter takes what is in brackets. Also: undo, hp, status, help, quit.");
        screen::story(&opening.log, &mut page);
        page.print()?;
        self.history.push(Stop { state: opening, advice: None });
        loop {
            match if self.now().outcome == Outcome::Unfinished { self.take_turn() } else { self.end() } {
                Ok(state) => self.history.push(Stop { state, advice: None }),
                Err(Break::Command(Command::Quit)) => return Ok(()),
                Err(Break::Command(command)) => self.obey(command).or_else(|error| complain(&error))?,
                Err(Break::Failure(failure)) => return Err(failure),
            }
        }
    }

    /// Shows how the fight ended, which can still be undone.
    fn end(&self) -> Result<Next, Break> {
        let mut page = Page::continued();
        screen::ending(self.now(), &mut page);
        page.print()?;
        ask("Undo, or [quit]")?;
        Err(Break::Command(Command::Quit))
    }

    fn now(&self) -> &Next {
        &self.history.last().expect("the opening is never undone").state
    }

    fn request(&self, situation: Option<Situation>) -> turn::Request {
        let (bag, owned) = (self.plan.bag.clone(), self.plan.owned);
        turn::Request { situation, bag, owned, terms: self.plan.terms.clone(), ..turn::Request::default() }
    }

    /// A situation with its choices.
    fn shown(&self, situation: Situation) -> lockon::Result<Next> {
        Ok(self.request(Some(situation)).answer(self.context)?.outcomes.swap_remove(0))
    }

    fn obey(&mut self, command: Command) -> lockon::Result<()> {
        match command {
            Command::Undo if self.history.len() == 1 => return Err(Error::new("there is nothing to undo")),
            Command::Undo => _ = self.history.pop(),
            Command::Correct(words) => {
                let state = self.shown(words::corrected(self.now(), &words)?)?;
                self.history.push(Stop { state, advice: None });
            }
            Command::Again | Command::Help | Command::Quit => {}
        }
        Ok(())
    }

    /// Advises, takes the player's choice, and finds out what came of it.
    fn take_turn(&mut self) -> Result<Next, Break> {
        let mut page = Page::continued();
        screen::field(self.now(), &mut page);
        page.print()?;
        let choices = Some(self.choose()?.into_iter().collect());
        let request = turn::Request { choices, ..self.request(Some(self.now().situation.clone())) };
        self.luck = self.luck.map(|seed| seed.wrapping_add(1));
        let roll = turn::Request { seed: self.luck.or(Some(0)), ..request.clone() };
        let rolled = roll.answer(self.context)?.outcomes.swap_remove(0);
        let awaits_partner = rolled.situation.turns == self.now().situation.turns
            && rolled.situation.asked.as_deref() == Some("action")
            && rolled.log.is_empty();
        let next = if self.luck.is_some() || awaits_partner {
            rolled
        } else {
            // Undo here takes back only the choice just made.
            report::find_out(self.context, request, self.now()).map_err(|stop| match stop {
                Break::Command(Command::Undo) => Break::Command(Command::Again),
                stop => stop,
            })?
        };
        let mut page = Page::default();
        screen::story(&next.log, &mut page);
        page.print()?;
        Ok(next)
    }

    /// The player's choice; none in a turn that asks nothing.
    fn choose(&mut self) -> Result<Option<String>, Break> {
        let stop = self.history.last_mut().expect("the opening is never undone");
        if stop.state.choices.is_empty() {
            return self.luck.map_or(Ok(None), |_| ask("No choice this turn [go on]").map(|_| None));
        }
        let advice = match &mut stop.advice {
            Some(advice) => advice,
            unknown => {
                let request = fight::Request { situation: Some(stop.state.situation.clone()), ..self.plan.clone() };
                unknown.insert(progress::with_bar(self.context.clone(), |context| request.answer(context))?)
            }
        };
        let choices = &stop.state.choices;
        let best = advice.choices.first().and_then(|best| choices.iter().position(|legal| legal.choice == best.choice));
        let (best, mut page) = (best.unwrap_or_default(), Page::continued());
        screen::advice(choices, best, advice, &mut page);
        page.print()?;
        loop {
            let line = ask(&format!("Your choice [{}]", choices[best].label))?;
            match words::choice(&line, choices) {
                Ok(picked) => return Ok(Some(choices[picked.unwrap_or(best)].choice.clone())),
                Err(error) => complain(&error)?,
            }
        }
    }
}

fn complain(error: &Error) -> io::Result<()> {
    let mut page = Page::default();
    page.line(Text::from(format!("  {error}")).warning());
    page.print()
}

/// One line from the player, unless it is a command. The end of input quits.
fn ask(prompt: &str) -> Result<String, Break> {
    loop {
        let (mut out, mut input, mut bytes) = (anstream::stdout(), io::stdin().lock(), Vec::new());
        write!(out, "{} ", (Text::from(prompt) + ">").accent())?;
        out.flush()?;
        let length = (&mut input).take(LINE_BYTES).read_until(b'\n', &mut bytes).unwrap_or(0);
        let line = String::from_utf8_lossy(&bytes).trim().to_lowercase();
        if length == 0 || !input.is_terminal() {
            writeln!(out, "{}", Text::from(&line))?;
        }
        if length as u64 == LINE_BYTES {
            return Err(Error::new(format!("a line of input is longer than the limit of {LINE_BYTES} bytes")).into());
        }
        match Command::read(&line).or((length == 0).then_some(Command::Quit)) {
            Some(Command::Help) => screen::help().print()?,
            Some(command) => return Err(Break::Command(command)),
            None => return Ok(line),
        }
    }
}
