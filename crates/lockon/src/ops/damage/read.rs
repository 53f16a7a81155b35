//! Reading a request into a duel.

use lockon_battle::{Battler, Kind, Setting, Setup, Side};
use lockon_calc::{Duel, Edge, Lesson, Stance};
use lockon_dex::{Dex, Effect, Held, Keyword, Move, Pokemon, names};

use super::{Fighter, Request};
use crate::check::{count, each, in_range, keyword, not_in_ruby};
use crate::error::At;
use crate::limits::DAMAGE_USES;
use crate::{Badges, Error, Game, Result};

const USUAL_USES: usize = 4;

/// A valid request.
pub struct Scene {
    /// At least one.
    pub moves: Vec<Move>,
    pub uses: usize,
    attacker: Member,
    defender: Member,
    /// The attacker's.
    pub side: Side,
    lessons: Vec<Lesson>,
    /// With empty parties.
    setup: Setup,
}

/// A valid [`Fighter`].
struct Member {
    pokemon: Pokemon,
    side: Option<Side>,
    /// If it is a trainer's, the badges that a player holds by then.
    met_with: Option<Badges>,
    stance: Stance,
}

impl Scene {
    pub fn read(request: &Request, dex: &Dex) -> Result<Self> {
        let attacker = Member::read(&request.attacker, dex).at("attacker")?;
        let defender = Member::read(&request.defender, dex).at("defender")?;
        if attacker.met_with.or(defender.met_with).is_some() {
            request.attacker.pokemon.check_for_story().at("attacker")?;
            request.defender.pokemon.check_for_story().at("defender")?;
        }
        let usual = if attacker.met_with.is_some() { Side::Foe } else { Side::Player };
        let side = attacker.side.or(defender.side.map(Side::other)).unwrap_or(usual);
        if defender.side == Some(side) {
            return Err(Error::new(format!("both are on the side {:?}; change one", side.id()))
                .at("side")
                .at("defender"));
        }
        let moves = attacker.read_moves(request, dex)?;
        let uses = request.uses.map_or(USUAL_USES.max(moves.len()), |uses| uses as usize);
        let uses = in_range(uses, moves.len()..=DAMAGE_USES).at("uses")?;
        // With two trainers' Pokémon one has to stand on the player's side, where it earns no badge.
        let (own, foe) = if side == Side::Player { (&attacker, &defender) } else { (&defender, &attacker) };
        let assumed = foe.met_with.filter(|_| dex.game() != Game::Ruby);
        let has_badges = own.met_with.is_none() || attacker.side.or(defender.side).is_some();
        let setup = Setup {
            kind: read_kind(request, dex.game())?,
            doubles: request.doubles,
            badges: request
                .badges
                .or(assumed)
                .filter(|_| has_badges)
                .unwrap_or_default()
                .in_game(dex.game())
                .at("badges")?,
            weather: request.weather.unwrap_or_default(),
            terrain: request.terrain.unwrap_or_default(),
            ..Setup::new(Vec::new(), Vec::new())
        };
        let lessons = each(&request.tutorial_flags, |name| Lesson::find(name)).at("tutorial_flags")?;
        if !lessons.is_empty() && setup.kind != Kind::FirstBattle {
            return Err(Error::new("only FireRed's kind first-battle has them; leave this out").at("tutorial_flags"));
        }
        Ok(Self { moves, uses, attacker, defender, side, lessons, setup })
    }

    /// The attacker and the defender.
    pub fn pokemon(&self) -> [&Pokemon; 2] {
        [&self.attacker.pokemon, &self.defender.pokemon]
    }

    /// Those of the two that are no trainer's.
    pub fn not_trainers(&self) -> impl Iterator<Item = &Pokemon> {
        [&self.attacker, &self.defender].into_iter().filter(|one| one.met_with.is_none()).map(|one| &one.pokemon)
    }

    pub fn badges(&self) -> Badges {
        Badges(self.setup.badges)
    }

