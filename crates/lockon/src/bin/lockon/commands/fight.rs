//! `lockon fight`.

use std::path::PathBuf;

use lockon::limits::BAG_KINDS;
use lockon::ops::fight::{Answer, Goal, Odds, Policy, Request};
use lockon::{Bag, Context, Error, Keyword, Result, Team};

use crate::foe::{BattleArgs, Fight};
use crate::output::{Page, Scale, Table, Text, bar, grouped, percent};
use crate::wishes::WishArgs;
use crate::{card, files, output};

/// The most rows of alternatives that are printed.
const MOST_CHOICES: usize = 12;
const BAR_WIDTH: usize = 20;

/// The best plan for a fight, and its odds
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  lockon fight misty --team examples/team.txt\n  \
    lockon fight misty --team examples/team.txt --bag super-potion=2 --best-lead --effort quick\n  \
    lockon fight misty --team examples/team.txt --risk shelly=3 --effort quick\n  \
    lockon fight --wild 'abra 12' --team examples/team.txt --goal catch --bag poke-ball=5\n  \
    lockon fight swimmer-luis,picnicker-diana,misty --team examples/team.txt --bag potion=3 --effort quick")]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    plan: PlanArgs,

    /// Score the card in this file, in place of the one that is written for the plan
    #[arg(long, value_name = "FILE")]
    card: Option<PathBuf>,

    /// Also write the card to a file, to edit for --card
    #[arg(long, value_name = "FILE", conflicts_with = "card")]
    pub save_card: Option<PathBuf>,
}

/// A fight, and what to plan for.
#[derive(clap::Args)]
#[group(skip)]
pub struct PlanArgs {
    #[command(flatten)]
    pub battle: BattleArgs,

    #[command(flatten)]
    wishes: WishArgs,

    /// Also pick who leads
    #[arg(long)]
    best_lead: bool,

    /// A JSON file that says how a fight under way stands
    #[arg(long, value_name = "FILE", conflicts_with = "best_lead")]
    situation: Option<PathBuf>,

    /// The wild species was caught before, for the Repeat Ball
    #[arg(long)]
    owned: bool,

    /// The most memory that the solver may take, in MiB [default: 1024]
    #[arg(long, value_name = "MIB")]
    memory_mib: Option<u32>,

    /// Where sampling starts; another gives another estimate [default: 0]
    #[arg(long)]
    seed: Option<u32>,
}

impl Args {
    pub fn request(&self, context: &Context) -> Result<Request> {
        let request = self.plan.request(context)?;
        if let Some(path) = &self.save_card {
            card::check_destination(path)?;
            if !request.trainers_in_turn.is_empty() {
                return Err(Error::new("a card is for one fight, and this is a run; leave this out").at("--save-card"));
            } else if request.policy.unwrap_or_default() != Policy::Best {
                return Err(Error::new("only the best plan has a card; leave --policy out").at("--save-card"));
            }
        }
        Ok(Request { card: self.card.as_deref().map(card::read).transpose()?, ..request })
    }
}

impl PlanArgs {
    pub fn request(&self, context: &Context) -> Result<Request> {
        self.request_for(&self.battle.read_run(context)?)
    }

    pub fn request_for(&self, fight: &Fight) -> Result<Request> {
        let wished = self.wishes.request()?;
        let goal = wished.goal.or(wished.protect.is_empty().then_some(Goal::Safest));
        Ok(Request {
            bag: if self.wishes.takes_whole_bag() { saves_bag(&fight.team, goal)? } else { wished.bag },
            goal,
            best_lead: self.best_lead,
            situation: files::situation(self.situation.as_deref())?.or(fight.situation.clone()),
            owned: self.owned || fight.owned,
            memory_mib: self.memory_mib,
            seed: self.seed,
            terms: fight.terms.clone(),
            trainers_in_turn: fight.in_turn.clone(),
            ..wished
        })
    }
}

fn saves_bag(team: &Team, goal: Option<Goal>) -> Result<Bag> {
    let (bag, left_out) = team
        .bag(goal == Some(Goal::Catch))
        .ok_or_else(|| Error::new("a paste has no Bag; give a save, or list items such as potion=2").at("--bag"))?;
    if !left_out.is_empty() {
        let names = left_out.into_keys().collect::<Vec<_>>().join(", ");
        output::warn(&format!("a plan picks from {BAG_KINDS} kinds of item, so these are left out: {names}"));
    }
    Ok(bag)
}

pub fn scale(answer: &Answer) -> Scale {
    Scale { goal: answer.goal, is_sampled: answer.battles.is_some() }
}

/// What its chances are shares of.
pub fn unit(answer: &Answer) -> &'static str {
    if answer.run.is_some() { "runs" } else { "battles" }
}

pub fn show(_: &Request, answer: &Answer, page: &mut Page) {
    show_odds(answer, page);
    page.splits(&answer.thresholds, scale(answer));
    answer.run.iter().for_each(|run| page.run(run, scale(answer)));
    let leads = answer.leads.iter().map(|lead| (&*lead.label, &lead.odds));
    show_ranking("Lead with: ", leads.collect(), answer, page);
    let choices = answer.choices.iter().map(|choice| (&*choice.label, &choice.odds));
    show_ranking("Press now: ", choices.collect(), answer, page);
    show_faints(answer, page);
    show_losses(answer, page);
    page.gap();
    show_basis(answer, page);
    answer.card.iter().for_each(|card| page.card(card, &answer.odds(), scale(answer)));
}

