//! Link battles in which both sides choose at random.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use lockon_battle::{Battle, Outcome, Setting, Side};
use lockon_chance::{Cartridge, Sampler};
use serde::Serialize;

use super::clock::{Clock, Rate};

const SEED: u64 = 20_040_129;
/// A battle that is still going after this many turns is left there.
const TURN_CAP: u64 = 1000;
/// The battles between two looks at the clock.
const BATCH: u64 = 200;
const CHECKED_BATTLES: u64 = 1000;

/// What was measured.
#[derive(Serialize)]
pub struct Figures {
    #[serde(flatten)]
    rate: Rate,
    threads: u16,
    #[serde(flatten)]
    tally: Tally,
    checksum: String,
}

#[derive(Default, Serialize)]
struct Tally {
    turns: u64,
    battles: u64,
    wins_a: u64,
    wins_b: u64,
    capped: u64,
}

impl Tally {
    fn count(&mut self, (battle, turns): (Battle, u64)) {
        self.turns += turns;
        self.battles += 1;
        self.wins_a += u64::from(battle.outcome() == Some(Outcome::Won));
        self.wins_b += u64::from(battle.outcome() == Some(Outcome::Lost));
        self.capped += u64::from(battle.outcome().is_none());
    }

    fn add(&mut self, other: &Self) {
        self.turns += other.turns;
        self.battles += other.battles;
        self.wins_a += other.wins_a;
        self.wins_b += other.wins_b;
        self.capped += other.capped;
    }
}

/// Works for `seconds` of CPU time.
pub fn measure(setting: &Setting, seconds: f64, threads: u16) -> Figures {
    let (next_battle, total) = (AtomicU64::new(0), Mutex::new(Tally::default()));
    let clock = Clock::start();
    let work = || {
        let mut tally = Tally::default();
        clock.repeat_until(seconds * f64::from(threads), || {
            let first = next_battle.fetch_add(BATCH, Ordering::Relaxed);
            for index in first..first + BATCH {
                tally.count(play(setting, index, |battle, sampler| battle.sample(setting, sampler)));
            }
        });
        total.lock().expect("adding cannot panic").add(&tally);
    };
    std::thread::scope(|scope| (0..threads).for_each(|_| drop(scope.spawn(work))));
    let tally = total.into_inner().expect("adding cannot panic");
    let rate = clock.rate(tally.turns, "turns");
    Figures { rate, threads, tally, checksum: format!("{:016x}", checksum(setting)) }
}

/// Plays one battle, and counts its turns. Replacing a fainted Pokémon is no turn.
fn play(setting: &Setting, index: u64, mut advance: impl FnMut(&mut Battle, &mut Sampler)) -> (Battle, u64) {
    let (mut battle, mut sampler, mut turns) = (Battle::new(setting), Sampler::for_sample(SEED, index), 0);
    while battle.outcome().is_none() && turns < TURN_CAP {
        while let Some(choice) = battle.random_choice(setting, &mut sampler) {
            battle.choose_unchecked(setting, choice);
        }
        turns += u64::from(battle.is_turn_start());
        advance(&mut battle, &mut sampler);
    }
    (battle, turns)
}

/// FNV-1a of how battles end under the game's generator. It reads only what the game would show, and the generator's
/// state, so only a change of rules can change it.
fn checksum(setting: &Setting) -> u64 {
    let mut sum: u64 = 0xcbf2_9ce4_8422_2325;
    let mut feed = |figure: u64| sum = (sum ^ figure).wrapping_mul(0x100_0000_01b3);
    for index in 0..CHECKED_BATTLES {
        let mut cartridge = Cartridge::new(index as u32);
        let (battle, turns) = play(setting, index, |battle, _| battle.replay(setting, &mut cartridge));
        feed(turns);
        feed(cartridge.state().into());
        for member in Side::BOTH.into_iter().flat_map(|side| battle.party(side)) {
            feed(member.hp.into());
            feed(u32::from_le_bytes(member.pp).into());
        }
    }
    sum
}
