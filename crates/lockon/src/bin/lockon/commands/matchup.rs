//! `lockon matchup`.

use std::path::PathBuf;

use lockon::ops::damage::Strike;
use lockon::ops::matchup::{Answer, Attack, Pair, Request};
use lockon::{Context, Pokemon, Result};

use super::damage::{hit_counts, show_working, span};
use crate::files;
use crate::foe::BattleArgs;
use crate::output::{Page, Table, Text, label, name, percent, sampled_percent, sampling_note};

const USUAL_TOP: usize = 20;

/// Each of your Pokémon against each of theirs: damage, who moves first, what the AI picks, and who comes next
#[derive(clap::Args)]
#[command(after_help = "Examples:
  lockon matchup misty --team examples/team.txt
  lockon matchup misty --team examples/team.txt --pick wartortle --against 2 --explain
  lockon matchup --foe examples/bench-b.txt --team examples/bench-a.txt")]
pub struct Args {
    #[command(flatten)]
    battle: BattleArgs,

    /// Only the foe's Pokémon in this party slot
    #[arg(long, value_name = "SLOT")]
    against: Option<u8>,

    /// The foe's party slots that have fainted [default: its lead, once another is out]
    #[arg(long, value_name = "SLOTS", value_delimiter = ',', num_args = 0..=1)]
    foe_fainted: Option<Vec<u8>>,

    /// A JSON file that says how a single battle under way stands
    #[arg(long, value_name = "FILE", conflicts_with = "foe_fainted")]
    situation: Option<PathBuf>,

    /// How many of the party and the boxes to list, ranked one against one [default: 20 if there are boxes and no --pick]
    #[arg(long, value_name = "N")]
    top: Option<usize>,

    /// Show every step of each move's damage
    #[arg(long)]
    explain: bool,
}

impl Args {
    pub fn request(&self, context: &Context) -> Result<Request> {
        let fight = self.battle.read(context)?;
        let (against, foe_fainted, explain) = (self.against, self.foe_fainted.clone(), self.explain);
        let situation = files::situation(self.situation.as_deref())?.or(fight.situation);
        let (boxed, is_whole) = (fight.team.boxed(), !self.battle.is_picked() && situation.is_none());
        let top = self.top.or((is_whole && !boxed.is_empty()).then_some(USUAL_TOP));
        let boxed = if top.is_some() { boxed } else { Vec::new() };
        let (terms, most_level) = (fight.terms, fight.cap);
        Ok(Request { terms, boxed, top, most_level, situation, against, foe_fainted, explain, ..Request::default() })
    }
}

pub fn show(request: &Request, answer: &Answer, page: &mut Page) {
    page.heading(format!("Against {}", answer.premises.trainer_name.as_deref().unwrap_or("the foe")));
    page.premises(&answer.premises);
    let fresh = if request.situation.is_some() { "Anyone from a bench has" } else { "Both Pokémon have" };
    page.note(format!("{fresh} just come in."));
    if answer.doubles {
        page.note("Partners stand by: a chance to faint counts only the foe shown.");
    } else if request.foe_fainted.is_none() && request.situation.is_none() && answer.foe.len() > 1 {
        page.note("The foe's lead has fainted once another is out (--foe-fainted changes that).");
    }
    for pairs in answer.pairs.chunk_by(|one, other| one.foe_slot == other.foe_slot) {
        let foe = member(&answer.foe, pairs[0].foe_slot);
        let item = foe.item.as_deref().map(|item| format!(" @ {}", name(item))).unwrap_or_default();
        page.heading(Text::from(format!("━━ {}. {}{item}", pairs[0].foe_slot, introduce(foe))).accent());
        pairs.iter().for_each(|pair| show_pair(answer, pair, page));
    }
    if answer.pairs.len() > 1 {
        show_overview(answer, page);
    }
    if let Some(first) = answer.premises.wild_abilities.first() {
        page.note(format!("The chances weigh both of its abilities. Damage and Speed are for {}.", name(first)));
    }
    if !answer.premises.unknown.is_empty() {
        page.note("Damage and Speed are for typical stats.");
    }
    if !answer.exact {
        page.note(sampling_note(answer.margin));
    }
    show_ranking(request, answer, page);
}

