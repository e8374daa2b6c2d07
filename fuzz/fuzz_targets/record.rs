//! Records, as they are and with a checksum that fits.
#![no_main]

use glass_arcade::internals::play::{Record, Session};
use glass_arcade_fuzz::{briefly, check_game, mend_records, sound};

libfuzzer_sys::fuzz_target!(|pasted: &str| {
    Record::is_in(pasted);
    let Some(record) = sound(Record::read(&mend_records(pasted))) else { return };
    let line = record.to_line();
    assert_eq!(Record::read(&line).unwrap().to_line(), line);
    briefly(Session::replay(record, "")).iter().for_each(check_game);
});
