//! A board in the page: its canvas, and the transparent grid over it.

use super::canvas::{Canvas, extent_of};
use super::exports::with_page;
use super::palette::Palette;
use super::platform::{self, create, focused_in};
use crate::board::{Cell, Size};
use crate::scene::{Point, Rect};
use crate::ui::kit::{BoardFrame, Change, GridChanges, Surface};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, MouseEvent, Node, ResizeObserver};

pub struct Board {
    id: u32,
    element: Element,
    canvas: Canvas,
    grid: HtmlElement,
    /// A row is empty until one of its cells is needed.
    rows: Vec<(Element, Vec<Element>)>,
    /// Copying a row is much quicker than making its cells one by one.
    model_row: HtmlElement,
    cols: usize,
    first_col: usize,
    tab_stop: Option<Element>,
    takes_slides: bool,
    /// Asking for it makes the browser lay out the page, so it is kept until it changes.
    extent: Option<Point>,
    /// As it was last found. Frames of an animation do not ask again.
    surface: Surface,
    observer: (ResizeObserver, Closure<dyn FnMut()>),
}

impl Board {
    pub fn new(id: u32, element: Element) -> Self {
        let (canvas, grid) = (create("canvas"), with_role("grid"));
        set(&canvas, "aria-hidden", "true");
        let _ = element.append_with_node_2(&canvas, &grid);
        let on_resize = Closure::new(|| {
            with_page(&mut |page| {
                if page.tree.shown_board().is_some_and(Board::measure) {
                    page.paint_board(Change::Picture);
                }
            });
        });
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).unwrap_throw();
        observer.observe(&element);
        Self {
            id,
            element,
            canvas: Canvas::new(canvas.into()),
            grid,
            rows: Vec::new(),
            model_row: with_role("row"),
            cols: 1,
            first_col: 0,
            tab_stop: None,
            takes_slides: false,
            extent: None,
            surface: Surface::default(),
            observer: (observer, on_resize),
        }
    }

    pub fn forget_size(&mut self) {
        self.extent = None;
    }

    /// Whether its size has changed.
    fn measure(&mut self) -> bool {
        let extent = Some(extent_of(&self.element));
        std::mem::replace(&mut self.extent, extent) != extent
    }

    pub fn last_surface(&self) -> Surface {
        Surface { is_page_new: false, ..self.surface }
    }

    pub fn surface(&mut self, change: Change, has_painted: bool) -> Surface {
        // A board has no size while another screen hides it.
        self.extent.take_if(|extent| extent.x == 0.0);
        let extent = *self.extent.get_or_insert_with(|| extent_of(&self.element));
        self.surface = Surface {
            board: self.id,
            extent,
            ratio: Canvas::ratio_for(extent),
            has_focus: self.has_focus(),
            is_page_new: change == Change::Page,
            is_in_a_hurry: !has_painted,
        };
        self.surface
    }

    pub fn show(&mut self, frame: BoardFrame, palette: &Palette) {
        self.canvas.show(frame.scene, self.surface.extent, self.surface.ratio, palette);
        self.update_grid(frame.grid);
        if std::mem::replace(&mut self.takes_slides, frame.takes_slides) != frame.takes_slides {
            let _ = self.element.toggle_attribute_with_force("data-slides", frame.takes_slides);
        }
    }

    /// Where on the board an event happened.
    pub fn point_of(&self, event: &MouseEvent) -> Point {
        let frame = self.element.get_bounding_client_rect();
        let x = f64::from(event.client_x()) - frame.x();
        let y = f64::from(event.client_y()) - frame.y();
        // Slides and some themes scale the whole element with a transform.
        let scale = self.element.client_width() as f32 / frame.width().max(1.0) as f32;
        Point::new(x as f32, y as f32) * scale
    }

    pub fn place_of(&self, cell: &Element) -> Option<usize> {
        let col_in = |cells: &[Element]| cells.iter().position(|known| known == cell);
        (0..).zip(&self.rows).find_map(|(row, (_, cells))| Some(row * self.cols + col_in(cells)?))
    }

    /// A pointer has gone down here. It is heard wherever it lifts.
    pub fn take_pointer(&self, id: i32) {
        let _ = self.element.set_pointer_capture(id);
    }

    pub fn take_focus(&self) {
        self.tab_stop.iter().for_each(platform::focus);
    }

    fn has_focus(&self) -> bool {
        self.grid.contains(focused_in(&self.grid).as_deref())
    }

    fn update_grid(&mut self, changes: GridChanges) {
        let (board, window) = changes.sizes;
        if self.rows.is_empty() {
            self.build_grid(board, window);
        }
        if let Some((label, first)) = changes.heading {
            set(&self.grid, "aria-label", &label);
            self.renumber(first);
        }
        for (place, label) in changes.labels {
            set(self.cell(place), "aria-label", &label);
        }
        changes.tab_stop.into_iter().for_each(|place| self.move_tab_stop(place));
        changes.place.into_iter().for_each(|place| self.lay_over(place));
    }

    fn build_grid(&mut self, board: Size, window: Size) {
        set(&self.grid, "aria-rowcount", &board.rows.to_string());
        set(&self.grid, "aria-colcount", &board.cols.to_string());
        self.cols = window.cols;
        for col in 1..=window.cols {
            let cell = with_role("gridcell");
            set(&cell, "aria-colindex", &col.to_string());
            let _ = self.model_row.append_child(&cell);
        }
        for row in (0..window.rows).map(|_| with_role("row")) {
            let _ = self.grid.append_child(&row);
            self.rows.push((row.into(), Vec::new()));
        }
    }

    fn cell(&mut self, place: usize) -> &Element {
        let (row, cells) = &mut self.rows[place / self.cols];
        if cells.is_empty() {
            let full: Element =
                self.model_row.clone_node_with_deep(true).unwrap_throw().unchecked_into();
            set(&full, "aria-rowindex", &row.get_attribute("aria-rowindex").unwrap_or_default());
            let _ = self.grid.replace_child(&full, row);
            (*cells, *row) = (cells_of(&full), full);
        }
        &cells[place % self.cols]
    }

    fn renumber(&mut self, first: Cell) {
        for (number, (row, _)) in (first.row + 1..).zip(&self.rows) {
            set(row, "aria-rowindex", &number.to_string());
        }
        if std::mem::replace(&mut self.first_col, first.col) == first.col {
            return;
        }
        let model = cells_of(&self.model_row);
        for cells in self.rows.iter().map(|(_, cells)| cells).chain([&model]) {
            for (number, cell) in (first.col + 1..).zip(cells) {
                set(cell, "aria-colindex", &number.to_string());
            }
        }
    }

    fn move_tab_stop(&mut self, place: usize) {
        let cell = self.cell(place).clone();
        set(&cell, "tabindex", "0");
        set(&cell, "data-main", "");
        if self.has_focus() {
            platform::focus(&cell);
        }
        if let Some(old) = self.tab_stop.replace(cell) {
            let _ = old.remove_attribute("tabindex");
            let _ = old.remove_attribute("data-main");
        }
    }

    fn lay_over(&self, Rect { corner, extent }: Rect) {
        // Thousandths of a pixel, as whole numbers: writing a float would cost 10 kB of download.
        let pixels = |length: f32| format!("{}e-3px", (length * 1000.0) as i64);
        let shift = ["translate(", &pixels(corner.x), ",", &pixels(corner.y), ")"].concat();
        let style = self.grid.style();
        let _ = style.set_property("transform", &shift);
        let _ = style.set_property("width", &pixels(extent.x));
        let _ = style.set_property("height", &pixels(extent.y));
    }
}

impl Drop for Board {
    fn drop(&mut self) {
        self.observer.0.disconnect();
    }
}

fn cells_of(row: &Element) -> Vec<Element> {
    std::iter::successors(row.first_child(), Node::next_sibling)
        .map(JsCast::unchecked_into)
        .collect()
}

fn with_role(role: &str) -> HtmlElement {
    let element = create("div");
    set(&element, "role", role);
    element
}

fn set(element: &Element, name: &str, value: &str) {
    let _ = element.set_attribute(name, value);
}
