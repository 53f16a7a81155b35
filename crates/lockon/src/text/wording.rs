//! A plan's choices and failures in plain words.

use lockon_battle::{Ask, Battle, Choice, Outcome, Setting, Side, Spot};
use lockon_dex::Keyword;
use lockon_solve::{Blow, Loss};

pub(crate) fn name<'a>(setting: &'a Setting, side: Side, slot: u8) -> &'a str {
    setting.setup().party(side)[usize::from(slot)].name(setting.dex())
}

/// An answer to the battle's open question.
pub(crate) fn choice(setting: &Setting, battle: &Battle, choice: Choice) -> String {
    let Some(question) = battle.question() else { return choice.text(setting.dex()) };
    let (dex, spot) = (setting.dex(), question.spot);
    let member = |slot| name(setting, spot.side(), slot);
    let label = match choice {
        Choice::Move { slot, aim } => {
            let out = |at: Spot| name(setting, at.side(), battle[at].slot);
            let target = aim.map(|aim| match aim.spot(spot) {
                at if setting.spots().without(at).any(|other| out(other) == out(at)) => {
                    format!(" on {} ({})", out(at), aim.id())
                }
                at => format!(" on {}", out(at)),
            });
            format!("{}{}", dex[battle[spot].move_in(slot)].name, target.unwrap_or_default())
        }
        Choice::Switch(slot) if matches!(question.ask, Ask::Action | Ask::Shift) => {
            format!("Switch to {}", member(slot))
        }
        Choice::Switch(slot) => return format!("Send out {}", member(slot)),
        Choice::Item { item, patient: Some(slot), move_slot } => {
            let known = move_slot.map(|at| battle.party(spot.side())[usize::from(slot)].moves[usize::from(at)]);
            format!(
                "{} on {}{}",
                dex[item].name,
                member(slot),
                known.map(|known| format!("'s {}", dex[known].name)).unwrap_or_default()
            )
        }
        Choice::Item { item, .. } => dex[item].name.into(),
        Choice::Stay => "Stay in".into(),
        _ => lockon_dex::names::title(&choice.text(dex)),
    };
    if setting.setup().doubles { format!("{}: {label}", member(battle[spot].slot)) } else { label }
}

/// How a battle ended, as a heading.
pub fn outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => "You win",
        Outcome::Lost => "You lose",
        Outcome::Draw => "Both sides fall",
        Outcome::Caught => "It is caught",
        Outcome::FoeFled => "It flees",
        Outcome::Ran | Outcome::PlayerLeft | Outcome::OutOfBalls => "The battle is broken off",
        Outcome::Unfinished => "The battle drags on",
    }
}

pub(crate) fn loss(setting: &Setting, loss: &Loss) -> String {
    let Some((side, slot, blow)) = loss.faint else { return outcome(loss.outcome).into() };
    let fallen = name(setting, side, slot);
    let blow = match blow {
        Blow::Move { side: its_side, user, used, .. } if (its_side, user) == (side, slot) => {
            format!("its own {}", setting.dex()[used].name)
        }
        Blow::Move { side, user, used, critical } => {
            let user = name(setting, side, user);
            let (whose, critical) =
                (if user == fallen { "the other " } else { "" }, if critical { "critical " } else { "" });
            format!("{whose}{user}'s {critical}{}", setting.dex()[used].name)
        }
        Blow::Other(cause) => cause.id().replace('-', " "),
    };
    format!("{fallen} faints to {blow}")
}
