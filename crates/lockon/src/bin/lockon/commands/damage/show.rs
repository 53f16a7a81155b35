//! Damage for people.

use lockon::Pokemon;
use lockon::ops::damage::{Answer, Bound, Extremes, Loss, Request, Strike};

use crate::output::{Page, Table, Text, label, name, percent, sampled_percent, sampling_note};

/// The most bars that the histogram gives to a defender that stands.
const BARS: i32 = 10;

pub fn show(_: &Request, answer: &Answer, page: &mut Page) {
    let (defender, max_hp) = (&answer.defender, answer.defender.stats.unwrap_or_default()[0]);
    let who = |pokemon: &Pokemon| format!("{} Lv {}", label(pokemon), pokemon.level.unwrap_or_default());
    page.heading(format!(
        "{} against {}, {}/{max_hp} HP",
        who(&answer.attacker),
        who(defender),
        defender.hp.unwrap_or(0)
    ));
    page.note(assumptions(answer));
    page.genes(&answer.unknown, &answer.perfect_ivs);
    if is_averaged(answer) {
        show_knock_out(answer, page);
        page.heading("With typical stats");
    }
    for strike in std::iter::once(&answer.first).chain(&answer.then) {
        show_strike(strike, max_hp, page);
        show_working(strike, page);
    }
    if !answer.then.is_empty() {
        page.gap();
        page.note("Each later move is shown after those before it have landed, with ordinary luck.");
    }

    if !is_averaged(answer) {
        show_knock_out(answer, page);
    }
    if answer.histogram.iter().any(|loss| loss.damage != 0) {
        page.heading("After one use");
        page.histogram("HP lost", bars(&answer.histogram));
    }
}

/// Whether a stat or an ability is unknown, and not only the IVs behind stats that were given.
fn is_averaged(answer: &Answer) -> bool {
    answer.extremes.is_some() || answer.unknown.iter().any(|one| one.abilities.len() > 1)
}

fn show_knock_out(answer: &Answer, page: &mut Page) {
    page.heading("Knock-out, with misses, critical hits and the end of each turn");
    let mut table = Table::new(std::iter::once("Within".into()).chain((1..=answer.ko_chance.len()).map(uses)))
        .right(1..=answer.ko_chance.len());
    let row = |name: &str, chances: &[f64]| -> Vec<Text> {
        let cell = |(done, &chance)| Text::from(sampled_percent(chance, done < answer.exact_uses)).bold();
        std::iter::once(name.into()).chain(chances.iter().enumerate().map(cell)).collect()
    };
    table.row(row(if is_averaged(answer) { "On average" } else { "Chance" }, &answer.ko_chance));
    if let Some(Extremes { least, most, .. }) = &answer.extremes {
        table.row(row("At worst", &least.ko_chance));
        table.row(row("At best", &most.ko_chance));
    }
    page.table(&table);
    if !answer.exact {
        page.note(format!("  {}", sampling_note(answer.margin)));
    }
    if let Some(Extremes { least, most, .. }) = &answer.extremes {
        let figures = |bound: &Bound| format!("{} of {} HP", span(bound.range), bound.hp);
        page.note(format!("  Over what is unknown, it deals from {} to {}.", figures(least), figures(most)));
    }
    if !answer.thresholds.is_empty() {
        page.heading("Thresholds, if every use lands and none is critical");
    }
    for threshold in &answer.thresholds {
        page.line(
            Text::from(format!("  {}", threshold.label))
                + Text::from(format!(" ({} have that)", percent(threshold.chance))).dim(),
        );
    }
}

fn uses(count: usize) -> String {
    if count == 1 { "1 use".into() } else { format!("{count} uses") }
}

fn assumptions(answer: &Answer) -> String {
    let yours = label(if answer.attacker_side == "foe" { &answer.defender } else { &answer.attacker });
    format!("{yours} is yours. Badges: {} (--badges changes them).", answer.badges)
}

/// `18–22`, or one figure if both are alike.
pub fn span<T: PartialEq + std::fmt::Display>([least, most]: [T; 2]) -> String {
    if least == most { least.to_string() } else { format!("{least}–{most}") }
}

/// The fewest and the most hits of a move that hits more than once.
pub fn hit_counts(strike: &Strike) -> Option<[usize; 2]> {
    let counts = || strike.variants.iter().map(|variant| variant.hits.len());
    Some([counts().min()?, counts().max()?]).filter(|counts| counts[1] > 1)
}

