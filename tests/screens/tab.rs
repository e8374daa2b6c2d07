//! A browser tab with one element in it. It does what `src/web/` and the shell would.

use crate::storage::Browser;
use glass_arcade::Language;
use glass_arcade::internals::board::Cell;
use glass_arcade::internals::game::Options;
use glass_arcade::internals::play::controller::{Clock, Request};
use glass_arcade::internals::play::store::Storage;
use glass_arcade::internals::scene::{Point, Rect};
use glass_arcade::internals::ui::app::{App, Host};
use glass_arcade::internals::ui::kit::*;
use serde_json::Value;
use std::rc::Rc;

/// Mines on the diagonal. The other two corners each open half of the board.
pub const MINES: &str = "game=mines&seed=1&board=*..../...../..*../...../....*";
pub const TWO_PLAYERS: &str = "game=tictactoe&seed=1&opponent=human";
/// A tick is a quarter of a second.
pub const SLOW_SNAKE: &str = "game=snake&seed=1&speed=1&walls=wrap";
pub const FIRST_PUZZLE: &str = "right;right;right;down;down;right;right;right";

/// One person's browser. Its tabs share their storage and their clock.
#[derive(Clone, Default)]
pub struct Computer {
    pub browser: Browser,
    pub time: Rc<std::cell::Cell<f64>>,
    pub minutes_ahead: Rc<std::cell::Cell<i32>>,
}

impl Clock for Computer {
    fn now(&self) -> f64 {
        self.time.get()
    }

    fn date(&self) -> u64 {
        1_800_000_000_000 + self.time.get() as u64
    }

    fn minutes_ahead(&self) -> i32 {
        self.minutes_ahead.get()
    }
}

impl Platform for Computer {
    fn storage(&self) -> Option<Box<dyn Storage>> {
        Some(Box::new(self.browser.clone()))
    }

    fn prefers(&self, _: Media) -> bool {
        false
    }

    fn extent(&self) -> Point {
        Point::new(360.0, 640.0)
    }

    fn has_focus(&self) -> bool {
        true
    }

    fn link_base(&self) -> String {
        "https://arcade.example/".to_owned()
    }

    fn script_address(&self) -> Option<String> {
        None
    }
}

impl Computer {
    /// Opens the arcade's own page.
    pub fn open(&self, query: &str) -> Tab {
        Tab::new(self, query, true)
    }

    /// Opens a page with an element that has these attributes.
    pub fn embed(&self, query: &str) -> Tab {
        Tab::new(self, query, false)
    }
}

pub fn open(query: &str) -> Tab {
    Computer::default().open(query)
}

pub struct Tab {
    pub app: App,
    pub computer: Computer,
    is_page: bool,
    /// What the address bar or the attributes say.
    pub address: Options,
    /// The addresses that Back leads to.
    pub history: Vec<Options>,
    pub page: Node,
    pub extent: Point,
    /// Where the board is, and the size of a cell.
    board: (Point, f32),
    pub effects: Vec<Effect>,
    /// How often the page was described, and how often only the board was drawn.
    pub drawn: (usize, usize),
}

impl Tab {
    fn new(computer: &Computer, query: &str, is_page: bool) -> Self {
        let mut tab = Self {
            app: App::new(Rc::new(computer.clone())),
            computer: computer.clone(),
            is_page,
            address: Options::default(),
            history: Vec::new(),
            page: Node::default(),
            extent: Point::new(600.0, 600.0),
            board: Default::default(),
            effects: Vec::new(),
            drawn: (0, 0),
        };
        tab.set_address(Options::from_query(query));
        tab
    }

    /// As Back and Forward do, or a host that changes the attributes.
    pub fn set_address(&mut self, address: Options) {
        self.address = address.clone();
        let host = Host { is_page: self.is_page, language: Language::English };
        self.turn(|app| app.configure(0, address, host, None));
    }

    pub fn reload(&mut self) {
        self.turn(|app| app.set_in_sight(false));
        *self = Self::new(&self.computer, &self.address.to_query(), self.is_page);
    }

