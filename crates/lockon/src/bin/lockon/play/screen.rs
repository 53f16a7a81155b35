//! What the player is shown.

use lockon::ops::turn::{BarColour, Next, Standing};
use lockon::text::{self, stat_name};
use lockon::{ActiveSituation, Keyword, SideSituation, Stat, Weather};
use strum::VariantArray;

use crate::output::{Page, Table, Text, sampled_percent};

const BAR_WIDTH: usize = 20;
/// The parts of the names of conditions that are only records, and that the game does not show.
const RECORDS: [&str; 12] = [
    "just-in",
    "last-",
    "mirrored",
    "used-item",
    "-hit",
    "old-",
    "bell",
    "talked",
    "saved",
    "seen-",
    "lesson",
    "will-",
];
/// The parts of the lines that only go with a damage roll.
const FIGURES: [&str; 5] = ["→", "Critical hit", "effective", " experience", "substitute takes"];

pub fn help() -> Page {
    let mut page = Page::default();
    let mut section = |heading: &str, rows: &[(&str, &str)]| {
        page.heading(heading);
        let mut table = Table::default();
        rows.iter().for_each(|&(typed, meaning)| table.row([Text::from(typed).accent(), meaning.into()]));
        page.table(&table);
    };
    section("Your choice", &[("Enter", "the advice"), ("2, bite, pika", "a number, or enough of a name")]);
    section(
        "What happened: any of these on one line. What is still in doubt is then asked.",
        &[
            ("wp, water", "the foe's move or item, by its initials or its start; or switch, or none"),
            ("18", "your HP afterwards; 0 if you fainted"),
            ("40%, yellow, ko", "the foe's bar afterwards"),
            ("miss, crit", "yours; right after the foe's move, the foe's"),
        ],
    );
    section(
        "Commands",
        &[
            ("hp 31, hp foe 40%, hp pika 0", "correct someone's HP, before you choose"),
            ("status par, status foe none", "correct a status"),
            ("stage atk +1, stage foe none", "correct a stage, or clear them all"),
            ("pika learns slam over growl", "take in a move learned in this fight"),
            ("rethink", "plan afresh from here, and keep the better plan"),
            ("save, save FILE", "keep the fight in a file from now on, for `lockon resume`"),
            ("u, undo", "go back one step"),
            ("quit", "stop"),
        ],
    );
    page.gap();
    page
}

/// HP as a bar shows it. Only none is 0%, and only all is 100%.
pub fn share(hp: u16, max_hp: u16) -> String {
    let percent = (f64::from(hp) / f64::from(max_hp) * 100.0).round();
    format!("{}%", if hp == 0 || hp == max_hp { percent } else { percent.clamp(1.0, 99.0) })
}

fn hp_bar(&Standing { hp, max_hp, .. }: &Standing) -> Text {
    let filled = (usize::from(hp) * BAR_WIDTH / usize::from(max_hp)).max(usize::from(hp > 0));
    let bar = Text::from("█".repeat(filled));
    let bar = match BarColour::of(hp, max_hp) {
        Some(BarColour::Green) => bar.good(),
        Some(BarColour::Yellow) => bar.warning(),
        Some(BarColour::Red) | None => bar.bad(),
    };
    bar + Text::from("░".repeat(BAR_WIDTH - filled)).dim()
}

fn visible<'a>(conditions: impl Iterator<Item = &'a String>) -> impl Iterator<Item = String> {
    conditions.filter(|name| !RECORDS.iter().any(|part| name.contains(part))).map(|name| name.replace('-', " "))
}

fn remarks(member: &Standing, active: &ActiveSituation, side: &SideSituation) -> String {
    let stages = Stat::VARIANTS.iter().zip(active.stages).filter(|entry| entry.1 != 0);
    let stages = stages.map(|(&stat, stage)| format!("{} {stage:+}", stat_name(stat)));
    let conditions = visible(active.conditions.keys().chain(side.conditions.keys()));
    member.status.clone().into_iter().chain(stages).chain(conditions).collect::<Vec<_>>().join(", ")
}