fn show_ranking(request: &Request, answer: &Answer, page: &mut Page) {
    let Some(best) = answer.ranking.first() else { return };
    let foes = best.duels.iter().map(|duel| label(member(&answer.foe, duel.foe_slot)));
    let header = ["No.", "Pokémon", "Lv", "", "Score"].map(String::from).into_iter().chain(foes);
    let mut table = Table::new(header).right([0, 2].into_iter().chain(4..5 + best.duels.len()));
    let whole = |share: f64| format!("{:.0}", 100.0 * share);
    for rank in &answer.ranking {
        let species = name(&rank.species);
        let who = if rank.name == species { species } else { format!("{} ({species})", rank.name) };
        let place = if rank.number <= answer.player.len() { "party" } else { "" };
        let start = [Text::from(rank.number.to_string()).dim(), Text::from(who).bold(), rank.level.to_string().into()];
        let duels = rank.duels.iter().map(|duel| {
            let cell = Text::from(format!("{}/{:>3}", whole(duel.win), whole(duel.hp_left)));
            if duel.win < 0.5 { cell.dim() } else { cell }
        });
        table.row(start.into_iter().chain([Text::from(place).dim(), whole(rank.score).into()]).chain(duels));
    }
    page.heading(Text::from("━━ Ranked, one against one").accent());
    page.table(&table);
    page.note(format!(
        "Wins / HP left, in percent, if it always hits hardest; ±{} points. The score is their mean.",
        whole(best.margin)
    ));
    if request.top == Some(answer.ranking.len()) && answer.ranking.len() < answer.player.len() + request.boxed.len() {
        page.note("--top lists more.");
    }
}

/// One cell for each pair. It comes last, so that it stays on the screen.
fn show_overview(answer: &Answer, page: &mut Page) {
    let foes = answer.pairs.chunk_by(|one, other| one.foe_slot == other.foe_slot);
    let names = foes.clone().map(|pairs| label(member(&answer.foe, pairs[0].foe_slot)));
    let mut table = Table::new(std::iter::once(String::new()).chain(names));
    for first in foes.clone().next().unwrap_or_default() {
        let cells = answer.pairs.iter().filter(|pair| pair.slot == first.slot).map(|pair| cell(answer, pair));
        table.row(std::iter::once(Text::from(label(member(&answer.player, first.slot))).bold()).chain(cells));
    }
    page.heading(Text::from("━━ At a glance").accent());
    page.table(&table);
    page.note("Your best move's least damage / the most of a move that it may pick, in percent of the HP left.");
    page.note("» you move first; ! you can faint this turn.");
}

fn cell(answer: &Answer, pair: &Pair) -> Text {
    let share = |damage: Option<u32>, of: &Pokemon| damage.unwrap_or(0) * 100 / u32::from(of.hp.unwrap_or(1));
    let dealt = pair.moves.iter().map(|attack| attack.strike.range[0]).max();
    let taken = pair.foe_moves.iter().filter(|threat| threat.chance > 0.0).map(|threat| threat.strike.range[1]).max();
    let dealt = share(dealt, member(&answer.foe, pair.foe_slot));
    let taken = Text::from(share(taken, member(&answer.player, pair.slot)).to_string());
    let can_faint = pair.faint_chance > 0.0 || pair.moves.iter().all(|attack| attack.faint_chance > 0.0);
    let first = Text::from(if pair.first_chance >= 1.0 { "»" } else { " " }).good();
    first + format!("{dealt:>3}/") + if can_faint { (taken + "!").bad() } else { taken }
}

fn member(party: &[Pokemon], slot: u8) -> &Pokemon {
    &party[usize::from(slot) - 1]
}

fn introduce(pokemon: &Pokemon) -> String {
    format!("{} Lv {}, {} HP", label(pokemon), pokemon.level.unwrap_or_default(), pokemon.hp.unwrap_or_default())
}

fn show_pair(answer: &Answer, pair: &Pair, page: &mut Page) {
    let order = match pair.first_chance {
        1.0.. => Text::from("moves first").good(),
        ..=0.0 => Text::from("moves second").warning(),
        chance => Text::from(format!("moves first {}", percent(chance))).warning(),
    };
    let who = Text::from(introduce(member(&answer.player, pair.slot))).bold();
    page.gap();
    page.line(who + ": " + order + format!(" (Speed {} against {})", pair.speed, pair.foe_speed));

    let header =
        ["Your move", "Damage", "Crit", "Hits", "KO", "You faint", "│ Their move", "Picks", "Damage", "Crit", "KO"];
    let mut table = Table::new(header).right([1, 2, 3, 4, 5, 7, 8, 9, 10]);
    let (mut yours, mut theirs) = (your_rows(pair).into_iter(), their_rows(answer, pair).into_iter());
    for _ in 0..yours.len().max(theirs.len()) {
        let (left, mut right) = (yours.next().unwrap_or_default(), theirs.next().unwrap_or_default());
        right[0] = Text::from("│ ").dim() + right[0].clone();
        table.row(left.into_iter().chain(right));
    }
    page.table(&table);
    show_next(answer, &pair.moves, page);
    let strikes =
        pair.moves.iter().map(|attack| &attack.strike).chain(pair.foe_moves.iter().map(|threat| &threat.strike));
    strikes.for_each(|strike| show_working(strike, page));
}