    /// Everything takes a millisecond, so that no two saves have the same stamp.
    pub fn turn<T>(&mut self, act: impl FnOnce(&mut App) -> T) -> T {
        self.computer.time.set(self.computer.now() + 1.0);
        let result = self.instant_turn(act);
        while self.app.needs() == Needs::Work {
            let now = self.computer.now();
            self.instant_turn(|app| app.frame(now));
        }
        result
    }

    fn instant_turn<T>(&mut self, act: impl FnOnce(&mut App) -> T) -> T {
        self.app.start_turn();
        let result = act(&mut self.app);
        self.draw();
        for effect in self.app.finish_turn() {
            if let (Effect::Emit("arcade-navigate", place), true) = (&effect, self.is_page) {
                self.follow(&serde_json::from_str(place).unwrap());
            }
            self.effects.push(effect);
        }
        result
    }

    fn follow(&mut self, place: &Value) {
        let overruled: Vec<_> = place["overruled"].as_str().unwrap().split(' ').collect();
        let lasting = self.address.only(&settings::names()).without(&overruled);
        let address = Options::from_link(place["link"].as_str().unwrap()).and(&lasting);
        let before = std::mem::replace(&mut self.address, address.clone());
        if place["isNewPlace"] == true {
            self.history.push(before);
        }
        self.app.configure(0, address, Host { is_page: true, language: Language::English }, None);
    }

    fn draw(&mut self) {
        match self.app.take_change() {
            Change::None => return,
            Change::Picture => self.drawn.1 += 1,
            Change::Page => {
                self.drawn.0 += 1;
                self.page = self.app.view();
            }
        }
        let surface = Surface {
            board: board_in(&self.page).unwrap_or(u32::MAX),
            extent: self.extent,
            ratio: 1.0,
            has_focus: true,
            is_page_new: true,
            is_in_a_hurry: false,
        };
        if let Some(BoardFrame { grid, .. }) = self.app.paint(&surface)
            && let Some(Rect { corner, extent }) = grid.place
        {
            self.board = (corner, extent.x / grid.sizes.1.cols as f32);
        }
    }

    /// Lets time pass, with frames at this rate whenever the app wants them. Counts those.
    pub fn wait_at(&mut self, millis: u32, hertz: u32) -> usize {
        let (end, mut frames) = (self.computer.now() + f64::from(millis), 0);
        while self.computer.now() < end {
            let now = end.min(self.computer.now() + 1000.0 / f64::from(hertz));
            self.computer.time.set(now);
            if !matches!(self.app.needs(), Needs::Nothing)
                && !matches!(self.app.needs(), Needs::FrameAt(due) if due > now)
            {
                self.instant_turn(|app| app.frame(now));
                frames += 1;
            }
        }
        frames
    }

    pub fn wait(&mut self, millis: u32) -> usize {
        self.wait_at(millis, 50)
    }

    /// Presses keys by their codes, which are parted by spaces. `^z` is Ctrl+Z.
    pub fn press(&mut self, codes: &str) -> &mut Self {
        for code in codes.split(' ') {
            let shortcut = code.strip_prefix('^').and_then(|letter| letter.chars().next());
            let key = Key { code: code.to_owned(), shortcut, ..Key::default() };
            self.turn(|app| app.send(Event::Key(&key)));
        }
        self
    }

    /// Calls `play()` with each of the commands, which are parted by `;`.
    pub fn play(&mut self, commands: &str) -> &mut Self {
        for typed in commands.split(';') {
            self.turn(|app| app.request(Request::Call(1, typed.to_owned())));
            let answer =
                self.effects.iter().rev().find(|effect| matches!(effect, Effect::Answer(1, _)));
            assert!(matches!(answer, Some(Effect::Answer(_, Ok(_)))), "{typed}: {answer:?}");
        }
        self
    }

    /// Where the middle of a cell is. Rows and columns count from 1.
    pub fn pixel_of(&self, row: usize, col: usize) -> Point {
        self.board.0 + Point::from(Cell::new(row - 1, col - 1)) * self.board.1
    }

    pub fn point(&mut self, phase: Phase, pointer: Pointer) {
        self.turn(|app| app.send(Event::Board(BoardEvent::Pointer(phase, pointer))));
    }

