//! The same turn under the other rules, and what differs.

use lockon_dex::{Dex, Keyword, Status};
use lockon_order::modern::Item;
use lockon_order::scene::{Event, Side};
use lockon_order::{Action, Rule};

use super::RuleSet;
use super::explain::every_pair;
use super::member::{Member, Tables};
use super::read::{Setup, event_name};

/// A species or move that the other tables lack keeps its figures.
pub fn under_other_rules(setup: &Setup, dex: &Dex) -> Setup {
    let game = if setup.game == RuleSet::Modern { RuleSet::FireRed } else { RuleSet::Modern };
    let (tables, mut other) = (Tables { dex, game }, Setup { game, ..setup.clone() });
    for member in &mut other.members {
        if let Some(training) = &mut member.training
            && let Ok(species) = tables.species(&training.species)
        {
            training.base = species.base_speed;
            member.combatant.racer.stat = training.stat();
        }
        if let Some(row) = member.listed_move.as_deref().and_then(|id| tables.r#move(id).ok()) {
            member.combatant.priority = row.priority;
        }
    }
    other
}

pub fn differences(one: &Setup, other: &Setup, dex: &Dex) -> Vec<String> {
    let (old, modern) = if one.game == RuleSet::Modern { (other, one) } else { (one, other) };
    let mut found =
        Differences { tables: Tables { dex, game: old.game }, game: old.game.title(), sentences: Vec::new() };
    for (before, after) in old.members.iter().zip(&modern.members) {
        found.of_member(before, after);
    }
    found.of_field(modern);
    found.of_speeds(old, modern);
    found.of_ordering(old, modern);
    found.sentences
}

struct Differences<'a> {
    /// The cartridge's.
    tables: Tables<'a>,
    game: &'a str,
    sentences: Vec<String>,
}

impl Differences<'_> {
    fn say(&mut self, sentence: String) {
        if !self.sentences.contains(&sentence) {
            self.sentences.push(sentence);
        }
    }

    fn contrast(&mut self, subject: &str, modern: impl std::fmt::Display, old: impl std::fmt::Display) {
        self.say(format!("{subject}: {modern} under the modern rules, {old} in {}.", self.game));
    }

    fn lacks(&mut self, what: &str, consequence: &str) {
        self.say(format!("{} has no {what}, so {consequence}.", self.game));
    }

    fn of_member(&mut self, old: &Member, modern: &Member) {
        if let (Some(before), Some(after)) = (&old.training, &modern.training) {
            if self.tables.species(&after.species).is_err() {
                self.lacks(&lockon_dex::names::title(&after.species), "it keeps its modern base Speed");
            } else if before.base != after.base {
                self.contrast(&format!("Base Speed of {}", old.name), after.base, before.base);
            }
        }
        if old.listed_move.as_deref().is_some_and(|id| self.tables.r#move(id).is_err()) {
            self.lacks(&old.doing, "it keeps its modern priority");
        } else if old.combatant.priority != modern.combatant.priority {
            self.contrast(&format!("Priority of {}", old.doing), modern.combatant.priority, old.combatant.priority);
        }
        let racer = &old.combatant.racer;
        if self.tables.ability(racer.ability.id()).is_err() {
            self.lacks(&racer.ability.name(), "it does nothing there");
        }
        if self.tables.item(racer.item.id()).is_err() {
            self.lacks(&racer.item.name(), "it does nothing there");
        }
        if racer.status == Status::Paralysis {
            self.contrast("Paralysis", "half Speed", "a quarter");
        }
        if racer.item == Item::QuickClaw && !racer.item_used && old.combatant.action == Action::Move {
            self.contrast("Quick Claw", "1/5 for each holder", "one draw of 13107/65536 for all");
        }
    }

    fn of_field(&mut self, modern: &Setup) {
        let field = modern.field;
        let up = [
            (Event::TrickRoom, field.trick_room > 0),
            (Event::Tailwind(Side::Player), field.tailwind != [0; 2]),
            (Event::Swamp(Side::Player), field.swamp != [0; 2]),
        ];
        let up = up.into_iter().filter_map(|(event, is_up)| is_up.then_some(event));
        for event in up.chain(modern.turns.iter().flatten().copied()) {
            self.lacks(event_name(event), "it does nothing there");
        }
    }

    fn of_speeds(&mut self, old: &Setup, modern: &Setup) {
        if old.badge {
            self.contrast("The third badge", "nothing", "a tenth more Speed for the player");
        }
        for (index, member) in old.members.iter().enumerate() {
            let [(before, old_factors), (after, new_factors)] = [old, modern].map(|setup| {
                let mut factors = Vec::new();
                let speed = setup.scene().speed_noting(index, |_, factor, _| factors.push(factor));
                factors.sort_unstable();
                (speed, (setup.members[index].combatant.racer.stat, factors))
            });
            if before != after && old_factors == new_factors {
                self.contrast(&format!("Rounding of the Speed of {}", member.name), after, before);
            }
        }
    }

    fn of_ordering(&mut self, old: &Setup, modern: &Setup) {
        let (before, after) = (old.scene(), modern.scene());
        let mut ties = 0;
        for pair in every_pair(&before) {
            let (old_verdicts, ((_, new_rule), _)) = (before.verdicts(pair), after.verdicts(pair).remove(0));
            ties += usize::from(old_verdicts.iter().any(|((_, rule), _)| *rule == Rule::Tie));
            match (old_verdicts[0].0.1, new_rule) {
                (Rule::FieldOrder, Rule::FieldOrder) => {}
                (Rule::FieldOrder, Rule::Action) => {
                    self.contrast("A switch and an item", "the switch first", "field order")
                }
                (Rule::FieldOrder, _) => self.contrast("Two switches or two items", "by Speed", "field order"),
                _ => {}
            }
        }
        if ties > 1 {
            self.contrast("Several ties at once", "every arrangement is equally likely", "a coin for each comparison");
        }
    }
}
