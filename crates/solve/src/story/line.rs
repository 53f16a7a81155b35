//! The likeliest line of a plan.

use lockon_battle::{Battle, Choice, Outcome, Side, Spot};
use lockon_dex::Status;

use super::grouped;
use crate::options::Purpose;
use crate::{Fight, Options, Plan};

/// The battles that are followed side by side.
const BATTLES: usize = 400;
/// A branch that is rarer than this is left out.
const NOTABLE: f64 = 0.1;
const MOST_BRANCHES: usize = 3;
const LONGEST: usize = 60;

/// A Pokémon that is out, across the battles of a branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Whose it is.
    pub side: Side,
    /// Its party slot.
    pub slot: u8,
    /// The least and the most HP that it has in nine battles out of ten.
    pub hp: [u16; 2],
    /// Its status in most of them.
    pub status: Status,
    /// Whether it is confused in most of them.
    pub confused: bool,
}

/// One way in which the next question can come, or the battle end.
#[derive(Clone, Debug)]
pub struct Branch {
    /// Its chance, if the line has held so far.
    pub chance: f64,
    /// One of its battles, at the question or at the end.
    pub battle: Battle,
    /// Who is out, in field order. At a Shift offer the foe is the one about to come.
    pub out: Vec<Standing>,
    /// What the plan does there; none at the end.
    pub choice: Option<Choice>,
}

/// One question of the line, or its end.
#[derive(Clone, Debug)]
pub struct Moment {
    /// The turn, counted from the fight's start.
    pub turn: u32,
    /// The one that the line follows, and then the others, likeliest first.
    pub branches: Vec<Branch>,
}

/// A battle at a question or at its end, with the plan's choice and the turn.
type Stop = (Battle, Option<Choice>, u32);

/// Follows a crowd of battles. At each question it keeps those that agree with the most others on who is out and what
/// to do, and copies them to make up the number. But a stretch of like turns is left once it has more likely than not
/// ended.
pub fn likeliest_line(fight: &Fight<'_>, plan: &Plan, options: &Options) -> Vec<Moment> {
    let (start, mut sampler) = (fight.starts[plan.start()], options.sampler(Purpose::Story, 0));
    let (mut crowd, mut line): (Vec<Stop>, Vec<Moment>) =
        (vec![(start, None, start.is_turn_start().into())], Vec::new());
    // The chance that the same thing has gone on for as long as it has in the line.
    let mut lasting = 1.0;
    while line.len() < LONGEST && crowd[0].0.outcome().is_none() {
        let go_on = |&(mut battle, choice, mut turn): &Stop| {
            choice.into_iter().for_each(|choice| battle.choose_unchecked(fight.setting, choice));
            while battle.question().is_none() && battle.outcome().is_none() {
                battle.sample(fight.setting, &mut sampler);
                turn += u32::from(battle.is_turn_start());
            }
            (battle, battle.question().map(|_| fight.ask(plan, &battle)), turn)
        };
        let mut groups = grouped(crowd.iter().cycle().take(BATTLES).map(go_on), |stop| likeness(fight, stop));
        let repeats = likeness(fight, &groups[0][0]) == likeness(fight, &crowd[0]);
        lasting = if repeats { lasting * share(&groups[0]) } else { 1.0 };
        if lasting < 0.5 && groups.get(1).is_some_and(|next| share(next) >= NOTABLE) {
            groups.swap(0, 1);
            lasting = 1.0;
        }
        let branches = groups.iter().map(|group| branch(fight, group)).enumerate();
        let branches = branches.take_while(|(rank, branch)| *rank == 0 || branch.chance >= NOTABLE).take(MOST_BRANCHES);
        line.push(Moment { turn: groups[0][0].2, branches: branches.map(|entry| entry.1).collect() });
        crowd = groups.into_iter().next().unwrap_or_default();
    }
    line
}

fn share(group: &[Stop]) -> f64 {
    group.len() as f64 / BATTLES as f64
}

/// Each filled spot, with the party slot that stands there or is announced for it.
fn out(fight: &Fight<'_>, battle: &Battle) -> Vec<(Spot, u8)> {
    let coming = |spot: Spot| battle.announced_replacement().filter(|_| spot.side() == Side::Foe);
    battle.present(fight.setting).map(|spot| (spot, coming(spot).unwrap_or(battle[spot].slot))).collect()
}

fn likeness(
    fight: &Fight<'_>,
    (battle, choice, _): &Stop,
) -> (Option<Outcome>, Option<Choice>, impl PartialEq + use<>) {
    (battle.outcome(), *choice, battle.question().map(|question| (question, out(fight, battle))))
}

fn branch(fight: &Fight<'_>, group: &[Stop]) -> Branch {
    let (battle, choice, _) = group[0];
    let standing = |(spot, slot): (Spot, u8)| {
        let members = || group.iter().map(move |stop| stop.0.party(spot.side())[usize::from(slot)]);
        let mut hp: Vec<u16> = members().map(|member| member.hp).collect();
        hp.sort_unstable();
        let confused =
            group.iter().filter(|stop| stop.0[spot].slot == slot && stop.0[spot].confusion.is_running()).count();
        Standing {
            side: spot.side(),
            slot,
            hp: [hp[hp.len() / 20], hp[hp.len() - 1 - hp.len() / 20]],
            status: grouped(members().map(|member| member.status), |status| *status)[0][0],
            confused: 2 * confused > group.len(),
        }
    };
    Branch { chance: share(group), battle, out: out(fight, &battle).into_iter().map(standing).collect(), choice }
}
