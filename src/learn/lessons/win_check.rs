//! Finding a winner by looking at every row, column and diagonal.

use super::setting::Setting;
use super::topic::{Boards, Program};
use super::trace::Sentence;
use super::{Step, Topic, Trace, Variant, sketch};
use crate::board::{Cell, Random, Size};
use crate::games::tictactoe::options::line_on;
use crate::games::tictactoe::rules::{AXES, Board, Side};

use crate::learn::lessons::words::tictactoe as say;
use crate::scene::{Colour, Rect};
use sketch::place;

pub static TOPIC: Topic = Topic {
    name: "win-check",
    title: say::win_title,
    blurb: say::win_blurb,
    gives_away: false,
    variants: &[Variant::new("lines", say::win_title, include_str!("c/win_check.c"))],
    cover: (0, 14),
    boards: Some(Boards {
        game: "tictactoe",
        example: ("opponent=human&seed=7", "b2b1a1c3c1c2a3"),
        small: "opponent=human",
        largest: Size::new(15, 15),
    }),
    prepare,
};

fn prepare(setting: &mut Setting) -> Option<Program> {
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
    Some(Box::new(move |_, trace| winner(trace, &board)))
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

fn winner(trace: &mut Trace, board: &Board) {
    let (size, need) = (board.size(), board.line());
    let mut checked = 0;
    pause(trace, "char winner", &|| say::win_start(need), board, &[]);
    for (axis, (down, right)) in AXES.into_iter().enumerate() {
        for start in size.cells() {
            let along = |steps: isize| size.shift(start, (down * steps, right * steps));
            if along(need as isize - 1).is_none() {
                continue;
            }
            let line: Vec<Cell> = (0..need as isize).filter_map(along).collect();
            checked += 1;
            if let Some(side) = owner(trace, board, &line, axis) {
                let sentence = || say::wins(side.symbol(), need, checked);
                if let Some(step) = pause(trace, "return board", &sentence, board, &line) {
                    step.watch("d r c", &[axis, start.row, start.col]);
                    sketch::thread(&mut step.scene, &line, 0.07, Colour::INK, 1.0);
                }
                return;
            }
        }
    }
    let sentence = || if board.is_over() { say::drawn(checked) } else { say::goes_on(checked) };
    pause(trace, "return '.'", &sentence, board, &[]);
}

/// The side that has every cell of `line`.
fn owner(trace: &mut Trace, board: &Board, line: &[Cell], axis: usize) -> Option<Side> {
    let symbol = |cell| board.mark(cell).map_or('.', Side::symbol);
    let (start, first) = (line[0], symbol(line[0]));
    for (index, &cell) in line.iter().enumerate() {
        let mark = symbol(cell);
        let fails = mark == '.' || mark != first;
        let sentence = || {
            let verdict = match mark {
                '.' => say::is_empty(place(cell)),
                _ if fails => say::differs(place(cell), mark, first),
                _ => say::matches(place(cell), mark, index + 1),
            };
            let heading = [say::across, say::downward, say::down_right, say::down_left][axis];
            if index == 0 { heading(place(start)).then(verdict) } else { verdict }
        };
        if let Some(step) = pause(trace, "if (m ==", &sentence, board, line) {
            step.watch("d r c i", &[axis, start.row, start.col, index]);
            step.watch_char("first", first);
            step.watch_char("m", mark);
            let colour = if fails { Colour::DANGER } else { Colour::GOOD };
            step.scene.frame(Rect::from(cell).shrunk(0.05), 0.16, 0.07, colour);
        }
        if fails {
            return None;
        }
    }
    board.mark(start)
}

fn pause<'a>(
    trace: &'a mut Trace,
    line: &'static str,
    say: Sentence,
    board: &Board,
    cells: &[Cell],
) -> Option<&'a mut Step> {
    let step = trace.pause(line, say)?;
    sketch::ruled(step, board.size(), Colour::LINE);
    sketch::marks(&mut step.scene, board.size(), &|cell| board.mark(cell));
    sketch::thread(&mut step.scene, cells, 0.72, Colour::GOLD, 0.3);
    step.watch("need", &[board.line()]);
    Some(step)
}
