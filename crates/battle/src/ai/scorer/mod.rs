//! What the rules that score a move can ask about the battle.

mod duel;
mod forecast;

use lockon_chance::{Chance, Draw};
use lockon_dex::{Ability, Effect, Gender, Held, Item, Move, MoveData, Status, Type};
use lockon_order::gen3::{self, First};
use lockon_order::{Entrant, Weather};

pub(super) use duel::Duel;
pub(super) use forecast::{Forecast, Standing, is_compared};

use crate::hint::rarely;
use crate::setting::{Matchup, Setting, Shortcut, Telling};
use crate::state::{Battler, MaybeSlot, Recalled, Side, Spot, Volatile};

const GUESS: Draw = Draw("ai-guess-ability");
const SCORE: Draw = Draw("ai-score");

/// What scoring one move leaves behind, and a later rule can read by accident.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::ai) struct Trail {
    /// The cartridge's number for the last thing looked up, or [`Trail::LARGE`]; see [`Scorer::weather`].
    last_read: u8,
    pub pondered: Pondered,
}

/// The last move whose type or damage was worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::ai) struct Pondered {
    pub slot: MaybeSlot,
    /// Whether its damage was raised to 1 even against an immunity, as in the test for a knock-out.
    pub is_at_least_1: bool,
}

impl Trail {
    pub const START: Self = Self { last_read: 0, pondered: Pondered { slot: MaybeSlot::NONE, is_at_least_1: false } };
    /// Any number that is not a weather's.
    pub const LARGE: u8 = 4;
}

/// The scoring of one move in one pass.
///
/// The methods that take `&mut self` draw or leave a [`Trail`], so the order in which a rule calls them matters.
pub(in crate::ai) struct Scorer<'a, C> {
    pub duel: &'a Duel<'a>,
    pub user: &'a Battler,
    pub target: &'a Battler,
    /// The user's HP in percent, rounded down.
    pub hp: u32,
    pub target_hp: u32,
    pub used: Move,
    pub data: &'a MoveData,
    pub trail: Trail,
    slot: u8,
    standing: Standing,
    chance: &'a mut C,
}

/// `points` if the condition holds.
#[inline]
pub(in crate::ai) fn when(condition: bool, points: i8) -> i8 {
    if condition { points } else { 0 }
}

impl<'a, C: Chance> Scorer<'a, C> {
    #[inline(always)]
    pub fn new(duel: &'a Duel<'a>, slot: u8, standing: Standing, trail: Trail, chance: &'a mut C) -> Self {
        let ([user, target], [hp, target_hp]) = (duel.battlers, duel.hp_percent);
        let (used, data) = (user.move_in(slot), duel.moves[usize::from(slot & 3)]);
        Self { duel, user, target, hp, target_hp, used, data, trail, slot, standing, chance }
    }

    /// True this many times in 256.
    #[inline]
    pub fn luck(&mut self, in_256: u32) -> bool {
        self.chance.below(SCORE, 256, in_256)
    }

    /// `points`, except this many times in 256.
    #[inline]
    pub fn unless(&mut self, in_256: u32, points: i8) -> i8 {
        when(!self.luck(in_256), points)
    }

    /// [`Scorer::unless`], with no draw and no points if the condition does not hold.
    #[inline]
    pub fn maybe(&mut self, condition: bool, skipped_in_256: u32, points: i8) -> i8 {
        if condition { self.unless(skipped_in_256, points) } else { 0 }
    }

    #[inline]
    pub fn status(&self) -> Status {
        self.duel.battle.status(self.duel.user)
    }

    #[inline]
    pub fn target_status(&self) -> Status {
        self.duel.battle.status(self.duel.target)
    }

    #[inline]
    pub fn knows(&self, test: impl Fn(&MoveData) -> bool) -> bool {
        self.duel.moves.into_iter().any(test)
    }

    /// Whether the passes have Emerald's further cases.
    #[inline]
    pub fn is_revised(&self) -> bool {
        self.duel.setting.rules.ai.is_revised
    }

    /// Whether the target has shown a move of this kind, in one of the places that pass a test.
    ///
    /// GLITCH: FireRed keeps a list too, but answers yes whatever it holds.
    fn has_shown_in(&self, wanted: Telling, is_read: impl Fn(usize) -> bool) -> bool {
        let &Duel { battle, setting, target, .. } = self.duel;
        let fits = |shown: Recalled| shown.get().and_then(|used| Telling::of(setting.dex[used].effect)) == Some(wanted);
        !setting.rules.ai.follows_each_pokemon
            || battle
                .shown_with_last(target)
                .into_iter()
                .enumerate()
                .any(|(place, shown)| fits(shown) && is_read(place))
    }

    /// Whether the target has shown a move of this kind.
    pub fn has_shown(&self, wanted: Telling) -> bool {
        self.has_shown_in(wanted, |_| true)
    }

