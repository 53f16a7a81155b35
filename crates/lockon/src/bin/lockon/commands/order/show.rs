//! An order, laid out for people.

use lockon::ops::order::{Answer, Field, Needs, Order, Outspeed, Request, Standing, Turn, Verdict};
use lockon::{Fraction, Keyword};

use crate::output::{Page, Table, Text, percent};

pub fn show(_: &Request, answer: &Answer, page: &mut Page) {
    let answers: Vec<&Answer> = [Some(answer), answer.compared.as_deref()].into_iter().flatten().collect();
    if answer.turns.is_empty() {
        show_turn(&answers, page);
    } else {
        answers.iter().for_each(|answer| show_turns(answer, page));
    }
    if let Some(differences) = &answer.differences {
        page.heading("What differs");
        differences.iter().for_each(|sentence| page.line(format!("  {sentence}")));
        if differences.is_empty() {
            page.line("  Nothing that bears on this turn.");
        }
    }
    let combatants = answer.turns.first().map_or(&answer.combatants, |turn| &turn.combatants);
    answer.outspeed.iter().for_each(|outspeed| show_outspeed(outspeed, combatants, page));
    if !answer.notes.is_empty() {
        page.gap();
        answer.notes.iter().for_each(|note| page.note(note));
    }
}

fn rules(answer: &Answer) -> &'static str {
    answer.rules.title()
}

fn is_certain(chance: &Fraction) -> bool {
    chance.to_f64() == 1.0
}

fn chance(chance: &Fraction) -> Text {
    let exact = if is_certain(chance) { String::new() } else { format!(" ({chance})") };
    Text::from(percent(chance.to_f64())) + Text::from(exact).dim()
}

fn sequence(order: &[usize], combatants: &[Standing]) -> String {
    order.iter().map(|&index| combatants[index].name.as_str()).collect::<Vec<_>>().join(" > ")
}

/// One turn, with a column for each rule set.
fn show_turn(answers: &[&Answer], page: &mut Page) {
    for answer in answers {
        let leader = answer.combatants.iter().max_by_key(|standing| &standing.first);
        let Some(leader) = leader else { continue };
        let is_alone = answer.combatants.iter().filter(|other| other.first == leader.first).count() == 1;
        let headline = match &leader.first {
            first if is_certain(first) => format!("{} goes first", leader.name),
            first if is_alone => format!("{} goes first {} of the time", leader.name, percent(first.to_f64())),
            _ => "Chance decides who goes first".into(),
        };
        page.line(Text::from(headline).bold() + Text::from(format!("  {} rules", rules(answer))).dim());
    }
    page.gap();
    show_combatants(answers, page);
    page.gap();
    show_orders(answers, page);
    for answer in answers {
        let suffix = if answers.len() > 1 { format!(" ({})", rules(answer)) } else { String::new() };
        show_working(&answer.combatants, &answer.pairs, &suffix, page);
    }
}

fn show_combatants(answers: &[&Answer], page: &mut Page) {
    let across = |figure: &dyn Fn(&Standing) -> String, index: usize| {
        let mut figures: Vec<String> = answers.iter().map(|answer| figure(&answer.combatants[index])).collect();
        figures.dedup();
        match &figures[..] {
            [own, other] => format!("{own} ({other} in {})", rules(answers[1])),
            _ => figures.concat(),
        }
    };
    let mut table = Table::new(["Pokémon", "Side", "Action", "Priority", "Speed"]).right([3, 4]);
    for (index, standing) in answers[0].combatants.iter().enumerate() {
        let priority = across(&|one| one.priority.map(|priority| priority.to_string()).unwrap_or_default(), index);
        table.row([
            &standing.name,
            &standing.side,
            &standing.doing,
            &priority,
            &across(&|one| one.speed.to_string(), index),
        ]);
    }
    page.table(&table);
}

fn show_orders(answers: &[&Answer], page: &mut Page) {
    let columns = answers.iter().map(|answer| if answers.len() > 1 { rules(answer) } else { "Chance" });
    let mut table = Table::new(["Order"].into_iter().chain(columns));
    let mut shown: Vec<&[usize]> = Vec::new();
    for Order { order, .. } in answers.iter().flat_map(|answer| &answer.orders) {
        if !shown.contains(&&order[..]) {
            shown.push(order);
            let chances = answers.iter().map(|answer| {
                answer
                    .orders
                    .iter()
                    .find(|other| other.order == *order)
                    .map_or("0%".into(), |found| chance(&found.chance))
            });
            table.row([sequence(order, &answers[0].combatants).into()].into_iter().chain(chances));
        }
    }
    page.table(&table);
}

