use glass_arcade::internals::game::{Opened, Options};
use glass_arcade::internals::games::mines::files::open;
use glass_arcade::internals::text::Language;

fn opening(file: &str, options: &str) -> String {
    match open(file.as_bytes(), &Options::from_query(options)) {
        Ok(Opened::Playable(options)) => options.get("board").unwrap().to_owned(),
        Ok(Opened::Position(_)) => "a position".to_owned(),
        Err(problem) => format!("{}: {}", problem.code, problem.text.get(Language::English)),
    }
}

#[test]
fn a_layout_opens_as_the_board_option() {
    assert_eq!(opening("x 0\n0 0", ""), "*./..");
}

#[test]
fn a_position_needs_one_mine_count() {
    assert_eq!(opening("1.\n..", "mines=1"), "a position");
    assert_eq!(opening("2x2x1\n1H\nHH", ""), "a position");
    assert!(opening("1.\n..", "").starts_with("needs-mine-count"));
    assert!(opening("1.\n..", "mines=4").starts_with("bad-option"));
    assert!(opening("2x2x1\n1H\nHH", "mines=2").contains("1, as the file says"));
}
