//! From what the player knows to a battle.

use std::collections::BTreeMap;

use lockon_battle::{
    Ask, Battle, Battler, Choice, Circumstance, Course, Details, Kind, Moment, Setting, Side, Slots, Snapshot, Spot,
};
use lockon_dex::{Item, Keyword, Move, Status, Type, names};
use lockon_import::legal::MAX_STAT;

use super::{ActiveSituation, Condition, MemberSituation, SideSituation, Situation};
use crate::check::{self, in_range};
use crate::error::At;
use crate::json::shortened;
use crate::{Error, Result};

impl Situation {
    /// The battle that a request's field `situation` describes; without one, the battle before its opening.
    pub(crate) fn start(situation: Option<&Self>, setting: &Setting) -> Result<Battle> {
        situation.map_or_else(|| Ok(Battle::new(setting)), |situation| situation.battle(setting).at("situation"))
    }

    /// The battle that this describes. Errors name fields from the situation down.
    pub(crate) fn battle(&self, setting: &Setting) -> Result<Battle> {
        if setting.setup().kind == Kind::Safari {
            return Err(Error::new("a Safari Zone encounter cannot be taken up under way; leave this out"));
        }
        let mut battle = Snapshot::new(setting);
        battle.moment = self.moment(setting)?;
        // Each stage can refer to what the one before it stated on either side.
        for stage in [SideSituation::state_party, SideSituation::state_who_is_out, SideSituation::state_the_rest] {
            for side in Side::BOTH {
                stage(self.side(side), setting, &mut battle, side).at(side.id())?;
            }
        }
        battle.state_weather(self.weather.unwrap_or(setting.setup().weather), self.weather_turns)?;
        battle.state_turns_passed(self.turns);
        for side in Side::BOTH {
            for (index, (spot, active)) in setting.spots().on(side).zip(&self.side(side).active).enumerate() {
                let stated = active.state_picks(setting, &mut battle, spot);
                stated.map_err(|error| error.at_index(index).at("active").at(side.id()))?;
            }
        }
        Ok(battle.resume(setting)?)
    }

    pub(crate) fn side(&self, side: Side) -> &SideSituation {
        if side == Side::Player { &self.player } else { &self.foe }
    }

    fn moment(&self, setting: &Setting) -> Result<Moment> {
        let waiting = check::count(&self.waiting, 0..=4).and_then(|spots| check::each(spots, |name| Spot::find(name)));
        Ok(Moment {
            ask: check::keyword(self.asked.as_deref()).at("asked")?,
            spot: check::keyword(self.spot.as_deref()).at("spot")?,
            phase: check::keyword(self.phase.as_deref()).at("phase")?.unwrap_or_default(),
            waiting: waiting.at("waiting")?.into_iter().collect(),
            announced: self.announced.map(|slot| party_slot(setting, Side::Foe, slot)).transpose().at("announced")?,
            ..Moment::default()
        })
    }
}

/// A party slot as people count it, as the engine does.
fn party_slot(setting: &Setting, side: Side, slot: u8) -> Result<u8> {
    Ok(in_range(slot, 1..=setting.setup().party(side).len() as u8)? - 1)
}

impl SideSituation {
    fn state_party(&self, setting: &Setting, battle: &mut Snapshot, side: Side) -> Result<()> {
        let party = check::count(&self.party, 0..=setting.setup().party(side).len()).at("party")?;
        for (slot, member) in (0..).zip(party) {
            member.state(setting, battle, side, slot).map_err(|error| error.at_index(slot.into()).at("party"))?;
        }
        if battle.able(side).is_empty() {
            return Err(Error::new("all have fainted, so the battle is over; give one of them some hp").at("party"));
        }
        Ok(())
    }

    fn state_who_is_out(&self, setting: &Setting, battle: &mut Snapshot, side: Side) -> Result<()> {
        let spots = setting.spots().on(side);
        let active = check::count(&self.active, 0..=spots.len()).at("active")?;
        let named = |active: &ActiveSituation| active.slot.map(|slot| party_slot(setting, side, slot)).transpose();
        let named = check::each(active, |active| named(active).at("slot")).at("active")?;
        if let [Some(left), Some(right)] = named[..]
            && left == right
        {
            return Err(Error::new("that Pokémon is already out; name another").at("slot").at_index(1).at("active"));
        }
        let by_default = battle.able(side).chain(Slots::PARTY - battle.able(side));
        let mut by_default = by_default.filter(|&slot| !named.contains(&Some(slot)));
        for spot in spots {
            let slot = named.get(spot.flank()).copied().flatten().or_else(|| by_default.next());
            battle.state_out(setting, spot, slot.unwrap_or_default());
        }
        Ok(())
    }