fn show_strike(strike: &Strike, max_hp: u16, page: &mut Page) {
    page.gap();
    let title = Text::from(name(&strike.r#move)).bold();
    if let Some(reason) = &strike.why_not {
        return page.line(title + format!(": no damage, as {reason}"));
    }
    let share = strike.range.map(|damage| format!("{:.1}", f64::from(damage) * 100.0 / f64::from(max_hp)));
    let hits = hit_counts(strike).map(|counts| format!(" in {} hits", span(counts))).unwrap_or_default();
    page.line(title + ": " + Text::from(span(strike.range)).bold() + format!("{hits} ({}% of full HP)", span(share)));

    let mut table = Table::default().right(1..=17);
    let mut row = |label: &str, chance: String, rolls: &[u32; 16]| {
        let rolls = if rolls[0] == rolls[15] { &rolls[..1] } else { rolls };
        table.row([label.into(), chance].into_iter().chain(rolls.iter().map(u32::to_string)));
    };
    row("Hits", percent(strike.hit_chance), &strike.rolls);
    if strike.crit_chance > 0.0 {
        row("Critical", percent(strike.crit_chance), &strike.crit_rolls);
    }
    page.table(&table);
    if !strike.variants.is_empty() {
        show_variants(strike, page);
    }
}

fn show_variants(strike: &Strike, page: &mut Page) {
    let columns = if strike.crit_chance > 0.0 { 4 } else { 3 };
    let mut table =
        Table::new(["If it lands", "Chance", "Damage", "Critical"].into_iter().take(columns)).right(1..columns);
    let hits_vary = hit_counts(strike).is_some();
    for variant in &strike.variants {
        let total = |hits: &[[u32; 16]]| span([0, 15].map(|at| hits.iter().map(|rolls| rolls[at]).sum::<u32>()));
        let label = match (variant.hits.len(), variant.power) {
            (0, _) => "no damage".into(),
            (1, _) if hits_vary => "1 hit".into(),
            (1, 1) => "fixed".into(),
            (1, power) => format!("power {power}"),
            (hits, _) => format!("{hits} hits"),
        };
        let cells = [label, percent(variant.chance), total(&variant.hits), total(&variant.crit_hits)];
        table.row(cells.into_iter().take(columns));
    }
    page.gap();
    page.table(&table);
}

/// The steps of one hit, and of a critical one, if the answer has them.
pub fn show_working(strike: &Strike, page: &mut Page) {
    let parts = [("a hit", &strike.working, strike.rolls), ("a critical hit", &strike.crit_working, strike.crit_rolls)];
    for (what, working, rolls) in parts {
        let Some(working) = working.as_deref().filter(|working| !working.is_empty()) else { continue };
        page.gap();
        page.note(format!("  {}, {what}, step by step; each rounds down", name(&strike.r#move)));
        let mut table = Table::working(working);
        if rolls[0] != rolls[15] {
            table.row([span([rolls[0], rolls[15]]), "random factor, 85% to 100%".into()]);
        }
        page.table(&table);
    }
}

/// The losses in bands of equal width, with no loss and a faint set apart.
fn bars(losses: &[Loss]) -> Vec<(String, f64)> {
    let wounds = || losses.iter().filter(|loss| loss.hp > 0 && loss.damage > 0).map(|loss| loss.damage);
    let least = wounds().min().unwrap_or(0);
    let width = (wounds().max().unwrap_or(0) - least) / BARS + 1;
    let band = |loss: &Loss| (loss.hp == 0, loss.damage.signum(), (loss.damage - least).max(0) / width);
    let bands = losses.chunk_by(|one, other| band(one) == band(other)).map(|band| {
        let (first, last) = (&band[0], &band[band.len() - 1]);
        let label = match first.damage {
            _ if first.hp == 0 => "faints".into(),
            ..0 => format!("gains {}", span([-last.damage, -first.damage])),
            _ => span([first.damage, last.damage]),
        };
        let chance = band.iter().map(|loss| loss.chance).sum();
        (label, if band.len() == losses.len() { 1.0 } else { f64::min(chance, 1.0_f64.next_down()) })
    });
    bands.collect()
}
