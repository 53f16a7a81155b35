//! Writing a paste.

use lockon_dex::{Dex, Gender, Keyword, Move, Pokemon, Species, hidden_power};

use super::set::default_friendship;
use super::spread;
use crate::legal::MAX_IV;
use crate::words::UNKNOWN;
use crate::words::vocabulary::DEOXYS_FORMS;

/// The party as Showdown imports it. The format has no place for HP, PP, status, experience or stored stats.
/// What is unknown is written in lockon's own way.
pub fn write(dex: &Dex, party: &[Pokemon]) -> String {
    party.iter().map(|pokemon| set(dex, pokemon)).collect::<Vec<_>>().join("\n")
}

fn set(dex: &Dex, pokemon: &Pokemon) -> String {
    let (unknown, exactly) = (pokemon.unknown(), |values: [u8; 6]| values.map(|value| [value; 2]));
    let unless = |is_unknown, name: String| if is_unknown { UNKNOWN.into() } else { name };
    let is_shown = pokemon.has_unknown_genes() && pokemon.stat_bounds(dex) == [pokemon.stats; 2];
    let details = [
        Some(heading(dex, pokemon)),
        Some(format!("Ability: {}", unless(unknown.ability, pokemon.ability.name()))),
        Some(format!("Level: {}", pokemon.level)),
        (pokemon.friendship != default_friendship(&pokemon.moves))
            .then(|| format!("Happiness: {}", pokemon.friendship)),
        spread::write(exactly(pokemon.evs), 0).map(|evs| format!("EVs: {evs}")),
        Some(format!("{} Nature", unless(unknown.nature, pokemon.nature.name()))),
        spread::write(unknown.ivs.unwrap_or(exactly(pokemon.ivs)), MAX_IV).map(|ivs| format!("IVs: {ivs}")),
        is_shown.then(|| format!("Stats: {}", pokemon.stats.map(|stat| stat.to_string()).join("/"))),
        pokemon.never_obeys().then(|| "Fateful Encounter: No".into()),
    ];
    let moves = pokemon.moves.iter().filter_map(|known| known.some()).map(|known| match known {
        Move::HIDDEN_POWER if unknown.ivs.is_none() => {
            format!("- Hidden Power [{}]", hidden_power(pokemon.ivs).0.name())
        }
        _ => format!("- {}", dex[known].name),
    });
    details.into_iter().flatten().chain(moves).map(|line| line + "\n").collect()
}

fn heading(dex: &Dex, pokemon: &Pokemon) -> String {
    let species =
        dex[pokemon.species].name.to_string() + &form(pokemon).map(|form| format!("-{form}")).unwrap_or_default();
    // Leave out whatever would make the line mean something else.
    let nickname =
        pokemon.nickname.as_deref().unwrap_or_default().replace(|c: char| c.is_control() || "@|".contains(c), "");
    let name = match nickname.trim_start_matches(['#', '/', '=', ' ', '[', '{', '<']).trim_end() {
        "" => species,
        nickname => format!("{nickname} ({species})"),
    };
    let gender = match pokemon.gender {
        Gender::Male => " (M)",
        Gender::Female => " (F)",
        Gender::Genderless => "",
    };
    let item = pokemon.item.some().map(|item| format!(" @ {}", dex[item].name));
    name + gender + &item.unwrap_or_default()
}

/// The form that a Deoxys's stats show.
fn form(pokemon: &Pokemon) -> Option<&'static str> {
    let has_form =
        |game| pokemon.species == Species::DEOXYS && pokemon.clone().refreshed(Dex::of(game)).stats == pokemon.stats;
    DEOXYS_FORMS.into_iter().find(|&(game, _)| has_form(game)).map(|(_, form)| form)
}
