//! Mines that a position states are facts, where a flag is only an opinion.

use crate::asking::Asking;
use glass_arcade::internals::board::Cell;
use glass_arcade::internals::game::{Game, Move, Opened, Options};
use glass_arcade::internals::games::mines::files::open;
use glass_arcade::internals::scene::marks::Mark;
use glass_arcade::internals::task::finish;

fn position(file: &str) -> Box<dyn Game> {
    let Ok(Opened::Position(game)) = open(file.as_bytes(), &Options::default()) else { panic!() };
    game
}

fn chances(file: &str) -> Vec<Mark> {
    finish(position(file).overlay().unwrap()).marks.into_iter().map(|(_, mark)| mark).collect()
}

#[test]
fn a_known_mine_is_certain_and_counts_for_its_neighbours() {
    assert_eq!(chances("3x2x2\n1FH\nHHH"), [333, 333, 333].map(Mark::Chance));
    assert_eq!(chances("3x2x2\n1?H\nHHH"), [1000, 0, 0].map(Mark::Chance));
    for file in ["3x2x2\n1FH\nHHH", "3x2x2\n1?H\nHHH"] {
        let text = finish(position(file).overlay().unwrap()).text;
        assert!(text.get(glass_arcade::Language::English).ends_with("unmarked cell has 50.0%."));
    }
    assert_eq!(chances("3x2x2\n1HM\nHHH"), [333, 1000, 333, 333, 0].map(Mark::Chance));
}

#[test]
fn a_hint_builds_on_a_known_mine() {
    let hint = finish(position("3x2x2\n1HM\nHHH").hint()).unwrap();
    assert_eq!((hint.moves, hint.certain), (vec![Cell::new(1, 2).pack()], true));
}

#[test]
fn known_mines_that_cannot_be_are_refused() {
    for file in ["3x2x2\n1?H\n?HH", "3x2x1\n1H?\nHH?"] {
        assert_eq!(finish(position(file).hint()).unwrap_err().code, "impossible-position");
    }
}

#[test]
fn a_known_mine_is_written_out_as_one() {
    assert_eq!(position("3x2x2\n1MF\nHHH").to_text(), "3x2x2\n1?F\nHHH\n");
}
