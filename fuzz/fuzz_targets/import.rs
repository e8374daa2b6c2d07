//! Exported files, as they are and with checksums that fit.
#![no_main]

use glass_arcade::internals::play::store::Store;
use glass_arcade_fuzz::{check_store, entries, sound};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let entries = entries(&String::from_utf8_lossy(bytes));
    let lines: String = entries.iter().map(|(key, entry)| format!("{key} {entry}\n")).collect();
    let mended = format!("Glass Arcade data {}\n{lines}", entries.len());
    for file in [bytes, mended.as_bytes()] {
        let mut store = Store::default();
        match sound(store.import(file)) {
            Some(_) => check_store(&mut store),
            None => assert_eq!(store.export(), Store::default().export()),
        }
    }
});