    fn state_the_rest(&self, setting: &Setting, battle: &mut Snapshot, side: Side) -> Result<()> {
        for spot in setting.spots().on(side) {
            let stated = self.active.get(spot.flank()).cloned().unwrap_or_default().state(setting, battle, spot);
            stated.map_err(|error| error.at_index(spot.flank()).at("active"))?;
        }
        state_conditions(Circumstance::on_side(), &self.conditions, setting, battle, side.left()).at("conditions")?;
        let spend = |name: &String| match setting.dex().find(name)? {
            item if battle.state_used_item(setting, side, item) => Ok(()),
            item => Err(Error::new(format!("this side has no more {} to use; leave it out", setting.dex()[item].id))),
        };
        check::each(&self.items_used, spend).at("items_used").map(drop)
    }
}

impl MemberSituation {
    fn state(&self, setting: &Setting, battle: &mut Snapshot, side: Side, slot: u8) -> Result<()> {
        let was = &setting.setup().party(side)[usize::from(slot)];
        self.state_growth(setting, battle, side, slot)?;
        if let Some(names) = &self.moves {
            let (member, moves) = (battle.member_mut(side, slot), moves(setting, names).at("moves")?);
            for (index, learned) in moves.into_iter().enumerate().filter(|&(index, now)| now != was.moves[index]) {
                (member.moves[index], member.pp[index]) = (learned, setting.dex()[learned].pp);
            }
        }
        let max_pp = [0, 1, 2, 3].map(|move_slot| battle.max_pp(setting, side, slot, move_slot));
        let (max_hp, member) = (battle.stats(setting, side, slot)[0], battle.member_mut(side, slot));
        let unchanged = if was.hp == 0 { 0 } else { (was.hp + max_hp).saturating_sub(was.stats[0]).max(1) };
        member.hp = in_range(self.hp.unwrap_or(unchanged), 0..=max_hp).at("hp")?;
        if let Some(pp) = &self.pp {
            member.pp = per_move(member.moves, pp, max_pp).at("pp")?;
        }
        if let Some(name) = &self.item {
            member.item = held_item(setting, name).at("item")?;
        }
        let status = check::keyword(self.status.as_deref()).at("status")?;
        let course = match (self.status_turns, self.sleep_left) {
            (Some(_), Some(_)) => return Err(Error::new("give this or status_turns, not both").at("sleep_left")),
            (turns, left) => turns.map(Course::SoFar).or(left.map(|[least, most]| Course::SleepLeft(least, most))),
        };
        if member.hp == 0 && was.hp > 0 {
            battle.state_status(side, slot, Status::None, Course::SoFar(0))?;
        } else if status.is_some() || course.is_some() {
            battle.state_status(side, slot, status.unwrap_or(was.status), course.unwrap_or(Course::SoFar(0)))?;
        }
        match (self.revived, side) {
            (true, Side::Player) => battle.state_revived(slot),
            (true, Side::Foe) => return Err(Error::new("the foe revives nobody; leave this out").at("revived")),
            (false, _) => {}
        }
        if self.knocked_off {
            battle.state_knocked_off(side, slot);
        }
        Ok(())
    }

    fn state_growth(&self, setting: &Setting, battle: &mut Snapshot, side: Side, slot: u8) -> Result<()> {
        let was = &setting.setup().party(side)[usize::from(slot)];
        if side == Side::Foe {
            let given = (self.level.map(|_| "level").or(self.exp.map(|_| "exp")))
                .or(self.evs.map(|_| "evs").or(self.counted_evs.map(|_| "counted_evs")));
            return given.map_or(Ok(()), |field| Err(Error::new("the foe does not grow; leave this out").at(field)));
        }
        let (growth, most) = (setting.dex()[was.species].growth, setting.most_exp(slot));
        let levels = was.level..=growth.level_at(most).max(was.level);
        let (least, most) = match self.level {
            Some(level) => {
                let within = growth.exp_within(in_range(level, levels).at("level")?);
                (*within.start(), most.min(*within.end()))
            }
            None => (was.exp, most),
        };
        let exp = in_range(self.exp.unwrap_or(was.exp.max(least)), least..=most).at("exp")?;
        let evs = self.evs.unwrap_or(was.evs);
        battle.state_training(setting, slot, exp, [evs, self.counted_evs.unwrap_or(evs)]);
        Ok(())
    }
}

impl ActiveSituation {
    fn state(&self, setting: &Setting, battle: &mut Snapshot, spot: Spot) -> Result<()> {
        state_conditions(Circumstance::on_pokemon(), &self.conditions, setting, battle, spot).at("conditions")?;
        if let Some(names) = &self.moves {
            battle.state_borrowed_moves(setting, spot, moves(setting, names).at("moves")?);
        }
        self.state_changes(setting, &mut battle[spot])?;
        battle.settle_circumstances(setting, spot)?;
        match (spot.side(), &self.faced) {
            (Side::Player, None) => {}
            (Side::Player, Some(_)) => return Err(Error::new("this is only for the foe; leave it out").at("faced")),
            (Side::Foe, None) => {
                battle.state_faced(spot, setting.spots().facing(spot).map(|player| battle[player].slot).collect());
            }
            (Side::Foe, Some(slots)) => {
                let slots = check::each(slots, |&slot| party_slot(setting, Side::Player, slot)).at("faced")?;
                battle.state_faced(spot, slots.into_iter().collect());
            }
        }
        Ok(())
    }