/// The fight, and what comes of the plan.
pub fn show_odds(answer: &Answer, page: &mut Page) {
    let (scale, toll) = (scale(answer), answer.toll);
    page.line(
        Text::from(answer.premises.trainer_name.as_deref().unwrap_or("The fight")).bold()
            + format!(", playing for: {}", answer.goal.id()),
    );
    page.premises(&answer.premises);
    page.heading(format!("Of all {}", unit(answer)));
    // A wild Pokémon can flee, which is no win and costs nothing.
    let has_own_row = answer.goal != Goal::Flawless || (answer.success - toll.no_faint).abs() > 1e-9;
    let rows = [
        has_own_row.then_some((scale.success_label(), answer.success)),
        matches!(answer.goal, Goal::Flawless | Goal::Protect).then_some(("Win", answer.win)),
        Some(("Nobody faints", toll.no_faint)),
        Some(("One faints", toll.one_faint)),
        Some(("Two or more faint", toll.more_faints)),
        Some(("Defeat", toll.loss)),
    ];
    let mut table = Table::default().right([1]);
    for (label, chance) in rows.into_iter().flatten() {
        table.row([label.into(), Text::from(scale.chance(chance)).bold(), bar(chance, BAR_WIDTH)]);
    }
    let unit = Text::from("Pokémon; a defeat counts as the whole party twice").dim();
    table.row(["Average loss".into(), Text::from(scale.cost(toll.cost)).bold(), unit]);
    table.row(["Turns".into(), format!("{:.1}", answer.turns)]);
    if answer.items > 0.0 {
        table.row(["Items used".into(), format!("{:.1}", answer.items)]);
    }
    page.table(&table);
    if let Some(safest) = answer.safest {
        let (points, wins) = ((safest.win - answer.win) * 100.0, scale.chance(safest.win));
        let cost = format!("This goal costs {points:.1} points of wins: --goal safest wins {wins} of all battles.");
        page.line(Text::from(cost).warning());
    }
}

/// The plan's own pick and then the others, each with its odds.
fn show_ranking(heading: &str, rows: Vec<(&str, &Odds)>, answer: &Answer, page: &mut Page) {
    let Some(&(best, best_odds)) = rows.first() else { return };
    page.heading(Text::from(heading) + Text::from(best).good());
    let (Some(&(_, next_odds)), scale) = (rows.get(1), scale(answer)) else { return };
    let mut table = Table::new([vec!["Of all battles"], scale.headings()].concat()).right(1..4);
    for (label, odds) in rows.into_iter().take(MOST_CHOICES) {
        table.row([vec![label.into()], scale.cells(odds)].concat());
    }
    page.table(&table);
    if scale.is_sampled && scale.prefers(next_odds, best_odds) {
        page.note("  The first two are too close to tell apart.");
    }
}

fn show_faints(answer: &Answer, page: &mut Page) {
    page.heading(format!("Chance to faint, of all {}", unit(answer)));
    let mut risks: Vec<_> = answer.faints.iter().collect();
    risks.sort_by(|one, other| other.chance.total_cmp(&one.chance));
    let mut table = Table::default().right([1]);
    for risk in risks {
        table.row([Text::from(&risk.name), scale(answer).chance(risk.chance).into(), bar(risk.chance, BAR_WIDTH)]);
    }
    page.table(&table);
}

fn show_losses(answer: &Answer, page: &mut Page) {
    if answer.losses.is_empty() {
        return;
    }
    page.heading("When it goes wrong");
    let whole = match answer.goal {
        Goal::Safest => "Of those with a faint",
        _ if scale(answer).success_label() == "Win" => "Of the losses",
        _ => "Of the failures",
    };
    let mut table = Table::new([whole, &format!("Of all {}", unit(answer))]).right([0, 1]);
    for loss in &answer.losses {
        table.row([rough(loss.share), scale(answer).chance(loss.chance), loss.label.clone()]);
    }
    page.table(&table);
}

/// What the odds rest on.
pub fn show_basis(answer: &Answer, page: &mut Page) {
    let margin = percent(answer.margin);
    page.note(match answer.battles {
        Some(battles) => {
            format!("Estimated from {} fresh {}: ±{margin} at 95% confidence.", grouped(battles), unit(answer))
        }
        None if !answer.exact => {
            format!("From every outcome of the best plan found, but for PP running out: ±{margin}.")
        }
        None if answer.margin < 1e-5 => "Exact.".into(),
        None => format!("Exact, but for PP running out: ±{margin} at most."),
    });
    if let Some(ceiling) = answer.ceiling.filter(|&ceiling| !answer.exact && ceiling < 1.0) {
        page.note(format!("No plan can reach the goal in more than {} of all battles.", percent(ceiling)));
    }
    if answer.interrupted {
        page.line(Text::from("Interrupted: this is the best plan so far.").warning());
    }
}

/// A share from a few hundred samples.
fn rough(share: f64) -> String {
    if share < 1.0 { format!("{:.0}%", (share * 100.0).clamp(1.0, 99.0)) } else { "about 100%".into() }
}
