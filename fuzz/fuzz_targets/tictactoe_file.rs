//! Tic-tac-toe positions as `arcade analyze` reads them.
#![no_main]

use glass_arcade::internals::board::Grid;
use glass_arcade::internals::game::diagram;
use glass_arcade::internals::games::tictactoe::rules::{Board, Side};
use glass_arcade_fuzz::sound;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(symbols) = sound(diagram::read(bytes, "XO.-_", 3..=15)) else { return };
    let side_in = |cell| [Side::X, Side::O].into_iter().find(|side| side.symbol() == symbols[cell]);
    let marks = Grid::from_fn(symbols.size(), side_in);
    if let Some(board) = sound(Board::from_marks(&marks, 3)) {
        assert!(marks.size().cells().all(|cell| board.mark(cell) == marks[cell]));
    }
});
