//! Moves, the machines that teach them, and the type chart.

use lockon_dex::{Move, MoveData, MoveFlags, Named, Target, Type, TypeChart, names};
use strum::VariantArray;

use super::image::{Image, MACHINES, TYPE_CHART};
use super::{Reader, effect, name, new_id, refusal};
use crate::Result;
use crate::gen3::numbers;

const COUNT: usize = 355;
const FIGURES: usize = 0x1cc;
const NAMES: usize = 0x148;
type Entry = [u8; 12];
const NAME_BYTES: usize = 13;
/// By the bit that stands for each. The second bit is never set.
const TARGETS: [(u8, Target); 7] = [
    (0, Target::Selected),
    (1, Target::Depends),
    (4, Target::RandomFoe),
    (8, Target::BothFoes),
    (16, Target::User),
    (32, Target::AllOthers),
    (64, Target::FoeSide),
];
/// In the type chart, the first byte of the last row, and of the one after which Foresight lifts them.
const END: u8 = 0xff;
const FORESIGHT: u8 = 0xfe;

/// Where the moves' figures and names lie.
pub struct Table {
    figures: usize,
    names: usize,
}

impl Table {
    pub fn find(image: &Image) -> Result<Self> {
        let is_move = |entry: &Entry| kind(entry[2]).is_ok() && entry[3] <= 100 && entry[4] > 0;
        let are_moves =
            |at| image.entries(at).get(..COUNT).is_some_and(|all| !is_move(&all[0]) && all[1..].iter().all(is_move));
        let are_names = |at| {
            image.entries::<NAME_BYTES>(at).get(1..COUNT).is_some_and(|all| all.iter().all(|it| name(it).is_some()))
        };
        Ok(Self {
            figures: image.headed(FIGURES, "moves", are_moves)?,
            names: image.headed(NAMES, "moves' names", are_names)?,
        })
    }
}

/// The type with this number.
pub fn kind(number: u8) -> Result<Type> {
    Type::VARIANTS.get(usize::from(number)).copied().ok_or_else(|| refusal::changed("a type of its own"))
}

impl Reader<'_> {
    pub(super) fn read_moves(&mut self) -> Result<()> {
        for known in Vec::from_iter(Move::all(&self.dex)) {
            self.dex[known] = self.move_over(self.dex[known].clone())?;
        }
        let taught = self.image.table(MACHINES).map(|table| self.image.entries(table)).unwrap_or_default();
        for (machine, &number) in taught.iter().take(self.dex.machines.len()).enumerate() {
            self.dex.machines[machine] =
                self.known_move(u16::from_le_bytes(number))?.unwrap_or(self.dex.machines[machine]);
        }
        Ok(())
    }

    /// The move with a number, unless that is 0. No table stores its length, so a new move is read when it is first met.
    pub(super) fn known_move(&mut self, number: u16) -> Result<Option<Move>> {
        if usize::from(number) < COUNT {
            return Ok(Move::from_number(number));
        } else if let Some(known) = numbers::known_move(&self.dex, number) {
            return Ok(Some(known));
        }
        let data = self.move_over(MoveData { save_index: number, ..MoveData::BLANK })?;
        if data.name.is_empty() || data.pp == 0 {
            return Err(refusal::rebuilt("moves"));
        }
        let id = new_id(&data.name, ("move", number.into()), |id| self.dex.look_up::<Move>(id).is_some()).into();
        Ok(Some(self.dex.add_move(MoveData { id, ..data })))
    }

    fn move_over(&self, mut data: MoveData) -> Result<MoveData> {
        let number = data.save_index.into();
        let entry: &Entry = self.image.entry(self.moves.figures, number).ok_or_else(|| refusal::rebuilt("moves"))?;
        let &[effect_number, power, type_number, accuracy, pp, effect_chance, target, priority, flags, ..] = entry;
        let named = self.image.entry::<NAME_BYTES>(self.moves.names, number).and_then(|field| name(field));
        if let Some(name) =
            named.filter(|name| ![&data.name, &data.cartridge_name].iter().any(|own| names::same(own, name)))
        {
            (data.name, data.cartridge_name) = (name.clone().into(), name.into());
        }
        let own = |what| refusal::changed(&format!("{what} of its own for {}", data.name));
        if entry[9..] != [0; 3] {
            return Err(refusal::changed("moves that are physical or special whatever their type"));
        }
        Ok(MoveData {
            kind: kind(type_number)?,
            effect: effect(effect_number).ok_or_else(|| own("an effect"))?,
            target: TARGETS.iter().find(|entry| entry.0 == target).ok_or_else(|| own("a target"))?.1,
            priority: priority.cast_signed(),
            flags: MoveFlags::from_bits_truncate(flags),
            power,
            accuracy,
            pp,
            effect_chance,
            ..data
        })
    }

    pub(super) fn read_type_chart(&mut self) -> Result<()> {
        let rows = self.image.entries::<3>(self.image.needed(TYPE_CHART, "types")?);
        let rows = rows.iter().take(Type::VARIANTS.len().pow(2) + 2);
        let length = rows.clone().position(|row| row[0] == END).filter(|&length| length > 0);
        let (mut chart, mut is_lifted) = (TypeChart::NEUTRAL, false);
        for &[attack, defend, tenths] in rows.take(length.ok_or_else(|| refusal::rebuilt("types"))?) {
            if attack == FORESIGHT {
                is_lifted = true;
                continue;
            }
            let (attack, defend) = (kind(attack)?, kind(defend)?);
            chart = match (tenths, chart.get(attack, defend).tenths) {
                (0 | 5 | 10 | 20, 10) => chart.with(attack, defend, tenths, is_lifted),
                (10, _) => chart,
                _ => return Err(refusal::changed("a multiplier of its own in the type chart")),
            };
        }
        self.dex.type_chart = chart;
        Ok(())
    }
}
