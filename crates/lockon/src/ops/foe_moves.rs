//! The exact odds of what the foe does next, and of who follows it.
//!
//! ```
//! use lockon::ops::foe_moves::Request;
//!
//! let mut request = Request::default();
//! (request.terms.player, request.terms.trainer) = (vec!["ivysaur 20".into()], Some("misty".into()));
//! let answer = request.answer(&lockon::Context::new())?;
//! // Staryu never picks Recover at full HP.
//! assert_eq!(answer.moves[2], 0.0);
//! # Ok::<(), lockon::Error>(())
//! ```

use lockon_battle::{Battle, FoeAction, Outcomes, Setting, Side, Spot};
use lockon_chance::{Exact, Weight};
use lockon_dex::{Keyword, Move};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::error::At;
use crate::{Bag, Context, Error, Premises, Result, Situation, Terms, json};

/// A battle about to begin, or a turn of one under way.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct Request {
    /// Who fights whom, and how.
    #[serde(flatten, deserialize_with = "json::nested::<Request, _, _>")]
    pub terms: Terms,
    /// How the fight stands, if it is under way.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub situation: Option<Situation>,
    /// The player's items, as in `fight`, for the `items_used` of a situation.
    #[serde(default, skip_serializing_if = "Bag::is_empty")]
    pub bag: Bag,
}

/// What the foe may do in the coming turn.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Answer {
    /// What it took as given.
    #[serde(flatten)]
    pub premises: Premises,
    /// The chance that the foe's lead picks each of its moves. They fall short of 1 if it may do something else.
    pub moves: Vec<f64>,
    /// Each foe on the field: one, or two in doubles.
    pub foes: Vec<Foe>,
}

/// One of the foe's Pokémon on the field.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Foe {
    /// Who it is.
    #[serde(flatten)]
    pub pokemon: Member,
    /// Everything that it may do, likeliest first.
    pub actions: Vec<Action>,
    /// Who comes in if it faints, for each attack of the player's Pokémon on the field. Empty if nobody can.
    pub next: Vec<Next>,
}

/// A member of a party.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Member {
    /// Its party slot, from 1.
    pub slot: u8,
    /// Such as `mr-mime`.
    pub species: String,
    /// Such as `Mr. Mime`.
    pub species_name: String,
}

/// One thing that a foe may do.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Action {
    /// `move`, `switch`, `item`, `run` or `watch`; in a forecast, also `recharge`.
    pub action: String,
    /// The move or the item, such as `water-pulse`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// Such as `Water Pulse`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// In doubles, the player's Pokémon that a move with one target is aimed at.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Member>,
    /// Who comes in on a switch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub incoming: Option<Member>,
    /// Its exact chance.
    pub chance: f64,
}

/// One Pokémon that may come in after a faint.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Next {
    /// The move that fells the foe; none for poison and the like.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<String>,
    /// Who comes in.
    pub incoming: Member,
    /// Its exact chance, given that move.
    pub chance: f64,
}

impl Request {
    /// Answers it.
    ///
    /// # Errors
    /// If the setting is not valid, or the game does not choose for its foe.
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let setting = self.terms.setting_with_bag(context.dex_of(self.terms.game), &self.bag, false)?;
        let kind = setting.setup().kind;
        if kind.asks_foe() {
            let problem = format!("in kind {} the foe has no AI; use trainer or wild", kind.id());
            return Err(Error::new(problem)).at("kind");
        }
        let start = Situation::start(self.situation.as_ref(), &setting)?;
        // An opening's few draws have chances that an `f64` holds without rounding.
        let exact = |&(battle, chance): &(Battle, f64)| Some((battle, Exact::from_f64(chance)?));
        let battles = &match self.situation {
            None => Outcomes::default().of(&setting, &start).iter().filter_map(exact).collect(),
            Some(_) if start.is_turn_start() => vec![(start, Exact::one())],
            Some(_) => {
                return Err(Error::new("the foe decides as a turn begins; use action").at("asked").at("situation"));
            }
        };
        let opening = Opening { setting: &setting, start: &start, battles };

        let lead = opening.odds(
            |battle| battle.foe_actions(&setting, Spot::FoeLeft),
            |action| match action {
                FoeAction::Move { slot, .. } => Some(slot),
                _ => None,
            },
        );
        let chance = |slot| lead.iter().find(|entry| entry.0 == Some(slot)).map_or(0.0, |entry| entry.1);
        let known = (0..).zip(start[Spot::FoeLeft].moves).filter(|entry| entry.1 != Move::NONE);
        Ok(Answer {
            premises: Premises::of(&self.terms, &setting)?,
            moves: known.map(|(slot, _)| chance(slot)).collect(),
            foes: setting.spots().on(Side::Foe).map(|spot| opening.foe(spot)).collect(),
        })
    }
}

