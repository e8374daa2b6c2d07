//! Bugs in a condition or in the bounds of a loop.

use crate::board::{Cell, Grid, Random, Size};
use crate::games::mines::layout::Layout;
use crate::games::tictactoe::rules::Side;
use crate::learn::lessons::flood_fill::Flood;
use crate::learn::lessons::lay_mines::Field;
use crate::learn::lessons::sketch::{self, place};
use crate::learn::lessons::words::{bugs as say, mines};
use crate::learn::lessons::{Step, Trace};
use crate::scene::{Colour, Point};
use crate::text::Text;

pub fn four_neighbours(trace: &mut Trace, seed: &str) {
    const WAYS: [(isize, isize); 8] =
        [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
    let (size, start) = (Size::new(5, 7), Cell::new(2, 3));
    // These two leave (1, 2) touching the empty area at a corner only, so the bug always shows.
    let mut mined = vec![Cell::new(0, 2), Cell::new(1, 1)];
    let mut far: Vec<Cell> = size.cells().filter(|cell| cell.col.abs_diff(start.col) > 1).collect();
    mined.extend(Random::new(seed).draw(&mut far, 4));
    let layout = Layout::new(Grid::from_fn(size, |cell| mined.contains(&cell)));

    let fixed = trace.fixed;
    let mut flood = Flood::new(trace, &layout);
    flood.pause("void reveal", &|| mines::clicked(place(start)), Some(start));
    flood.reveal(start, &WAYS[..if fixed { 8 } else { 4 }]);
    let is_open_zero = |cell| flood.opened[cell] && layout.mines_around(cell) == 0;
    let is_missed = |&cell: &Cell| !flood.opened[cell] && size.around(cell).any(is_open_zero);
    let missed: Vec<Cell> = size.cells().filter(is_missed).collect();
    let ending = || if fixed { say::four_mended() } else { say::four_end(missed.len()) };
    if let Some(step) = flood.pause("^}", &ending, None) {
        for &cell in &missed {
            step.scene.text(cell.into(), 0.66, '?', Colour::DARK);
            sketch::spotlight(&mut step.scene, cell, Colour::DANGER);
        }
    }
}

/// Three moves, and then O aims at the cell that X took first.
pub fn overwrite(trace: &mut Trace, seed: &str) {
    let size = Size::new(3, 3);
    let mut cells: Vec<Cell> = size.cells().collect();
    let mut moves = Random::new(seed).draw(&mut cells, 3).to_vec();
    moves.push(moves[0]);
    let (mut board, mut turn, fixed) = (Grid::filled(size, None), Side::X, trace.fixed);
    if let Some(step) = trace.pause("int play", &say::overwrite_start) {
        draw_marks(step, &board, turn, None);
    }
    for cell in moves {
        let (side, before) = (turn.symbol(), board[cell]);
        if let Some(step) = trace.pause("if (!inside", &|| say::aims(side, place(cell))) {
            draw_marks(step, &board, turn, Some(cell));
        }
        let is_refused = if fixed { before.is_some() } else { before == Some(turn) };
        let (line, words): (_, fn(char, String) -> _) = match before {
            _ if is_refused => ("!= '.'", say::overwrite_mended),
            Some(_) => ("] = turn", say::overwrite_end),
            None => ("] = turn", say::marks),
        };
        if !is_refused {
            board[cell] = Some(turn);
        }
        if let Some(step) = trace.pause(line, &|| words(side, place(cell))) {
            draw_marks(step, &board, turn, Some(cell));
            if before.is_some() && !is_refused {
                step.scene.text(Point::from(cell).by(0.34, -0.3), 0.3, '!', Colour::DANGER);
            }
        }
        turn = turn.other();
    }
}

fn draw_marks(step: &mut Step, board: &Grid<Option<Side>>, turn: Side, current: Option<Cell>) {
    sketch::ruled(step, board.size(), Colour::LINE);
    sketch::marks(&mut step.scene, board.size(), &|cell| board[cell]);
    step.watch_char("turn", turn.symbol());
    if let Some(cell) = current {
        step.watch("r c", &[cell.row, cell.col]);
        step.watch_char("board[r][c]", board[cell].map_or('.', Side::symbol));
        step.scene.frame(cell.into(), 0.18, 0.05, Colour::INK);
    }
}

/// Asks for a mine in every cell, though one cell is kept clear.
pub fn endless(trace: &mut Trace, _seed: &str) {
    const PATIENCE: usize = 8;
    let (size, clear, fixed) = (Size::new(2, 3), [Cell::new(0, 1)], trace.fixed);
    let mut field = Field::new(trace, size, &clear);
    if let Some(step) = field.pause("int lay_mines", &say::endless_start) {
        step.watch("rows cols mines", &[size.rows, size.cols, size.count()]);
    }
    if fixed {
        field.pause("return 0", &say::endless_mended);
    } else {
        field.retry(size.count(), PATIENCE);
    }
    // Hunts are not compared with one another.
    trace.cost = Text::default();
}
