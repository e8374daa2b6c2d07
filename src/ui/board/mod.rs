//! A game's board on the page: its picture, what screen readers see of it, and the pointer.

mod grid;
mod minimap;
mod pointer;
mod rulers;

pub use pointer::Intent;

use super::kit::{BoardFrame, Context, Needs, Node, Surface, el, words as say};
use crate::board::Cell;
use crate::game::{Controls, Device, Game, Input, Kind, Status};
use crate::play::controller::SavedView;
use crate::scene::camera::Camera;
use crate::scene::gesture::Pointers;
use crate::scene::marks::{self, Mark};
use crate::scene::{Colour, Point, Rect, Scene, confetti};
use grid::CellGrid;
use minimap::Minimap;
use std::sync::atomic::{AtomicU32, Ordering};

static LAST_ID: AtomicU32 = AtomicU32::new(0);

const CONFETTI_MILLIS: f64 = 1300.0;

/// What to show along with the game.
#[derive(Default)]
pub struct Extras<'a> {
    pub marks: &'a [(Cell, Mark)],
    pub route: &'a [Cell],
    /// The board is out of sight, for eyes and screen readers alike.
    pub is_hidden: bool,
    /// The game is moving by itself, so the focus stays put: each move of it would be read out.
    pub is_running: bool,
    /// A swipe would steer, if the game is one that is steered.
    pub is_in_play: bool,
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
    id: u32,
    kind: &'static Kind,
    pub camera: Camera,
    pub cursor: Cell,
    /// Whether the cursor is drawn. A player who only points has no use for it.
    pub shows_cursor: bool,
    grid: CellGrid,
    minimap: Minimap,
    pointers: Pointers,
    hovered: Option<Cell>,
    /// Where the mouse is, while it holds a chord.
    chord: Option<Point>,
    /// When the latest press began, and when the board last moved without the player moving it.
    pressed_at: f64,
    shifted_at: f64,
    /// Where a tap did nothing but zoom, until the next gesture.
    zoomed_at: Option<Point>,
    /// Whether a finger that slides here is for the board, as the page was last told.
    takes_slides: bool,
    /// Whether a move has been made since the last frame.
    has_new_move: bool,
    /// The camera keeps the cursor or the head in view, until the player looks elsewhere.
    is_following: bool,
    /// Whether a move, rather than an arrow key, put the cursor where it is.
    is_cursor_carried: bool,
    serial: usize,
    motion: Option<Span>,
    confetti: Option<Span>,
}

impl BoardView {
    pub fn new(kind: &'static Kind, game: &dyn Game) -> Self {
        Self {
            id: LAST_ID.fetch_add(1, Ordering::Relaxed),
            kind,
            camera: Camera::new(game.size(), kind.border),
            cursor: game.facts().head.unwrap_or_default(),
            shows_cursor: true,
            grid: CellGrid::new(game.size()),
            minimap: Minimap::default(),
            pointers: Pointers::default(),
            hovered: None,
            chord: None,
            pressed_at: 0.0,
            shifted_at: f64::NEG_INFINITY,
            zoomed_at: None,
            takes_slides: false,
            has_new_move: false,
            is_following: true,
            is_cursor_carried: false,
            serial: game.motion().serial,
            motion: None,
            confetti: None,
        }
    }

    /// Its place in a screen's view.
    pub fn node(&self) -> Node {
        Node::board(self.id)
    }

    /// Says that a tap only zoomed. It lies over the half of the board that the finger is not on.
    pub fn note(&self) -> Option<Node> {
        let is_finger_high = self.zoomed_at?.y < self.camera.window().centre().y;
        Some(el("p.board-note").flag("data-low", is_finger_high).text(say::zoomed()))
    }

    pub fn to_saved(&self) -> SavedView {
        SavedView { cursor: Some(self.cursor), zoom: self.camera.zoom().map(|zoom| zoom as usize) }
    }

    pub fn restore(&mut self, view: SavedView, game: &dyn Game) {
        let has_cursor = game.controls() == Controls::Cursor;
        if let Some(cell) = view.cursor.filter(|&cell| has_cursor && game.size().contains(cell)) {
            self.move_cursor(cell);
        }
        self.camera.set_zoom(view.zoom.map(|zoom| zoom as f32));
    }

    /// Shows the game's latest move, taking at most `max_millis` over it.
    pub fn show_move(&mut self, game: &dyn Game, max_millis: f64, cx: &Context) {
        let motion = game.motion();
        if std::mem::replace(&mut self.serial, motion.serial) != motion.serial {
            let millis = max_millis.min(motion.millis.into());
            self.motion =
                (millis > 0.0 && cx.may_animate()).then_some(Span { start: cx.env.now, millis });
        }
        (self.confetti, self.zoomed_at) = (None, None);
        (self.is_cursor_carried, self.has_new_move) = (true, true);
        if let Some(head) = game.facts().head {
            self.move_cursor(head);
        }
    }

    pub fn move_cursor(&mut self, cell: Cell) {
        (self.cursor, self.is_following) = (cell, true);
    }

    pub fn step_cursor(&mut self, way: crate::board::Direction, game: &dyn Game) {
        (self.shows_cursor, self.is_cursor_carried) = (true, false);
        self.move_cursor(game.size().step(self.cursor, way).unwrap_or(self.cursor));
    }

    pub fn celebrate(&mut self, cx: &Context) {
        self.confetti =
            cx.may_animate().then_some(Span { start: cx.env.now, millis: CONFETTI_MILLIS });
    }