/// Everything that the foe in a spot may do as a turn begins, likeliest first.
pub(super) fn actions(setting: &Setting, battle: &Battle, spot: Spot) -> Vec<Action> {
    Opening { setting, start: battle, battles: &[(*battle, Exact::one())] }.actions(spot)
}

/// The ways that a battle can stand once the opening abilities have acted.
struct Opening<'a> {
    setting: &'a Setting<'a>,
    start: &'a Battle,
    battles: &'a [(Battle, Exact)],
}

impl Opening<'_> {
    /// The odds that `ask` gives, over all openings and summed by `key`, likeliest first.
    fn odds<T, K: PartialEq>(&self, ask: impl Fn(&Battle) -> Vec<(T, Exact)>, key: impl Fn(T) -> K) -> Vec<(K, f64)> {
        let mut odds: Vec<(K, Exact)> = Vec::new();
        for (battle, share) in self.battles {
            for (key, chance) in ask(battle).into_iter().map(|(result, chance)| (key(result), chance.times(share))) {
                match odds.iter_mut().find(|entry| entry.0 == key) {
                    Some(entry) => entry.1.add(&chance),
                    None => odds.push((key, chance)),
                }
            }
        }
        odds.sort_by(|one, other| other.1.cmp(&one.1));
        odds.into_iter().map(|(key, chance)| (key, chance.to_f64())).collect()
    }

    fn member(&self, side: Side, slot: u8) -> Member {
        let species = &self.setting.dex()[self.setting.setup().party(side)[usize::from(slot)].species];
        Member { slot: slot + 1, species: species.id.to_string(), species_name: species.name.to_string() }
    }

    fn actions(&self, spot: Spot) -> Vec<Action> {
        let (setting, dex) = (self.setting, self.setting.dex());
        let is_aimed = |slot| dex[self.start[spot].move_in(slot)].target == lockon_dex::Target::Selected;
        let actions = self.odds(
            |battle| battle.foe_actions(setting, spot),
            |action| match action {
                FoeAction::Move { slot, .. } if !(setting.setup().doubles && is_aimed(slot)) => {
                    FoeAction::Move { slot, target: spot }
                }
                action => action,
            },
        );
        actions.into_iter().map(|(action, chance)| self.action(spot, action, chance)).collect()
    }

    fn foe(&self, spot: Spot) -> Foe {
        let (setting, dex) = (self.setting, self.setting.dex());
        let mut finishers = Vec::new();
        for used in setting.spots().on(Side::Player).flat_map(|player| self.start[player].moves) {
            if dex[used].power > 0 && !finishers.contains(&used) {
                finishers.push(used);
            }
        }
        let next = finishers.into_iter().chain([Move::NONE]).flat_map(|used| {
            let odds = self.odds(|battle| battle.foe_replacements(setting, spot, used), |slot| slot);
            odds.into_iter().map(move |(slot, chance)| Next {
                after: used.some().map(|used| dex[used].id.to_string()),
                incoming: self.member(Side::Foe, slot),
                chance,
            })
        });
        Foe {
            pokemon: self.member(Side::Foe, self.start[spot].slot),
            actions: self.actions(spot),
            next: next.collect(),
        }
    }

    fn action(&self, spot: Spot, action: FoeAction, chance: f64) -> Action {
        let dex = self.setting.dex();
        let plain =
            |action: &str| Action { action: action.into(), id: None, name: None, target: None, incoming: None, chance };
        let named =
            |action, id: &str, name: &str| Action { id: Some(id.into()), name: Some(name.into()), ..plain(action) };
        let using = |used: Move| named("move", &dex[used].id, &dex[used].name);
        match action {
            FoeAction::Move { slot, target } => Action {
                target: (target != spot).then(|| self.member(target.side(), self.start[target].slot)),
                ..using(self.start[spot].move_in(slot))
            },
            FoeAction::Struggle => using(Move::STRUGGLE),
            FoeAction::LockedIn => using(self.start[spot].locked_move),
            FoeAction::Switch(slot) => Action { incoming: Some(self.member(Side::Foe, slot)), ..plain("switch") },
            FoeAction::Item(item) => named("item", dex[item].id, dex[item].name),
            FoeAction::Run => plain("run"),
            FoeAction::Watch => plain("watch"),
        }
    }
}
