//! A bot's output, which is any bytes, after a byte that picks the game.
#![no_main]

use glass_arcade::internals::decode;
use glass_arcade::internals::game::notation::{parse_move, write_move};
use glass_arcade::internals::play::Command;
use glass_arcade_fuzz::{check_game, small_game, sound};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [choice, output @ ..] = bytes else { return };
    let mut session = small_game(*choice);
    let actions = session.recipe().kind.actions;
    let lines = output.split(|&byte| byte == b'\n');
    for next in lines.filter_map(|line| parse_move(&decode(line), actions)) {
        assert_eq!(parse_move(&write_move(next, actions), actions), Some(next));
        sound(session.run(Command::Play(next)));
    }
    check_game(&session);
});
