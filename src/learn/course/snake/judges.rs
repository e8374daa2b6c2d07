//! What is the likely cause, if the learner's result is not the right one.

use super::cases::{FOOD, MAP, SIZE, picture};
use super::words as say;
use crate::board::Cell;
use crate::c::{self, MILLISECOND};
use crate::learn::course::console_games::{LOST, PLAYING, WAYS, agrees, look, named, scatters};
use crate::learn::course::trial::{Trial, Verdict, require, wrong};
use crate::learn::course::{Picture, words};
use crate::text::Phrase;

fn is_right(trial: &Trial, global: &str) -> bool {
    trial.numbers(global) == trial.case.expected(global)
}

pub fn makes_map(trial: &Trial) -> Verdict {
    let map = trial.numbers(MAP);
    let cause = if !trial.case.given(MAP).is_empty() {
        say::left_over
    } else if map.iter().all(|&it| it == 0) {
        say::untouched
    } else if map.iter().any(|&it| it > 0) {
        say::use_names
    } else {
        say::edge
    };
    agrees(trial, MAP, picture, cause)
}

/// A cell near the first one that the driver draws.
fn near(trial: &Trial, down: usize, right: isize) -> Cell {
    let [row, col] = ["case_row", "case_col"].map(|it| trial.case.given_number(it) as usize);
    Cell::new(row + down, col.saturating_add_signed(right))
}

pub fn draws_in_place(trial: &Trial) -> Verdict {
    let is_blank = |cell| look(trial, cell) == [c::Cell::blank(0); 2];
    require(!SIZE.cells().all(is_blank), say::invisible)?;
    if is_blank(near(trial, 0, -1)) && !is_blank(near(trial, 0, 0)) {
        return Ok(());
    }
    let Cell { row, col } = near(trial, 0, 0);
    Err(wrong(say::other_place(2 * col, row)).showing(trial.screen()))
}

/// The driver draws the five kinds below each other, each over the first half of `zjzj`. After
/// each it draws `EMPTY`, three cells to the right.
pub fn draws_apart(trial: &Trial) -> Verdict {
    const NAMES: [&str; 5] = ["WALL", "FOOD", "HEAD", "BODY", "EMPTY"];
    let look = |place, right| look(trial, near(trial, place, right));
    let background = |place, right| look(place, right)[0].colours >> 4;
    for (place, name) in NAMES.into_iter().enumerate() {
        let [left, right] = look(place, 0).map(|it| it.character);
        let message = if left == Some('z') || right == Some('j') {
            say::not_covered(name)
        } else if look(place, 1)[0].character != Some('z') {
            say::too_wide(name)
        } else if let Some(other) = (0..place).find(|&other| look(other, 0) == look(place, 0)) {
            return Err(wrong(say::alike(NAMES[other], name)));
        } else if background(place, 3) == background(place, 0)
            && background(place, 3) != background(4, 0)
        {
            return Err(wrong(say::stained(name)));
        } else {
            continue;
        };
        return Err(wrong(message).showing(trial.screen()));
    }
    Ok(())
}

fn ends_are_right(trial: &Trial) -> Verdict {
    for end in ["head", "tail"] {
        if let (&[row, col], false) = (trial.case.expected(end), is_right(trial, end)) {
            let mut yours = picture(&trial.numbers(MAP));
            if let [row, col] = trial.numbers(end)[..] {
                yours = yours.marking(row as usize, col as usize);
            }
            let right = picture(trial.case.expected(MAP)).marking(row as usize, col as usize);
            return Err(wrong(say::end_astray(end, row, col)).beside(yours, right));
        }
    }
    Ok(())
}

pub fn moves_tail(trial: &Trial) -> Verdict {
    agrees(trial, MAP, picture, say::empty_old_tail)?;
    ends_are_right(trial).map_err(|mut failure| {
        failure.add(say::one_greater());
        failure
    })
}

