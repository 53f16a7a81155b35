//! Foes with no trainer.

use lockon_chance::{Chance, Draw};
use lockon_dex::Ability;

use super::scorer::guess_ability;
use super::scores::break_tie;
use super::{Decision, ROLL};
use crate::state::{ActionKind, Safari};
use crate::turn::Turn;
use crate::{Kind, Log, Slots, Spot, Volatile};

const SAFARI: Draw = Draw("ai-safari");
const WILD_MOVE: Draw = Draw("wild-move");

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// Any usable move, each as likely.
    ///
    /// GLITCH: the game names scoring passes for legendary and scripted foes, but never consults its AI for them.
    pub(super) fn pick_wild_move(&mut self, spot: Spot, usable: Slots) -> Decision {
        let wild = &self.battle[spot];
        // GLITCH: trying the move that Torment forbids ends Fury Cutter's streak.
        let spoils_streak = wild.has(Volatile::TORMENT) && wild.fury_cutter > 0;
        let spoilers = Slots::MOVES.matching(|slot| spoils_streak && wild.last_move.get() == Some(wild.move_in(slot)));
        let mut slot = self.draw_slot(usable | spoilers);
        if !usable.has(slot) {
            self[spot].unlock();
            slot = self.draw_slot(usable);
        }
        Decision::to(ActionKind::Move, slot)
    }

    fn draw_slot(&mut self, among: Slots) -> u8 {
        self.chance.until(WILD_MOVE, 4, |slot| among.has(slot as u8)) as u8
    }

    /// For a roaming Pokémon, or one in the Safari Zone. Both go through the trainer's AI, with no scoring pass.
    pub(super) fn stay_or_flee(&mut self, spot: Spot, usable: Slots) -> Decision {
        (0..4).for_each(|_| self.chance.waste(ROLL));
        if self.kind() == Kind::Safari {
            let leaves = self.chance.below(SAFARI, 100, self.safari_flee_percent(spot));
            Decision::to(if leaves { ActionKind::Run } else { ActionKind::Watch }, 0)
        } else if self.roams_away(spot) {
            Decision::to(ActionKind::Run, 0)
        } else {
            Decision::to(ActionKind::Move, break_tie(usable, self.chance))
        }
    }

    fn safari_flee_percent(&self, spot: Spot) -> u32 {
        let twentieths = u32::from(Safari::factor(self.dex[self[spot].species].safari_flee_rate)).max(2);
        5 * match self.field.safari {
            Safari { angry: 1.., .. } => (twentieths * 2).min(20),
            Safari { eating: 1.., .. } => (twentieths / 4).max(1),
            _ => twentieths,
        }
    }

    /// A roaming Pokémon flees unless it believes itself trapped. It asks again for each move that has PP.
    fn roams_away(&mut self, spot: Spot) -> bool {
        let roamer = &self.battle[spot];
        let suspects = self.battle.suspected_abilities(self.setting, Spot::PlayerLeft);
        let mut fears = |trap| guess_ability(suspects, self.chance, |ability| ability == trap) == trap;
        !roamer.is_pinned()
            && Slots::MOVES.filter(|&slot| roamer.pp_in(slot) > 0).any(|_| {
                !fears(Ability::ShadowTag) && (roamer.ability == Ability::Levitate || !fears(Ability::ArenaTrap))
            })
    }
}
