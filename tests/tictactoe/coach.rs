//! Hints, the overlay and doubts, as the arcade asks for them.

use crate::asking::{Asking, deal};
use glass_arcade::internals::board::Cell;
use glass_arcade::internals::game::{Game, Move};
use glass_arcade::internals::games::tictactoe::KIND;
use glass_arcade::internals::scene::marks::Mark;
use glass_arcade::internals::task::finish;
use glass_arcade::internals::text::Language;

/// A game in which both sides have made these moves, as a record would replay them.
fn game(query: &str, cells: &[(usize, usize)]) -> Box<dyn Game> {
    let mut game = deal(&KIND, query, "1");
    cells.iter().for_each(|&(row, col)| game.make(Cell::new(row, col)).unwrap());
    game
}

#[test]
fn a_hint_names_the_cell_and_the_reason() {
    let advice = finish(game("opponent=human", &[(0, 0), (1, 1), (0, 1)]).hint()).unwrap();
    assert_eq!(advice.moves, [Cell::new(0, 2).pack()]);
    assert!(advice.certain);
    let text = advice.text.get(Language::English);
    assert_eq!(text, "Play row 1, column 3, or X completes a line there.");
}

#[test]
fn the_overlay_speaks_for_the_side_to_move() {
    let advice = finish(game("opponent=human", &[(0, 0)]).overlay().unwrap());
    assert!(advice.certain);
    assert_eq!(advice.marks.len(), 8);
    for (cell, mark) in advice.marks {
        assert_eq!(mark, if cell == Cell::new(1, 1) { Mark::Draw } else { Mark::Loss });
    }
    let advice = finish(game("opponent=human", &[(0, 0), (0, 1)]).overlay().unwrap());
    assert!(advice.marks.contains(&(Cell::new(1, 1), Mark::Win)));
}

#[test]
fn best_is_doubted_only_on_the_classic_board_and_fair_wherever_it_fails_to_block() {
    let x_wins = [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)];
    assert_eq!(game("opponent=best", &x_wins).forgery().unwrap().code, "impossible-win");
    assert_eq!(game("opponent=fair", &x_wins).forgery().unwrap().code, "forged-reply");
    for query in ["opponent=human", "opponent=best&cols=4", "opponent=best&first=computer"] {
        assert_eq!(game(query, &x_wins).forgery(), None, "{query}");
    }
}
