//! A condition by its name, with the details that a player could give of it.

use std::ops::RangeInclusive;

use lockon_dex::{Ability, Effect, Item, Keyword, Move, UnknownName, names};

use crate::rules::{hiding_place, takes_two_turns};
use crate::setting::{Reads, Setting};
use crate::snapshot::{Checked, Snapshot, fault, within};
use crate::state::{Battle, Countdown, Lasting, Recalled, Side, Spot, Spots, TurnFlags, Tutorial, Volatile};

/// What there is to say of a [`Circumstance`]. Each kind has only some of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Details {
    /// How often it has been counted down.
    pub turns: Option<u8>,
    /// HP, layers or uses.
    pub amount: Option<u16>,
    /// The move that it concerns.
    pub used: Option<Move>,
    /// The item that it concerns.
    pub item: Option<Item>,
    /// The ability that it concerns.
    pub ability: Option<Ability>,
    /// The other Pokémon that it concerns.
    pub spot: Option<Spot>,
    /// A party slot or a move slot.
    pub slot: Option<u8>,
}

/// Something that can hold for a Pokémon or a side, such as confusion or Reflect, or a record that a rule reads.
#[derive(Debug)]
pub struct Circumstance {
    pub(super) id: &'static str,
    /// The first says whether it holds.
    pub(super) parts: &'static [Part],
}

/// Where a figure is kept, for a spot or for that spot's side.
pub(super) type Place<T> = fn(&mut Snapshot, Spot) -> &mut T;

