//! From a request to those who may come, and back from a lineup to a request to `fight`.

use std::collections::BTreeMap;

use lockon_dex::{Dex, Held, Item, Move, PARTY_SIZE, Trainer, UnknownName, names};
use lockon_import::legal::MAX_COUNT;
use lockon_solve::team::{Candidate, Challenge, Lineup, Source};

use super::Request;
use crate::error::At;
use crate::json::shortened;
use crate::limits::{PREPARE_BOXED, RISK_WEIGHT};
use crate::ops::fight::{self, Goal};
use crate::wire::picks;
use crate::{Bag, Context, Error, Pokemon, Result, check};

/// The most Pokémon that a message lists.
const LISTED: usize = 12;

/// Everyone that a request has. An index counts from 0 through its party and then its boxed Pokémon.
pub(super) struct Roster<'a> {
    pub request: &'a Request,
    pub dex: &'a Dex,
    /// As they are now.
    pub all: Vec<lockon_dex::Pokemon>,
    /// The index of each candidate.
    pub indices: Vec<usize>,
    pub level_cap: Option<u8>,
    /// By their numbers.
    pub above_cap: Vec<usize>,
    pub challenge: Challenge<'a>,
    /// The request's fight, with its trainers by id and its goal by name, and with nobody named.
    fight: fight::Request,
}

impl<'a> Roster<'a> {
    pub fn new(request: &'a Request, context: &'a Context) -> Result<Self> {
        let (dex, party) = (context.dex_of(request.fight.terms.game), &request.fight.terms.player);
        let resolved = |list, most| {
            check::count(list, 0..=most).and_then(|list| check::each(list, |one: &Pokemon| one.resolve(dex)))
        };
        let all =
            [resolved(party, PARTY_SIZE).at("player")?, resolved(&request.boxed, PREPARE_BOXED).at("boxed")?].concat();
        let spare = items(dex, &request.held_items, "does nothing when held", |item| dex[item].held != Held::None)
            .at("held_items")?;
        let machines =
            items(dex, &request.machines, "is no TM or HM", |item| item.teaches(dex).is_some()).at("machines")?;
        if request.boxed.is_empty()
            && (party.is_empty() || (spare.is_empty() && !request.teach && request.level_cap.is_none()))
        {
            let problem =
                "the box is empty, and there is no item to give out; add some Pokémon, or ask fight for the best lead";
            return Err(Error::new(problem).at("boxed"));
        }
        let challenge = Challenge {
            dex,
            fights: Vec::new(),
            goal: lockon_solve::Goal::Win,
            candidates: Vec::new(),
            present: 0,
            items: with_those_held(dex, spare, &all),
            machines: machines.into_iter().filter(|_| request.teach).collect(),
        };
        let fight = unnamed(request, dex)?;
        let level_cap = request.level_cap.map(|cap| fight.level_of(cap, context)).transpose()?;
        let mut roster =
            Self { request, dex, all, indices: Vec::new(), level_cap, above_cap: Vec::new(), challenge, fight };
        roster.admit()?;
        roster.mark()?;
        roster.set_the_fights(context)?;
        Ok(roster)
    }

    /// Makes candidates of those who may come.
    fn admit(&mut self) -> Result<()> {
        let (request, party) = (self.request, &self.request.fight.terms.player);
        let dead = check::each(&request.dead, |name| self.dead(name)).at("dead")?.concat();
        let alive: Vec<usize> = (0..self.all.len()).filter(|at| !dead.contains(at) && self.all[*at].hp > 0).collect();
        if alive.is_empty() {
            return Err(Error::new("everyone is dead or has fainted, so nobody can come").at("dead"));
        }
        let terms = &request.fight.terms;
        for &at in alive.iter().filter(|_| terms.foe.is_none() || !terms.kind.unwrap_or_default().has_trainer()) {
            let (field, list, at) =
                if at < party.len() { ("player", party, at) } else { ("boxed", &request.boxed, at - party.len()) };
            list[at].check_for_story().map_err(|error| error.at_index(at).at(field))?;
        }
        let cap = self.level_cap.unwrap_or(u8::MAX);
        let (within, above): (Vec<usize>, _) = alive.iter().partition(|&&at| self.all[at].level <= cap);
        if within.is_empty() {
            return Err(picks::below_everyone(cap, alive.iter().map(|&at| &self.all[at]), "").at("level_cap"));
        }
        self.challenge.present = within.iter().filter(|&&at| at < party.len()).count();
        self.challenge.candidates = within.iter().map(|&at| self.candidate(&self.all[at])).collect();
        (self.indices, self.above_cap) = (within, above.into_iter().map(|at| at + 1).collect());
        Ok(())
    }

