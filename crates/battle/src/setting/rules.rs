//! What differs between the games' battles, as plain data. Each rule reads its part where it is written.

use lockon_dex::{Ai, Game};

use crate::state::Spot;

/// One game's part of the rules.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    /// The name of the badge that raises each stat.
    pub boost_names: [&'static str; 5],
    /// Whether Quick Claw is drawn for the opening abilities and items. GLITCH: if not, every Quick Claw works there.
    pub opens_with_quick_claw: bool,
    /// GLITCH: the roll for an added effect may equal its chance, so a listed 10% is 11%, and a listed 0% is 1%.
    pub effect_roll_may_equal: bool,
    /// Whether an added effect that has had its chance is cleared, and not left for the end of a move of several hits.
    pub clears_added_effects: bool,
    /// GLITCH: King's Rock's chance is the strength of whatever the player's first Pokémon holds.
    pub kings_rock_misreads: bool,
    /// Whether picking Struggle in doubles draws a target, to no effect.
    pub struggle_draws_early: bool,
    /// Whether Sticky Hold ends Thief on the spot, before anyone can faint.
    pub sticky_hold_ends_theft: bool,
    /// Whether Teeter Dance passes over its user and the fainted as if they were not there.
    pub teeter_dance_skips: bool,
    /// Whether a Pokémon's leaving makes its partner forget what Mirror Move would copy.
    pub partner_forgets_mirror: bool,
    /// Whether Spikes free the user of Roar from Destiny Bond.
    pub spikes_break_bond: bool,
    /// Whether a disobedient Pokémon may use another move in place of Focus Punch.
    pub may_swap_focus_punch: bool,
    /// GLITCH: Hidden Power is worked out before obedience, so a move used in its place has its type and power.
    pub hidden_power_is_early: bool,
    /// Whether any map is underwater, as the Dive Ball needs.
    pub has_diving: bool,
    /// Whether the Safari Zone has going near and Pokéblocks, in place of rocks and bait.
    pub has_pokeblocks: bool,
    pub ai: AiRules,
}

/// One game's part of the AI.
#[derive(Clone, Copy, Debug)]
pub(crate) struct AiRules {
    /// The order in which a trainer's passes score its moves.
    pub passes: &'static [Ai],
    /// Whether the passes have Emerald's further cases. Each stands in its pass.
    pub is_revised: bool,
    /// Whether it scores against everyone on the field, and not against one of the player's at random.
    pub weighs_every_target: bool,
    /// GLITCH: a move that takes the lead in the scan for the best is entered twice.
    pub enters_leader_twice: bool,
    /// GLITCH: scoring leaves a move behind as the one in play.
    pub leaves_move: bool,
    /// Where it notes the ability that each spot shows, if it does.
    pub noted_at: [Option<Spot>; 4],
    /// Whether it can read its notes of items. Emerald takes the effect's number for an item's, and finds nothing.
    pub recalls_items: bool,
    /// Whether it knows which moves a Pokémon has shown, and forgets those and its ability as it leaves.
    pub follows_each_pokemon: bool,
    /// Whether the last move of one who could not move reads as a blank.
    pub failure_is_blank: bool,
}

const FIRERED: Rules = Rules {
    boost_names: ["Boulder Badge", "Soul Badge", "Volcano Badge", "Volcano Badge", "Thunder Badge"],
    opens_with_quick_claw: false,
    effect_roll_may_equal: true,
    clears_added_effects: false,
    kings_rock_misreads: true,
    struggle_draws_early: true,
    sticky_hold_ends_theft: true,
    teeter_dance_skips: false,
    partner_forgets_mirror: true,
    spikes_break_bond: false,
    may_swap_focus_punch: false,
    hidden_power_is_early: false,
    has_diving: false,
    has_pokeblocks: false,
    ai: AiRules {
        passes: &[Ai::BAD_MOVE, Ai::VIABILITY, Ai::TRY_TO_FAINT],
        is_revised: false,
        weighs_every_target: false,
        enters_leader_twice: true,
        leaves_move: true,
        // GLITCH: it has one note for the player's whole side, and keeps it when the Pokémon leaves.
        noted_at: [Some(Spot::PlayerLeft), None, Some(Spot::PlayerLeft), None],
        recalls_items: true,
        follows_each_pokemon: false,
        failure_is_blank: false,
    },
};

const EMERALD: Rules = Rules {
    boost_names: ["Stone Badge", "Balance Badge", "Mind Badge", "Mind Badge", "Dynamo Badge"],
    opens_with_quick_claw: true,
    effect_roll_may_equal: false,
    clears_added_effects: true,
    kings_rock_misreads: false,
    struggle_draws_early: false,
    sticky_hold_ends_theft: false,
    teeter_dance_skips: true,
    partner_forgets_mirror: false,
    spikes_break_bond: true,
    may_swap_focus_punch: true,
    hidden_power_is_early: true,
    has_diving: true,
    has_pokeblocks: true,
    ai: AiRules {
        passes: &[Ai::BAD_MOVE, Ai::TRY_TO_FAINT, Ai::VIABILITY, Ai::SETUP_FIRST_TURN, Ai::RISKY, Ai::DOUBLES],
        is_revised: true,
        weighs_every_target: false,
        enters_leader_twice: false,
        leaves_move: false,
        noted_at: [Some(Spot::PlayerLeft), None, None, None],
        recalls_items: false,
        follows_each_pokemon: true,
        failure_is_blank: true,
    },
};

impl Rules {
    pub(crate) fn of(game: Game, doubles: bool) -> Self {
        match game {
            Game::FireRed | Game::LeafGreen => FIRERED,
            Game::Emerald if doubles => {
                let noted_at = [0, 1, 2, 3].map(|index| Some(Spot::at(index)));
                Self { ai: AiRules { weighs_every_target: true, noted_at, ..EMERALD.ai }, ..EMERALD }
            }
            Game::Emerald => EMERALD,
            // Only its single hits and escapes are covered.
            Game::Ruby => Self { effect_roll_may_equal: true, ..EMERALD },
        }
    }
}

impl AiRules {
    /// The passes that a trainer with these runs.
    pub(crate) fn passes_of(&self, listed: Ai) -> Ai {
        if self.weighs_every_target { listed | Ai::DOUBLES } else { listed - Ai::DOUBLES }
    }
}
