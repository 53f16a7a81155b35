//! Roughly how hard everyone hits everyone. It only points learning the right way: no odds rest on it.

use std::sync::OnceLock;

use lockon_battle::{Setting, Setup, Side, Spot, Weather};
use lockon_calc::{Duel, Stance};
use lockon_dex::{Ability, Dex, Pokemon, Stat, Status};
use wide::f32x4;

use crate::Seen;

/// The most that one use of a move deals.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Blow {
    pub high: f32,
    pub critical: f32,
}

/// A [`Blow`] for each move slot, laid out so that all four are worked out at once.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Volley {
    high: f32x4,
    critical: f32x4,
}

/// A pairing's moves with no stages, status or screens: the physical ones, the special ones, and those of fixed damage.
type Plain = [Volley; 3];

/// By the user's side, its party slot and the target's.
type Table = [[[Plain; 6]; 6]; 2];

/// A table for each weather that bears on damage, made when it is first needed.
#[derive(Debug, Default)]
pub(super) struct Blows([OnceLock<Box<Table>>; 3]);

/// A party member as one end of a blow.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fighter {
    pub side: Side,
    pub slot: u8,
    /// Where it stands, unless it is on the bench.
    pub spot: Option<Spot>,
    pub hp: f32,
    /// 1 for each move that has PP.
    usable: f32x4,
    /// What its stages and the like make of a physical and a special move: without a critical hit, and with one.
    might: [[f32; 2]; 2],
    guard: [[f32; 2]; 2],
}

impl Fighter {
    #[inline(always)]
    pub fn new(seen: Seen<'_>, side: Side, slot: u8, spot: Option<Spot>) -> Self {
        let (health, screens) = (seen.health(side, slot), seen.side(side));
        let (mut might, mut guard) = ([[1.0; 2]; 2], [[1.0; 2]; 2]);
        if let Some(stages) = spot.map(|spot| seen.out(spot).stages()).filter(|&stages| stages != [0; 7]) {
            let ratio = |stat: Stat| lockon_order::staged(840, stages[stat as usize]) as f32 / 840.0;
            might = [Stat::Attack, Stat::SpAttack].map(ratio).map(|ratio| [ratio, ratio.max(1.0)]);
            guard = [Stat::Defense, Stat::SpDefense].map(ratio).map(|ratio| [1.0 / ratio, 1.0 / ratio.min(1.0)]);
        }
        if health.status == Status::Burn
            && seen.setting().setup().party(side)[usize::from(slot)].ability != Ability::Guts
        {
            might[0] = might[0].map(|might| might / 2.0);
        }
        for (guard, turns) in guard.iter_mut().zip([screens.reflect, screens.light_screen]) {
            guard[0] *= if turns > 0 { 0.5 } else { 1.0 };
        }
        let usable =
            if health.pp.contains(&0) { f32x4::from_array(health.pp.map(|pp| pp.min(1).into())) } else { f32x4::ONE };
        Self { side, slot, spot, hp: health.hp.into(), usable, might, guard }
    }
}

/// The blows in one weather.
#[derive(Clone, Copy, Debug)]
pub(super) struct Forecast<'a>(&'a Table);

impl Blows {
    /// Between the Pokémon of a setup, which is always the same.
    #[inline]
    pub fn now(&self, seen: Seen<'_>, setup: &Setup) -> Forecast<'_> {
        let (index, weather) = match seen.weather().0 {
            Weather::Rain => (1, Weather::Rain),
            Weather::Sun => (2, Weather::Sun),
            _ => (0, Weather::None),
        };
        Forecast(self.0[index].get_or_init(|| table(seen.setting().dex(), setup, weather)))
    }
}

impl Forecast<'_> {
    /// A move with no PP deals nothing.
    #[inline(always)]
    pub fn volley(self, user: &Fighter, target: &Fighter) -> Volley {
        let [physical, special, fixed] = &self.0[user.side][usize::from(user.slot)][usize::from(target.slot)];
        let scale = |class: usize, critical: usize| user.might[class][critical] * target.guard[class][critical];
        Volley {
            high: user.usable * (physical.high * scale(0, 0) + special.high * scale(1, 0) + fixed.high),
            critical: user.usable * (physical.critical * scale(0, 1) + special.critical * scale(1, 1) + fixed.critical),
        }
    }
}

impl Volley {
    #[inline(always)]
    pub fn each(self) -> [Blow; 4] {
        let (high, critical) = (self.high.to_array(), self.critical.to_array());
        std::array::from_fn(|at| Blow { high: high[at], critical: critical[at] })
    }

    /// The most of each figure.
    #[inline(always)]
    pub fn worst(self) -> Blow {
        let larger = |one: f32, other: f32| if one > other { one } else { other };
        let most = |[one, two, three, four]: [f32; 4]| larger(larger(one, two), larger(three, four));
        Blow { high: most(self.high.to_array()), critical: most(self.critical.to_array()) }
    }
}

#[cold]
fn table(dex: &Dex, setup: &Setup, weather: Weather) -> Box<Table> {
    let mut table = Box::<Table>::default();
    let fit = |pokemon: &Pokemon| vec![Pokemon { hp: pokemon.stats[0], status: Status::None, ..pokemon.clone() }];
    for (slot, own) in setup.player.iter().enumerate() {
        for (foe_slot, foe) in setup.foe.iter().enumerate() {
            let pair =
                Setup { badges: setup.badges, weather, terrain: setup.terrain, ..Setup::new(fit(own), fit(foe)) };
            let Ok(pair) = Setting::new(dex, pair) else { continue };
            table[Side::Player][slot][foe_slot] = plain(&pair, Side::Player);
            table[Side::Foe][foe_slot][slot] = plain(&pair, Side::Foe);
        }
    }
    table
}

fn plain(pair: &Setting<'_>, side: Side) -> Plain {
    let (mut plain, duel) = (Plain::default(), Duel::new(pair, side, [&Stance::default(); 2], &[]));
    for (at, &used) in
        pair.setup().party(side)[0].moves.iter().enumerate().filter(|entry| pair.dex()[*entry.1].power > 0)
    {
        let damage = duel.damage(used);
        let likeliest = damage.likeliest();
        let is_fixed = likeliest.power <= 1 && damage.crit_chance == 0.0;
        let volley = &mut plain[if is_fixed { 2 } else { damage.kind.is_special().into() }];
        let high: f32 = likeliest.hits.iter().map(|rolls| rolls[15] as f32).sum();
        // Of several hits, seldom more than one is critical.
        let first = likeliest.critical_hits.first().zip(likeliest.hits.first());
        volley.high.as_mut_array()[at] = high;
        volley.critical.as_mut_array()[at] =
            high + first.map_or(0.0, |(critical, usual)| critical[15] as f32 - usual[15] as f32);
    }
    plain
}
