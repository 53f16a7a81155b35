//! What a plan is to aim for, and what it may use.

use std::collections::BTreeMap;

use lockon::ops::fight::Request;
use lockon::{At, Bag, Error, Result};

use crate::args;

#[derive(clap::Args)]
#[group(skip)]
pub struct WishArgs {
    /// What to aim for: safest (lose the fewest Pokémon), flawless (nobody faints), win, fastest, or catch in the wild
    /// [default: safest]
    #[arg(long)]
    goal: Option<String>,

    /// Aim to win without these fainting: nicknames, species or party slots
    #[arg(long, value_name = "NAMES", value_delimiter = ',', conflicts_with = "goal")]
    protect: Vec<String>,

    /// How much each would be missed, such as shelly=3,rattata=0.5; the others count for 1
    #[arg(long, value_name = "NAME=WEIGHT", value_delimiter = ',')]
    risk: Vec<String>,

    /// The most that may be used, such as potion=2,x-attack; or save, for a save's Bag without its Master Ball
    /// [default: none]
    #[arg(long, value_name = "ITEMS", value_delimiter = ',')]
    bag: Vec<String>,

    /// How much work to do: quick, normal or deep [default: normal]
    #[arg(long)]
    effort: Option<String>,

    /// Which plan: best, greedy (always hit hardest) or first-move [default: best]
    #[arg(long)]
    policy: Option<String>,
}

impl WishArgs {
    pub fn takes_whole_bag(&self) -> bool {
        self.bag == ["save"]
    }

    /// A request with no fight in it, and with no Bag if that is to be the save's.
    pub fn request(&self) -> Result<Request> {
        Ok(Request {
            goal: args::word("goal", &self.goal)?,
            protect: self.protect.clone(),
            risk: typed_risk(&self.risk).at("--risk")?,
            bag: typed_bag(if self.takes_whole_bag() { &[] } else { &self.bag }).at("--bag")?,
            effort: args::word("effort", &self.effort)?,
            policy: args::word("policy", &self.policy)?,
            ..Request::default()
        })
    }
}

fn typed_risk(entries: &[String]) -> Result<BTreeMap<String, f64>> {
    let mut risk = BTreeMap::new();
    for entry in entries {
        let read = entry.rsplit_once('=').and_then(|(name, weight)| Some((name.trim(), weight.trim().parse().ok()?)));
        let (name, weight) =
            read.ok_or_else(|| Error::new(format!("{entry:?} has no weight; write it as pikachu=2")))?;
        if risk.insert(name.into(), weight).is_some() {
            return Err(Error::new(format!("{name:?} is listed twice; keep one")));
        }
    }
    Ok(risk)
}

pub fn typed_bag(entries: &[String]) -> Result<Bag> {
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
