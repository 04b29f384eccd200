//! The sizes past which input is refused, before the memory is spent.

pub const TOML_BYTES: usize = 1 << 20;
/// A file of many creatures, such as a whole bestiary.
pub const PACK_BYTES: usize = 8 << 20;
/// Also the limit for a save and for a word list.
pub const SCRIPT_BYTES: usize = 32 << 20;
/// The script in a link, once it is inflated.
pub const LINK_BYTES: usize = 8 << 20;
pub const LINE_BYTES: usize = 64 << 10;
/// For formulas, arrays, `extends` and scripts alike.
pub const NESTING: usize = 64;
pub const FORMULA_TOKENS: usize = 1_000;
pub const DICE_IN_A_ROLL: i64 = 1_000;
pub const RULES: usize = 1_000;
/// A creature's own traits, beside the four stats.
pub const TRAITS: usize = 64;
/// Different trait names among all the creatures of one battle.
pub const TRAITS_IN_A_BATTLE: usize = 1_024;
pub const LINEUP: usize = 1_000_000;
/// The places on one side of a battle.
pub const PARTY: usize = 100;
/// In a file of puzzle boards. Standard input may have any number.
pub const BOARD_LINES: usize = 1_000_000;
/// In an adventure. It may have as many items.
pub const PLACES: usize = 5_000;
/// In a simulated battle, and for one line with all that it calls. `--max-turns` raises it.
pub const TURNS: u64 = 1_000_000;
/// Within one folder of creatures.
pub const FOLDERS: usize = 10_000;
/// A save spells out what its files inherit, so its texts and lines may be this many times their limits.
pub const SAVE_ALLOWANCE: usize = 8;
/// Commands that one command leads to by `then`, itself included.
pub const CHAIN: usize = 60;
/// Different effects in one battle, and different kinds.
pub const EFFECTS: usize = 60;
/// Free commands in a row.
pub const FREE_MOVES: u64 = 1_000;
/// Deaths that hooks may cheat before the turn goes on.
pub const ESCAPES: usize = 100;
/// In a roll that keeps only some, such as `4d6kh3`.
pub const DICE_TO_SORT: usize = 32;
/// How often one exploding die may be rolled again.
pub const EXPLOSIONS: usize = 20;
/// In a table for `import`.
pub const TABLE_ROWS: usize = 50_000;
pub const TABLE_COLUMNS: usize = 2_000;
/// In a tournament.
pub const ENTRANTS: usize = 500;
/// In a gauntlet. It may have as many heroes, and as many guests.
pub const FLOORS: usize = 100;
/// In one phrase of an adventure's action.
pub const PHRASE_BYTES: usize = 200;
