//! What an answer about a fight took as given.

use lockon::ops::fight::Split;
use lockon::{Hurt, Keyword, Premises, Unsure};

use super::{Page, Scale, Table, Text, name, percent};

impl Page {
    pub fn premises(&mut self, premises: &Premises) {
        let assumed = if premises.badges_assumed { ", as a player would hold by then" } else { "" };
        let items: Vec<String> = premises.bag.iter().map(|(item, count)| format!("{count} {}", name(item))).collect();
        let bag = if items.is_empty() { "not used".into() } else { items.join(", ") };
        self.note(format!("Style: {}. Badges: {}{assumed}. Bag: {bag}.", premises.style.name(), premises.badges));
        self.genes(&premises.unknown, &premises.perfect_ivs);
        if let ([taken, other], false) = (&premises.wild_abilities[..], premises.unknown.iter().any(is_either)) {
            self.note(format!(
                "Its ability: {}, or {}. Name it after the level if you know it.",
                name(taken),
                name(other)
            ));
        }
        if !premises.hurt.is_empty() {
            let hurt: Vec<String> = premises.hurt.iter().map(ailments).collect();
            self.line(Text::from(format!("The party starts hurt: {}.", hurt.join(", "))).warning());
        }
    }

    /// What is unknown of whom, and who has IVs of 31.
    pub fn genes(&mut self, unknown: &[Unsure], perfect: &[String]) {
        if !perfect.is_empty() {
            self.note(format!(
                "IVs: all 31 for {}, as when none are stated. ivs=? averages over them.",
                perfect.join(", ")
            ));
        }
        if !unknown.is_empty() {
            let each: Vec<String> = unknown.iter().map(|one| format!("{} ({})", one.name, one.label)).collect();
            self.note(format!("Averaged over what is unknown: {}.", each.join("; ")));
        }
    }

    /// The unknown stats that a fight's odds turn on.
    pub fn splits(&mut self, splits: &[Split], scale: Scale) {
        if !splits.is_empty() {
            self.heading("What it turns on");
        }
        for Split { threshold, from, below, .. } in splits {
            self.line(format!("  {}", threshold.label));
            let mut table = Table::new([vec![""], scale.headings()].concat()).right(1..4);
            for (side, share, odds) in
                [("from there", threshold.chance, from), ("below", 1.0 - threshold.chance, below)]
            {
                table.row(
                    [vec![format!("  {side}, {} of the time", percent(share)).into()], scale.cells(odds)].concat(),
                );
            }
            self.table(&table);
        }
    }
}

fn is_either(unsure: &Unsure) -> bool {
    unsure.side == "foe" && unsure.abilities.len() > 1
}

fn ailments(hurt: &Hurt) -> String {
    let parts = [
        (hurt.hp == 0).then(|| "fainted".into()),
        (1..hurt.max_hp).contains(&hurt.hp).then(|| format!("{}/{} HP", hurt.hp, hurt.max_hp)),
        hurt.status.map(|status| status.id().into()),
        (hurt.pp_used > 0).then(|| format!("{} PP used", hurt.pp_used)),
    ];
    format!("{} ({})", hurt.name, parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
}
