//! A team file, and the fights that follow from it.

use lockon_battle::{BAG_KINDS, BagEffect};
use lockon_dex::{Ai, Item};

use crate::ops::team::PcBox;
use crate::ops::{fight, prepare};
use crate::wire::player::written_bag;
use crate::wire::pokemon::words;
use crate::wire::{picks, run};
use crate::{Badges, Bag, BattleKind, Context, Doubt, Error, Game, Pokemon, Result, Terms};

/// A save or a paste. It turns all that the file says into the [`Terms`] of a fight.
///
/// ```
/// use lockon::{Context, Foe, Team};
///
/// let team = Team::read(b"Squirtle\nLevel: 14\n- Bubble\n", &Context::new())?;
/// let terms = team.against(Foe::Trainer("rival-cerulean"))?;
/// assert_eq!(terms.trainer.as_deref(), Some("rival-cerulean-bulbasaur"));
/// # Ok::<(), lockon::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Team {
    file: lockon_import::Team,
    context: Context,
    by_hand: Vec<picks::ByHand>,
}

/// Whom a [`Team`] fights.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Foe<'a> {
    /// One of the game's trainers, by name. The team's starter decides the rival's party.
    Trainer(&'a str),
    /// Two of Emerald's trainers, who fight a double battle together.
    Trainers([&'a str; 2]),
    /// A wild Pokémon. Its IVs, nature and ability are unknown, unless they are given.
    Wild(&'a Pokemon),
    /// Another team's party, played by a Gym Leader's AI.
    Team(&'a Team),
}

impl Team {
    /// Reads a file's bytes under the context's data. A save brings its own game.
    ///
    /// # Errors
    /// If they are neither a whole save nor a valid paste.
    pub fn read(bytes: &[u8], context: &Context) -> Result<Self> {
        context.read_team(bytes).map(|(file, context)| Self { file, context, by_hand: Vec::new() })
    }

    /// A save's game, or else that of the context that it was read under.
    pub fn game(&self) -> Option<Game> {
        self.context.game()
    }

    /// For a save state that was taken in a battle, that fight from that very turn. It has no goal and no Bag yet.
    ///
    /// # Errors
    /// If no advice can be given from there, as when no menu was up.
    pub fn fight_under_way(&self) -> Result<Option<crate::ops::fight::Request>> {
        self.file.memory.as_ref().map_or(Ok(None), |state| crate::ops::memory::fight_in(state, &self.context))
    }

    pub(crate) fn of(file: lockon_import::Team, context: &Context) -> Self {
        Self {
            context: file.version.map_or_else(|| context.clone(), |game| context.clone().with_game(game)),
            file,
            by_hand: Vec::new(),
        }
    }

    /// What was doubtful, for people.
    pub fn warnings(&self) -> &[String] {
        &self.file.warnings
    }

    /// Makes the party of these, in order, from the party or the boxes: nicknames, species or numbers. Words after a
    /// name change that Pokémon, as in `paras 18 @oran-berry`.
    ///
    /// # Errors
    /// If they are not one to six different Pokémon of the team.
    pub fn pick(&mut self, names: &[String]) -> Result<()> {
        self.by_hand = picks::pick(self.context.dex(), &mut self.file, names)?;
        Ok(())
    }

    /// Raises everyone to a level, but for what was picked by hand, and boxes those of the party who are above it. Gives
    /// a warning that names them, if there are any. All above it then count as fainted, so the others keep their numbers.
    ///
    /// # Errors
    /// If the whole party is above it.
    pub fn cap(&mut self, level: u8) -> Result<Option<String>> {
        let warning = picks::cap(self.context.dex(), &mut self.file, level, &std::mem::take(&mut self.by_hand))?;
        self.file.boxed.iter_mut().filter(|pokemon| pokemon.level > level).for_each(|pokemon| pokemon.hp = 0);
        Ok(warning)
    }

    /// The ids of the trainers that a name stands for in a run: one, or for `elite-four` the four and the Champion.
    ///
    /// # Errors
    /// If a name fits no trainer or several.
    pub fn trainers_in_turn(&self, names: &[String]) -> Result<Vec<String>> {
        let dex = self.context.dex();
        let trainers = run::trainers(dex, names, |name| Ok(dex.find_trainer(name, self.file.playthrough())?))?;
        Ok(trainers.into_iter().map(|trainer| trainer.id.to_string()).collect())
    }

    /// A request to prepare for a fight from everything that the file holds.
    pub fn preparing_for(&self, fight: fight::Request) -> prepare::Request {
        let (dex, file) = (self.context.dex(), &self.file);
        prepare::Request {
            fight,
            boxed: self.boxed(),
            boxes: file
                .boxes
                .iter()
                .map(|one| PcBox { name: one.name.clone(), members: one.members.clone() })
                .collect(),
            held_items: written_bag(dex, &file.held_items),
            machines: written_bag(dex, &file.machines),
            ..prepare::Request::default()
        }
    }

    /// Restores the party's HP, PP and status.
    pub fn heal(&mut self) {
        self.file.heal(self.context.dex());
    }

    /// The party, without the figures that follow from the rest.
    pub fn party(&self) -> Vec<Pokemon> {
        self.file.party.iter().map(|pokemon| Pokemon::brief(self.context.dex(), pokemon)).collect()
    }

    /// For `lockon-bench`, which measures the crates beneath this one.
    #[doc(hidden)]
    pub fn into_rules_party(self) -> Vec<lockon_dex::Pokemon> {
        self.file.party
    }

    /// The boxed Pokémon, likewise. One whose set states no level has a doubt.
    pub fn boxed(&self) -> Vec<Pokemon> {
        let (file, dex) = (&self.file, self.context.dex());
        let doubt = |number| file.no_level.contains(&number).then_some(Doubt::NoLevel);
        let written = |(pokemon, number)| Pokemon { doubt: doubt(number), ..Pokemon::brief(dex, pokemon) };
        file.boxed.iter().zip(file.party.len() + 1..).map(written).collect()
    }

    /// A request to `next`, with all that the file tells of how far its player has come.
    ///
    /// # Errors
    /// If the save does not fit the data, or a set in the party states no level.
    pub fn way_ahead(&self) -> Result<crate::ops::next::Request> {
        let (file, dex) = (&self.file, self.context.dex());
        self.check_for_story(&file.party_without_level(dex))?;
        Ok(crate::ops::next::Request {
            player: self.party(),
            game: self.game(),
            badges: self.badges(),
            beaten: file.is_save.then(|| file.beaten.iter().map(|&id| id.into()).collect()),
            champion: file.is_champion,
            starter: file.starter.map(|starter| dex[starter].id.to_string()),
            rival: file.rival,
            style: file.style,
            ..Default::default()
        })
    }

    /// A save's badges.
    pub fn badges(&self) -> Option<Badges> {
        self.file.badges.map(Badges)
    }

    /// The member that `text` starts by naming, changed by the rest of its words: `wartortle 50% burned`.
    ///
    /// # Errors
    /// If no member has the name, or a word is unknown.
    pub fn member(&self, text: &str) -> Result<Pokemon> {
        words::from_team(self.context.dex(), &self.file, text, Pokemon::default())
    }

    /// The same as [`member`](Self::member), to set against one of the game's own Pokémon.
    ///
    /// # Errors
    /// Also if the save is another game's, or neither the set nor the words state a level.
    pub fn story_member(&self, text: &str) -> Result<Pokemon> {
        self.check_for_story(words::without_level(self.context.dex(), &self.file, text).as_slice())?;
        self.member(text)
    }

    /// The terms of a fight, with a save's game, badges and battle style.
    ///
    /// # Errors
    /// If the trainer is unknown. Against the game's own Pokémon, also if the save does not fit the data or a set in
    /// the party states no level, since the odds would be those of another fight.
    pub fn against(&self, foe: Foe) -> Result<Terms> {
        let dex = self.context.dex();
        let style = self.file.style;
        let own = Terms { player: self.party(), game: self.game(), badges: self.badges(), style, ..Terms::default() };
        if !matches!(foe, Foe::Team(_)) {
            self.check_for_story(&self.file.party_without_level(dex))?;
        }
        let id = |name| dex.find_trainer(name, self.file.playthrough()).map(|trainer| trainer.id.to_string());
        Ok(match foe {
            Foe::Trainer(name) => Terms { trainer: Some(id(name)?), ..own },
            Foe::Trainers([first, second]) => Terms { trainers: Some([id(first)?, id(second)?]), ..own },
            Foe::Wild(wild) => Terms { foe: Some(vec![wild.as_wild(dex)?]), kind: Some(BattleKind::Wild), ..own },
            Foe::Team(team) => {
                Terms { foe: Some(team.party()), ai: Some(Ai::LEADER.ids().map(String::from).collect()), ..own }
            }
        })
    }

    fn check_for_story(&self, without_level: &[&str]) -> Result<()> {
        match (&self.file.misfit, without_level) {
            (Some(_), _) => Err(Error::new(Doubt::Misfit.refusal(&["this team"]))),
            (None, []) => Ok(()),
            (None, names) => Err(Error::new(Doubt::NoLevel.refusal(names))),
        }
    }

    /// What a plan may use of a save's Bag, and then the kinds of item that a fight has no room for. Balls count only
    /// `to_catch`, and the Master Ball, which cannot be replaced, never does. `None` for a paste.
    pub fn bag(&self, to_catch: bool) -> Option<(Bag, Bag)> {
        let dex = self.context.dex();
        let rank = |item: Item| match BagEffect::in_game(dex, item)? {
            BagEffect::Ball => (to_catch && item != Item::MASTER_BALL).then_some(0),
            BagEffect::Escape => None,
            BagEffect::Heal(_) | BagEffect::FullRestore | BagEffect::Revive(_) => Some(1),
            BagEffect::Ether(_) | BagEffect::Elixir(_) => Some(3),
            _ => Some(2),
        };
        let mut useful: Vec<_> = self.file.bag.iter().copied().filter(|&(item, _)| rank(item).is_some()).collect();
        useful.sort_by_key(|&(item, _)| (rank(item), dex[item].id));
        let (taken, left) = useful.split_at(useful.len().min(BAG_KINDS));
        self.file.is_save.then(|| (written_bag(dex, taken), written_bag(dex, left)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Style;

    fn save() -> Team {
        let mut team = Team::read(b"Squirtle\nLevel: 14\n- Bubble\n", &Context::new()).unwrap();
        (team.file.is_save, team.file.badges) = (true, Some(Badges::first(3).0));
        team
    }

    #[test]
    fn a_fight_takes_a_saves_style_and_badges() {
        let mut team = save();
        team.file.style = Some(Style::Shift);
        let terms = team.against(Foe::Trainer("misty")).unwrap();
        assert_eq!((terms.style, terms.badges), (Some(Style::Shift), Some(Badges::first(3))));
    }

    #[test]
    fn another_games_save_meets_none_of_the_cartridges_pokemon() {
        let mut team = save();
        team.file.misfit = Some("give --data".into());
        let refusals = [
            team.against(Foe::Trainer("misty")).map(drop),
            team.against(Foe::Wild(&"abra 12".into())).map(drop),
            team.story_member("squirtle").map(drop),
        ];
        assert!(refusals.into_iter().all(|refusal| refusal.unwrap_err().to_string().ends_with("ROM or data")));
        assert!(team.against(Foe::Team(&team)).is_ok() && team.member("squirtle").is_ok());
    }

    #[test]
    fn a_saves_master_ball_stays_in_the_bag() {
        let mut team = save();
        team.file.bag = vec![(Item::MASTER_BALL, 1), (Item::DIVE_BALL, 4)];
        assert_eq!(team.bag(true), Some((Bag::from([("dive-ball".into(), 4)]), Bag::new())));
        assert_eq!(team.bag(false), Some((Bag::new(), Bag::new())));
    }
}
