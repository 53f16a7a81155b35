//! What the networks are told of a position, and of each choice in it.
//!
//! Some cues say who is out and how they stand. Others carry over from one pairing to the next: who is faster, how
//! many hits knock out, and whether a critical hit would.

use arrayvec::ArrayVec;
use lockon_battle::{Ask, Choice, Setup, Side, Slots, Spot, Weather};
use lockon_dex::Status;

use super::blows::{Blow, Fighter, Forecast, Volley};
use super::network::{Cues, Name};
use crate::Seen;

/// The kinds of name.
#[derive(Clone, Copy)]
enum Kind {
    Always,
    Asked,
    Pairing,
    Out,
    FoesLeft,
    Fainted,
    Hurt,
    HpBand,
    PairedHp,
    Status,
    AnyStatus,
    Item,
    Level,
    LowPp,
    NoPp,
    SpentPp,
    Stage,
    StageAt,
    Volatile,
    Counter,
    CounterOf,
    Weather,
    Screen,
    FoeItems,
    Bag,
    Race,
    PairedRace,
    Threat,
    Critical,
    Reach,
    Refuge,
    Partner,
    Press,
    PairedPress,
    SortOfPress,
    Able,
    FineHp,
}

#[inline(always)]
fn name<const N: usize>(kind: Kind, figures: [u8; N]) -> Name {
    Name::new(kind as u8, figures)
}

/// PP above this is as good as full, for anyone but the foe that is out.
const AMPLE_PP: u8 = 8;
/// The least damage roll, as a share of the most.
const LOW_ROLL: f32 = 0.85;

/// From 0 to 6: out of danger; felled by a hit and a critical one; by two hits; perhaps and surely by a critical hit;
/// perhaps and surely by any.
#[inline]
fn danger(hp: f32, blow: Blow) -> u8 {
    let [high, critical] = [blow.high, blow.critical.max(blow.high)];
    match hp {
        _ if hp > high + critical => 0,
        _ if hp > critical => 1 + u8::from(hp <= 2.0 * high),
        _ if hp > high => 3 + u8::from(hp <= LOW_ROLL * critical),
        _ => 5 + u8::from(hp <= LOW_ROLL * high),
    }
}

/// From 0 to 7: no damage; many hits to knock out; four; three; perhaps and surely two; perhaps and surely one.
#[inline]
fn reach(hp: f32, blow: Blow) -> u8 {
    let hits = [1000.0, 3.8, 2.8, 2.0, 2.0 * LOW_ROLL, 1.0, LOW_ROLL];
    hits.into_iter().map(|hits| u8::from(hp <= hits * blow.high)).sum()
}

/// The chance that the roll is enough.
#[inline]
fn fells(hp: f32, most: f32) -> f32 {
    ((most + 0.5 - hp) / ((1.0 - LOW_ROLL) * most + 0.5)).clamp(0.0, 1.0)
}

/// Who is who in a fight.
#[derive(Debug)]
pub(super) struct Cast {
    /// The parties and the Bag against which wear is told.
    pub setup: Setup,
    /// For networks that serve several parties, a number from 0 to 47 for each party slot, which the same Pokémon has
    /// in all of them. Its moves then go by what they are, and not by their slots.
    pub numbers: Option<[u8; 6]>,
}

/// Below this are the foe's party slots, and nobody.
const FIRST_TAG: u8 = 16;

/// One position, as the networks see it.
#[derive(Clone, Debug, Default)]
pub(super) struct View {
    pub cues: Cues,
    ask: u8,
    /// What names call each of the player's party slots, and each move slot of the one who is asked.
    tags: [u8; 6],
    move_tags: [u8; 4],
    /// The tag of the one who is asked, and the party slots of the foes to face. 7 stands for nobody.
    me: u8,
    foes: [u8; 2],
    /// The [`danger`] to each of the player's party.
    dangers: [u8; 6],
    /// The [`reach`] of each move against each foe.
    reaches: [[u8; 4]; 2],
    outspeeds: [bool; 2],
}

