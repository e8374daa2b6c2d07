//! Typed commands, one a line, after a byte that picks the game.
#![no_main]

use glass_arcade::internals::play::Command;
use glass_arcade::internals::text::Language;
use glass_arcade_fuzz::{check_game, small_game, sound};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [choice, typed @ ..] = bytes else { return };
    let mut session = small_game(*choice);
    for line in String::from_utf8_lossy(typed).lines() {
        let command = sound(Command::parse(line, session.recipe().kind));
        // A hint is a search, which would take up all of the fuzzer's time.
        let Some(command) = command.filter(|&command| command != Command::Hint) else { continue };
        let before = session.state(Language::English);
        if sound(session.run(command)).is_none() {
            assert_eq!(session.state(Language::English), before);
        }
    }
    check_game(&session);
});
