//! What it costs a player of `play` to read the foe's bar only to the nearest tenth.
//!
//! The reader plays whole fights by an estimate that is kept as `play` keeps it. Wherever that changes the advice, both
//! choices are played out on the same dice by one who knows the HP. A battle's differences add up to what it lost.

use lockon::battle::{Battle, Choice, Dice, Setup, Side};
use lockon::ops::turn::{Next, Seen, Sight};
use lockon::ops::{fight, turn};
use lockon::{Context, MemberSituation, Outcome, Plan, Result, SideSituation, Situation};
use serde::Serialize;

use super::report::agreeing;
use super::session::{request, shown};

/// The battles that weigh each of the two choices where they differ.
const PLAYOUTS: u64 = 40;
/// A battle that lasts longer is given up.
const MOST_TURNS: u32 = 200;

/// What the reader loses, in points, with its 95% margin.
#[derive(Serialize)]
pub struct Figures {
    battles: u64,
    choices: u64,
    choices_changed: u64,
    wins_lost: f64,
    wins_margin: f64,
    flawless_wins_lost: f64,
    flawless_wins_margin: f64,
}

struct Trial<'a> {
    fight: &'a fight::Request,
    plan: Plan,
    start: Battle,
    context: &'a Context,
    choices: u64,
    choices_changed: u64,
}

pub fn measure(fight: &fight::Request, battles: u64, context: &Context) -> Result<Figures> {
    let plan = Plan::new(fight, context)?;
    let situation = plan.advise(&Default::default(), context)?.situation;
    let setup = Setup { terms: fight.terms.clone(), bag: fight.bag.clone(), owned: fight.owned, situation };
    let mut trial =
        Trial { fight, plan, start: Battle::new(&setup, context)?, context, choices: 0, choices_changed: 0 };
    let losses = (0..battles).map(|index| trial.loss(index)).collect::<Result<Vec<_>>>()?;
    let [[wins_lost, wins_margin], [flawless_wins_lost, flawless_wins_margin]] = [0, 1].map(|kind| {
        let mean = losses.iter().map(|loss| loss[kind]).sum::<f64>() / battles as f64;
        let error = losses.iter().map(|loss| (loss[kind] - mean).powi(2)).sum::<f64>().sqrt() / battles as f64;
        [mean, 1.96 * error].map(|share| (share * 10_000.0).round() / 100.0)
    });
    let Trial { choices, choices_changed, .. } = trial;
    Ok(Figures { battles, choices, choices_changed, wins_lost, wins_margin, flawless_wins_lost, flawless_wins_margin })
}

