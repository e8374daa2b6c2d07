//! What is right in each case, and what is the likely cause if the learner's result is not.

use super::cases::{BOARD, EMPTY_BOARD, SIZE, board_of, text_of, winning_cells};
use super::words as say;
use crate::board::Cell;
use crate::c::{self, Code};
use crate::games::tictactoe::rules::{Board, Side};
use crate::learn::course::items::{defines, items};
use crate::learn::course::trial::{Trial, Verdict, require, wrong};
use crate::learn::course::{Failure, Picture};
use crate::text::{Phrase, Text};

const MAX_MARKS: usize = 99;

fn picture(board: &str) -> Picture {
    Picture::board(board, 3)
}

fn with_mark(board: &str, cell: Cell, mark: &str) -> String {
    let place = SIZE.index(cell);
    [&board[..place], mark, &board[place + 1..]].concat()
}

fn typed_cell(line: &str) -> Option<Cell> {
    let (row, column) = line.split_once(' ')?;
    Cell::numbered(row.parse().ok()?, column.parse().ok()?).filter(|&cell| SIZE.contains(cell))
}

/// The digit 0 looks like the mark O, and may be the cause of any wrong mark.
fn wrong_marks(trial: &Trial, message: Text) -> Box<Failure> {
    let has_zero = trial.program.mentions("'0'");
    wrong(if has_zero { message.then(say::zero_for_nought()) } else { message })
}

pub fn lists_choices(trial: &Trial) -> Verdict {
    match ['1', '2', '0'].into_iter().find(|&it| !trial.machine.output().contains(it)) {
        Some(choice) => Err(wrong(say::choice_missing(choice)).showing(trial.screen())),
        None => Ok(()),
    }
}

pub fn chooses(trial: &Trial) -> Verdict {
    let right = trial.case.input.lines().last().and_then(|it| it.parse().ok()).unwrap_or(0);
    let message = match trial.number("case_choice") {
        choice if choice == right => return Ok(()),
        0..=2 => say::other_choice(),
        choice => say::no_choice(choice),
    };
    Err(wrong(message).beside(Picture::value(trial.number("case_choice")), Picture::value(right)))
}

/// Each X and O on the console that is no part of a word. Its cell counts only the rows and the
/// columns that have marks, so any frame will do.
fn printed_marks(trial: &Trial) -> Vec<(Cell, char)> {
    let mut marks: Vec<(Cell, char)> = Vec::new();
    let is_letter = |it: &c::Cell| it.character.is_some_and(|it| it.is_ascii_alphabetic());
    for (row, cells) in trial.console_rows().enumerate() {
        let mut start = 0;
        for word in cells.split(|it| !is_letter(it)) {
            let letters = word.iter().filter_map(|it| it.character);
            if letters.clone().all(|letter| "XO".contains(letter)) {
                marks.extend((start..).map(|column| Cell::new(row, column)).zip(letters));
            }
            start += word.len() + 1;
        }
    }
    let rank = |cell: Cell, of: fn(Cell) -> usize| {
        (0..of(cell)).filter(|&before| marks.iter().any(|it| of(it.0) == before)).count()
    };
    let ranked = |cell| Cell::new(rank(cell, |it| it.row), rank(cell, |it| it.col));
    marks.iter().take(MAX_MARKS).map(|&(cell, mark)| (ranked(cell), mark)).collect()
}

/// Each row and each column of the boards that this judges has a mark.
pub fn prints(trial: &Trial) -> Verdict {
    let given = trial.case.given_text(BOARD);
    let cells = printed_marks(trial);
    let count = given.replace(' ', "").len();
    let stands = |cell: Cell, mark: char| given.as_bytes()[SIZE.index(cell)] == mark as u8;
    let message = if cells.len() != count {
        say::marks_counted(count, cells.len())
    } else if cells.iter().map(|(cell, _)| cell.row).max() != Some(2) {
        say::not_three_lines()
    } else if !cells.iter().all(|&(cell, _)| SIZE.contains(cell)) {
        say::crooked()
    } else if cells.iter().all(|&(cell, mark)| stands(cell, mark)) {
        return require(trial.text(BOARD) == given, say::board_changed);
    } else if cells.iter().all(|&(cell, mark)| stands(Cell::new(cell.col, cell.row), mark)) {
        say::mirrored()
    } else {
        say::crooked()
    };
    Err(wrong(message).beside(trial.screen(), picture(&given)))
}

