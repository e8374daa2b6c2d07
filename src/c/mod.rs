//! The C machine: it compiles a beginner's program, and runs it with every access checked.
//!
//! A program passes through `lex`, `preprocess`, `parse` (which calls `check`) and `lower`, and
//! then `machine` runs it, with its `library` and the `console`. `docs/c.md` is the manual.
//!
//! A pointer names its object, and each byte knows whether it was set. A run depends only on its
//! sources, its settings and its timed keys, and `libm` gives the same bits natively and in wasm.
//!
//! - `Machine::run` runs a slice within a `Limit`, and says why it paused. Between slices, use
//!   `press`, `type_bytes`, `console` and `take_output`.
//! - `place`, `stack`, `globals`, `heap` and `value` look inside, and `step` says what it touched.
//! - To check one function, build with `needs_main: false`, and use `new_argument` and `call`.
//! - `History` goes back, by replaying from snapshots that share their unchanged pages.
//! - `Outcome::of` runs a whole script:
//!
//! ```
//! use glass_arcade::internals::c::{File, Outcome, Settings, compile};
//!
//! let source = "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n * n); }";
//! let compiled = compile(&[File::new("square.c", source)]);
//! assert_eq!(Outcome::of(compiled, Settings::default(), b"12\n", u64::MAX).output, "144");
//! ```

mod check;
mod compile;
mod console;
mod decimal;
mod encoding;
mod format;
mod lex;
pub mod limits;
mod literal;
mod lower;
mod machine;
mod outcome;
mod parse;
mod preprocess;
mod problem;
mod program;
mod scalar;
mod source;
mod table;
mod tree;
mod types;
mod words;

pub use compile::{Build, Compiled, compile};
pub use console::{Cell, Colours, Console, Key, Keyboard, PLAIN_COLOURS};
pub use encoding::{Encoding, is_chinese};
pub use lex::{Token, TokenKind, tokens};
pub use machine::library::names as library_names;
pub use machine::{
    Block, Ending, History, Limit, Location, MILLISECOND, Machine, Pause, Settings, StackFrame,
    Stray, Target, Touch, Value, Variable,
};
pub use outcome::{Outcome, Status};
pub use problem::{Caller, Code, Problem};
pub use program::Program;
pub use source::{File, extension};
pub(crate) use words::running::press_any_key;