    fn candidate(&self, was: &lockon_dex::Pokemon) -> Candidate {
        let (dex, mut pokemon) = (self.dex, was.clone());
        let offered = pokemon.raise(dex, self.level_cap.unwrap_or(0));
        let species = &dex[pokemon.species];
        let by_level = was.moves.into_iter().filter_map(Move::some).chain(offered).map(|known| (known, Source::Level));
        let taught = |hms: bool| {
            let fitting =
                self.challenge.machines.iter().filter(move |entry| entry.0.is_hm() == hms && species.takes(entry.0));
            fitting.filter_map(|entry| Some((entry.0.teaches(dex)?, Source::Machine(entry.0))))
        };
        let may_remind = self.request.teach && self.request.reminder != Some(false);
        let recalled = species.learnset.iter().filter(|entry| may_remind && entry.0 <= pokemon.level);
        let mut lessons: Vec<(Move, Source)> = Vec::new();
        for lesson in
            by_level.chain(taught(true)).chain(taught(false)).chain(recalled.map(|entry| (entry.1, Source::Reminder)))
        {
            if !pokemon.moves.contains(&lesson.0) && lessons.iter().all(|known| known.0 != lesson.0) {
                lessons.push(lesson);
            }
        }
        let unraised = (pokemon.level > was.level).then(|| was.clone());
        Candidate { pokemon, unraised, lessons, stake: 1.0, must_come: false, is_protected: false }
    }

    /// Marks those who must come, those who are protected, and how much each would be missed.
    fn mark(&mut self) -> Result<()> {
        let Request { fight, must, .. } = self.request;
        for (field, names) in [("must", must), ("protect", &fight.protect)] {
            for who in check::each(names, |name| self.candidate_named(name)).at(field)? {
                let candidate = &mut self.challenge.candidates[who];
                (candidate.must_come, candidate.is_protected) = (true, field == "protect");
            }
        }
        let bound = self.challenge.candidates.iter().filter(|one| one.must_come).count();
        if bound > PARTY_SIZE {
            return Err(Error::new(format!("{bound} must come or are protected; name at most {PARTY_SIZE}")).at("must"));
        }
        let mut named = Vec::new();
        for (name, &weight) in &fight.risk {
            let at = self.index_of(name).at("risk")?;
            let weight = check::in_range(weight, RISK_WEIGHT).at(&shortened(name)).at("risk")?;
            if named.contains(&at) {
                return Err(Error::new("that Pokémon is listed twice; keep one").at(&shortened(name)).at("risk"));
            }
            named.push(at);
            self.indices.binary_search(&at).into_iter().for_each(|who| self.challenge.candidates[who].stake = weight);
        }
        Ok(())
    }

    /// Checks each fight and the goal, with a stand-in party.
    fn set_the_fights(&mut self, context: &Context) -> Result<()> {
        let mut party: Vec<_> = self.challenge.candidates.iter().map(|one| (one, &one.pokemon)).collect();
        party.sort_by_key(|one| !one.0.is_protected);
        party.truncate(PARTY_SIZE);
        let mut stand_in = self.request_with(&party);
        stand_in.goal = stand_in
            .goal
            .or((!self.request.fight.risk.is_empty() && stand_in.protect.is_empty()).then_some(Goal::Safest));
        let fights = Some(stand_in.fights(context)?).filter(|run| !run.is_empty()).unwrap_or(vec![stand_in]);
        let settings = fights.iter().map(|fight| fight.setting(context)).collect::<Result<Vec<_>>>()?;
        let (goal, aim) = fights[0].goal(&settings[0])?;
        (self.fight.goal, self.challenge.goal) = (Some(goal), aim);
        self.challenge.fights = settings.iter().map(|setting| setting.setup().clone()).collect();
        self.challenge.candidates.iter_mut().for_each(|one| one.is_protected |= goal == Goal::Flawless);
        Ok(())
    }

    /// The indices of those that a nickname, a species or a number may mean.
    pub fn matches(&self, name: &str) -> Vec<usize> {
        let is_named = |at: usize| {
            let pokemon = &self.all[at];
            let known_as = [pokemon.name(self.dex), &self.dex[pokemon.species].id];
            name.trim()
                .parse::<usize>()
                .map_or_else(|_| known_as.iter().any(|known| names::same(known, name)), |number| number == at + 1)
        };
        (0..self.all.len()).filter(|&at| is_named(at)).collect()
    }

    fn index_of(&self, name: &str) -> Result<usize> {
        match self.matches(name)[..] {
            [only] => Ok(only),
            [] if let Ok(number) = name.trim().parse::<i64>() => {
                Err(Error::new(format!("there is no Pokémon number {number}; use 1 to {}", self.all.len())))
            }
            [] => {
                Err(UnknownName::new("team member", name, self.all.iter().map(|pokemon| pokemon.name(self.dex))).into())
            }
            ref several => {
                let listed: Vec<_> = several
                    .iter()
                    .take(LISTED)
                    .map(|&at| format!("{} (level {})", at + 1, self.all[at].level))
                    .collect();
                Err(Error::new(format!(
                    "there are {} of {:?}; use a number: {}",
                    several.len(),
                    shortened(name),
                    listed.join(", ")
                )))
            }
        }
    }

    fn candidate_named(&self, name: &str) -> Result<usize> {
        let at = self.index_of(name)?;
        self.indices.binary_search(&at).map_err(|_| {
            let reason = match self.all[at].hp {
                _ if self.above_cap.contains(&(at + 1)) => "is above the level cap",
                0 => "has fainted",
                _ => "is named as dead",
            };
            Error::new(format!("{} {reason}, so it cannot come; leave it out", self.all[at].name(self.dex)))
        })
    }

