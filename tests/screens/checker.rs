//! The checker's screen: files, pasting, and changing how a list is read.

use crate::tab::{Tab, open};
use glass_arcade::internals::c::File;
use glass_arcade::internals::ui::kit::{Effect, Event};

fn give(tab: &mut Tab, names: &[&str]) {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/hand-ins");
    let read = |name: &&str| File::new(name, std::fs::read(format!("{folder}/{name}")).unwrap());
    let files: Vec<File> = names.iter().map(read).collect();
    tab.turn(|app| app.send(Event::Files(&files)));
}

#[test]
fn files_add_up_until_they_are_cleared() {
    let mut tab = open("tool=checker");
    give(&mut tab, &["form-zh.xlsx", "moodle.zip"]);
    tab.shows("Valid: 6 of 6.");
    give(&mut tab, &["big5.csv", "moodle.zip"]);
    tab.shows("Valid: 9 of 9.");
    tab.click("Export marks for Excel");
    assert!(
        tab.effects
            .iter()
            .any(|it| matches!(it, Effect::DownloadBytes(name, _) if name == "marks.xlsx"))
    );
    tab.click("Clear");
    assert!(!tab.text().contains("Valid:"));
    tab.click("Check").shows("no hand-ins");
}

#[test]
fn the_column_and_the_encoding_are_shown_and_can_be_changed() {
    let mut tab = open("tool=checker");
    give(&mut tab, &["form-username.csv"]);
    tab.shows("Read as UTF-8. Names from column C Your name.");
    tab.fill("Name column", Some("2")).shows("p1@school.org");
    tab.fill("Student ID column", Some("3")).shows("Student IDs from column C");
    tab.click("Clear");
    give(&mut tab, &["big5.csv"]);
    tab.shows("黃小明");
    tab.fill("Encoding", Some("utf-8")).shows("names are in doubt.");
    tab.shows("Check the name: big5.csv, line 2.");
    tab.fill("Encoding", Some("")).shows("Read as BIG5.");
}

#[test]
fn a_paste_adds_to_the_list_and_an_edit_leaves_no_stale_table() {
    let record = open("game=tictactoe").record();
    let mut tab = open("tool=checker");
    let list = "An assignment’s hand-ins, or names with their games’ records";
    tab.fill(list, Some(&format!("Ann,{record}")));
    tab.turn(|app| app.send(Event::File(format!("Bo,{record}").as_bytes())));
    tab.shows("Valid: 2 of 2.");
    for (name, text) in
        [(list, format!("Ann,{record}")), ("The task’s link (optional)", "?game=maze".into())]
    {
        tab.fill(name, Some(&text));
        assert!(!tab.text().contains("Valid:"));
        tab.click("Check").shows("of 1.");
    }
}
