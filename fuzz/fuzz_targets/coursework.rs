//! Assignments and hand-ins.
#![no_main]

use glass_arcade::internals::classroom::coursework::{Answer, Assignment, HandIn};
use glass_arcade::internals::classroom::roster::Pupil;
use glass_arcade::internals::decode;
use glass_arcade::internals::text::Language;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Neither a text box nor a decoded file gives a carriage return.
    let text = decode(bytes).replace('\r', "");
    if let Some(Ok(assignment)) = Assignment::find(&text) {
        let again = Assignment::unpack(&assignment.pack()).unwrap();
        assert_eq!(again.items.len(), assignment.items.len());
        assert_eq!(again.check(), assignment.check());
        for item in &assignment.items {
            item.heading();
            item.exercise(Language::English);
        }
    }
    HandIn::first_in(&text);

    let answers = Ok(vec![Answer { item: 1, tries: 0, work: text.clone() }]);
    let pupil = Pupil { name: "A".into(), id: String::new() };
    let sent = HandIn { assignment: "a".into(), pupil, stamp: 0, answers };
    assert_eq!(HandIn::first_in(&[&sent.to_word(), &*text].concat()), Some(sent));
});
