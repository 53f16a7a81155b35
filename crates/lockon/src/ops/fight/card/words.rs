//! How a card is worded. The reader knows a phrase by finding the part that is worded so.

use lockon_battle::{Setting, Slots, Style};
use lockon_dex::{Keyword, Move, Pokemon, Status, names};
use lockon_solve::card::{Card, Occasion, Press, Row, Sign, State, Subject, Target};

use crate::text::{is_command, stat_name};

pub(super) const ANYONE: &str = "Anyone";
pub(super) const OCCASIONS: [(Occasion, &str); 2] =
    [(Occasion::Offer, "Offered a switch"), (Occasion::Replacement, "After a faint")];
/// Words that a phrase means the same without.
const FILLERS: [&str; 9] = ["a", "an", "the", "is", "its", "has", "if", "while", "use"];
/// A nickname with one of these words could be misread, so the species stands for it.
const RESERVED: [&str; 16] = [
    "after", "against", "and", "anyone", "foe", "lead", "no", "nobody", "not", "offered", "on", "someone", "trainer",
    "unless", "until", "with",
];

/// What is left of a phrase without case, spacing, fillers and idle punctuation.
pub(super) fn gist(phrase: &str) -> String {
    // These change the meaning, so they must not vanish.
    let marked = phrase.replace('%', " percent ").replace(['!', '<', '>', '=', '≤', '≥', '≠', '+'], " mark ");
    let lower = marked.to_lowercase();
    let words = lower.split_whitespace().map(|word| word.trim_end_matches("'s").trim_end_matches("’s"));
    words.filter(|word| !FILLERS.contains(word)).flat_map(names::fold).collect()
}

/// A name without the marks that divide a card.
fn plain(name: &str) -> String {
    let words = name.split(|mark: char| matches!(mark, ':' | ',' | '#') || mark.is_whitespace() || is_command(mark));
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}

pub(super) struct Words<'a> {
    pub setting: &'a Setting<'a>,
    /// The player's party, no two alike.
    pub party: Vec<String>,
}

impl<'a> Words<'a> {
    /// With nicknames.
    pub fn new(setting: &'a Setting<'a>) -> Self {
        let is_clear = |name: &&str| {
            let is_reserved = |word: &str| RESERVED.contains(&&*gist(word));
            !gist(name).is_empty() && !plain(name).split(' ').chain([*name]).any(is_reserved)
        };
        Self::naming(setting, |pokemon| Some(pokemon.name(setting.dex())).filter(is_clear))
    }

    /// With species.
    pub fn by_species(setting: &'a Setting<'a>) -> Self {
        Self::naming(setting, |_| None)
    }

