//! An attacker and a defender, face to face.

use lockon_battle::{Battle, Lesson, Setting, Side, Spot, Spots, Stance};
use lockon_dex::{Ability, Dex, Move, Pokemon, Species, Target};

/// A battle at the start of a turn, in which one side's left Pokémon attacks the other's and nobody else acts.
#[derive(Clone, Copy, Debug)]
pub struct Duel<'a> {
    pub(super) setting: &'a Setting<'a>,
    pub(super) battle: Battle,
    pub(super) user: Spot,
}

impl<'a> Duel<'a> {
    /// The leads as they are, with no opening ability having acted. `stances` has the attacker's first.
    pub fn new(setting: &'a Setting<'a>, attacker: Side, stances: [&Stance; 2], lessons: &[Lesson]) -> Self {
        let (mut battle, user) = (Battle::unopened(setting), attacker.left());
        battle.take_stance(user, stances[0]);
        battle.take_stance(user.across(), stances[1]);
        battle.take_lessons(lessons);
        Self { setting, battle, user }
    }

    /// Two that stand on opposite sides of a battle, as they are.
    pub fn between(setting: &'a Setting<'a>, battle: &Battle, user: Spot, target: Spot) -> Self {
        let mut battle = *battle;
        (Spots::only(user) | Spots::only(target)).for_each(|spot| battle.move_left(spot));
        Self { setting, battle, user: user.side().left() }
    }

    /// A partner for a double battle, which has no say in it and which nothing knocks out in one turn.
    pub fn bystander(dex: &Dex) -> Pokemon {
        const STOUT: u16 = 999;
        Pokemon { ability: Ability::None, stats: [STOUT; 6], hp: STOUT, ..Pokemon::new(dex, Species::DITTO, 100) }
    }

    /// The defender's spot.
    #[inline]
    pub(super) fn target(&self) -> Spot {
        self.user.across()
    }

    /// The defender's HP, and its full HP.
    pub fn defender_hp(&self) -> (u16, u16) {
        (self.battle.hp(self.target()), self.battle[self.target()].max_hp)
    }

    /// Settles a turn of a `battle` that came of this one: the attacker uses a move, or else goes on with what it
    /// is locked into.
    pub(super) fn order(&self, battle: &mut Battle, used: Option<Move>) {
        let user = self.user;
        let coming = if battle[user].is_locked_in() { Some(battle[user].locked_move) } else { used };
        // Being blocked would end a Thrash.
        let may_stray = coming.is_some_and(|coming| self.setting.dex()[coming].target == Target::RandomFoe);
        // Partners start each turn afresh and out of harm, so that what befalls them does not tell like battles apart.
        for spot in self.setting.spots() - Spots::LEFT {
            battle.restore(&self.battle, spot);
            battle.shield(spot, !may_stray);
        }
        battle.renew_help(&self.battle, user);
        battle.idle(self.setting.spots().without(user));
        match used {
            _ if battle[user].is_locked_in() => {}
            Some(used) => battle.force_move(self.setting, user, used),
            None => battle.idle(Spots::only(user)),
        }
    }
}