pub fn places(trial: &Trial) -> Verdict {
    let (before, after) = (trial.case.given_text(BOARD), trial.text(BOARD));
    let (input, mark) = (&trial.case.input, trial.case.given_text("case_mark"));
    let cell = input.lines().last().and_then(typed_cell).unwrap_or(SIZE.centre());
    let right = with_mark(&before, cell, &mark);
    let message = if after == right {
        return Ok(());
    } else if after == before {
        say::nothing_placed()
    } else if input.starts_with("2 2") && after == with_mark(&before, SIZE.centre(), &mark) {
        say::overwritten()
    } else if after == with_mark(&before, Cell::new(cell.col, cell.row), &mark) {
        say::mirrored()
    } else if after.matches(&mark).count() == 0 {
        say::other_mark()
    } else {
        say::other_cell(cell.row + 1, cell.col + 1, cell.row, cell.col)
    };
    Err(wrong(message).beside(picture(&after), picture(&right)))
}

/// The winner's mark, or the course's `DRAW` or `PLAYING`.
fn outcome(board: &Board) -> char {
    let line = SIZE.cells().find_map(|cell| board.line_through(cell, board.mark(cell)?));
    line.map_or(if board.free_cells().is_empty() { 'D' } else { 'P' }, |line| line.side.symbol())
}

fn returns(trial: &Trial, right: char, explain: &dyn Fn(char) -> Phrase) -> Verdict {
    let yours = trial.text("case_result").chars().next().unwrap_or('?');
    let spelt = |result: char| match result {
        ' ' => Picture::value("EMPTY"),
        'D' => Picture::value("DRAW"),
        'P' => Picture::value("PLAYING"),
        '?' => Picture::value(trial.number("case_result")),
        _ => Picture::value(format!("'{result}'")),
    };
    if yours == right {
        Ok(())
    } else {
        Err(wrong_marks(trial, explain(yours)()).beside(spelt(yours), spelt(right)))
    }
}

pub fn names_winner(trial: &Trial) -> Verdict {
    let given = trial.case.given_text(BOARD);
    let right = Some(outcome(&board_of(&given))).filter(|it| "XO".contains(*it)).unwrap_or(' ');
    returns(trial, right, &|yours| match yours {
        ' ' => say::line_missed,
        'X' | 'O' => say::line_imagined,
        _ => say::not_the_mark,
    })?;
    require(trial.text(BOARD) == given, say::board_changed)
}

pub fn names_outcome(trial: &Trial) -> Verdict {
    let given = trial.case.given_text(BOARD);
    let right = outcome(&board_of(&given));
    returns(trial, right, &|yours| match (yours, right) {
        (' ', _) => say::empty_is_true,
        (_, 'P') => say::not_over,
        (_, 'D') => say::draw_missed,
        ('D', _) => say::win_before_draw,
        _ => say::win_missed,
    })?;
    require(trial.text(BOARD) == given, say::board_changed)
}

pub fn referees(trial: &Trial) -> Verdict {
    let mut board = board_of(EMPTY_BOARD);
    for cell in trial.case.input.lines().filter_map(typed_cell) {
        board.play(cell).ok();
    }
    let (yours, right) = (trial.text(BOARD), text_of(&board));
    if yours == right {
        return returns(trial, outcome(&board), &|_| say::return_outcome);
    }
    let has_stopped =
        yours.chars().zip(right.chars()).all(|(own, right)| own == right || own == ' ');
    let message = if has_stopped { say::stopped_early() } else { say::not_in_turn() };
    Err(wrong_marks(trial, message).beside(picture(&yours), picture(&right)))
}

