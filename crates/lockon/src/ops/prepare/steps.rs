//! A lineup in words: what to do for it, and how it differs from another.

use lockon_dex::{Item, Move};
use lockon_solve::team::{self, Change, Lineup, Pick, Source};

use super::roster::Roster;
use super::{Contender, Step, StepKind, Worth};
use crate::Pokemon;
use crate::ops::fight::{Odds, Plan};

impl Roster<'_> {
    /// What the player calls the one at an index now. One of several that go by a name also gets its level, and
    /// if that is shared too its number.
    fn name_at(&self, at: usize) -> String {
        let (pokemon, name) = (&self.all[at], self.all[at].name(self.dex));
        let namesakes = || self.all.iter().filter(|other| other.name(self.dex) == name);
        match (namesakes().count(), namesakes().filter(|other| other.level == pokemon.level).count()) {
            (1, _) => name.into(),
            (_, 1) => format!("{name} (level {})", pokemon.level),
            _ => format!("{name} (number {}, level {})", at + 1, pokemon.level),
        }
    }

    /// What the player calls one who comes, once it has been raised.
    fn name_in(&self, lineup: &Lineup, who: usize) -> String {
        let name = self.challenge.candidates[who].pokemon.name(self.dex);
        let is_shared = lineup.party().iter().any(|other| other.who != who && other.pokemon.name(self.dex) == name);
        if is_shared { self.name_at(self.indices[who]) } else { name.into() }
    }

    fn move_names(&self, moves: impl IntoIterator<Item = Move>) -> String {
        listed(moves.into_iter().filter_map(Move::some).map(|known| self.dex[known].name.to_string()))
    }

    pub fn steps(&self, lineup: &Lineup, changes: impl Iterator<Item = (Change, Option<team::Worth>)>) -> Vec<Step> {
        let barred = (0..self.request.fight.terms.player.len()).filter(|at| !self.indices.contains(at));
        let deposit = |at| Step {
            kind: StepKind::Deposit,
            number: at + 1,
            label: format!("Deposit {}", self.name_at(at)),
            spends: None,
            worth: None,
        };
        let (mut steps, mut giver) = (Vec::from_iter(barred.map(deposit)), Giver::new(self, lineup));
        for (change, worth) in changes {
            let spends = if let Change::Learn(who, slot) = change { self.spent(lineup, who, slot) } else { None };
            let (kind, who, label) = match change {
                Change::Join(who, leaver) => (StepKind::Withdraw, who, self.withdrawal(who, leaver)),
                Change::Raise(who) => (StepKind::Raise, who, self.raising(lineup, who)),
                Change::Learn(who, slot) if let Some(label) = self.lesson(lineup, who, slot) => {
                    (StepKind::Teach, who, label)
                }
                Change::Learn(..) => continue,
                Change::Hold(who) => (StepKind::Hold, who, giver.gift(who)),
                Change::Lead => {
                    let leads = &lineup.party()[..1 + usize::from(self.challenge.fights[0].doubles)];
                    let names = listed(leads.iter().map(|pick| self.name_in(lineup, pick.who)));
                    (StepKind::Lead, leads[0].who, format!("Lead with {names}"))
                }
            };
            let worth =
                worth.map(|team::Worth { success, margin, cost, turns }| Worth { success, margin, cost, turns });
            steps.push(Step { kind, number: self.indices[who] + 1, label, spends, worth });
        }
        steps
    }

    fn withdrawal(&self, who: usize, leaver: Option<usize>) -> String {
        let at = self.indices[who];
        let place = self.request.boxes.iter().find(|pc_box| pc_box.members.contains(&(at + 1)));
        let place = place.map(|pc_box| format!(" from {}", pc_box.name)).unwrap_or_default();
        let leaver = leaver.map(|leaver| format!(" in place of {}", self.name_at(self.indices[leaver])));
        format!("Withdraw {}{place}{}", self.name_at(at), leaver.unwrap_or_default())
    }

    /// The moves that one has once it is raised, before it is taught any.
    fn raised_moves(&self, Pick { who, pokemon }: &Pick) -> [Move; 4] {
        let candidate = &self.challenge.candidates[*who];
        let is_free = |known| matches!(candidate.source_of(known), None | Some(Source::Level));
        std::array::from_fn(|slot| if is_free(pokemon.moves[slot]) { pokemon } else { &candidate.pokemon }.moves[slot])
    }

    fn raising(&self, lineup: &Lineup, who: usize) -> String {
        let (was, pick) = (&self.all[self.indices[who]], lineup.pick(who).expect("it comes"));
        let (now, moves) = (&pick.pokemon, self.raised_moves(pick));
        let mut label = format!("Raise {} to level {}", self.name_at(self.indices[who]), now.level);
        if now.species != was.species {
            label += &format!(", as {}", self.dex[now.species].name);
        }
        if moves != was.moves {
            label += &format!(", knowing {}", self.move_names(moves));
        }
        label
    }

    /// The TM that a move takes, if it takes one.
    fn spent(&self, lineup: &Lineup, who: usize, slot: usize) -> Option<String> {
        match self.challenge.candidates[who].source_of(lineup.pick(who)?.pokemon.moves[slot])? {
            Source::Machine(machine) if !machine.is_hm() => Some(self.dex[machine].id.into()),
            _ => None,
        }
    }

    /// None for a move that comes with its levels.
    fn lesson(&self, lineup: &Lineup, who: usize, slot: usize) -> Option<String> {
        let (candidate, learned) = (&self.challenge.candidates[who], lineup.pick(who)?.pokemon.moves[slot]);
        let teacher = match candidate.source_of(learned)? {
            Source::Level => return None,
            Source::Machine(machine) => self.dex[machine].name,
            Source::Reminder => "the Move Reminder",
        };
        let forgotten =
            candidate.pokemon.moves[slot].some().map(|known| format!(" in place of {}", self.dex[known].name));
        Some(format!(
            "Teach {} {} ({teacher}){}",
            self.name_in(lineup, who),
            self.dex[learned].name,
            forgotten.unwrap_or_default()
        ))
    }

    /// Each of a lineup as a pick: its name, and the words for what differs from the level cap's doing.
    pub fn picks(&self, lineup: &Lineup) -> Vec<String> {
        let words = |Pick { who, pokemon }: &Pick| {
            let (at, usual) = (self.indices[*who], &self.challenge.candidates[*who].pokemon);
            let species = &*self.dex[self.all[at].species].id;
            let mut words = vec![if self.matches(species) == [at] { species.into() } else { (at + 1).to_string() }];
            let moves = pokemon.moves.iter().filter_map(|known| known.some()).filter(|_| pokemon.moves != usual.moves);
            // Toxic is also a status.
            words.extend(
                moves.map(|known| format!("{}{}", if known == Move::TOXIC { "move=" } else { "" }, self.dex[known].id)),
            );
            if pokemon.item != usual.item {
                words.push(pokemon.item.some().map_or("item=none".into(), |item| format!("@{}", self.dex[item].id)));
            }
            words.join(" ")
        };
        lineup.party().into_iter().map(words).collect()
    }

    /// A lineup with its plan's odds, told by how it differs from the `best`.
    pub fn contender(&self, lineup: &Lineup, best: &Lineup, plan: &Plan) -> Contender {
        let party = lineup.party();
        let only_in = |one: &Lineup, other: &Lineup| {
            let own = one.party().into_iter().filter(|pick| other.pick(pick.who).is_none());
            listed(own.map(|pick| self.name_in(one, pick.who)))
        };
        let members = match (only_in(lineup, best), only_in(best, lineup)) {
            (own, others) if own.is_empty() && others.is_empty() => None,
            (own, others) if own.is_empty() => Some(format!("without {others}")),
            (own, others) if others.is_empty() => Some(format!("with {own}")),
            (own, others) => Some(format!("{own} for {others}")),
        };
        let leads = |lineup: &Lineup| {
            let count = 1 + usize::from(self.challenge.fights[0].doubles);
            listed(lineup.party().iter().take(count).map(|pick| self.name_in(lineup, pick.who)))
        };
        let differs = |test: fn(&Pick, &Pick) -> bool| {
            party.iter().any(|own| best.pick(own.who).is_some_and(|other| test(own, other)))
        };
        let parts = [
            members,
            (leads(lineup) != leads(best)).then(|| format!("led by {}", leads(lineup))),
            differs(|own, other| own.pokemon.moves != other.pokemon.moves).then(|| "other moves".into()),
            differs(|own, other| own.pokemon.item != other.pokemon.item).then(|| "other items".into()),
        ];
        let label =
            parts.into_iter().flatten().reduce(|all, part| format!("{all}; {part}")).unwrap_or("the same".into());
        Contender {
            label: label.chars().take(1).flat_map(char::to_uppercase).chain(label.chars().skip(1)).collect(),
            player: party.iter().map(|pick| Pokemon::brief(self.dex, &pick.pokemon)).collect(),
            from: party.iter().map(|pick| self.indices[pick.who] + 1).collect(),
            odds: Odds::of(&plan.whole().solution().odds),
        }
    }
}

