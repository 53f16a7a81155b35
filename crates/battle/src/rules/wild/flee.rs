//! Running away.

use lockon_chance::Chance;
use lockon_dex::Stat;

use crate::draws;
use crate::event::{Event, Log};
use crate::mechanics::Figure;
use crate::rules::Turn;
use crate::setting::Kind;
use crate::state::{ActionKind, Outcome, Side, Spot, Step};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// Running as a turn's action.
    #[cold]
    pub(crate) fn run(&mut self, spot: Spot) {
        let outcome = match (self.kind(), spot.side()) {
            (Kind::Link, _) => Some(self.forfeit()),
            (Kind::Safari, Side::Player) => Some(Outcome::Ran),
            (_, Side::Player) => self.try_to_escape(spot).then_some(Outcome::Ran),
            (_, Side::Foe) => {
                let escaped = !self[spot].is_pinned();
                self.say(Event::Ran { side: Side::Foe, escaped });
                escaped.then_some(Outcome::FoeFled)
            }
        };
        match outcome {
            Some(outcome) => self.conclude(outcome),
            None => {
                if spot.side() == Side::Player {
                    self[spot].lose_momentum();
                }
                self.cursor.step = Step::Faints;
            }
        }
    }

    fn forfeit(&self) -> Outcome {
        match Side::BOTH.map(|side| self.spots().on(side).any(|spot| self.actions[spot].kind == ActionKind::Run)) {
            [true, true] => Outcome::Draw,
            [true, false] => Outcome::Lost,
            _ => Outcome::Won,
        }
    }

    /// One attempt by the player. It goes by the bare Speed stats: no stage, badge or paralysis counts.
    pub(crate) fn try_to_escape(&mut self, spot: Spot) -> bool {
        let escaped = self.always_escapes(self.setting, spot) || self.kind() == Kind::Ghost || self.outruns(spot);
        self.say(Event::Ran { side: Side::Player, escaped });
        escaped
    }

    fn outruns(&mut self, spot: Spot) -> bool {
        let [speed, foe_speed] = [spot, spot.across()].map(|spot| u32::from(self[spot].stat(Stat::Speed)));
        let failed = self.field.run_attempts;
        self.field.run_attempts = failed.wrapping_add(1);
        if speed >= foe_speed {
            return true;
        }
        let mut threshold = Figure::new("128 × Speed / the foe's Speed", speed * 128 / foe_speed, self.log);
        threshold.set("+ 30 for each failed attempt", threshold.value + 30 * u32::from(failed));
        if threshold.value > 255 {
            // GLITCH: the threshold is kept in one byte, so after many attempts the odds fall.
            threshold.set("wrapped round at 256", threshold.value % 256);
        }
        self.chance.below(draws::ESCAPE, 256, threshold.value)
    }
}
