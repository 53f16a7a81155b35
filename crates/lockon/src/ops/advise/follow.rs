//! Following a plan through a fight, and replacing it when a better one is proved.

use lockon_battle::{Battle, Choice, Side};
use lockon_solve::{self as solve, Effort, Judge, Method, Options, Seen};

use super::guide::Guide;
use super::{Advice, Answer, Forecast, Query};
use crate::error::At;
use crate::ops::fight::{Goal, Plan, battles};
use crate::{Context, Error, Result, Situation};

impl Plan {
    /// Answers as the op `advise` does. The context only watches and cancels the work.
    ///
    /// # Errors
    /// If a situation is not valid.
    pub fn advise(&self, query: &Query, context: &Context) -> Result<Answer> {
        if let Some(tour) = self.tour() {
            return self.advise_in_run(tour, query, context);
        } else if query.leg.is_some() || query.won {
            return Err(Error::new("this is no run of fights; leave this out").at(if query.won {
                "won"
            } else {
                "leg"
            }));
        }
        let (setting, whole) = (self.setting(), self.whole());
        let opening = self.opening();
        let place = |situation: &Option<Situation>| {
            situation
                .as_ref()
                .map(|situation| situation.battle(setting).map(|battle| self.placed(&battle, &opening)))
                .transpose()
        };
        let battle = place(&query.situation).at("situation")?.unwrap_or(opening);
        let course = place(&query.since).at("since")?.map_or_else(|| self.whole(), |at| self.detour(&at, context));
        let mut guide = Guide::at(course, &battle);

        let (options, watch) =
            (Options { effort: query.effort.unwrap_or(Effort::Quick), ..*self.options() }, context.watch());
        let (judge, is_asked) = (Judge::new(whole.fight(), &options, &watch), battle.question().is_some());
        let may_change = is_asked && battle != opening && options.method == Method::Best;
        let successor = may_change.then(|| self.successor(&guide, &battle, query.rethink, judge, context)).flatten();
        let replaced = successor.map(|successor| guide = successor).is_some();

        let own = is_asked.then(|| whole.fight().ask(&guide, &battle));
        let measured = own.filter(|_| query.alternatives).map(|own| {
            let known = self.known_odds(&battle, battle == opening && query.since.is_none(), own, context);
            known.unwrap_or_else(|| judge.choices(&guide, &battle, &judge.odds(&guide, &battle)))
        });
        let advice = |choice: Choice, odds: Option<&solve::Odds>| Advice::of(setting, &battle, choice, odds);
        let basis = measured.iter().flatten().next().map(|entry| entry.1);
        let wants_forecast = query.forecast && battle.is_turn_start();
        Ok(Answer {
            goal: if whole.fight().is_spoiled(&battle) { Goal::Safest } else { self.goal() },
            choices: match &measured {
                Some(measured) => measured.iter().map(|(choice, odds)| advice(*choice, Some(odds))).collect(),
                None => own.into_iter().map(|own| advice(own, None)).collect(),
            },
            exact: basis.is_some_and(|odds| odds.is_exact()),
            battles: basis.as_ref().and_then(battles),
            replaced,
            since: if replaced { &query.situation } else { &query.since }.clone(),
            situation: query.situation.is_none().then(|| Situation::of(setting, &battle)),
            forecast: wants_forecast.then(|| Forecast::of(whole.fight(), &guide, &battle)).transpose()?,
            leg: None,
            between: Vec::new(),
            interrupted: guide.course.solution().interrupted || context.unless_cancelled().is_err(),
        })
    }

    /// Its answer to a battle's open question, if there is one.
    pub(crate) fn choice_in(&self, battle: &Battle) -> Option<Choice> {
        battle.question()?;
        let battle = self.placed(battle, &self.opening());
        let mut guide = Guide::at(self.whole(), &battle);
        if guide.is_lost {
            guide = Guide::at(self.detour(&battle, &Context::new()), &battle);
        }
        Some(guide.course.fight().ask(&guide, &battle))
    }

    /// The battle at its first question.
    pub(super) fn opening(&self) -> Battle {
        let whole = self.whole();
        whole.fight().first_question(whole.solution().plan.start(), self.options())
    }

    /// The battle or, if it looks like the `opening`, that very one: a first choice that trials have picked holds for it
    /// alone, and a battle rebuilt from a situation can differ in records that nothing reads.
    pub(super) fn placed(&self, battle: &Battle, opening: &Battle) -> Battle {
        let look = |battle: &Battle| {
            let mut look = Situation::of(self.setting(), &Seen::new(self.whole().fight(), battle).whole());
            // Whoever writes the first turn by hand leaves this out.
            for active in look.player.active.iter_mut().chain(&mut look.foe.active) {
                active.conditions.remove("just-in");
            }
            look
        };
        let is_as_fresh = |side| {
            let mut members = battle.party(side).iter().zip(opening.party(side));
            members.all(|(now, first)| (now.hp, now.pp) == (first.hp, first.pp))
        };
        *if Side::BOTH.into_iter().all(is_as_fresh) && look(battle) == look(opening) { opening } else { battle }
    }

    /// The plan that is to take over from the `holder`, if one is.
    fn successor(
        &self,
        holder: &Guide,
        battle: &Battle,
        rethink: bool,
        judge: Judge,
        context: &Context,
    ) -> Option<Guide<'_>> {
        let fresh = (holder.is_lost || rethink).then(|| Guide::at(self.detour(battle, context), battle))?;
        // One that was cut short could not be made again from `since`.
        let wins = || !fresh.course.solution().interrupted && judge.beats(&fresh, holder, battle);
        (holder.is_lost || wins()).then_some(fresh)
    }

    /// The odds of each choice, `own` first, where they need no battles: at the opening, and in a fight that is solved
    /// outright for as long as nobody has fainted.
    fn known_odds(
        &self,
        battle: &Battle,
        is_opening: bool,
        own: Choice,
        context: &Context,
    ) -> Option<Vec<(Choice, solve::Odds)>> {
        let whole = self.whole();
        let (fight, solution) = (whole.fight(), whole.solution());
        let is_complete = solution.choices.len() == fight.choices(battle).len();
        if is_opening && is_complete && solution.choices[0].0 == own {
            return Some(solution.choices.clone());
        }
        let is_intact =
            fight.fainted(battle).is_empty() && battle.able(Side::Player) == fight.starts[0].able(Side::Player);
        let rest = (solution.odds.is_exact() && is_intact).then(|| self.detour(battle, context))?;
        let mut choices = rest.solution().odds.is_exact().then(|| rest.solution().choices.clone())?;
        choices.sort_by_key(|entry| entry.0 != own);
        (choices.first()?.0 == own).then_some(choices)
    }
}
