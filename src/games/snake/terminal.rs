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
    analyzer: None,
};
