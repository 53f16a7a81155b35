//! The arguments that say who fights whom.

use std::path::PathBuf;

use lockon::{Context, Foe, Result, Team, Terms};

use crate::args::{self, TeamArgs};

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

    /// The battle style in the game's options: set or shift [default: a save's, or else set]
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
    pub team: Team,
}

impl BattleArgs {
    pub fn read(&self, context: &Context) -> Result<Fight> {
        let team = self.team.read(context)?;
        let context = &team.game().map_or_else(|| context.clone(), |game| context.clone().with_game(game));
        let usual = match (&self.foe, &self.wild) {
            (Some(path), _) => self.against_team(&team, &args::team(path, context)?)?,
            (_, Some(words)) => team.against(Foe::Wild(&args::pokemon(words, context)?))?,
            _ => team.against(Foe::Trainer(&self.trainer.join(" ")))?,
        };
        let terms = Terms {
            badges: args::badges(&self.team.badges)?.or(usual.badges),
            kind: args::word("kind", &self.kind)?.or(usual.kind),
            style: args::word("style", &self.style)?.or(usual.style),
            weather: args::word("weather", &self.weather)?,
            terrain: args::word("terrain", &self.terrain)?,
            order: args::word("order", &self.order)?,
            ..usual
        };
        Ok(Fight { terms, team })
    }

    fn against_team(&self, team: &Team, foe: &Team) -> Result<Terms> {
        let mut terms = team.against(Foe::Team(foe))?;
        if !self.ai.is_empty() {
            terms.ai = Some(self.ai.iter().filter(|&pass| pass != "none").cloned().collect());
        }
        Ok(Terms { foe_items: Some(self.foe_items.clone()), doubles: Some(self.doubles), ..terms })
    }
}