    pub fn click_cell(&mut self, row: usize, col: usize) -> &mut Self {
        let pointer =
            Pointer { at: self.pixel_of(row, col), is_primary: true, ..Pointer::default() };
        self.point(Phase::Down, pointer);
        self.point(Phase::Up, pointer);
        self
    }

    /// Uses the last control of this name that is not covered, looking behind More if need be.
    pub fn click(&mut self, name: &str) -> &mut Self {
        self.fill(name, None)
    }

    pub fn fill(&mut self, name: &str, text: Option<&str>) -> &mut Self {
        if !self.has(name) && self.has("More") {
            self.click("More");
        }
        let found = control(&self.page, name, None, false);
        let (message, value) = found.unwrap_or_else(|| panic!("no {name} in: {}", self.text()));
        self.turn(|app| app.send(Event::Message(&message, text.unwrap_or(&value))));
        self
    }

    /// What the box of this name holds.
    pub fn typed_in(&self, name: &str) -> String {
        control(&self.page, name, None, false).unwrap().1
    }

    pub fn has(&self, name: &str) -> bool {
        control(&self.page, name, None, false).is_some()
    }

    /// What the box with this id holds.
    pub fn value_by_id(&self, id: &str) -> String {
        fn find<'a>(node: &'a Node, id: &str) -> Option<&'a str> {
            let own = attribute(node, "value").filter(|_| attribute(node, "id") == Some(id));
            own.or_else(|| node.0.children.iter().find_map(|child| find(child, id)))
        }
        find(&self.page, id).unwrap().to_owned()
    }

    /// All the words that can be seen.
    pub fn text(&self) -> String {
        text_of(&self.page)
    }

    #[track_caller]
    pub fn shows(&self, words: &str) {
        assert!(self.text().contains(words), "no “{words}” in: {}", self.text());
    }

    pub fn state(&mut self) -> Value {
        serde_json::from_str(&self.instant_turn(App::state)).unwrap()
    }

    pub fn record(&mut self) -> String {
        self.instant_turn(App::record).unwrap()
    }
}

pub fn attribute<'a>(node: &'a Node, name: &str) -> Option<&'a str> {
    node.0.attributes.iter().find(|(known, _)| *known == name).map(|(_, value)| &value[..])
}

fn board_in(node: &Node) -> Option<u32> {
    match node.0.content {
        _ if attribute(node, "hidden").is_some() => None,
        Content::Board(id) => Some(id),
        _ => node.0.children.iter().find_map(board_in),
    }
}

pub fn text_of(node: &Node) -> String {
    match &node.0.content {
        _ if attribute(node, "hidden").is_some() || attribute(node, "aria-live").is_some() => {
            String::new()
        }
        Content::Text(text) => text.clone(),
        _ => {
            let parts = node.0.children.iter().map(text_of).filter(|text| !text.is_empty());
            parts.collect::<Vec<_>>().join(" ")
        }
    }
}

/// A control goes by its own words, or by its label's. A submit button stands for its form.
fn control(
    node: &Node,
    name: &str,
    form: Option<&Message>,
    is_labelled: bool,
) -> Option<(Message, String)> {
    if attribute(node, "inert").is_some() {
        return None;
    }
    let is_form = node.0.selector.starts_with("form");
    let is_named =
        is_labelled || attribute(node, "aria-label") == Some(name) || text_of(node) == name;
    let own = match attribute(node, "type") {
        Some("submit") => form,
        _ => node.0.message.as_ref().filter(|_| !is_form),
    };
    if let (Some(message), true) = (own, is_named) {
        return Some((message.clone(), attribute(node, "value").unwrap_or_default().to_owned()));
    }
    let form = if is_form { node.0.message.as_ref() } else { form };
    // A menu's label has the words of its options after its own.
    let is_headed = node.0.children.first().is_some_and(|first| text_of(first) == name);
    let is_label = (is_named || is_headed) && node.0.selector.starts_with("label");
    node.0.children.iter().rev().find_map(|child| control(child, name, form, is_label))
}
