//! A game's board on the page: the canvas, the grid that screen readers see, and the pointer.

mod grid;
mod minimap;
mod pointer;
mod rulers;

pub use pointer::Intent;

use super::canvas::{Painter, extent_of};
use super::context::Context;
use super::platform::create;
use super::screen::Needs;
use crate::board::Cell;
use crate::games::{Device, Game, Mark};
use crate::scene::camera::Camera;
use crate::scene::gesture::Pointers;
use crate::scene::{Colour, Point, Rect, Scene, marks};
use crate::text::Text;
use grid::CellGrid;
use minimap::Minimap;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement};

const CONFETTI_MILLIS: f64 = 1300.0;

/// What to show along with the game.
#[derive(Default)]
pub struct Extras<'a> {
    pub marks: &'a [(Cell, Mark)],
    pub route: &'a [Cell],
    /// The board is out of sight, for eyes and screen readers alike.
    pub is_veiled: bool,
    /// The game is moving by itself, so the focus stays put: each move of it would be read out.
    pub is_running: bool,
}

/// Something that plays out over time.
#[derive(Clone, Copy)]
struct Span {
    start: f64,
    millis: f64,
}

impl Span {
    /// How far along it is. Once it is over, `span` is emptied.
    fn progress(span: &mut Option<Self>, now: f64) -> f32 {
        span.take_if(|span| now >= span.start + span.millis);
        span.map_or(1.0, |span| ((now - span.start) / span.millis).max(0.0) as f32)
    }
}

pub struct BoardView {
    pub element: Element,
    pub camera: Camera,
    pub cursor: Cell,
    /// Whether the cursor is drawn. A player who only points has no use for it.
    pub shows_cursor: bool,
    canvas: HtmlCanvasElement,
    grid: CellGrid,
    minimap: Minimap,
    pointers: Pointers,
    hovered: Option<Cell>,
    /// The camera keeps the cursor or the head in view, until the player looks elsewhere.
    is_following: bool,
    serial: usize,
    motion: Option<Span>,
    confetti: Option<Span>,
}

impl BoardView {
    pub fn new(game: &dyn Game) -> Self {
        let (element, canvas, grid) =
            (create("div", "board"), create("canvas", ""), CellGrid::new(game.size()));
        let _ = canvas.set_attribute("aria-hidden", "true");
        let _ = element.set_attribute("part", "board");
        let _ = element.append_with_node_2(&canvas, grid.element());
        Self {
            element: element.into(),
            camera: Camera::new(game.size(), game.border()),
            cursor: game.focus().unwrap_or_default(),
            shows_cursor: true,
            canvas: canvas.unchecked_into(),
            grid,
            minimap: Minimap::default(),
            pointers: Pointers::default(),
            hovered: None,
            is_following: true,
            serial: game.motion().serial,
            motion: None,
            confetti: None,
        }
    }

    /// Shows the game's latest move, taking at most `most_millis` over it.
    pub fn show_move(&mut self, game: &dyn Game, most_millis: f64, cx: &Context) {
        let motion = game.motion();
        if std::mem::replace(&mut self.serial, motion.serial) != motion.serial {
            let millis = most_millis.min(motion.millis.into());
            self.motion =
                (millis > 0.0 && cx.may_animate()).then_some(Span { start: cx.now, millis });
        }
        self.confetti = None;
        if let Some(head) = game.focus() {
            self.move_cursor(head);
        }
    }

    pub fn move_cursor(&mut self, cell: Cell) {
        (self.cursor, self.is_following) = (cell, true);
    }

    pub fn celebrate(&mut self, cx: &Context) {
        self.confetti = cx.may_animate().then_some(Span { start: cx.now, millis: CONFETTI_MILLIS });
    }

    pub fn zoom_by(&mut self, factor: f32) {
        self.camera.zoom_by(factor, self.camera.window().centre());
        self.is_following = true;
    }

    pub fn needs(&self) -> Needs {
        match self.pointers.long_press_due() {
            _ if self.motion.is_some() || self.confetti.is_some() => Needs::Animation,
            Some(due) => Needs::FrameAt(due),
            None => Needs::Nothing,
        }
    }

    pub fn paint(&mut self, game: &dyn Game, label: &Text, extras: &Extras, cx: &Context) {
        let extent = extent_of(&self.element);
        let has_cursor = game.controls().has_cursor();
        let progress = Span::progress(&mut self.motion, cx.now);
        let confetti = Span::progress(&mut self.confetti, cx.now);
        let painter = Painter::new(&self.canvas, extent, &cx.palette);
        let margin = if has_cursor { rulers::WIDTH } else { 0.0 };
        let window =
            Rect::new(margin, margin, (extent.x - margin).max(1.0), (extent.y - margin).max(1.0));
        self.camera.set_window(window, painter.as_ref().map_or(1.0, |painter| painter.ratio));
        if self.is_following {
            self.camera.follow(game.moving_focus(progress).unwrap_or(self.cursor.into()));
        }
        // A page may scroll under a finger on the board only when the board has no use for it.
        let takes_slides = !has_cursor || !self.camera.shows_all();
        let _ = self.element.toggle_attribute_with_force("data-slides", takes_slides);
        self.grid.update(game, label, self.cursor, extras, &self.camera);
        let Some(mut painter) = painter else { return };

        let (rows, cols) = self.camera.in_view();
        let mut scene = Scene { rows, cols, progress, ..cx.scene(game.size()) };
        if extras.is_veiled {
            scene.rect(Rect::from(game.size()), 0.3, Colour::Line);
        } else {
            game.draw(&mut scene);
            marks::route(&mut scene, extras.route);
            marks::draw(&mut scene, extras.marks, self.camera.scale() >= 32.0);
            self.draw_pointing(&mut scene, game, cx);
        }
        painter.paint(&scene, self.camera.origin(), self.camera.scale());

        let mut over = Scene::default();
        if has_cursor {
            rulers::draw(
                &mut over,
                &self.camera,
                game,
                self.hovered.or(self.shows_focus(cx).then_some(self.cursor)),
            );
        }
        self.minimap.paint(game, &self.camera, &mut painter, &mut over, cx);
        if confetti < 1.0 {
            marks::confetti(&mut over, window, confetti);
        }
        painter.paint(&over, Point::default(), 1.0);
    }

    /// Whether the keyboard's place has to be shown.
    fn shows_focus(&self, cx: &Context) -> bool {
        self.shows_cursor && cx.device == Device::Keyboard && self.grid.has_focus()
    }

    fn draw_pointing(&self, scene: &mut Scene, game: &dyn Game, cx: &Context) {
        let pixel = 1.0 / self.camera.scale();
        if !game.controls().has_cursor() {
            // With no cursor to show the focus, the whole board does.
            let edge = Rect::from(game.size()).shrunk(pixel - game.border());
            if self.shows_focus(cx) {
                scene.frame(edge, 0.5, 2.0 * pixel, Colour::Ink.faded(0.6));
            }
            return;
        }
        let pressed = self.pointers.pressed().and_then(|at| self.camera.cell_at(at));
        for (cell, opacity) in [(self.hovered, 0.1), (pressed, 0.16)] {
            if let Some(cell) = cell {
                scene.rect(Rect::from(cell).shrunk(0.04), 0.14, Colour::Ink.faded(opacity));
            }
        }
        if self.shows_focus(cx) {
            marks::cursor(scene, self.cursor, pixel.min(0.05));
        }
    }
}
