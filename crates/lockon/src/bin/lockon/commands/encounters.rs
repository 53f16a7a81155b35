//! `lockon encounters`.

use std::collections::BTreeMap;

use lockon::ops::areas;
use lockon::ops::encounter_odds::{self, Answer, Met, Request, Stretch, Working};
use lockon::text::title;
use lockon::{Context, Result};

use super::trip::{Trip, levels, plural, show_route, unit};
use crate::output::{Page, Table, Text, percent};

/// Each tail of the chart that holds less than this becomes one row.
const TAIL: f64 = 0.002;
/// The most rows between the tails.
const CHART_ROWS: usize = 20;
/// The most levels of a species that are shown one by one.
const LISTED_LEVELS: usize = 5;

/// The odds of meeting wild Pokémon: how many, how soon and which
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lockon encounters mt-moon-1f --steps 120
  lockon encounters viridian-forest --repel 100 --level 5 --skip caterpie,weedle
  lockon encounters route-3:30 mt-moon-1f:90 mt-moon-b2f:110
  lockon encounters --game emerald --rate 20 --bike
  lockon encounters --find pikachu")]
pub struct Args {
    /// Species that do not count, such as duplicates
    #[arg(long, value_name = "SPECIES", value_delimiter = ',')]
    skip: Vec<String>,

    /// Show where this species lives instead
    #[arg(long, value_name = "SPECIES", conflicts_with_all = ["skip", "rate", "steps", "Modifiers", "explain"])]
    find: Option<String>,

    /// An encounter rate, in place of an area
    #[arg(long, value_name = "1-255")]
    rate: Option<u8>,

    /// Show the checks of a step, with their numbers
    #[arg(long)]
    explain: bool,

    #[command(flatten)]
    trip: Trip,

    /// A sandstorm rages, for Emerald's Sand Veil
    #[arg(long)]
    sandstorm: bool,
}

impl Args {
    pub fn request(&self, context: &Context) -> Result<lockon::Request> {
        if self.find.is_some() {
            let (game, method) = (context.game(), self.trip.method.clone());
            return Ok(areas::Request { game, query: self.trip.area(), species: self.find.clone(), method }.into());
        }
        let trip = encounter_odds::Trip { sandstorm: self.sandstorm, ..self.trip.read(context)? };
        Ok(Request { trip, rate: self.rate, skip: self.skip.clone(), explain: self.explain }.into())
    }
}

pub fn show(request: &Request, answer: &Answer, page: &mut Page) {
    show_route(&answer.route, request.trip.sweet_scent, page);
    if let Some(conditions) = conditions(request) {
        page.line(conditions);
    }
    page.gap();
    show_summary(request, answer, page);
    page.gap();
    page.histogram("Encounters", chart(&answer.count));
    if let Some(met) = answer.met.as_ref().filter(|met| !met.is_empty()) {
        show_species(met, page);
    }
    for (stretch, working) in answer.route.iter().zip(&answer.working) {
        show_working(stretch, working, page);
    }
    if !answer.notes.is_empty() {
        page.gap();
        answer.notes.iter().for_each(|note| page.note(note));
    }
}

fn conditions(request: &Request) -> Option<String> {
    let lead = &request.trip.lead;
    let skipped: Vec<String> = request.skip.iter().map(|species| title(species)).collect();
    let parts = [
        (request.trip.repel > 0).then(|| format!("Repel for {}", plural(request.trip.repel.into(), "step"))),
        lead.level.map(|level| format!("Lead at level {level}")),
        lead.ability.as_deref().map(title),
        lead.item.as_deref().map(title),
        (!skipped.is_empty()).then(|| format!("Not counting {}", skipped.join(", "))),
    ];
    parts.into_iter().flatten().reduce(|all, part| format!("{all}. {part}")).map(|all| all + ".")
}

