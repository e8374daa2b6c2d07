//! Snake in the terminal. It has no board files: its food appears only as the game goes on.

use crate::game::terminal::Terminal;

pub const TERMINAL: Terminal = Terminal {
    styles: &[
        (".", "dim"),
        ("a", "green"),
        ("Q", "green.bold"),
        ("O", "yellow.bold"),
        ("#", "bold"),
        ("@", "magenta.bold"),
    ],
    facts: &["walls", "body"],
    // A whole lap of the field for every meal.
    enough_moves: |cells| cells * cells,
    analyzer: None,
};
