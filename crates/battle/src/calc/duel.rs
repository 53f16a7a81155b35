//! An attacker and a defender, face to face.

use lockon_dex::{Ability, Dex, Move, Pokemon, Species, Target};
use strum::{IntoStaticStr, VariantArray};

use crate::choice::Choice;
use crate::setting::Setting;
use crate::state::{Battle, Side, Spot, Spots, TurnFlags, Tutorial, Volatile};

/// Something that a move or an ability has left on a Pokémon, and that bears on damage.
#[expect(missing_docs, reason = "the names are the game's")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Edge {
    Charge,
    Curse,
    DefenseCurl,
    FlashFire,
    Foresight,
    HelpingHand,
    LeechSeed,
    Minimize,
    MudSport,
    WaterSport,
}

/// What Oak has explained in the first battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    /// The foe has lost HP, which allows critical hits.
    Damage,
    /// The player has lowered a stat, which allows the player's moves to miss.
    Stats,
}

lockon_dex::keywords!(Edge => "condition", Lesson => "flag");

/// How a Pokémon stands on the field.
#[derive(Clone, Debug, Default)]
pub struct Stance {
    /// From -6 to 6, in the order of [`Stat`](lockon_dex::Stat).
    pub stages: [i8; 7],
    /// Whether it has used Focus Energy.
    pub focus_energy: bool,
    /// Whether its side has Reflect up, for good.
    pub reflect: bool,
    /// The same for Light Screen.
    pub light_screen: bool,
    /// What else is on it.
    pub edges: Vec<Edge>,
}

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
        battle.field.tutorial.set(Tutorial::DAMAGE, lessons.contains(&Lesson::Damage));
        battle.field.tutorial.set(Tutorial::STATS, lessons.contains(&Lesson::Stats));
        Self { setting, battle, user }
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
        let may_stray = coming.is_some_and(|coming| self.setting.dex[coming].target == Target::RandomFoe);
        // Partners start each turn afresh and out of harm, so that what befalls them does not tell like battles apart.
        for spot in self.setting.spots.without(user).without(self.target()) {
            (battle[spot], *battle.member_mut(spot)) = (self.battle[spot], *self.battle.member(spot));
            battle[spot].this_turn.flags.set(TurnFlags::PROTECTED, !may_stray);
        }
        battle[user].this_turn.flags.set(TurnFlags::HELPED, self.battle[user].did(TurnFlags::HELPED));
        battle.idle(self.setting.spots.without(user));
        match used {
            _ if battle[user].is_locked_in() => {}
            Some(used) => {
                battle.teach(user, used);
                battle.cursor.asking = Spots::only(user);
                battle.choose_unchecked(self.setting, Choice::Move { slot: 0, aim: None });
            }
            None => battle.idle(Spots::only(user)),
        }
    }
}

impl Battle {
    /// Puts a move in the first slot, with PP for one use.
    #[inline]
    pub(super) fn teach(&mut self, spot: Spot, used: Move) {
        (self[spot].moves[0], self[spot].pp[0]) = (used, 1);
    }

    fn take_stance(&mut self, spot: Spot, stance: &Stance) {
        let side = &mut self.sides[spot.side()];
        [side.reflect, side.light_screen] = [stance.reflect, stance.light_screen].map(|up| u8::MAX * u8::from(up));
        let battler = &mut self[spot];
        battler.stages = stance.stages;
        battler.volatile.set(Volatile::FOCUS_ENERGY, stance.focus_energy);
        for edge in &stance.edges {
            match edge {
                Edge::Charge => battler.charge = 1,
                Edge::Curse => battler.volatile |= Volatile::CURSED,
                Edge::DefenseCurl => battler.volatile |= Volatile::DEFENSE_CURL,
                Edge::FlashFire => battler.volatile |= Volatile::FLASH_FIRE,
                Edge::Foresight => battler.volatile |= Volatile::FORESIGHT,
                Edge::HelpingHand => battler.this_turn.flags |= TurnFlags::HELPED,
                Edge::LeechSeed => battler.seeded_by = Spots::only(spot.across()),
                Edge::Minimize => battler.volatile |= Volatile::MINIMIZED,
                Edge::MudSport => battler.volatile |= Volatile::MUD_SPORT,
                Edge::WaterSport => battler.volatile |= Volatile::WATER_SPORT,
            }
        }
    }
}
