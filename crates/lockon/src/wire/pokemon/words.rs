//! A request's Pokémon from a few words: `wartortle 25 modest @mystic-water burned`, `misty:starmie 50%`.

use lockon_dex::{Dex, Item, Keyword, MAX_IV};
use lockon_import::Team;
use lockon_import::words::{Description, Hp, longest_name, split};

use super::{Pokemon, Unknown};
use crate::{Error, Result};

impl Pokemon {
    /// The same Pokémon with its `words` turned into fields. What neither gives stays unset.
    pub(crate) fn spelt_out(&self, dex: &Dex) -> Result<Self> {
        let Some(text) = &self.words else { return Ok(self.clone()) };
        let fields = Self { words: None, ..self.clone() };
        match text.rsplit_once(':') {
            Some((trainer, words)) => {
                let party = dex.find_trainer(trainer.trim(), None)?.pokemon(dex);
                from_team(dex, &Team { party, ..Team::default() }, words, fields)
            }
            None => describe(dex, &split(text)?, Self::default(), fields),
        }
    }

    /// Lays these fields over `base`, dropping those of its figures that they make stale.
    fn over(self, mut base: Self) -> Self {
        if self.level.is_some() || self.species.is_some() {
            base.exp = None;
        }
        let has_genes = [Unknown::Ivs, Unknown::Nature].into_iter().any(|what| self.gives(what) || self.lacks(what));
        if self.level.is_some() || self.species.is_some() || self.evs.is_some() || has_genes {
            (base.stats, base.hp) = (None, None);
        }
        if self.stats.is_some() {
            base.hp = None;
        }
        if self.moves.is_some() {
            (base.pp, base.pp_ups) = (None, None);
        }
        if self.status.is_some() {
            base.sleep_turns = None;
        }
        self.or(base)
    }
}

/// The member of a team that `text` starts by naming, changed by the rest of its words and then by `fields`.
pub fn from_team(dex: &Dex, team: &Team, text: &str, fields: Pokemon) -> Result<Pokemon> {
    let words = split(text)?;
    let Some((member, length)) = longest_name(&words, |name| team.find(dex, name).ok()) else {
        let unknown = team.find(dex, words.first().copied().unwrap_or_default()).err();
        return Err(unknown.map_or_else(|| Error::new("name a Pokémon after the colon"), Error::from));
    };
    describe(dex, &words[length..], Pokemon::brief(dex, member), fields)
}

/// The name of the member that `text` starts by naming, if neither its set nor the words state its level.
pub fn without_level<'a>(dex: &'a Dex, team: &'a Team, text: &str) -> Option<&'a str> {
    let (words, mut said) = (split(text).ok()?, Description::default());
    let (member, length) = longest_name(&words, |name| team.find(dex, name).ok())?;
    said.read(dex, &words[length..]).ok()?;
    let number = team.all().position(|other| std::ptr::eq(other, member))? + 1;
    (said.level.is_none() && team.no_level.contains(&number)).then(|| member.name(dex))
}

fn describe(dex: &Dex, words: &[&str], mut base: Pokemon, fields: Pokemon) -> Result<Pokemon> {
    let mut said = Description::default();
    said.read(dex, words)?;
    // A set that states no IVs has 31s, and only those give way to the stats that are shown.
    let has_own_ivs = base.ivs.is_some_and(|ivs| ivs != [MAX_IV; 6]);
    let unknown = said.implied_unknown(said.nature)?;
    base.evs.take_if(|evs| *evs == [0; 6] && said.stats.is_some());
    let unknown = Pokemon::lacking(if has_own_ivs { said.unknown } else { unknown });
    let mut pokemon = fields.or(as_fields(dex, &said, unknown)).over(base);
    if pokemon.species.is_none() || pokemon.level.is_none() {
        let missing = if pokemon.species.is_none() { "species" } else { "level" };
        let species = pokemon.species.as_deref().unwrap_or("onix");
        return Err(Error::new(format!("the {missing} is missing; write, for instance, \"{species} 14\"")));
    }
    if said.form.is_some() && pokemon.stats.is_none() {
        pokemon.stats = said.stats_of_form(dex, &pokemon.resolve(dex)?);
    }
    if let Some(share @ Hp::Percent(_)) = said.hp {
        pokemon.hp = Some(share.of(pokemon.resolve(dex)?.stats[0]));
    }
    Ok(pokemon)
}

/// What was said, but for what follows from the stats.
fn as_fields(dex: &Dex, said: &Description, unknown: Pokemon) -> Pokemon {
    fn id(keyword: Option<impl Keyword>) -> Option<String> {
        keyword.map(|keyword| keyword.id().into())
    }
    Pokemon {
        species: said.species.map(|species| dex[species].id.to_string()),
        level: said.level,
        nature: id(said.nature),
        ability: id(said.ability),
        gender: id(said.gender),
        ivs: said.implied_ivs(),
        evs: said.evs,
        stats: said.stats,
        moves: (!said.moves.is_empty()).then(|| said.moves.iter().map(|&known| dex[known].id.to_string()).collect()),
        item: said.item.map(|item| if item == Item::NONE { "none" } else { dex[item].id }.into()),
        friendship: said.friendship,
        hp: if let Some(Hp::Points(points)) = said.hp { Some(points) } else { None },
        status: id(said.status),
        traded: said.traded,
        fateful_encounter: said.fateful_encounter,
        ..unknown
    }
}
