//! Following a plan through a run of fights, and from each to the next.

use lockon_battle::{Choice, Setting, Side, Slots};
use lockon_dex::Dex;
use lockon_solve::run::{Company, Dose, Place, Run};
use lockon_solve::{self as solve, Effort, Options};

use super::{Advice, Answer, Forecast, Query};
use crate::error::At;
use crate::ops::fight::{Goal, Plan, Tour, battles};
use crate::text::wording;
use crate::{Context, Error, Result, SideSituation, Situation};

impl Plan {
    /// A run's plan generalises, and is never replaced.
    pub(super) fn advise_in_run(&self, tour: &Tour, query: &Query, context: &Context) -> Result<Answer> {
        let (whole, dex) = (self.whole(), self.setting().dex());
        let (run, plan) = (&tour.run(whole.fight()), &tour.plan);
        let (mut leg, mut company) = match &query.leg {
            Some(given) => tour.company(self.setting(), given).at("leg")?,
            None => (0, Company::at_first(self.setting())),
        };
        let mut between = Vec::new();
        if query.won {
            let before = company.party.clone();
            company = after_a_win(run, leg, &company, query.situation.as_ref())?;
            leg += 1;
            between.extend(
                before
                    .iter()
                    .zip(&company.party)
                    .filter(|(was, now)| was.species != now.species)
                    .map(|(was, now)| format!("Let {} evolve into {}", was.name(dex), dex[now.species].name)),
            );
            let doses = plan.tend(run, leg, &mut company);
            between.extend(doses.chunk_by(|one, other| one == other).map(|alike| dosing(dex, &company, alike)));
        }
        let later = later_setting(run, leg, &company)?;
        let fight = &later.as_ref().map_or_else(|| run.first.clone(), |setting| run.fight(setting));
        let (setting, fainted) = (fight.setting, company.fainted);
        let stated = query.situation.as_ref().filter(|_| !query.won);
        let battle = &match stated {
            Some(situation) => situation.battle(setting).at("situation")?,
            None if leg == 0 => fight.first_question(whole.solution().plan.start(), self.options()),
            None => fight.first_question(plan.start(run, leg, fight, fainted), self.options()),
        };
        if query.won {
            let leads =
                setting.spots().on(Side::Player).map(|spot| wording::name(setting, Side::Player, battle[spot].slot));
            between.push(format!("Lead with {}", leads.collect::<Vec<_>>().join(" and ")));
        }

        let policy = plan.policy(run, leg, fainted);
        let own = battle.question().map(|_| fight.ask(&policy, battle));
        let options = Options { effort: query.effort.unwrap_or(Effort::Quick), ..*self.options() };
        let place = Place { leg, fight, battle, first: None, fainted };
        let measured = own.filter(|_| query.alternatives).map(|_| run.choices(plan, place, &options, &context.watch()));
        let advice = |choice: Choice, odds: Option<&solve::Odds>| Advice::of(setting, battle, choice, odds);
        let wants_forecast = query.forecast && battle.is_turn_start();
        Ok(Answer {
            goal: if fight.goal.is_spoiled(fainted | fight.fainted(battle)) { Goal::Safest } else { self.goal() },
            choices: match &measured {
                Some(measured) => measured.iter().map(|(choice, odds)| advice(*choice, Some(odds))).collect(),
                None => own.into_iter().map(|own| advice(own, None)).collect(),
            },
            exact: false,
            battles: measured.and_then(|measured| battles(&measured[0].1)),
            replaced: false,
            since: None,
            situation: stated.is_none().then(|| Situation::of(setting, battle)),
            forecast: wants_forecast.then(|| Forecast::of(fight, &policy, battle)).transpose()?,
            leg: Some(tour.leg(dex, leg, &company)),
            between,
            interrupted: whole.solution().interrupted || context.unless_cancelled().is_err(),
        })
    }
}

/// The setting of a fight, unless it is the first.
fn later_setting<'a>(run: &Run<'a>, leg: usize, company: &Company) -> Result<Option<Setting<'a>>> {
    let stranded =
        || Error::new("the next fight is a double battle, and only one Pokémon can fight; the run ends here");
    (leg > 0).then(|| run.setting(leg, company).ok_or_else(stranded)).transpose()
}

/// The company that began a fight, once that has been won in this situation.
fn after_a_win(run: &Run, leg: usize, company: &Company, ending: Option<&Situation>) -> Result<Company> {
    if leg + 1 == run.length() {
        return Err(Error::new("that was the last fight of the run; leave this out").at("won"));
    }
    let ending =
        ending.ok_or_else(|| Error::new("missing; give the one in which the fight was won").at("situation"))?;
    let later = later_setting(run, leg, company)?;
    let fight = later.as_ref().map_or_else(|| run.first.clone(), |setting| run.fight(setting));
    // No battle can be taken up once it is over, and only the player's party and Bag go on.
    let SideSituation { party, items_used, .. } = ending.player.clone();
    let own = Situation { player: SideSituation { party, items_used, ..Default::default() }, ..Default::default() };
    let battle = own.battle(fight.setting).at("situation")?;
    let fainted: Slots = company.fainted | fight.fainted(&battle);
    Ok(Company::after(fight.setting, &battle, fainted))
}

/// Such as `Use Potion on Shelly, 2 times`.
fn dosing(dex: &Dex, company: &Company, alike: &[Dose]) -> String {
    let (Dose { item, patient, move_slot }, count) = (alike[0], alike.len());
    let patient = &company.party[patient];
    let is_for_a_move = lockon_battle::BagEffect::of(item).is_some_and(|effect| effect.names_move());
    let known = if is_for_a_move { format!("'s {}", dex[patient.moves[move_slot]].name) } else { String::new() };
    let times = if count > 1 { format!(", {count} times") } else { String::new() };
    format!("Use {} on {}{known}{times}", dex[item].name, patient.name(dex))
}
