//! Arguments that several commands take.

use std::path::{Path, PathBuf};

use lockon::ops::trainers;
use lockon::{At, Badges, Context, Keyword, Pokemon, Result, Team};

use super::{files, output};

/// The help for an argument that [`pokemon`] reads.
pub const POKEMON_HELP: &str = "A few words ('wartortle 25 modest @mystic-water burned'), a trainer's (misty:starmie) \
                                or one from a team file (team.txt:wartortle)";

/// A Pokémon from one argument, as a request's fields. What the words leave out stays unset.
pub fn pokemon(argument: &str, context: &Context) -> Result<Pokemon> {
    Source::read(argument, context)?.pokemon(false, context)
}

/// The member of a closed set that an option names. It is read here, and not by clap, to be as loose as a request.
pub fn word<K: Keyword>(option: &str, name: &Option<String>) -> Result<Option<K>> {
    name.as_deref().map(K::find).transpose().at(option)
}

/// Where the Pokémon of an argument comes from.
pub enum Source<'a> {
    Words(&'a str),
    /// A file, and what follows the colon.
    Team(Box<Team>, &'a str),
    /// The badges that a player holds by this trainer, and the whole argument.
    Trainer(Badges, &'a str),
}

impl<'a> Source<'a> {
    pub fn read(argument: &'a str, context: &Context) -> Result<Self> {
        Ok(match argument.rsplit_once(':') {
            Some((file, words)) if is_file(file, context) => Self::Team(team(Path::new(file), context)?.into(), words),
            Some((trainer, _)) => Self::Trainer(context.trainer(trainer.trim())?.badges, argument),
            None => Self::Words(argument),
        })
    }

    /// Reads several arguments, and gives the context that they share: a save among them settles the game.
    pub fn read_together(arguments: &[&'a str], context: &Context) -> (Vec<Result<Self>>, Context) {
        let names_file = |argument: &str| argument.rsplit_once(':').is_some_and(|(file, _)| is_file(file, context));
        let files: Vec<_> = arguments.iter().map(|it| names_file(it).then(|| Self::read(it, context))).collect();
        let game =
            files.iter().find_map(|file| if let Some(Ok(Self::Team(team, _))) = file { team.game() } else { None });
        let context = game.map_or_else(|| context.clone(), |game| context.clone().with_game(game));
        let sources =
            files.into_iter().zip(arguments).map(|(file, it)| file.unwrap_or_else(|| Self::read(it, &context)));
        (sources.collect(), context)
    }

    /// Its Pokémon, which meets one of the game's own if `in_story`.
    pub fn pokemon(&self, in_story: bool, context: &Context) -> Result<Pokemon> {
        match self {
            Self::Team(team, words) if in_story => team.story_member(words),
            Self::Team(team, words) => team.member(words),
            Self::Words(words) | Self::Trainer(_, words) => context.pokemon(words),
        }
    }

    pub fn trainers_badges(&self) -> Option<Badges> {
        if let Self::Trainer(badges, _) = self { Some(*badges) } else { None }
    }

    pub fn saves_badges(&self) -> Option<Badges> {
        if let Self::Team(team, _) = self { team.badges() } else { None }
    }
}

/// Whether the text before a colon means a file, be it a missing one, and not a trainer.
pub fn is_file(source: &str, context: &Context) -> bool {
    let is_trainer = || trainers::Request { query: Some(source.into()), ..Default::default() }.answer(context).is_ok();
    source == "-" || Path::new(source).is_file() || (source.contains(['.', '/', '\\']) && !is_trainer())
}

/// Reads a save or a paste, and prints its warnings.
pub fn team(path: &Path, context: &Context) -> Result<Team> {
    let team = Team::read(&files::team(path)?, context).map_err(|fault| files::about(path, fault))?;
    team.warnings().iter().for_each(|warning| output::warn(&files::about(path, warning).to_string()));
    Ok(team)
}

/// Ends the program as clap does for a missing argument, where only the others can tell that it is needed.
pub fn lacks(message: &str) -> ! {
    clap::Error::raw(clap::error::ErrorKind::MissingRequiredArgument, format!("{message}\n")).exit()
}

/// `--badges`, if it was given.
pub fn badges(text: &Option<String>) -> Result<Option<Badges>> {
    text.as_deref().map(str::parse).transpose().at("--badges")
}

/// Which of a file's Pokémon fight, and in what state.
#[derive(clap::Args)]
pub struct PartyArgs {
    /// Make the party of these, in order, from the party or the boxes: nicknames, species or numbers. Words after
    /// a name change it, as in 'paras 18 @oran-berry'
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    pub pick: Vec<String>,

    /// Restore the party's HP, PP and status first
    #[arg(long)]
    pub heal: bool,
}

/// `--team FILE` and what goes with it.
#[derive(clap::Args)]
pub struct TeamArgs {
    /// Your save (.sav, .srm), mGBA save state, Showdown paste or Pokémon in words ('squirtle 14, pidgey 12'); - for
    /// standard input
    #[arg(long, value_name = "FILE", required = true)]
    pub team: Option<PathBuf>,

    #[command(flatten)]
    pub party: PartyArgs,

    /// A count (3 is the first three), names (boulder,thunder), none or all [default: a save's, or else those that a
    /// player holds by then]
    #[arg(long)]
    pub badges: Option<String>,
}

impl TeamArgs {
    /// Whether the file's party is to be changed.
    pub fn changes_party(&self) -> bool {
        self.party.heal || !self.party.pick.is_empty()
    }

    pub fn read(&self, context: &Context) -> Result<Team> {
        let path =
            self.team.as_deref().unwrap_or_else(|| lacks("--team <FILE> is required: give your save or a paste"));
        let mut team = team(path, context)?;
        if !self.party.pick.is_empty() {
            team.pick(&self.party.pick).at("--pick")?;
        }
        if self.party.heal {
            team.heal();
        }
        Ok(team)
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
        let team = TeamArgs { team: Some(TEAM.into()), party, badges: None }.read(&Context::new()).unwrap();
        let terms = team.against(lockon::Foe::Trainer("rival-cerulean")).unwrap();
        assert_eq!((terms.player.len(), terms.trainer.as_deref()), (1, Some("rival-cerulean-bulbasaur")));
    }
}
