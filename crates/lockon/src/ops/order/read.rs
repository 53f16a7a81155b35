//! Reading a request into a scene.

use lockon_dex::{Badge, Dex, Keyword, names};
use lockon_order::Action;
use lockon_order::scene::{Event, Field, Rules, Scene, Side};

use super::Request;
use super::RuleSet;
use super::member::{Member, Tables};
use crate::check::{count, each, in_range, keyword, one_of};
use crate::error::At;
use crate::limits::ORDER_TURNS;
use crate::{Badges, BattleKind, Error, Result};

/// A valid request.
#[derive(Clone, Debug)]
pub struct Setup {
    pub game: RuleSet,
    /// Whether the third badge would count, under rules that have it.
    pub badge: bool,
    /// The Quick Claw's strength, likewise.
    pub quick_claw: u8,
    pub doubles: bool,
    pub field: Field,
    pub members: Vec<Member>,
    /// What starts in each turn, if the request has `turns`.
    pub turns: Vec<Vec<Event>>,
}

impl Setup {
    pub fn read(request: &Request, dex: &Dex) -> Result<Self> {
        let game = request.rules.unwrap_or(dex.game().into());
        let members = read_members(request, Tables { dex, game }).at("combatants")?;
        let in_slot_two = members.iter().any(|member| member.combatant.slot == 2);
        let doubles = one_of("battle", request.battle.as_deref(), &[(false, "single"), (true, "double")])?;
        if doubles == Some(false) && in_slot_two {
            return Err(Error::new(r#"a single battle has no slot 2; use "double""#).at("battle"));
        }
        Ok(Self {
            game,
            badge: read_badge(request, game)?,
            quick_claw: dex[lockon_dex::Item::QUICK_CLAW].held_value,
            doubles: doubles.unwrap_or(in_slot_two),
            field: read_field(&request.field, game).at("field")?,
            turns: read_turns(request, game, &members)?,
            members,
        })
    }

    /// The start of the first turn.
    pub fn scene(&self) -> Scene {
        let combatants = self.members.iter().map(|member| member.combatant).collect();
        let gen3 = Rules::Gen3 { badge: self.badge, quick_claw: self.quick_claw };
        let rules = if self.game == RuleSet::Modern { Rules::Modern } else { gen3 };
        Scene { rules, doubles: self.doubles, field: self.field, combatants }
    }
}

fn read_members(request: &Request, tables: Tables<'_>) -> Result<Vec<Member>> {
    let mut sides = [Side::Player, Side::Foe].into_iter().cycle();
    let mut members = each(count(&request.combatants, 2..=4)?, |given| {
        Member::read(given, sides.next().unwrap_or(Side::Player), tables)
    })?;
    give_slots(&mut members)?;
    if members.iter().all(|member| member.combatant.side == members[0].combatant.side) {
        return Err(Error::new("all are on one side; put at least one on each"));
    }
    give_names(&mut members);
    Ok(members)
}

fn give_slots(members: &mut [Member]) -> Result<()> {
    for index in 0..members.len() {
        let (side, slot) = (members[index].combatant.side, members[index].combatant.slot);
        let is_in = |member: &Member, slot| (member.combatant.side, member.combatant.slot) == (side, slot);
        if slot == 0 {
            let free = (1..=2).find(|&slot| !members.iter().any(|member| is_in(member, slot)));
            let full = || Error::new(format!("both slots of the side {:?} are taken; use the other", side.id()));
            members[index].combatant.slot = free.ok_or_else(|| full().at("side").at_index(index))?;
        } else if members[..index].iter().any(|member| is_in(member, slot)) {
            let problem = format!("slot {slot} of the side {:?} is taken; give each its own", side.id());
            return Err(Error::new(problem).at("slot").at_index(index));
        }
    }
    Ok(())
}

/// Calls by its place whoever has no species, or shares one.
fn give_names(members: &mut [Member]) {
    let species: Vec<String> = members.iter().map(|member| member.name.clone()).collect();
    let doubles = members.iter().any(|member| member.combatant.slot == 2);
    for member in members {
        let (side, slot) = (member.combatant.side, member.combatant.slot);
        let place = if doubles { format!("{} {slot}", side.name()) } else { side.name() };
        if member.name.is_empty() {
            member.name = place;
        } else if species.iter().filter(|name| **name == member.name).count() > 1 {
            member.name = format!("{} ({})", member.name, place.to_lowercase());
        }
    }
}

fn read_badge(request: &Request, game: RuleSet) -> Result<bool> {
    if game == RuleSet::Modern && !request.compare && request.badges != Badges::default() {
        return Err(Error::new("the modern rules have no badge boost; remove it, or compare").at("badges"));
    }
    game.game().map(|game| request.badges.in_game(game)).transpose().at("badges")?;
    let has_badges = match request.kind.unwrap_or_default() {
        kind @ (BattleKind::RecordedLink | BattleKind::Frontier) if game != RuleSet::Emerald => {
            let problem = format!(r#"only Emerald has {:?} battles; use the rules "emerald""#, kind.id());
            return Err(Error::new(problem).at("kind"));
        }
        BattleKind::Link | BattleKind::RecordedLink | BattleKind::Frontier => false,
        _ => true,
    };
    Ok(has_badges && request.badges.0.has(Badge::Third))
}

fn read_field(given: &super::Field, game: RuleSet) -> Result<Field> {
    let sides = |names: &[String]| each(names, |name| Side::find(name));
    let mut started: Vec<Event> = given.trick_room.then_some(Event::TrickRoom).into_iter().collect();
    started.extend(sides(&given.tailwind).at("tailwind")?.into_iter().map(Event::Tailwind));
    started.extend(sides(&given.swamp).at("swamp")?.into_iter().map(Event::Swamp));
    if let Some(&event) = started.first().filter(|_| game != RuleSet::Modern) {
        return Err(game.lacks(event_name(event)).at(&event_name(event).to_lowercase().replace(' ', "_")));
    }
    let weather = given.weather.unwrap_or_default();
    let mut field = Field { weather, ..Field::default() };
    field.end_turn(&started);
    Ok(field)
}

pub fn event_name(event: Event) -> &'static str {
    match event {
        Event::Tailwind(_) => "Tailwind",
        Event::Swamp(_) => "Swamp",
        Event::TrickRoom => "Trick Room",
        Event::SlowStart(_) => "Slow Start",
    }
}

fn read_turns(request: &Request, game: RuleSet, members: &[Member]) -> Result<Vec<Vec<Event>>> {
    let Some(turns) = request.turns else {
        let problem = || Error::new("they need turns; say how many to follow").at("events");
        return if request.events.is_empty() { Ok(Vec::new()) } else { Err(problem()) };
    };
    let mut by_turn = vec![Vec::new(); in_range(turns, 1..=ORDER_TURNS).at("turns")? as usize];
    if let Some(index) = members.iter().position(|member| member.combatant.action != Action::Move) {
        let problem = format!("{} cannot be repeated; use a move, or remove turns", members[index].doing);
        return Err(Error::new(problem).at("action").at_index(index).at("combatants"));
    }
    each(&request.events, |given| -> Result<()> {
        let turn = in_range(given.turn, 1..=turns).at("turn")?;
        let event = read_event(given, members.len())?;
        if game != RuleSet::Modern {
            return Err(game.lacks(event_name(event)).at("start"));
        }
        by_turn[turn as usize - 1].push(event);
        Ok(())
    })
    .at("events")?;
    Ok(by_turn)
}

fn read_event(given: &super::Event, combatants: usize) -> Result<Event> {
    let starts = ["tailwind", "swamp", "trick-room", "slow-start"];
    let start = names::find("event", &given.start, starts.into_iter().map(|id| (id, id))).at("start")?;
    let side = keyword(given.side.as_deref()).at("side")?;
    let wrong = |problem: &str, field| Err(Error::new(format!("{start:?} {problem}")).at(field));
    match (start, side, given.combatant) {
        ("tailwind", Some(side), None) => Ok(Event::Tailwind(side)),
        ("swamp", Some(side), None) => Ok(Event::Swamp(side)),
        ("trick-room", None, None) => Ok(Event::TrickRoom),
        ("slow-start", None, Some(index)) => {
            in_range(index as usize, 0..=combatants - 1).map(Event::SlowStart).at("combatant")
        }
        ("tailwind" | "swamp", None, _) => wrong(r#"needs one; use "player" or "foe""#, "side"),
        ("slow-start", _, None) => wrong("needs one; give its index, from 0", "combatant"),
        ("trick-room" | "slow-start", Some(_), _) => wrong("takes none; remove it", "side"),
        _ => wrong("takes none; remove it", "combatant"),
    }
}
