//! Seeded random battles that draw on every move, ability, item and kind of battle.

use lockon_battle::{BagEffect, Battle, Choice, Kind, OrderRules, Setting, Setup, Style, Terrain, Weather};
use lockon_chance::Sampler;
use lockon_dex::{
    Ability, Ai, Badges, Dex, Effect, Game, Held, Item, Move, MoveFlags, Named, Nature, Pokemon, Species, Status,
    Target, Type,
};
use strum::VariantArray;

/// Makes up battles and choices.
pub struct Dice(pub Sampler, Game);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self::of(Game::FireRed, seed)
    }

    pub fn of(game: Game, seed: u64) -> Self {
        Self(Sampler::new(seed), game)
    }

    /// The tables of its game.
    pub fn dex(&self) -> &'static Dex {
        Dex::of(self.1)
    }

    /// [`Self::setup`] in its game, checked.
    pub fn setting(&mut self, top_level: usize) -> Setting<'static> {
        Setting::new(self.dex(), self.setup(self.dex(), top_level)).unwrap()
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.0.index(count) == 0
    }

    fn up_to(&mut self, most: usize) -> usize {
        1 + self.0.index(most)
    }

    fn pick<T: Copy>(&mut self, from: &[T]) -> T {
        from[self.0.index(from.len())]
    }

    fn any<T: Named>(&mut self, dex: &Dex, fits: impl Fn(T) -> bool) -> T {
        let count = T::all(dex).count();
        std::iter::repeat_with(|| T::all(dex).nth(self.0.index(count)).unwrap()).find(|&entry| fits(entry)).unwrap()
    }

    pub fn choice(&mut self, setting: &Setting, battle: &Battle) -> Choice {
        let choices = battle.choices(setting);
        // Moves are where the rules are, and a full Bag would crowd them out.
        let moves =
            choices.iter().take_while(|choice| matches!(choice, Choice::Move { .. } | Choice::Struggle)).count();
        let among = if moves == 0 || self.one_in(4) { choices.len() } else { moves };
        self.pick(&choices[..among])
    }

    /// Answers every open question.
    pub fn answer(&mut self, setting: &Setting, battle: &mut Battle) {
        while battle.question().is_some() {
            battle.choose_unchecked(setting, self.choice(setting, battle));
        }
    }

    fn pokemon(&mut self, dex: &Dex, moves: &[Move], top_level: usize) -> Pokemon {
        let mut pokemon = Pokemon::new(dex, self.any(dex, |_| true), self.up_to(top_level) as u8);
        pokemon.moves = [Move::NONE; 4];
        for slot in 0..self.up_to(8).min(4) {
            let known = std::iter::repeat_with(|| self.pick(moves)).find(|known| !pokemon.moves.contains(known));
            pokemon.moves[slot] = known.unwrap();
        }
        (pokemon.nature, pokemon.ability) = (self.pick(Nature::VARIANTS), self.pick(Ability::VARIANTS));
        pokemon.item =
            if self.one_in(4) { Item::NONE } else { self.any(dex, |item: Item| dex[item].held != Held::None) };
        (pokemon.traded, pokemon.friendship) = (self.one_in(8), self.0.index(256) as u8);
        pokemon.gender = self.pick(VariantArray::VARIANTS);
        let mut pokemon = pokemon.refreshed(dex);
        if self.one_in(4) {
            pokemon.hp = self.up_to(pokemon.hp.into()) as u16;
            pokemon.status = self.pick(Status::VARIANTS);
            pokemon.pp = pokemon.pp.map(|pp| pp.min(self.0.index(3) as u8));
        }
        pokemon
    }

    /// A battle of any kind, between Pokémon up to this level.
    pub fn setup(&mut self, dex: &Dex, top_level: usize) -> Setup {
        let is_hoenn = dex.game().is_hoenn();
        let kinds: Vec<Kind> =
            Kind::VARIANTS.iter().copied().filter(|&kind| kind.in_game(dex.game()) == Ok(kind)).collect();
        let kind = if self.one_in(4) { self.pick(&kinds) } else { self.pick(&[Kind::Trainer, Kind::Link]) };
        let doubles = matches!(kind, Kind::Trainer | Kind::Link) && self.one_in(3);
        // Few moves, so that they meet each other and themselves.
        let mut moves = Vec::new();
        while moves.len() < 10 {
            moves.push(self.any(dex, |known| !moves.contains(&known)));
        }
        let mut party = |most: usize| {
            let size = self.up_to(most).max(1 + usize::from(doubles));
            (0..size).map(|_| self.pokemon(dex, &moves, top_level)).collect()
        };
        let plain =
            Setup::new(party(if kind == Kind::Wally { 1 } else { 6 }), party(if kind.has_trainer() { 6 } else { 1 }));
        let is_pair = is_hoenn && doubles && kind == Kind::Trainer && self.one_in(2);
        let mut items = |most: usize| -> Vec<Item> {
            let mut items: Vec<_> = (0..self.0.index(most + 1))
                .map(|_| self.any(dex, |item| BagEffect::in_game(dex, item).is_some()))
                .collect();
            items.sort();
            items.dedup();
            items
        };
        let (bag, foe_items) = (items(6), items(4));
        let has_ai = matches!(kind, Kind::Trainer | Kind::FirstBattle) && !self.one_in(4);
        Setup {
            kind,
            doubles,
            second_trainer: is_pair.then_some(plain.foe.len() as u8 / 2),
            ai: if has_ai {
                Ai::from_bits_truncate(self.0.index(if is_hoenn { 32 } else { 8 }) as u8)
            } else {
                Ai::empty()
            },
            foe_items: if has_ai { foe_items } else { Vec::new() },
            bag: Some(bag.into_iter().map(|item| (item, 2)).collect()),
            badges: Badges::first(self.0.index(9) as u8),
            style: self.pick(Style::VARIANTS),
            weather: if self.one_in(4) { self.pick(Weather::VARIANTS) } else { Weather::None },
            terrain: self.pick(Terrain::VARIANTS),
            order: if self.one_in(6) { OrderRules::Modern } else { OrderRules::Firered },
            safari_balls: self.up_to(30) as u8,
            ..plain
        }
    }

    /// Gives every Pokémon stats at the ends of what is accepted.
    pub fn stretch_stats(&mut self, setup: &mut Setup) {
        for pokemon in setup.player.iter_mut().chain(&mut setup.foe) {
            pokemon.stats = pokemon.stats.map(|stat| self.pick(&[1, 999, 999, stat]));
            pokemon.hp = pokemon.stats[0];
        }
    }

    /// A ROM hack whose moves have any effect with any target, and whose figures are at their ends.
    pub fn hack(&mut self) -> Dex {
        let mut dex = self.dex().clone();
        for known in Move::all(self.dex()) {
            let data = &mut dex[known];
            (data.effect, data.target) = (self.pick(Effect::VARIANTS), self.pick(Target::VARIANTS));
            (data.kind, data.flags) =
                (self.pick(Type::VARIANTS), MoveFlags::from_bits_truncate(self.0.index(256) as u8));
            (data.power, data.accuracy) = (self.pick(&[0, 1, 40, 255]), self.pick(&[0, 1, 100, 100, 100]));
            (data.pp, data.priority) = (self.pick(&[1, 40, 40]), self.pick(&[-7, 0, 7]));
            data.effect_chance = self.pick(&[0, 100]);
        }
        for species in Species::all(self.dex()) {
            let data = &mut dex[species];
            data.base_stats = data.base_stats.map(|base| self.pick(&[1, 255, base]));
            (data.exp_yield, data.catch_rate) = (self.pick(&[0, 255]), self.pick(&[1, 255]));
            (data.ev_yield, data.safari_flee_rate) = ([self.pick(&[0, 3]); 6], self.pick(&[0, 255]));
        }
        for _ in 0..200 {
            let (attack, defend) = (self.pick(Type::VARIANTS), self.pick(Type::VARIANTS));
            dex.type_chart = dex.type_chart.with(attack, defend, self.pick(&[0, 5, 20]), self.one_in(8));
        }
        dex
    }
}
