//! A plan as a value.

use std::fmt;
use std::sync::Arc;

use lockon_battle::{Battle, Choice, Setting};
use lockon_solve::card::Card;
use lockon_solve::{self as solve, Effort, Fight, Options, Seen, Solution, Stakes};

use super::goal::is_at_stake;
use super::odds::battles;
use super::{Answer, Goal, Request, Tour};
use crate::context::OwnedSetting;
use crate::error::At;
use crate::recent::Recent;
use crate::{Context, Premises, Result};

/// The plan for a fight. Make it once, and [ask it](Plan::advise) at any situation. Cheap to clone.
///
/// ```
/// use lockon::ops::{advise, fight};
///
/// let context = lockon::Context::new();
/// let mut request = fight::Request::default();
/// (request.terms.player, request.terms.trainer) = (vec!["squirtle 14 tackle bubble".into()], Some("brock".into()));
/// request.policy = Some(fight::Policy::Greedy);
/// let plan = lockon::Plan::new(&request, &context)?;
/// assert!(plan.answer().win > 0.9);
///
/// let mut at_onix = lockon::Situation::default();
/// at_onix.foe.party = vec![lockon::MemberSituation { hp: Some(0), ..Default::default() }];
/// let advice = plan.advise(&advise::Query::from(at_onix), &context)?;
/// assert_eq!(advice.choices[0].label, "Bubble");
/// # Ok::<(), lockon::Error>(())
/// ```
#[derive(Clone)]
pub struct Plan(Arc<Made>);

struct Made {
    setting: OwnedSetting,
    premises: Premises,
    goal: Goal,
    options: Options,
    /// For a run, its first fight with the odds of the whole.
    whole: Arc<Solved>,
    tour: Option<Tour>,
    /// Plans for the rest of the fight, by where they begin.
    detours: Recent<Battle, Arc<Solved>>,
}

/// A [`Fight`] without its setting, and its solution.
struct Solved {
    starts: Vec<Battle>,
    goal: solve::Goal,
    stakes: Stakes,
    solution: Solution,
    /// That of a learned plan for the whole fight, which is written with it.
    card: Option<Card>,
}

/// A plan for the fight from its start or from some later point, ready to be asked.
pub(crate) struct Course<'a> {
    fight: Fight<'a>,
    solved: Arc<Solved>,
}

impl Solved {
    fn new(fight: &Fight, options: &Options, context: &Context) -> Self {
        let solution = solve::solve(fight, options, &context.watch());
        Self { starts: fight.starts.clone(), goal: fight.goal, stakes: fight.stakes, solution, card: None }
    }

    /// The same, but no worse than its card.
    fn with_card(fight: &Fight, options: &Options, context: &Context) -> Self {
        let solved = Self::new(fight, options, context);
        let (card, solution) = Card::challenge(fight, solved.solution, options, &context.watch());
        Self { solution, card, ..solved }
    }
}

impl Plan {
    /// Makes the plan that the request asks for, unless the context has kept it. The same request gives the same plan.
    /// If the work is cancelled it is the best so far, and is not kept.
    ///
    /// # Errors
    /// If the request is not valid.
    pub fn new(request: &Request, context: &Context) -> Result<Self> {
        let key = serde_json::to_string(&Request { card: None, ..request.clone() });
        let key = key.expect("a request is an object with text for keys");
        if let Some(kept) = context.plans().get(&key) {
            return Ok(kept);
        }
        let fights = request.fights(context)?;
        let (request, is_run) = fights.first().map_or((request, false), |first| (first, true));
        let owned = OwnedSetting::try_new(context.data_alone(), |context| request.setting(context))?;
        let (setting, options) = (owned.borrow_dependent(), request.options()?);
        let ((goal, aim), starts) = (request.goal(setting)?, request.starts(setting)?);
        let stakes = request.stakes(setting, &starts[0]).at("risk")?;
        let premises = Premises::of(&request.terms, setting)?;
        let fight = Fight { starts, stakes, ..Fight::new(setting, aim) };
        let (whole, tour) = if is_run {
            let (tour, solution) = Tour::new(&fight, &fights, &options, context)?;
            (Arc::new(Solved { starts: fight.starts, goal: aim, stakes, solution, card: None }), Some(tour))
        } else {
            (Arc::new(Solved::with_card(&fight, &options, context)), None)
        };
        let plan =
            Self(Arc::new(Made { setting: owned, premises, goal, options, whole, tour, detours: Recent::default() }));
        if !plan.0.whole.solution.interrupted {
            context.plans().keep(key, plan.clone());
        }
        Ok(plan)
    }