    /// The indices of those that an entry of `dead` means.
    fn dead(&self, name: &str) -> Result<Vec<usize>> {
        let boxes = &self.request.boxes;
        let is_meant =
            |at: &usize| names::same(&boxes[*at].name, name) || names::same(&format!("box {}", at + 1), name);
        let meant: Vec<usize> = (0..boxes.len()).filter(is_meant).collect();
        let members = meant.iter().flat_map(|&at| &boxes[at].members).filter_map(|number| number.checked_sub(1));
        match (meant.is_empty(), members.collect::<Vec<_>>()) {
            (true, _) => self.index_of(name).map(|at| vec![at]),
            (false, none) if none.is_empty() => {
                Err(Error::new(format!("the box {:?} is empty; leave it out", shortened(name))))
            }
            (false, _) if !self.matches(name).is_empty() => Err(Error::new(format!(
                "{:?} is a box and a Pokémon; write box {}, or the Pokémon's number",
                shortened(name),
                meant[0] + 1
            ))),
            (false, members) => Ok(members),
        }
    }

    fn request_with(&self, party: &[(&Candidate, &lockon_dex::Pokemon)]) -> fight::Request {
        let slots = || (1..).zip(party).map(|(slot, one): (u8, _)| (slot.to_string(), one.0));
        let mut request = self.fight.clone();
        request.terms.player = party.iter().map(|one| Pokemon::brief(self.dex, one.1)).collect();
        if !self.request.fight.protect.is_empty() {
            request.protect = slots().filter(|one| one.1.is_protected).map(|one| one.0).collect();
            // The present party may lack them all, and they are then safe in their box.
            request.goal = if request.protect.is_empty() { Some(Goal::Win) } else { request.goal };
        }
        if slots().any(|one| one.1.stake > 0.0) {
            request.risk = slots().filter(|one| one.1.stake != 1.0).map(|one| (one.0, one.1.stake)).collect();
        }
        request
    }

    pub fn request_for(&self, lineup: &Lineup) -> fight::Request {
        self.request_with(&Vec::from_iter(
            lineup.party().into_iter().map(|pick| (&self.challenge.candidates[pick.who], &pick.pokemon)),
        ))
    }

    pub fn has_all_who_must(&self, lineup: &Lineup) -> bool {
        self.challenge.candidates.iter().enumerate().all(|(who, one)| !one.must_come || lineup.pick(who).is_some())
    }

    pub fn trainer(&self) -> Option<String> {
        self.fight.terms.trainer.clone()
    }
}

/// A request's fight with nobody named, and with its trainers by id: the starter that decides the rival's team may be boxed.
fn unnamed(request: &Request, dex: &Dex) -> Result<fight::Request> {
    let mut fight =
        fight::Request { protect: Vec::new(), risk: BTreeMap::new(), best_lead: false, ..request.fight.clone() };
    if name_by_id(&mut fight, dex).is_err() {
        fight.terms.player.extend_from_slice(&request.boxed);
        name_by_id(&mut fight, dex)?;
    }
    fight.terms.player.clear();
    Ok(fight)
}

fn name_by_id(fight: &mut fight::Request, dex: &Dex) -> Result<()> {
    let ids = |trainers: Vec<&Trainer>| Vec::from_iter(trainers.into_iter().map(|trainer| trainer.id.to_string()));
    fight.trainers_in_turn = ids(fight.run_of_trainers(dex)?);
    let named = if fight.trainers_in_turn.is_empty() { ids(fight.terms.named_trainers(dex)?) } else { Vec::new() };
    (fight.terms.trainer, fight.terms.trainers) = match <[String; 2]>::try_from(named) {
        Ok(two) => (None, Some(two)),
        Err(mut one) => (one.pop(), None),
    };
    Ok(())
}

/// A request's items of one kind, in the order of the game's table.
fn items(dex: &Dex, bag: &Bag, complaint: &str, fits: impl Fn(Item) -> bool) -> Result<Vec<(Item, u16)>> {
    let mut items = BTreeMap::<Item, u16>::new();
    for (name, &count) in bag {
        let item: Item = dex.find(name)?;
        if !fits(item) {
            return Err(Error::new(format!("{} {complaint}; leave it out", dex[item].id)));
        } else if items.insert(item, check::in_range(count, 0..=MAX_COUNT).at(&shortened(name))?).is_some() {
            return Err(Error::new(format!("{} is listed twice; keep one", dex[item].id)));
        }
    }
    Ok(items.into_iter().filter(|entry| entry.1 > 0).collect())
}

/// The spare items and those that anyone holds, which can be handed on.
fn with_those_held(dex: &Dex, spare: Vec<(Item, u16)>, all: &[lockon_dex::Pokemon]) -> Vec<(Item, u16)> {
    let mut items = BTreeMap::from_iter(spare);
    for item in all.iter().map(|pokemon| pokemon.item).filter(|&item| dex[item].held != Held::None) {
        *items.entry(item).or_default() += 1;
    }
    items.into_iter().collect()
}
