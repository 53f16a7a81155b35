//! Moves that hit more than once, or everyone around. Each hit is a step of its own.

use lockon_chance::Chance;
use lockon_dex::{Effect, Status};

use crate::draws;
use crate::event::{Event, Log};
use crate::rules::{Flow, Turn};
use crate::state::{Added, Amount, Blow, Progress, Verdict, Volatile};

const KICKS: u8 = 3;
const POWER_PER_KICK: u16 = 10;

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// A given number of hits, or else two to five.
    pub(super) fn multi_hit(&mut self, count: Option<u8>) -> Flow {
        self.begin()?;
        self.aim()?;
        self.strike.hits =
            count.unwrap_or_else(|| match self.chance.grouped(draws::HIT_COUNT, 4, |roll| roll.min(2)) {
                2 => self.chance.roll(draws::HIT_COUNT, 4) as u8 + 2,
                roll => roll as u8 + 2,
            });
        self.next_of_many_hits()
    }

    /// Whether both still stand, and Effect Spore has not put the user to sleep.
    fn can_hit_again(&self) -> bool {
        let is_awake = self.status(self.user()) != Status::Sleep || self.strike.is(Progress::MAY_SLEEP);
        self.is_up(self.user()) && self.is_up(self.target()) && is_awake
    }

    /// Deals one of several hits, and says whether another is due.
    fn deal_one_of_many(&mut self, damage: Amount) -> bool {
        self.deal(damage);
        self.end_move();
        self.strike.hits -= 1;
        self.strike.hits > 0 && !self.strike.verdict.contains(Verdict::ENDURED) && self.can_hit_again()
    }

    /// GLITCH: each hit starts afresh, which frees the user from Destiny Bond.
    pub(super) fn next_of_many_hits(&mut self) -> Flow {
        if self.can_hit_again() {
            self.next_hit();
            let hit = self.work_out(Blow::PLAIN);
            if self.strike.works() {
                return self.vary_then(hit, |turn, hit| {
                    if turn.deal_one_of_many(hit.damage) { turn.hit_again() } else { turn.end_many_hits() }
                });
            }
            self.report_verdict();
        }
        self.end_many_hits()
    }

    fn end_many_hits(&mut self) -> Flow {
        let poisons = self.data().effect == Effect::Twineedle && self.leftovers.blow.added == Added::None;
        self.roll_added_effect(if poisons { Added::Poison } else { Added::None }, Amount::Known(0))?;
        self.check_target_faint();
        self.synchronize(self.target(), self.user());
        // GLITCH: King's Rock and Shell Bell get one more turn than there were hits.
        self.end_move_after_contact();
        self.stop_here()
    }

    pub(super) fn triple_kick(&mut self) -> Flow {
        self.begin()?;
        self.strike.hits = KICKS;
        self.next_kick()
    }

    /// Each kick makes its own accuracy check.
    pub(super) fn next_kick(&mut self) -> Flow {
        let kick = KICKS + 1 - self.strike.hits;
        let kicks = self.can_hit_again() && self.hits()?;
        if kicks {
            self.next_hit();
            self.strike.power = POWER_PER_KICK * u16::from(kick);
            let hit = self.work_out(Blow::PLAIN);
            let damage = self.vary(hit.damage);
            if !self.strike.works() {
                self.report_verdict();
            } else if self.deal_one_of_many(damage) {
                return self.hit_again();
            }
        }
        if kicks || kick > 1 {
            self.strike.verdict.remove(Verdict::MISSED);
        }
        self.roll_added_effect(Added::None, Amount::Known(0))?;
        self.check_target_faint();
        self.remember_move();
        self.stop_here()
    }

    pub(super) fn beat_up(&mut self) -> Flow {
        self.begin()?;
        self.aim()?;
        self.require(self.next_beater().is_some())?;
        self.next_beating()
    }

    fn next_beater(&self) -> Option<u8> {
        let side = self.user().side();
        self.able(side)
            .find(|&slot| slot >= self.strike.hits && self.parties[side][usize::from(slot)].status == Status::None)
    }

    /// Each healthy party member strikes with its species' base Attack against the target's base Defense, typeless.
    pub(super) fn next_beating(&mut self) -> Flow {
        let (user, target) = self.pair();
        let Some(slot) = self.next_beater().filter(|_| self.is_up(target)) else { return self.stop_here() };
        self.next_hit();
        self.strike.hits = slot + 1;
        let (side, slot) = (user.side(), usize::from(slot));
        let attack = u32::from(self.dex[self.setting.setup.party(side)[slot].species].base_stats[1]);
        let defense = u32::from(self.dex[self[target].species].base_stats[2]).max(1);
        let level = u32::from(self.parties[side][slot].level) * 2 / 5 + 2;
        let damage = attack * u32::from(self.data().power) * level / defense / 50 + 2;
        let damage = self.battle.helped(user, damage, self.log) << u32::from(self.roll_critical());
        self.say(Event::Working { step: "from base stats", value: damage });
        let damage = self.vary(damage);
        self.deal(damage);
        self.check_target_faint();
        self.end_move();
        self.hit_again()
    }

    pub(super) fn earthquake(&mut self) -> Flow {
        self.begin()?;
        self.shake_first_target()
    }

    pub(super) fn shake_first_target(&mut self) -> Flow {
        self.strike.target = self.bystanders().first().unwrap_or(self.target());
        self.shake_target()
    }

    pub(super) fn shake_target(&mut self) -> Flow {
        self.next_hit();
        let blow = self.doubled_in(Volatile::UNDERGROUND);
        if self.hits_with(blow)? {
            let hit = self.work_out(blow);
            return self.vary_then(hit, |turn, hit| {
                turn.deal(hit.damage);
                turn.check_target_faint();
                turn.shake_next_target()
            });
        }
        self.check_immunity();
        self.shake_next_target()
    }

    fn shake_next_target(&mut self) -> Flow {
        if self.end_move_for_bystander() { self.hit_again() } else { self.stop_here() }
    }

    /// Ends the move for this target, and turns to the next if there is one.
    pub(super) fn end_move_for_bystander(&mut self) -> bool {
        self.end_move();
        let next = self.bystanders().after(self.target()).first();
        self.strike.target = next.unwrap_or(self.target());
        next.is_some()
    }
}
