//! A request, checked and turned into what the rules work on.

use lockon_dex::{Keyword, UnknownName, names};
use lockon_dungeon::{
    self as rules, Attack, Belly, Direction, Floor, MAX_POKEMON, MAX_STAGE, Move, Reading, Room, Side, Status, Tile,
    Turn, Weather, Who,
};

use super::drawing::{self, Drawing};
use super::{Description, Pokemon, Request, move_name};
use crate::error::At;
use crate::{Error, Result, check};

const ATTACKER: &str = "attacker";
const TARGET: &str = "target";
/// In `targets`, all that the move's range and aim pick.
const IN_RANGE: &str = "in-range";
/// The most strikes in one request.
const MAX_TARGETS: usize = 64;
/// The farthest that a tile may be from the origin, along either axis.
const FARTHEST: i32 = 1000;
/// How far from its user even a move for the tile in front can strike, once a Pass Scarf has passed it on.
const FARTHEST_PASS: u32 = 2;
const MAX_HP: u16 = 999;

/// A valid question.
pub struct Scene {
    pub room: Room,
    /// What the answer calls each Pokémon of the room.
    pub ids: Vec<String>,
    pub attack: Attack,
    pub first_target: Who,
    pub next_targets: Vec<Who>,
    /// Whether the question is about a strike that has got to its target, by whatever way.
    pub has_arrived: bool,
}

/// A room that is being filled.
struct Cast {
    room: Room,
    ids: Vec<String>,
}

impl Scene {
    pub fn new(request: &Request) -> Result<Self> {
        let mut cast = match &request.room {
            Some(text) => Cast::drawn(request, text)?,
            None => Cast::listed(request)?,
        };
        let room = &mut cast.room;
        room.weather = request.weather.unwrap_or(room.weather);
        room.floor = check::keyword(request.floor.as_deref()).at("floor")?.unwrap_or(room.floor);
        let attack = Attack {
            used: used_move(request)?,
            turn: check::keyword(request.turn.as_deref()).at("turn")?.unwrap_or(Turn::Strike),
            reading: check::keyword(request.reading.as_deref()).at("reading")?.unwrap_or(Reading::Game),
        };
        let mut targets = cast.targets(request, attack).at("targets")?.into_iter();
        let first_target = targets.next().ok_or_else(|| nobody_in_range(&cast.room, attack)).at("targets")?;
        let tiles = cast.room.attacker().at.zip(cast.room[first_target].at);
        let is_near = tiles.is_some_and(|(from, to)| from.distance(to) <= FARTHEST_PASS);
        let has_arrived = request.targets.is_none() && request.room.is_none() && is_near;
        Ok(Self { room: cast.room, ids: cast.ids, attack, first_target, next_targets: targets.collect(), has_arrived })
    }
}

