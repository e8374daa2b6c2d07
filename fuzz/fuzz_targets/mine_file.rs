//! Minesweeper board files, in every format and encoding.
#![no_main]

use glass_arcade::internals::game::Question;
use glass_arcade::internals::game::{Opened, Options};
use glass_arcade::internals::games::mines::files;
use glass_arcade::internals::play::Recipe;
use glass_arcade_fuzz::{briefly, sound};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let counted = || files::open(bytes, &Options::from_query("mines=3"));
    match sound(files::open(bytes, &Options::default()).or_else(|_| counted())) {
        Some(Opened::Playable(options)) => {
            drop(sound(Recipe::read(&options.with("game", "mines"))))
        }
        Some(Opened::Position(game)) => {
            let Ok(Opened::Position(again)) =
                files::open(game.to_text().as_bytes(), &Options::default())
            else {
                panic!("a position does not read back: {}", game.to_text());
            };
            assert_eq!(again.board(), game.board());
            let overlay = game.ask(Question::Overlay).unwrap();
            briefly(async { Ok(overlay.await) });
            briefly(game.ask(Question::Hint).unwrap());
        }
        None => {}
    }
});
