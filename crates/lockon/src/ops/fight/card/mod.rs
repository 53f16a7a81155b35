//! The card: a plan that a person can read, edit and have scored.

mod read;
mod words;

use lockon_battle::Setting;
use lockon_solve::{Fight, Judge, card};
use schemars::JsonSchema;
use serde::Serialize;

pub(super) use self::read::read;
use self::words::Words;
use super::odds::battles;
use super::{Odds, Plan};
use crate::json::Format;
use crate::{Context, Result};

const FORMAT: Format = Format { name: "lockon-card", version: 1 };

/// A few rows for each foe, of which a player follows the first that fits, and what comes of that.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "FightCard")]
#[non_exhaustive]
pub struct Card {
    /// Who leads, if the card says, such as `Lead with Oddish`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lead: Option<String>,
    /// The rows for each foe, and then those for any foe.
    pub blocks: Vec<Block>,
    /// How to follow it, and what to do when no row fits, in sentences.
    pub rules: Vec<String>,
    /// The odds of following it.
    pub odds: Odds,
    /// How far any of those chances may be off: the 95% margin.
    pub margin: f64,
    /// How many battles those rest on. They had no part in writing it.
    pub battles: u64,
    /// Whether it is the player's own, and not one that lockon wrote for the plan.
    pub edited: bool,
    /// All of it as a file, which the request's `card` takes.
    pub text: String,
}

/// A card's rows for one foe.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "CardBlock")]
#[non_exhaustive]
pub struct Block {
    /// Such as `Against Starmie`.
    pub title: String,
    /// The foe's party slots that it is for, from 1; none if it is for any foe.
    pub foes: Vec<u8>,
    /// In order.
    pub rows: Vec<Row>,
}

/// One thing to press, and when.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "CardRow")]
#[non_exhaustive]
pub struct Row {
    /// Such as `Wartortle, below 23 HP`.
    pub when: String,
    /// Such as `switch to Oddish`.
    pub press: String,
}

impl Plan {
    /// Writes a card that plays as nearly like it as a few rows can, and measures that. If the work is cancelled, it is
    /// the best so far. For a run it is the first fight's, with the odds of that fight alone.
    pub fn card(&self, context: &Context) -> Card {
        let whole = self.whole();
        let fit = || card::Card::fit(whole.fight(), whole.solution(), self.options(), &context.watch());
        let fitted = whole.card().cloned().unwrap_or_else(fit);
        Card { edited: false, ..self.measured(whole.fight(), &fitted, context) }
    }

    /// Measures a player's own card in the same fight.
    ///
    /// # Errors
    /// If the text is no card for this fight. The message names the line.
    pub fn score(&self, text: &str, context: &Context) -> Result<Card> {
        let whole = self.whole();
        Ok(self.measured(whole.fight(), &read(self.setting(), &whole.fight().starts[0], text)?, context))
    }

    fn measured(&self, fight: &Fight<'_>, card: &card::Card, context: &Context) -> Card {
        let odds = Judge::new(fight, self.options(), &context.watch()).odds(card, &card.start(fight));
        let (margin, battles) = (odds.margin(), battles(&odds).unwrap_or_default());
        Card { odds: Odds::of(&odds), margin, battles, ..Card::of(fight.setting, card) }
    }
}

impl Card {
    /// Whether a text says that it is a card, of any version.
    pub fn is_format_of(text: &str) -> bool {
        read::lines(text).next().is_some_and(|line| line.1.split_whitespace().next() == Some(FORMAT.name))
    }

    /// All but its odds.
    fn of(setting: &Setting<'_>, card: &card::Card) -> Self {
        let words = Words::new(setting);
        let rows = |rows: &[card::Row]| {
            rows.iter().map(|row| Row { when: words.when(row), press: words.press(row.press, row.occasion) }).collect()
        };
        let own = card.blocks.iter().map(|block| Block {
            title: words.title(Some(block.foes)),
            foes: block.foes.map(|slot| slot + 1).collect(),
            rows: rows(&block.rows),
        });
        let any = Block { title: words.title(None), foes: Vec::new(), rows: rows(&card.otherwise) };
        let blocks: Vec<Block> = own.chain((!any.rows.is_empty()).then_some(any)).collect();
        let (lead, rules) = ((!card.leads.is_empty()).then(|| words.lead(&card.leads)), words.rules(card));

        let mut paragraphs = vec![format!("{} {}\n", FORMAT.name, FORMAT.version)];
        paragraphs.extend(lead.iter().map(|lead| format!("{lead}\n")));
        for Block { title, rows, .. } in &blocks {
            let rows = Vec::from_iter(rows.iter().map(|row| format!("  {}: {}\n", row.when, row.press)));
            paragraphs.push(format!("{title}\n{}", rows.concat()));
        }
        paragraphs.push(Vec::from_iter(rules.iter().map(|rule| format!("# {rule}\n"))).concat());
        Self {
            lead,
            blocks,
            rules,
            odds: Odds::default(),
            margin: 0.0,
            battles: 0,
            edited: true,
            text: paragraphs.join("\n"),
        }
    }
}

#[cfg(test)]
mod tests;
