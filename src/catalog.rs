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

/// Whether any game in this build has board files. If none has, what shows them is left out.
pub const HAS_FILES: bool = {
    let mut place = 0;
    while place < GAMES.len() && GAMES[place].files.is_none() {
        place += 1;
    }
    place < GAMES.len()
};

pub fn find(name: &str) -> Option<&'static Kind> {
    GAMES.iter().copied().find(|kind| kind.name == name)
}
