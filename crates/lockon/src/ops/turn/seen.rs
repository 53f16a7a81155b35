//! What the player saw, and whether a path through the turn agrees with it.

use lockon_battle::{Battle, Event, Setting, Side, Spot};
use lockon_dex::{Item, Move, Status, names};

use crate::check::{self, in_range};
use crate::error::At;
use crate::wire::situation::optional_fields;
use crate::{Error, Result};

/// How far a reading of an HP bar may be off, as a share of the bar.
const BAR_TOLERANCE: f64 = 0.05;

optional_fields! {
    /// What the player saw.
    pub struct Seen {
        /// Of each of the player's positions, left then right.
        player: Vec<Sight>,
        /// Of each of the foe's.
        foe: Vec<Sight>,
    }
}

optional_fields! {
    /// What was seen of one position. If a Pokémon fainted there, the HP and status are that one's.
    pub struct Sight {
        /// The move that it used, the item that its trainer used, `switch`, or `none`.
        action: Option<String>,
        /// Whether its move missed.
        missed: Option<bool>,
        /// Whether its move scored a critical hit.
        critical: Option<bool>,
        /// Its HP afterwards.
        hp: Option<u16>,
        /// Its HP afterwards as a share of the bar, from 0 to 1, give or take 0.05. Only 0 means that it fainted.
        hp_share: Option<f64>,
        /// Its status afterwards, or `none`.
        status: Option<String>,
        /// Whether it is confused afterwards.
        confused: Option<bool>,
        /// The party slot that came in there, or that the Shift offer names.
        sent_out: Option<u8>,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Deed {
    Move(Move),
    Item(Item),
    Switch,
    Nothing,
}

/// A checked [`Sight`].
#[derive(Clone, Debug, Default)]
struct Facts {
    deed: Option<Deed>,
    status: Option<Status>,
    sight: Sight,
}

/// What a path has shown so far at one spot, beyond its state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Shown {
    /// It did the deed that was seen.
    did_it: bool,
    pub missed: bool,
    /// Noted only if the player spoke of it.
    critical: bool,
    /// The party slot that fainted here first.
    pub fell: Option<u8>,
}

/// A checked [`Seen`], by spot.
#[derive(Debug, Default)]
pub(super) struct Evidence([Facts; 4]);

impl Evidence {
    pub fn read(setting: &Setting, seen: &Seen) -> Result<Self> {
        let mut evidence = Self::default();
        for (side, field, sights) in [(Side::Player, "player", &seen.player), (Side::Foe, "foe", &seen.foe)] {
            let spots = setting.spots().on(side);
            let read = |sights| check::each(sights, |sight| Facts::read(setting, side, sight));
            let facts = check::count(sights, 0..=spots.len()).and_then(read).at(field)?;
            spots.zip(facts).for_each(|(spot, facts)| evidence.0[spot] = facts);
        }
        Ok(evidence)
    }

    /// Notes one step's events, and says whether the path can still agree.
    pub fn hear(&self, shown: &mut [Shown; 4], before: &Battle, events: &[Event]) -> bool {
        let (mut user, mut strayed) = (before.actor(), [false; 4]);
        let mut out = [0, 1, 2, 3].map(|index| before[Spot::at(index)].slot);
        for &event in events {
            let mut did = |spot: Spot, deed: Deed| {
                shown[spot].did_it |= self.0[spot].deed == Some(deed);
                strayed[spot] = self.0[spot].deed.is_some();
            };
            match (event, user) {
                (Event::Used { user: spot, used } | Event::Charging { user: spot, used }, _) => {
                    did(spot, Deed::Move(used));
                    user = Some(spot);
                }
                (Event::BagItem { side: Side::Foe, item }, Some(spot)) => did(spot, Deed::Item(item)),
                // The player's items take effect before any action.
                (Event::BagItem { side, item }, _) => {
                    let seen_there = |&spot: &Spot| self.0[spot].deed == Some(Deed::Item(item));
                    [side.left(), side.right()]
                        .into_iter()
                        .filter(seen_there)
                        .for_each(|spot| did(spot, Deed::Item(item)));
                }
                (Event::SentOut { spot, slot }, _) => {
                    if before.actor() == Some(spot) {
                        did(spot, Deed::Switch);
                    }
                    out[spot] = slot;
                }
                (Event::Missed { .. }, Some(user)) => shown[user].missed = true,
                (Event::Critical, Some(user)) => shown[user].critical = self.0[user].sight.critical.is_some(),
                (Event::Fainted { spot }, _) => _ = shown[spot].fell.get_or_insert(out[spot]),
                _ => {}
            }
        }
        self.0.iter().zip(shown).zip(strayed).all(|((Facts { sight, .. }, shown), strayed)| {
            let is_denied = |seen: Option<bool>, happened: bool| happened && seen == Some(false);
            (shown.did_it || !strayed)
                && !is_denied(sight.missed, shown.missed)
                && !is_denied(sight.critical, shown.critical)
        })
    }

    /// For each thing that was seen, whether the path as it stands shows it.
    pub fn verdicts<'a>(&'a self, battle: &'a Battle, shown: &'a [Shown; 4]) -> impl Iterator<Item = bool> + 'a {
        (0..4).map(Spot::at).flat_map(|spot| self.0[spot].verdicts(battle, shown[spot], spot)).flatten()
    }
}

impl Facts {
    fn read(setting: &Setting, side: Side, sight: &Sight) -> Result<Self> {
        let dex = setting.dex();
        let deed = |name: &str| match dex.look_up(name) {
            _ if names::same(name, "switch") => Ok(Deed::Switch),
            _ if names::same(name, "none") => Ok(Deed::Nothing),
            Some(item) => Ok(Deed::Item(item)),
            None => dex.find(name).map(Deed::Move),
        };
        if sight.hp.is_some() && sight.hp_share.is_some() {
            return Err(Error::new("give this or hp, not both").at("hp_share"));
        }
        sight.hp_share.map(|share| in_range(share, 0.0..=1.0)).transpose().at("hp_share")?;
        let size = setting.setup().party(side).len() as u8;
        sight.sent_out.map(|slot| in_range(slot, 1..=size)).transpose().at("sent_out")?;
        Ok(Self {
            deed: sight.action.as_deref().map(deed).transpose().at("action")?,
            status: check::keyword(sight.status.as_deref()).at("status")?,
            sight: sight.clone(),
        })
    }

    fn verdicts(&self, battle: &Battle, shown: Shown, spot: Spot) -> [Option<bool>; 8] {
        let (sight, stands) = (&self.sight, shown.fell.is_none());
        let (hp, status) = if stands { (battle.hp(spot), battle.status(spot)) } else { (0, Status::None) };
        let share = f64::from(hp) / f64::from(battle[spot].max_hp);
        let announced = battle.announced_replacement().filter(|_| spot.side() == Side::Foe);
        [
            self.deed.map(|deed| shown.did_it || deed == Deed::Nothing),
            sight.missed.map(|missed| missed == shown.missed),
            sight.critical.map(|critical| critical == shown.critical),
            sight.hp.map(|seen| seen == hp),
            sight.hp_share.map(|seen| (seen == 0.0) == (hp == 0) && (seen - share).abs() <= BAR_TOLERANCE),
            self.status.map(|seen| seen == status),
            sight.confused.map(|seen| seen == (stands && battle[spot].confusion.is_running())),
            sight.sent_out.map(|slot| slot - 1 == announced.unwrap_or(battle[spot].slot)),
        ]
    }
}
