//! Snake has no board files: its food appears only as the game goes on.

use super::Tools;

pub const TOOLS: Tools = Tools {
    game: "snake",
    facts: &["walls", "body"],
    // A whole lap of the field for every meal.
    enough_moves: |cells| cells * cells,
    analyzer: None,
};
