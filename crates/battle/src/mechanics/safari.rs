//! The Safari Zone's scale of 0 to 20.

use crate::setting::Setting;
use crate::state::Safari;

/// In Emerald, that of every species.
const FIRST_ESCAPE_FACTOR: u8 = 3;

impl Safari {
    pub(crate) fn new(setting: &Setting<'_>) -> Self {
        let rate = setting.dex[setting.setup.foe[0].species].catch_rate;
        let escape_factor = if setting.rules.has_pokeblocks { FIRST_ESCAPE_FACTOR } else { 0 };
        Self { balls: setting.setup.safari_balls, catch_factor: Self::factor(rate), escape_factor, ..Self::default() }
    }

    /// A catch or flee rate on the Safari Zone's scale of 0 to 20.
    pub(crate) fn factor(rate: u8) -> u8 {
        (u32::from(rate) * 100 / 1275) as u8
    }

    pub(crate) fn catch_rate(self) -> u32 {
        u32::from(self.catch_factor) * 1275 / 100
    }
}