    pub fn zoom_by(&mut self, factor: f32) {
        self.camera.zoom_by(factor, self.camera.window().centre());
        (self.is_following, self.zoomed_at) = (true, None);
    }

    pub fn needs(&self) -> Needs {
        match self.pointers.long_press_due() {
            _ if self.motion.is_some() || self.confetti.is_some() => Needs::Animation,
            Some(due) => Needs::FrameAt(due),
            None => Needs::Nothing,
        }
    }

    pub fn paint(
        &mut self,
        game: &dyn Game,
        extras: &Extras,
        surface: &Surface,
        cx: &Context,
    ) -> Option<BoardFrame> {
        if surface.board != self.id {
            return None;
        }
        let has_cursor = game.controls() == Controls::Cursor;
        let shows_focus = self.shows_cursor && cx.device == Device::Keyboard && surface.has_focus;
        let progress = Span::progress(&mut self.motion, cx.env.now);
        self.aim_camera(game, progress, surface, cx);

        let (rows, cols) = self.camera.in_view();
        let mut scene = Scene { rows, cols, progress, ..cx.scene(game.size()) };
        if extras.is_hidden {
            scene.rect(Rect::from(game.size()), 0.3, Colour::LINE);
        } else {
            game.draw(&mut scene);
            marks::route(&mut scene, extras.route);
            marks::draw(&mut scene, extras.marks, self.camera.scale() >= 32.0);
            self.draw_pointing(&mut scene, game, shows_focus);
        }
        // From here on, the scene is in pixels.
        scene.transform(0, self.camera.origin(), self.camera.scale());
        if has_cursor {
            let marked = self.hovered.or(shows_focus.then_some(self.cursor));
            rulers::draw(&mut scene, &self.camera, self.kind.border, marked);
        }
        self.minimap.draw(&mut scene, self.kind, game, &self.camera);
        let celebration = Span::progress(&mut self.confetti, cx.env.now);
        if celebration < 1.0 {
            confetti::draw(&mut scene, self.camera.window(), celebration);
        }

        // Each move of the focus is read out, and costs more than a frame. So it waits for a lull.
        let is_moving = extras.is_running || (self.is_cursor_carried && self.motion.is_some());
        let mut grid = self.grid.follow(self.cursor, is_moving, &self.camera);
        if surface.is_page_new || self.grid.has_moved() {
            self.grid.write_labels(&mut grid, self.kind, game, extras, surface, cx.language());
        }
        let is_steered = !has_cursor && extras.is_in_play;
        self.takes_slides = (is_steered || !self.camera.shows_all()) && cx.has_attention();
        Some(BoardFrame { scene, grid, takes_slides: self.takes_slides })
    }

    fn aim_camera(&mut self, game: &dyn Game, progress: f32, surface: &Surface, cx: &Context) {
        let has_cursor = game.controls() == Controls::Cursor;
        let margin = if has_cursor { rulers::WIDTH } else { 0.0 };
        let room = surface.extent.by(-margin, -margin);
        let window = Rect::new(margin, margin, room.x.max(1.0), room.y.max(1.0));
        let (old_window, old_origin) = (self.camera.window(), self.camera.origin());
        let usual = cx.settings.cell_size.filter(|_| self.kind.takes_cell_size);
        self.camera.set_usual_scale(usual.map(f32::from));
        self.camera.set_window(window, surface.ratio);
        if self.is_following {
            let still_to_go =
                game.motion().glide.map(Point::from).unwrap_or_default() * (1.0 - progress);
            self.camera.follow(Point::from(game.facts().head.unwrap_or(self.cursor)) - still_to_go);
        }
        // The panel at the end takes its room a frame after the move.
        let is_squeezed = window != old_window && game.status() != Status::Playing;
        if (std::mem::take(&mut self.has_new_move) || is_squeezed)
            && let Some(cell) = game.facts().sequel
        {
            self.camera.bring_into_view(cell);
            self.is_following = false;
        }
        let has_shifted =
            window != old_window || (has_cursor && self.camera.origin() != old_origin);
        if has_shifted && old_window != Rect::default() {
            self.shifted_at = cx.env.now;
        }
    }

    fn draw_pointing(&self, scene: &mut Scene, game: &dyn Game, shows_focus: bool) {
        let pixel = 1.0 / self.camera.scale();
        if game.controls() != Controls::Cursor {
            // With no cursor to show the focus, the whole board does.
            let edge = Rect::from(game.size()).shrunk(pixel - self.kind.border);
            if shows_focus {
                scene.frame(edge, 0.5, 2.0 * pixel, Colour::INK.faded(0.6));
            }
            return;
        }
        let pressed = self.chord.or(self.pointers.pressed()).and_then(|at| self.camera.cell_at(at));
        let input = pressed.map(if self.chord.is_some() { Input::Chord } else { Input::Tap });
        for cell in input.map(|input| game.pressed_by(input)).unwrap_or_default() {
            scene.rect(Rect::from(cell).shrunk(0.04), 0.14, Colour::FLOOR.faded(0.7));
        }
        for (cell, opacity) in [(self.hovered, 0.1), (pressed, 0.16)] {
            if let Some(cell) = cell {
                scene.rect(Rect::from(cell).shrunk(0.04), 0.14, Colour::INK.faded(opacity));
            }
        }
        if shows_focus {
            marks::cursor(scene, self.cursor, pixel.min(0.05));
        }
    }
}