fn show_summary(request: &Request, answer: &Answer, page: &mut Page) {
    let unit = answer.route.last().map_or("step", |last| unit(last, request.trip.sweet_scent));
    // Subtracting a tiny chance from 1 would round it to a certainty.
    let some = if answer.none > 0.0 { (1.0 - answer.none).min(1.0 - f64::EPSILON) } else { 1.0 };
    let mut table = Table::default();
    table.row(["At least one encounter".into(), Text::from(percent(some)).bold()]);
    table.row(["Encounters on average".into(), format!("{:.2}", answer.expected_count)]);
    let wait = answer.expected_steps.map_or("it may never come".into(), |steps| format!("{steps:.1} on average"));
    table.row([format!("{}s to the first", title(unit)), wait]);
    page.table(&table);
}

/// The counts that matter, in ranges if there are many.
fn chart(count: &[f64]) -> Vec<(String, f64)> {
    let tail = |chances: &mut dyn Iterator<Item = &f64>| {
        let mut sum = 0.0;
        let is_slight = |chance: &&f64| {
            sum += **chance;
            sum < TAIL
        };
        chances.take_while(is_slight).count()
    };
    let (start, end) = (tail(&mut count.iter()), count.len() - tail(&mut count.iter().rev()));
    let width = (end - start).div_ceil(CHART_ROWS);
    let middle = (start..end).step_by(width).map(|least| least..end.min(least + width));
    let row = |range: std::ops::Range<usize>| {
        let label = match range.len() {
            1 => range.start.to_string(),
            _ if range.start == end => format!("{end}+"),
            _ => format!("{}-{}", range.start, range.end - 1),
        };
        (label, count[range].iter().sum())
    };
    let ranges = std::iter::once(0..start).chain(middle).chain(std::iter::once(end..count.len()));
    ranges.filter(|range| !range.is_empty()).map(row).filter(|(_, chance)| *chance > 0.0).collect()
}

fn show_species(species: &BTreeMap<String, Met>, page: &mut Page) {
    let mut species: Vec<&Met> = species.values().collect();
    species.sort_by(|one, other| other.chance.total_cmp(&one.chance));
    page.gap();
    let mut table = Table::new(["Pokémon", "Met at all", "Comes first", "At level"]).right([1, 2]);
    for found in species {
        let all: Vec<u8> = found.levels.keys().copied().collect();
        let levels = if (2..=LISTED_LEVELS).contains(&all.len()) {
            let listed = found.levels.iter().map(|(level, &chance)| format!("{level} ({})", percent(chance)));
            listed.collect::<Vec<_>>().join(", ")
        } else {
            all.first().zip(all.last()).map(|(&least, &most)| levels(least, most)).unwrap_or_default()
        };
        table.row([
            Text::from(&found.name).bold(),
            percent(found.chance).into(),
            percent(found.first).into(),
            levels.into(),
        ]);
    }
    page.table(&table);
}

fn show_working(stretch: &Stretch, working: &Working, page: &mut Page) {
    page.heading(format!("The working for {}", stretch.name));
    if !working.modifiers.is_empty() {
        // A rock has no cooldown.
        let columns: &[usize] = if stretch.method == "rock-smash" { &[0, 3] } else { &[0, 1, 2, 3] };
        let header = ["Modifier", "Cooldown", "Early pass", "Roll below"];
        let mut table = Table::new(columns.iter().map(|&column| header[column])).right(1..4);
        for step in &working.modifiers {
            let cells = [&step.cause, &step.cooldown.to_string(), &step.early_pass.to_string(), &step.roll.to_string()];
            table.row(columns.iter().map(|&column| cells[column]));
        }
        page.table(&table);
        page.gap();
    }
    if !working.checks.is_empty() {
        let mut table = Table::new(["Check", "Passes if", "Chance", "When"]).right([2]);
        for check in &working.checks {
            let test = format!("draw mod {} < {}", check.modulus, check.below);
            table.row([&title(&check.purpose), &test, &percent(check.chance), &check.when]);
        }
        page.table(&table);
    }
    if !working.slots.is_empty() {
        page.gap();
        let mut table = Table::new(["Slot", "Pokémon", "Levels", "Chance"]).right([0, 2, 3]);
        for (number, slot) in (1_u8..).zip(&working.slots) {
            table.row([
                &number.to_string(),
                &slot.name,
                &levels(slot.min_level, slot.max_level),
                &percent(slot.chance),
            ]);
        }
        page.table(&table);
    }
}