    /// The same as the other of the game's two tests has it. GLITCH: it reads as many places as the user has moves.
    pub fn recalls(&self, wanted: Telling) -> bool {
        self.has_shown_in(wanted, |place| self.user.moves[place] != Move::NONE)
    }

    fn race(&mut self) -> First {
        let &Duel { battle, setting, user, target, quick, .. } = self.duel;
        let entrant = |spot| Entrant { quick: quick.has(spot), ..Entrant::moving(0, battle.speed(setting, spot)) };
        gen3::strikes_first(&entrant(user), &entrant(target), self.chance)
    }

    /// Whether the target is faster outright. GLITCH: this turn's Quick Claw draw counts.
    #[inline]
    pub fn is_slower(&mut self) -> bool {
        self.race() == First::Other
    }

    /// Whether the user is faster, or wins a coin flip at equal Speed.
    pub fn is_faster(&mut self) -> bool {
        self.race() == First::One
    }

    #[inline]
    pub fn matchup(&mut self) -> Matchup {
        self.trail.pondered = Pondered { slot: MaybeSlot::of(self.slot), is_at_least_1: false };
        self.duel.pairing.matchups[usize::from(self.slot & 3)]
    }

    #[inline]
    pub fn is_immune(&mut self) -> bool {
        self.matchup() == Matchup::Immune
    }

    #[inline]
    pub fn is_resisted(&mut self) -> bool {
        self.matchup() == Matchup::Resisted
    }

    /// Whether the move would knock the target out at its imagined roll.
    #[inline]
    pub fn knocks_out(&mut self) -> bool {
        if self.data.power > 1 {
            self.trail.pondered = Pondered { slot: MaybeSlot::of(self.slot), is_at_least_1: true };
        }
        self.standing.knock_outs.has(self.slot)
    }

    /// Whether no other move would do more damage; `None` for a move that is left out of that contest.
    #[inline]
    pub fn is_strongest(&mut self) -> Option<bool> {
        let strongest = self.duel.pairing.compared.has(self.slot).then(|| self.standing.strongest.has(self.slot));
        if rarely(self.duel.keeps_trail) && strongest.is_some() {
            let slot = self.duel.pairing.compared.last().map_or(MaybeSlot::NONE, MaybeSlot::of);
            self.trail.pondered = Pondered { slot, is_at_least_1: false };
        }
        self.read(strongest.map_or(0, |strongest| 1 + u16::from(strongest)));
        strongest
    }

    #[inline(always)]
    fn read<N: Into<u16> + Copy>(&mut self, number: N) -> N {
        self.trail.last_read = number.into().min(Trail::LARGE.into()) as u8;
        number
    }

    /// The weather, whatever Cloud Nine makes of it.
    ///
    /// GLITCH: under a clear sky `Cmd_get_weather` gives no answer, so the last thing looked up, for this move or an
    /// earlier one, is taken for a weather if its number is one of theirs.
    pub fn weather(&mut self) -> Weather {
        match (self.duel.battle.field.weather, self.trail.last_read) {
            (Weather::None, 0) => Weather::Sun,
            (Weather::None, 1) => Weather::Rain,
            (Weather::None, 2) => Weather::Sandstorm,
            (Weather::None, 3) => Weather::Hail,
            (weather, _) => weather,
        }
    }

    pub fn own_ability(&mut self) -> Ability {
        self.read(ability_number(self.user.ability));
        self.user.ability
    }

    /// What `judge` makes of the ability that the AI believes the target to have. Each call guesses afresh.
    #[inline]
    pub fn guess<T: PartialEq>(&mut self, judge: impl Fn(Ability) -> T) -> T {
        let guessed = guess_ability(self.duel.setting, self.duel.suspects, self.chance, |ability| {
            (judge(ability), ability_number(ability))
        });
        self.read(ability_number(guessed));
        judge(guessed)
    }

    #[inline]
    pub fn suspects(&mut self, abilities: &[Ability]) -> bool {
        self.guess(|ability| abilities.contains(&ability))
    }

    /// Whether the AI knows, without guessing, if the Pokémon in a spot has an ability; `None` if it might.
    pub fn knows_ability(&mut self, spot: Spot, wanted: Ability) -> Option<bool> {
        let known = match self.duel.battle.suspected_abilities(self.duel.setting, spot) {
            [only, Ability::None] => Some(only == wanted),
            suspects => (!suspects.contains(&wanted)).then_some(false),
        };
        self.read(known.map_or(2, u8::from));
        known
    }

    #[inline]
    fn has_type(&mut self, types: [Type; 2], test: impl Fn(Type) -> bool) -> bool {
        types.into_iter().any(|kind| {
            self.read(kind as u8);
            test(kind)
        })
    }

    pub fn is_ghost(&mut self) -> bool {
        self.user_is(|kind| kind == Type::Ghost)
    }

