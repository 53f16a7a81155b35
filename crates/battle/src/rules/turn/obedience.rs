//! A traded Pokémon that outlevels the player's badges may not listen, and a cheat's Mew or Deoxys never does.

use lockon_chance::Chance;
use lockon_dex::{Badge, MAX_LEVEL, Move, Pokemon, Status};

use crate::draws;
use crate::event::{Hindrance, Log};
use crate::rules::steps::Source;
use crate::rules::{Flow, Turn};
use crate::setting::Kind;
use crate::state::{Progress, Recalled, Side, Verdict, Volatile};

const OBEYED_WITHOUT_BADGES: u8 = 10;
/// The level up to which each badge commands obedience, best first.
const OBEYED_WITH: [(Badge, u8); 4] =
    [(Badge::Eighth, MAX_LEVEL), (Badge::Sixth, 70), (Badge::Fourth, 50), (Badge::Second, 30)];

impl<C: Chance, L: Log> Turn<'_, C, L> {
    #[inline]
    pub(super) fn check_obedience(&mut self) -> Flow {
        let user = self.user();
        let is_doubted = |pokemon: &Pokemon| pokemon.traded || pokemon.never_obeys();
        let may_balk = user.side() == Side::Player
            && !matches!(self.kind(), Kind::Link | Kind::Pokedude)
            && is_doubted(self.pokemon(self.setting, user));
        if may_balk { self.test_obedience() } else { Ok(()) }
    }

    #[cold]
    fn test_obedience(&mut self) -> Flow {
        let (user, used) = (self.user(), self.strike.used);
        let best = OBEYED_WITH.into_iter().find(|&(badge, _)| self.setting.setup.badges.has(badge));
        let limit = best.map_or(OBEYED_WITHOUT_BADGES, |entry| entry.1);
        let limit = if self.pokemon(self.setting, user).never_obeys() { 0 } else { u32::from(limit) };
        let level = u32::from(self.level(user));
        let passes = |chance: &mut C| chance.below(draws::OBEDIENCE, 256, (limit * 256).div_ceil(level + limit));
        if level <= limit || passes(self.chance) {
            return Ok(());
        }
        if used == Move::RAGE {
            self[user].volatile.remove(Volatile::RAGE);
        }
        if self.status(user) == Status::Sleep && matches!(used, Move::SNORE | Move::SLEEP_TALK) {
            return self.ignore_order();
        }
        if passes(self.chance) && (used != Move::FOCUS_PUNCH || self.setting.rules.may_swap_focus_punch) {
            self.use_another_move()
        } else {
            self.misbehave(level - limit)
        }
    }

    fn ignore_order(&mut self) -> Flow {
        self.strike.verdict |= Verdict::MISSED;
        self.hinder(Hindrance::Disobedience)
    }

    fn loaf(&mut self) -> Flow {
        // This draw picks the message.
        self.chance.waste(draws::OBEDIENCE);
        self.ignore_order()
    }

    /// GLITCH: the power and the added effect that the ordered move had set up pass to the other.
    fn use_another_move(&mut self) -> Flow {
        let others = self.usable_moves(self.setting, self.user()).without(self.strike.slot);
        if others.is_empty() {
            return self.loaf();
        }
        let slot = self.chance.until(draws::OBEDIENCE, 4, |slot| others.has(slot as u8)) as u8;
        let other = self[self.user()].move_in(slot);
        (self.strike.slot, self.strike.chosen) = (slot, Recalled::of(other));
        self.strike.progress |= Progress::OBEYED;
        self.call(other)
    }

    /// It naps, hits itself or loafs: the first two the likelier, the further it is above the limit.
    fn misbehave(&mut self, excess: u32) -> Flow {
        let user = self.user();
        let band = self.chance.grouped(draws::OBEDIENCE, 256, |roll| (roll / excess).min(2));
        let can_nap = self.status(user) == Status::None && !self.is_sleepless(user) && !self.is_uproar();
        if band == 0 && can_nap {
            self.inflict(user, Status::Sleep, Source::Move);
            self.ignore_order()
        } else if band <= 1 {
            self.strike.progress |= Progress::OBEYED;
            let stopped = self.hinder(Hindrance::Disobedience);
            self.hit_self();
            stopped
        } else {
            self.loaf()
        }
    }
}