impl View {
    #[inline(always)]
    fn cue<const N: usize>(&mut self, kind: Kind, figures: [u8; N], strength: f32) {
        // Only a contrived position has more cues than fit, and the last are the least telling.
        let _ = self.cues.try_push((name(kind, figures), strength));
    }

    #[inline(always)]
    fn tag(&self, side: Side, slot: u8) -> u8 {
        if side == Side::Player { self.tags[usize::from(slot)] } else { 8 + slot }
    }

    /// Takes in a battle with an open question.
    pub fn look(&mut self, seen: Seen<'_>, forecast: Forecast<'_>, cast: &Cast) {
        let Some(question) = seen.question() else { return };
        let (standing, spot) = (seen.standing(), question.spot);
        let foe_at = |spot: Spot| match seen.announced() {
            Some(slot) => (spot == Spot::FoeLeft).then(|| Fighter::new(seen, Side::Foe, slot, None)),
            None => standing.has(spot).then(|| Fighter::new(seen, Side::Foe, seen.out(spot).slot(), Some(spot))),
        };
        let foes = [Spot::FoeLeft, Spot::FoeRight].map(foe_at);
        self.cues.clear();
        self.ask = question.ask as u8;
        (self.tags, self.move_tags) = match cast.numbers {
            Some(numbers) => (numbers.map(|own| FIRST_TAG + own), seen.out(spot).moves().map(|own| own.number() as u8)),
            None => ([0, 1, 2, 3, 4, 5], [0, 1, 2, 3]),
        };
        self.me = if standing.has(spot) { self.tag(Side::Player, seen.out(spot).slot()) } else { 7 };
        self.foes = foes.each_ref().map(|foe| foe.as_ref().map_or(7, |foe| foe.slot));

        self.cue(Kind::Asked, [self.ask, spot as u8], 1.0);
        self.cue(Kind::Pairing, [self.me, self.foes[0], self.foes[1]], 1.0);
        self.cue(Kind::FoesLeft, [seen.able(Side::Foe).fold(0, |set, slot| set | 1 << slot)], 1.0);
        match cast.numbers {
            Some(_) => {
                seen.able(Side::Player).for_each(|slot| self.cue(Kind::Able, [self.tag(Side::Player, slot)], 1.0))
            }
            None => seen.fainted().for_each(|slot| self.cue(Kind::Fainted, [slot], 1.0)),
        }
        self.look_at_blows(seen, forecast, spot, &foes);
        for side in Side::BOTH {
            let out = standing.on(side).fold(Slots::NONE, |out, spot| out | Slots::only(seen.out(spot).slot()));
            seen.able(side).for_each(|slot| self.look_at_member(seen, cast, side, slot, out.has(slot)));
        }
        standing.for_each(|spot| self.look_at_spot(seen, spot));
        self.look_at_field(seen, cast);
        if let Some((slot, target)) = seen.partner_pick(spot) {
            self.cue(Kind::Partner, [self.tag(Side::Player, seen.out(spot.ally()).slot()), slot, target as u8], 1.0);
        }
    }

    #[inline(always)]
    fn look_at_blows(&mut self, seen: Seen<'_>, forecast: Forecast<'_>, asked: Spot, foes: &[Option<Fighter>; 2]) {
        (self.dangers, self.reaches) = Default::default();
        let mine = seen.standing().on(Side::Player);
        for slot in seen.able(Side::Player) {
            let own = Fighter::new(seen, Side::Player, slot, { mine }.find(|&spot| seen.out(spot).slot() == slot));
            let mut total = Blow::default();
            for (flank, foe) in foes.iter().enumerate() {
                let Some(foe) = foe else { continue };
                let threats = forecast.volley(foe, &own);
                let worst = threats.worst();
                total = Blow {
                    high: total.high + worst.high,
                    critical: (total.critical + worst.high).max(total.high + worst.critical),
                };
                if let Some(spot) = own.spot {
                    self.look_at_race(
                        seen,
                        (&own, foe),
                        [forecast.volley(&own, foe), threats],
                        (spot == asked).then_some(flank),
                    );
                }
            }
            let danger = danger(own.hp, total);
            self.dangers[usize::from(slot)] = danger;
            if own.spot.is_none() && danger >= 3 {
                self.cue(Kind::Refuge, [self.tag(Side::Player, slot), danger.div_ceil(2)], 1.0);
            }
        }
    }

