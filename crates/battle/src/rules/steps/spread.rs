//! Reading and changing HP, whether it is one figure or a [`Spread`].
//!
//! A path through the rules serves all of the rows until a rule asks something on which they differ. Then the path
//! forks, and each branch goes on with the rows that gave one answer. So no list says which rules read HP: a rule has
//! no way to the figure but to ask here, and [`Battle::hp`](crate::state::Battle::hp) refuses a mark.

use arrayvec::ArrayVec;
use lockon_chance::{Chance, DRAWS};

use crate::event::Log;
use crate::mechanics::{ROLLS, rolled};
use crate::rules::Turn;
use crate::state::{Amount, Row, Side, Spot, Spread, mark};

const _: () = assert!(DRAWS.is_multiple_of(ROLLS), "the rolls are taken to be equally likely");

// What the rules may ask.
impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// The HP of the Pokémon in a spot. It forks on every value, so ask for less where less will do.
    #[inline(always)]
    pub(crate) fn hp(&mut self, spot: Spot) -> u16 {
        self.pin_hp(spot);
        self.member(spot).hp
    }

    /// Puts its real HP in the battle, for code that sees only that.
    #[inline(always)]
    pub(crate) fn pin_hp(&mut self, spot: Spot) {
        self.pin_member(spot.side(), self[spot].slot);
    }

    #[inline(always)]
    pub(crate) fn pin_member(&mut self, side: Side, slot: u8) {
        if Self::SPREADS
            && let Some(column) = self.parties[side][usize::from(slot)].column()
        {
            self.parties[side][usize::from(slot)].hp = self.fork_on_hp(column);
        }
    }

    /// Whether its HP is this or less.
    #[inline(always)]
    pub(crate) fn has_at_most(&mut self, spot: Spot, limit: impl Into<Amount>) -> bool {
        match self.column(spot) {
            Some(column) => self.fork_at(column, limit.into()),
            None => u32::from(self.member(spot).hp) <= self.figure(limit),
        }
    }

    #[inline]
    pub(crate) fn has_full_hp(&mut self, spot: Spot) -> bool {
        !self.has_at_most(spot, self[spot].max_hp - 1)
    }

    /// The figure of an amount. It forks on every value.
    #[inline(always)]
    pub(crate) fn figure(&mut self, amount: impl Into<Amount>) -> u32 {
        match amount.into() {
            amount @ Amount::ByRow(_) if Self::SPREADS => self.fork_on_amount(amount),
            Amount::Known(figure) | Amount::ByRow(figure) => figure,
        }
    }

    /// A part of an amount, and at least 1.
    #[inline]
    pub(crate) fn part_of(&mut self, amount: Amount, divisor: u32) -> Amount {
        let part = |whole: u32| (whole / divisor).max(1);
        if !self.is_by_row(amount) {
            return part(self.figure(amount)).into();
        }
        let spread = self.spread();
        let whole = spread.reader(amount);
        spread.rows.iter_mut().for_each(|row| row.amount = part(whole(row)));
        spread.renew_amounts()
    }

    /// Pins those who have left their spots, since the columns are for those on the field.
    #[inline]
    pub(crate) fn pin_leavers(&mut self) {
        for spot in self.spots().matching(|spot| self.member(spot).hp != mark(spot)) {
            if let Some(slot) = self.parties[spot.side()].iter().position(|member| member.hp == mark(spot)) {
                self.pin_member(spot.side(), slot as u8);
            }
        }
    }
}

// The table's side of the steps that move HP.
impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// Whether there can be a table. For any other driver or listener, none of this is compiled.
    const SPREADS: bool = C::TRIES_EVERY_CASE && !L::LISTENS;

    #[inline(always)]
    pub(super) fn column(&self, spot: Spot) -> Option<Spot> {
        if Self::SPREADS { self.member(spot).column() } else { None }
    }

    #[inline(always)]
    pub(super) fn is_by_row(&self, amount: Amount) -> bool {
        Self::SPREADS && matches!(amount, Amount::ByRow(_))
    }

    /// Makes each row one for each roll of a `damage` above 0. The rolls that reach both its HP and `cover` are one.
    pub(super) fn roll_rows(&mut self, column: Spot, damage: u32, cover: u32) -> Amount {
        const EACH: f64 = 1.0 / ROLLS as f64;
        let mut rolls = ArrayVec::<(u32, f64), { ROLLS as usize }>::new();
        for amount in (0..ROLLS).rev().map(|roll| rolled(damage, roll)) {
            match rolls.last_mut() {
                Some(last) if last.0 == amount => last.1 += EACH,
                _ => rolls.push((amount, EACH)),
            }
        }
        let spread = self.spread();
        let Spread { rows, spare, .. } = spread;
        std::mem::swap(rows, spare);
        rows.clear();
        for row in &*spare {
            let enough = row.hp(column).max(cover);
            let short = if damage < enough { rolls.len() } else { rolls.partition_point(|roll| roll.0 < enough) };
            let with = |&(amount, share): &(u32, f64)| Row { amount, chance: row.chance * share, ..*row };
            rows.extend(rolls[..short].iter().map(with));
            if short < rolls.len() {
                rows.push(with(&(enough, rolls[short..].iter().map(|roll| roll.1).sum())));
            }
        }
        spread.renew_amounts()
    }

    /// Returns what was taken.
    pub(super) fn hurt_rows(&mut self, spot: Spot, column: Spot, damage: Amount) -> Amount {
        if self.fork_at(column, damage) {
            self.member_mut(spot).hp = 0;
            let spread = self.spread();
            spread.rows.iter_mut().for_each(|row| row.amount = row.hp(column));
            return spread.renew_amounts();
        }
        let spread = self.spread();
        let taken = spread.reader(damage);
        spread.rows.iter_mut().for_each(|row| row.set_hp(column, row.hp(column) - taken(row)));
        damage
    }

    pub(super) fn heal_rows(&mut self, column: Spot, amount: Amount, max_hp: u32) {
        let spread = self.spread();
        let gained = spread.reader(amount);
        spread.rows.iter_mut().for_each(|row| row.set_hp(column, (row.hp(column) + gained(row)).min(max_hp)));
    }

    #[inline(always)]
    fn spread(&mut self) -> &mut Spread {
        self.spread.as_deref_mut().expect("a battle with marks is played with its table")
    }

    #[inline(never)]
    fn fork_at(&mut self, column: Spot, limit: Amount) -> bool {
        let limit = self.spread().reader(limit);
        self.fork(|row| (row.hp(column) <= limit(row)).into()) == 1
    }

    #[inline(never)]
    fn fork_on_hp(&mut self, column: Spot) -> u16 {
        self.fork(|row| row.hp(column)) as u16
    }

    #[inline(never)]
    fn fork_on_amount(&mut self, amount: Amount) -> u32 {
        let figure = self.spread().reader(amount);
        self.fork(figure)
    }

    /// This path's answer to a question about a row. It keeps the rows that give it.
    #[inline(always)]
    fn fork(&mut self, ask: impl Fn(&Row) -> u32) -> u32 {
        let mut rows = std::mem::take(&mut self.spread().rows);
        let mut answer = ask(&rows[0]);
        if rows.iter().any(|row| ask(row) != answer) {
            answer = self.chance.case(rows.iter().map(&ask));
            rows.retain(|row| ask(row) == answer);
        }
        self.spread().rows = rows;
        answer
    }
}
