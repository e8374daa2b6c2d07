//! Opening an empty area of Minesweeper: by recursion, which dives, or with a queue, which spreads.

use super::setting::Setting;
use super::topic::{Boards, Program};
use super::trace::Sentence;
use super::{Step, Topic, Trace, Variant, minefield, sketch};
use crate::board::{Cell, Grid};
use crate::games::mines::layout::Layout;
use crate::learn::lessons::words::{self, mines as say};
use crate::scene::Colour;
use sketch::place;

pub static TOPIC: Topic = Topic {
    name: "flood-fill",
    title: say::flood_title,
    blurb: say::flood_blurb,
    gives_away: true,
    variants: &[
        Variant::new("recursion", say::recursion, include_str!("c/flood_recursion.c")),
        Variant::new("queue", say::with_queue, include_str!("c/flood_queue.c")),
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

const READING_ORDER: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

fn prepare(setting: &mut Setting) -> Option<Program> {
    let (layout, first) = minefield::read(setting)?;
    let is_zero = |&cell: &Cell| !layout.is_mine(cell) && layout.mines_around(cell) == 0;
    let start = layout.size().cells().filter(is_zero).min_by_key(|cell| cell.distance(first))?;
    if start != first {
        setting.add_note(say::other_start());
    }
    Some(Box::new(move |variant, trace| {
        let mut flood = Flood::new(trace, &layout);
        if variant == 0 { flood.by_recursion(start) } else { flood.by_queue(start) }
    }))
}

pub struct Flood<'a> {
    trace: &'a mut Trace,
    layout: &'a Layout,
    pub opened: Grid<bool>,
    count: usize,
    /// The calls that have not returned, or else the queue, whose first `front` cells are done.
    cells: Vec<Cell>,
    front: Option<usize>,
    most_waiting: usize,
}

impl<'a> Flood<'a> {
    pub fn new(trace: &'a mut Trace, layout: &'a Layout) -> Self {
        let opened = Grid::filled(layout.size(), false);
        Self { trace, layout, opened, count: 0, cells: Vec::new(), front: None, most_waiting: 0 }
    }

    fn by_recursion(&mut self, start: Cell) {
        self.pause("void reveal", &|| say::clicked(place(start)), Some(start));
        self.reveal(start, &READING_ORDER);
        let (count, deepest) = (self.count, self.most_waiting);
        self.trace.cost = say::deepest(deepest);
        self.pause("^}", &|| say::recursion_end(count, deepest), None);
    }

    /// `ways` leads from a cell to the neighbours that are looked at.
    pub fn reveal(&mut self, cell: Cell, ways: &[(isize, isize)]) {
        let number = self.open(cell);
        let sentence = || match number {
            0 => say::opened_zero(place(cell)),
            _ => say::opened_number(place(cell), number),
        };
        self.pause("opened[r][c] = 1", &sentence, Some(cell));
        if number > 0 {
            self.pause("return;", &|| say::stops(number), Some(cell));
        } else {
            for &way in ways {
                if let Some(next) = self.hidden(cell, way) {
                    let sentence = || say::calls(place(next), place(cell));
                    self.pause_beside("reveal(y, x)", &sentence, cell, next);
                    self.reveal(next, ways);
                }
            }
            self.pause("^}", &|| say::returns(place(cell)), Some(cell));
        }
        self.cells.pop();
    }

    fn by_queue(&mut self, start: Cell) {
        let mut front = 0;
        self.front = Some(front);
        self.pause("void reveal", &|| say::clicked(place(start)), Some(start));
        self.open(start);
        self.pause("(Cell){r, c}", &|| say::queued(place(start)), Some(start));
        while let Some(&cell) = self.cells.get(front) {
            front += 1;
            self.front = Some(front);
            let number = self.layout.mines_around(cell);
            if number > 0 {
                self.pause("continue", &|| say::took_number(place(cell), number), Some(cell));
                continue;
            }
            self.pause("for (int y", &|| say::took_zero(place(cell)), Some(cell));
            for way in READING_ORDER {
                let Some(next) = self.hidden(cell, way) else { continue };
                self.open(next);
                self.pause_beside("(Cell){y, x}", &|| say::queued(place(next)), cell, next);
            }
        }
        let (count, longest) = (self.count, self.most_waiting);
        self.trace.cost = say::longest(longest);
        self.pause("while (front", &|| say::queue_end(count, longest), None);
    }

    fn hidden(&self, cell: Cell, way: (isize, isize)) -> Option<Cell> {
        self.layout.size().shift(cell, way).filter(|&next| !self.opened[next])
    }

    /// Opens a cell, puts it on the stack or in the queue, and returns its number.
    fn open(&mut self, cell: Cell) -> u8 {
        self.opened[cell] = true;
        self.count += 1;
        self.cells.push(cell);
        self.most_waiting = self.most_waiting.max(self.cells.len() - self.front.unwrap_or(0));
        self.layout.mines_around(cell)
    }

    /// A step that is about `next`, a neighbour of the cell in hand.
    fn pause_beside(&mut self, line: &'static str, say: Sentence, cell: Cell, next: Cell) {
        if let Some(step) = self.pause(line, say, Some(cell)) {
            step.watch("y x", &[next.row, next.col]);
            sketch::spotlight(&mut step.scene, next, Colour::NOTICE);
        }
    }

    pub fn pause(
        &mut self,
        line: &'static str,
        say: Sentence,
        current: Option<Cell>,
    ) -> Option<&mut Step> {
        let step = self.trace.pause(line, say)?;
        let shown = |cell| self.opened[cell].then(|| self.layout.mines_around(cell));
        let first = self.front.unwrap_or(0);
        let waiting = &self.cells[first..];
        minefield::draw(step, self.layout.size(), &shown);
        waiting.iter().for_each(|&cell| sketch::waiting(&mut step.scene, cell));
        if self.front.is_none() {
            sketch::thread(&mut step.scene, waiting, 0.12, Colour::GOLD_EDGE, 0.55);
        }
        for cell in self.layout.size().cells() {
            shown(cell)
                .into_iter()
                .for_each(|number| minefield::draw_number(&mut step.scene, cell, number));
        }
        if let Some(cell) = current {
            sketch::spotlight(&mut step.scene, cell, Colour::INK);
            step.watch(
                "r c number[r][c]",
                &[cell.row, cell.col, self.layout.mines_around(cell).into()],
            );
        }
        let newest = waiting.len().checked_sub(1);
        let (store, marked) = match self.front {
            Some(front) => {
                step.watch("front back", &[front, self.cells.len()]);
                (words::queue(), newest.filter(|_| line.contains("(Cell)")))
            }
            None => (words::call_stack(), newest),
        };
        step.list(store, waiting.len(), marked, &|at| sketch::indexed(first + at, waiting[at]));
        Some(step)
    }
}
