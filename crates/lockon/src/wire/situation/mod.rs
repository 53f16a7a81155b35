//! A fight under way, as the player knows it.

mod read;
#[cfg(test)]
mod tests;
mod write;

use std::collections::BTreeMap;

use lockon_battle::Weather;

/// Declares a struct whose fields are all optional, and are left out of JSON when unset.
macro_rules! optional_fields {
    ($(#[$doc:meta])* pub struct $name:ident { $($(#[$note:meta])* $field:ident: $kind:ty,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $($(#[$note])* #[serde(default, skip_serializing_if = "crate::wire::situation::is_unset")] pub $field: $kind,)+
        }
    };
}
pub(crate) use optional_fields;

pub(crate) fn is_unset<T: Default + PartialEq>(field: &T) -> bool {
    *field == T::default()
}

optional_fields! {
    /// A fight under way, as the player knows it. What it leaves out is as the request's parties have it, so
    /// `{"foe": {"party": [{"hp": 0}, {"hp": 31}]}}` is enough for a trainer who is down to a hurt second Pokémon.
    /// Abilities that act on entry do not act again.
    pub struct Situation {
        /// The player's side.
        player: SideSituation,
        /// The foe's side.
        foe: SideSituation,
        /// `none`, `rain`, `sun`, `sandstorm` or `hail`; that of the place by default.
        weather: Option<Weather>,
        /// The turns so far of weather that a move made. Without it the weather lasts.
        weather_turns: Option<u8>,
        /// How many turns are over.
        turns: u8,
        /// `action`, `replacement`, `shift`, `baton-pass` or `use-next`. By default it follows from who has fainted.
        asked: Option<String>,
        /// For the Shift offer, the party slot that the foe is about to send out.
        announced: Option<u8>,
        /// In mid-turn, the spot that is asked about, such as `player-right`; the first that fits by default.
        spot: Option<String>,
        /// In mid-turn, the part of the turn: `actions`, the default; `end-of-turn`, `future-sight` or `perish-song`.
        phase: Option<String>,
        /// In mid-turn, the spots whose action is still to come; at the end of a turn, their perish count.
        waiting: Vec<String>,
    }
}

optional_fields! {
    /// One side of a fight under way.
    pub struct SideSituation {
        /// What has become of each party member, in order. The list may stop early.
        party: Vec<MemberSituation>,
        /// Who is out, left then right; the first able Pokémon by default.
        active: Vec<ActiveSituation>,
        /// Such as `{"reflect": {"turns": 2}, "spikes": {"amount": 1}}`.
        conditions: BTreeMap<String, Condition>,
        /// The items that its trainer has used up, with an entry for each use.
        items_used: Vec<String>,
    }
}

optional_fields! {
    /// What has become of a party member.
    pub struct MemberSituation {
        /// What is left; 0 if it has fainted.
        hp: Option<u16>,
        /// `none`, `sleep`, `poison`, `toxic`, `burn`, `freeze` or `paralysis`.
        status: Option<String>,
        /// The turns so far of bad poison, or those slept through. Early Bird counts each twice.
        status_turns: Option<u8>,
        /// In place of `status_turns`, the least and the most that the game's sleep counter can be: `[3, 3]` just
        /// after Rest.
        sleep_left: Option<[u8; 2]>,
        /// What is left for each move.
        pp: Option<Vec<u8>>,
        /// What it holds, or `none`.
        item: Option<String>,
        /// Whether its item has been knocked off.
        knocked_off: bool,
        /// Whether one of the player's has been revived in this battle, and so counts as having fainted.
        revived: bool,
        /// Its moves, if it has learned or sketched one in this battle.
        moves: Option<Vec<String>>,
        /// Its level, if it has grown. It follows from `exp`.
        level: Option<u8>,
        /// Its experience, if it has gained some; the least of its level by default.
        exp: Option<u32>,
        /// Its EVs, if it has gained some.
        evs: Option<[u8; 6]>,
        /// The EVs that it had at its last level-up in this battle, which its stats count; `evs` by default.
        counted_evs: Option<[u8; 6]>,
    }
}

optional_fields! {
    /// A Pokémon that is out. One that has fainted stays here until it is replaced.
    pub struct ActiveSituation {
        /// Its party slot, from 1.
        slot: Option<u8>,
        /// From -6 to 6, for atk, def, spa, spd, spe, accuracy and evasion.
        stages: [i8; 7],
        /// Such as `{"confusion": {"turns": 1}, "leech-seed": {}}`.
        conditions: BTreeMap<String, Condition>,
        /// For a foe, the player's party slots that will share its experience; those that are out by default.
        faced: Option<Vec<u8>>,
        /// What has been picked for it in this turn and not yet carried out, such as `move 2 left`.
        choice: Option<String>,
        /// In place of `choice` as a turn begins: it has used an item, whose effect this situation already shows.
        spent: bool,
        /// For a foe that is waiting in mid-turn, the chance of each move that it may have picked as the turn began, such as
        /// `{"move 1 left": 0.75, "move 3": 0.25}`. Without it, it picks as things stand when its time comes.
        may_have_picked: BTreeMap<String, f64>,
        /// In mid-turn, the move slot that it picked, if its action is over. That move's priority orders the end of the turn.
        moved: Option<u8>,
        /// The ability in effect, if it is not its own.
        ability: Option<String>,
        /// One or two types, if they are not its own.
        types: Option<Vec<String>>,
        /// Its atk, def, spa, spd and spe before stages, if they are not its own.
        stats: Option<[u16; 5]>,
        /// Its moves, if Mimic has changed them.
        moves: Option<Vec<String>>,
        /// What is left for each move, if Mimic or Transform has changed them.
        pp: Option<Vec<u8>>,
    }
}

optional_fields! {
    /// The details of a condition. Each kind has only some of them, and many have none.
    pub struct Condition {
        /// Its turns so far.
        turns: Option<u8>,
        /// HP, layers or uses.
        amount: Option<u16>,
        /// The move that it concerns.
        r#move: Option<String>,
        /// The item that it concerns.
        item: Option<String>,
        /// The ability that it concerns.
        ability: Option<String>,
        /// The other Pokémon that it concerns, such as `foe-right`; the one across by default.
        spot: Option<String>,
        /// A party slot or a move slot, from 1.
        slot: Option<u8>,
    }
}
