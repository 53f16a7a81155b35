//! How much input is accepted. `docs/formats.md` states each figure.

pub use lockon_battle::BAG_KINDS;
pub use lockon_import::TEAM_BYTES;
pub use lockon_import::rom::ROM_BYTES;

/// The longest request, in bytes of JSON.
pub const REQUEST_BYTES: usize = 1 << 20;
/// The most values in one piece of JSON, each of which takes far more memory than text. All of the cartridge's tables
/// have a fifth of this.
pub const JSON_VALUES: u32 = 500_000;
/// How deep JSON lists and objects may nest.
pub const NESTING: usize = 32;
/// The most ranges that `memory` takes.
pub const MEMORY_RANGES: usize = 1_024;
/// The most turns that `order` follows.
pub const ORDER_TURNS: u32 = 20;
/// The most turns that `replay` plays.
pub const REPLAY_TURNS: u32 = 10_000;
/// The least and the most memory that `fight` can be given, in MiB.
pub const FIGHT_MEMORY_MIB: std::ops::RangeInclusive<u32> = 16..=16_384;
/// The least and the most that `risk` can say that a Pokémon would be missed. Anyone else counts for 1.
pub const RISK_WEIGHT: std::ops::RangeInclusive<f64> = 0.0..=100.0;
/// The most fights of a run.
pub const RUN_FIGHTS: usize = 20;
/// The most boxed Pokémon that `prepare` picks from: as many as a paste can have.
pub const PREPARE_BOXED: usize = 500;
/// How many plans a context keeps, and how many replacements each of those does.
pub const KEPT_PLANS: usize = 4;
/// The most outcomes that `turn` lists.
pub const TURN_OUTCOMES: u32 = 1_000;
/// The most steps that `encounter-odds` works out, and that a Repel may have left.
pub const ODDS_STEPS: u16 = 10_000;
/// The most steps that `walk` replays.
pub const WALK_STEPS: u32 = 100_000;
/// The most steps that `walk` explains.
pub const EXPLAINED_STEPS: u32 = 1_000;
/// The most legs of a route.
pub const ROUTE_LEGS: usize = 50;
/// The largest data file or scenario, in bytes. All of the cartridge's tables take a tenth of this.
pub const FILE_BYTES: usize = 16 << 20;
/// The most fights that `next` gives odds for.
pub const NEXT_FIGHTS: u8 = 20;
/// The most boxed Pokémon that `matchup` ranks.
pub const RANKED: usize = 500;
/// The most uses that `damage` follows.
pub const DAMAGE_USES: usize = 20;
/// The most attempts that `flee` follows.
pub const FLEE_ATTEMPTS: u8 = 50;
/// The most balls that `safari` plans for, which is all that a visit gives.
pub const SAFARI_BALLS: u8 = 30;
/// The most Pokéblocks that `safari` plans for, which is all that the case holds.
pub const POKEBLOCKS: u8 = 40;
/// The longest card, in bytes.
pub const CARD_BYTES: usize = 64 << 10;
/// The most rows of a card.
pub const CARD_ROWS: usize = 250;
