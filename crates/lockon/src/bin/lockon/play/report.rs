//! Finding out what happened, by asking only what is still in doubt.

use lockon::ops::turn::{Answer, Next, Request, Seen, Standing};
use lockon::{Context, Error, Result};

use super::prompt::{self, Break, Command, complain};
use super::screen;
use super::words::{self, Report};
use crate::output::Page;

/// The most cases in a menu.
const MENU_LENGTH: usize = 9;
/// A foe's bar is asked about only if it could be off by more than this share.
const BAR_DOUBT: f64 = 0.15;

/// The outcome of a request's choices that the player saw.
pub fn find_out(context: &Context, request: Request, now: &Next) -> Result<Next, Break> {
    let terms = &request.terms;
    let items = match terms.trainer.as_ref().or(terms.trainers.as_ref().map(|[first, _]| first)) {
        Some(trainer) => {
            context.clone().with_game(terms.game.or(context.game()).unwrap_or_default()).trainer(trainer)?.items
        }
        None => terms.foe_items.clone().unwrap_or_default(),
    };
    let items = items.iter().map(String::as_str).collect();
    let mut inquiry =
        Inquiry { context, request, now, report: Report::new(now, items), outcomes: Vec::new(), is_exact: true };
    if now.situation.asked.as_deref() == Some("action") {
        inquiry.hear("What happened? (foe's move, your HP, foe's bar)", Report::add)?;
    } else {
        inquiry.narrow(|_| Ok(()))?;
    }
    let mut asked = Vec::new();
    loop {
        if let Some((spot, prompt)) = inquiry.hp_in_doubt(&asked) {
            inquiry.hear(&prompt, |report, line| report.add_hp(&spot, line.trim_start_matches("hp ")))?;
            asked.push(spot);
            continue;
        }
        let cases = screen::cases(&inquiry.outcomes);
        if let [only] = &cases[..] {
            return Ok(inquiry.outcomes.swap_remove(only.index));
        }
        let ((cases, rest), mut page) = (cases.split_at(cases.len().min(MENU_LENGTH)), Page::default());
        screen::menu(cases, inquiry.is_exact, &mut page);
        if !rest.is_empty() {
            page.note("  There are more. Type the foe's move, or an HP, to narrow them.");
        }
        if !inquiry.is_exact {
            page.note("  ~ is sampled, and a rare case may be missing. Type more of what you saw to bring it in.");
        }
        page.print()?;
        let line = ask("Which was it? [1]")?;
        match words::number(&line, cases.len()) {
            Some(Ok(picked)) => return Ok(inquiry.outcomes.swap_remove(cases[picked].index)),
            Some(Err(error)) => complain(&error)?,
            None if line.is_empty() => return Ok(inquiry.outcomes.swap_remove(cases[0].index)),
            None => inquiry.narrow(|report| report.add(&line)).or_else(|error| complain(&error))?,
        }
    }
}

/// The outcomes of a request's choices that agree with what it says was seen, with one for each case.
pub fn agreeing(context: &Context, request: Request, now: &Next) -> Result<Answer> {
    let request = Request { grouped: true, limit: Some(100), ..request };
    let answer = request.answer(context)?;
    // A hurt foe's HP was read from a bar, so it may have been a little off.
    let hurt = now.foe.iter().filter(|foe| foe.spot.is_some() && (1..foe.max_hp).contains(&foe.hp));
    match hurt.map(|foe| (foe.max_hp / 10 + 1).min(20)).max() {
        Some(leeway) if answer.outcomes.is_empty() => Request { leeway, ..request }.answer(context),
        _ => Ok(answer),
    }
}

/// Here `hp 18` tells of the turn, and corrects nothing.
fn ask(prompt: &str) -> Result<String, Break> {
    match prompt::ask(prompt) {
        Err(Break::Command(Command::Correct(line))) if line.starts_with("hp") => Ok(line),
        answer => answer,
    }
}

struct Inquiry<'a> {
    context: &'a Context,
    request: Request,
    now: &'a Next,
    report: Report<'a>,
    /// Those that agree with the report.
    outcomes: Vec<Next>,
    /// Whether they are all that do, and not a sample.
    is_exact: bool,
}

