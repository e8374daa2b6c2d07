//! Laying mines by trying again or by shuffling, and then counting them for each cell.

use super::setting::Setting;
use super::topic::{Boards, Program};
use super::trace::Sentence;
use super::{Step, Topic, Trace, Variant, minefield, sketch};
use crate::board::{Cell, Grid, Random, Size};
use crate::games::mines::layout::Layout;
use crate::learn::lessons::words::{self, mines as say};
use crate::scene::{Colour, Rect};
use sketch::place;

pub static TOPIC: Topic = Topic {
    name: "lay-mines",
    title: say::lay_title,
    blurb: say::lay_blurb,
    gives_away: true,
    variants: &[
        Variant::new("retry", say::retry, include_str!("c/lay_retry.c")),
        Variant::new("shuffle", say::shuffle, include_str!("c/lay_shuffle.c")),
        Variant::new("count", say::count, include_str!("c/count_mines.c")),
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

fn prepare(setting: &mut Setting) -> Option<Program> {
    let (layout, first) = minefield::read(setting)?;
    let (size, mines) = (layout.size(), layout.mines());
    let clear: Vec<Cell> = match setting.options.get("start") {
        Some("any") => Vec::new(),
        Some("safe") => vec![first],
        _ => size.around(first).chain([first]).collect(),
    };
    if Layout::random(size, mines, &clear, &mut Random::new(&setting.seed)) != layout {
        setting.add_note(say::not_shuffled());
    }
    Some(Box::new(move |variant, trace| {
        let mut field = Field::new(trace, size, &clear);
        match variant {
            0 => field.retry(mines, usize::MAX),
            1 => field.shuffle(mines),
            _ => count_all(trace, &layout),
        }
    }))
}

/// A board that mines are being laid on.
pub struct Field<'a> {
    trace: &'a mut Trace,
    mined: Grid<bool>,
    /// The cells that the first click keeps clear.
    clear: &'a [Cell],
    /// The cell in hand, and the colour of its frame.
    current: Option<(Cell, Colour)>,
    /// Whether cells show their numbers in reading order.
    is_numbered: bool,
}

impl<'a> Field<'a> {
    pub fn new(trace: &'a mut Trace, size: Size, clear: &'a [Cell]) -> Self {
        Self { trace, mined: Grid::filled(size, false), clear, current: None, is_numbered: false }
    }

    /// Picks cells until enough of them were free. When no cell is free, it stops after `patience`
    /// more tries, which the listing never would.
    pub fn retry(&mut self, mines: usize, mut patience: usize) {
        let size = self.mined.size();
        let (mut laid, mut tries) = (0, 0);
        if let Some(step) = self.pause("int laid = 0", &|| say::retry_start(mines)) {
            step.watch("mines laid", &[mines, laid]);
        }
        while laid < mines && patience > 0 {
            patience -= usize::from(laid + self.clear.len() == size.count());
            tries += 1;
            let cell = Cell::new(self.trace.below(size.rows), self.trace.below(size.cols));
            self.current = Some((cell, Colour::DANGER));
            let step = if self.mined[cell] {
                self.pause("continue", &|| say::taken(tries, place(cell)))
            } else if self.clear.contains(&cell) {
                self.pause("continue", &|| say::kept_clear(tries, place(cell)))
            } else {
                self.mined[cell] = true;
                laid += 1;
                self.current = Some((cell, Colour::INK));
                self.pause("laid++", &|| say::free(tries, place(cell), laid))
            };
            if let Some(step) = step {
                step.watch("mines laid r c", &[mines, laid, cell.row, cell.col]);
            }
        }
        self.current = None;
        self.trace.cost = say::tries(tries);
        let ending = || match laid == mines {
            true => say::retry_end(mines, tries),
            false => say::retry_stuck(laid, mines),
        };
        if let Some(step) = self.pause("while (laid", &ending) {
            step.watch("mines laid", &[mines, laid]);
        }
    }

    /// The first `mines` rounds of a Fisher–Yates shuffle, as [`Layout::random`] does them.
    fn shuffle(&mut self, mines: usize) {
        let size = self.mined.size();
        let is_allowed = |&card: &usize| !self.clear.contains(&size.cell(card));
        let mut deck: Vec<usize> = (0..size.count()).filter(is_allowed).collect();
        let cards = deck.len();
        let show = |step: Option<&mut Step>, deck: &[usize], current, values: &[usize]| {
            let Some(step) = step else { return };
            step.watch("n i j k", values);
            step.list(words::array("deck"), cards, current, &|at| {
                (at.to_string(), deck[at].to_string())
            });
        };
        self.is_numbered = true;
        show(self.pause("deck[n++]", &|| say::shuffle_start(cards)), &deck, None, &[cards]);
        for next in 0..mines {
            let picked = next + self.trace.below(cards - next);
            let (card, cell) = (deck[picked], size.cell(deck[picked]));
            let values = [cards, next, picked, card];
            self.current = Some((cell, Colour::INK));
            let step = self.pause("int k = deck", &|| say::card_picked(cards - next, card));
            show(step, &deck, Some(picked), &values);
            deck.swap(next, picked);
            self.mined[cell] = true;
            let step = self.pause("] = 1", &|| say::card_laid(card, next, place(cell)));
            show(step, &deck, Some(next), &values);
        }
        self.current = None;
        self.trace.cost = say::tries(mines);
        show(self.pause("i < mines", &|| say::shuffle_end(mines)), &deck, None, &[cards, mines]);
    }

    pub fn pause(&mut self, line: &'static str, say: Sentence) -> Option<&mut Step> {
        let step = self.trace.pause(line, say)?;
        let size = self.mined.size();
        minefield::draw(step, size, &|cell| self.clear.contains(&cell).then_some(0));
        for cell in size.cells() {
            if self.mined[cell] {
                minefield::draw_mine(&mut step.scene, cell);
            } else if self.clear.contains(&cell) {
                step.scene.ring(cell.into(), 0.2, 0.08, Colour::GOOD);
            } else if self.is_numbered {
                sketch::number(&mut step.scene, cell, size.index(cell), 0.5, Colour::DARK);
            }
        }
        if let Some((cell, colour)) = self.current {
            sketch::spotlight(&mut step.scene, cell, colour);
        }
        Some(step)
    }
}

/// Numbers every safe cell. Two of them are counted neighbour by neighbour: the first, which
/// nearly always meets the edge, and the first one inland that has a mine beside it.
fn count_all(trace: &mut Trace, layout: &Layout) {
    let size = layout.size();
    let safe = size.cells().filter(|&cell| !layout.is_mine(cell));
    let is_inland = |&cell: &Cell| size.around(cell).count() == 8 && layout.mines_around(cell) > 0;
    let in_detail = [safe.clone().next(), safe.clone().find(is_inland)];
    let mut numbers = Grid::filled(size, None);
    if let Some(step) = trace.pause("void count_all", &say::count_start) {
        draw_numbers(step, layout, &numbers, None);
    }
    for cell in safe {
        let mut count = 0;
        for offset in (0..9).map(|at| (at / 3 - 1, at % 3 - 1)).filter(|&offset| offset != (0, 0)) {
            let neighbour = size.shift(cell, offset);
            let is_mine = neighbour.is_some_and(|neighbour| layout.is_mine(neighbour));
            count += u8::from(is_mine);
            let (y, x) = (cell.row as i32 + offset.0 as i32, cell.col as i32 + offset.1 as i32);
            let sentence = || match neighbour {
                None => say::off_the_board(y, x),
                Some(_) if is_mine => say::neighbour_mined(y, x, count),
                Some(_) => say::neighbour_safe(y, x),
            };
            let line = if is_mine { "count++" } else { "if (inside" };
            if in_detail.contains(&Some(cell))
                && let Some(step) = trace.pause(line, &sentence)
            {
                draw_numbers(step, layout, &numbers, Some(cell));
                [("y", y), ("x", x), ("count", count.into())]
                    .iter()
                    .for_each(|(name, value)| step.watch_one(name, value));
                neighbour
                    .into_iter()
                    .for_each(|at| sketch::spotlight(&mut step.scene, at, Colour::NOTICE));
            }
        }
        numbers[cell] = Some(count);
        if let Some(step) = trace.pause("number[r][c] =", &|| say::counted(place(cell), count)) {
            draw_numbers(step, layout, &numbers, Some(cell));
            step.watch_one("number[r][c]", &count);
        }
    }
    if let Some(step) = trace.pause("r < rows", &say::count_end) {
        draw_numbers(step, layout, &numbers, None);
    }
}

fn draw_numbers(
    step: &mut Step,
    layout: &Layout,
    numbers: &Grid<Option<u8>>,
    current: Option<Cell>,
) {
    let size = layout.size();
    minefield::draw(step, size, &|cell| numbers[cell]);
    for cell in size.cells() {
        match numbers[cell] {
            Some(number) => minefield::draw_number(&mut step.scene, cell, number),
            None if layout.is_mine(cell) => minefield::draw_mine(&mut step.scene, cell),
            None => {}
        }
    }
    if let Some(cell) = current {
        step.watch("r c", &[cell.row, cell.col]);
        let (top, left) = (cell.row.saturating_sub(1), cell.col.saturating_sub(1));
        let (height, width) =
            (size.rows.min(cell.row + 2) - top, size.cols.min(cell.col + 2) - left);
        let block = Rect::new(left as f32, top as f32, width as f32, height as f32);
        step.scene.frame(block, 0.2, 0.07, Colour::INK);
        sketch::spotlight(&mut step.scene, cell, Colour::INK);
    }
}
