//! From a running game's memory to the terms and the situation of its battle.
//!
//! Nothing that the player cannot know reaches a situation, but for the foe's exact HP: no hidden counter, and nothing that
//! the foe has picked.

mod ages;
mod battler;
mod moment;
mod snapshot;

use lockon_battle::{Kind, Setting, Side, Spot, Spots, Terrain, Weather};
use lockon_dex::{Ability, Dex, Game, Keyword, Status, Trainer};
use lockon_import::Team;
use lockon_import::memory::{self, Member, Memory, Variables};
use strum::VariantArray;

pub(crate) use ages::Ages;
pub(crate) use moment::{asked, is_settled};

use crate::{Badges, Error, Pokemon, Result, Terms};

/// A battle that is on, with both parties read.
pub(crate) struct Scene<'a> {
    dex: &'a Dex,
    memory: &'a Memory,
    pub vars: &'a Variables,
    pub team: Team,
    parties: [Vec<Member>; 2],
}

/// The kind of battle that the game's flags mean, unless lockon has no name for it.
pub(crate) fn kind(game: Game, flags: u32) -> Option<Kind> {
    let has = |bits: &[u32]| bits.iter().any(|bit| flags >> bit & 1 == 1);
    let is_hoenn = game.is_hoenn();
    Some(match () {
        () if is_hoenn && has(&[24, 25]) => Kind::RecordedLink,
        () if has(&[1]) => Kind::Link,
        () if is_hoenn && has(&[8, 16, 17, 18, 19, 20, 21]) => Kind::Frontier,
        // Beside a partner, in a tower, or against a trainer whom the ROM does not hold.
        () if has(&[6, 8, 11, 19, 22, 26, 27]) => return None,
        () if has(&[7]) => Kind::Safari,
        () if has(&[9]) => [Kind::OldMan, Kind::Wally][usize::from(is_hoenn)],
        () if has(&[16]) => Kind::Pokedude,
        () if has(&[4]) => Kind::FirstBattle,
        () if has(&[3]) => Kind::Trainer,
        () if has(&[15]) => [Kind::Ghost, Kind::GhostUnveiled][usize::from(has(&[13]))],
        () if has(&[10]) => Kind::Roamer,
        () if has(&[13]) => Kind::Legendary,
        () if has(&[17]) => Kind::Scripted,
        () => Kind::Wild,
    })
}

fn spots(vars: &Variables) -> Spots {
    (0..if vars.is_double() { 4 } else { 2 }).map(Spot::at).collect()
}

/// A party member with none of its wear, which a situation then states.
fn rested(dex: &Dex, pokemon: &lockon_dex::Pokemon) -> lockon_dex::Pokemon {
    let (hp, pp) = (pokemon.stats[0], pokemon.max_pp(dex));
    lockon_dex::Pokemon { hp, pp, status: Status::None, sleep_turns: None, ..pokemon.clone() }
}

/// A party member for a request, without the counter of its sleep.
pub(crate) fn written(dex: &Dex, pokemon: &lockon_dex::Pokemon) -> Pokemon {
    Pokemon { sleep_turns: None, ..Pokemon::full(dex, pokemon) }
}

impl<'a> Scene<'a> {
    pub fn read(dex: &'a Dex, memory: &'a Memory, vars: &'a Variables) -> Result<Self> {
        let team = memory.team(dex)?;
        let parties = [memory::members(dex, &vars.party)?, memory::members(dex, &vars.foes)?];
        if parties[Side::Player].len() != team.party.len() || parties.iter().any(Vec::is_empty) {
            return Err(Error::new("the parties of this battle are not whole yet; read them again in a moment"));
        }
        Ok(Self { dex, memory, vars, team, parties })
    }

    pub fn kind(&self) -> Option<Kind> {
        kind(self.memory.game(), self.vars.kind)
    }

    fn has_trainer(&self) -> bool {
        self.vars.kind >> 3 & 1 == 1
    }

