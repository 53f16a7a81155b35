//! One way to go into a fight, and how it differs from the present party.

use lockon_dex::{Item, Move, Pokemon};

use super::{Challenge, Source};

/// What a change has to gain to be worth the player's trouble, and to be worth a TM or a trip to the Move Reminder.
const TROUBLE: f64 = 0.0005;
const EXPENSE: f64 = 0.003;

/// Who comes, with what.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lineup {
    /// In the order of the candidates.
    pub(super) picks: Vec<Pick>,
    /// The candidates who lead; none while the learner picks them.
    pub(super) leads: Vec<usize>,
}

/// One who comes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pick {
    /// Its place among the candidates.
    pub who: usize,
    /// As it comes.
    pub pokemon: Pokemon,
}

/// One difference from the present party. Pokémon go by their places among the candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// One comes, in the place of another if there is no room.
    Join(usize, Option<usize>),
    /// One gains levels.
    Raise(usize),
    /// One has another move in a slot.
    Learn(usize, usize),
    /// One holds another item, or none.
    Hold(usize),
    /// Others lead.
    Lead,
}

impl Lineup {
    /// The party in its order: the leads, and then the others as they stand now.
    pub fn party(&self) -> Vec<&Pick> {
        let mut party: Vec<&Pick> = self.picks.iter().collect();
        party.sort_by_key(|pick| !self.leads.contains(&pick.who));
        party
    }

    /// The pick of a candidate, if it comes.
    pub fn pick(&self, who: usize) -> Option<&Pick> {
        self.picks.iter().find(|pick| pick.who == who)
    }

    pub(super) fn slot_of(&self, who: usize) -> Option<usize> {
        self.picks.iter().position(|pick| pick.who == who)
    }

    pub(super) fn members(&self) -> impl Iterator<Item = usize> + Clone {
        self.picks.iter().map(|pick| pick.who)
    }

    pub(super) fn has_members_of(&self, other: &Self) -> bool {
        self.members().eq(other.members())
    }

    pub(super) fn drop(&mut self, who: usize) {
        self.picks.retain(|pick| pick.who != who);
        if self.leads.contains(&who) {
            self.leads.clear();
        }
    }
}

