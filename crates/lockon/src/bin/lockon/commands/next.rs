//! `lockon next`.

use lockon::ops::fight::Goal;
use lockon::ops::next::{Answer, Coming, Request};
use lockon::{Context, Result};

use crate::args::{self, TeamArgs};
use crate::output::{Page, Scale, Table, Text};

/// The story fights still to come, with the level cap and your odds against the nearest
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lockon next --team examples/team.txt --badges 1 --count 1
  lockon next --team examples/team.txt --badges 2 --all --count 0")]
pub struct Args {
    #[command(flatten)]
    team: TeamArgs,

    /// How many of the nearest get odds, each in a few seconds [default: 3]
    #[arg(long, value_name = "N")]
    count: Option<u8>,

    /// List every trainer, and not only the Leaders, the rival, the villains' bosses and the League
    #[arg(long)]
    all: bool,

    /// The starter that you chose [default: a save's, or the one in the team]
    #[arg(long, value_name = "SPECIES")]
    starter: Option<String>,

    /// In Emerald, your rival: may or brendan [default: a save's]
    #[arg(long)]
    rival: Option<String>,
}

impl Args {
    pub fn request(&self, context: &Context) -> Result<Request> {
        let told = self.team.read(context)?.way_ahead()?;
        Ok(Request {
            badges: args::badges(&self.team.badges)?.or(told.badges),
            starter: self.starter.clone().or(told.starter),
            rival: args::word("rival", &self.rival)?.or(told.rival),
            count: self.count,
            all: self.all,
            ..told
        })
    }
}

pub fn show(_: &Request, answer: &Answer, page: &mut Page) {
    page.heading(answer.level_cap.map_or("The way ahead".into(), |cap| format!("The way ahead: level cap {cap}")));
    page.note(format!("Badges: {}.", answer.badges));
    if !answer.over_cap.is_empty() {
        page.line(Text::from(format!("Above the cap: {}.", answer.over_cap.join(", "))).warning());
    }
    if answer.fights.is_empty() {
        return page.line("No fight of the story is left.");
    }
    let has_odds = answer.fights.iter().any(|fight| fight.odds.is_some());
    let odds = Scale { goal: Goal::Safest, is_sampled: true }.headings().into_iter().filter(|_| has_odds);
    let mut table = Table::new(["Trainer", "Place", "Top Lv", "Cap"].into_iter().chain(odds)).right(2..7);
    answer.fights.iter().for_each(|fight| table.row(row(fight)));
    page.gap();
    page.table(&table);
    page.gap();
    if has_odds {
        page.note("The odds are those of a quick plan that plays safest, for this party healed and with no Bag.");
        page.genes(&[], &answer.perfect_ivs);
    }
    if answer.fights.iter().any(|fight| fight.trainer.is_none()) {
        page.note("The rival's team hangs on your early choices: give --starter, and in Emerald --rival.");
    }
}

fn row(fight: &Coming) -> Vec<Text> {
    let name = Text::from(fight.trainer.as_deref().unwrap_or(&fight.name));
    let cap = fight.level_cap.map(|cap| cap.to_string()).unwrap_or_default();
    let mut row = vec![name, Text::from(&fight.place_name).dim(), fight.top_level.to_string().into(), cap.into()];
    row.extend(fight.odds.iter().flat_map(|odds| Scale { goal: Goal::Safest, is_sampled: !fight.exact }.cells(odds)));
    if fight.dangerous {
        row = row.into_iter().chain(["◀ danger".into()]).map(Text::bad).collect();
    }
    row
}