fn show_turns(answer: &Answer, page: &mut Page) {
    page.heading(format!("{} rules", rules(answer)));
    let names = answer.turns[0].combatants.iter().map(|standing| standing.name.as_str());
    let speeds = names.len();
    let mut table = Table::new(["Turn"].into_iter().chain(names).chain(["Order", "Chance", "Field"])).right(0..=speeds);
    for Turn { turn, field, combatants, orders, .. } in &answer.turns {
        let mut figures: Vec<String> = combatants.iter().map(|standing| standing.speed.to_string()).collect();
        figures.insert(0, turn.to_string());
        let mut field = describe(field);
        for order in orders {
            let rest =
                [sequence(&order.order, combatants).into(), chance(&order.chance), std::mem::take(&mut field).into()];
            table.row(figures.iter_mut().map(std::mem::take).map(Text::from).chain(rest));
        }
    }
    page.table(&table);
    page.note("The figure under each name is its Speed.");
    for turn in &answer.turns {
        show_working(&turn.combatants, &turn.pairs, &format!(" on turn {}", turn.turn), page);
    }
}

fn describe(field: &Field) -> String {
    let mut parts: Vec<String> = field.weather.iter().map(|weather| weather.name()).collect();
    parts.extend(field.trick_room.then(|| "Trick Room".into()));
    parts.extend(field.tailwind.iter().map(|side| format!("Tailwind ({side})")));
    parts.extend(field.swamp.iter().map(|side| format!("Swamp ({side})")));
    parts.join(", ")
}

fn show_working(combatants: &[Standing], pairs: &[Verdict], suffix: &str, page: &mut Page) {
    if pairs.is_empty() {
        return;
    }
    page.heading(format!("Speed{suffix}"));
    let mut table = Table::default().right([3]);
    for standing in combatants {
        let mut name = standing.name.as_str();
        for step in &standing.working {
            let factor = step.factor.as_ref().map(|factor| format!("×{factor}")).unwrap_or_default();
            table.row([std::mem::take(&mut name), &step.cause, &factor, &step.speed.to_string()]);
        }
    }
    page.table(&table);
    page.heading(format!("Why{suffix}"));
    let mut table = Table::default();
    for verdict in pairs {
        let when = if is_certain(&verdict.chance) { Text::default() } else { chance(&verdict.chance) };
        table.row([pair(verdict, combatants).into(), (&verdict.reason).into(), when]);
    }
    page.table(&table);
}

fn pair(verdict: &Verdict, combatants: &[Standing]) -> String {
    let [first, second] = verdict.pair.map(|index| &combatants[index].name);
    format!("{first} {} {second}", if verdict.rule == "tie" { "ties with" } else { "before" })
}

fn show_outspeed(outspeed: &Outspeed, combatants: &[Standing], page: &mut Page) {
    let (name, target) = (&combatants[outspeed.combatant].name, &combatants[outspeed.target].name);
    let target = format!("{target} (Speed {})", outspeed.speed);
    if let Some(slower) = &outspeed.slower {
        page.heading(format!("Under Trick Room, {name} goes before {target} with any one of"));
        show_needs(slower, "or less", page);
        page.heading("It is faster, and goes last, with any one of");
    } else {
        page.heading(format!("{name} outspeeds {target} with any one of"));
    }
    show_needs(&outspeed.faster, "or more", page);
    if let Some(verdict) = &outspeed.settled_by {
        page.note(format!("Speed does not decide this turn. {}: {}.", pair(verdict, combatants), verdict.reason));
    }
}

fn show_needs(needs: &Needs, bound: &str, page: &mut Page) {
    let cell = |figure: Option<String>| {
        figure.map_or(Text::from("out of reach").dim(), |figure| format!("{figure} {bound}").into())
    };
    let mut table = Table::default();
    table.row(["Speed stat".into(), cell(needs.stat.map(|stat| stat.to_string()))]);
    table.row([
        "Stage".into(),
        cell(needs.stage.map(|stage| if stage > 0 { format!("+{stage}") } else { stage.to_string() })),
    ]);
    for nature in &needs.natures {
        table.row([format!("EVs, {} nature", nature.nature).into(), cell(nature.ev.map(|ev| ev.to_string()))]);
    }
    for nature in needs.natures.iter().filter(|nature| nature.iv.is_some()) {
        table.row([format!("IV, {} nature", nature.nature).into(), cell(nature.iv.map(|iv| iv.to_string()))]);
    }
    page.table(&table);
}