fn used_move(request: &Request) -> Result<Move> {
    let chosen = check::keyword(request.r#move.as_deref()).at("move")?.unwrap_or(Move::RegularAttack);
    let problem = match (chosen.data().calls_other, check::keyword::<Move>(request.calls.as_deref()).at("calls")?) {
        (false, None) => return Ok(chosen),
        (true, Some(called)) if !called.data().calls_other => return Ok(called),
        (true, Some(called)) => format!("{:?} only calls another move; name the move that is used", called.id()),
        (true, None) => format!("{:?} calls another move; say which, such as \"earthquake\"", chosen.id()),
        (false, Some(called)) => format!("{:?} calls no other move; remove {:?}", chosen.id(), called.id()),
    };
    Err(Error::new(problem).at("calls"))
}

fn nobody_in_range(room: &Room, attack: Attack) -> Error {
    let ((range, aim), facing) = (attack.range_and_aim(room), room.attacker().facing.id());
    Error::new(format!(
        "{} (range {}, aim {}) finds nobody with the attacker facing {facing}; turn or move it, or name a target",
        move_name(attack.used),
        range.id(),
        aim.id(),
    ))
}

fn is_self(target: &Description) -> bool {
    matches!(target, Description::Words(words) if names::same(words, "self"))
}

impl Cast {
    fn listed(request: &Request) -> Result<Self> {
        let fields = |given: Option<&Description>| given.map_or(Ok(Pokemon::default()), Description::fields);
        let mut cast = fields(request.attacker.as_ref()).and_then(|fields| Self::new(&fields)).at(ATTACKER)?;
        if request.target.as_ref().map_or(request.targets.is_none(), |target| !is_self(target)) {
            fields(request.target.as_ref()).and_then(|fields| cast.add_target(&fields)).at(TARGET)?;
        }
        let others = check::count(&request.others, 0..=MAX_POKEMON - cast.ids.len()).at("others")?;
        let mut numbers = 0..;
        check::each(others, |other| {
            cast.add(format!("other-{}", numbers.next().unwrap_or_default()), pokemon(&other.fields()?, Side::Wild)?)
        })
        .at("others")?;
        cast.room.walls.extend(check::each(&request.walls, |&wall| tile(wall)).at("walls")?);
        Ok(cast)
    }

    fn drawn(request: &Request, text: &str) -> Result<Self> {
        let listed = [
            (ATTACKER, request.attacker.is_some()),
            (TARGET, request.target.is_some()),
            ("others", !request.others.is_empty()),
            ("walls", !request.walls.is_empty()),
        ];
        if let Some((field, _)) = listed.iter().find(|(_, given)| *given) {
            return Err(Error::new("a drawn room says this already; remove one or the other").at(field));
        }
        let drawing = Drawing::read(text)?;
        let (attacker, others): (Vec<_>, Vec<_>) = drawing.pokemon.iter().partition(|it| it.mark == drawing::ATTACKER);
        let attacker = attacker.first().ok_or_else(|| Error::new("there is no attacker; draw it as '@'")).at("room")?;
        let mut cast = Self::new(&attacker.fields).map_err(|error| drawing::on_line(attacker.line, &error))?;
        let foe = cast.foe();
        for other in others {
            let added = pokemon(&other.fields, foe).and_then(|pokemon| cast.add(other.mark.into(), pokemon));
            added.map_err(|error| drawing::on_line(other.line, &error))?;
        }
        cast.room.walls.extend(drawing.walls.iter().map(|&[x, y]| Tile { x, y }));
        cast.room.weather = drawing.weather.unwrap_or(Weather::Clear);
        cast.room.floor = drawing.floor.unwrap_or(Floor::Normal);
        Ok(cast)
    }

    fn new(fields: &Pokemon) -> Result<Self> {
        let mut attacker = fighter(fields, Side::Team)?;
        if fields.facing.is_none() {
            attacker.facing = Direction::East;
        }
        Ok(Self { room: Room::new(attacker), ids: vec![ATTACKER.into()] })
    }

    fn foe(&self) -> Side {
        self.room.attacker().side.foe().unwrap_or(Side::Wild)
    }

    fn add_target(&mut self, fields: &Pokemon) -> Result<()> {
        let mut target = fighter(fields, self.foe())?;
        target.at = target.at.or(self.room.attacker().at.map(|tile| tile.step(Direction::East)));
        self.add(TARGET.into(), target)
    }

    fn add(&mut self, id: String, pokemon: rules::Pokemon) -> Result<()> {
        let room = &self.room;
        if room.pokemon.len() == MAX_POKEMON {
            return Err(Error::new(format!("a floor holds at most {MAX_POKEMON} Pokémon; remove some")));
        }
        if let Some((Tile { x, y }, who)) = pokemon.at.and_then(|tile| Some((tile, room.standing_on(tile)?))) {
            let problem = format!("the tile [{x}, {y}] is taken by {:?}; give each Pokémon its own", self.ids[who.0]);
            return Err(Error::new(problem).at("at"));
        }
        let snatcher = room.everyone().find(|&who| room[who].is(Status::Snatch));
        if let Some(who) = snatcher.filter(|_| pokemon.is(Status::Snatch)) {
            let problem = format!("{:?} has \"snatch\" too, and only one Pokémon can; remove one", self.ids[who.0]);
            return Err(Error::new(problem).at("statuses"));
        }
        self.room.add(pokemon);
        self.ids.push(id);
        Ok(())
    }

    fn targets(&self, request: &Request, attack: Attack) -> Result<Vec<Who>> {
        let default = match &request.target {
            _ if request.room.is_some() => IN_RANGE,
            Some(target) if is_self(target) => ATTACKER,
            _ => TARGET,
        };
        let Some(targets) = &request.targets else { return self.named(default, attack) };
        let targets = check::each(check::count(targets, 1..=MAX_TARGETS)?, |name| self.named(name, attack))?.concat();
        if targets.len() > MAX_TARGETS {
            return Err(Error::new(format!("they come to {} strikes; ask for at most {MAX_TARGETS}", targets.len())));
        }
        Ok(targets)
    }

    fn named(&self, name: &str, attack: Attack) -> Result<Vec<Who>> {
        let id = match name {
            IN_RANGE => return Ok(attack.targets(&self.room)),
            "self" | "@" => ATTACKER,
            _ => name,
        };
        let known = self.ids.iter().map(String::as_str);
        let found = known.clone().position(|known| known == id).map(Who);
        let who = found.ok_or_else(|| UnknownName::new("target", name, known.chain([IN_RANGE])))?;
        if self.room[who].side == Side::Neutral {
            return Err(Error::new(format!("{name:?} is neutral, and no move picks a neutral Pokémon; name another")));
        }
        Ok(vec![who])
    }
}

/// An attacker or a target, which must take a side.
fn fighter(fields: &Pokemon, usual_side: Side) -> Result<rules::Pokemon> {
    let pokemon = pokemon(fields, usual_side)?;
    if pokemon.side == Side::Neutral {
        return Err(Error::new("\"neutral\" is only for bystanders; use team or wild").at("side"));
    }
    Ok(pokemon)
}

fn pokemon(fields: &Pokemon, usual_side: Side) -> Result<rules::Pokemon> {
    let species = check::keyword(fields.species.as_deref()).at("species")?;
    let side = check::keyword(fields.side.as_deref()).at("side")?.unwrap_or(usual_side);
    let usual = rules::Pokemon::new(species, side);
    let max_hp = check::in_range(fields.max_hp.unwrap_or(usual.max_hp), 1..=MAX_HP).at("max_hp")?;
    let stage = |given: Option<u8>, usual| check::in_range(given.unwrap_or(usual), 0..=MAX_STAGE);
    Ok(rules::Pokemon {
        species,
        side,
        types: fields.types.as_deref().map_or(Ok(usual.types), pair).at("types")?,
        abilities: fields.abilities.as_deref().map_or(Ok(usual.abilities), pair).at("abilities")?,
        at: fields.at.map(tile).transpose().at("at")?,
        facing: check::keyword(fields.facing.as_deref()).at("facing")?.unwrap_or(usual.facing),
        leader: fields.leader,
        tactic: check::keyword(fields.tactic.as_deref()).at("tactic")?.unwrap_or(usual.tactic),
        item: check::keyword(fields.item.as_deref()).at("item")?,
        sticky: fields.sticky,
        statuses: statuses(&fields.statuses).at("statuses")?,
        iq_skills: keywords(&fields.iq_skills).at("iq_skills")?,
        hp: check::in_range(fields.hp.unwrap_or(max_hp), 1..=max_hp).at("hp")?,
        max_hp,
        belly: fields.belly.map_or(Ok(usual.belly), belly).at("belly")?,
        accuracy_stage: stage(fields.accuracy_stage, usual.accuracy_stage).at("accuracy_stage")?,
        evasion_stage: stage(fields.evasion_stage, usual.evasion_stage).at("evasion_stage")?,
        hidden_power_type: (check::keyword(fields.hidden_power_type.as_deref()).at("hidden_power_type")?)
            .unwrap_or(usual.hidden_power_type),
    })
}

fn keywords<T: Keyword>(names: &[String]) -> Result<Vec<T>> {
    check::each(names, |name| T::find(name))
}

fn pair<T: Keyword>(names: &[String]) -> Result<Vec<T>> {
    keywords(check::count(names, 0..=2)?)
}

fn statuses(names: &[String]) -> Result<Vec<Status>> {
    let statuses: Vec<Status> = keywords(names)?;
    for (index, status) in statuses.iter().enumerate() {
        if let Some(rival) = statuses[..index].iter().find(|rival| rival.group() == status.group()) {
            let (rival, group, status) = (rival.id(), status.group(), status.id());
            return Err(Error::new(format!("{rival:?} and {status:?} are both of the {group} group; keep one")));
        }
    }
    Ok(statuses)
}

fn tile(at: [i32; 2]) -> Result<Tile> {
    let [x, y] = at.map(|coordinate| check::in_range(coordinate, -FARTHEST..=FARTHEST));
    Ok(Tile { x: x?, y: y? })
}

fn belly(points: f64) -> Result<Belly> {
    let (point, most) = (f64::from(Belly::POINT), Belly::MAX.0 / Belly::POINT);
    if !(0.0..=most.into()).contains(&points) {
        // Unlike `Display`, `Debug` keeps a huge number short.
        return Err(Error::new(format!("{points:?} is out of range; use 0 to {most}")));
    }
    Ok(Belly((points * point).round() as u32))
}
