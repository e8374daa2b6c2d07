//! Whatever a teacher brings: archives, workbooks, mails and pages, as documents and as a roster.
#![no_main]

use glass_arcade::internals::c::File;
use glass_arcade::internals::classroom::documents::unpack;
use glass_arcade::internals::classroom::roster;
use glass_arcade::internals::learn::zip::zip;
use glass_arcade::internals::task::{Budget, finish};
use glass_arcade_fuzz::sound;

/// A zip's checksums would keep the fuzzer from the XML inside. So input that starts with `@` is
/// packed here: each form feed starts another entry, whose first line is its name.
fn packed(bytes: &[u8]) -> Option<Vec<u8>> {
    let text = str::from_utf8(bytes.strip_prefix(b"@")?).ok()?;
    let entries = text.split('\x0c').filter_map(|entry| entry.split_once('\n'));
    Some(zip(&entries.map(|(name, text)| (name, text.into())).collect::<Vec<_>>()))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = File::new("given", packed(bytes).unwrap_or(bytes.to_vec()));
    let documents = finish(unpack(&[file], None, &mut Budget::unlimited())).documents;
    for document in &documents {
        roster::pupil_in_path(&document.name);
    }
    sound(finish(roster::read(&documents, &mut Budget::unlimited())));
});
