//! An HP bar, as the game draws it.

use std::ops::RangeInclusive;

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

/// Every HP that draws the same bar as this one. A Pokémon that stands keeps one pixel.
pub fn alike_on_bar(hp: u16, max_hp: u16) -> RangeInclusive<u16> {
    if hp == 0 || hp >= max_hp {
        return hp..=hp;
    }
    let filled = (u32::from(hp) * PIXELS / u32::from(max_hp)).max(1);
    let least_for = |pixels: u32| (pixels * u32::from(max_hp)).div_ceil(PIXELS) as u16;
    (if filled == 1 { 1 } else { least_for(filled) })..=least_for(filled + 1) - 1
}

#[cfg(test)]
mod tests {
    use super::BarColour::{self, Green, Red, Yellow};

    #[test]
    fn the_colour_goes_by_whole_pixels() {
        let colours = [53, 52, 21, 20, 1, 0].map(|hp| BarColour::of(hp, 100));
        assert_eq!(colours, [Some(Green), Some(Yellow), Some(Yellow), Some(Red), Some(Red), None]);
    }

    #[test]
    fn a_pixel_stands_for_a_range() {
        let ranges = [200, 199, 100, 8, 1, 0].map(|hp| super::alike_on_bar(hp, 200));
        assert_eq!(ranges, [200..=200, 196..=199, 100..=104, 1..=8, 1..=8, 0..=0]);
        assert_eq!(super::alike_on_bar(7, 20), 7..=7);
    }
}