impl<'a> Inquiry<'a> {
    /// Asks until an answer makes sense.
    fn hear(&mut self, prompt: &str, add: impl Fn(&mut Report<'a>, &str) -> Result<()>) -> Result<(), Break> {
        loop {
            let line = ask(prompt)?;
            match self.narrow(|report| add(report, &line)) {
                Ok(()) => return Ok(()),
                Err(error) => complain(&error)?,
            }
        }
    }

    /// Adds to the report, unless nothing would agree with it.
    fn narrow(&mut self, add: impl FnOnce(&mut Report<'a>) -> Result<()>) -> Result<()> {
        let mut report = self.report.clone();
        add(&mut report)?;
        // A double battle's turn is costly to work out again for a question that was skipped.
        if report.seen == self.report.seen && !self.outcomes.is_empty() {
            self.report = report;
            return Ok(());
        }
        let Answer { outcomes, exact, .. } = self.agreeing(&report.seen)?;
        if outcomes.is_empty() {
            return Err(self.misfit(report.seen)?);
        }
        (self.report, self.outcomes, self.is_exact) = (report, outcomes, exact);
        Ok(())
    }

    fn agreeing(&self, seen: &Seen) -> Result<Answer> {
        agreeing(self.context, Request { seen: seen.clone(), ..self.request.clone() }, self.now)
    }

    /// Says why nothing agrees with what was seen.
    fn misfit(&self, mut seen: Seen) -> Result<Error> {
        seen.player
            .iter_mut()
            .chain(&mut seen.foe)
            .for_each(|sight| (sight.hp, sight.hp_share, sight.bar) = (None, None, None));
        let Answer { outcomes, exact, .. } = self.agreeing(&seen)?;
        if outcomes.is_empty() {
            let problem = if exact { "that cannot happen from here" } else { "no sampled turn went that way" };
            return Ok(Error::new(format!("{problem}; check it, or correct the state with hp, status, stage or undo")));
        }
        let ranges: Vec<String> =
            spans(self.now, &outcomes).map(|span| format!("{} {}", span.name, span.text())).collect();
        let ranges = ranges.join(", ");
        Ok(Error::new(format!("no roll gives that ({ranges}); if it is right, leave it out and then set it with hp")))
    }

    /// A spot whose HP has not been given or asked for and could be well off, and the question to ask.
    fn hp_in_doubt(&self, asked: &[String]) -> Option<(String, String)> {
        let is_open = |span: &Span| !asked.contains(&span.spot) && !self.report.has_hp(&span.spot);
        let span = spans(self.now, &self.outcomes).filter(is_open).find(Span::is_in_doubt)?;
        let prompt = format!("{}'s {}? ({})", span.name, if span.is_foe() { "bar" } else { "HP" }, span.text());
        Some((span.spot, prompt))
    }
}

/// The HP that a Pokémon on the field may have been left with.
struct Span {
    name: String,
    spot: String,
    hp: [u16; 2],
    max_hp: u16,
}

impl Span {
    fn is_foe(&self) -> bool {
        self.spot.starts_with("foe")
    }

    fn is_in_doubt(&self) -> bool {
        let [least, most] = self.hp;
        let is_wide = f64::from(most - least) > BAR_DOUBT * f64::from(self.max_hp);
        least < most && (!self.is_foe() || least == 0 || is_wide)
    }

    fn text(&self) -> String {
        let shown = |hp| if self.is_foe() { screen::share(hp, self.max_hp) } else { hp.to_string() };
        let [least, most] = self.hp.map(shown);
        if least == most { least } else { format!("{least} to {most}") }
    }
}

fn spans<'a>(now: &'a Next, outcomes: &'a [Next]) -> impl Iterator<Item = Span> {
    fn everyone(state: &Next) -> impl Iterator<Item = &Standing> {
        state.player.iter().chain(&state.foe)
    }
    everyone(now).enumerate().filter_map(move |(index, was)| {
        let fates = || outcomes.iter().filter_map(move |next| everyone(next).nth(index));
        let spot = fates().chain([was]).find_map(|fate| fate.spot.clone())?;
        let hp = [fates().map(|fate| fate.hp_range[0]).min()?, fates().map(|fate| fate.hp_range[1]).max()?];
        let name = if spot.starts_with("foe") { format!("Foe {}", was.name) } else { was.name.clone() };
        Some(Span { name, spot, hp, max_hp: was.max_hp }).filter(|_| was.spot.is_some() || hp != [was.hp; 2])
    })
}
