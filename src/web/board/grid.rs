//! The board as a screen reader meets it: a transparent `role="grid"` exactly over the canvas.

use super::Extras;
use crate::board::{Cell, Size};
use crate::games::{Game, Mark, Status};
use crate::scene::Point;
use crate::scene::camera::Camera;
use crate::text::{Language, Text, page as say};
use crate::web::dom::language;
use crate::web::input::focused_in;
use crate::web::platform::{self, create};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, Node};

/// More elements than this would slow both the page and the screen reader.
const MAX_CELLS: usize = 1000;
const MAX_ROWS: usize = 31;

/// All that a cell's label depends on, apart from what is the same for every cell.
type Content = (char, Option<Mark>);

pub struct CellGrid {
    element: HtmlElement,
    board: Size,
    /// The part of the board that is in the DOM: its size, and its first cell.
    window: Size,
    first: Cell,
    rows: Vec<HtmlElement>,
    cells: Vec<(HtmlElement, Option<Content>)>,
    /// What all the labels were written for.
    written_for: Option<(Cell, Language, Status)>,
    tab_stop: Option<usize>,
    placement: Option<(Point, f32)>,
}

impl CellGrid {
    pub fn new(board: Size) -> Self {
        let rows = board.rows.min(MAX_ROWS.max(MAX_CELLS / board.cols));
        let window = Size::new(rows, board.cols.min(MAX_CELLS / rows));
        let element = with_role("grid");
        set(&element, "aria-rowcount", &board.rows.to_string());
        set(&element, "aria-colcount", &board.cols.to_string());
        // Copying a row is much quicker than making its cells one by one.
        let model = with_role("row");
        for col in 1..=window.cols {
            let cell = with_role("gridcell");
            set(&cell, "aria-colindex", &col.to_string());
            let _ = model.append_child(&cell);
        }
        let (mut rows, mut cells) = (Vec::new(), Vec::new());
        for row in (0..window.rows).filter_map(|_| model.clone_node_with_deep(true).ok()) {
            let children = std::iter::successors(row.first_child(), Node::next_sibling);
            cells.extend(children.map(|cell| (cell.unchecked_into(), None)));
            let _ = element.append_child(&row);
            rows.push(row.unchecked_into());
        }
        let first = Cell::default();
        Self {
            element,
            board,
            window,
            first,
            rows,
            cells,
            written_for: None,
            tab_stop: None,
            placement: None,
        }
    }

    pub fn element(&self) -> &Element {
        &self.element
    }

    pub fn has_focus(&self) -> bool {
        self.element.contains(focused_in(&self.element).as_deref())
    }

    /// The cell that an element of the grid stands for.
    pub fn cell_of(&self, element: &Element) -> Option<Cell> {
        let place = self.cells.iter().position(|(cell, _)| **cell == *element)?;
        Some(self.on_board(place))
    }

    fn on_board(&self, place: usize) -> Cell {
        let cell = self.window.cell(place);
        Cell::new(self.first.row + cell.row, self.first.col + cell.col)
    }

    fn place_of(&self, cell: Cell) -> Option<usize> {
        let inside =
            Cell::new(cell.row.checked_sub(self.first.row)?, cell.col.checked_sub(self.first.col)?);
        self.window.contains(inside).then(|| self.window.index(inside))
    }

    pub fn update(
        &mut self,
        game: &dyn Game,
        label: &Text,
        cursor: Cell,
        extras: &Extras,
        camera: &Camera,
    ) {
        if self.place_of(cursor).is_none() && !(extras.is_running && self.tab_stop.is_some()) {
            let start = |middle: usize, length: usize, all: usize| {
                middle.saturating_sub(length / 2).min(all - length)
            };
            let row = start(cursor.row, self.window.rows, self.board.rows);
            self.first = Cell::new(row, start(cursor.col, self.window.cols, self.board.cols));
        }
        let now_for = (self.first, language(), game.status());
        let was_for = self.written_for.replace(now_for);
        if was_for != Some(now_for) {
            set(&self.element, "aria-label", label.get(language()));
            self.renumber(was_for.map_or(0, |(first, ..)| first.col) != self.first.col);
        }
        self.write_labels(game, extras);
        if let Some(place) =
            self.place_of(cursor).filter(|_| !extras.is_running || self.tab_stop.is_none())
        {
            self.move_tab_stop(place);
        }
        self.lay_over(camera);
    }

