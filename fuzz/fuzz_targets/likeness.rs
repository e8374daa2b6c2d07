//! C programs, compared with each other. A comment never changes what a program is like.
#![no_main]

use glass_arcade::internals::classroom::likeness::alike;
use glass_arcade::internals::task::{Budget, finish};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (source, starter) = text.split_once('\x0c').unwrap_or((text, ""));
    let sources = [source, source, &format!("/* mine */\n{source}"), starter];
    let groups = finish(alike(&sources, starter, &mut Budget::unlimited()));
    assert!(groups.is_empty() || groups == [[0, 1, 2]]);
});
