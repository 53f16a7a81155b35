//! An HP bar, as the game draws it.

use strum::{IntoStaticStr, VariantArray};

const PIXELS: u32 = 48;

/// The colour of an HP bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum BarColour {
    /// More than half of its pixels are filled.
    Green,
    /// More than a fifth are.
    Yellow,
    /// Any less.
    Red,
}

lockon_dex::keywords!(BarColour => "colour");

impl BarColour {
    /// That of a Pokémon with this HP, unless it has fainted.
    pub fn of(hp: u16, max_hp: u16) -> Option<Self> {
        (hp > 0).then(|| match u32::from(hp) * PIXELS / u32::from(max_hp) {
            filled if filled > PIXELS / 2 => Self::Green,
            filled if filled > PIXELS / 5 => Self::Yellow,
            _ => Self::Red,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::BarColour::{self, Green, Red, Yellow};

    #[test]
    fn the_colour_goes_by_whole_pixels() {
        let colours = [53, 52, 21, 20, 1, 0].map(|hp| BarColour::of(hp, 100));
        assert_eq!(colours, [Some(Green), Some(Yellow), Some(Yellow), Some(Red), Some(Red), None]);
    }
}
