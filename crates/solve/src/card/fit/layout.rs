//! The rows that a card begins with, and the order in which it is shown.

use std::cmp::Reverse;

use lockon_battle::{Setting, Side};
use lockon_dex::{Effect, Pokemon};

use super::run::{Arena, Run};
use crate::Seen;
use crate::card::{Block, Card, Occasion, Press, Row, Scene, Target, leads, lookalikes};

/// A row for any foe is repeated in a foe's block if it answers this share of the block's questions.
const COMMON: f64 = 0.1;

/// Empty blocks, and each Pokémon's strongest attack.
pub(super) fn blank(arena: &Arena<'_>) -> Card {
    let setting = arena.fight.setting;
    let attack = |who: u8| {
        let press = strongest(setting, &setting.setup().player[usize::from(who)])?;
        Some(Row { occasion: Occasion::Turn, who: Some(who), signs: Default::default(), press })
    };
    Card {
        leads: leads(arena.fight, &arena.start),
        blocks: lookalikes(setting).into_iter().map(|foes| Block { foes, rows: Vec::new() }).collect(),
        otherwise: arena.start.able(Side::Player).filter_map(attack).collect(),
    }
}

/// A first guess, which races correct.
fn strongest(setting: &Setting<'_>, pokemon: &Pokemon) -> Option<Press> {
    let dex = setting.dex();
    let strength = |known| {
        let used: &lockon_dex::MoveData = &dex[known];
        let bonus = if dex[pokemon.species].types.contains(&used.kind) { 3 } else { 2 };
        if used.effect == Effect::Explosion { 0 } else { 1 + bonus * u32::from(used.power) }
    };
    let known = pokemon.moves.into_iter().filter_map(|known| known.some());
    known.min_by_key(|&known| Reverse(strength(known))).map(|known| Press::Move(known, Target::Foe))
}

/// Makes a card easier to read without changing what it does: each block spells out its usual choices, and has
/// the Pokémon in the order in which they usually come, the rare ones last. `asked` are questions from its own play.
pub(super) fn tidy(arena: &Arena<'_>, card: &mut Card, asked: &[Run]) {
    let (mut followed, mut turns) = (vec![Vec::new(); card.blocks.len()], vec![[(0, 0); 6]; card.blocks.len()]);
    for run in asked {
        let scene = Scene::new(Seen::new(arena.fight, &run.battle), &card.blocks);
        let Some(block) = scene.block.filter(|_| scene.occasion == Occasion::Turn) else { continue };
        followed[block].push(card.decide(&scene, &arena.fight.choices(&run.battle)).0);
        let (sum, count) = &mut turns[block][usize::from(scene.who)];
        (*sum, *count) = (*sum + run.turns_against_foe, *count + 1);
    }
    for ((block, followed), turns) in card.blocks.iter_mut().zip(followed).zip(turns) {
        let own = block.rows.len();
        let is_common = |place: usize| {
            followed.iter().filter(|&&at| at == own + place).count() as f64 > COMMON * followed.len() as f64
        };
        let arrival = |who: u8| match turns[usize::from(who)] {
            (sum, count) if count as f64 > COMMON * followed.len() as f64 => 100 * sum / count,
            _ => u64::MAX,
        };
        let has_anyone = block.rows.iter().any(|row| row.occasion == Occasion::Turn && row.who.is_none());
        let spelt_out = card.otherwise.iter().enumerate().filter(|entry| is_common(entry.0)).map(|entry| entry.1);
        let mut rows = Vec::from_iter(block.rows.drain(..).map(|row| (row.who.is_none(), row)));
        // These must stay behind the rows for anyone.
        rows.extend(spelt_out.map(|row| (has_anyone, row.clone())));
        rows.sort_by_key(|(is_late, row)| {
            let usual = row.who.filter(|_| !is_late).map(|who| (arrival(who), who));
            (row.occasion, *is_late, usual)
        });
        block.rows = rows.into_iter().map(|entry| entry.1).collect();
    }
    let blocks = &card.blocks;
    card.otherwise.retain(|row| !blocks.iter().all(|block| block.rows.contains(row)));
    // In doubles even an empty block says which foe comes first.
    card.blocks.retain(|block| !block.rows.is_empty() || arena.fight.setting.setup().doubles);
}