/// One piece of the state, and the detail that stands for it.
#[derive(Debug)]
pub(super) enum Part {
    Flag(Volatile),
    Switch(Place<bool>),
    TurnFlag(TurnFlags),
    Lesson(Tutorial),
    /// `turns` of a hidden counter, and their default.
    Hidden(Lasting, u8, Place<Countdown>),
    /// `turns` of a counter that runs down from this figure, and their range.
    Timer(u8, RangeInclusive<u8>, Place<u8>),
    /// An `amount` of at most this.
    Count(u8, Place<u8>),
    Damage(Place<u16>),
    /// A `move` that the Pokémon knows.
    OwnMove(Place<Move>),
    /// A `move` with one of these effects, or with any if none are listed.
    Move(&'static [Effect], Place<Move>),
    /// A `move`, or none for one that did not work.
    Recalled(Place<Recalled>),
    Item(Place<Item>),
    Ability(Place<Ability>),
    /// A `spot` that is set only while the circumstance holds.
    By(Place<Spots>),
    /// A `spot` that is always set.
    At(Place<Spot>),
    /// The `move` that the Pokémon is locked into, which has one of these effects.
    Locked(&'static [Effect]),
    /// No detail: it is worth stating only when this is so.
    When(fn(&Battle, &Setting<'_>, Spot) -> bool),
    /// No detail: it can hold only when this is so, and otherwise this is why not.
    Only(fn(&Setting<'_>, Spot) -> bool, &'static str),
    /// The `spot` and `slot` of Transform's model.
    Shape,
    /// The `slot` of the move last picked.
    Picked,
    /// The `amount` of bad poison that outlasts a switch, or of sleep that does not.
    Spare(lockon_dex::Status, u8, Place<u8>),
}

impl Circumstance {
    /// The place in a list of the one with this name.
    ///
    /// # Errors
    /// If none has the name.
    pub fn find(list: &[Self], name: &str) -> Result<usize, UnknownName> {
        names::find("condition", name, list.iter().map(|row| row.id).enumerate())
    }

    /// Its kebab-case id.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// Those of a list that hold at a spot.
    pub fn holding(
        list: &'static [Self],
        setting: &Setting<'_>,
        battle: &Snapshot,
        spot: Spot,
    ) -> impl Iterator<Item = (&'static Self, Details)> {
        let mut battle = battle.clone();
        list.iter().filter_map(move |row| {
            let mut details = Details::default();
            let mut read = |part: &Part| part.read(setting, &mut battle, spot, &mut details);
            let (first, rest) = row.parts.split_first()?;
            let holds = read(first) && rest.iter().all(|part| read(part) || !part.is_essential());
            holds.then_some((row, details))
        })
    }

    /// Makes it hold at a spot.
    ///
    /// # Errors
    /// If a detail is missing, impossible, or not one of its own.
    pub fn state(&self, setting: &Setting<'_>, battle: &mut Snapshot, spot: Spot, mut details: Details) -> Checked {
        if details.spot.is_some_and(|other| !setting.spots.has(other)) {
            return fault("spot", "a single battle has only player-left and foe-left");
        }
        self.parts.iter().try_for_each(|part| part.state(setting, battle, spot, &mut details))?;
        let Details { turns, amount, used, item, ability, spot, slot } = details;
        let spare = (turns.map(|_| "turns").or(amount.map(|_| "amount")).or(used.map(|_| "move")))
            .or(item.map(|_| "item").or(ability.map(|_| "ability")))
            .or(spot.map(|_| "spot").or(slot.map(|_| "slot")));
        spare.map_or(Ok(()), |field| fault(field, format!("{} has no such detail; leave it out", self.id)))
    }
}

fn required<T>(field: &'static str, detail: &mut Option<T>) -> Checked<T> {
    detail.take().map_or_else(|| fault(field, "this field is required"), Ok)
}

/// The move that was given; by default, the one that the Pokémon knows with one of these effects.
fn move_with(effects: &[Effect], setting: &Setting<'_>, known: [Move; 4], given: Option<Move>) -> Checked<Move> {
    let fits = |used: &Move| effects.contains(&setting.dex[*used].effect);
    match required("move", &mut given.or(known.into_iter().find(fits)))? {
        used if effects.is_empty() || fits(&used) => Ok(used),
        used => fault("move", format!("{} does not do this; name the move that did", setting.dex[used].id)),
    }
}

impl Part {
    /// Whether its circumstance is over without it.
    fn is_essential(&self) -> bool {
        matches!(self, Self::When(_) | Self::Only(..) | Self::OwnMove(_))
    }

    /// Notes its detail, and says whether it is set.
    fn read(&self, setting: &Setting<'_>, battle: &mut Snapshot, spot: Spot, details: &mut Details) -> bool {
        fn note<T>(detail: &mut Option<T>, value: Option<T>) -> bool {
            *detail = value;
            detail.is_some()
        }
        let battler = battle[spot];
        match *self {
            Self::Flag(flag) => battler.has(flag),
            Self::Switch(place) => *place(battle, spot),
            Self::TurnFlag(flag) => battler.did(flag),
            Self::Lesson(lesson) => battle.field_mut().tutorial.contains(lesson),
            Self::Hidden(lasting, _, place) => {
                details.turns = Some(lasting.ticks_of(*place(battle, spot)));
                place(battle, spot).is_running()
            }
            Self::Timer(full, _, place) => {
                details.turns = Some(full.saturating_sub(*place(battle, spot)));
                *place(battle, spot) > 0
            }
            Self::Count(_, place) => note(&mut details.amount, Some((*place(battle, spot)).into()).filter(|&n| n > 0)),
            Self::Spare(status, most, place) => {
                battle.status(spot) == status && Self::Count(most, place).read(setting, battle, spot, details)
            }
            Self::Damage(place) => {
                details.amount = Some(*place(battle, spot));
                details.amount > Some(0)
            }
            Self::OwnMove(place) => {
                note(&mut details.used, place(battle, spot).some().filter(|own| battler.moves.contains(own)))
            }
            Self::Move(_, place) => note(&mut details.used, place(battle, spot).some()),
            Self::Recalled(place) => {
                details.used = place(battle, spot).get();
                *place(battle, spot) != Recalled::NONE
            }
            Self::Item(place) => note(&mut details.item, place(battle, spot).some()),
            Self::Ability(place) => {
                note(&mut details.ability, Some(*place(battle, spot)).filter(|&shown| shown != Ability::None))
            }
            Self::By(place) => note(&mut details.spot, place(battle, spot).first()),
            Self::At(place) => note(&mut details.spot, Some(*place(battle, spot))),
            Self::Locked(_) => note(&mut details.used, battler.locked_move.some()) && battler.has(Volatile::LOCKED),
            Self::When(matters) => matters(battle, setting, spot),
            Self::Only(can_hold, _) => can_hold(setting, spot),
            Self::Shape => {
                (details.spot, details.slot) = battler.model().map(|(side, slot)| (side.left(), slot)).unzip();
                details.slot.is_some()
            }
            Self::Picked => note(&mut details.slot, Some(*battle.last_slot_mut(spot))),
        }
    }

    /// Takes its detail, and sets its piece of the state.
    fn state(&self, setting: &Setting<'_>, battle: &mut Snapshot, spot: Spot, details: &mut Details) -> Checked {
        let known = battle[spot].moves;
        match *self {
            Self::Flag(flag) => battle[spot].volatile.insert(flag),
            Self::Switch(place) => *place(battle, spot) = true,
            Self::TurnFlag(flag) => battle[spot].this_turn.flags.insert(flag),
            Self::Lesson(lesson) => battle.field_mut().tutorial.insert(lesson),
            Self::Hidden(lasting, usual, place) => {
                *place(battle, spot) = lasting.stated("turns", details.turns.take().unwrap_or(usual))?;
            }
            Self::Timer(full, ref range, place) => {
                *place(battle, spot) = full - within("turns", details.turns.take().unwrap_or(1), range.clone())?;
            }
            Self::Count(u8::MAX, _) if details.amount.is_none() => required("amount", &mut None)?,
            Self::Spare(status, ..) if battle.status(spot) != status => {
                return fault("amount", format!("the status is not {}; leave this condition out", status.id()));
            }
            Self::Count(most, place) | Self::Spare(_, most, place) => {
                *place(battle, spot) = within("amount", details.amount.take().unwrap_or(1), 1..=most.into())? as u8;
            }
            Self::Damage(place) => *place(battle, spot) = required("amount", &mut details.amount)?,
            Self::OwnMove(place) => *place(battle, spot) = required("move", &mut details.used)?,
            Self::Move(effects, place) => {
                *place(battle, spot) = move_with(effects, setting, known, details.used.take())?;
            }
            Self::Recalled(place) => *place(battle, spot) = details.used.take().map_or(Recalled::FAILED, Recalled::of),
            Self::Item(place) => *place(battle, spot) = required("item", &mut details.item)?,
            Self::Ability(place) => *place(battle, spot) = required("ability", &mut details.ability)?,
            Self::By(place) => *place(battle, spot) = Spots::only(details.spot.take().unwrap_or(spot.across())),
            Self::At(place) => *place(battle, spot) = details.spot.take().unwrap_or(spot.across()),
            Self::Locked(_) if battle[spot].is_locked_in() => {
                return fault("move", "the Pokémon is already locked into a move; keep one such condition");
            }
            Self::Locked(effects) => {
                let locked = move_with(effects, setting, known, details.used.take())?;
                battle[spot].lock_into(locked);
                battle[spot].volatile.insert(hiding_place(locked));
                *battle.last_slot_mut(spot) = battle[spot].slot_of(locked).unwrap_or_default();
            }
            Self::Only(can_hold, reason) if !can_hold(setting, spot) => return fault("name", reason),
            Self::When(_) | Self::Only(..) => {}
            Self::Shape => {
                let side = details.spot.take().map_or(spot.side().other(), Spot::side);
                let slot = details.slot.take().unwrap_or(battle[side.left()].slot);
                within("slot", usize::from(slot) + 1, 1..=setting.setup.party(side).len())?;
                battle.take_shape(setting, spot, side, slot);
            }
            Self::Picked => {
                let slot = required("slot", &mut details.slot)?;
                *battle.last_slot_mut(spot) = within("slot", slot.saturating_add(1), 1..=4)? - 1;
            }
        }
        Ok(())
    }
}

impl Snapshot {
    /// Fills in what follows from a Pokémon's circumstances, once they and its moves are all stated.
    ///
    /// # Errors
    /// If one of them names a move that it does not know.
    pub fn settle_circumstances(&mut self, setting: &Setting<'_>, spot: Spot) -> Checked {
        let battler = self[spot];
        let named = [battler.disabled_move, battler.encored_move, battler.choice_move].into_iter();
        if let Some(unknown) = named.filter_map(Move::some).find(|named| !battler.moves.contains(named)) {
            let problem = format!("the Pokémon does not know {}; name one of its moves", setting.dex[unknown].id);
            return fault("conditions", problem);
        }
        self[spot].encore_slot = battler.encored_move.some().and_then(|own| battler.slot_of(own)).unwrap_or_default();
        if let Some(landed) = battler.last_landed.get() {
            self[spot].last_hit_type = match battler.last_hit_by.first() {
                Some(user) if landed == Move::HIDDEN_POWER => self.hidden_power(setting, user).0,
                _ => setting.dex[landed].kind,
            };
        }
        Ok(())
    }
}

/// Whether a Pokémon is in a two-turn move other than Bide.
pub(super) fn is_charging(battle: &Battle, setting: &Setting<'_>, spot: Spot) -> bool {
    let locked = battle[spot].locked_move;
    takes_two_turns(&setting.dex[locked]) && locked != Move::BIDE
}

/// Whether a rule could read this record in this fight.
pub(super) fn is_read(setting: &Setting<'_>, record: Reads) -> bool {
    setting.reads.contains(record)
}

/// Whether a spot is on the foe's side.
pub(super) fn is_foe(_: &Battle, _: &Setting<'_>, spot: Spot) -> bool {
    spot.side() == Side::Foe
}
