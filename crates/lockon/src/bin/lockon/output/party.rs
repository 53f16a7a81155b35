//! Pokémon for people.

use std::sync::OnceLock;

use lockon::text::title;
use lockon::{Context, Pokemon, Unknown};

use super::{Page, Table, Text};

/// The data of the one question that a run asks.
static DATA: OnceLock<Context> = OnceLock::new();

/// Makes [`name`] give a ROM hack's names.
pub fn use_names_of(context: &Context) {
    DATA.get_or_init(|| context.clone());
}

/// The name of the species, move or item with this id.
pub fn name(id: &str) -> String {
    DATA.get_or_init(Context::new).name_of(id)
}

/// `Shelly (Wartortle)`, or the species alone.
pub fn label(pokemon: &Pokemon) -> String {
    let species = name(pokemon.species.as_deref().unwrap_or_default());
    pokemon.nickname.as_ref().map_or_else(|| species.clone(), |nickname| format!("{nickname} ({species})"))
}

impl Page {
    /// A table of Pokémon from an answer, numbered from 1, and then their moves.
    pub fn party(&mut self, party: &[Pokemon]) {
        let header = ["", "Pokémon", "Lv", "HP", "Atk", "Def", "SpA", "SpD", "Spe", "Nature", "Ability", ""];
        let (mut figures, mut moves) = (Table::new(header).right([0, 2, 3, 4, 5, 6, 7, 8]), Table::default());
        for (pokemon, slot) in party.iter().zip(1..) {
            let keyword = |id: &Option<String>, what| {
                Text::from(if pokemon.lacks(what) { "?".into() } else { title(id.as_deref().unwrap_or_default()) })
            };
            let who = [Text::from(format!("{slot}")).dim(), Text::from(label(pokemon)).bold()];
            let [full, stats @ ..] = pokemon.stats.unwrap_or_default();
            let hp = match pokemon.hp {
                Some(0) => Text::from(format!("0/{full}")).bad(),
                Some(hp) if hp < full => Text::from(format!("{hp}/{full}")).warning(),
                _ => full.to_string().into(),
            };
            let mut row = Vec::from(who.clone());
            row.extend([pokemon.level.unwrap_or_default().to_string().into(), hp]);
            row.extend(stats.map(|stat| stat.to_string().into()));
            row.extend([
                keyword(&pokemon.nature, Unknown::Nature),
                keyword(&pokemon.ability, Unknown::Ability),
                remarks(pokemon),
            ]);
            figures.row(row);
            moves.row(who.into_iter().chain(pokemon.moves.iter().flatten().map(|id| name(id).into())));
        }
        self.table(&figures);
        self.gap();
        self.table(&moves);
    }
}

fn remarks(pokemon: &Pokemon) -> Text {
    let remarks = [
        pokemon.item.as_deref().map(|item| Text::from(format!("@ {}", name(item)))),
        pokemon.status.as_deref().map(|status| Text::from(status).bad()),
        (pokemon.lacks(Unknown::Ivs) && pokemon.ivs.is_some()).then(|| Text::from("typical IVs").dim()),
        pokemon.traded.map(|_| Text::from("traded").dim()),
    ];
    remarks.into_iter().flatten().reduce(|all, remark| all + ", " + remark).unwrap_or_default()
}
