//! The best plan for a Pokémon in the Safari Zone.

mod approach;
mod moods;
mod plan;

pub use approach::Pokeblocks;
use lockon_battle::Setting;
pub use plan::{Line, Mood, SafariPlan, Toss};

impl SafariPlan {
    /// The plan for a battle in the Safari Zone, which starts with at least one ball. Only Emerald's reads `blocks`.
    pub fn best(setting: &Setting<'_>, blocks: Pokeblocks) -> Self {
        if setting.dex().game().is_hoenn() { approach::best_plan(setting, blocks) } else { moods::best_plan(setting) }
    }
}
