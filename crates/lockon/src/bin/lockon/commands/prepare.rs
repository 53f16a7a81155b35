//! `lockon prepare`.

use lockon::ops::fight::Goal;
use lockon::ops::prepare::{Answer, Request, Worth};
use lockon::{At, Context, Keyword, Result};

use super::fight::{PlanArgs, scale, show_basis, unit};
use crate::output::{Page, Table, Text, label, name};
use crate::wishes::typed_bag;

/// The best party from your boxes for a fight, with its items and moves
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  \
        lockon prepare brock --team 'pidgey 9, mankey 11, rattata 8' --level-cap --dead rattata",
    mut_arg("best_lead", |it| it.hide(true)),
    mut_arg("situation", |it| it.hide(true))
)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    plan: PlanArgs,

    /// Also weigh the save's TMs and HMs, and the Move Reminder
    #[arg(long)]
    teach: bool,

    /// Teach without the Move Reminder, whom you may not be able to reach or pay
    #[arg(long, requires = "teach")]
    no_reminder: bool,

    /// Those who may not come: nicknames, species, numbers, or boxes such as 'box 14'
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    dead: Vec<String>,

    /// Those who must come
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    must: Vec<String>,

    /// The spare items to give out, such as oran-berry=2,mystic-water [default: a save's]
    #[arg(long, value_name = "ITEMS", value_delimiter = ',')]
    held_items: Vec<String>,

    /// The TMs and HMs to teach from, such as tm09,hm03 [default: a save's]
    #[arg(long, value_name = "ITEMS", value_delimiter = ',', requires = "teach")]
    machines: Vec<String>,
}

impl Args {
    pub fn request(&self, context: &Context) -> Result<Request> {
        let fight = self.plan.battle.read_uncapped(context)?;
        let owned = fight.team.preparing_for(self.plan.request_for(&fight)?);
        let typed = |entries: &[String], own| if entries.is_empty() { Ok(own) } else { typed_bag(entries) };
        Ok(Request {
            held_items: typed(&self.held_items, owned.held_items).at("--held-items")?,
            machines: typed(&self.machines, owned.machines).at("--machines")?,
            teach: self.teach,
            reminder: self.no_reminder.then_some(false),
            level_cap: self.plan.battle.level_cap()?,
            dead: self.dead.clone(),
            must: self.must.clone(),
            ..owned
        })
    }
}

pub fn show(request: &Request, answer: &Answer, page: &mut Page) {
    let fight = &answer.fight;
    let foe = fight.premises.trainer_name.as_deref().unwrap_or("The fight");
    page.line(Text::from(foe).bold() + format!(", playing for: {}", fight.goal.id()));
    page.premises(&fight.premises);
    if let Some(cap) = answer.level_cap {
        let above = Some(answer.above_cap.len())
            .filter(|&count| count > 0)
            .map(|count| format!(", which leaves {count} Pokémon out"));
        page.note(format!("Level cap: {cap}{}.", above.unwrap_or_default()));
    }
    show_party(answer, page);
    show_steps(answer, page);
    show_contenders(answer, page);
    fight.run.iter().for_each(|run| page.risks(run, scale(fight)));
    page.gap();
    show_basis(fight, page);
    if !answer.steps.is_empty() {
        let cap = answer.level_cap.map(|cap| format!(" --level-cap {cap}")).unwrap_or_default();
        let is_lowered = request.fight.effort.unwrap_or_default() != answer.effort;
        let effort = if is_lowered { format!(" --effort {}", answer.effort.id()) } else { String::new() };
        page.note("To plan or rehearse it before you change anything, give `lockon fight` or `lockon play`:");
        page.line(format!("  --pick '{}'{cap}{effort}", answer.pick.join(",")));
    }
}

fn show_party(answer: &Answer, page: &mut Page) {
    page.heading("Bring");
    let mut table = Table::default().right([0]);
    for (slot, pokemon) in (1..).zip(&answer.player) {
        let moves: Vec<String> = pokemon.moves.iter().flatten().map(|id| name(id)).collect();
        table.row([
            Text::from(format!("{slot}")).dim(),
            Text::from(label(pokemon)).bold(),
            format!("Lv {}", pokemon.level.unwrap_or_default()).into(),
            pokemon.item.as_deref().map(|item| format!("@ {}", name(item))).unwrap_or_default().into(),
            moves.join(", ").into(),
        ]);
    }
    page.table(&table);
}

fn show_steps(answer: &Answer, page: &mut Page) {
    if answer.steps.is_empty() {
        return page.heading(Text::from("Change nothing: no party was found that does better.").good());
    }
    let goal = answer.fight.goal;
    page.heading("To do");
    let heading = match goal {
        Goal::Safest => "Pokémon saved",
        Goal::Fastest => "Turns saved",
        _ => "Points gained",
    };
    let worth = |worth: &Worth| match goal {
        Goal::Safest => format!("{:.2}", 0.0 - worth.cost),
        Goal::Fastest => format!("{:.1}", 0.0 - worth.turns),
        _ => format!("{:.1}", 100.0 * worth.success),
    };
    let mut table = Table::new(["", heading, ""]).right([0, 1]);
    for (number, step) in (1..).zip(&answer.steps) {
        let worth = step.worth.as_ref().map(worth).unwrap_or_default();
        table.row([Text::from(format!("{number}")).dim(), worth.into(), Text::from(&step.label).good()]);
    }
    page.table(&table);
    page.note("  Each figure is rough, and is against taking every step but that one.");
}

fn show_contenders(answer: &Answer, page: &mut Page) {
    let (fight, scale) = (&answer.fight, scale(&answer.fight));
    page.heading(format!("Of all {}", unit(fight)));
    let columns = scale.headings().len();
    let mut table = Table::new([vec![""], scale.headings()].concat()).right(1..=columns);
    table.row([vec!["This party".into()], scale.cells(&fight.odds())].concat().into_iter().map(Text::bold));
    if let Some(present) = answer.present.as_ref().filter(|present| present.player != answer.player) {
        let who = if answer.level_cap.is_some() { "Yours, at the cap" } else { "Yours now" };
        table.row([vec![who.into()], scale.cells(&present.odds)].concat());
    }
    for other in &answer.runners_up {
        table.row([vec!["Or else".into()], scale.cells(&other.odds), vec![Text::from(&other.label).dim()]].concat());
    }
    page.table(&table);
}
