//! What is right in each case, and what is the likely cause if the learner's result is not.

use super::cases::cursor_picture;
use super::words as say;
use super::world::{FLAG, MINES, SIDE, SIZE, World, ZERO, cell_of, hidden, picture, place};
use crate::board::Cell;
use crate::c::{self, PLAIN_COLOURS};
use crate::game::Status;
use crate::games::mines::rules::Outcome;
use crate::learn::course::Picture;
use crate::learn::course::case::as_text;
use crate::learn::course::trial::{Trial, Verdict, require, wrong};
use crate::text::Text;

fn is_same_inside(one: &[i32], other: &[i32]) -> bool {
    SIZE.cells().all(|cell| one[place(cell)] == other[place(cell)])
}

/// `explain` is given the learner's array, if that is not the right one.
fn shows(trial: &Trial, right: &[i32], explain: &dyn Fn(&[i32]) -> Text) -> Verdict {
    let yours = trial.numbers("shown");
    if yours == right {
        return Ok(());
    }
    let has_border = is_same_inside(&yours, right);
    let message = if has_border { say::border_wrong() } else { explain(&yours) };
    Err(wrong(message).beside(picture(&yours, has_border), picture(right, has_border)))
}

fn returns(yours: i32, right: i32, message: Text) -> Verdict {
    if yours == right {
        return Ok(());
    }
    Err(wrong(message).beside(Picture::value(yours), Picture::value(right)))
}

pub fn hides(trial: &Trial) -> Verdict {
    shows(trial, &World::with_mines(&[]).shown, &|_| say::not_hidden())
}

pub fn clears(trial: &Trial) -> Verdict {
    let (yours, right) = (trial.numbers("mine"), World::with_mines(&[]).mine);
    let message = match yours.first() {
        _ if yours == right => return Ok(()),
        Some(&ZERO) => say::zero_is_a_character(),
        _ if is_same_inside(&yours, &right) => say::border_has_mines(),
        _ => say::mines_left(),
    };
    Err(wrong(message).beside(Picture::numbers(&yours, SIDE), Picture::numbers(&right, SIDE)))
}

/// The lines that have nine symbols or more, as each symbol's column and the symbol. Whatever else
/// is printed is decoration.
fn printed_lines(trial: &Trial) -> Vec<Vec<(usize, char)>> {
    let line = |cells: &[c::Cell]| {
        let characters = cells.iter().map(|it| it.character.unwrap_or(' '));
        characters.enumerate().filter(|(_, it)| it.is_ascii_digit() || "#F".contains(*it)).collect()
    };
    let mut lines: Vec<Vec<_>> = trial.console_rows().map(line).collect();
    lines.retain(|line| line.len() >= SIZE.cols);
    lines
}

/// The place of the first of nine lines that hold these rows.
fn find_rows(lines: &[Vec<(usize, char)>], symbol: &dyn Fn(Cell) -> char) -> Option<usize> {
    let rows = SIZE.rows_of(symbol);
    let holds = |(line, row): (&Vec<(usize, char)>, &String)| start_of(line, row).is_some();
    lines.windows(SIZE.rows).position(|lines| lines.iter().zip(&rows).all(holds))
}

/// Where in a line these symbols stand one after another.
fn start_of(line: &[(usize, char)], symbols: &str) -> Option<usize> {
    line.iter().map(|it| it.1).collect::<String>().rfind(symbols)
}

pub fn prints_cells(trial: &Trial) -> Verdict {
    let (given, lines) = (trial.case.given("shown"), printed_lines(trial));
    let symbol = |cell| given[place(cell)] as u8 as char;
    let message = match find_rows(&lines, &symbol) {
        Some(_) => return Ok(()),
        None if find_rows(&lines, &|it| symbol(Cell::new(it.col, it.row))).is_some() => {
            say::mirrored()
        }
        None => say::rows_missing(),
    };
    Err(wrong(message).beside(trial.screen(), picture(given, false)))
}

pub fn prints_coordinates(trial: &Trial) -> Verdict {
    prints_cells(trial)?;
    let (given, lines) = (trial.case.given("shown"), printed_lines(trial));
    let symbol = |cell| given[place(cell)] as u8 as char;
    let first = find_rows(&lines, &symbol).unwrap_or(0);
    let refuse = |message| Err(wrong(message).showing(trial.screen()));
    let heading = lines[..first].last().and_then(|line| line.get(start_of(line, "123456789")?..));
    let Some(heading) = heading else { return refuse(say::column_numbers_missing()) };
    for ((line, row), number) in lines[first..].iter().zip(SIZE.rows_of(&symbol)).zip('1'..) {
        let (label, cells) = line.split_at(start_of(line, &row).unwrap_or(0));
        if label.last().is_none_or(|label| label.1 != number) {
            return refuse(say::row_number_missing(number));
        } else if cells.iter().zip(heading).any(|(cell, above)| cell.0 != above.0) {
            return refuse(say::crooked());
        }
    }
    Ok(())
}

