//! Class lists and chats, from their text to the exports.
#![no_main]

use glass_arcade::internals::c::File;
use glass_arcade::internals::classroom::{Checker, Settings, by_pupil, by_record, sheet};
use glass_arcade::internals::decode;
use glass_arcade::internals::text::Language;
use glass_arcade_fuzz::{mend_records, sound};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let list = File::new("Ann Lee.txt", mend_records(&decode(bytes)));
    let mut checker = Checker::new([list].into(), Settings::default());
    for _ in 0..20 {
        sound(checker.advance());
    }
    assert!(checker.rows().iter().all(|row| row.played.is_some() || row.problem.is_some()));
    sheet::to_csv(&by_record(checker.rows(), None, Language::English));
    sheet::to_xlsx(&by_pupil(checker.rows(), None, Language::English));
});
