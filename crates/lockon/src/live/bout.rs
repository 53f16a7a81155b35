//! One battle's plan, followed from question to question.

use lockon_battle::{Aim, Battle, Choice, FoeAction, Question, Setting, Side, Slots, Snapshot, Spot};
use lockon_calc::search::alike_on_bar;
use lockon_dex::Item;
use strum::VariantArray;

use super::{Report, Stage, Turn, Wishes};
use crate::error::At;
use crate::ops::{advise, fight, turn};
use crate::text::wording;
use crate::wire::memory::{Ages, Scene};
use crate::{Context, Plan, Result, Situation};

/// A battle that is about to be planned.
pub(super) struct Draft {
    request: fight::Request,
    /// Who it is against, and whom the wishes named in vain.
    headline: String,
    /// The game's Bag, the turn and those who were able, as the plan begins.
    stock: Vec<(Item, u16)>,
    first_turn: u8,
    able: Slots,
}

/// A battle that has a plan.
pub(super) struct Bout {
    draft: Draft,
    plan: Plan,
    answer: fight::Answer,
    /// Where the plan that is followed took over, if it is not the first.
    since: Option<Situation>,
    /// Whether the player has done something else since the plan was last weighed against a new one.
    has_strayed: bool,
    /// The last question, with what was said of it.
    last: Option<(Place, Turn)>,
    /// The battle as this turn began, when the foe picked.
    turn_start: Option<Battle>,
}

/// Where the fight stands at a question, as the player can know it.
pub(super) struct Place {
    question: Question,
    snapshot: Snapshot,
    situation: Situation,
    /// The move slot last picked in each spot, and the items in the game's Bag. They tell what the player did.
    picks: [u8; 4],
    items: u32,
}

/// The HP that a foe's bar could stand for, likeliest to be near the truth first.
fn readings(setting: &Setting, battle: &Battle, slot: u8) -> Vec<u16> {
    let alike = alike_on_bar(battle.party(Side::Foe)[usize::from(slot)].hp, battle.stats(setting, Side::Foe, slot)[0]);
    let middle = alike.start() + (alike.end() - alike.start()).div_ceil(2);
    let mut readings: Vec<u16> = alike.rev().collect();
    readings.sort_by_key(|hp| hp.abs_diff(middle));
    readings
}

fn foes(setting: &Setting) -> std::ops::Range<u8> {
    0..setting.setup().foe.len() as u8
}

/// Leaves of the foe's HP, and of each figure that would give it away, no more than the screen shows.
fn blur(setting: &Setting, battle: &mut Snapshot) {
    for slot in foes(setting) {
        battle.member_mut(Side::Foe, slot).hp = readings(setting, battle, slot)[0];
    }
    for spot in setting.spots().on(Side::Foe) {
        let foe = &mut battle[spot];
        let (max_hp, whole) = (foe.max_hp, (foe.max_hp / 4).clamp(1, u8::MAX.into()) as u8);
        foe.substitute = if (1..whole).contains(&foe.substitute) { whole.div_ceil(2) } else { foe.substitute };
        for damage in foe.this_turn.damage.iter_mut().chain([&mut foe.bide_damage]) {
            *damage = *alike_on_bar(*damage, max_hp).end();
        }
    }
}

impl Draft {
    /// For a battle at a question, or else as it opens.
    pub fn new(
        scene: &Scene,
        question: Option<Question>,
        ages: &Ages,
        wishes: &Wishes,
        context: &Context,
    ) -> Result<Self> {
        let (mut request, absent) = wishes.in_battle(scene, scene.terms(question.is_none()), context);
        let dex = context.dex_of(request.terms.game);
        let setting = &request.terms.setting_with_bag(dex, &request.bag, request.owned)?;
        if let Some(question) = question {
            let mut snapshot = scene.snapshot(setting, question, ages)?;
            blur(setting, &mut snapshot);
            let situation = Situation::shown(setting, &snapshot);
            situation.battle(setting).at("situation")?;
            request.situation = Some(situation);
        }
        let foe = crate::Premises::of(&request.terms, setting)?.trainer_name;
        let foe = foe.unwrap_or_else(|| format!("the wild {}", wording::name(setting, Side::Foe, 0)));
        let absent =
            if absent.is_empty() { String::new() } else { format!(" Not in the party: {}.", absent.join(", ")) };
        Ok(Self {
            headline: format!("Planning against {foe}.{absent}"),
            stock: scene.team.bag.clone(),
            first_turn: if question.is_some() { scene.vars.turns } else { 0 },
            able: able(scene),
            request,
        })
    }

    pub fn report(&self) -> Report {
        Report { fight: Some(self.request.clone()), ..Report::new(Stage::Planning, &self.headline) }
    }

