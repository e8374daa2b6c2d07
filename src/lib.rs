//! Glass Arcade.

mod board;
mod decode;
mod games;
mod task;
mod text;

/// What the CLI, tests, benchmarks and fuzz targets need. Nothing here is promised to last.
#[doc(hidden)]
pub mod internals {
    pub mod board {
        pub use crate::board::*;
    }
    pub use crate::decode::decode;
    pub mod games {
        pub use crate::games::*;
    }
    pub mod task {
        pub use crate::task::*;
    }
    pub mod text {
        pub use crate::text::*;
    }
}
