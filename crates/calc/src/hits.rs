//! What one use of a move deals if it lands, read off a run of its effect.

use arrayvec::ArrayVec;
use lockon_battle::{Cause, Event, Log, Side, draws};
use lockon_chance::{Chance, DRAWS, Draw, Enumerator, count_below};
use lockon_dex::{Ability, Move, PARTY_SIZE, Type};

use crate::{Duel, Notes, Working};

/// The damage of one hit at each value of the random factor, from least to most. The HP left does not cap it.
pub type Rolls = [u32; 16];

/// Each hit of one use. Beat Up makes the most.
type Hits = ArrayVec<Rolls, PARTY_SIZE>;

/// One way in which a move can come out: a power of Magnitude, or a number of hits.
#[derive(Clone, Debug, PartialEq)]
pub struct Variant {
    /// Its chance, if the move lands.
    pub chance: f64,
    /// The power of its first hit. It means nothing if the damage is fixed.
    pub power: u16,
    /// Each hit; none if it does no damage.
    pub hits: Hits,
    /// The same if every hit that can be critical is.
    pub critical_hits: Hits,
}

/// What stops a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    /// An ability of the defender's.
    Ability(Ability),
    /// One of its types.
    Type,
}

/// What one use of a move deals.
#[derive(Clone, Debug, PartialEq)]
pub struct Damage {
    /// The move's type, as its effect works it out.
    pub kind: Type,
    /// The chance that its first accuracy roll succeeds.
    pub hit_chance: f64,
    /// The chance that its first hit is critical.
    pub crit_chance: f64,
    /// At least one.
    pub variants: Vec<Variant>,
    /// What the game names, if the move deals nothing.
    pub block: Option<Block>,
}

impl Damage {
    /// The likeliest variant, and the middle one of those that tie.
    pub fn likeliest(&self) -> &Variant {
        let best = self.variants.iter().map(|variant| variant.chance).fold(0.0, f64::max);
        let tied: Vec<&Variant> = self.variants.iter().filter(|variant| variant.chance == best).collect();
        tied[(tied.len() - 1) / 2]
    }

    /// The least and the most that a use deals over all of its hits, if it deals anything.
    pub fn range(&self, critical: bool) -> [u32; 2] {
        let uses = self.variants.iter().map(|variant| if critical { &variant.critical_hits } else { &variant.hits });
        let totals = uses.filter(|hits| !hits.is_empty()).map(|hits| [0, 15].map(|at| total(hits, at)));
        totals.reduce(|one, other| [one[0].min(other[0]), one[1].max(other[1])]).unwrap_or_default()
    }
}

fn total(hits: &Hits, roll: usize) -> u32 {
    hits.iter().map(|rolls| rolls[roll]).sum()
}

/// A driver under which a move lands and nothing else comes up. It notes the odds that it is asked about.
struct Probe<'a> {
    /// Settles the draws that make a [`Variant`].
    variants: &'a mut Enumerator,
    critical: bool,
    /// Whether a hit has landed. Triple Kick can still miss with the next.
    has_hit: bool,
    /// Counts out of [`DRAWS`].
    hit_count: Option<u32>,
    crit_count: u32,
    rolls: Option<Rolls>,
}

impl Chance for Probe<'_> {
    // So the rules do not cap the rolls at the HP left.
    const IN_GAME_ORDER: bool = true;

    fn roll(&mut self, why: Draw, modulus: u32) -> u32 {
        if why == draws::HIT_COUNT { self.variants.roll(why, modulus) } else { 0 }
    }

    fn below(&mut self, why: Draw, modulus: u32, threshold: u32) -> bool {
        match why {
            draws::ACCURACY if self.has_hit => self.variants.below(why, modulus, threshold),
            draws::ACCURACY | draws::ONE_HIT_KO => {
                self.hit_count.get_or_insert(count_below(modulus, threshold));
                true
            }
            draws::CRIT => {
                self.crit_count = count_below(modulus, threshold);
                self.critical
            }
            _ => false,
        }
    }

    fn grouped(&mut self, why: Draw, modulus: u32, result: impl Fn(u32) -> u32) -> u32 {
        match why {
            draws::HIT_COUNT | draws::MAGNITUDE | draws::PRESENT => self.variants.grouped(why, modulus, result),
            draws::DAMAGE => {
                self.rolls = Some(std::array::from_fn(|at| result(modulus - 1 - at as u32)));
                // The hit takes nothing, so the target stands for the next.
                0
            }
            _ => result(0),
        }
    }

    fn until(&mut self, why: Draw, modulus: u32, fits: impl Fn(u32) -> bool) -> u32 {
        match why {
            draws::PSYWAVE => self.variants.until(why, modulus, fits),
            _ => (0..modulus).find(|&roll| fits(roll)).unwrap_or(0),
        }
    }

    fn weighted(&mut self, _: Draw, _: &[u32]) -> usize {
        0
    }
}

