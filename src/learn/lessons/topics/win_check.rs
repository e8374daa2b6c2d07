//! Finding a winner by looking at every row, column and diagonal.

use super::sketch;
use crate::board::{Grid, Random, Size};
use crate::games::tictactoe::options::line_on;
use crate::games::tictactoe::rules::{Board, Side};
use crate::learn::lessons::moment::Moment;
use crate::learn::lessons::program::Given;
use crate::learn::lessons::setting::Setting;
use crate::learn::lessons::topic::{Boards, Picture};
use crate::learn::lessons::words::tictactoe as say;
use crate::learn::lessons::{Step, Topic, Variant};
use crate::scene::{Colour, Rect};

pub static TOPIC: Topic = Topic {
    name: "win-check",
    title: say::win_title,
    blurb: say::win_blurb,
    gives_away: false,
    variants: &[Variant::new(
        "lines",
        say::win_title,
        include_str!("../c/win_check.c"),
        &Picture::of(draw),
    )],
    cover: (0, 14),
    boards: Some(Boards {
        game: "tictactoe",
        example: ("opponent=human&seed=7", "b2b1a1c3c1c2a3"),
        small: "opponent=human",
        largest: Size::new(15, 15),
    }),
    prepare,
};

fn prepare(setting: &mut Setting) -> Option<Vec<Given>> {
    let mut board = position(setting, 0)?;
    if board.played() == 0 {
        let mut random = Random::new(&setting.seed);
        while !board.is_over() {
            board.play(random.pick(&board.free_cells())?).ok()?;
        }
        if !setting.is_own {
            setting.add_note(say::played_out());
        }
    }
    Some(vec![given(&board).number("line", board.line())])
}

/// The game's board, as it was `taken_back` marks ago.
pub fn position(setting: &mut Setting, taken_back: usize) -> Option<Board> {
    let session = setting.session.as_mut()?;
    let (size, marks) = (session.game().size(), session.length());
    let mut board = Board::new(size, line_on(size).read(&setting.options).ok()??);
    for position in 1..=marks.saturating_sub(taken_back) {
        session.seek(position);
        board.play(session.last_move()?.cell()?).ok()?;
    }
    Some(board)
}

/// The board for `load_board`.
pub fn given(board: &Board) -> Given {
    let symbols =
        Grid::from_fn(board.size(), |cell| board.mark(cell).map_or('.', Side::symbol) as u8);
    Given::new(board.size(), symbols.values(), "")
}

fn draw(moment: &Moment, step: &mut Step) {
    sketch::board(moment, step);
    let ends = [moment.cell("r,c"), moment.cell("r+(need-1)*dr[d],c+(need-1)*dc[d]")];
    let [Some(first), Some(last)] = ends else { return };
    sketch::thread(&mut step.scene, &[first, last], 0.72, Colour::GOLD, 0.3);
    step.focus = Some(first.into());
    if moment.says("wins") {
        sketch::thread(&mut step.scene, &[first, last], 0.07, Colour::INK, 1.0);
    } else if let Some(cell) = moment.cell("y,x") {
        let colour = if moment.holds("m==46||m!=first") { Colour::DANGER } else { Colour::GOOD };
        step.scene.frame(Rect::from(cell).shrunk(0.05), 0.16, 0.07, colour);
    }
}
