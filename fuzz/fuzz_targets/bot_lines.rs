//! A bot's output, which is any bytes, after a byte that picks the game.
#![no_main]

use glass_arcade::internals::decode;
use glass_arcade::internals::game::notation::parse_move;
use glass_arcade::internals::play::Command;
use glass_arcade_fuzz::{check_game, small_game, sound};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [choice, output @ ..] = bytes else { return };
    let mut session = small_game(*choice);
    for next in output.split(|&byte| byte == b'\n').filter_map(|line| parse_move(&decode(line))) {
        assert_eq!(parse_move(&next.to_string()), Some(next));
        sound(session.run(Command::Play(next)));
    }
    check_game(&session);
});
