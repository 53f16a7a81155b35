//! Moves in a data file.

use lockon_dex::{Dex, Keyword, Move, MoveData, MoveFlags, Named, names};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{change, name, new_id, unmarked};
use crate::Result;
use crate::check::{self, in_range};
use crate::error::At;

const FLAGS: [(MoveFlags, &str); 6] = [
    (MoveFlags::CONTACT, "contact"),
    (MoveFlags::PROTECTABLE, "protectable"),
    (MoveFlags::REFLECTABLE, "reflectable"),
    (MoveFlags::SNATCHABLE, "snatchable"),
    (MoveFlags::MIRRORABLE, "mirrorable"),
    (MoveFlags::KINGS_ROCK, "kings-rock"),
];

/// Changes to a move.
#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MoveChange {
    /// Makes this a new move, starting as a copy of that one.
    #[serde(skip_serializing_if = "Option::is_none")]
    like: Option<String>,
    name: Option<String>,
    /// Its number in a save. It takes the number from any move that had it.
    save_index: Option<u16>,
    /// It also decides whether the move is physical or special.
    #[serde(rename = "type")]
    kind: Option<String>,
    /// 0 for a status move, 1 where the effect works the damage out.
    power: Option<u8>,
    /// In percent; 0 where the effect makes no roll.
    accuracy: Option<u8>,
    /// From 1 to 40.
    pp: Option<u8>,
    /// From -7 to 7.
    priority: Option<i8>,
    /// `selected`, `depends`, `random-foe`, `both-foes`, `user`, `all-others` or `foe-side`.
    target: Option<String>,
    /// One of the cartridge's effects, such as `burn-hit`.
    effect: Option<String>,
    /// The listed chance of its added effect, in percent.
    effect_chance: Option<u8>,
    /// Any of `contact`, `protectable`, `reflectable`, `snatchable`, `mirrorable` and `kings-rock`.
    flags: Option<Vec<String>>,
}

impl MoveChange {
    pub fn apply(&self, dex: &mut Dex, id: &str) -> Result<()> {
        let known = match &self.like {
            None => dex.find(id).map_err(unmarked)?,
            Some(model) => {
                let model = dex[dex.find::<Move>(model).at("like")?].clone();
                let id = new_id(id, Move::all(dex).map(|known| known.id(dex)))?;
                let name = names::title(&id).into();
                dex.add_move(MoveData { name, cartridge_name: id.clone(), id, save_index: 0, ..model })
            }
        };
        if let Some(index) = self.save_index {
            let former = Move::all(dex).find(|&other| dex[other].save_index == index);
            if let Some(former) = former {
                dex[former].save_index = 0;
            }
            dex[known].save_index = index;
        }
        let (data, percent) = (&mut dex[known], |chance| in_range(chance, 0..=100));
        data.power = self.power.unwrap_or(data.power);
        if let Some(renamed) = self.name.as_deref().filter(|&renamed| renamed != data.name) {
            data.name = name(renamed).at("name")?;
            data.cartridge_name = data.name.clone();
        }
        change(&mut data.kind, self.kind.as_deref(), Keyword::find).at("type")?;
        change(&mut data.accuracy, self.accuracy, percent).at("accuracy")?;
        change(&mut data.pp, self.pp, |pp| in_range(pp, 1..=40)).at("pp")?;
        change(&mut data.priority, self.priority, |priority| in_range(priority, -7..=7)).at("priority")?;
        change(&mut data.target, self.target.as_deref(), Keyword::find).at("target")?;
        change(&mut data.effect, self.effect.as_deref(), Keyword::find).at("effect")?;
        change(&mut data.effect_chance, self.effect_chance, percent).at("effect_chance")?;
        change(&mut data.flags, self.flags.as_deref(), flags).at("flags")
    }
}

fn flags(list: &[String]) -> Result<MoveFlags> {
    check::each(list, |flag| names::find("flag", flag, FLAGS.into_iter())).map(MoveFlags::from_iter)
}

pub fn entry(dex: &Dex, known: Move) -> (String, MoveChange) {
    let data = &dex[known];
    let change = MoveChange {
        like: Move::from_number(known.number()).is_none().then(|| dex[Move::POUND].id.to_string()),
        name: Some(data.name.to_string()),
        save_index: Some(data.save_index),
        kind: Some(data.kind.id().into()),
        power: Some(data.power),
        accuracy: Some(data.accuracy),
        pp: Some(data.pp),
        priority: Some(data.priority),
        target: Some(data.target.id().into()),
        effect: Some(data.effect.id().into()),
        effect_chance: Some(data.effect_chance),
        flags: Some(FLAGS.iter().filter(|flag| data.flags.contains(flag.0)).map(|flag| flag.1.into()).collect()),
    };
    (data.id.to_string(), change)
}
