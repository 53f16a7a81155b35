//! Reports for the terminal, each printed below the last.

use lockon::live::{Report, Stage, Turn};
use lockon::ops::advise::Answer;
use lockon::{Situation, ops::fight};

use crate::commands::fight::{show_basis, show_odds};
use crate::output::{Page, Scale, Text, percent, sampled_percent};
use crate::play::{advice, screen};

/// A chance to faint that a few hundred battles can tell from none.
const LEAST_DANGER: f64 = 0.005;

/// What is already there.
#[derive(Default)]
pub struct Screen {
    stage: Stage,
    /// The last question, what to press at it, and whether its table of choices was printed.
    asked: Option<(Situation, String, bool)>,
}

impl Screen {
    /// What a report adds.
    pub fn show(&mut self, report: &Report) -> Page {
        let (before, mut page) = (std::mem::replace(&mut self.stage, report.stage), Page::continued());
        match (report.stage, &report.plan, &report.turn) {
            (_, Some(plan), Some(turn)) => return self.turn(plan, turn, &report.message),
            (Stage::Playing, Some(plan), _) if before == Stage::Planning => {
                show_odds(plan, &mut page);
                show_basis(plan, &mut page);
            }
            (Stage::Playing, Some(_), _) => return Page::default(),
            (stage, ..) => {
                self.asked = None;
                let message = Text::from(&report.message);
                page.line(if stage == Stage::Stuck { message.warning() } else { message.dim() });
            }
        }
        page
    }

    fn turn(&mut self, plan: &fight::Answer, turn: &Turn, press: &str) -> Page {
        let Turn { now, advice, weighed, .. } = turn;
        let shown = self.asked.replace((now.situation.clone(), press.into(), *weighed));
        let shown = shown.filter(|shown| shown.0 == now.situation);
        if shown.as_ref().is_some_and(|shown| shown.2 == *weighed) {
            return Page::default();
        }
        let mut page = Page::continued();
        if shown.is_none() {
            screen::field(now, &mut page);
            if let Some(forecast) = &advice.forecast {
                page.gap();
                advice::threats(now, forecast, &mut page);
            }
        }
        if shown.is_none() || !weighed || shown.is_some_and(|shown| shown.1 != press) {
            headline(turn, &mut page);
            advice::takeover(advice, &mut page);
            if advice.goal != plan.goal {
                page.note("  The goal is out of reach, so the plan now plays safest.");
            }
        }
        if *weighed {
            let best = advice.choices.first().and_then(|own| now.choices.iter().position(|it| it.choice == own.choice));
            page.gap();
            advice::weighed(now, best.unwrap_or_default(), advice, &mut page);
        }
        page
    }
}

/// What to press, what comes of that, and who is in danger.
fn headline(Turn { advice, danger, .. }: &Turn, page: &mut Page) {
    let Some(own) = advice.choices.first() else { return };
    page.heading(Text::from("Press now: ") + Text::from(&own.label).good());
    if let Some(odds) = &own.odds {
        let scale = Scale { goal: advice.goal, is_sampled: advice.battles.is_some() };
        let figures = [(scale.success_label(), odds.success), ("nobody faints", odds.toll.no_faint)];
        let figures = figures.map(|(label, chance)| format!("{label} {}", scale.chance(chance))).join(", ");
        page.line(Text::from(format!("  {figures}")) + Text::from(format!("  ±{}", percent(odds.margin))).dim());
    }
    let risks = danger.iter().filter(|risk| risk.chance >= LEAST_DANGER);
    let risks: Vec<String> =
        risks.map(|risk| format!("{} {:.0}%", risk.name, (risk.chance * 100.0).min(99.0))).collect();
    let parts = [this_turn(advice), (!risks.is_empty()).then(|| format!("by the end, about: {}", risks.join(", ")))];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    let who = if parts.is_empty() { Text::from("hardly anyone") } else { Text::from(parts.join("; ")).bad() };
    page.line(Text::from("  In danger: ") + who);
}

/// The chance of a faint in the coming turn, if there is any.
fn this_turn(advice: &Answer) -> Option<String> {
    let (forecast, own) = (advice.forecast.as_ref()?, advice.choices.first()?);
    let chance = forecast.exchanges.iter().find(|exchange| exchange.choice == own.choice)?.faint_chance;
    (chance > 0.0).then(|| format!("a faint in this turn {}", sampled_percent(chance, forecast.margin == 0.0)))
}
