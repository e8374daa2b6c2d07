//! Mazes as `arcade analyze` reads them.
#![no_main]

use glass_arcade::internals::game::Options;
use glass_arcade::internals::game::Question;
use glass_arcade::internals::game::diagram;
use glass_arcade::internals::play::{Recipe, Session};
use glass_arcade_fuzz::{briefly, check_game, sound};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(symbols) = sound(diagram::read(bytes, "#.OSE", 1..=999)) else { return };
    let board = symbols.size().rows_of(&|cell| symbols[cell]).join("/");
    let options = Options::from_query("game=maze&seed=1").with("board", board);
    let Some(recipe) = sound(Recipe::read(&options)) else { return };
    if let Some(session) = briefly(Session::start(recipe)) {
        check_game(&session);
        briefly(session.game().ask(Question::Hint).unwrap());
    }
});
