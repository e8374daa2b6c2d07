//! Laying mines by trying again or by shuffling, and then counting them for each cell.

use super::{minefield, sketch};
use crate::board::{Cell, Random};
use crate::games::mines::layout::Layout;
use crate::learn::lessons::moment::Moment;
use crate::learn::lessons::program::Given;
use crate::learn::lessons::setting::Setting;
use crate::learn::lessons::topic::{Boards, Picture};
use crate::learn::lessons::words::{self, mines as say};
use crate::learn::lessons::{Step, Topic, Variant};
use crate::scene::{Colour, Rect};

pub static TOPIC: Topic = Topic {
    name: "lay-mines",
    title: say::lay_title,
    blurb: say::lay_blurb,
    gives_away: true,
    variants: &[
        Variant::new("retry", say::retry, include_str!("../c/lay_retry.c"), &LAYING),
        Variant::new("shuffle", say::shuffle, include_str!("../c/lay_shuffle.c"), &LAYING),
        Variant::new(
            "count",
            say::count,
            include_str!("../c/count_mines.c"),
            &Picture::of(draw_numbers),
        ),
    ],
    cover: (1, 15),
    boards: Some(Boards {
        game: "mines",
        example: ("rows=5&cols=7&mines=20&seed=7", ""),
        small: "rows=5&cols=7&mines=20",
        largest: minefield::LARGEST,
    }),
    prepare,
};

pub(super) static LAYING: Picture = Picture::of(draw_laying);

fn prepare(setting: &mut Setting) -> Option<Vec<Given>> {
    let (layout, first) = minefield::read(setting)?;
    let (size, mines) = (layout.size(), layout.mines());
    let mut clear: Vec<Cell> = match setting.options.get("start") {
        Some("any") => Vec::new(),
        Some("safe") => vec![first],
        _ => size.around(first).chain([first]).collect(),
    };
    // A board that was written by hand may leave no room around the first click.
    clear.truncate(size.count() - mines);
    if Layout::random(size, mines, &clear, &mut Random::new(&setting.seed)) != layout {
        setting.add_note(say::not_shuffled());
    } else if !setting.is_own {
        setting.add_note(say::other_mines());
    }
    let laying = minefield::given(size, b'o', &|cell| clear.contains(&cell), &setting.seed)
        .number("mines", mines)
        .number("cards", size.count() - clear.len());
    // Two cells are counted neighbour by neighbour: the first, which nearly always meets the edge,
    // and the first one inland that has a mine beside it.
    let mut safe = size.cells().filter(|&cell| !layout.is_mine(cell));
    let is_inland = |&cell: &Cell| size.around(cell).count() == 8 && layout.mines_around(cell) > 0;
    let first = safe.next()?;
    let counting = minefield::given(size, b'*', &|cell| layout.is_mine(cell), "")
        .number("first", size.index(first))
        .number("inland", size.index(safe.find(is_inland).unwrap_or(first)));
    Some(vec![laying.clone(), laying, counting])
}

fn draw_laying(moment: &Moment, step: &mut Step) {
    let (mined, clear, deck) =
        (moment.grid("mine"), moment.grid("keep_clear"), moment.variable("deck"));
    let size = mined.size();
    minefield::draw(step, size, &|cell| clear[cell] != 0);
    for cell in size.cells() {
        if mined[cell] != 0 {
            minefield::draw_mine(&mut step.scene, cell);
        } else if clear[cell] != 0 {
            step.scene.ring(cell.into(), 0.2, 0.08, Colour::GOOD);
        } else if deck.is_some() {
            sketch::number(&mut step.scene, cell, size.index(cell), 0.5, Colour::DARK);
        }
    }
    let is_wasted = moment.says("taken") || moment.says("kept_clear");
    let picked =
        moment.cell("r,c").or(moment.numbered("k").filter(|_| moment.index("j").is_some()));
    sketch::spotlight(step, picked, if is_wasted { Colour::DANGER } else { Colour::INK });
    if deck.is_some() {
        let current = moment.index(if moment.says("card_picked") { "j" } else { "i" });
        let card = |at| (at, moment.element(&deck, &[at]).unwrap_or(0).to_string());
        step.list(words::array("deck"), 0..moment.index("cards").unwrap_or(0), current, &card);
    }
}

/// A cell that has not been counted holds −1.
fn draw_numbers(moment: &Moment, step: &mut Step) {
    let (mined, numbers) = (moment.grid("mine"), moment.grid("number"));
    let size = mined.size();
    minefield::draw(step, size, &|cell| numbers[cell] >= 0);
    for cell in size.cells() {
        if mined[cell] != 0 {
            minefield::draw_mine(&mut step.scene, cell);
        } else if numbers[cell] >= 0 {
            minefield::draw_number(&mut step.scene, cell, numbers[cell]);
        }
    }
    step.variables.retain(|(name, value)| *name != "number[r][c]" || value != "-1");
    let Some(cell) = moment.cell("r,c") else { return };
    let (top, left) = (cell.row.saturating_sub(1), cell.col.saturating_sub(1));
    let (height, width) = (size.rows.min(cell.row + 2) - top, size.cols.min(cell.col + 2) - left);
    let block = Rect::new(left as f32, top as f32, width as f32, height as f32);
    step.scene.frame(block, 0.2, 0.07, Colour::INK);
    sketch::spotlight(step, Some(cell), Colour::INK);
    sketch::spotlight(step, moment.cell("y,x"), Colour::NOTICE);
}