/// The learner's mines, which must be so many and all in the field.
fn has_mines(trial: &Trial, right: i32, explain: &dyn Fn(i32) -> Text) -> Verdict {
    let mine = trial.numbers("mine");
    let inside = SIZE.cells().filter(|&cell| mine[place(cell)] == 1).count() as i32;
    let message = if mine.iter().any(|&it| it != 0 && it != 1) {
        say::not_zero_or_one()
    } else if mine.iter().sum::<i32>() != inside {
        say::mine_on_border()
    } else if inside != right {
        explain(inside)
    } else {
        return Ok(());
    };
    Err(wrong(message).showing(Picture::numbers(&mine, SIDE)))
}

pub fn lays(trial: &Trial) -> Verdict {
    let right =
        trial.case.given("mine").iter().sum::<i32>() + trial.case.given_number("case_count");
    has_mines(trial, right, &|yours| match yours < right {
        true => say::too_few_mines(right, yours),
        false => say::too_many_mines(right, yours),
    })
}

pub fn reaches_all(trial: &Trial) -> Verdict {
    let hits = trial.numbers("case_hits");
    let hits: Vec<i32> = SIZE.cells().map(|cell| hits[place(cell)]).collect();
    let Some(missed) = hits.iter().position(|&times| times == 0).map(|it| SIZE.cell(it)) else {
        return Ok(());
    };
    let times = trial.case.given_number("case_more_times");
    let message = match hits.iter().all(|&hits| hits == 0 || hits == times) {
        true => say::always_the_same(),
        false => say::never_mined(missed.row + 1, missed.col + 1),
    };
    Err(wrong(message).showing(Picture::numbers(&hits, SIZE.cols).marking(missed.row, missed.col)))
}

pub fn counts(trial: &Trial) -> Verdict {
    let right = World::before(trial.case).layout().mines_around(cell_of(trial.case)).into();
    let yours = trial.number("case_result");
    let message = match yours {
        ZERO.. => say::zero_is_a_character(),
        _ if yours < right => say::neighbour_missed(),
        _ => say::counted_too_much(),
    };
    returns(yours, right, message)
}

pub fn reads(trial: &Trial) -> Verdict {
    let (row, column) = (trial.number("case_row"), trial.number("case_col"));
    let (yours, input) = (format!("{row} {column}"), &trial.case.input);
    let right = input.lines().last().unwrap_or_default();
    let message = match (row, column) {
        _ if yours == right => return Ok(()),
        _ if input.contains(['a', ',']) => say::letters_taken(),
        (0, 0) => say::nothing_stored(),
        (4, 6) => say::open_cell_taken(),
        (1..=9, 1..=9) => say::mirrored(),
        _ => say::outside_taken(),
    };
    Err(wrong(message).beside(Picture::value(yours), Picture::value(right)))
}

/// What the game's own rules make of a press on the case's cell.
fn after_reveal(trial: &Trial) -> (Vec<i32>, Option<Outcome>) {
    let mut world = World::before(trial.case);
    let outcome = world.reveal(cell_of(trial.case));
    (world.shown, outcome)
}

pub fn floods(trial: &Trial) -> Verdict {
    let (right, _) = after_reveal(trial);
    shows(trial, &right, &|yours| match hidden(yours) {
        _ if as_text(yours).contains('?') => say::number_is_no_character(),
        left if left > hidden(&right) => say::flood_too_small(),
        left if left < hidden(&right) => say::flood_too_large(),
        _ => say::wrong_numbers(),
    })
}

pub fn knows_win(trial: &Trial) -> Verdict {
    let world = World::before(trial.case);
    let has_won = world.field().status() == Status::Won;
    let is_flag_wrong = |cell| world.shown[place(cell)] == FLAG && !world.is_mine(cell);
    let message = match has_won {
        true => say::win_missed(),
        false if SIZE.cells().any(is_flag_wrong) => say::flag_counted(),
        false => say::won_too_soon(),
    };
    returns((trial.number("case_result") != 0).into(), has_won.into(), message)
}