/// Who is out, and who waits.
pub fn field(now: &Next, page: &mut Page) {
    let situation = &now.situation;
    let announced = situation.announced.map(|slot| format!(": {} is next", now.foe[usize::from(slot) - 1].name));
    let weather =
        situation.weather.filter(|&weather| weather != Weather::None).map(|weather| format!(", {}", weather.id()));
    let turn = u32::from(situation.turns) + 1;
    page.heading(format!("Turn {turn}{}{}", weather.unwrap_or_default(), announced.unwrap_or_default()));
    parties(now, page);
}

fn parties(now: &Next, page: &mut Page) {
    let (mut table, mut benches) = (Table::default().right([4]), Vec::new());
    for (whose, party, side) in [("Foe", &now.foe, &now.situation.foe), ("You", &now.player, &now.situation.player)] {
        let hp = |member: &Standing| match member.hp {
            0 => "fainted".into(),
            hp if whose == "Foe" => share(hp, member.max_hp),
            hp => format!("{hp}/{}", member.max_hp),
        };
        for active in &side.active {
            let member = &party[usize::from(active.slot.unwrap_or(1)) - 1];
            let remarks = if member.hp > 0 { remarks(member, active, side) } else { String::new() };
            table.row([
                Text::from(whose).dim(),
                Text::from(&member.name).bold(),
                format!("Lv {}", member.level).into(),
                hp_bar(member),
                hp(member).into(),
                Text::from(remarks).warning(),
            ]);
        }
        let waiting = party.iter().filter(|member| member.spot.is_none() && member.hp > 0).map(|member| {
            let status = member.status.as_ref().map(|status| format!(" {status}")).unwrap_or_default();
            format!("{} {}{status}", member.name, hp(member))
        });
        benches.push((if whose == "Foe" { "Foe's" } else { "Your" }, waiting.collect::<Vec<_>>().join(", ")));
    }
    page.table(&table);
    for (whose, bench) in benches.into_iter().filter(|bench| !bench.1.is_empty()) {
        page.note(format!("  {whose} bench: {bench}"));
    }
}

/// What happened.
pub fn story(log: &[String], page: &mut Page) {
    log.iter().for_each(|line| page.note(format!("  {line}")));
}

pub fn ending(now: &Next, page: &mut Page) {
    page.heading(text::outcome(now.outcome));
    parties(now, page);
}

/// One of the things that may have happened, as the player could tell it from the others.
pub struct Case {
    /// The place of its likeliest outcome.
    pub index: usize,
    lines: Vec<String>,
    chance: f64,
}

/// Outcomes by the lines that they do not all share, likeliest first.
pub fn cases(outcomes: &[Next]) -> Vec<Case> {
    let is_telling = |line: &&String| {
        !FIGURES.iter().any(|part| line.contains(part)) && !outcomes.iter().all(|next| next.log.contains(line))
    };
    let mut cases: Vec<Case> = Vec::new();
    for (index, next) in outcomes.iter().enumerate() {
        let lines: Vec<String> = next.log.iter().filter(is_telling).cloned().collect();
        let is_alike =
            |case: &&mut Case| case.lines.len() == lines.len() && lines.iter().all(|line| case.lines.contains(line));
        match cases.iter_mut().find(is_alike) {
            Some(case) => case.chance += next.chance,
            None => cases.push(Case { index, lines, chance: next.chance }),
        }
    }
    cases.sort_by(|one, other| other.chance.total_cmp(&one.chance));
    cases
}

pub fn menu(cases: &[Case], is_exact: bool, page: &mut Page) {
    let mut table = Table::default().right([0, 1]);
    for (number, case) in (1..).zip(cases) {
        let text = if case.lines.is_empty() { "Nothing else".into() } else { case.lines.join(". ") };
        table.row([
            Text::from(format!("{number}")),
            Text::from(sampled_percent(case.chance, is_exact)).dim(),
            text.into(),
        ]);
    }
    page.table(&table);
}
