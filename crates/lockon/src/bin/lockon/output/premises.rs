//! What an answer about a fight took as given.

use lockon::{Hurt, Keyword, Premises};

use super::{Page, Text, name};

impl Page {
    pub fn premises(&mut self, premises: &Premises) {
        let assumed = if premises.badges_assumed { ", as a player would hold by then" } else { "" };
        let items: Vec<String> = premises.bag.iter().map(|(item, count)| format!("{count} {}", name(item))).collect();
        let bag = if items.is_empty() { "not used".into() } else { items.join(", ") };
        self.note(format!("Style: {}. Badges: {}{assumed}. Bag: {bag}.", premises.style.name(), premises.badges));
        if let [taken, other] = &premises.wild_abilities[..] {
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