/// The driver rings the bell, and then prints the last board in the learner's own way.
pub fn shows_end(trial: &Trial) -> Verdict {
    let (game, last_board) = trial.machine.output().rsplit_once('\x07').unwrap_or_default();
    require(game.contains(last_board), say::last_board_missing)
}

pub fn is_seeded(trial: &Trial) -> Verdict {
    let first = trial.numbers("case_first");
    require(first.first() != first.last(), say::same_numbers)
}

/// The cell that has gained an O, if nothing else has changed.
fn new_nought(trial: &Trial) -> Result<Cell, Box<Failure>> {
    let (before, after) = (trial.case.given_text(BOARD), trial.text(BOARD));
    let played = SIZE.cells().find(|&cell| with_mark(&before, cell, "O") == after);
    let message = match played {
        _ if after == before => say::no_move(),
        Some(cell) if before.as_bytes()[SIZE.index(cell)] == b' ' => return Ok(cell),
        Some(_) => say::overwritten(),
        None => say::too_many_changes(),
    };
    Err(wrong_marks(trial, message).showing(picture(&after)))
}

pub fn moves_once(trial: &Trial) -> Verdict {
    new_nought(trial).map(drop)
}

pub fn reaches_all(trial: &Trial) -> Verdict {
    let chosen = trial.numbers("case_chosen");
    let free = board_of(&trial.case.given_text(BOARD)).free_cells();
    let Some(missed) = free.into_iter().find(|&it| chosen.get(SIZE.index(it)) == Some(&0)) else {
        return Ok(());
    };
    let message = match chosen.iter().filter(|&&times| times > 0).count() {
        0 | 1 => say::always_the_same(),
        _ => say::never_chosen(missed.row, missed.col),
    };
    Err(wrong(message).showing(Picture::numbers(&chosen, 3).marking(missed.row, missed.col)))
}

pub fn replies(trial: &Trial) -> Verdict {
    let board = trial.text(BOARD);
    require(board.contains('O'), say::no_reply).map_err(|it| it.showing(picture(&board)))
}

pub fn moves_well(trial: &Trial) -> Verdict {
    let (played, before) = (new_nought(trial)?, trial.case.given_text(BOARD));
    let [wins, blocks] = [Side::O, Side::X].map(|side| winning_cells(&board_of(&before), side));
    let (best, message) = match (wins.is_empty(), blocks.contains(&played)) {
        (true, _) => (blocks, say::block_missed()),
        (false, true) => (wins, say::blocked_instead()),
        (false, false) => (wins, say::own_win_missed()),
    };
    match best.first().filter(|_| !best.contains(&played)) {
        Some(&cell) => Err(wrong(message)
            .beside(picture(&trial.text(BOARD)), picture(&with_mark(&before, cell, "O")))),
        None => Ok(()),
    }
}

fn file<'a>(trial: &'a Trial, name: &str) -> &'a str {
    trial.program.place_of(name).map_or("", |place| &trial.program.files[place].text)
}

pub fn has_moved_functions(trial: &Trial) -> Verdict {
    let game = file(trial, "game.c");
    let names = ["print_board", "player_move", "winner", "outcome", "play", "computer_move"];
    match names.into_iter().find(|name| !defines(game, name)) {
        Some(name) => Err(wrong(say::not_moved(name))),
        None => require(!defines(game, "main"), say::main_moved),
    }
}

pub fn has_header(trial: &Trial) -> Verdict {
    let header = items(file(trial, "game.h"));
    require(!header.iter().any(|item| item.is_function), say::body_in_header)?;
    require(!trial.program.mentions("\"game.c\""), say::source_included)?;
    require(header.iter().any(|item| item.key == "#define SIZE"), say::size_not_in_header)?;
    let mut warnings = trial.machine.problems().iter();
    match warnings.find(|problem| problem.code == Code::ImplicitDeclaration) {
        Some(problem) => Err(wrong(problem.message.clone().then(say::declare_it()))),
        None => require(header.iter().any(|it| it.key.ends_with(" play;")), say::play_undeclared),
    }
}
