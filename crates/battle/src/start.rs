//! From a setup to a battle.

use std::array::from_fn;

use lockon_dex::Dex;

use crate::setting::{AiReads, Kind, Reads, Setting, Setup, SetupError};
use crate::state::{
    AiMemory, BAG_KINDS, Battle, Cursor, Field, Leftovers, Member, QuickClaw, Safari, Side, Strike, Training,
};

impl<'a> Setting<'a> {
    /// Checks a setup.
    ///
    /// # Errors
    /// If the game could not hold this battle.
    pub fn new(dex: &'a Dex, setup: Setup) -> Result<Self, SetupError> {
        Self::checked(dex, setup, |setup, rules| (Reads::of(dex, setup), AiReads::of(dex, setup, &rules.ai)))
    }
}

impl Battle {
    /// A battle with the leads out, before their abilities and items act.
    pub fn new(setting: &Setting<'_>) -> Self {
        let setup = &setting.setup;
        let safari = if setup.kind == Kind::Safari { Safari::new(setting) } else { Safari::default() };
        let quick_claw = if setting.rules.opens_with_quick_claw { QuickClaw::Undrawn } else { QuickClaw::Active };
        let mut battle = Self {
            active: Default::default(),
            training: from_fn(|slot| setup.player.get(slot).map(Training::of).unwrap_or_default()),
            parties: Side::BOTH
                .map(|side| from_fn(|slot| setup.party(side).get(slot).map(Member::of).unwrap_or_default())),
            actions: Default::default(),
            guesses: Default::default(),
            lingering: Default::default(),
            strike: Strike::default(),
            leftovers: Leftovers::default(),
            ai: AiMemory::default(),
            sides: Default::default(),
            field: Field { quick_claw, safari, ..Field::default() },
            cursor: Cursor::default(),
            bag_used: [0; BAG_KINDS],
            spare: [0; _],
        };
        let mut waiting = Side::BOTH.map(|side| battle.able(side));
        for spot in setting.spots {
            let lead = (waiting[spot.side()] & setting.reserves[spot]).first().unwrap_or_default();
            waiting[spot.side()].remove(lead);
            battle.place(setting, spot, lead);
        }
        battle
    }
}