    pub fn plan(self, context: &Context) -> Result<Bout> {
        let plan = Plan::new(&self.request, context)?;
        context.unless_cancelled()?;
        Ok(Bout {
            answer: plan.answer(),
            draft: self,
            plan,
            since: None,
            has_strayed: false,
            last: None,
            turn_start: None,
        })
    }
}

fn able(scene: &Scene) -> Slots {
    (0..).zip(&scene.team.party).filter(|entry| entry.1.hp > 0).map(|entry| entry.0).collect()
}

impl Bout {
    fn report(&self, stage: Stage, message: String) -> Report {
        Report { plan: Some(self.answer.clone()), stage, message, ..self.draft.report() }
    }

    pub fn playing(&self) -> Report {
        self.report(Stage::Playing, "The battle goes on.".into())
    }

    /// Whether it was made at a question, and has advised at none.
    pub fn is_untried(&self) -> bool {
        self.draft.request.situation.is_some() && self.last.is_none() && self.turn_start.is_none()
    }

    /// Where the battle stands, unless the plan was not made for a battle that could stand there.
    pub fn place(&self, scene: &Scene, question: Question, ages: &Ages) -> Option<Place> {
        let setting = self.plan.setting();
        (scene.fits(setting) && scene.vars.turns >= self.draft.first_turn).then_some(())?;
        let mut snapshot = scene.snapshot(setting, question, ages).ok()?;
        (able(scene) - self.draft.able - snapshot.revived()).is_empty().then_some(())?;
        for &(item, had) in &self.draft.stock {
            let used = had.saturating_sub(scene.count_of(item));
            let planned = setting.setup().bag.iter().flatten().find(|entry| entry.0 == item).map_or(0, |entry| entry.1);
            (0..used.min(planned.into())).for_each(|_| _ = snapshot.state_used_item(setting, Side::Player, item));
        }
        blur(setting, &mut snapshot);
        self.guess(&mut snapshot);
        let situation = Situation::shown(setting, &snapshot);
        situation.battle(setting).ok()?;
        let items = scene.team.bag.iter().map(|entry| u32::from(entry.1)).sum();
        Some(Place { question, snapshot, situation, picks: scene.vars.chosen_slots, items })
    }

    /// States what a foe that has yet to act may have picked, by its odds as the turn began.
    fn guess(&self, battle: &mut Snapshot) {
        let setting = self.plan.setting();
        let Some(start) = self.turn_start.filter(|start| start.turns_passed() == battle.turns_passed()) else { return };
        for foe in setting.spots().on(Side::Foe).filter(|foe| battle.moment.waiting.contains(foe)).collect::<Vec<_>>() {
            let as_choice = |(action, chance)| match action {
                FoeAction::Move { slot, target } => {
                    let aim = Aim::VARIANTS.iter().copied().find(|aim| aim.spot(foe) == target);
                    Some((Choice::Move { slot, aim: aim.filter(|_| setting.setup().doubles) }, f64::min(chance, 1.0)))
                }
                _ => None,
            };
            let picks: Vec<_> = start.foe_actions::<f64>(setting, foe).into_iter().filter_map(as_choice).collect();
            if start[foe].slot == battle[foe].slot && !picks.is_empty() {
                // One that is locked in, or is past its action, has nothing to guess at.
                _ = battle.state_guess(setting, foe, &picks);
            }
        }
    }

    /// The next thing to say at a question: first what to press; then the odds of every choice; and then, if the player
    /// has strayed, whether a new plan does better. Also says whether there may be more to it than was said before.
    pub fn advise(&mut self, place: Place, context: &Context) -> Result<(Report, bool)> {
        let said = self.last.as_ref().filter(|last| last.0.situation == place.situation).map(|last| last.1.clone());
        let (turn, is_new) = match said {
            None => (self.open(&place, context)?, true),
            Some(turn) if !turn.weighed => (self.weigh(&turn, context)?, true),
            Some(turn) if self.has_strayed && self.rethink(&turn, context)? => (self.renewed(&turn, context)?, true),
            Some(turn) => (turn, false),
        };
        let press = turn.advice.choices.first().map_or("nothing", |choice| &choice.label);
        let report = Report { turn: Some(turn.clone()), ..self.report(Stage::Asked, format!("Press now: {press}")) };
        self.last = Some((place, turn));
        Ok((report, is_new))
    }

    /// What can be said at once.
    fn open(&mut self, place: &Place, context: &Context) -> Result<Turn> {
        if let Some((before, turn)) = &self.last {
            if place.situation.turns < before.situation.turns {
                (self.since, self.has_strayed) = (None, false);
            } else {
                self.has_strayed |= !self.was_followed(before, turn, place);
            }
        }
        let situation = self.best_reading(place, context);
        let battle = situation.battle(self.plan.setting())?;
        self.turn_start = if battle.is_turn_start() { Some(battle) } else { self.turn_start };

        let fight::Request { terms, bag, owned, .. } = self.draft.request.clone();
        let shown = turn::Request { terms, bag, owned, situation: Some(situation.clone()), ..turn::Request::default() };
        self.at_a_glance(situation, shown.answer(context)?.outcomes.swap_remove(0), context)
    }

