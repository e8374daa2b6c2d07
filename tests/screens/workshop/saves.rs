use super::*;
use glass_arcade::internals::game::Options;
use glass_arcade::internals::learn::workshop::Program;

/// The first file of each saved program, in alphabetical order.
fn saved(computer: &Computer) -> Vec<String> {
    let programs = computer.browser.embed("arcade").programs();
    let text = |packed: &str| Program::unpack(packed).unwrap().files.remove(0).text;
    let mut texts: Vec<String> = programs.iter().map(|it| text(&it.packed)).collect();
    texts.sort();
    texts
}

#[test]
fn every_key_is_saved() {
    let mut tab = with_code("int ma");
    assert_eq!(tab.computer.open(WORKSHOP).code(), "int ma");
    tab.write("int mai").reload();
    assert_eq!((tab.code(), saved(&tab.computer).len()), ("int mai".into(), 1));
}

#[test]
fn two_tabs_that_part_ways_keep_both_versions_and_say_so() {
    let mut one = with_code("start");
    let mut other = one.computer.open(WORKSHOP);
    one.write("start, one");
    other.write("start, other").shows("Both versions are kept");
    one.write("start, one more");
    other.write("start, other more").reload();
    assert_eq!(other.code(), "start, other more");
    assert_eq!(saved(&one.computer), ["start, one more", "start, other more"]);
}

#[test]
fn a_tab_that_comes_back_goes_on_from_the_others_changes() {
    let mut one = with_code("start");
    one.computer.open(WORKSHOP).write("start, other");
    one.turn(|app| app.set_in_sight(true));
    assert_eq!(one.code(), "start, other");
    assert_eq!(saved(&one.write("start, other, one").computer), ["start, other, one"]);
}

#[test]
fn a_link_opens_beside_the_readers_programs_and_never_over_their_changes() {
    let mut sender = with_code("// 蛇 & <b>");
    sender.click("More").click("Share as a link");
    let link = sender.values("readonly", "value").concat();
    assert!(link.contains("#code=c1."), "{link}");
    let query = Options::from_link(&link).to_query();

    let computer = with_code("mine").computer;
    let mut reader = computer.open(&query);
    reader.shows("Your other programs are kept.");
    reader.write("changed").reload();
    assert_eq!(reader.code(), "changed");
    assert_eq!(computer.open(&query).code(), "// 蛇 & <b>");
    computer.open(&query);
    assert_eq!(saved(&computer), ["// 蛇 & <b>", "changed", "mine"]);
    computer.open(&query[..query.len() - 9]).shows("cut short");
}

#[test]
fn an_import_adds_programs_and_keeps_both_of_two_that_differ() {
    let mut home = with_code("monday");
    let school = Computer::default();
    school.browser.embed("arcade").import(home.app.cx.env.store.export().as_bytes()).unwrap();
    school.open(WORKSHOP).write("tuesday at school");
    home.write("tuesday at home");
    let file = school.browser.embed("arcade").export();
    for _ in 0..2 {
        home.turn(|app| app.cx.env.store.import(file.as_bytes())).unwrap();
    }
    home.shows("Both versions are kept");
    assert_eq!(saved(&home.computer), ["tuesday at home", "tuesday at school"]);
}

#[test]
fn a_program_is_deleted_only_when_asked_twice() {
    let mut tab = with_code("doomed");
    tab.example("New program").write("other").send(Dialog::Programs, "");
    tab.click("Delete My program").click("Keep");
    assert_eq!(saved(&tab.computer), ["doomed", "other"]);
    tab.click("Delete My program").click("Delete");
    assert_eq!(saved(&tab.computer), ["other"]);
}

#[test]
fn reset_brings_back_the_authors_code_and_can_be_taken_back() {
    let mut tab = Computer::default().embed("tool=workshop&save=book&code=int+author;");
    tab.write("int reader;").reload();
    assert_eq!(tab.code(), "int reader;");
    assert_eq!(tab.click("Reset").code(), "int author;");
    assert_eq!(tab.click("Undo").code(), "int reader;");
}