fn your_rows(pair: &Pair) -> Vec<[Text; 6]> {
    let rows = pair.moves.iter().map(|attack| {
        let [mut used, damage, critical] = figures(&attack.strike);
        if (attack.first_chance - pair.first_chance).abs() > 1e-9 {
            used = used + Text::from(format!(" (first {})", percent(attack.first_chance))).dim();
        }
        let hits = percent(attack.strike.hit_chance).into();
        let ko = flagged(attack.ko_chance, attack.margin, Text::good);
        [used, damage, critical, hits, ko, flagged(attack.faint_chance, attack.margin, Text::bad)]
    });
    let mut idle: [Text; 6] = Default::default();
    (idle[0], idle[5]) = (Text::from("no move").dim(), flagged(pair.faint_chance, pair.margin, Text::bad));
    rows.chain((pair.faint_chance > 0.0 || pair.margin.is_some()).then_some(idle)).collect()
}

fn their_rows(answer: &Answer, pair: &Pair) -> Vec<[Text; 5]> {
    let moves = pair.foe_moves.iter().map(|threat| {
        let [used, damage, critical] = figures(&threat.strike);
        let ko = flagged(threat.ko_chance, threat.margin, Text::bad);
        let row = [used, flagged(threat.chance, None, Text::bold), damage, critical, ko];
        if threat.chance > 0.0 { row } else { row.map(Text::dim) }
    });
    let others = pair.foe_others.iter().map(|other| {
        let mut row: [Text; 5] = Default::default();
        row[0] = match (other.slot, &other.item) {
            (Some(slot), _) => format!("switch to {}", label(member(&answer.foe, slot))).into(),
            (_, Some(item)) => format!("use {}", name(item)).into(),
            _ => other.action.as_str().into(),
        };
        row[1] = flagged(other.chance, None, Text::bold);
        row
    });
    moves.chain(others).collect()
}

/// A move's name, its damage and its critical damage.
fn figures(strike: &Strike) -> [Text; 3] {
    let hits = hit_counts(strike).map(|counts| format!(" ×{}", span(counts))).unwrap_or_default();
    let damage = |range: [u32; 2], shown| if shown { span(range).into() } else { Text::from("–").dim() };
    let deals = strike.range[1] > 0;
    [
        (name(&strike.r#move) + &hits).into(),
        damage(strike.range, deals),
        damage(strike.crit_range, deals && strike.crit_chance > 0.0),
    ]
}

/// A chance that stands out unless it is 0.
fn flagged(chance: f64, margin: Option<f64>, style: fn(Text) -> Text) -> Text {
    (if chance > 0.0 { style } else { Text::dim })(sampled_percent(chance, margin.is_none()).into())
}

/// Who comes in after a knock-out, by move if that matters.
fn show_next(answer: &Answer, moves: &[Attack], page: &mut Page) {
    let mut groups: Vec<(String, Vec<String>)> = Vec::new();
    for attack in moves.iter().filter(|attack| !attack.next.is_empty() && attack.strike.range[1] > 0) {
        let each = attack.next.iter().map(|next| {
            let who = label(member(&answer.foe, next.slot));
            if attack.next.len() > 1 { format!("{who} {}", percent(next.chance)) } else { who }
        });
        let (who, used) = (each.collect::<Vec<_>>().join(" or "), name(&attack.strike.r#move));
        match groups.iter_mut().find(|group| group.0 == who) {
            Some(group) => group.1.push(used),
            None => groups.push((who, vec![used])),
        }
    }
    let parts: Vec<String> = match &groups[..] {
        [] => return,
        [(who, _)] => vec![who.clone()],
        _ => groups.iter().map(|(who, moves)| format!("{who} after {}", moves.join(" or "))).collect(),
    };
    page.line(Text::from("  Next in: ").dim() + parts.join("; "));
}