    /// One of the player's Pokémon that is out, against one foe.
    #[inline(always)]
    fn look_at_race(
        &mut self,
        seen: Seen<'_>,
        (own, foe): (&Fighter, &Fighter),
        [blows, threats]: [Volley; 2],
        flank: Option<usize>,
    ) {
        let speed = |fighter: &Fighter| match fighter.spot {
            Some(spot) => seen.speed(spot),
            None => seen.setting().setup().party(fighter.side)[usize::from(fighter.slot)].stats[5].into(),
        };
        let (outspeeds, worst) = (speed(own) > speed(foe), threats.worst());
        let (peril, best) = (danger(own.hp, worst), reach(foe.hp, blows.worst()));
        self.cue(Kind::Race, [outspeeds.into(), peril, best], 1.0);
        self.cue(Kind::PairedRace, [self.tag(Side::Player, own.slot), foe.slot, outspeeds.into(), best], 1.0);
        if peril >= 3 {
            self.cue(Kind::Critical, [(outspeeds && best == 7).into()], fells(own.hp, worst.critical));
        }
        for (slot, threat) in (0..).zip(threats.each()) {
            let danger = danger(own.hp, threat);
            if danger >= 2 {
                self.cue(Kind::Threat, [foe.slot, slot, danger], 1.0);
            }
        }
        if best >= 6 {
            self.cue(Kind::Reach, [outspeeds.into(), peril], fells(foe.hp, blows.worst().high));
        }
        if let Some(flank) = flank {
            (self.reaches[flank], self.outspeeds[flank]) = (blows.each().map(|blow| reach(foe.hp, blow)), outspeeds);
        }
    }

    #[inline(always)]
    fn look_at_member(&mut self, seen: Seen<'_>, cast: &Cast, side: Side, slot: u8, is_out: bool) {
        let (now, first) = (seen.health(side, slot), &cast.setup.party(side)[usize::from(slot)]);
        let who = self.tag(side, slot);
        if now.hp < now.max_hp {
            let hurt = 1.0 - f32::from(now.hp) / f32::from(now.max_hp);
            self.cue(Kind::Hurt, [who], 2.0 * hurt);
            self.cue(Kind::HpBand, [who, (hurt * 6.0) as u8], 1.0);
            if is_out {
                self.cue(Kind::PairedHp, [who, self.me, self.foes[0]], 2.0 * hurt);
            }
            // A single point can matter. The foe's is left out, or plans come to need more than its bar shows.
            if is_out && side == Side::Player {
                self.cue(Kind::FineHp, [who, (hurt * 40.0) as u8], 1.0);
            }
        }
        if now.status != Status::None {
            self.cue(Kind::Status, [who, now.status as u8], 1.0);
            self.cue(Kind::AnyStatus, [side as u8, is_out.into(), now.status as u8, now.sleep], 1.0);
        }
        if now.item != first.item {
            self.cue(Kind::Item, [who], 1.0);
        }
        if now.level != first.level {
            self.cue(Kind::Level, [who], 1.0);
        }
        if now.pp != first.pp {
            for (index, (left, full)) in (0..).zip(now.pp.into_iter().zip(first.pp)).filter(|(_, pp)| pp.0 < pp.1) {
                match left {
                    0 => self.cue(Kind::NoPp, [who, index], 1.0),
                    1..AMPLE_PP => {
                        self.cue(Kind::LowPp, [who, index], 1.0 - f32::from(left) / f32::from(AMPLE_PP.min(full)))
                    }
                    _ => {}
                }
                if side == Side::Foe {
                    self.cue(Kind::SpentPp, [who, index], 1.0 - f32::from(left) / f32::from(full));
                }
            }
        }
    }