/// Listens for a hit on the target, and passes on the working up to the first.
struct Witness<'a> {
    target: (Side, u8),
    figure: u32,
    /// The last figure before a hit that has yet to be counted.
    struck: Option<u32>,
    block: Option<Block>,
    working: Option<&'a mut Notes>,
}

impl Log for Witness<'_> {
    fn event(&mut self, event: Event) {
        self.working.iter_mut().for_each(|log| log.event(event));
        match event {
            Event::Working { value, .. } => self.figure = value,
            Event::Ability { spot, ability } if spot == self.target.0.left() => {
                _ = self.block.get_or_insert(Block::Ability(ability))
            }
            Event::NoEffect { target } if target == self.target.0.left() => _ = self.block.get_or_insert(Block::Type),
            Event::Hp { side, slot, from, to, cause: Cause::Move | Cause::FutureSight }
                if (side, slot) == self.target && to <= from =>
            {
                (self.struck, self.working) = (Some(self.figure), None);
            }
            _ => {}
        }
    }
}

/// One run of a move's effect under a [`Probe`].
struct Run {
    kind: Type,
    power: u16,
    hit_count: u32,
    crit_count: u32,
    hits: Hits,
    block: Option<Block>,
}

impl Duel<'_> {
    /// What one use of a move deals, whether or not the attacker knows it or could move. A move that calls another
    /// at random deals nothing here.
    pub fn damage(&self, used: Move) -> Damage {
        let [plain, critical] = [false, true].map(|critical| {
            let mut runs = Vec::new();
            let rule = |paths: &mut Enumerator| self.run(used, critical, paths, None);
            Enumerator::default().each_path(&1.0, rule, |run, chance| runs.push((run, chance)));
            runs
        });
        let share = |count| f64::from(count) / f64::from(DRAWS);
        let first = &plain[0].0;
        let (kind, hit_chance, crit_chance) = (first.kind, share(first.hit_count), share(first.crit_count));
        let block = first.block.filter(|_| first.hits.is_empty());
        let mut variants: Vec<Variant> = Vec::new();
        for ((Run { power, hits, .. }, chance), (critical, _)) in plain.into_iter().zip(critical) {
            match variants.iter_mut().find(|known| (known.power, &known.hits) == (power, &hits)) {
                Some(known) => known.chance += chance,
                None => variants.push(Variant { chance, power, hits, critical_hits: critical.hits }),
            }
        }
        Damage { kind, hit_chance, crit_chance, variants, block }
    }

    /// [`Damage::range`] with no critical hit, found faster.
    #[inline]
    pub fn range(&self, used: Move) -> [u32; 2] {
        self.battle.plain_range(self.setting, self.user, used).unwrap_or_else(|| self.damage(used).range(false))
    }

    /// The working of the first hit of one of a move's variants, from its accuracy up to the random factor.
    pub fn working(&self, used: Move, variant: &Variant, critical: bool) -> Vec<Working> {
        let wanted = (variant.power, if critical { &variant.critical_hits } else { &variant.hits });
        let mut paths = Enumerator::default();
        loop {
            let mut notes = Notes::default();
            let run = self.run(used, critical, &mut paths, Some(&mut notes));
            if (run.power, &run.hits) == wanted || !paths.next_path() {
                // The probe's roll is no real one.
                notes.working.retain(|working| working.step != "random factor");
                return notes.working;
            }
        }
    }

    fn run(&self, used: Move, critical: bool, variants: &mut Enumerator, working: Option<&mut Notes>) -> Run {
        let (battle, target) = (self.battle, self.target());
        let mut probe = Probe { variants, critical, has_hit: false, hit_count: None, crit_count: 0, rolls: None };
        let mut witness =
            Witness { target: (target.side(), battle[target].slot), figure: 0, struck: None, block: None, working };
        let (mut first, mut hits) = (None, Hits::new());
        battle.stage_move(self.setting, (self.user, used), (&mut probe, &mut witness), |staged, probe, witness| {
            first.get_or_insert((staged.kind, staged.power, probe.hit_count.unwrap_or(DRAWS), probe.crit_count));
            let struck = witness.struck.take().filter(|_| staged.is_attack);
            hits.extend(struck.map(|fixed| probe.rolls.take().unwrap_or([fixed; 16])));
            probe.has_hit = true;
            struck.is_some()
        });
        let (kind, power, hit_count, crit_count) = first.unwrap_or_default();
        Run { kind, power, hit_count, crit_count, hits, block: witness.block }
    }
}
