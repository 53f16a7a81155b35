//! `lockon fight`.

use std::path::PathBuf;

use lockon::At;
use lockon::limits::BAG_KINDS;
use lockon::ops::fight::{Answer, Branch, Request, Standing};
use lockon::{Bag, Context, Error, Result, Team, text};

use crate::foe::BattleArgs;
use crate::output::{Page, Table, Text, bar, grouped, percent};
use crate::{files, output};

/// The most rows of alternatives and turns of the line that are printed.
const MOST_CHOICES: usize = 12;
const MOST_MOMENTS: usize = 12;
const BAR_WIDTH: usize = 20;

/// The best plan for a fight, and its odds
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  lockon fight misty --team examples/team.txt\n  \
    lockon fight misty --team examples/team.txt --bag super-potion=2 --best-lead --effort quick\n  \
    lockon fight --wild 'abra 12' --team examples/team.txt --goal catch --bag poke-ball=5")]
pub struct Args {
    #[command(flatten)]
    pub plan: PlanArgs,

    /// Also pick who leads
    #[arg(long)]
    best_lead: bool,

    /// A JSON file that says how a fight under way stands
    #[arg(long, value_name = "FILE", conflicts_with = "best_lead")]
    situation: Option<PathBuf>,
}

/// A fight, and what to plan for.
#[derive(clap::Args)]
pub struct PlanArgs {
    #[command(flatten)]
    battle: BattleArgs,

    /// What to aim for: flawless (nobody faints), win, fastest or catch [default: flawless]
    #[arg(long)]
    goal: Option<String>,

    /// Aim to win without these fainting: nicknames, species or party slots
    #[arg(long, value_name = "NAMES", value_delimiter = ',', conflicts_with = "goal")]
    protect: Vec<String>,

    /// The items that may be used, such as potion=2,x-attack; or save, for a save's Bag without its Master Ball
    /// [default: none]
    #[arg(long, value_name = "ITEMS", value_delimiter = ',')]
    bag: Vec<String>,

    /// How much work to do: quick, normal or deep [default: normal]
    #[arg(long)]
    effort: Option<String>,

    /// Whose odds to give: best, greedy (always hit hardest) or first-move [default: best]
    #[arg(long)]
    policy: Option<String>,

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
        Ok(Request {
            best_lead: self.best_lead,
            situation: files::situation(self.situation.as_deref())?,
            ..self.plan.request(context)?
        })
    }
}

impl PlanArgs {
    pub fn request(&self, context: &Context) -> Result<Request> {
        let fight = self.battle.read(context)?;
        let bag = if self.bag == ["save"] { self.saves_bag(&fight.team)? } else { typed_bag(&self.bag).at("--bag")? };
        Ok(Request {
            bag,
            goal: self.protect.is_empty().then(|| self.goal.clone().unwrap_or_else(|| "flawless".into())),
            protect: self.protect.clone(),
            effort: self.effort.clone(),
            policy: self.policy.clone(),
            owned: self.owned,
            memory_mib: self.memory_mib,
            seed: self.seed,
            terms: fight.terms,
            ..Request::default()
        })
    }

    fn saves_bag(&self, team: &Team) -> Result<Bag> {
        let to_catch = self.goal.as_deref().is_some_and(|goal| text::same(goal, "catch"));
        let (bag, left_out) = team
            .bag(to_catch)
            .ok_or_else(|| Error::new("a paste has no Bag; give a save, or list items such as potion=2").at("--bag"))?;
        if !left_out.is_empty() {
            let names = left_out.into_keys().collect::<Vec<_>>().join(", ");
            output::warn(&format!("a plan picks from {BAG_KINDS} kinds of item, so these are left out: {names}"));
        }
        Ok(bag)
    }
}

fn typed_bag(entries: &[String]) -> Result<Bag> {
    let mut bag = Bag::new();
    for entry in entries {
        let (name, count) = entry.split_once('=').unwrap_or((entry, "1"));
        let count: u16 =
            count.trim().parse().map_err(|_| Error::new(format!("{entry:?} has no count; write it as potion=2")))?;
        let total = bag.entry(name.trim().into()).or_default();
        *total = total.saturating_add(count);
    }
    Ok(bag)
}

/// A chance of the answer. Samples cannot show that one is 0 or 1.
pub fn chance(answer: &Answer, chance: f64) -> String {
    match chance {
        ..=0.0 if !answer.exact => "about 0%".into(),
        1.0.. if !answer.exact => "about 100%".into(),
        _ => percent(chance),
    }
}

/// What the goal's chance is the chance of.
pub fn goal_label(answer: &Answer) -> &'static str {
    match answer.goal.as_str() {
        "flawless" => "Nobody faints",
        "protect" => "Protected survive",
        "catch" => "Catch",
        _ => "Win",
    }
}