    fn state_picks(&self, setting: &Setting, battle: &mut Snapshot, spot: Spot) -> Result<()> {
        let parse = |text: &String| Choice::parse(setting.dex(), text).map_err(Error::new);
        battle.moment.picked[spot] = self.choice.as_ref().map(parse).transpose().at("choice")?;
        battle.moment.moved[spot] =
            self.moved.map(|slot| in_range(slot, 1..=4)).transpose().at("moved")?.map(|n| n - 1);
        if self.spent {
            if spot.side() == Side::Foe || battle.moment.ask.is_some_and(|ask| ask != Ask::Action) {
                return Err(Error::new("this is only for the player, as a turn begins; leave it out").at("spent"));
            }
            battle.moment.spent.insert(spot);
        }
        if !self.may_have_picked.is_empty() {
            let picks = self.may_have_picked.iter().map(|(text, &chance)| Ok((parse(text)?, chance)));
            battle.state_guess(setting, spot, &picks.collect::<Result<Vec<_>>>().at("may_have_picked")?)?;
        }
        Ok(())
    }

    fn state_changes(&self, setting: &Setting, battler: &mut Battler) -> Result<()> {
        check::each(&self.stages, |&stage| in_range(stage, -Battler::MAX_STAGE..=Battler::MAX_STAGE)).at("stages")?;
        battler.stages = self.stages;
        battler.ability = check::keyword(self.ability.as_deref()).at("ability")?.unwrap_or(battler.ability);
        if let Some(names) = &self.types {
            let types = check::count(names, 1..=2).and_then(|names| check::each(names, |name| Type::find(name)));
            let types = types.at("types")?;
            battler.types = [types[0], types[types.len() - 1]];
        }
        if let Some(stats) = self.stats {
            check::each(&stats, |&stat| in_range(stat, 1..=MAX_STAT)).at("stats")?;
            battler.stats = stats;
        }
        if let Some(pp) = &self.pp {
            battler.pp =
                per_move(battler.moves, pp, battler.moves.map(|known| setting.dex()[known].max_pp(3))).at("pp")?;
        }
        Ok(())
    }
}

/// One to four moves.
fn moves(setting: &Setting, names: &[String]) -> Result<[Move; 4]> {
    let moves = check::each(check::count(names, 1..=4)?, |name| setting.dex().find::<Move>(name))?;
    Ok(std::array::from_fn(|slot| moves.get(slot).copied().unwrap_or_default()))
}

fn held_item(setting: &Setting, name: &str) -> Result<Item> {
    Ok(if names::same(name, "none") { Item::NONE } else { setting.dex().find(name)? })
}

/// One figure for each move that is known, none above its `most`.
fn per_move(moves: [Move; 4], figures: &[u8], most: [u8; 4]) -> Result<[u8; 4]> {
    let known = moves.into_iter().filter_map(Move::some).count();
    for (slot, &figure) in check::count(figures, known..=known)?.iter().enumerate() {
        in_range(figure, 0..=most[slot]).map_err(|error| error.at_index(slot))?;
    }
    Ok(std::array::from_fn(|slot| figures.get(slot).copied().unwrap_or_default()))
}

fn state_conditions(
    list: &[Circumstance],
    conditions: &BTreeMap<String, Condition>,
    setting: &Setting,
    battle: &mut Snapshot,
    spot: Spot,
) -> Result<()> {
    let mut in_order = BTreeMap::new();
    for (name, condition) in conditions {
        let place = Circumstance::find(list, name)?;
        if in_order.insert(place, (name, condition)).is_some() {
            return Err(Error::new(format!("{} is listed twice; keep one", list[place].id())));
        }
    }
    for (place, (name, condition)) in in_order {
        let stated =
            condition.details(setting).and_then(|details| Ok(list[place].state(setting, battle, spot, details)?));
        stated.at(&shortened(name))?;
    }
    Ok(())
}

impl Condition {
    fn details(&self, setting: &Setting) -> Result<Details> {
        Ok(Details {
            turns: self.turns,
            amount: self.amount,
            used: self.r#move.as_deref().map(|name| setting.dex().find(name)).transpose().at("move")?,
            item: self.item.as_deref().map(|name| held_item(setting, name)).transpose().at("item")?,
            ability: check::keyword(self.ability.as_deref()).at("ability")?,
            spot: check::keyword(self.spot.as_deref()).at("spot")?,
            slot: self.slot.map(|slot| Ok::<_, Error>(in_range(slot, 1..=6)? - 1)).transpose().at("slot")?,
        })
    }
}