impl Trial<'_> {
    /// The wins and the flawless wins that the reader gives up in one battle.
    fn loss(&mut self, index: u64) -> Result<[f64; 2]> {
        let (mut battle, mut dice, mut loss) = (self.start.clone(), Dice::stream(0, index), [0.0; 2]);
        let mut truth = battle.seen_by(Side::Player);
        let mut belief = truth.clone();
        while battle.outcome().is_none() && battle.turns() < MOST_TURNS {
            let known = self.plan.choose(&battle)?;
            let advice = self.plan.advise(&belief.clone().into(), self.context)?;
            let read = advice.choices.first().map_or(Ok(Choice::WAIT), |advice| advice.choice.parse())?;
            self.choices += 1;
            if read != known {
                self.choices_changed += 1;
                let [knowing, reading] = [self.worth(&battle, known)?, self.worth(&battle, read)?];
                loss = [0, 1].map(|kind| loss[kind] + knowing[kind] - reading[kind]);
            }
            battle.step(read, &mut dice)?;
            let before = std::mem::replace(&mut truth, battle.seen_by(Side::Player));
            belief = self.belief(belief, read, [&before, &truth])?;
        }
        Ok(loss)
    }

    /// How often a choice wins, and wins flawlessly, for one who knows the HP from there on.
    fn worth(&self, from: &Battle, first: Choice) -> Result<[f64; 2]> {
        let fallen = |battle: &Battle| {
            battle.seen_by(Side::Player).player.party.iter().filter(|it| it.hp == Some(0) || it.revived).count()
        };
        let (mut worth, fallen_at_first) = ([0.0; 2], fallen(&self.start));
        for playout in 0..PLAYOUTS {
            let (mut battle, mut first) = (from.clone(), Some(first));
            while battle.outcome().is_none() && battle.turns() < MOST_TURNS {
                let choice = first.take().map_or_else(|| self.plan.choose(&battle), Ok)?;
                // Fresh dice at each turn keep the two in step.
                let turn = u64::from(battle.turns()) * PLAYOUTS + playout;
                let mut dice = Dice::stream(self.choices_changed, turn);
                battle.step(choice, &mut dice)?;
            }
            if battle.outcome() == Some(Outcome::Won) {
                worth = [worth[0] + 1.0, worth[1] + f64::from(fallen(&battle) == fallen_at_first)];
            }
        }
        Ok(worth.map(|wins| wins / PLAYOUTS as f64))
    }

    /// How the fight stands `after` a choice, with the foe's HP as the reader then has it.
    fn belief(&self, last: Situation, choice: Choice, [before, after]: [&Situation; 2]) -> Result<Situation> {
        let (mut belief, mut moved) = (after.clone(), Vec::new());
        for (slot, member) in belief.foe.party.iter_mut().enumerate().filter(|entry| entry.1.hp != Some(0)) {
            if member.hp == before.foe.party[slot].hp {
                member.hp = last.foe.party[slot].hp;
            } else {
                moved.push(slot);
            }
        }
        if moved.is_empty() {
            return Ok(belief);
        }
        let now = shown(self.fight, Some(last.clone()), self.context)?;
        let choices = Some(Vec::from_iter((choice != Choice::WAIT).then(|| choice.to_string())));
        let report = turn::Request { choices, seen: seen(&now, after), ..request(self.fight, Some(last)) };
        let cases = agreeing(self.context, report, &now)?.outcomes;
        let case = cases.iter().find(|case| looks_like(&case.situation, after)).or(cases.first());
        for slot in moved {
            // Where nothing agrees, the player sets the HP to what the bar shows.
            let (max_hp, member) = (now.foe[slot].max_hp, &mut belief.foe.party[slot]);
            let typed = (reading(member, max_hp) * f64::from(max_hp)).round() as u16;
            member.hp = Some(case.map_or(typed, |case| case.foe[slot].hp).max(1));
        }
        Ok(belief)
    }
}

/// A bar to the nearest tenth. Only an empty one is 0.
fn reading(member: &MemberSituation, max_hp: u16) -> f64 {
    let share = f64::from(member.hp.unwrap_or_default()) / f64::from(max_hp);
    if share > 0.0 { ((share * 10.0).round() / 10.0).max(0.05) } else { 0.0 }
}

/// The party slot, from 0, that a report is about at each place: the one that fainted there, or else the one now there.
fn reported<'a>(before: &'a SideSituation, after: &'a SideSituation) -> impl Iterator<Item = usize> + 'a {
    before.active.iter().zip(&after.active).map(|(was, is)| {
        let [was, is] = [was, is].map(|active| usize::from(active.slot.unwrap_or(1)) - 1);
        if after.party[was].hp == Some(0) && before.party[was].hp != Some(0) { was } else { is }
    })
}

/// What the player reports of a turn: the foe's move and bar, and their own HP.
fn seen(now: &Next, after: &Situation) -> Seen {
    let before = &now.situation;
    let own = |slot: usize| Sight { hp: after.player.party[slot].hp, ..Sight::default() };
    let foe = |slot: usize| {
        let [was, is] = [before, after].map(|situation| situation.foe.party[slot].pp.iter().flatten());
        let action = was.zip(is).position(|(was, is)| is < was).and_then(|at| now.foe[slot].moves.get(at).cloned());
        Sight { action, hp_share: Some(reading(&after.foe.party[slot], now.foe[slot].max_hp)), ..Sight::default() }
    };
    Seen {
        player: reported(&before.player, &after.player).map(own).collect(),
        foe: reported(&before.foe, &after.foe).map(foe).collect(),
    }
}

/// Whether the player could not tell two situations apart by the screen, the bars aside.
fn looks_like(one: &Situation, other: &Situation) -> bool {
    [(&one.player, &other.player), (&one.foe, &other.foe)].into_iter().all(|(one, other)| {
        let (mut members, mut out) = (one.party.iter().zip(&other.party), one.active.iter().zip(&other.active));
        one.items_used == other.items_used
            && members.all(|(one, other)| (&one.status, &one.pp) == (&other.status, &other.pp))
            && out.all(|(one, other)| (one.slot, one.stages) == (other.slot, other.stages))
    })
}