pub fn show(_: &Request, answer: &Answer, page: &mut Page) {
    page.line(
        Text::from(answer.premises.trainer_name.as_deref().unwrap_or("The fight")).bold()
            + format!(", playing for: {}", answer.goal),
    );
    page.premises(&answer.premises);
    page.gap();
    show_odds(answer, page);
    show_choices(answer, page);
    page.heading("Chance to faint");
    let mut risks: Vec<_> = answer.faints.iter().collect();
    risks.sort_by(|one, other| other.chance.total_cmp(&one.chance));
    let mut table = Table::default().right([1]);
    risks.iter().for_each(|risk| {
        table.row([Text::from(&risk.name), chance(answer, risk.chance).into(), bar(risk.chance, BAR_WIDTH)])
    });
    page.table(&table);
    show_line(answer, page);
    if !answer.losses.is_empty() {
        page.heading("When it goes wrong");
        let mut table = Table::default().right([0]);
        answer.losses.iter().for_each(|loss| table.row([rough(loss.share), loss.label.clone()]));
        page.table(&table);
    }
    page.gap();
    page.note(match answer.battles {
        Some(battles) => {
            format!("Estimated from {} fresh battles: ±{} at 95% confidence.", grouped(battles), percent(answer.margin))
        }
        None if answer.margin < 1e-5 => "Exact.".into(),
        None => format!("Exact, but for PP running out: ±{} at most.", percent(answer.margin)),
    });
    if answer.interrupted {
        page.line(Text::from("Interrupted: this is the best plan so far.").warning());
    }
}

fn show_odds(answer: &Answer, page: &mut Page) {
    let mut rows = vec![(goal_label(answer), answer.success)];
    if answer.goal != "catch" {
        rows.extend(
            [("Win", answer.win), ("Nobody faints", answer.flawless)]
                .into_iter()
                .filter(|row| row.0 != goal_label(answer)),
        );
    }
    let mut table = Table::default().right([1]);
    rows.into_iter().for_each(|(label, odds)| {
        table.row([label.into(), Text::from(chance(answer, odds)).bold(), bar(odds, BAR_WIDTH)])
    });
    table.row(["Turns".into(), format!("{:.1}", answer.turns)]);
    if answer.items > 0.0 {
        table.row(["Items used".into(), format!("{:.1}", answer.items)]);
    }
    page.table(&table);
}

fn show_choices(answer: &Answer, page: &mut Page) {
    let leads = answer.leads.iter().map(|lead| (&*lead.label, [lead.success, lead.margin, lead.turns]));
    show_ranking("Lead with: ", leads.collect(), answer, page);
    let choices = answer.choices.iter().map(|choice| (&*choice.label, [choice.success, choice.margin, choice.turns]));
    show_ranking("Press now: ", choices.collect(), answer, page);
}

/// The plan's own pick and then the others, each with its chance, margin and turns.
fn show_ranking(heading: &str, rows: Vec<(&str, [f64; 3])>, answer: &Answer, page: &mut Page) {
    let Some(&(best, [best_success, ..])) = rows.first() else { return };
    page.heading(Text::from(heading) + Text::from(best).good());
    let Some(&(_, [next_success, ..])) = rows.get(1) else { return };
    let mut table = Table::new(["", goal_label(answer), "", "Turns"]).right([1, 2, 3]);
    for (label, [success, margin, turns]) in rows.into_iter().take(MOST_CHOICES) {
        let margin = if answer.exact { Text::default() } else { Text::from(format!("±{}", percent(margin))).dim() };
        table.row([label.into(), chance(answer, success).into(), margin, format!("{turns:.1}").into()]);
    }
    page.table(&table);
    if answer.goal != "fastest" && !answer.exact && next_success > best_success {
        page.note("  The first two are too close to tell apart.");
    }
}

fn show_line(answer: &Answer, page: &mut Page) {
    page.heading("The likeliest line");
    let mut table = Table::new(["Turn", "You", "Foe", "Press", ""]).right([0, 4]);
    for moment in answer.line.iter().take(MOST_MOMENTS) {
        for (rank, Branch { chance, player, foe, label, outcome, .. }) in moment.branches.iter().enumerate() {
            let when = match (rank, outcome) {
                (1.., _) => "or".into(),
                (_, Some(_)) => "end".into(),
                _ => moment.turn.to_string(),
            };
            let odds = if *chance < 1.0 { rough(*chance) } else { String::new() };
            let cells = [when, standings(player), standings(foe), label.clone(), odds].map(Text::from);
            table.row(cells.map(|cell| if rank == 0 { cell } else { cell.dim() }));
        }
    }
    page.table(&table);
    if answer.line.len() > MOST_MOMENTS {
        page.note("  It goes on. `lockon play` advises turn by turn, and --json has the rest.");
    }
}

/// A share from a few hundred samples.
fn rough(share: f64) -> String {
    if share < 1.0 { format!("{:.0}%", (share * 100.0).clamp(1.0, 99.0)) } else { "about 100%".into() }
}

fn standings(out: &[Standing]) -> String {
    let one = |out: &Standing| {
        let hp = match out.hp {
            [0, 0] => return format!("{} fainted", out.name),
            [least, most] if least == most => least.to_string(),
            [least, most] => format!("{least}-{most}"),
        };
        let conditions: String = out
            .status
            .as_deref()
            .into_iter()
            .chain(out.confused.then_some("confused"))
            .map(|word| format!(", {word}"))
            .collect();
        format!("{} {hp}{conditions}", out.name)
    };
    out.iter().map(one).collect::<Vec<_>>().join(" + ")
}
