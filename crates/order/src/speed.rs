//! What both rule sets share in working Speed out.

/// A stat after its stage, from -6 to 6. Accuracy and evasion have a table of their own.
#[inline]
pub const fn staged(stat: u32, stage: i8) -> u32 {
    let [times, over] = stage_ratio(stage);
    // Division by a constant is much quicker, and most stages are 0.
    if over == 2 { stat * times / 2 } else { stat * times / over }
}

/// A stage's multiplier, as a numerator and a denominator.
#[inline]
pub(crate) const fn stage_ratio(stage: i8) -> [u32; 2] {
    let halves = 2 + stage.unsigned_abs() as u32;
    if stage >= 0 { [halves, 2] } else { [2, halves] }
}

/// Something that changes Speed.
#[expect(missing_docs, reason = "the names are the game's")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Modifier {
    Stage,
    Ability,
    Item,
    Badge,
    Tailwind,
    Swamp,
    Paralysis,
}
