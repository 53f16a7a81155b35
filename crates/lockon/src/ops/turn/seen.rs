//! What the player saw, as a request gives it.

use lockon_battle::{Setting, Side};
use lockon_calc::search::{BarColour, Deed, Evidence, Facts};
use lockon_dex::names;

use crate::check::{self, in_range};
use crate::error::At;
use crate::wire::situation::optional_fields;
use crate::{Error, Result};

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
        /// The colour of its bar afterwards: `green`, `yellow` or `red`.
        bar: Option<BarColour>,
        /// Its status afterwards, or `none`.
        status: Option<String>,
        /// Whether it is confused afterwards.
        confused: Option<bool>,
        /// The party slot that came in there, or that the Shift offer names.
        sent_out: Option<u8>,
    }
}

impl Seen {
    pub(super) fn read(&self, setting: &Setting) -> Result<Evidence> {
        let mut evidence = Evidence::default();
        for (side, field, sights) in [(Side::Player, "player", &self.player), (Side::Foe, "foe", &self.foe)] {
            let spots = setting.spots().on(side);
            let read = |sights| check::each(sights, |sight: &Sight| sight.read(setting, side));
            let facts = check::count(sights, 0..=spots.len()).and_then(read).at(field)?;
            spots.zip(facts).for_each(|(spot, facts)| evidence.0[spot] = facts);
        }
        Ok(evidence)
    }
}

impl Sight {
    fn read(&self, setting: &Setting, side: Side) -> Result<Facts> {
        let dex = setting.dex();
        let deed = |name: &str| match dex.look_up(name) {
            _ if names::same(name, "switch") => Ok(Deed::Switch),
            _ if names::same(name, "none") => Ok(Deed::Nothing),
            Some(item) => Ok(Deed::Item(item)),
            None => dex.find(name).map(Deed::Move),
        };
        if self.hp.is_some() && self.hp_share.is_some() {
            return Err(Error::new("give this or hp, not both").at("hp_share"));
        }
        self.hp_share.map(|share| in_range(share, 0.0..=1.0)).transpose().at("hp_share")?;
        let size = setting.setup().party(side).len() as u8;
        let sent_out = self.sent_out.map(|slot| in_range(slot, 1..=size)).transpose().at("sent_out")?;
        Ok(Facts {
            deed: self.action.as_deref().map(deed).transpose().at("action")?,
            missed: self.missed,
            critical: self.critical,
            hp: self.hp,
            hp_share: self.hp_share,
            bar: self.bar,
            status: check::keyword(self.status.as_deref()).at("status")?,
            confused: self.confused,
            sent_out: sent_out.map(|slot| slot - 1),
        })
    }
}