pub fn is_made_safe(trial: &Trial) -> Verdict {
    let (mut right, cell) = (trial.case.given("mine").iter().sum(), cell_of(trial.case));
    // To lay the whole field afresh is right too, since a real game always has `MINES`.
    if trial.numbers("mine").iter().sum::<i32>() == MINES as i32 {
        right = MINES as i32;
    }
    has_mines(trial, right, &|yours| match yours < right {
        true => say::mine_vanished(right, yours),
        false => say::mine_added(right, yours),
    })?;
    let after = World { mine: trial.numbers("mine"), ..World::before(trial.case) };
    match after.is_mine(cell) {
        true => Err(wrong(say::still_mined()).showing(after.picture().marking(cell.row, cell.col))),
        false => Ok(()),
    }
}

pub fn steers(trial: &Trial) -> Verdict {
    let [row, column, key] =
        ["cursor_row", "cursor_col", "case_key"].map(|it| trial.case.given_number(it));
    let is = |letter: u8| i32::from(key == i32::from(letter));
    let right =
        ((row + is(b's') - is(b'w')).clamp(1, 9), (column + is(b'd') - is(b'a')).clamp(1, 9));
    let yours = (trial.number("cursor_row"), trial.number("cursor_col"));
    let message = match yours {
        _ if yours == right => return Ok(()),
        (1..=9, 1..=9) => say::cursor_astray(),
        _ => say::cursor_outside(yours.0, yours.1),
    };
    Err(wrong(message).beside(cursor_picture(yours.0, yours.1), cursor_picture(right.0, right.1)))
}

/// The console's cell in which a cell of the field is drawn.
fn drawn(trial: &Trial, cell: Cell) -> c::Cell {
    let cells = trial.machine.console().cells(cell.row + 1);
    cells.get(2 * (cell.col + 1)).copied().unwrap_or(c::Cell::blank(PLAIN_COLOURS))
}

pub fn shows_cursor(trial: &Trial) -> Verdict {
    let [row, column] = ["cursor_row", "cursor_col"].map(|it| trial.case.given_number(it) as usize);
    let (cursor, given) = (Cell::new(row - 1, column - 1), trial.case.given("shown"));
    // The learner may draw other symbols, but a number must be itself.
    let is_in_place = |cell: Cell| match given[place(cell)] as u8 as char {
        digit @ '1'..='8' => drawn(trial, cell).character == Some(digit),
        _ => true,
    };
    if !SIZE.cells().all(is_in_place) {
        return Err(wrong(say::drawn_elsewhere()).beside(trial.screen(), picture(given, false)));
    }
    let background = |cell| drawn(trial, cell).colours >> 4;
    let alike: Vec<Cell> =
        SIZE.cells().filter(|&it| background(it) == background(cursor)).collect();
    if alike.len() > 1 {
        let yours = alike.iter().fold(picture(given, false), |all, it| all.marking(it.row, it.col));
        let right = picture(given, false).marking(cursor.row, cursor.col);
        return Err(wrong(say::cursor_unseen()).beside(yours, right));
    }
    require(trial.machine.console().colours == PLAIN_COLOURS, say::colour_left_on)
}

pub fn colours_numbers(trial: &Trial) -> Verdict {
    let [one, two, three] = [0, 1, 2].map(|column| drawn(trial, Cell::new(0, column)).colours);
    require(one != two && two != three && one != three, say::same_colours)?;
    require([one, two, three].iter().all(|it| it >> 4 != it & 0xf), say::invisible)
}

pub fn toggles(trial: &Trial) -> Verdict {
    let (mut world, cell) = (World::before(trial.case), cell_of(trial.case));
    let mut field = world.field();
    let explain = match field.flag(cell) {
        Ok(Outcome::Flagged) => say::flag_not_put,
        Ok(_) => say::flag_not_taken,
        Err(_) => say::open_cell_flagged,
    };
    world.show(&field);
    shows(trial, &world.shown, &|_| explain())
}

pub fn chords_well(trial: &Trial) -> Verdict {
    let ((right, outcome), yours) =
        (after_reveal(trial), (trial.number("case_result") != 0).into());
    // Which safe cells open before the mine goes off is the learner's choice.
    if let Some(Outcome::Exploded { .. }) = outcome {
        return returns(yours, 1, say::mine_unnoticed());
    }
    if outcome.is_none() {
        shows(trial, &right, &|_| say::chord_too_eager())?;
        return returns(yours, 0, say::chord_too_eager());
    }
    returns(yours, 0, say::no_mine_hit())?;
    shows(trial, &right, &|yours| match yours == trial.case.given("shown") {
        true => say::chord_did_nothing(),
        false => say::chord_differs(),
    })
}