    /// What comes of it, as the op `fight` answers, but with no [card](Plan::card).
    pub fn answer(&self) -> Answer {
        let whole = self.whole();
        let of = if self.tour().is_some() { Answer::unexplained } else { Answer::of };
        let answer = of(whole.fight(), self.options(), whole.solution());
        let answer = Answer { premises: self.0.premises.clone(), goal: self.goal(), ..answer };
        self.tour().into_iter().fold(answer, |answer, tour| tour.added_to(answer, self.setting()))
    }

    /// The rest of it, if it is for a run.
    pub(crate) fn tour(&self) -> Option<&Tour> {
        self.0.tour.as_ref()
    }

    /// Its odds on other battles than those that measured it, for choosing between plans.
    pub(crate) fn odds_on_other_dice(&self, context: &Context) -> solve::Odds {
        let (whole, watch) = (self.whole(), context.watch());
        let (fight, Solution { plan, odds, .. }) = (whole.fight(), whole.solution());
        let options = &Options { seed: !self.options().seed, ..*self.options() };
        match (self.tour(), battles(odds)) {
            (_, None) => *odds,
            (None, _) => solve::Judge::new(fight, options, &watch).odds(plan, &fight.starts[plan.start()]),
            (Some(tour), Some(runs)) => {
                let run = tour.run(fight);
                run.odds(&tour.plan, run.outset(plan.start()), runs, options, &watch)
            }
        }
    }

    pub(crate) fn setting(&self) -> &Setting<'_> {
        self.0.setting.borrow_dependent()
    }

    /// What it aims for.
    pub fn goal(&self) -> Goal {
        self.0.goal
    }

    pub(crate) fn options(&self) -> &Options {
        &self.0.options
    }

    fn course(&self, solved: Arc<Solved>) -> Course<'_> {
        let (starts, stakes) = (solved.starts.clone(), solved.stakes);
        Course { fight: Fight { starts, stakes, ..Fight::new(self.setting(), solved.goal) }, solved }
    }

    /// The plan that was measured.
    pub(crate) fn whole(&self) -> Course<'_> {
        self.course(Arc::clone(&self.0.whole))
    }

    /// A plan made afresh for the rest of the fight. The same battle gives the same one.
    pub(crate) fn detour(&self, from: &Battle, context: &Context) -> Course<'_> {
        if let Some(kept) = self.0.detours.get(from) {
            return self.course(kept);
        }
        let Course { fight, solved: whole } = self.whole();
        let goal = if fight.is_spoiled(from) { solve::Goal::Safest } else { fight.goal };
        let stakes = if is_at_stake(&fight.stakes, from) { fight.stakes } else { Stakes::default() };
        // The player is waiting, so it gets less work, unless all of it is needed to solve the rest outright again.
        let effort = match self.options().effort {
            effort if battles(&whole.solution.odds).is_none() => effort,
            Effort::Deep => Effort::Normal,
            Effort::Normal | Effort::Quick => Effort::Quick,
        };
        let rest = Fight { starts: vec![*from], goal, stakes, ..fight };
        let solved = Arc::new(Solved::new(&rest, &Options { effort, ..*self.options() }, context));
        if !solved.solution.interrupted {
            self.0.detours.keep(*from, Arc::clone(&solved));
        }
        self.course(solved)
    }
}

impl fmt::Debug for Plan {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Plan").field("goal", &self.0.goal).finish_non_exhaustive()
    }
}

impl<'a> Course<'a> {
    /// The fight as it began for this plan.
    pub fn fight(&self) -> &Fight<'a> {
        &self.fight
    }

    pub fn solution(&self) -> &Solution {
        &self.solved.solution
    }

    /// Its card, if that has been written.
    pub fn card(&self) -> Option<&Card> {
        self.solved.card.as_ref()
    }

    /// Whether it has an answer of its own to a battle's open question.
    pub fn covers(&self, battle: &Battle) -> bool {
        self.fight.choices(battle).len() < 2 || self.solution().plan.covers(Seen::new(&self.fight, battle))
    }
}

/// Whatever fight it is judged in, it counts faints from its own start.
impl solve::Policy for Course<'_> {
    fn choose(&self, seen: Seen<'_>, choices: &[Choice]) -> Choice {
        self.solution().plan.choose(seen.within(&self.fight), choices)
    }
}
