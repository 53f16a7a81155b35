//! How a duel stands once its moves so far have landed, with ordinary luck.

use lockon_battle::{Quiet, draws};
use lockon_chance::{Chance, DRAWS, Draw, count_below};
use lockon_dex::Move;

use crate::Duel;
use crate::volley::Beat;

/// A driver under which the attacker acts and hits if it can, and all else goes the likelier or the middle way.
struct Typical {
    /// Whether damage takes its least roll, and not the middle one.
    is_gentle: bool,
}

impl Chance for Typical {
    const IN_GAME_ORDER: bool = false;

    fn roll(&mut self, why: Draw, modulus: u32) -> u32 {
        if why == draws::DAMAGE && self.is_gentle { modulus - 1 } else { (modulus - 1) / 2 }
    }

    fn below(&mut self, why: Draw, modulus: u32, threshold: u32) -> bool {
        match why {
            draws::ACCURACY | draws::ONE_HIT_KO | draws::OBEDIENCE | draws::THAW => threshold > 0,
            _ => count_below(modulus, threshold) > DRAWS / 2,
        }
    }

    fn until(&mut self, _: Draw, modulus: u32, fits: impl Fn(u32) -> bool) -> u32 {
        let mut fitting = (0..modulus).filter(|&roll| fits(roll));
        fitting.nth(fitting.clone().count() / 2).unwrap_or(0)
    }

    fn weighted(&mut self, _: Draw, weights: &[u32]) -> usize {
        (0..weights.len()).max_by_key(|&index| weights[index]).unwrap_or(0)
    }

    fn odds(&mut self, why: Draw, count: u32, total: u32) -> bool {
        if why == draws::SLEEP_TURNS { count > 0 } else { count > total - count }
    }
}

impl Duel<'_> {
    /// How it stands after each of these uses, for as long as both Pokémon do.
    ///
    /// Each lands, is not critical, and has only the added effects that are likelier than not. It takes the middle
    /// damage roll, or the least if that lets more of the uses be shown.
    pub fn after_each(&self, uses: &[Move]) -> Vec<Self> {
        let [middle, least] = [false, true].map(|is_gentle| {
            let mut duel = *self;
            uses.iter().map_while(|&used| duel.land(used, &mut Typical { is_gentle })).collect::<Vec<_>>()
        });
        if least.len() > middle.len() { least } else { middle }
    }

    fn land(&mut self, used: Move, luck: &mut Typical) -> Option<Self> {
        let mut battle = self.battle;
        for beat in Beat::of(used) {
            if self.is_due(&battle, beat) {
                self.order(&mut battle, beat.used());
                battle.advance(self.setting, luck, &mut Quiet);
                self.goes_on(&battle).then_some(())?;
            }
        }
        battle.renew_help(&self.battle, self.user);
        self.battle = battle;
        Some(*self)
    }
}
