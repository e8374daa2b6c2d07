//! Class lists, from the bytes of the file to the report.
#![no_main]

use glass_arcade::internals::classroom::{Checker, to_csv};
use glass_arcade::internals::decode;
use glass_arcade::internals::text::Language;
use glass_arcade_fuzz::{mend_records, sound};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut checker = Checker::new(mend_records(&decode(bytes)), None);
    for _ in 0..10 {
        sound(checker.advance());
    }
    assert!(checker.rows().is_sorted_by_key(|row| row.line));
    assert!(checker.rows().iter().all(|row| row.played.is_some() || row.problem.is_some()));
    to_csv(checker.rows(), None, Language::English);
});
