//! What the player saw, and whether a path through the turn agrees with it.

use lockon_battle::{Battle, Event, Side, Spot};
use lockon_dex::{Item, Move, Status};

use super::BarColour;

/// How far a reading of an HP bar may be off, as a share of the bar.
const BAR_TOLERANCE: f64 = 0.05;

/// What a Pokémon's turn was spent on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// It used this, or began to charge it.
    Move(Move),
    /// Its trainer used this.
    Item(Item),
    /// It was switched out.
    Switch,
    /// None of those.
    Nothing,
}

/// What was seen at one spot. If a Pokémon fainted there, the HP and status are that one's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Facts {
    /// What it did.
    pub deed: Option<Deed>,
    /// Whether its move missed.
    pub missed: Option<bool>,
    /// Whether its move scored a critical hit.
    pub critical: Option<bool>,
    /// Its HP afterwards.
    pub hp: Option<u16>,
    /// The same as a share of the bar, read by eye.
    pub hp_share: Option<f64>,
    /// The colour of the bar.
    pub bar: Option<BarColour>,
    /// Its status afterwards.
    pub status: Option<Status>,
    /// Whether it is confused afterwards.
    pub confused: Option<bool>,
    /// The party slot that came in there, or that the Shift offer names.
    pub sent_out: Option<u8>,
}

/// What a path has shown so far at one spot, beyond its state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Shown {
    /// It did the deed that was seen.
    did_it: bool,
    /// Its move missed.
    pub missed: bool,
    /// Noted only if the player spoke of it.
    critical: bool,
    /// The party slot that fainted here first.
    fell: Option<u8>,
}

/// What was seen, by spot.
#[derive(Debug, Default)]
pub struct Evidence(pub [Facts; 4]);

impl Evidence {
    /// Notes one step's events, and says whether the path can still agree.
    pub(super) fn hear(&self, shown: &mut [Shown; 4], before: &Battle, events: &[Event]) -> bool {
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
                (Event::Critical, Some(user)) => shown[user].critical = self.0[user].critical.is_some(),
                (Event::Fainted { spot }, _) => _ = shown[spot].fell.get_or_insert(out[spot]),
                _ => {}
            }
        }
        self.0.iter().zip(shown).zip(strayed).all(|((facts, shown), strayed)| {
            let is_denied = |seen: Option<bool>, happened: bool| happened && seen == Some(false);
            (shown.did_it || !strayed)
                && !is_denied(facts.missed, shown.missed)
                && !is_denied(facts.critical, shown.critical)
        })
    }

    /// For each thing that was seen, whether the path as it stands shows it.
    pub(super) fn verdicts<'a>(&'a self, battle: &'a Battle, shown: &'a [Shown; 4]) -> impl Iterator<Item = bool> + 'a {
        (0..4).map(Spot::at).flat_map(|spot| self.0[spot].verdicts(battle, shown[spot], spot)).flatten()
    }
}

impl Facts {
    fn verdicts(&self, battle: &Battle, shown: Shown, spot: Spot) -> [Option<bool>; 9] {
        let stands = shown.fell.is_none();
        let (hp, status) = if stands { (battle.hp(spot), battle.status(spot)) } else { (0, Status::None) };
        let share = f64::from(hp) / f64::from(battle[spot].max_hp);
        let announced = battle.announced_replacement().filter(|_| spot.side() == Side::Foe);
        [
            self.deed.map(|deed| shown.did_it || deed == Deed::Nothing),
            self.missed.map(|missed| missed == shown.missed),
            self.critical.map(|critical| critical == shown.critical),
            self.hp.map(|seen| seen == hp),
            self.hp_share.map(|seen| (seen == 0.0) == (hp == 0) && (seen - share).abs() <= BAR_TOLERANCE),
            self.bar.map(|seen| Some(seen) == BarColour::of(hp, battle[spot].max_hp)),
            self.status.map(|seen| seen == status),
            self.confused.map(|seen| seen == (stands && battle[spot].confusion.is_running())),
            self.sent_out.map(|slot| slot == announced.unwrap_or(battle[spot].slot)),
        ]
    }
}
