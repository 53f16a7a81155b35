//! The variables of a battle, as the game has them. Lists of four go by spot, and lists of two by side.
//!
//! The generator's state is not among them.

use lockon_dex::{Game, PARTY_SIZE};
use zerocopy::{FromBytes, FromZeros};

use super::place::{Root, Span, in_game};
use super::ram::Ram;
use crate::Result;
use crate::gen3::record::PARTY_BYTES;

/// Each row has a variable's type, what its place counts from, and that place in FireRed and in Emerald. Its note starts
/// with its name in pret's decompilations.
macro_rules! variables {
    ($($(#[$note:meta])* $name:ident: $kind:ty = $root:ident $places:expr;)+) => {
        /// The variables of a battle. Those on the heap are 0 once it has been freed.
        #[derive(Clone, Debug)]
        pub struct Variables {
            $($(#[$note])* pub $name: $kind,)+
        }

        impl Variables {
            pub(super) fn spans(game: Game) -> Vec<Span> {
                vec![$(Root::$root.span(game, in_game(game, $places), size_of::<$kind>())),+]
            }

            pub(super) fn read(ram: &Ram, game: Game) -> Result<Self> {
                Ok(Self { $($name: value(ram, game, Root::$root, $places)?,)+ })
            }
        }
    };
}

pub(super) fn value<T: FromBytes>(ram: &Ram, game: Game, root: Root, places: [u32; 2]) -> Result<T> {
    let bytes = root.span(game, in_game(game, places), size_of::<T>()).read(ram)?;
    Ok(bytes.and_then(|bytes| T::read_from_bytes(bytes).ok()).unwrap_or_else(FromZeros::new_zeroed))
}

/// The records of a party's six places.
pub type Records = [[u8; PARTY_BYTES]; PARTY_SIZE];

/// `gPlayerParty`.
pub(super) const PARTY: [u32; 2] = [0x0202_4284, 0x0202_44ec];

variables! {
    /// `gBattleTypeFlags`.
    kind: u32 = Fixed [0x0202_2b4c, 0x0202_2fec];
    /// `gBattleTerrain`.
    terrain: u8 = Fixed [0x0202_2b50, 0x0202_2ff0];
    /// `gTrainerBattleOpponent_A`, which is stale in the wild.
    trainer: u16 = Fixed [0x0203_86ae, 0x0203_8bca];
    /// `gTrainerBattleOpponent_B`, which only Emerald has.
    second_trainer: u16 = Fixed [0x0203_86ae, 0x0203_8bcc];
    /// `gPlayerParty`, in its true order.
    party: Records = Fixed PARTY;
    /// `gEnemyParty`.
    foes: Records = Fixed [0x0202_402c, 0x0202_4744];
    /// `gBattleOutcome`.
    outcome: u8 = Fixed [0x0202_3e8a, 0x0202_433a];
    /// `gBattleResults.battleTurnCounter`: how many are over.
    turns: u8 = Fixed [0x0300_4fa3, 0x0300_5d23];

    /// `gMain.callback2`: the code that runs the screen.
    screen: u32 = Fixed [0x0300_30f4, 0x0300_22c4];
    /// `gBattleMainFunc`: the code that runs this part of the turn.
    routine: u32 = Fixed [0x0300_4f84, 0x0300_5d04];
    /// `gBattlePartyCurrentOrder`: the true place of each entry of the party's menu, high nibble first.
    menu_order: [u8; 3] = Fixed [0x0203_b0dc, 0x0203_cf00];
    /// `gBattleControllerExecFlags`: a bit for each spot that is carrying out a command.
    busy: u32 = Fixed [0x0202_3bc8, 0x0202_4068];
    /// `gBattleBufferA[0]`: the last command to the player's left spot.
    left_command: [u8; 4] = Fixed [0x0202_2bc4, 0x0202_3064];
    /// `gBattleBufferA[1]`.
    foe_command: [u8; 4] = Fixed [0x0202_2dc4, 0x0202_3264];
    /// `gBattleBufferA[2]`.
    right_command: [u8; 4] = Fixed [0x0202_2fc4, 0x0202_3464];
    /// `gBattleCommunication[0]`, which is 1 while a yes or no is awaited.
    box_state: u8 = Fixed [0x0202_3e82, 0x0202_4332];

    /// `gBattlerByTurnOrder`.
    order: [u8; 4] = Fixed [0x0202_3bde, 0x0202_407e];
    /// `gActionsByTurnOrder`.
    actions_in_order: [u8; 4] = Fixed [0x0202_3bda, 0x0202_407a];
    /// `gCurrentTurnActionNumber`: the place in those of the action under way.
    acting: u8 = Fixed [0x0202_3be2, 0x0202_4082];
    /// `wishPerishSongState`, and then how many spots that stage has dealt with.
    delayed: [u8; 2] = Battle [0x180, 0x1a0];
    /// `gCurrentMove`.
    current_move: u16 = Fixed [0x0202_3d4a, 0x0202_41ea];
    /// `gBattlerAttacker`.
    user: u8 = Fixed [0x0202_3d6b, 0x0202_420b];
    /// `gChosenActionByBattler`. The foe's is a secret.
    chosen_actions: [u8; 4] = Fixed [0x0202_3d7c, 0x0202_421c];
    /// `chosenMovePositions`. The foe's is a secret.
    chosen_slots: [u8; 4] = Battle [0x80; 2];
    /// `moveTarget`. The foe's is a secret.
    chosen_targets: [u8; 4] = Battle [0x0c; 2];
    /// `monToSwitchIntoId`. The foe's is a secret, but at the Shift offer.
    incoming: [u8; 4] = Battle [0x5c; 2];
    /// `chosenItem`: the left foe's at 0 and the right's at 2. A secret.
    chosen_items: [u8; 4] = Battle [0xc0; 2];

    /// `gBattlerPartyIndexes`.
    places: [u16; 4] = Fixed [0x0202_3bce, 0x0202_406e];
    /// `gBattleMons`.
    fighters: [Fighter; 4] = Fixed [0x0202_3be4, 0x0202_4084];
    /// `gStatuses3`.
    more_conditions: [u32; 4] = Fixed [0x0202_3dfc, 0x0202_42ac];
    /// `gDisableStructs`.
    counters: [Counters; 4] = Fixed [0x0202_3e0c, 0x0202_42bc];
    /// `gProtectStructs`.
    this_turn: [TurnNotes; 4] = Fixed [0x0202_3e8c, 0x0202_433c];
    /// `flags`: 1 for a Flash Fire that is lit.
    flash_fire: [u32; 4] = Flags [0; 2];
    /// `wrappedBy`.
    bound_by: [u8; 4] = Battle [0x14; 2];
    /// `choicedMove`.
    choice_moves: [u16; 4] = Battle [0xc8; 2];
    /// `gLockedMoves`.
    locked_moves: [u16; 4] = Fixed [0x0202_3db8, 0x0202_4268];
    /// `gTakenDmg`, which Bide stores.
    bide_damage: [u32; 4] = Fixed [0x0202_3d58, 0x0202_41f8];
    /// `gTakenDmgByBattler`.
    bide_targets: [u8; 4] = Fixed [0x0202_3dd8, 0x0202_4288];

    /// `gLastMoves`.
    last_moves: [u16; 4] = Fixed [0x0202_3d98, 0x0202_4248];
    /// `gLastPrintedMoves`.
    last_announced: [u16; 4] = Fixed [0x0202_3d90, 0x0202_4240];
    /// `gLastResultingMoves`.
    last_performed: [u16; 4] = Fixed [0x0202_3db0, 0x0202_4260];
    /// `gLastLandedMoves`.
    last_landed: [u16; 4] = Fixed [0x0202_3da0, 0x0202_4250];
    /// `gLastHitBy`.
    last_hit_by: [u8; 4] = Fixed [0x0202_3dc0, 0x0202_4270];
    /// `lastTakenMove`.
    last_taken: [u16; 4] = Battle [0x98; 2];
    /// `lastTakenMoveFrom`, by target and then by user.
    taken_from: [[u16; 4]; 4] = Battle [0xe0; 2];

    /// `gSideStatuses`.
    side_flags: [u16; 2] = Fixed [0x0202_3dde, 0x0202_428e];
    /// `gSideTimers`.
    sides: [SideTimers; 2] = Fixed [0x0202_3de4, 0x0202_4294];
    /// `gBattleWeather`.
    weather: u16 = Fixed [0x0202_3f1c, 0x0202_43cc];
    /// `gWishFutureKnock`.
    lasting: Lasting = Fixed [0x0202_3f20, 0x0202_43d0];
    /// `usedHeldItems`.
    used_items: [u16; 4] = Battle [0xb8; 2];
    /// `gSentPokesToOpponent`: for each foe, a bit for each place of the player's party.
    faced: [u8; 2] = Fixed [0x0202_3f4e, 0x0202_43fe];
    /// `runTries`.
    run_attempts: u8 = Battle [0x6c; 2];
    /// `simulatedInputState[2]`: what Oak has explained.
    lessons: u8 = Battle [0x96; 2];

    /// `usedMoves[0]`: in Emerald, the moves that the AI has seen the player's left Pokémon use.
    left_shown: [u16; 4] = History [0; 2];
    /// `usedMoves[2]`.
    right_shown: [u16; 4] = History [0, 0x20];
    /// `abilities`, as the AI has seen them. FireRed has only the first.
    seen_abilities: [u8; 4] = History [0x20, 0x40];
    /// `itemEffects`, likewise.
    seen_item_effects: [u8; 4] = History [0x22, 0x44];
    /// `trainerItems`. One is gone as soon as it is picked.
    foe_items: [u16; 4] = History [0x24, 0x48];
}

/// `BattlePokemon`: one that is out. Stats and stages put Speed before the special ones.
#[expect(missing_docs, reason = "fields without a note are what their names say")]
#[derive(Clone, Copy, Debug, FromBytes)]
#[repr(C)]
pub struct Fighter {
    pub species: u16,
    pub stats: [u16; 5],
    pub moves: [u16; 4],
    genes: u32,
    /// From an unused one for HP on. 6 is neutral.
    pub stages: [u8; 8],
    pub ability: u8,
    pub types: [u8; 2],
    unused: u8,
    pub pp: [u8; 4],
    pub hp: u16,
    level_and_friendship: [u8; 2],
    pub max_hp: u16,
    pub item: u16,
    names_and_experience: [u8; 24],
    pub personality: u32,
    /// `status1`, as a party's record has it.
    pub status: u32,
    /// `status2`.
    pub conditions: u32,
    trainer_id: u32,
}

/// `DisableStruct`. A timer has the turns left in its low nibble, and those that it began with in its high one.
#[expect(missing_docs, reason = "fields without a note are what their names say")]
#[derive(Clone, Copy, Debug, FromBytes)]
#[repr(C)]
pub struct Counters {
    /// The personality of Transform's model.
    pub model: u32,
    pub disabled_move: u16,
    pub encored_move: u16,
    pub protect_streak: u8,
    pub stockpile: u8,
    pub substitute: u8,
    pub disable_timer: u8,
    encore_slot: [u8; 2],
    pub encore_timer: u8,
    pub perish_timer: u8,
    pub fury_cutter: u8,
    pub rollout_timer: u8,
    pub charge_timer: u8,
    pub taunt_timer: u8,
    pub trapped_by: u8,
    pub locked_on_by: u8,
    pub newness: u8,
    unused: u8,
    /// Bit 0 for a turn on which Truant loafs.
    pub flags: u8,
    pub recharge: u8,
    padding: [u8; 2],
}

/// `ProtectStruct`. Pairs have the physical hit first.
#[expect(missing_docs, reason = "fields without a note are what their names say")]
#[derive(Clone, Copy, Debug, FromBytes)]
#[repr(C)]
pub struct TurnNotes {
    pub flags: u32,
    pub damage: [u32; 2],
    pub damaged_by: [u8; 2],
    padding: u16,
}

/// `SideTimer`. Each pair has the turns left, and then the spot that began it.
#[expect(missing_docs, reason = "fields without a note are what their names say")]
#[derive(Clone, Copy, Debug, FromBytes)]
#[repr(C)]
pub struct SideTimers {
    pub reflect: [u8; 2],
    pub light_screen: [u8; 2],
    pub mist: [u8; 2],
    pub safeguard: [u8; 2],
    pub follow_me: [u8; 2],
    pub spikes: u8,
    padding: u8,
}

/// `WishFutureKnock`.
#[expect(missing_docs, reason = "fields without a note are what their names say")]
#[derive(Clone, Copy, Debug, FromBytes)]
#[repr(C)]
pub struct Lasting {
    pub future_turns: [u8; 4],
    pub future_users: [u8; 4],
    pub future_damage: [u32; 4],
    pub future_moves: [u16; 4],
    pub wish_turns: [u8; 4],
    wishers: [u8; 4],
    pub weather_turns: u8,
    /// For each side, a bit for each place of its party.
    pub knocked_off: [u8; 2],
    padding: u8,
}

const _: () = assert!(size_of::<Fighter>() == 0x58 && size_of::<Counters>() == 0x1c && size_of::<Lasting>() == 0x2c);
const _: () = assert!(size_of::<TurnNotes>() == 0x10 && size_of::<SideTimers>() == 0x0c);
