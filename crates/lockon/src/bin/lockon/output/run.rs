//! A run of fights, fight by fight.

use lockon::ops::fight::{Goal, RunReport, RunStage};
use lockon::{Bag, Pokemon};

use super::{Page, Scale, Table, Text, label, name};

impl Page {
    /// Where the risk lies, what to do between fights, and how the party ends.
    pub fn run(&mut self, run: &RunReport, scale: Scale) {
        self.risks(run, scale);
        self.breaks(run);
        if run.party.is_empty() {
            return;
        }
        let won = run.fights.iter().rfind(|fight| !fight.levels.is_empty());
        self.heading(format!(
            "The party after {}, in a typical run that gets so far",
            won.map_or("", |fight| &fight.name)
        ));
        let mut table = Table::new(["", "Lv", "HP", "", "Level after each fight"]).right([1, 2]);
        for (slot, pokemon) in run.party.iter().enumerate() {
            let levels: Vec<String> =
                run.fights.iter().filter_map(|fight| fight.levels.get(slot)).map(u8::to_string).collect();
            let (level, status) =
                (pokemon.level.unwrap_or_default().to_string(), pokemon.status.clone().unwrap_or_default());
            table.row([label(pokemon), level, hp(pokemon), status, levels.join(" ")]);
        }
        self.table(&table);
        if !run.bag.is_empty() {
            self.note(format!("  Left in the Bag: {}.", counted(&run.bag)));
        }
    }

    pub fn risks(&mut self, run: &RunReport, scale: Scale) {
        self.heading("Where the risk lies, of all runs");
        let has_own_column = matches!(scale.goal, Goal::Flawless | Goal::Protect);
        let own = has_own_column.then_some("Goal missed here");
        let header = ["", "Reached", "A faint", "Defeat"].into_iter().chain(own).chain(["Turns", "Most at risk"]);
        let mut table = Table::new(header).right(1..5 + usize::from(has_own_column));
        let danger =
            |fight: &RunStage| if scale.goal == Goal::Safest { fight.any_faint + fight.loss } else { fight.failure };
        let worst = run.fights.iter().map(danger).fold(f64::MIN_POSITIVE, f64::max);
        for (index, fight) in run.fights.iter().enumerate() {
            let who =
                if danger(fight) == worst { Text::from(&fight.name).warning().bold() } else { Text::from(&fight.name) };
            let reached = Scale { is_sampled: index > 0, ..scale }.chance(fight.reached);
            let chances = [fight.any_faint, fight.loss].into_iter().chain(has_own_column.then_some(fight.failure));
            let at_risk = fight
                .faints
                .iter()
                .rev()
                .filter(|risk| risk.chance > 0.0)
                .max_by(|one, other| one.chance.total_cmp(&other.chance));
            let rest = [format!("{:.1}", fight.turns), at_risk.map(|risk| risk.name.clone()).unwrap_or_default()];
            let cells = [reached].into_iter().chain(chances.map(|chance| scale.chance(chance))).chain(rest);
            table.row([who].into_iter().chain(cells.map(Text::from)));
        }
        self.table(&table);
    }

    fn breaks(&mut self, run: &RunReport) {
        let mut table = Table::new(["Before", "Lead with", "Use"]);
        for fight in run.fights.iter().skip(1).filter(|fight| fight.reached > 0.0) {
            let leads: Vec<&str> = fight.leads.iter().map(|&slot| &*fight.faints[usize::from(slot) - 1].name).collect();
            table.row([fight.name.clone(), leads.join(" and "), counted(&fight.medicine)]);
        }
        if run.fights.get(1).is_some_and(|second| second.reached > 0.0) {
            self.heading("Between fights, typically");
            self.table(&table);
            self.note("  `lockon play` says what to do in the run that you get.");
        }
    }
}

fn hp(pokemon: &Pokemon) -> String {
    match pokemon.hp.unwrap_or_default() {
        0 => "fainted".into(),
        hp => format!("{hp}/{}", pokemon.stats.unwrap_or_default()[0]),
    }
}

fn counted(items: &Bag) -> String {
    items.iter().map(|(item, count)| format!("{count} {}", name(item))).collect::<Vec<_>>().join(", ")
}
