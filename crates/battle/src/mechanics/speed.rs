//! Speed and priority.

use lockon_dex::{Held, Move, Stat, Status};
use lockon_order::{gen3, modern};

use crate::setting::{OrderRules, Setting};
use crate::state::{Battle, Spot};

impl Setting<'_> {
    #[inline(always)]
    pub(crate) fn priority(&self, picked: Move) -> i8 {
        match self.setup.order {
            OrderRules::Firered => self.dex[picked].priority,
            OrderRules::Modern => modern::priority(self.dex, picked),
        }
    }
}

impl Battle {
    /// The Speed of the Pokémon in a spot, after everything but Quick Claw.
    #[inline(always)]
    pub fn speed(&self, setting: &Setting<'_>, spot: Spot) -> u32 {
        let battler = &self[spot];
        let racer = gen3::Racer {
            stat: battler.stat(Stat::Speed),
            stage: battler.stage(Stat::Speed),
            ability: battler.ability,
            weather: self.felt_weather(setting),
            badge: setting.badge_boosts(spot, Stat::Speed),
            macho_brace: self.held(setting, spot).0 == Held::MachoBrace,
            paralysed: self.status(spot) == Status::Paralysis,
        };
        match setting.setup.order {
            OrderRules::Firered => gen3::speed(&racer),
            OrderRules::Modern => modern::speed(&racer.into()),
        }
    }
}
