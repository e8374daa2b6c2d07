//! What the Snake and maze courses share: cells that are two characters wide, and food on them.

use super::trial::{Trial, Verdict, require, wrong};
use super::{Case, Picture, words as say};
use crate::board::Cell;
use crate::c;
use crate::text::Phrase;

/// The programs' `enum State`. Their `enum Way` is in the order of `Direction`.
pub const STATES: [&str; 4] = ["PLAYING", "WON", "LOST", "QUIT"];
pub const PLAYING: i32 = 0;
pub const WON: i32 = 1;
pub const LOST: i32 = 2;
pub const WAYS: [&str; 4] = ["UP", "DOWN", "LEFT", "RIGHT"];
/// So many calls overlook one of four free cells twice in a million tries.
pub const MANY_TIMES: i32 = 50;

/// The members of a `Point`.
pub fn point(cell: Cell) -> [i32; 2] {
    [cell.row as i32, cell.col as i32]
}

/// A global's one value, by the name that its `enum` gives it.
pub fn named(global: &[i32], names: &[&'static str]) -> Picture {
    let value = global.first().copied().unwrap_or(-1);
    names.get(value as usize).map_or(Picture::value(value), |&name| Picture::value(name))
}

/// What the eye sees of a cell on the console. A space has no colour but its background.
pub fn look(trial: &Trial, cell: Cell) -> [c::Cell; 2] {
    let row = trial.machine.console().cells(cell.row);
    [0, 1].map(|half| match row.get(2 * cell.col + half) {
        Some(it) if it.character == Some(' ') => c::Cell::blank(it.colours & 0xf0),
        Some(&it) => it,
        None => c::Cell::blank(0),
    })
}

/// Whether a global holds what the case expects.
pub fn agrees(
    trial: &Trial,
    global: &str,
    picture: fn(&[i32]) -> Picture,
    otherwise: Phrase,
) -> Verdict {
    let (yours, right) = (trial.numbers(global), trial.case.expected(global));
    require(yours == right, otherwise).map_err(|it| it.beside(picture(&yours), picture(right)))
}

/// `free` has a 1 for each cell that may get food.
pub fn scattering(case: Case, free: &[i32], count: i32, times: i32) -> Case {
    case.number("case_times", times).expecting("free", free).expecting("count", &[count * times])
}

/// The driver counts in `case_chosen` how often each cell changed. `after` is its last result.
pub fn scatters(trial: &Trial, after: Picture, columns: usize) -> Verdict {
    let (chosen, free) = (trial.numbers("case_chosen"), trial.case.expected("free"));
    let find = |is_wrong: fn(i32, i32) -> bool| {
        chosen.iter().zip(free).position(|(&times, &free)| is_wrong(times, free))
    };
    let (right, yours) = (trial.case.expected("count")[0], chosen.iter().sum::<i32>());
    let is_repeated = trial.case.given_number("case_times") == MANY_TIMES;
    let (message, place) = if let Some(place) = find(|times, free| times > 0 && free == 0) {
        (say::cell_taken(), place)
    } else if yours != right {
        let cause = if yours < right { say::choose_again() } else { say::stop_in_time() };
        return Err(wrong(say::food_counted(right, yours).then(cause)).showing(after));
    } else if is_repeated && let Some(place) = find(|times, free| times == 0 && free == 1) {
        (say::cell_never_chosen(), place)
    } else {
        return Ok(());
    };
    Err(wrong(message).showing(after.marking(place / columns, place % columns)))
}