    pub fn user_is(&mut self, test: impl Fn(Type) -> bool) -> bool {
        self.has_type(self.user.types, test)
    }

    #[inline]
    pub fn target_is(&mut self, test: impl Fn(Type) -> bool) -> bool {
        self.has_type(self.target.types, test)
    }

    pub fn is_first_turn(&mut self) -> bool {
        self.read(self.user.newness) > 0
    }

    pub fn turns_passed(&mut self) -> u8 {
        self.read(self.duel.battle.field.turns_passed)
    }

    pub fn stockpile(&mut self) -> u8 {
        self.read(self.user.stockpile)
    }

    /// How often in a row Protect or its kin last worked, however long ago.
    pub fn protect_streak(&mut self) -> u8 {
        self.read(self.user.protect_streak)
    }

    /// Whether a side has an able Pokémon that is not out.
    pub fn has_reserves(&mut self, side: Side) -> bool {
        let battle = self.duel.battle;
        let reserves =
            self.duel.setting.spots.on(side).fold(battle.able(side), |able, out| able.without(battle[out].slot));
        self.read(reserves.len() as u8) > 0
    }

    /// GLITCH: a transformed Pokémon is judged as one of the species that it looks like.
    pub fn gender(&mut self, spot: Spot) -> Gender {
        let Duel { battle, setting, .. } = self.duel;
        let (pokemon, its) = (battle.pokemon(setting, spot), &battle[spot]);
        let gender =
            if its.has(Volatile::TRANSFORMED) { pokemon.gender_as(setting.dex, its.species) } else { pokemon.gender };
        self.read(if gender == Gender::Male { 0 } else { Trail::LARGE });
        gender
    }

    fn held(&mut self, item: Item) -> Held {
        let held = self.duel.setting.dex[item].held;
        self.read(number_among(held, [Held::None, Held::RestoreHp, Held::CurePar, Held::CureSlp]));
        held
    }

    pub fn own_item(&mut self) -> Held {
        self.held(self.user.item)
    }

    /// The last item seen to work on the player's side. Only Leftovers and Focus Band are ever noticed.
    pub fn seen_item(&mut self) -> Held {
        self.held(self.duel.battle.ai.item)
    }

    /// The item that Recycle would bring back.
    pub fn used_item(&mut self) -> Item {
        let item = self.duel.battle.lingering[self.duel.user].used_item;
        self.read(item.number());
        item
    }

    /// The target's last move; `None` if it has made none, or could not move.
    pub fn last_move(&mut self) -> Option<Move> {
        self.read::<u16>(zerocopy::transmute!(self.target.last_move));
        self.target.last_move.get()
    }

    /// The type of the target's last move, if that had any power.
    pub fn last_attack(&mut self) -> Option<Type> {
        let (_, power, kind) = self.last_figures();
        self.read(if power == 0 { 0 } else { kind as u8 });
        (power > 0).then_some(kind)
    }

    pub fn last_power(&mut self) -> u8 {
        self.read(self.last_figures().1)
    }

    pub fn last_effect(&mut self) -> Effect {
        let effect = self.last_figures().0;
        self.read(number_among(effect, [Effect::Hit, Effect::Sleep, Effect::PoisonHit, Effect::Absorb]));
        effect
    }

    /// GLITCH: if the target could not move, the game looks past the end of the move table. FireRed finds
    /// Teleport's effect, a power of 6, and a type that is neither physical nor special.
    fn last_figures(&self) -> (Effect, u8, Type) {
        if self.target.last_move == Recalled::FAILED && !self.duel.setting.rules.ai.failure_is_blank {
            return (Effect::Teleport, 6, Type::Mystery);
        }
        let data = &self.duel.setting.dex[self.target.last_move.get().unwrap_or_default()];
        (data.effect, data.power, data.kind)
    }
}

/// One of two suspected abilities, by a coin. Out of the game's order, it is flipped only if `judge` tells them apart.
#[inline]
pub(in crate::ai) fn guess_ability<C: Chance, T: PartialEq>(
    setting: &Setting<'_>,
    [one, other]: [Ability; 2],
    chance: &mut C,
    judge: impl Fn(Ability) -> T,
) -> Ability {
    let flips = other != Ability::None && (!setting.takes::<C>(Shortcut::AI_GUESSES) || judge(one) != judge(other));
    if flips && chance.one_in(GUESS, 2) { other } else { one }
}

/// The cartridge's number for a value, given the four that it numbers first.
#[inline]
fn number_among<T: PartialEq>(value: T, first: [T; 4]) -> u8 {
    first.iter().position(|known| *known == value).map_or(Trail::LARGE, |number| number as u8)
}

#[inline]
pub(in crate::ai) fn ability_number(ability: Ability) -> u8 {
    match ability {
        Ability::None => 0,
        Ability::Stench => 1,
        Ability::Drizzle => 2,
        Ability::SpeedBoost => 3,
        _ => Trail::LARGE,
    }
}
