//! The advice at one question, and what the turn may bring.

use lockon::ops::advise::{Answer, Exchange, Forecast, Hit, Threat};
use lockon::ops::turn::Next;
use lockon::text::title;

use crate::output::{Page, Scale, Table, Text, grouped, percent, sampled_percent};

/// The most that is listed of what one foe may do.
const MOST_THREATS: usize = 6;

pub fn show(now: &Next, best: usize, advice: &Answer, page: &mut Page) {
    if let Some(forecast) = &advice.forecast {
        threats(now, forecast, page);
        page.gap();
    }
    weighed(now, best, advice, page);
    takeover(advice, page);
}

/// Says so if a new plan is followed from here.
pub fn takeover(advice: &Answer, page: &mut Page) {
    if advice.replaced {
        page.line(Text::from("  A new plan takes over here.").accent());
    }
}

/// Every choice with its odds, and what those rest on.
pub fn weighed(now: &Next, best: usize, advice: &Answer, page: &mut Page) {
    choices(now, best, advice, page);
    let basis = match advice.battles {
        Some(battles) => {
            let margin = advice.choices.first().and_then(|own| own.odds).map_or(0.0, |odds| odds.margin);
            format!("±{} from {} tries", percent(margin), grouped(battles))
        }
        None => "from every outcome".into(),
    };
    let turn = if advice.forecast.is_some() { "KO and Faint: this turn. The rest" } else { "Odds" };
    page.note(format!("  {turn}: of all battles from here, {basis}."));
}

/// The least and the most of each hit, as `measure` writes them. In doubles each is named.
fn spread(now: &Next, hits: &[Hit], measure: impl Fn(&Hit) -> ([u32; 2], &'static str)) -> String {
    let one = |hit: &Hit| {
        let ([least, most], unit) = measure(hit);
        let range = if least == most { format!("{most}{unit}") } else { format!("{least}-{most}{unit}") };
        if hits.len() > 1 && now.situation.player.active.len() > 1 { format!("{} {range}", hit.name) } else { range }
    };
    hits.iter().map(one).collect::<Vec<_>>().join(", ")
}

/// What the foe may do, and what that would deal.
pub fn threats(now: &Next, forecast: &Forecast, page: &mut Page) {
    let mut table = Table::new(["The foe may", "", "Chance", "Deals", "If critical"]).right([2]);
    for of_one in forecast.threats.chunk_by(|one, other| one.slot == other.slot) {
        for (rank, Threat { slot, action, hits, .. }) in of_one.iter().take(MOST_THREATS).enumerate() {
            let deed = match (&action.name, &action.target, &action.incoming) {
                (Some(name), Some(target), _) => format!("{name} on {}", now.player[usize::from(target.slot) - 1].name),
                (Some(name), ..) => name.clone(),
                (.., Some(incoming)) => format!("Switch to {}", incoming.species_name),
                _ => title(&action.action),
            };
            // Red if it can knock out.
            let deals = |range: fn(&Hit) -> [u32; 2]| {
                let fells = |hit: &Hit| range(hit)[1] >= now.player[usize::from(hit.slot) - 1].hp.into();
                let text = Text::from(spread(now, hits, |hit| (range(hit), " HP")));
                if hits.iter().any(fells) { text.bad() } else { text }
            };
            let user = if rank == 0 { &*now.foe[usize::from(*slot) - 1].name } else { "" };
            let chance = percent(action.chance).into();
            table.row([user.into(), deed.into(), chance, deals(|hit| hit.range), deals(|hit| hit.crit_range)]);
        }
    }
    page.table(&table);
}

/// The choices in the game's order, with what each does in this turn and what it is worth in the end.
fn choices(now: &Next, best: usize, advice: &Answer, page: &mut Page) {
    let scale = Scale { goal: advice.goal, is_sampled: advice.battles.is_some() };
    let of_turn = if advice.forecast.is_some() { &["Deals", "KO", "Faint"][..] } else { &[] };
    let header = [&["", ""], of_turn, &scale.headings()].concat();
    let width = header.len();
    let mut table = Table::new(header).right((0..width).filter(|&column| column != 1));
    for (index, legal) in now.choices.iter().enumerate() {
        let mut cells = vec![Text::from((index + 1).to_string()), Text::from(&legal.label)];
        if let Some(forecast) = &advice.forecast {
            cells.extend(exchange(now, &forecast.exchanges[index], forecast.margin == 0.0));
        }
        let odds = advice.choices.iter().find(|choice| choice.choice == legal.choice).and_then(|choice| choice.odds);
        cells.extend(odds.iter().flat_map(|odds| scale.cells(odds)));
        if index == best {
            cells = cells.into_iter().chain(["◀".into()]).map(|cell| cell.good().bold()).collect();
        }
        table.row(cells);
    }
    page.table(&table);
}

fn exchange(now: &Next, exchange: &Exchange, is_exact: bool) -> [Text; 3] {
    // The screen shows the foe's HP only as a bar.
    let of_bar = |hit: &Hit| (hit.range.map(|hp| (f64::from(hp) * 100.0 / f64::from(hit.max_hp)).round() as u32), "%");
    let [ko, faint] = [exchange.ko_chance, exchange.faint_chance].map(|chance| sampled_percent(chance, is_exact));
    [spread(now, &exchange.hits, of_bar), ko, faint].map(Text::from)
}
