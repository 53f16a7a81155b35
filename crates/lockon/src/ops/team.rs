//! Reads a save or a paste.
//!
//! ```
//! use lockon::ops::team::Request;
//!
//! // The bytes of a save work too.
//! let request = Request::from_bytes(b"Onix\nLevel: 14\n- Rock Tomb\n");
//! let answer = request.answer(&lockon::Context::new())?;
//! assert_eq!(answer.party[0].species.as_deref(), Some("onix"));
//! # Ok::<(), lockon::Error>(())
//! ```

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use lockon_import::{Team, paste, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{fight, memory};
use crate::error::At;
use crate::wire::{picks, player};
use crate::{Badges, Bag, Context, Doubt, Error, Game, Pokemon, Result, Rival, Style};

/// A team file's content: give `text` or `base64`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Request {
    /// A paste.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// The bytes of a save, an mGBA save state or a paste, compressed or not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub base64: Option<String>,
    /// The game of a paste: `firered`, the default; `leafgreen` or `emerald`. A save has its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Game>,
    /// The Pokémon to make the party of, in order: each a nickname, a species, or a number that counts through the
    /// party and then the boxed ones. Words after it change it, as in `paras 18 @oran-berry`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pick: Vec<String>,
    /// Raises everyone to this level, with the evolutions and moves that this brings, and boxes those above it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level_cap: Option<u8>,
    /// Restores the party's HP, PP and status.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub heal: bool,
    /// Adds the party to the answer as a Showdown paste.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub paste: bool,
}

/// What the file holds. `party`, `badges` and `bag` are valid in a request.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Answer {
    /// For a save, `emerald`, or `firered-leafgreen`, since a save does not record which of the two wrote it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// A save's `game` for requests. FireRed and LeafGreen are told apart by where the player's Pokémon were met.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<Game>,
    /// A save's battle style.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub style: Option<Style>,
    /// A save's badges.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub badges: Option<Badges>,
    /// The party, without eggs.
    pub party: Vec<Pokemon>,
    /// A save's boxed Pokémon, without eggs; or a paste's sets beyond its first team.
    pub boxed: Vec<Pokemon>,
    /// The box places that are taken in the file, eggs included.
    pub box_count: usize,
    /// A save's 14 boxes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub boxes: Vec<PcBox>,
    /// A save's items that can be used in battle.
    pub bag: Bag,
    /// The TMs and HMs in a save's Bag and PC.
    #[serde(skip_serializing_if = "Bag::is_empty")]
    pub machines: Bag,
    /// The items in a save's Bag and PC that do something when held.
    #[serde(skip_serializing_if = "Bag::is_empty")]
    pub held_items: Bag,
    /// The trainers that a save marks as beaten.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub beaten: Vec<String>,
    /// The starter, which decides the rival's team: as a save records it, or else the one starter's family in the paste.
    pub starter: Option<String>,
    /// An Emerald save's rival: `may` or `brendan`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rival: Option<Rival>,
    /// Whether a save's player has entered the Hall of Fame.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub champion: bool,
    /// The party in Showdown's format, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paste: Option<String>,
    /// Why a save cannot come from the game that the data describes, as a randomizer's or a hack's may not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub misfit: Option<String>,
    /// The sets that state no level, by their numbers through `party` and `boxed`. They are listed at level 100, with a `doubt`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub no_level: Vec<usize>,
    /// For a save state that was taken in a battle, that fight from that very turn, as a request to `fight`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fight: Option<fight::Request>,
    /// In its place, why no advice can be given from that state, for people.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub obstacle: Option<String>,
    /// What was doubtful, for people.
    pub warnings: Vec<String>,
}

/// A box of the PC.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PcBox {
    /// As the player named it.
    pub name: String,
    /// What the save has in it, by their numbers through `party` and `boxed`.
    pub members: Vec<usize>,
}

impl Request {
    /// A request to read a file with this content.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        match text::decode(bytes) {
            Ok(text) => Self { text: Some(text.into()), ..Self::default() },
            Err(_) => Self { base64: Some(STANDARD.encode(bytes)), ..Self::default() },
        }
    }

    /// Answers it.
    ///
    /// # Errors
    /// If the content is not a whole FireRed, LeafGreen or Emerald save or a valid paste, or a pick is not in it.
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let (mut team, context) =
            self.read(&self.game.map_or_else(|| context.clone(), |game| context.clone().with_game(game)))?;
        let dex = context.dex();
        let by_hand =
            if self.pick.is_empty() { Vec::new() } else { picks::pick(dex, &mut team, &self.pick).at("pick")? };
        if let Some(level) = self.level_cap {
            let warning = picks::cap(dex, &mut team, level, &by_hand).at("level_cap")?;
            team.warnings.extend(warning);
        }
        if self.heal {
            team.heal(dex);
        }
        let misfit = team.misfit.is_some().then_some(Doubt::Misfit);
        let doubt = |number| misfit.or(team.no_level.contains(&number).then_some(Doubt::NoLevel));
        let written = |(pokemon, number)| Pokemon { doubt: doubt(number), ..Pokemon::full(dex, pokemon) };
        let mut party: Vec<_> = team.all().zip(1..).map(written).collect();
        let boxed = party.split_off(team.party.len());
        let under_way = team.memory.as_ref().map_or(Ok(None), |state| memory::fight_in(state, &context));
        Ok(Answer {
            obstacle: under_way.as_ref().err().map(Error::to_string),
            fight: under_way.unwrap_or_default(),
            game: team.is_save.then(|| if dex.game().is_hoenn() { "emerald" } else { "firered-leafgreen" }.into()),
            version: team.version,
            style: team.style,
            badges: team.badges.map(Badges),
            party,
            boxed,
            box_count: team.box_count,
            bag: player::written_bag(dex, &team.bag),
            boxes: team.boxes.into_iter().map(|pc_box| PcBox { name: pc_box.name, members: pc_box.members }).collect(),
            machines: player::written_bag(dex, &team.machines),
            held_items: player::written_bag(dex, &team.held_items),
            beaten: team.beaten.into_iter().map(String::from).collect(),
            misfit: team.misfit,
            no_level: team.no_level,
            starter: team.starter.map(|starter| dex[starter].id.to_string()),
            rival: team.rival,
            champion: team.is_champion,
            paste: self.paste.then(|| paste::write(dex, &team.party)),
            warnings: team.warnings,
        })
    }

    fn read(&self, context: &Context) -> Result<(Team, Context)> {
        match (&self.text, &self.base64) {
            (Some(text), None) => context.read_team(text.as_bytes()).at("text"),
            (None, Some(base64)) => {
                let bytes = STANDARD.decode(base64.split_whitespace().collect::<String>());
                let bytes = bytes.map_err(|fault| Error::new(format!("this is not base64: {fault}"))).at("base64")?;
                context.read_team(&bytes).at("base64")
            }
            _ => Err(Error::new("give either a paste as \"text\" or a file as \"base64\"").at("text")),
        }
    }
}
