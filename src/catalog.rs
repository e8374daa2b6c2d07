//! The one list of games.

use crate::game::Kind;

macro_rules! catalog {
    ($($name:literal => $folder:ident,)*) => {
        /// The games in this build, in the order of the menu.
        pub static GAMES: &[&Kind] = &[$(#[cfg(feature = $name)] &crate::games::$folder::KIND),*];

        /// The names of all games, those that this build leaves out included.
        pub const NAMES: &[&str] = &[$($name),*];
    };
}

catalog! {
    "mines" => mines,
    "snake" => snake,
    "tictactoe" => tictactoe,
    "maze" => maze,
}

pub fn find(name: &str) -> Option<&'static Kind> {
    GAMES.iter().copied().find(|kind| kind.name == name)
}