    /// Asks the plan that is followed. An answer that was cut short is dropped.
    fn ask(&mut self, query: advise::Query, context: &Context) -> Result<advise::Answer> {
        let advice = self.plan.advise(&advise::Query { since: self.since.clone(), ..query }, context)?;
        context.unless_cancelled()?;
        self.since = advice.since.clone();
        Ok(advice)
    }

    fn at_a_glance(&mut self, situation: Situation, now: turn::Next, context: &Context) -> Result<Turn> {
        let battle = situation.battle(self.plan.setting())?;
        let mut advice = self.ask(advise::Query { forecast: true, ..situation.into() }, context)?;
        let rough = self.plan.rough_odds(&battle, self.since.as_ref(), context)?;
        advice.battles = fight::battles(&rough);
        advice.choices.iter_mut().for_each(|own| own.odds = Some(fight::Odds::of(&rough)));
        Ok(Turn { now, advice, danger: self.danger(&battle, &rough), weighed: false })
    }

    /// The same with every choice measured.
    fn weigh(&mut self, turn: &Turn, context: &Context) -> Result<Turn> {
        let advice = self.ask(advise::Query { alternatives: true, ..turn.now.situation.clone().into() }, context)?;
        let (forecast, replaced) = (turn.advice.forecast.clone(), turn.advice.replaced || advice.replaced);
        Ok(Turn { advice: advise::Answer { forecast, replaced, ..advice }, weighed: true, ..turn.clone() })
    }

    /// Plans afresh from here, and says whether that plan has taken over.
    fn rethink(&mut self, turn: &Turn, context: &Context) -> Result<bool> {
        let advice = self.ask(advise::Query { rethink: true, ..turn.now.situation.clone().into() }, context)?;
        self.has_strayed = false;
        Ok(advice.replaced)
    }

    /// What the plan that has just taken over can say at once.
    fn renewed(&mut self, turn: &Turn, context: &Context) -> Result<Turn> {
        let mut turn = self.at_a_glance(turn.now.situation.clone(), turn.now.clone(), context)?;
        turn.advice.replaced = true;
        Ok(turn)
    }

    /// A plan that is solved outright lists only the HP that the foe can be left with. Of those that its bar could
    /// stand for, this takes one that is listed.
    fn best_reading(&self, place: &Place, context: &Context) -> Situation {
        let setting = self.plan.setting();
        let with = |slot: u8, hp: u16| {
            let mut situation = place.situation.clone();
            situation.foe.party[usize::from(slot)].hp = Some(hp);
            situation
        };
        let others = foes(setting).flat_map(|slot| {
            readings(setting, &place.snapshot, slot).into_iter().skip(1).map(move |hp| with(slot, hp))
        });
        let mut all = [place.situation.clone()].into_iter().chain(others);
        let known = all.find(|situation| self.plan.knows(situation, self.since.as_ref(), context));
        known.unwrap_or_else(|| place.situation.clone())
    }

    fn danger(&self, battle: &Battle, odds: &lockon_solve::Odds) -> Vec<fight::Risk> {
        let name = |slot| wording::name(self.plan.setting(), Side::Player, slot).into();
        let risk = |slot: u8| fight::Risk { slot: slot + 1, name: name(slot), chance: odds.faints[usize::from(slot)] };
        let mut risks: Vec<_> = (battle.able(Side::Player) - battle.revived()).map(risk).collect();
        risks.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        risks
    }

    /// Whether the next question shows what would come of the advice at the one before.
    fn was_followed(&self, before: &Place, turn: &Turn, now: &Place) -> bool {
        let advised = turn.advice.choices.first().map(|own| Choice::parse(self.plan.setting().dex(), &own.choice));
        let Some(Ok(advised)) = advised else { return true };
        let spot: Spot = before.question.spot;
        if let Some(picked) = now.snapshot.moment.picked[spot] {
            return picked == advised;
        }
        let has_fallen = |slot: u8| now.snapshot.party(Side::Player)[usize::from(slot)].hp == 0;
        let is_out_or_down = |slot: u8| now.snapshot[spot].slot == slot || has_fallen(slot);
        let (has_stayed, has_used_item) = (is_out_or_down(before.snapshot[spot].slot), now.items < before.items);
        match advised {
            Choice::Switch(slot) => is_out_or_down(slot),
            Choice::Item { .. } => has_used_item,
            Choice::Move { slot, .. } => has_stayed && !has_used_item && now.picks[spot] == slot,
            _ => has_stayed,
        }
    }
}