    /// The battle between this attacker and this defender.
    pub fn setting<'a>(&self, dex: &'a Dex, pokemon: [Pokemon; 2]) -> Result<Setting<'a>> {
        let party = |one| std::iter::once(one).chain(self.setup.doubles.then(|| Duel::bystander(dex))).collect();
        let [attackers, defenders] = pokemon.map(party);
        let (player, foe) = if self.side == Side::Player { (attackers, defenders) } else { (defenders, attackers) };
        Ok(Setting::new(dex, Setup { player, foe, ..self.setup.clone() })?)
    }

    pub fn duel<'a>(&self, setting: &'a Setting<'a>) -> Duel<'a> {
        Duel::new(setting, self.side, [&self.attacker.stance, &self.defender.stance], &self.lessons)
    }
}

fn read_kind(request: &Request, game: Game) -> Result<Kind> {
    if request.badges.is_some_and(|badges| badges.names().next().is_some()) {
        not_in_ruby(game, "the badges' boosts to damage").at("badges")?;
    }
    match request.kind.unwrap_or_default().in_game(game)? {
        kind @ (Kind::Safari | Kind::Ghost) => {
            Err(Error::new(format!("no move is made in a battle of kind {:?}; use another", kind.id())).at("kind"))
        }
        kind => Ok(kind),
    }
}

/// Which of two names a list holds.
fn either(list: &[String], what: &'static str, ids: [&str; 2]) -> Result<[bool; 2]> {
    let found = each(list, |name| names::find(what, name, (0..).zip(ids)))?;
    Ok([0, 1].map(|index| found.contains(&index)))
}

impl Member {
    fn read(given: &Fighter, dex: &Dex) -> Result<Self> {
        let pokemon = given.pokemon.resolve(dex)?;
        in_range(pokemon.hp, 1..=pokemon.stats[0]).at("hp")?;
        let stages = given.stages.unwrap_or_default();
        each(&stages, |&stage| in_range(stage, -Battler::MAX_STAGE..=Battler::MAX_STAGE)).at("stages")?;
        let [reflect, light_screen] = either(&given.screens, "screen", ["reflect", "light-screen"]).at("screens")?;
        let edges = each(&given.conditions, |name| Edge::find(name)).at("conditions")?;
        let stance = Stance { stages, focus_energy: given.focus_energy, reflect, light_screen, edges };
        let side = keyword(given.side.as_deref()).at("side")?;
        let trainer = given.pokemon.trainer().map(|name| dex.find_trainer(name, None)).transpose()?;
        let met_with = trainer.map(|trainer| Badges(trainer.badges));
        Ok(Self { pokemon, side, met_with, stance })
    }

    fn read_moves(&self, request: &Request, dex: &Dex) -> Result<Vec<Move>> {
        let read = |name: &String| {
            let used: Move = dex.find(name)?;
            let problem = match dex[used].effect {
                Effect::Metronome | Effect::Assist | Effect::SleepTalk | Effect::MirrorMove => {
                    "calls another move; name that one"
                }
                Effect::Counter | Effect::MirrorCoat | Effect::Bide => {
                    "pays back a hit, and here the defender does nothing; matchup plays both sides"
                }
                Effect::HiddenPower if self.pokemon.unknown().ivs.is_some() => {
                    "takes its type from the IVs; give the attacker's"
                }
                _ => return Ok(used),
            };
            Err(Error::new(format!("{} {problem}", dex[used].id)))
        };
        let mut moves = vec![read(&request.r#move).at("move")?];
        moves.extend(count(&request.then, 0..=DAMAGE_USES - 1).and_then(|then| each(then, read)).at("then")?);
        if dex[self.pokemon.item].held == Held::ChoiceBand && moves.iter().any(|&used| used != moves[0]) {
            return Err(Error::new("the Choice Band allows only the first move; leave this out").at("then"));
        }
        Ok(moves)
    }
}