impl Challenge<'_> {
    /// The present party, with no change but its levels. None if it cannot take the fights on.
    pub fn present_party(&self) -> Option<Lineup> {
        let mut lineup = Lineup { picks: Vec::new(), leads: (0..self.lead_count()).collect() };
        (0..self.present).for_each(|who| self.add(&mut lineup, who));
        self.with_run(&lineup, |_| ()).map(|()| lineup)
    }

    fn lead_count(&self) -> usize {
        1 + usize::from(self.fights[0].doubles)
    }

    /// Adds a candidate as it is, but without an item that the others have taken.
    pub(super) fn add(&self, lineup: &mut Lineup, who: usize) {
        let mut pokemon = self.candidates[who].pokemon.clone();
        if !self.has_spare(lineup, pokemon.item) {
            pokemon.item = Item::NONE;
        }
        lineup.picks.insert(lineup.picks.partition_point(|pick| pick.who < who), Pick { who, pokemon });
    }

    /// Whether there is one more of an item to hold, or of a TM.
    pub(super) fn has_spare(&self, lineup: &Lineup, item: Item) -> bool {
        // One that is not listed does nothing, and stays with whoever has it.
        let owned = self.items.iter().chain(&self.machines).find(|entry| entry.0 == item);
        item.is_hm() || owned.is_none_or(|entry| self.users(lineup, item).count() < entry.1.into())
    }

    /// The party slots that hold an item or are taught from it, each with the move slot that is taught.
    fn users(&self, lineup: &Lineup, item: Item) -> impl Iterator<Item = (usize, Option<usize>)> {
        lineup.picks.iter().enumerate().filter_map(move |(slot, Pick { who, pokemon })| {
            let is_taught = |&known: &Move| self.candidates[*who].source_of(known) == Some(Source::Machine(item));
            let taught = pokemon.moves.iter().position(is_taught);
            (pokemon.item == item || taught.is_some()).then_some((slot, taught))
        })
    }

    /// Frees one of an item to hold or of a TM, if none is spare.
    fn free(&self, lineup: &mut Lineup, item: Item) {
        let user = self.users(lineup, item).next().filter(|_| !self.has_spare(lineup, item));
        match user {
            Some((slot, Some(taught))) => self.unlearn(lineup, slot, taught),
            Some((slot, None)) => lineup.picks[slot].pokemon.item = Item::NONE,
            None => {}
        }
    }

    /// Gives a party slot an item, which may be taken from another.
    pub(super) fn give(&self, lineup: &mut Lineup, slot: usize, item: Item) {
        lineup.picks[slot].pokemon.item = Item::NONE;
        self.free(lineup, item);
        lineup.picks[slot].pokemon.item = item;
    }

    /// Puts a move that is not known in a move slot. Another may have to do without the TM.
    pub(super) fn teach(&self, lineup: &mut Lineup, slot: usize, move_slot: usize, learned: Move) {
        let Pick { who, pokemon } = &lineup.picks[slot];
        let (candidate, mut wanted) = (&self.candidates[*who], pokemon.moves);
        if let Some(Source::Machine(machine)) = candidate.source_of(learned) {
            self.free(lineup, machine);
        }
        wanted[move_slot] = learned;
        // As in the game, a free slot is filled before a move is forgotten.
        let mut pokemon = Pokemon { item: lineup.picks[slot].pokemon.item, ..candidate.pokemon.clone() };
        let mut new: Vec<Move> = wanted.into_iter().filter(|&one| candidate.source_of(one).is_some()).collect();
        new.sort_unstable();
        for learned in new {
            let unwanted = || pokemon.moves.iter().position(|known| !wanted.contains(known));
            let place = pokemon.room_for(learned).or_else(unwanted);
            place.into_iter().for_each(|place| pokemon.learn(self.dex, place, learned));
        }
        lineup.picks[slot].pokemon = pokemon;
    }

    fn unlearn(&self, lineup: &mut Lineup, slot: usize, move_slot: usize) {
        self.teach(lineup, slot, move_slot, self.candidates[lineup.picks[slot].who].pokemon.moves[move_slot]);
    }

    /// What the player has to do for a lineup, in an order in which it can be done.
    pub fn changes(&self, lineup: &Lineup) -> Vec<Change> {
        let mut leavers = (0..self.present).filter(|&who| lineup.pick(who).is_none());
        let mut changes: Vec<Change> =
            lineup.members().filter(|&who| who >= self.present).map(|who| Change::Join(who, leavers.next())).collect();
        changes.extend(lineup.members().filter(|&who| self.candidates[who].unraised.is_some()).map(Change::Raise));
        for Pick { who, pokemon } in &lineup.picks {
            let differs = |&at: &usize| pokemon.moves[at] != self.candidates[*who].pokemon.moves[at];
            changes.extend((0..4).filter(differs).map(|at| Change::Learn(*who, at)));
        }
        for Pick { who, pokemon } in &lineup.picks {
            let was = self.candidates[*who].pokemon.item;
            // Handing it to another is that one's change.
            if pokemon.item != was && (pokemon.item != Item::NONE || self.has_spare(lineup, was)) {
                changes.push(Change::Hold(*who));
            }
        }
        changes.extend(
            (!lineup.leads.iter().copied().eq(lineup.members().take(lineup.leads.len()))).then_some(Change::Lead),
        );
        changes
    }

    /// What a lineup's changes have to gain in [merit](Self::merit) to be worth making.
    pub fn price(&self, lineup: &Lineup) -> f64 {
        let source = |who: usize, at: usize| self.candidates[who].source_of(lineup.pick(who)?.pokemon.moves[at]);
        let price = |change| match change {
            Change::Learn(who, at) if source(who, at) != Some(Source::Level) => EXPENSE,
            Change::Raise(_) => 0.0,
            _ => TROUBLE,
        };
        self.changes(lineup).into_iter().map(price).sum()
    }

    /// A lineup without one of its changes.
    pub(super) fn without(&self, lineup: &Lineup, change: Change) -> Lineup {
        let mut undone = lineup.clone();
        let slot_of = |who| lineup.slot_of(who).expect("a change is about one who comes");
        match change {
            Change::Join(who, leaver) => {
                undone.drop(who);
                leaver.into_iter().for_each(|leaver| self.add(&mut undone, leaver));
            }
            Change::Raise(who) => {
                let pokemon = &mut undone.picks[slot_of(who)].pokemon;
                let unraised = self.candidates[who].unraised.as_ref().unwrap_or(pokemon);
                *pokemon = Pokemon { item: pokemon.item, ..unraised.clone() };
            }
            Change::Learn(who, move_slot) => self.unlearn(&mut undone, slot_of(who), move_slot),
            Change::Hold(who) => {
                let freed = std::mem::take(&mut undone.picks[slot_of(who)].pokemon.item);
                for slot in 0..undone.picks.len() {
                    let own = self.candidates[undone.picks[slot].who].pokemon.item;
                    let is_owed =
                        undone.picks[slot].pokemon.item == Item::NONE && (own == freed || slot == slot_of(who));
                    if is_owed && self.has_spare(&undone, own) {
                        undone.picks[slot].pokemon.item = own;
                    }
                }
            }
            Change::Lead => undone.leads = lineup.members().take(self.lead_count()).collect(),
        }
        undone
    }
}
