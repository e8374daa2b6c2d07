//! Opening an empty area of Minesweeper: by recursion, which dives, or with a queue, which spreads.

use super::{minefield, sketch};
use crate::board::Cell;
use crate::learn::lessons::moment::Moment;
use crate::learn::lessons::program::Given;
use crate::learn::lessons::setting::Setting;
use crate::learn::lessons::topic::{Boards, Picture};
use crate::learn::lessons::words::{self, mines as say};
use crate::learn::lessons::{Step, Topic, Variant};
use crate::scene::Colour;

pub static TOPIC: Topic = Topic {
    name: "flood-fill",
    title: say::flood_title,
    blurb: say::flood_blurb,
    gives_away: true,
    variants: &[
        Variant::new("recursion", say::recursion, include_str!("../c/flood_recursion.c"), &PICTURE),
        Variant::new("queue", say::with_queue, include_str!("../c/flood_queue.c"), &PICTURE),
    ],
    cover: (1, 30),
    boards: Some(Boards {
        game: "mines",
        example: ("board=*......*/......../......../......*./.*....../....*..*&at=3,4&seed=7", ""),
        small: "rows=6&cols=8&mines=7&start=open",
        largest: minefield::LARGEST,
    }),
    prepare,
};

pub(super) static PICTURE: Picture = Picture {
    keep: |moment| vec![moment.number("back-front").or(moment.number("calls"))],
    ..Picture::of(draw)
};

fn prepare(setting: &mut Setting) -> Option<Vec<Given>> {
    let (layout, first) = minefield::read(setting)?;
    let is_zero = |&cell: &Cell| !layout.is_mine(cell) && layout.mines_around(cell) == 0;
    let start = layout.size().cells().filter(is_zero).min_by_key(|cell| cell.distance(first))?;
    if start != first {
        setting.add_note(say::other_start());
    }
    let given = minefield::given(layout.size(), b'*', &|cell| layout.is_mine(cell), "");
    Some(vec![given.number("start", layout.size().index(start))])
}

fn draw(moment: &Moment, step: &mut Step) {
    let [opened, numbers, mines, missed] =
        ["opened", "number", "mine", "missed"].map(|it| moment.grid(it));
    let size = opened.size();
    minefield::draw(step, size, &|cell| opened[cell] != 0);
    let queue = moment.variable("queue");
    if queue.is_some() {
        let [front, back] = ["front", "back"].map(|name| moment.index(name).unwrap_or(0));
        let waiting = (front..back).filter_map(|at| moment.pair(&queue, at));
        waiting.for_each(|cell| sketch::waiting(&mut step.scene, cell));
        let newest = back.checked_sub(1).filter(|_| moment.says("queued"));
        step.list(words::queue(), front..back, newest, &|at| {
            (at, sketch::item(moment.pair(&queue, at)))
        });
    } else {
        let calls = moment.calls(&|call| call.cell("r,c").map(|cell| size.index(cell)));
        let cells: Vec<Cell> = calls.iter().map(|&index| size.cell(index)).collect();
        let waiting = size.cells().filter(|cell| cells.contains(cell));
        waiting.for_each(|cell| sketch::waiting(&mut step.scene, cell));
        sketch::thread(&mut step.scene, &cells, 0.12, Colour::GOLD_EDGE, 0.55);
        let item = |at| (at, sketch::item(Some(cells[at])));
        step.list(words::call_stack(), 0..cells.len(), cells.len().checked_sub(1), &item);
    }
    for cell in size.cells() {
        if missed[cell] != 0 {
            step.scene.text(cell.into(), 0.66, '?', Colour::DARK);
            sketch::spotlight(step, Some(cell), Colour::DANGER);
        } else if opened[cell] != 0 && mines[cell] != 0 {
            minefield::draw_mine(&mut step.scene, cell);
        } else if opened[cell] != 0 {
            minefield::draw_number(&mut step.scene, cell, numbers[cell]);
        }
    }
    let is_over = moment.number("count").is_some();
    sketch::spotlight(step, moment.cell("r,c").filter(|_| !is_over), Colour::INK);
    sketch::spotlight(step, moment.cell("y,x"), Colour::NOTICE);
}
