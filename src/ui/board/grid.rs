//! The board as a screen reader meets it: a transparent `role="grid"` exactly over the canvas.
//!
//! It can have a thousand cells, so it is no tree of nodes. This keeps what the page holds, and
//! gives only the changes.

use super::Extras;
use crate::board::{Cell, Size};
use crate::game::{Game, Kind, Status, Symbol};
use crate::scene::Rect;
use crate::scene::camera::Camera;
use crate::scene::marks::Mark;
use crate::text::{Language, Text};
use crate::ui::kit::{GridChanges, Surface, words as say};

/// More elements than this would slow both the page and the screen reader.
const MAX_CELLS: usize = 1000;
const MAX_ROWS: usize = 31;

/// All that a cell's label depends on, apart from what is the same for every cell.
type Content = (Option<Symbol>, Option<Mark>);

pub struct CellGrid {
    board: Size,
    /// The part of the board that is in the page: its size, and its first cell.
    window: Size,
    first: Cell,
    written: Vec<Option<Content>>,
    /// What all the labels were written for.
    written_for: Option<(Cell, Language, Status)>,
    tab_stop: Option<usize>,
    place: Option<Rect>,
}

impl CellGrid {
    pub fn new(board: Size) -> Self {
        let rows = board.rows.min(MAX_ROWS.max(MAX_CELLS / board.cols));
        let window = Size::new(rows, board.cols.min(MAX_CELLS / rows));
        Self {
            board,
            window,
            first: Cell::default(),
            written: Vec::new(),
            written_for: None,
            tab_stop: None,
            place: None,
        }
    }

    /// The cell that a place in the grid stands for.
    pub fn cell_at(&self, place: usize) -> Cell {
        let cell = self.window.cell(place);
        Cell::new(self.first.row + cell.row, self.first.col + cell.col)
    }

    fn place_of(&self, cell: Cell) -> Option<usize> {
        let inside =
            Cell::new(cell.row.checked_sub(self.first.row)?, cell.col.checked_sub(self.first.col)?);
        self.window.contains(inside).then(|| self.window.index(inside))
    }

    /// Keeps the cursor's cell in the grid, as its one stop for Tab, and the grid over the board.
    /// While the game `is_moving`, the stop stays put.
    pub fn follow(&mut self, cursor: Cell, is_moving: bool, camera: &Camera) -> GridChanges {
        let mut changes =
            GridChanges { sizes: (self.board, self.window), ..GridChanges::default() };
        if !is_moving || self.tab_stop.is_none() {
            if self.place_of(cursor).is_none() {
                self.centre_on(cursor);
            }
            let stop = self.place_of(cursor);
            changes.tab_stop = stop.filter(|_| stop != self.tab_stop);
            self.tab_stop = stop;
        }
        let corner = camera.origin() + Rect::from(self.first).corner * camera.scale();
        let place = Rect { corner, extent: Rect::from(self.window).extent * camera.scale() };
        if self.place.replace(place) != Some(place) {
            changes.place = Some(place);
        }
        changes
    }

    fn centre_on(&mut self, cell: Cell) {
        let start = |middle: usize, length: usize, all: usize| {
            middle.saturating_sub(length / 2).min(all - length)
        };
        let row = start(cell.row, self.window.rows, self.board.rows);
        self.first = Cell::new(row, start(cell.col, self.window.cols, self.board.cols));
    }

    /// Whether the labels are those of another part of the board.
    pub fn has_moved(&self) -> bool {
        self.written_for.is_none_or(|(first, ..)| first != self.first)
    }

    /// Adds the labels whose cell has changed.
    pub fn write_labels(
        &mut self,
        changes: &mut GridChanges,
        kind: &Kind,
        game: &dyn Game,
        extras: &Extras,
        surface: &Surface,
        language: Language,
    ) {
        let now_for = (self.first, language, game.status());
        if self.written_for.replace(now_for) != Some(now_for) {
            let label = say::board_of(kind.title()).get(language).to_owned();
            changes.heading = Some((label, self.first));
            self.written = vec![None; self.window.count()];
        }
        let mut marks = vec![None; self.window.count()];
        for &(cell, mark) in extras.marks {
            self.place_of(cell).iter().for_each(|&place| marks[place] = Some(mark));
        }
        // One row is enough to take the focus. The rest of a large grid would delay the first frame.
        let row_of = |place: usize| place / self.window.cols;
        let only_row = self.tab_stop.map(row_of).filter(|_| surface.is_in_a_hurry);
        for (place, mark) in marks.into_iter().enumerate() {
            if only_row.is_some_and(|row| row != row_of(place)) {
                continue;
            }
            let cell = self.cell_at(place);
            let content =
                if extras.is_hidden { (None, None) } else { (Some(game.symbol(cell)), mark) };
            if self.written[place].replace(content) == Some(content) {
                continue;
            }
            let mut text =
                if extras.is_hidden { crate::play::words::paused() } else { game.label(cell) };
            if let Some(mark) = content.1.and_then(|mark| describe(mark, kind)) {
                text = Text::list([text, mark]);
            }
            let label = say::cell_label(cell.row + 1, cell.col + 1, text);
            changes.labels.push((place, label.get(language).to_owned()));
        }
    }
}

fn describe(mark: Mark, kind: &Kind) -> Option<Text> {
    Some(match mark {
        Mark::Chance(thousandths) => say::chance(Mark::percent(thousandths), kind.words.hazard?()),
        Mark::Good => say::mark_good(),
        Mark::Guess => say::mark_guess(),
        Mark::Bad => say::mark_bad(),
        Mark::Reason => say::mark_reason(),
        Mark::Win => say::mark_win(),
        Mark::Draw => say::mark_draw(),
        Mark::Loss => say::mark_loss(),
        Mark::Route => return None,
    })
}