pub fn reads_key(trial: &Trial) -> Verdict {
    require(trial.machine.ending().is_some(), say::waits)?;
    let message = match trial.number("case_key") {
        224 => say::second_number,
        -32 => say::key_in_char,
        _ => say::other_key,
    };
    let key = |key: &[i32]| match key {
        &[letter @ 97..=122] => Picture::value(format!("'{}'", letter as u8 as char)),
        _ => named(key, &[]),
    };
    agrees(trial, "case_key", key, message)
}

pub fn steers(trial: &Trial) -> Verdict {
    let should_stay = trial.case.expected("way") == trial.case.given("way");
    let message = if should_stay { say::keep_way } else { say::turn };
    agrees(trial, "way", |way| named(way, &WAYS), message)
}

/// It takes eight ticks to the wall, and the rest after the last is the learner's choice.
pub fn plays(trial: &Trial) -> Verdict {
    let state = trial.number("state");
    require(state != PLAYING, say::stopped_early)?;
    if trial.case.call.ends_with("Esc") {
        return require(state != LOST, say::deaf);
    }
    let rests = trial.machine.time() / MILLISECOND / trial.case.given_number("delay") as u64;
    require((7..=9).contains(&rests), say::rest)
}

/// The game is stopped half way, when the head has been drawn left of where it began.
pub fn refreshes(trial: &Trial) -> Verdict {
    let start = trial.case.given("head");
    let ahead = SIZE.index(Cell::new(start[0] as usize, start[1] as usize - 3));
    require(trial.numbers("shown").get(ahead).is_some_and(|&it| it != 0), say::not_drawn)
}

pub fn places_food(trial: &Trial) -> Verdict {
    let map = trial.numbers(MAP);
    scatters(trial, picture(&map), SIZE.cols)?;
    require(map.contains(&FOOD), words::not_food)
}

/// After a crash the tail may have moved, and after a meal the new food may be on any empty cell.
pub fn moves(trial: &Trial, cause: Phrase) -> Verdict {
    let (mut yours, right) = (trial.numbers(MAP), trial.case.expected(MAP));
    let shown = picture(&yours);
    if trial.case.expected("state") == [LOST] {
        return require(is_right(trial, "state"), cause).map_err(|it| it.showing(shown));
    }
    require(is_right(trial, "state") || trial.number("eaten") == 0, say::crashed_on_food)?;
    let new_food = yours.iter_mut().zip(right).find(|(own, right)| **own == FOOD && **right == 0);
    if let Some((cell, _)) = new_food {
        *cell = 0;
    }
    let is_good = yours == right && is_right(trial, "state") && is_right(trial, "eaten");
    require(is_good, cause).map_err(|it| it.beside(picture(&yours), picture(right)))?;
    ends_are_right(trial)
}

pub fn delays(trial: &Trial) -> Verdict {
    let cause = if trial.case.given_number("case_eaten") < 25 { say::stairs } else { say::floor };
    agrees(trial, "case_delay", |it| named(it, &[]), cause)
}

pub fn pauses(trial: &Trial) -> Verdict {
    require(trial.machine.ending().is_some(), say::still_paused)?;
    require(trial.number("case_key") == i32::from(b'q'), say::woke_early)
}

/// The driver walks the learner's list, and numbers its nodes in `case_list`.
pub fn links(trial: &Trial) -> Verdict {
    require(is_right(trial, "state"), say::no_numbers)?;
    if trial.number("state") == LOST {
        return Ok(());
    }
    let (map, right) = (trial.numbers(MAP), trial.case.expected("case_list"));
    let nodes = trial.numbers("case_list").into_iter().zip(&map);
    let yours: Vec<i32> =
        nodes.map(|(node, &it)| if node > 0 { node } else { it.min(0) }).collect();
    let is_tail = trial.case.given_number("case_call") > 0;
    let cause = if is_tail { say::drop_first } else { say::not_linked };
    require(yours == right, cause).map_err(|it| it.beside(picture(&yours), picture(right)))?;
    require(trial.number("case_ends") == 1, say::not_linked)?;
    require(map.iter().zip(right).all(|(own, right)| own.min(&1) == right.min(&1)), say::unmarked)?;
    ends_are_right(trial)
}
