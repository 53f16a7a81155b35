//! Asking a plan about a battle that is being stepped through.

use super::{Battle, Choice};
use crate::{Error, Plan, Result};

impl Plan {
    /// What it does in a battle of its fight. That is the choice which [`Plan::advise`] gives, with no situation to
    /// write and read.
    ///
    /// # Errors
    /// If the battle is over, or has other terms or another Bag than the fight.
    pub fn choose(&self, battle: &Battle) -> Result<Choice> {
        if battle.setting().setup() != self.setting().setup() {
            return Err(Error::new("this battle is not the planned fight; give both the same terms and Bag"));
        } else if battle.outcome().is_some() {
            return Err(Error::new("the battle is over"));
        }
        Ok(Choice(self.choice_in(&battle.state)))
    }
}
