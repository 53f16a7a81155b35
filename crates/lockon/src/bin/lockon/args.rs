//! Arguments that several commands take.

use std::path::{Path, PathBuf};

use lockon::At;
use lockon::wire::player;
use lockon::wire::pokemon::words;
use lockon::{Badges, Bag, Context, Keyword, Pokemon, Result};
use lockon_dex::{Dex, Trainer};
use lockon_import::{Team, read_team};

use super::{files, output};

/// The help for an argument that [`pokemon`] reads.
pub const POKEMON_HELP: &str = "A few words ('wartortle 25 modest @mystic-water burned'), a trainer's (misty:starmie) \
                                or one from a team file (team.txt:wartortle)";

/// A Pokémon from one argument, as a request's fields. What the words leave out stays unset.
pub fn pokemon(argument: &str, context: &Context) -> Result<Pokemon> {
    Ok(pokemon_and_owner(argument, context)?.0)
}

/// The member of a closed set that an option names. It is read here, and not by clap, to be as loose as a request.
pub fn word<K: Keyword>(option: &str, name: &Option<String>) -> Result<Option<K>> {
    name.as_deref().map(K::find).transpose().at(option)
}

/// Whose a Pokémon is, as far as its argument tells.
#[derive(Clone, Copy)]
pub enum Owner {
    Unknown,
    /// It is from a save with these badges.
    Player(Badges),
    /// It is a trainer's, by whom a player holds these badges.
    Trainer(Badges),
}

/// The same as [`pokemon`], with its owner.
pub fn pokemon_and_owner(argument: &str, context: &Context) -> Result<(Pokemon, Owner)> {
    let dex = context.dex();
    let owner = match argument.rsplit_once(':') {
        Some((source, words)) if is_file(dex, source) => {
            let team = team(Path::new(source), dex)?;
            let owner = team.badges.map_or(Owner::Unknown, |badges| Owner::Player(Badges(badges)));
            return Ok((words::from_team(dex, &team, words, Pokemon::default())?, owner));
        }
        Some((trainer, _)) => Owner::Trainer(Badges(dex.find_trainer(trainer.trim(), None)?.badges)),
        None => Owner::Unknown,
    };
    Ok((Pokemon { words: Some(argument.into()), ..Pokemon::default() }.spelt_out(dex)?, owner))
}

/// Whether the text before a colon means a file, be it a missing one, and not a trainer.
fn is_file(dex: &Dex, source: &str) -> bool {
    let looks_like_one = source.contains(['.', '/', '\\']) && dex.search_trainers(source).is_err();
    source == "-" || looks_like_one || Path::new(source).is_file()
}

/// Reads a save or a paste, and prints its warnings.
pub fn team(path: &Path, dex: &Dex) -> Result<Team> {
    let team = read_team(dex, &files::team(path)?).map_err(|fault| files::about(path, fault))?;
    team.warnings.iter().for_each(|warning| output::warn(&files::about(path, warning).to_string()));
    Ok(team)
}

/// Which of a file's Pokémon fight, and in what state.
#[derive(clap::Args)]
pub struct PartyArgs {
    /// Make the party of these, in order, from the party or the boxes: nicknames, species or numbers
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    pub pick: Vec<String>,

    /// Restore the party's HP, PP and status first
    #[arg(long)]
    pub heal: bool,
}

/// `--team FILE` and what goes with it.
#[derive(clap::Args)]
pub struct TeamArgs {
    /// Your save (.sav, .srm), Showdown paste or Pokémon in words ('squirtle 14, pidgey 12'); - for standard input
    #[arg(long, value_name = "FILE")]
    team: PathBuf,

    #[command(flatten)]
    party: PartyArgs,

    /// A count (3 is the first three), names (boulder,thunder), none or all [default: a save's, or else those that a
    /// player holds by then]
    #[arg(long)]
    badges: Option<String>,
}

/// The player's side of a request.
pub struct Player {
    pub party: Vec<Pokemon>,
    /// From `--badges` or a save. Without them, assume the trainer's `badges` and say so.
    pub badges: Option<Badges>,
    /// A save's.
    pub bag: Bag,
    starter: Option<lockon_dex::Species>,
}

impl TeamArgs {
    pub fn read(&self, context: &Context) -> Result<Player> {
        let dex = context.dex();
        let badges = self.badges.as_deref().map(str::parse).transpose().at("--badges")?;
        let mut team = team(&self.team, dex)?;
        if !self.party.pick.is_empty() {
            team.pick(dex, &self.party.pick).at("--pick")?;
        }
        if self.party.heal {
            team.heal(dex);
        }
        Ok(Player {
            party: team.party.iter().map(|pokemon| Pokemon::brief(dex, pokemon)).collect(),
            badges: badges.or(team.badges.map(Badges)),
            bag: player::written_bag(dex, &team.bag),
            starter: team.starter,
        })
    }
}

impl Player {
    /// The trainer that a name means to this player, whose starter decides the rival's team.
    pub fn trainer<'a>(&self, name: &str, context: &'a Context) -> Result<&'a Trainer> {
        Ok(context.dex().find_trainer(name, self.starter)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEAM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/team.txt");

    #[test]
    fn a_pokemon_comes_from_a_file_a_trainer_or_words() {
        let read = |argument: &str| pokemon(argument, &Context::new());
        let shelly = read(&format!("{TEAM}:wartortle burned")).unwrap();
        assert_eq!((shelly.nickname.as_deref(), shelly.status.as_deref()), (Some("Shelly"), Some("burn")));
        assert_eq!(read("Lt. Surge:raichu").unwrap().level, Some(24));
        assert_eq!(read("lv14 onix"), Ok(Pokemon::new("onix", 14)));
        assert_eq!(read("missing.txt:onix").unwrap_err().to_string(), "missing.txt: there is no such file");
    }

    #[test]
    fn a_team_keeps_its_starter_when_others_are_picked() {
        let party = PartyArgs { pick: vec!["pikachu".into()], heal: false };
        let context = Context::new();
        let player = TeamArgs { team: TEAM.into(), party, badges: Some("2".into()) }.read(&context).unwrap();
        assert_eq!((player.party.len(), player.badges), (1, Some(Badges::first(2))));
        assert_eq!(player.trainer("rival-cerulean", &context).unwrap().id, "rival-cerulean-bulbasaur");
    }
}
