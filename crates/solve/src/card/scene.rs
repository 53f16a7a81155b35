//! Who is who at a question, as a card names them.

use lockon_battle::{Side, Slots, Spot};

use super::{Block, Occasion};
use crate::Seen;

#[derive(Clone, Copy, Debug)]
pub(super) struct Scene<'a> {
    pub seen: Seen<'a>,
    pub occasion: Occasion,
    /// The spot that is asked about, and the party slot there.
    pub spot: Spot,
    pub who: u8,
    /// The place of the block that applies.
    pub block: Option<usize>,
    /// Where the block's foe stands, or else the first foe.
    pub foe: Option<Spot>,
    pub other_foe: Option<Spot>,
}

impl<'a> Scene<'a> {
    #[inline]
    pub fn new(seen: Seen<'a>, blocks: &[Block]) -> Self {
        let (spot, occasion) =
            seen.question().map_or((Spot::PlayerLeft, Occasion::Turn), |asked| (asked.spot, Occasion::of(asked.ask)));
        let (standing, party) = (seen.standing().on(Side::Foe), &seen.setting().setup().foe);
        let species = |slot: u8| party[usize::from(slot)].species;
        let faced: Slots = match seen.announced() {
            // The offer names a species, and no level.
            Some(next) => seen.able(Side::Foe).matching(|slot| species(slot) == species(next)),
            None if standing.is_empty() => Slots::only(seen.facing()),
            None => standing.map(|spot| seen.out(spot).slot()).collect(),
        };
        let block = blocks.iter().position(|block| !(block.foes & faced).is_empty());
        let foe = standing.matching(|spot| block.is_none_or(|at| blocks[at].foes.has(seen.out(spot).slot()))).first();
        let other_foe = foe.map(Spot::ally).filter(|&other| standing.has(other));
        Self { seen, occasion, spot, who: seen.out(spot).slot(), block, foe, other_foe }
    }
}