    fn has_two_trainers(&self) -> bool {
        self.memory.game().is_hoenn() && self.vars.kind >> 15 & 1 == 1
    }

    /// The party slot of the Pokémon that the game has in this place.
    fn slot(&self, side: Side, place: impl Into<usize>) -> Option<u8> {
        let place = place.into();
        self.parties[side].iter().position(|member| usize::from(member.place) == place).map(|slot| slot as u8)
    }

    /// Each trainer's number, with the members of the foe's party that are theirs.
    fn trainers_parties(&self) -> Vec<(u16, &[Member])> {
        let foes = &self.parties[Side::Foe][..];
        let (first, second) = foes.split_at(foes.partition_point(|foe| foe.place < 3));
        match (self.has_trainer(), self.has_two_trainers()) {
            (true, true) => vec![(self.vars.trainer, first), (self.vars.second_trainer, second)],
            (true, false) => vec![(self.vars.trainer, foes)],
            (false, _) => Vec::new(),
        }
    }

    /// Whether these are the Pokémon that a trainer brings. Sketch and Thief can have changed their moves and items.
    fn is_party_of(&self, trainer: &Trainer, party: &[Member]) -> bool {
        let mut listed = trainer.pokemon(self.dex);
        listed.truncate(if self.has_two_trainers() { 3 } else { 6 });
        let is_alike = |(listed, Member { pokemon: met, .. }): (&lockon_dex::Pokemon, &Member)| {
            let has_moves = listed.moves == met.moves || listed.moves.contains(&lockon_dex::Move::SKETCH);
            (listed.species, listed.level, listed.stats) == (met.species, met.level, met.stats) && has_moves
        };
        listed.len() == party.len() && listed.iter().zip(party).all(is_alike)
    }