    fn naming(setting: &'a Setting<'a>, nickname: impl Fn(&'a Pokemon) -> Option<&'a str>) -> Self {
        let name = |pokemon: &'a Pokemon| plain(nickname(pokemon).unwrap_or(&setting.dex()[pokemon.species].name));
        let bare = Vec::from_iter(setting.setup().player.iter().map(name));
        let numbered = |slot: usize| format!("{} ({})", bare[slot], slot + 1);
        let is_shared = |slot: usize| {
            let mut others = (0..bare.len()).filter(|&other| other != slot);
            others.any(|other| [gist(&bare[other]), gist(&numbered(other))].contains(&gist(&bare[slot])))
        };
        let party = (0..bare.len()).map(|slot| if is_shared(slot) { numbered(slot) } else { bare[slot].clone() });
        Self { setting, party: party.collect() }
    }

    pub fn member(&self, slot: u8) -> &str {
        &self.party[usize::from(slot)]
    }

    /// Some lookalikes, with their level if others share their species.
    pub fn foe(&self, slots: Slots) -> String {
        let party = &self.setting.setup().foe;
        let foe = &party[usize::from(slots.first().unwrap_or(0))];
        let species = plain(&self.setting.dex()[foe.species].name);
        let has_kin = party.iter().any(|other| other.species == foe.species && other.level != foe.level);
        if has_kin { format!("{species} Lv{}", foe.level) } else { species }
    }

    pub fn title(&self, foes: Option<Slots>) -> String {
        format!("Against {}", foes.map_or("any foe".into(), |foes| self.foe(foes)))
    }

    pub fn lead(&self, slots: &[u8]) -> String {
        format!("Lead with {}", Vec::from_iter(slots.iter().map(|&slot| self.member(slot))).join(" and "))
    }

    pub fn when(&self, row: &Row) -> String {
        let occasion = OCCASIONS.iter().find(|entry| entry.0 == row.occasion).map(|entry| entry.1);
        let who = row.who.map(|slot| self.member(slot)).or(occasion.is_none().then_some(ANYONE));
        let heads = occasion.into_iter().chain(who).map(String::from);
        Vec::from_iter(heads.chain(row.signs.iter().map(|&sign| self.sign(sign)))).join(", ")
    }

    pub fn sign(&self, Sign { subject, state, negated }: Sign) -> String {
        let (name, owner) = match subject {
            Subject::Own | Subject::Field => Default::default(),
            Subject::Member(slot) => (format!("{} ", self.member(slot)), format!("{}'s ", self.member(slot))),
            Subject::Foe => ("foe ".into(), "foe's ".into()),
            Subject::OtherFoe => ("other foe ".into(), "other foe's ".into()),
        };
        let either = |yes: &str, no: &str| format!("{name}{}", if negated { no } else { yes });
        let is = |quality: &str| either(quality, &format!("not {quality}"));
        let until = if negated { "until " } else { "" };
        match state {
            State::HpBelow(hp) => either(&format!("below {hp} HP"), &format!("at {hp} HP or more")),
            State::BarBelow(share) => either(&format!("below {share}%"), &format!("at {share}% or more")),
            State::Bar(colour) => is(&format!("in the {}", colour.id())),
            State::Hurt => either("hurt", "at full HP"),
            State::Fainted => is("fainted"),
            State::Out => is("out"),
            State::OneOf(foes) => either(&format!("is {}", self.foe(foes)), &format!("is not {}", self.foe(foes))),
            State::Status(Status::None) => either("with no status", "with a status"),
            State::Status(Status::Sleep) => is("asleep"),
            State::Status(Status::Poison | Status::Toxic) => is("poisoned"),
            State::Status(Status::Burn) => is("burned"),
            State::Status(Status::Freeze) => is("frozen"),
            State::Status(Status::Paralysis) => is("paralyzed"),
            State::Confused => is("confused"),
            State::Seeded => is("seeded"),
            State::Drowsy => is("drowsy"),
            State::Substitute => is("behind a substitute"),
            State::OutOfReach => either("out of reach", "within reach"),
            State::Reflect => is("behind Reflect"),
            State::LightScreen => is("behind Light Screen"),
            State::Up(stat, stages) => format!("{until}{owner}{} is up {stages}", stat_name(stat)),
            State::Down(stat, stages) => format!("{until}{owner}{} is down {stages}", stat_name(stat)),
            State::Weather(weather) => is(&format!("in {}", weather.id())),
            State::ItemsUsed(1) => format!("{until}the trainer has used 1 item"),
            State::ItemsUsed(count) => format!("{until}the trainer has used {count} items"),
            State::FoesFainted(1) => format!("{until}1 foe has fainted"),
            State::FoesFainted(count) => format!("{until}{count} foes have fainted"),
            State::AnyFaint => either("someone has fainted", "nobody has fainted"),
        }
    }

    pub fn press(&self, press: Press, occasion: Occasion) -> String {
        let dex = self.setting.dex();
        let known = |used: Move| plain(&dex[used].name);
        match press {
            Press::Move(used, Target::Foe) => known(used),
            Press::Move(used, Target::OtherFoe) => format!("{} on the other foe", known(used)),
            Press::Move(used, Target::Partner) => format!("{} on its partner", known(used)),
            Press::Switch(slot) if occasion == Occasion::Replacement => format!("send out {}", self.member(slot)),
            Press::Switch(slot) => format!("switch to {}", self.member(slot)),
            Press::Stay => "stay in".into(),
            Press::Item { item, patient: None, .. } => format!("use {}", dex[item].name),
            Press::Item { item, patient: Some(slot), move_slot } => {
                let moves = self.setting.setup().player[usize::from(slot)].moves;
                let its = move_slot.map(|at| format!("'s {}", known(moves[usize::from(at)]))).unwrap_or_default();
                format!("use {} on {}{its}", dex[item].name, self.member(slot))
            }
        }
    }

    /// How to follow a card, as far as this fight needs it said.
    pub fn rules(&self, card: &Card) -> Vec<String> {
        let setup = self.setting.setup();
        let has_bench = setup.player.len() > self.setting.spots().len() / 2;
        let is_offered = has_bench && setup.style == Style::Shift && setup.foe.len() > 1 && !setup.doubles;
        let passes = setup.player.iter().any(|pokemon| pokemon.moves.contains(&Move::BATON_PASS));
        let then = if card.otherwise.is_empty() { "" } else { ": the foe's own, then those for any foe" };
        let aim = if setup.doubles { ", at the foe whose bar is higher on the screen" } else { "" };
        let rules = [
            Some(format!("Follow the first row that fits and that the game allows{then}.")),
            setup.doubles.then(|| "Of two foes, go by the one that comes first on the card, and aim at it.".into()),
            Some(format!("If no row fits, use the first move that you can{aim}.")),
            has_bench.then(|| format!("If no row says whom to send out, take the first of {}.", self.party.join(", "))),
            is_offered.then(|| "If no row says to take a free switch, stay in.".into()),
            (has_bench && passes).then(|| "A Baton Pass goes by the rows for after a faint.".into()),
        ];
        rules.into_iter().flatten().collect()
    }
}
