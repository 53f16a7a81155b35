//! The arguments that say who fights whom.

use std::path::{Path, PathBuf};

use lockon::ops::fight;
use lockon::{At, Context, Error, Foe, LevelCap, Result, Situation, Team, Terms};

use crate::args::{self, TeamArgs};
use crate::{files, output};

/// A team against a trainer, a paste or a wild Pokémon.
#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("opponent").args(["trainer", "foe", "wild"]),
    mut_arg("team", |team| team.required(false).required_unless_present("trainer"))
)]
pub struct BattleArgs {
    /// A trainer's name or id, such as misty or rival-cerulean; `lockon trainers` lists them. For a run of fights,
    /// several with commas between, or elite-four. Or an mGBA save state that was taken in a battle, with no --team
    trainer: Vec<String>,

    /// In Emerald, a second trainer who joins the first in a double battle
    #[arg(long, value_name = "TRAINER", requires = "trainer")]
    and: Option<String>,

    #[command(flatten)]
    team: TeamArgs,

    /// Raise everyone to this level, with the evolutions and moves that it brings, and leave out those above it
    /// [default: the foe's highest]
    #[arg(long, value_name = "LEVEL", num_args = 0..=1, default_missing_value = "trainer")]
    level_cap: Option<String>,

    /// Fight the team in this paste or save
    #[arg(long, value_name = "FILE")]
    foe: Option<PathBuf>,

    /// Fight this wild Pokémon, given in a few words such as 'snorlax 30'
    #[arg(long, value_name = "POKEMON")]
    wild: Option<String>,

    /// How the --foe picks moves: any of bad-move, viability, try-to-faint and Emerald's setup-first-turn and risky,
    /// or none [default: the first three]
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
    /// From a save state: how the fight stands, and whether a wild foe's species was caught before.
    pub situation: Option<Situation>,
    pub owned: bool,
    /// For a run, its trainers in place of that of the terms.
    pub in_turn: Vec<String>,
    /// The level that `--level-cap` came to.
    pub cap: Option<u8>,
}

impl BattleArgs {
    /// One fight.
    pub fn read(&self, context: &Context) -> Result<Fight> {
        let fight = self.read_run(context)?;
        match fight.in_turn.first() {
            Some(first) => Err(Error::new(format!("this is a run of fights; name one trainer, such as {first}"))),
            None => Ok(fight),
        }
    }

    /// One fight or a run.
    pub fn read_run(&self, context: &Context) -> Result<Fight> {
        let mut fight = self.read_uncapped(context)?;
        if let Some(cap) = self.level_cap()? {
            let (terms, trainers_in_turn) = (fight.terms.clone(), fight.in_turn.clone());
            let level = fight::Request { terms, trainers_in_turn, ..Default::default() }.level_of(cap, context)?;
            fight.team.cap(level).at("--level-cap")?.iter().for_each(|warning| output::warn(warning));
            (fight.terms.player, fight.cap) = (fight.team.party(), Some(level));
        }
        Ok(fight)
    }

    pub fn level_cap(&self) -> Result<Option<LevelCap>> {
        self.level_cap.as_deref().map(str::parse).transpose().at("--level-cap")
    }

    /// One fight or a run, with the team at the levels that it has.
    pub fn read_uncapped(&self, context: &Context) -> Result<Fight> {
        if let Some(state) = self.state() {
            return self.under_way(state, context);
        }
        let team = self.team.read(context)?;
        let mut in_turn = Vec::new();
        let context = &team.game().map_or_else(|| context.clone(), |game| context.clone().with_game(game));
        let usual = match (&self.foe, &self.wild, &self.and) {
            (Some(path), ..) => self.against_team(&team, &args::team(path, context)?)?,
            (_, Some(words), _) => team.against(Foe::Wild(&args::pokemon(words, context)?))?,
            (.., Some(second)) => team.against(Foe::Trainers([&self.trainer.join(" "), second]))?,
            _ => {
                let names: Vec<String> = self.trainer.join(" ").split(',').map(|name| name.trim().into()).collect();
                in_turn = team.trainers_in_turn(&names)?;
                let first = team.against(Foe::Trainer(&in_turn[0]))?;
                if in_turn.len() == 1 {
                    in_turn.clear();
                }
                Terms { trainer: first.trainer.filter(|_| in_turn.is_empty()), ..first }
            }
        };
        Ok(Fight { terms: self.amended(usual)?, team, situation: None, owned: false, in_turn, cap: None })
    }

    /// The file that is to give both sides: one in place of the trainer, or a team with no foe.
    fn state(&self) -> Option<&Path> {
        match (&self.team.team, &self.trainer[..]) {
            (Some(team), []) if self.foe.is_none() && self.wild.is_none() => Some(team),
            (None, [file]) if args::is_file(file, &Context::new()) => Some(Path::new(file)),
            _ => None,
        }
    }

    fn under_way(&self, state: &Path, context: &Context) -> Result<Fight> {
        let team = args::team(state, context)?;
        let Some(fight) = team.fight_under_way().map_err(|error| files::about(state, error))? else {
            args::lacks(
                "a foe is required, unless the file is a save state taken in a battle: give TRAINER --team FILE",
            )
        };
        if self.team.changes_party() || self.level_cap.is_some() {
            return Err(Error::new(
                "a battle under way has its party as it is; leave out --pick and --heal, and any level cap",
            ));
        }
        Ok(Fight {
            terms: self.amended(fight.terms)?,
            team,
            cap: None,
            situation: fight.situation,
            owned: fight.owned,
            in_turn: Vec::new(),
        })
    }

    fn amended(&self, usual: Terms) -> Result<Terms> {
        Ok(Terms {
            badges: args::badges(&self.team.badges)?.or(usual.badges),
            kind: args::word("kind", &self.kind)?.or(usual.kind),
            style: args::word("style", &self.style)?.or(usual.style),
            weather: args::word("weather", &self.weather)?.or(usual.weather),
            terrain: args::word("terrain", &self.terrain)?.or(usual.terrain),
            order: args::word("order", &self.order)?,
            ..usual
        })
    }

    pub fn is_picked(&self) -> bool {
        !self.team.party.pick.is_empty()
    }

    fn against_team(&self, team: &Team, foe: &Team) -> Result<Terms> {
        let mut terms = team.against(Foe::Team(foe))?;
        if !self.ai.is_empty() {
            terms.ai = Some(self.ai.iter().filter(|&pass| pass != "none").cloned().collect());
        }
        Ok(Terms { foe_items: Some(self.foe_items.clone()), doubles: Some(self.doubles), ..terms })
    }
}
