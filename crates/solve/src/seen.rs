//! A battle as the player knows it.

use lockon_battle::{Battle, Question, Setting, Side, SideState, Slots, Spot, Spots, Volatile, Weather};
use lockon_dex::{Item, Move, Status};

use crate::Fight;

/// All that a plan may go by. It gives no way to the true length of a hidden counter, the Quick Claw draw, or an
/// action that the foe has settled on and not shown.
#[derive(Clone, Copy, Debug)]
pub struct Seen<'a> {
    fight: &'a Fight<'a>,
    battle: &'a Battle,
}

/// A party member of either side, as the player knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Health {
    /// 0 if it has fainted.
    pub hp: u16,
    /// Its full HP.
    pub max_hp: u16,
    /// Its level.
    pub level: u8,
    /// Its status.
    pub status: Status,
    /// The most turns of sleep that can be left.
    pub sleep: u8,
    /// What it holds.
    pub item: Item,
    /// The PP of its own moves.
    pub pp: [u8; 4],
}

/// What a Pokémon has only while it is out, as the player knows it.
#[derive(Clone, Copy, Debug)]
pub struct Out<'a> {
    battle: &'a Battle,
    spot: Spot,
}

impl<'a> Seen<'a> {
    /// Hides what the player cannot see of a battle of this fight.
    #[inline]
    pub fn new(fight: &'a Fight<'a>, battle: &'a Battle) -> Self {
        Self { fight, battle }
    }

    /// The same battle as a part of another fight in the same setting, which counts faints from its own start.
    #[inline]
    #[must_use]
    pub fn within(self, fight: &'a Fight<'a>) -> Self {
        Self { fight, ..self }
    }

    /// The terms of the fight.
    #[inline]
    pub fn setting(self) -> &'a Setting<'a> {
        self.fight.setting
    }

    /// The whole of it, with all that is hidden blanked. Two battles that look alike give equal ones.
    pub fn whole(self) -> Battle {
        let mut whole = self.battle.as_seen(self.setting());
        whole.forget_unread(self.setting());
        whole
    }

    /// What is asked.
    #[inline]
    pub fn question(self) -> Option<Question> {
        self.battle.question()
    }

    /// The player's party slots that have fainted in this fight.
    #[inline]
    pub fn fainted(self) -> Slots {
        self.fight.fainted(self.battle)
    }

    /// Whether a faint has put the goal out of reach.
    #[inline]
    pub fn is_spoiled(self) -> bool {
        self.fight.is_spoiled(self.battle)
    }

    /// The party slots that have HP left.
    #[inline]
    pub fn able(self, side: Side) -> Slots {
        self.battle.able(side)
    }

    /// The spots where a Pokémon stands with HP left.
    #[inline]
    pub fn standing(self) -> Spots {
        self.battle.present(self.setting()).matching(|spot| self.battle.hp(spot) > 0)
    }

    /// A party member.
    #[inline]
    pub fn health(self, side: Side, slot: u8) -> Health {
        let member = &self.battle.party(side)[usize::from(slot)];
        Health {
            hp: member.hp,
            max_hp: self.battle.stats(self.setting(), side, slot)[0],
            level: member.level,
            status: member.status,
            sleep: member.sleep.range().1,
            item: member.item,
            pp: member.pp,
        }
    }

    /// The Pokémon in a spot.
    #[inline]
    pub fn out(self, spot: Spot) -> Out<'a> {
        Out { battle: self.battle, spot }
    }

    /// The Speed of the Pokémon in a spot, after everything but Quick Claw.
    #[inline]
    pub fn speed(self, spot: Spot) -> u32 {
        self.battle.speed(self.setting(), spot)
    }

    /// The foe's party slot that the Shift offer names.
    #[inline]
    pub fn announced(self) -> Option<u8> {
        self.battle.announced_replacement()
    }

    /// The foe's party slot that the player is to face: the one announced, or else the first that stands.
    #[inline]
    pub fn facing(self) -> u8 {
        let standing = || self.standing().on(Side::Foe).first().unwrap_or(Spot::FoeLeft);
        self.announced().unwrap_or_else(|| self.out(standing()).slot())
    }

    /// The move slot and target that the partner of the Pokémon in one of the player's spots has picked this turn.
    #[inline]
    pub fn partner_pick(self, spot: Spot) -> Option<(u8, Spot)> {
        self.battle.partner_pick(spot)
    }

    /// The weather, and the turns left to it; 0 if it lasts.
    #[inline]
    pub fn weather(self) -> (Weather, u8) {
        self.battle.weather()
    }

    /// One side of the field.
    #[inline]
    pub fn side(self, side: Side) -> &'a SideState {
        self.battle.side(side)
    }

    /// How many of its items the trainer has used. One that it has picked and not yet shown does not count.
    #[inline]
    pub fn foe_items_used(self) -> usize {
        self.battle.foe_items_shown()
    }

    /// Each item of the Bag, with how many are gone and how many left.
    #[inline]
    pub fn bag(self) -> impl Iterator<Item = (Item, u8, u8)> + 'a {
        self.battle.bag(self.setting())
    }
}

impl Out<'_> {
    /// Its party slot.
    #[inline]
    pub fn slot(self) -> u8 {
        self.battle[self.spot].slot
    }

    /// From -6 to 6, in the order of [`Stat`](lockon_dex::Stat).
    #[inline]
    pub fn stages(self) -> [i8; 7] {
        self.battle[self.spot].stages
    }

    /// The moves that it can pick from.
    #[inline]
    pub fn moves(self) -> [Move; 4] {
        self.battle[self.spot].moves
    }

    /// The conditions that need no counter.
    #[inline]
    pub fn volatile(self) -> Volatile {
        self.battle[self.spot].volatile
    }

    /// Whether it is confused.
    #[inline]
    pub fn is_confused(self) -> bool {
        self.battle[self.spot].confusion.is_running()
    }

    /// Whether Leech Seed drains it.
    #[inline]
    pub fn is_seeded(self) -> bool {
        !self.battle[self.spot].seeded_by.is_empty()
    }

    /// Whether Yawn is about to put it to sleep.
    #[inline]
    pub fn is_drowsy(self) -> bool {
        self.battle[self.spot].yawn > 0
    }

    /// A small figure for each of its other conditions, which is 0 while it does not hold. For a hidden counter it is
    /// the most turns that can be left.
    #[inline]
    pub fn counters(self) -> [u8; 24] {
        self.battle.counters_in_view(self.spot)
    }
}
