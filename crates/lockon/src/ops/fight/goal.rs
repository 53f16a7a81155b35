//! What the player wants from a fight, as a request says it.

use lockon_battle::{Setting, Side, Slots};
use lockon_dex::{Keyword, names};
use lockon_solve::{self as solve, Stakes};
use strum::{IntoStaticStr, VariantArray};

use super::Request;
use crate::error::At;
use crate::json::shortened;
use crate::limits::RISK_WEIGHT;
use crate::{Error, Result, check};

/// What a plan aims for. Once that is out of reach, it plays safest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Goal {
    /// To lose the fewest Pokémon on average, where a lost battle costs the whole party and as much again.
    Safest,
    /// To win.
    #[default]
    Win,
    /// To win with nobody fainting.
    Flawless,
    /// To win with none of those in `protect` fainting.
    Protect,
    /// To win in the fewest turns on average.
    Fastest,
    /// To catch the wild Pokémon.
    Catch,
}

lockon_dex::keywords!(Goal => "goal");

impl Request {
    /// Its goal, by name and as the solver takes it.
    pub(crate) fn goal(&self, setting: &Setting) -> Result<(Goal, solve::Goal)> {
        let protected = check::each(&self.protect, |name| party_slots(setting, name)).at("protect")?;
        let implied = [(Goal::Protect, !protected.is_empty()), (Goal::Safest, !self.risk.is_empty())];
        let goal = self.goal.or(implied.into_iter().find(|entry| entry.1).map(|entry| entry.0)).unwrap_or_default();
        let refuse = |field, problem: &str| Err(Error::new(problem).at(field));
        let setup = setting.setup();
        let aim = match goal {
            Goal::Protect if protected.is_empty() => {
                return refuse("protect", "missing; name the Pokémon that must not faint");
            }
            Goal::Protect => solve::Goal::Protect(protected.into_iter().flatten().collect()),
            _ if !protected.is_empty() => {
                return refuse(
                    "protect",
                    &format!("it does not go with the goal {}; leave one of them out", goal.id()),
                );
            }
            Goal::Catch if setup.kind.has_trainer() => return refuse("goal", "catch needs a wild battle; set kind"),
            Goal::Catch if !setup.bag.iter().flatten().any(|entry| entry.0.is_ball()) => {
                return refuse("bag", "the goal catch needs a ball; add one, such as ultra-ball");
            }
            Goal::Catch => solve::Goal::Catch,
            Goal::Safest => solve::Goal::Safest,
            Goal::Win => solve::Goal::Win,
            Goal::Flawless => solve::Goal::FLAWLESS,
            Goal::Fastest => solve::Goal::Fastest,
        };
        Ok((goal, aim))
    }

    /// Its field `risk`, for a fight that begins so.
    pub(super) fn stakes(&self, setting: &Setting, start: &lockon_battle::Battle) -> Result<Stakes> {
        let (mut stakes, mut named) = (Stakes::default(), Slots::NONE);
        for (name, &weight) in &self.risk {
            let slots = party_slots(setting, name)?;
            let weight = check::in_range(weight, RISK_WEIGHT).at(&shortened(name))?;
            if !(slots & named).is_empty() {
                return Err(Error::new("that Pokémon is listed twice; keep one").at(&shortened(name)));
            }
            named = named | slots;
            slots.for_each(|slot| stakes.0[usize::from(slot)] = weight);
        }
        if !is_at_stake(&stakes, start) {
            return Err(Error::new("nobody who can fight would be missed; give someone a weight above 0"));
        }
        Ok(stakes)
    }
}

/// Whether anyone who can still fight would be missed.
pub(super) fn is_at_stake(stakes: &Stakes, battle: &lockon_battle::Battle) -> bool {
    battle.able(Side::Player).any(|slot| stakes.0[usize::from(slot)] > 0.0)
}

/// The party slots that a nickname, a species or a number means.
fn party_slots(setting: &Setting, name: &str) -> Result<Slots> {
    let (dex, party) = (setting.dex(), &setting.setup().player);
    if let Ok(number) = name.trim().parse::<i64>() {
        return Ok(Slots::only(check::in_range(number, 1..=party.len() as i64)? as u8 - 1));
    }
    let known =
        (0..).zip(party).flat_map(|(slot, pokemon)| [(slot, pokemon.name(dex)), (slot, &*dex[pokemon.species].id)]);
    let slots: Slots = known.filter(|entry| names::same(entry.1, name)).map(|entry| entry.0).collect();
    if slots.is_empty() {
        return Err(
            lockon_dex::UnknownName::new("party member", name, party.iter().map(|pokemon| pokemon.name(dex))).into()
        );
    }
    Ok(slots)
}
