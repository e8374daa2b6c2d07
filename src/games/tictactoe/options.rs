//! Tic-tac-toe's options: the board, the length of a line and the opponent.

use super::game::TicTacToe;
use super::opponent::Opponent;
use super::rules::{Board, Side};
use super::words as say;
use crate::board::Size;
use crate::game::{Choice, Declaration, Number, Options, Reader, Setup, Word};
use crate::text::{Problem, Text};

pub const ALL: &[&dyn Declaration] = &[&ROWS, &COLS, &LINE, &OPPONENT, &FIRST];

pub const ROWS: Number = Number::rows(3, 15).default(3);
pub const COLS: Number = Number::cols(3, 15).default(3);
pub const LINE: Number = Number::new("line", say::line, 3, 5);

const OPPONENT: Choice<Option<Opponent>> = Choice {
    name: "opponent",
    label: say::opponent,
    default: Some(Opponent::Fair),
    words: &[
        Word("human", None, say::human),
        Word("random", Some(Opponent::Random), say::random),
        Word("fair", Some(Opponent::Fair), say::fair),
        Word("best", Some(Opponent::Best), say::best),
    ],
};

/// Each stands for the computer's side, since X moves first.
const FIRST: Choice<Side> = Choice {
    name: "first",
    label: say::first,
    default: Side::O,
    words: &[
        Word("player", Side::O, say::first_player),
        Word("computer", Side::X, say::first_computer),
    ],
};

/// The option `line` as it is on a board of this size.
pub fn line_on(size: Size) -> Number {
    let (shorter, longer) = (size.rows.min(size.cols), size.rows.max(size.cols));
    LINE.up_to(longer.min(LINE.max)).default(shorter.min(LINE.max))
}

/// Who starts is no question between two players.
pub fn moot(options: &Options) -> Option<&'static str> {
    (OPPONENT.read(options) == Ok(None)).then_some(FIRST.name)
}

pub fn read(reader: &mut Reader) -> Result<Setup, Problem> {
    let size = Size::new(reader.number(&ROWS)?, reader.number(&COLS)?);
    let line = reader.number(&line_on(size))?;
    let opponent = reader.choice(&OPPONENT)?;
    let side = reader.choice(&FIRST)?;
    if opponent.is_none() && side == Side::X {
        return Err(reader.given.refuse(FIRST.name, say::first_needs_computer()));
    }

    let (who, [one, other]) = match opponent {
        Some(_) => (
            say::against(OPPONENT.label_of(opponent)),
            [say::first_player(), say::first_computer()],
        ),
        None => (say::human(), ['X', 'O'].map(Text::of)),
    };
    let title = if size.count() == 9 { who } else { Text::list([say::in_a_row(line), who]) };
    let computer = opponent.map(|opponent| (opponent, side));
    let deal =
        move |seed| async move { Ok(TicTacToe::new(Board::new(size, line), computer, seed)) };
    let (tally, is_for_two) = (Some([one, say::draws(), other]), opponent.is_none());
    Ok(Setup { tally, is_for_two, ..Setup::new(title, deal) })
}