    /// The trainers, as far as the data has them.
    fn trainers(&self) -> Vec<&'a Trainer> {
        self.trainers_parties().into_iter().map_while(|(number, _)| self.memory.trainer(self.dex, number)).collect()
    }

    /// Whether the foe is as it came, so that the battle may be just opening.
    pub fn is_fresh(&self) -> bool {
        self.parties[Side::Foe].iter().all(|foe| foe.pokemon == rested(self.dex, &foe.pokemon))
    }

    /// The terms. The player's party has its wear in them only if it `is_opening`.
    pub fn terms(&self, is_opening: bool) -> Terms {
        let write = |pokemon: &lockon_dex::Pokemon, has_wear: bool| match has_wear {
            true => written(self.dex, pokemon),
            false => written(self.dex, &rested(self.dex, pokemon)),
        };
        let (trainers, foes) = (self.trainers(), self.parties[Side::Foe].iter());
        let ids: Vec<String> = trainers.iter().map(|trainer| trainer.id.to_string()).collect();
        Terms {
            player: self.team.party.iter().map(|pokemon| write(pokemon, is_opening)).collect(),
            game: Some(self.memory.game()),
            kind: self.kind(),
            trainer: ids.first().filter(|_| !self.has_two_trainers()).cloned(),
            trainers: ids.try_into().ok(),
            foe: (!self.has_trainer()).then(|| foes.map(|foe| write(&foe.pokemon, false)).collect()),
            badges: self.team.badges.map(Badges),
            style: self.team.style,
            weather: self.memory.sky().and_then(|sky| match sky {
                3 | 5 | 13 => Some(Weather::Rain),
                8 => Some(Weather::Sandstorm),
                12 => Some(Weather::Sun),
                _ => None,
            }),
            terrain: Terrain::VARIANTS.get(usize::from(self.vars.terrain)).copied(),
            ..Terms::default()
        }
    }

    /// How many of an item the Bag has.
    pub fn count_of(&self, item: lockon_dex::Item) -> u16 {
        self.team.bag.iter().find(|entry| entry.0 == item).map_or(0, |entry| entry.1)
    }

    /// Whether the wild Pokémon's species was caught before.
    pub fn is_owned(&self) -> bool {
        !self.has_trainer() && self.memory.has_caught(self.parties[Side::Foe][0].pokemon.species)
    }

    /// Refuses a battle that lockon cannot advise on, or whose odds would be those of another.
    pub fn check(&self) -> Result<()> {
        let refuse = |problem: &str| Err(Error::new(problem));
        match self.kind() {
            Some(Kind::Safari) => return refuse("a Pokémon's mood in the Safari Zone is hidden; use `lockon safari`"),
            Some(Kind::OldMan | Kind::Pokedude | Kind::Wally) => return refuse("the game plays this lesson by itself"),
            Some(kind @ (Kind::Link | Kind::RecordedLink | Kind::Frontier)) => {
                return refuse(&format!("lockon does not advise on {} battles", kind.id()));
            }
            None => return refuse("lockon does not advise on battles in a tower, a secret base or beside a partner"),
            Some(_) => {}
        }
        let misfit = self.misfit().map(|evidence| {
            format!("this game does not fit lockon's data: {evidence}; for a randomizer or a ROM hack give its image with --rom")
        });
        misfit.or_else(|| self.team.misfit.clone()).map_or(Ok(()), |misfit| refuse(&misfit))
    }

    fn misfit(&self) -> Option<String> {
        let (trainers, parties) = (self.trainers(), self.trainers_parties());
        let of_trainer = parties.iter().enumerate().find_map(|(index, (number, party))| match trainers.get(index) {
            Some(trainer) if self.is_party_of(trainer, party) => None,
            Some(trainer) => Some(format!("{} has another party", trainer.name)),
            None => Some(format!("it has no trainer number {number}")),
        });
        let of_member = || self.parties.iter().flatten().find_map(|member| member.misfit.clone());
        let of_lead = || spots(self.vars).find_map(|spot| self.lead_misfit(spot));
        of_trainer.or_else(of_member).or_else(of_lead)
    }

    /// A record has no ability or types. They show once it is out, and nothing but Trace and Forecast changes them
    /// before the first turn.
    fn lead_misfit(&self, spot: Spot) -> Option<String> {
        asked(self.vars).filter(|question| self.vars.turns == 0 && question.ask == lockon_battle::Ask::Action)?;
        let lead = &self.parties[spot.side()][usize::from(self.slot(spot.side(), self.vars.places[spot])?)].pokemon;
        let (species, fighter) = (&self.dex[lead.species], &self.vars.fighters[spot]);
        let what = match lead.ability {
            Ability::Trace | Ability::Forecast => return None,
            own if lockon_import::gen3::numbers::ability(fighter.ability) != Some(own) => "another ability",
            _ if fighter.types != species.types.map(|kind| kind as u8) => "other types",
            _ => return None,
        };
        Some(format!("{} has {what}", species.name))
    }

    /// Whether a setting that was made earlier has these parties, but for what a battle can do to them.
    pub fn fits(&self, setting: &Setting) -> bool {
        let is_same = |was: &lockon_dex::Pokemon, now: &lockon_dex::Pokemon| {
            // A plan goes by move slots, so it holds only while a new move fills an empty one.
            let keeps_moves = was.moves.iter().zip(now.moves).all(|(was, now)| was.some().is_none_or(|was| was == now));
            let has_grown = if was.level == now.level { was.stats[0] == now.stats[0] } else { was.level < now.level };
            (was.species, was.ivs, was.nature) == (now.species, now.ivs, now.nature) && keeps_moves && has_grown
        };
        let (setup, player) = (setting.setup(), &self.parties[Side::Player]);
        (setup.player.len(), setup.foe.len()) == (player.len(), self.parties[Side::Foe].len())
            && (Some(setup.badges), Some(setup.style)) == (self.team.badges, self.team.style)
            && setup.player.iter().zip(player).all(|(was, now)| is_same(was, &now.pokemon))
    }
}
