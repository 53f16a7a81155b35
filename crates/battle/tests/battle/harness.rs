//! A battle to play by script, or to ask the exact odds of.

use std::collections::BTreeMap;
use std::ops::Deref;

use lockon_battle::{Battle, Choice, Event, Kind, Outcomes, Setting, Setup, Spot};
use lockon_chance::{Exact, Scripted, Weight};
use lockon_dex::{Ability, Dex, Keyword, Move, Pokemon, Status};

pub const PLAYER: Spot = Spot::PlayerLeft;
pub const FOE: Spot = Spot::FoeLeft;

/// Unless a script says otherwise, moves hit for their highest damage and nothing else of chance happens.
const UNEVENTFUL: [(&str, u32); 7] = [
    ("confusion-hit", 1),
    ("crit", 1),
    ("effect", 99),
    ("focus-band", 99),
    ("paralysis", 1),
    ("quick-claw", 0xFFFF),
    ("thaw", 1),
];

/// A Pokémon from its species, its level and then any of: moves, `@item`, an ability, a status (`toxic` is one), `traded`, `hp=N`,
/// `exp=N`, `speed=N`, and `stats=N` for all but HP. It has no ability unless one is named.
pub fn pokemon(text: &str) -> Pokemon {
    let (dex, mut words) = (Dex::firered(), text.split_whitespace());
    let (species, level) = (dex.find(words.next().unwrap()).unwrap(), words.next().unwrap().parse().unwrap());
    let mut pokemon = Pokemon { moves: [Move::NONE; 4], ability: Ability::None, ..Pokemon::new(dex, species, level) };
    for word in words {
        match word.split_once('=').map(|(name, figure)| (name, figure.parse::<u32>().unwrap())) {
            Some(("hp", hp)) => pokemon.hp = hp as u16,
            Some(("exp", exp)) => pokemon.exp = exp,
            Some(("speed", speed)) => pokemon.stats[5] = speed as u16,
            Some(("stats", stat)) => pokemon.stats[1..].fill(stat as u16),
            _ if word == "traded" => pokemon.traded = true,
            _ if word.starts_with('@') => pokemon.item = dex.find(&word[1..]).unwrap(),
            _ => match (dex.look_up(word), Status::find(word)) {
                (_, Ok(status)) => pokemon.status = status,
                (Some(known), _) => *pokemon.moves.iter_mut().find(|slot| **slot == Move::NONE).unwrap() = known,
                _ => pokemon.ability = Ability::find(word).unwrap(),
            },
        }
    }
    Pokemon { pp: pokemon.max_pp(dex), ..pokemon }
}

/// A battle between parties written as `pokemon, pokemon`, with any item in the Bag.
pub fn setup(kind: Kind, player: &str, foe: &str) -> Setup {
    let party = |text: &str| text.split(',').map(pokemon).collect();
    Setup { kind, bag: None, ..Setup::new(party(player), party(foe)) }
}

/// A battle past its opening. It dereferences to the state.
pub struct Fight {
    pub setting: Setting<'static>,
    pub battle: Battle,
}

impl Deref for Fight {
    type Target = Battle;

    fn deref(&self) -> &Battle {
        &self.battle
    }
}

impl Fight {
    pub fn of(setup: Setup) -> Self {
        let setting = Setting::new(Dex::firered(), setup).unwrap();
        let mut fight = Self { battle: Battle::new(&setting), setting };
        fight.play("");
        fight
    }

    pub fn new(kind: Kind, player: &str, foe: &str) -> Self {
        Self::of(setup(kind, player, foe))
    }

    /// A link battle, in which both sides are chosen for.
    pub fn link(player: &str, foe: &str) -> Self {
        Self::new(Kind::Link, player, foe)
    }

    /// Answers the open questions with `choices`, such as `move 1, switch 2`, and plays on uneventfully.
    pub fn play(&mut self, choices: &str) -> Vec<Event> {
        self.play_with(choices, &[])
    }

    /// The same with named rolls, each of which must be asked for.
    pub fn play_with(&mut self, choices: &str, rolls: &[(&'static str, u32)]) -> Vec<Event> {
        let (mut script, mut events) = (Scripted::new(rolls).otherwise(&UNEVENTFUL), Vec::new());
        self.battle = self.answered(self.battle, choices);
        let mut listen: &mut dyn FnMut(Event) = &mut |event| events.push(event);
        self.battle.advance(&self.setting, &mut script, &mut listen);
        assert_eq!(script.unused(), [], "these rolls were never asked for");
        events
    }

    /// The HP that the foe's lead loses to [`Fight::play_with`].
    pub fn damage(&mut self, choices: &str, rolls: &[(&'static str, u32)]) -> u16 {
        let before = self.hp(FOE);
        self.play_with(choices, rolls);
        before - self.hp(FOE)
    }

    /// Why the game would not take this choice.
    pub fn refusal(&self, choice: &str) -> String {
        self.check(&self.setting, Choice::parse(self.setting.dex(), choice).unwrap()).unwrap_err().to_string()
    }

    /// The exact chance of each value of `figure` after each of these turns has been played, as the player sees it.
    /// A battle that ends or stops for a replacement stays as it is.
    pub fn odds<T: Ord>(&self, turns: &[&str], figure: impl Fn(&Battle) -> T) -> Vec<(T, String)> {
        let mut battles = vec![(self.as_seen(&self.setting), Exact::one())];
        for choices in turns {
            for (battle, _) in battles.iter_mut().filter(|entry| entry.0.is_turn_start()) {
                *battle = self.answered(*battle, choices);
            }
            let before = battles.iter().map(|(battle, chance)| (battle, chance.clone()));
            battles = Outcomes::default().of_any(&self.setting, before).to_vec();
        }
        let mut odds = BTreeMap::new();
        for (battle, chance) in &battles {
            odds.entry(figure(battle)).or_insert_with(Exact::zero).add(chance);
        }
        odds.into_iter().map(|(value, chance)| (value, chance.to_string())).collect()
    }

    /// The exact chance that `holds` after these turns.
    pub fn chance(&self, turns: &[&str], holds: impl Fn(&Battle) -> bool) -> String {
        self.odds(turns, holds).into_iter().find(|entry| entry.0).map_or("0".into(), |entry| entry.1)
    }

    fn answered(&self, mut battle: Battle, choices: &str) -> Battle {
        for text in choices.split_terminator(',') {
            let choice = Choice::parse(self.setting.dex(), text).unwrap();
            battle.choose(&self.setting, choice).unwrap_or_else(|illegal| panic!("{text}: {illegal}"));
        }
        assert_eq!(battle.question(), None, "{choices:?} leaves a question open");
        battle
    }
}

/// Who announced a move, in order.
pub fn movers(events: &[Event]) -> Vec<Spot> {
    events.iter().filter_map(|event| if let Event::Used { user, .. } = event { Some(*user) } else { None }).collect()
}
