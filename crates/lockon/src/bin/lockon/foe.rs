//! The arguments that say who fights whom.

use std::path::PathBuf;

use lockon::{BattleKind, Context, Pokemon, Result, Terms};

use super::args::{self, Player, TeamArgs};

/// A team against a trainer, a paste or a wild Pokémon.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("opponent").required(true).args(["trainer", "foe", "wild"]))]
pub struct BattleArgs {
    /// A trainer's name or id, such as misty or rival-cerulean; `lockon trainers` lists them
    trainer: Vec<String>,

    #[command(flatten)]
    team: TeamArgs,

    /// Fight the team in this paste or save
    #[arg(long, value_name = "FILE")]
    foe: Option<PathBuf>,

    /// Fight this wild Pokémon, given in a few words such as 'snorlax 30'
    #[arg(long, value_name = "POKEMON")]
    wild: Option<String>,

    /// How the --foe picks moves: any of bad-move, viability and try-to-faint, or none [default: all three]
    #[arg(long, value_name = "PASSES", value_delimiter = ',', requires = "foe")]
    ai: Vec<String>,

    /// Up to four items that the --foe can use
    #[arg(long, value_name = "ITEMS", value_delimiter = ',', requires = "foe")]
    foe_items: Vec<String>,

    /// Make the fight against the --foe a double battle
    #[arg(long, requires = "foe")]
    doubles: bool,

    /// The kind of battle, such as first-battle, legendary, scripted or roamer [default: trainer, or wild]
    #[arg(long)]
    kind: Option<String>,

    /// The battle style in the game's options: set or shift [default: set]
    #[arg(long)]
    style: Option<String>,

    /// The lasting weather of the place: rain, sun or sandstorm
    #[arg(long)]
    weather: Option<String>,

    /// The ground, for Nature Power, Secret Power and Camouflage [default: grass]
    #[arg(long)]
    terrain: Option<String>,

    /// Who acts first: by the rules of firered, or the modern ones [default: firered]
    #[arg(long, value_name = "RULES")]
    order: Option<String>,
}

/// What [`BattleArgs`] come to.
pub struct Fight {
    pub terms: Terms,
    pub player: Player,
}

impl BattleArgs {
    pub fn read(&self, context: &Context) -> Result<Fight> {
        let (dex, player) = (context.dex(), self.team.read(context)?);
        let mut terms = Terms {
            player: player.party.clone(),
            badges: player.badges,
            kind: args::word("kind", &self.kind)?,
            style: args::word("style", &self.style)?,
            weather: args::word("weather", &self.weather)?,
            terrain: args::word("terrain", &self.terrain)?,
            order: self.order.clone(),
            ..Terms::default()
        };
        if let Some(path) = &self.foe {
            terms.foe = Some(args::team(path, dex)?.party.iter().map(|pokemon| Pokemon::brief(dex, pokemon)).collect());
            terms.ai = Some(match &self.ai[..] {
                [] => lockon_dex::Ai::all().ids().map(String::from).collect(),
                passes => passes.iter().filter(|&pass| pass != "none").cloned().collect(),
            });
            (terms.foe_items, terms.doubles) = (Some(self.foe_items.clone()), Some(self.doubles));
        } else if let Some(words) = &self.wild {
            terms.foe = Some(vec![args::pokemon(words, context)?]);
            terms.kind.get_or_insert(BattleKind::Wild);
        } else {
            let trainer = player.trainer(&self.trainer.join(" "), context)?;
            terms.trainer = Some(trainer.id.to_string());
            terms.assume_badges = player.badges.is_none().then_some(true);
            if trainer.id.starts_with("rival-oaks-lab") {
                terms.kind.get_or_insert(BattleKind::FirstBattle);
            }
        }
        Ok(Fight { terms, player })
    }
}
