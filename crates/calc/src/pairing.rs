//! One of the player's Pokémon against one of the foe's, for one turn.

use lockon_battle::{Aim, Battle, Choice, Outcomes, Setting, Shapes, Side, Slots, Spot, Spots};
use lockon_chance::{Meter, distribution};
use lockon_dex::Move;

use crate::{Duel, Tally, Volley};

const PAIR: [Spot; 2] = [Spot::PlayerLeft, Spot::FoeLeft];

/// A battle's first turn with two given Pokémon in the left spots. In doubles their partners stand by, out of harm.
#[derive(Clone, Copy, Debug)]
pub struct Pairing<'a> {
    setting: &'a Setting<'a>,
    battle: Battle,
}

/// Something that can be played out in a [`Pairing`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    /// The turn in which the foe's AI chooses, and the player makes one of [`Pairing::moves`] or else does nothing.
    Exchange(Option<Choice>),
    /// One use of a move by the foe, while the player does nothing.
    Threat(Move),
}

/// The chance that each of the two faints. In a [`Play::Threat`] only the player's is counted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Faints {
    /// The player's Pokémon.
    pub player: f64,
    /// The foe's.
    pub foe: f64,
}

impl Faints {
    /// The chance that each side loses a Pokémon in a turn for which the player has chosen.
    pub fn in_turn(setting: &Setting<'_>, chosen: &Battle, meter: &mut Meter, shapes: &mut Shapes) -> Self {
        let mut faints = [Tally::default(); 2];
        shapes.visit(meter, setting, chosen, &mut |end, chance| {
            for side in Side::BOTH {
                faints[side].add(!(chosen.able(side) - end.able(side)).is_empty(), chance);
            }
        });
        Self { player: faints[Side::Player].chance(), foe: faints[Side::Foe].chance() }
    }
}

impl<'a> Pairing<'a> {
    /// These party slots, the player's first, after each way that their opening abilities can go, the likeliest first.
    /// Both must be able, and not among the foe's slots that have `fainted`.
    pub fn openings(
        setting: &'a Setting<'a>,
        slots: [u8; 2],
        fainted: Slots,
        outcomes: &mut Outcomes,
    ) -> Vec<(Self, f64)> {
        let opened = |&(mut battle, chance): &(Battle, f64)| {
            Self::partners(setting).for_each(|partner| battle.shield(partner, true));
            (Self { setting, battle }, chance)
        };
        let mut openings: Vec<_> =
            outcomes.of(setting, &Battle::facing(setting, slots, fainted)).iter().map(opened).collect();
        openings.sort_by(|one, other| other.1.total_cmp(&one.1));
        openings
    }

    /// These party slots in a single battle that is about to begin a turn. One that is out stays as it is. One that is
    /// not has just come in, with its HP as it stands.
    pub fn under_way(setting: &'a Setting<'a>, mut battle: Battle, slots: [u8; 2]) -> Self {
        battle.bring_in(setting, slots);
        Self { setting, battle }
    }

    fn partners(setting: &Setting<'_>) -> Spots {
        setting.spots() - Spots::LEFT
    }

    /// What never changes in it.
    pub fn setting(&self) -> &'a Setting<'a> {
        self.setting
    }

    /// The battle at the start of the turn.
    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// One of the two attacking the other, which does nothing.
    pub fn duel(&self, attacker: Side) -> Duel<'a> {
        Duel { setting: self.setting, battle: self.battle, user: attacker.left() }
    }

    /// The moves that the player's Pokémon can pick against this foe, or else Struggle.
    pub fn moves(&self) -> impl Iterator<Item = Choice> + use<> {
        let is_move =
            |choice: &Choice| matches!(choice, Choice::Move { aim: None | Some(Aim::Left), .. } | Choice::Struggle);
        self.battle.choices(self.setting).into_iter().filter(is_move)
    }

    /// Each of the player's moves, its doing nothing, and each of the foe's moves.
    pub fn plays(&self) -> impl Iterator<Item = Play> + use<> {
        let threats = self.battle[PAIR[1]].moves.into_iter().filter_map(Move::some).map(Play::Threat);
        self.moves().map(Some).chain([None]).map(Play::Exchange).chain(threats)
    }

    /// What comes of one of them.
    pub fn play(&self, play: Play, meter: &mut Meter, shapes: &mut Shapes) -> Faints {
        match play {
            Play::Exchange(choice) => {
                let mut faints = [Tally::default(); 2];
                shapes.visit(meter, self.setting, &self.chosen(choice), &mut |end, chance| {
                    for (tally, spot) in faints.iter_mut().zip(PAIR) {
                        tally.add(end.party(spot.side())[usize::from(self.battle[spot].slot)].hp == 0, chance);
                    }
                });
                Faints { player: faints[0].chance(), foe: faints[1].chance() }
            }
            Play::Threat(used) => {
                let mut volley = Volley::new(self.duel(Side::Foe));
                volley.fire(used, meter);
                Faints { player: volley.ko_chance(), foe: 0.0 }
            }
        }
    }

    /// The chance that the player's Pokémon acts first at equal priority.
    pub fn outspeeds(&self) -> f64 {
        let mut battle = self.battle;
        battle.idle(self.setting.spots());
        self.first_chance(&battle)
    }

    /// The chance that it acts first if it makes one of [`Pairing::moves`].
    pub fn acts_first(&self, choice: Choice) -> f64 {
        self.first_chance(&self.chosen(Some(choice)))
    }

    fn chosen(&self, choice: Option<Choice>) -> Battle {
        let mut battle = self.battle;
        match choice {
            Some(choice) => battle.choose_unchecked(self.setting, choice),
            None => battle.idle(Spots::only(PAIR[0])),
        }
        battle.idle(Self::partners(self.setting));
        battle
    }

    fn first_chance(&self, battle: &Battle) -> f64 {
        let odds = distribution(|paths| battle.first_to_act(self.setting, Spots::LEFT, paths) == Some(PAIR[0]));
        let mut tally = Tally::default();
        odds.into_iter().for_each(|(is_first, chance)| tally.add(is_first, chance));
        tally.chance()
    }
}