    fn renumber(&mut self, columns_too: bool) {
        self.cells.iter_mut().for_each(|(_, content)| *content = None);
        for (row, element) in (self.first.row + 1..).zip(&self.rows) {
            set(element, "aria-rowindex", &row.to_string());
        }
        for (place, (element, _)) in self.cells.iter().enumerate().filter(|_| columns_too) {
            set(element, "aria-colindex", &(self.on_board(place).col + 1).to_string());
        }
    }

    /// Writes only the labels whose cell has changed.
    fn write_labels(&mut self, game: &dyn Game, extras: &Extras) {
        let mut marks = vec![None; self.cells.len()];
        for &(cell, mark) in extras.marks {
            self.place_of(cell).iter().for_each(|&place| marks[place] = Some(mark));
        }
        for (place, mark) in marks.into_iter().enumerate() {
            let cell = self.on_board(place);
            let content = if extras.is_veiled { (' ', None) } else { (game.symbol(cell), mark) };
            let (element, written) = &mut self.cells[place];
            if written.replace(content) != Some(content) {
                let mut text = if extras.is_veiled { say::paused() } else { game.label(cell) };
                if let Some(mark) = content.1.and_then(describe) {
                    text = Text::list([text, mark]);
                }
                set(
                    element,
                    "aria-label",
                    say::cell_label(cell.row + 1, cell.col + 1, text).get(language()),
                );
            }
        }
    }

    /// The grid is one stop for Tab, and that stop is the cursor's cell.
    fn move_tab_stop(&mut self, place: usize) {
        let old = self.tab_stop.replace(place);
        if old == Some(place) {
            return;
        }
        let element = &self.cells[place].0;
        set(element, "tabindex", "0");
        set(element, "data-main", "");
        if self.has_focus() {
            platform::focus(element);
        }
        for name in ["tabindex", "data-main"] {
            old.iter().for_each(|&old| drop(self.cells[old].0.remove_attribute(name)));
        }
    }

    pub fn focus(&self) {
        self.tab_stop.iter().for_each(|&place| platform::focus(&self.cells[place].0));
    }

    fn lay_over(&mut self, camera: &Camera) {
        let scale = camera.scale();
        let corner =
            camera.origin() + Point::new(self.first.col as f32, self.first.row as f32) * scale;
        let old = self.placement.replace((corner, scale));
        // Thousandths of a pixel, as whole numbers: writing a float would cost 10 kB of download.
        let pixels = |length: f32| format!("{}e-3px", (length * 1000.0) as i64);
        let style = self.element.style();
        if old != self.placement {
            let _ = style.set_property(
                "transform",
                &format!("translate({},{})", pixels(corner.x), pixels(corner.y)),
            );
        }
        if old.is_none_or(|(_, old_scale)| old_scale != scale) {
            let _ = style.set_property("width", &pixels(self.window.cols as f32 * scale));
            let _ = style.set_property("height", &pixels(self.window.rows as f32 * scale));
        }
    }
}

fn describe(mark: Mark) -> Option<Text> {
    Some(match mark {
        Mark::Chance(thousandths) => say::chance(Mark::percent(thousandths)),
        Mark::Good => say::mark_good(),
        Mark::Bad => say::mark_bad(),
        Mark::Reason => say::mark_reason(),
        Mark::Win => say::mark_win(),
        Mark::Draw => say::mark_draw(),
        Mark::Loss => say::mark_loss(),
        Mark::Route => return None,
    })
}

fn with_role(role: &str) -> HtmlElement {
    let element = create("div", "");
    set(&element, "role", role);
    element
}

fn set(element: &Element, name: &str, value: &str) {
    let _ = element.set_attribute(name, value);
}