/// Keeps track of where each item is, as they are given out.
struct Giver<'a> {
    roster: &'a Roster<'a>,
    lineup: &'a Lineup,
    /// By index.
    held: Vec<Item>,
}

impl<'a> Giver<'a> {
    fn new(roster: &'a Roster<'a>, lineup: &'a Lineup) -> Self {
        Self { roster, lineup, held: roster.all.iter().map(|pokemon| pokemon.item).collect() }
    }

    fn wanted(&self, at: usize) -> Option<Item> {
        Some(self.lineup.pick(self.roster.indices.binary_search(&at).ok()?)?.pokemon.item)
    }

    fn gift(&mut self, who: usize) -> String {
        let Roster { dex, indices, challenge, all, .. } = self.roster;
        let (at, name) = (indices[who], self.roster.name_in(self.lineup, who));
        let Some(item) = self.wanted(at).and_then(Item::some) else {
            self.held[at] = Item::NONE;
            return format!("Take {name}'s {}", dex[all[at].item].name);
        };
        let owned = challenge.items.iter().find(|entry| entry.0 == item).map_or(0, |entry| entry.1);
        let holders: Vec<usize> = (0..all.len()).filter(|&other| self.held[other] == item).collect();
        // One who comes and is to do without it gives it up first, as no other step takes it away.
        let parts_with = |wanted| holders.iter().copied().find(|&other| self.wanted(other) == wanted);
        let any = || holders.iter().copied().find(|&other| self.wanted(other) != Some(item));
        let giver = parts_with(Some(Item::NONE)).or_else(any).filter(|_| holders.len() >= owned.into());
        giver.into_iter().for_each(|giver| self.held[giver] = Item::NONE);
        self.held[at] = item;
        let from = giver.map(|giver| format!(", from {}", self.roster.name_at(giver)));
        format!("Give {name} the {}{}", dex[item].name, from.unwrap_or_default())
    }
}

/// Such as `Bite, Surf and Dig`.
fn listed(names: impl Iterator<Item = String>) -> String {
    let mut names: Vec<String> = names.collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
}
