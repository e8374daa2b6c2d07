//! Every limit of the C machine. `docs/c.md` lists them for users.

const MIB: usize = 1 << 20;

/// The bytes of all source files together.
pub const MAX_SOURCE_BYTES: usize = 4 * MIB;
pub const MAX_SOURCE_FILES: usize = 500;
pub const MAX_INCLUDE_DEPTH: usize = 64;
/// The tokens that files and macros may make, in all.
pub const MAX_TOKENS: usize = 2_000_000;
/// Brackets, blocks, macro calls or types, one inside another. It keeps our own stack small.
pub const MAX_NESTING: usize = 256;
/// The operators in one chain, such as `a + b + c`.
pub const MAX_EXPRESSION_DEPTH: u16 = 1000;
/// The statements, operators and values that the parser may make, in all.
pub const MAX_PIECES: usize = 3_000_000;
pub const MAX_MEMBERS: usize = 1024;
pub const MAX_CASES: usize = 10_000;
pub const MAX_PROBLEMS: usize = 100;

/// Globals and the heap together.
pub const MAX_MEMORY_BYTES: usize = 128 * MIB;
/// The same, with the gaps that freed blocks leave.
pub const MAX_ARENA_BYTES: usize = 256 * MIB;
pub const MAX_OBJECTS: usize = 4_000_000;
pub const MAX_STACK_BYTES: usize = 8 * MIB;
/// The variables and partial results of all unfinished calls, over all threads.
pub const MAX_REGISTERS: usize = 12_000_000;
pub const MAX_THREADS: usize = 64;
pub const MAX_LOCKS: usize = 1000;

/// The output that is kept, and what one call may print.
pub const MAX_OUTPUT_BYTES: usize = 16 * MIB;
pub const MAX_INPUT_BYTES: usize = 8 * MIB;
/// All of a program's files together.
pub const MAX_FILE_BYTES: usize = 16 * MIB;
pub const MAX_FILES: usize = 1000;
pub const MAX_OPEN_FILES: usize = 512;
pub const MAX_COLUMNS: usize = 500;
/// As in a Windows console, older rows scroll away.
pub const MAX_ROWS: usize = 9001;
/// What a history keeps for going back, before it thins its snapshots.
pub const MAX_HISTORY_BYTES: usize = 48 * MIB;