    #[inline(always)]
    fn look_at_spot(&mut self, seen: Seen<'_>, spot: Spot) {
        let (out, side) = (seen.out(spot), spot.side() as u8);
        let who = self.tag(spot.side(), out.slot());
        self.cue(Kind::Out, [who], 1.0);
        if out.stages() != [0; 7] {
            for (stat, stage) in (0..).zip(out.stages()).filter(|entry| entry.1 != 0) {
                self.cue(Kind::Stage, [who, stat, (stage > 0).into()], f32::from(stage.abs()) / 3.0);
                self.cue(Kind::StageAt, [side, stat, stage as u8], 1.0);
            }
        }
        let mut flags = out.volatile().bits();
        while flags != 0 {
            self.cue(Kind::Volatile, [who, flags.trailing_zeros() as u8], 1.0);
            flags &= flags - 1;
        }
        let counters = out.counters();
        if counters != [0; 24] {
            for (index, count) in (0..).zip(counters).filter(|entry| entry.1 != 0) {
                self.cue(Kind::Counter, [side, index, count], 1.0);
                self.cue(Kind::CounterOf, [who, index], 1.0);
            }
        }
    }

    #[inline(always)]
    fn look_at_field(&mut self, seen: Seen<'_>, cast: &Cast) {
        let (weather, turns) = seen.weather();
        if weather != Weather::None {
            self.cue(Kind::Weather, [weather as u8, turns], 1.0);
        }
        for side in Side::BOTH {
            let state = seen.side(side);
            let counts = [state.reflect, state.light_screen, state.safeguard, state.mist, state.spikes];
            for (index, count) in (0..).zip(counts).filter(|entry| entry.1 != 0) {
                self.cue(Kind::Screen, [side as u8, index, count], 1.0);
            }
        }
        if let used @ 1.. = seen.foe_items_used() {
            self.cue(Kind::FoeItems, [used as u8], 1.0);
        }
        for (index, ((.., left), &(_, full))) in (0..).zip(seen.bag().zip(cast.setup.bag.iter().flatten())) {
            if left < full {
                self.cue(Kind::Bag, [index], f32::from(full - left) / f32::from(full));
            }
        }
    }

    /// The outputs that make up the position's value.
    #[inline]
    pub fn value_names(&self) -> [Name; 2] {
        [name(Kind::Always, []), name(Kind::FoesLeft, self.foes)]
    }

    /// Those that make up the preference for a choice: as such, in this pairing, and as a kind of thing to do.
    #[inline]
    pub fn choice_names(&self, choice: Choice) -> [Name; 3] {
        let danger_to = |slot: u8| self.dangers.get(usize::from(slot)).map_or(0, |danger| danger.div_ceil(2));
        let (what, kind) = match choice {
            Choice::Move { slot, aim } => {
                let flank = aim.map_or(usize::from(self.foes[0] == 7), |aim| aim as usize);
                let reach = self.reaches.get(flank).map_or(8, |reaches| reaches[usize::from(slot)]);
                (
                    [0, self.me, self.move_tags[usize::from(slot)], flank as u8],
                    [0, reach, self.outspeeds[flank & 1].into()],
                )
            }
            Choice::Switch(slot) => (
                [1, (self.ask == Ask::Action as u8).into(), self.tag(Side::Player, slot), 0],
                [1, self.ask, danger_to(slot)],
            ),
            Choice::Item { item, patient, move_slot } => {
                let [low, high] = item.number().to_le_bytes();
                let patient = patient.map(|slot| self.tag(Side::Player, slot));
                let whom = patient.unwrap_or(7) * 4 + move_slot.unwrap_or(0);
                ([2, low, high, whom], [2 + u8::from(patient == Some(self.me)), low, high])
            }
            _ => ([3, self.me, 0, 0], [4, 0, 0]),
        };
        let [sort, one, two, three] = what;
        [
            name(Kind::Press, what),
            name(Kind::PairedPress, [sort, one, two, three, self.me, self.foes[0], self.foes[1]]),
            name(Kind::SortOfPress, kind),
        ]
    }
}

/// Each choice's names and preference.
pub(super) type Preferences = ArrayVec<([Name; 3], f32), 176>;
