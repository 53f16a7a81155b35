//! The values of an unknown stat at which something changes.

use lockon_battle::Side;
use lockon_calc::Duel;
use lockon_dex::{Dex, Held, Keyword, MAX_IV, Move, Pokemon, STAT_NAMES, Stat};
use schemars::JsonSchema;
use serde::Serialize;
use strum::VariantArray;

/// A value of an unknown stat from which something holds.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Threshold {
    /// `player` or `foe`.
    pub side: String,
    /// The party slot of the one whose stat it is, from 1.
    pub slot: u8,
    /// `hp`, `attack`, `defense`, `sp-attack`, `sp-defense` or `speed`.
    pub stat: String,
    /// The least value, as the game shows it.
    pub value: u16,
    /// The least IV that gives it, if one does; with a neutral nature, if that is unknown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub iv: Option<u8>,
    /// The chance that the stat is that high.
    pub chance: f64,
    /// All of that and what holds from there, for people.
    pub label: String,
}

impl Threshold {
    /// `what` holds for a party member from this `value` of a `stat` on.
    pub(crate) fn new(
        dex: &Dex,
        (side, slot, owner): (Side, u8, &Pokemon),
        stat: usize,
        value: u16,
        what: &str,
    ) -> Self {
        let (name, is_any) = (STAT_NAMES[stat], owner.unknown().nature && stat > 0);
        let iv = (0..=MAX_IV).find(|&iv| owner.stats_with(dex, owner.nature, [iv; 6])[stat] >= value);
        let from = match iv {
            Some(iv) if !is_any => format!("{iv} {name} IV ({value} {name})"),
            Some(iv @ 1..) => format!("{value} {name} ({iv} IV with a neutral nature)"),
            _ => format!("{value} {name}"),
        };
        Self {
            side: side.id().into(),
            slot: slot + 1,
            stat: stat.checked_sub(1).map_or("hp", |stat| Stat::VARIANTS[stat].id()).into(),
            value,
            iv,
            chance: owner.stat_odds(dex, stat).range(value..).map(|entry| entry.1).sum(),
            label: format!("From {from}, {what}"),
        }
    }
}

/// Stages a duel between an attacker and a defender, and hands it on.
type Stage<'a> = dyn Fn([Pokemon; 2], &mut dyn FnMut(&Duel)) + 'a;

/// One Pokémon's moves at another. The last is repeated.
pub(crate) struct Assault<'a> {
    pub dex: &'a Dex,
    /// The attacker and the defender.
    pub pokemon: [&'a Pokemon; 2],
    pub moves: &'a [Move],
    /// The most uses that are counted.
    pub uses: usize,
    pub stage: &'a Stage<'a>,
}

impl Assault<'_> {
    /// Each value of a stat of the attacker (0) or the defender (1) at which the uses to a knock-out change, and what
    /// holds from there, whatever else is unknown. Every use lands, and none is critical.
    pub fn steps(&self, role: usize, stat: usize) -> Vec<(u16, String)> {
        let values = self.pokemon[role].stat_odds(self.dex, stat).into_keys();
        let needed: Vec<_> =
            values.map(|value| (value, [0, 1].map(|luck| self.needed(luck, (role, stat, value))))).collect();
        // Healing between two hits is not counted.
        let may_heal = matches!(self.dex[self.pokemon[1].item].held, Held::RestoreHp | Held::Leftovers);
        let most = if may_heal { 1 } else { self.uses };
        let step = |pair: &[(u16, [usize; 2])]| {
            let [(_, before), (value, after)] = [pair[0], pair[1]];
            // What is sure says more than what can be.
            let (luck, uses) = match role {
                0 => {
                    [0, 1].into_iter().find(|&at| after[at] < before[at] && after[at] <= most).map(|at| (at, after[at]))
                }
                _ => [1, 0]
                    .into_iter()
                    .find(|&at| after[at] > before[at] && before[at] <= most)
                    .map(|at| (at, before[at])),
            }?;
            Some((value, self.wording(role, luck, uses)))
        };
        needed.windows(2).filter_map(step).collect()
    }

    /// The uses to a knock-out with the attacker's worst luck (0) or its best (1), in its rolls and in all that is
    /// unknown but one stat.
    fn needed(&self, luck: usize, (role, stat, value): (usize, usize, u16)) -> usize {
        let mut stats = [0, 1].map(|who| self.pokemon[who].stat_bounds(self.dex)[luck ^ who]);
        stats[role][stat] = value;
        let mut needed = usize::MAX;
        (self.stage)([0, 1].map(|who| self.pokemon[who].with_stats(stats[who])), &mut |duel| {
            let later = duel.after_each(&self.moves[..self.moves.len() - 1]);
            let each = std::iter::once(duel).chain(&later).zip(self.moves);
            let dealt: Vec<u32> = each.map(|(duel, &used)| duel.range(used)[luck]).collect();
            let total = |uses: usize| (0..uses).map(|done| dealt[done.min(dealt.len() - 1)]).sum::<u32>();
            needed = (1..=self.uses).find(|&uses| total(uses) >= duel.defender_hp().0.into()).unwrap_or(needed);
        });
        needed
    }

    fn wording(&self, role: usize, luck: usize, uses: usize) -> String {
        let [attacker, defender] = self.pokemon.map(|pokemon| pokemon.name(self.dex));
        let mut moves = Vec::from_iter(self.moves.iter().take(uses).map(|&used| &*self.dex[used].name));
        moves.dedup();
        let moves = format!("{attacker}'s {}", moves.join(" and then "));
        let count = if uses == 1 { "one use".into() } else { format!("{uses} uses") };
        match (role, luck) {
            (0, 0) => format!("{moves} knocks out {defender} in {count}"),
            (0, _) => format!("{moves} can knock out {defender} in {count}"),
            (_, 0) => format!("{defender} can survive {count} of {moves}"),
            _ => format!("{defender} survives {count} of {moves}"),
        }
    }
}
