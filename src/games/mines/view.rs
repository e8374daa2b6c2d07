//! Minesweeper as the player meets it: in characters, in words and in figures.

use super::bbbv::{bbbv, bbbv_left};
use super::game::{Mines, Move};
use super::layout::Layout;
use super::options::LEVEL;
use super::rules::{Outcome, Square};
use super::words as say;
use crate::board::{Cell, Size};
use crate::game::{
    Answer, Best, Controls, Ending, Facts, Game, Input, Motion, Move as _, Question, Response,
    Stat, Status, Symbol,
};
use crate::json::Json;
use crate::scene::Scene;
use crate::sound::Cue;
use crate::text::{Decimal, Problem, Text, common};

/// What a cell shows. It takes a loss for the secrets to appear.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Face {
    Hidden,
    Flag,
    Open(u8),
    Mine { flagged: bool },
    MineHit,
    WrongFlag,
}

impl Mines {
    pub(super) fn face(&self, cell: Cell) -> Face {
        let square = self.field.square(cell);
        match (square, self.after_loss()) {
            (Square::Open(number), _) => Face::Open(number),
            (Square::Hidden, None) => Face::Hidden,
            (Square::Flag, None) => Face::Flag,
            (_, Some((_, hit))) if cell == hit => Face::MineHit,
            (_, Some((layout, _))) if layout.is_mine(cell) => {
                Face::Mine { flagged: square == Square::Flag }
            }
            (Square::Flag, Some(_)) => Face::WrongFlag,
            (Square::Hidden, Some(_)) => Face::Hidden,
        }
    }

    fn is_open(&self, cell: Cell) -> bool {
        matches!(self.field.square(cell), Square::Open(_))
    }

    /// If a chord lost the game, a wrong flag that it went by.
    pub(super) fn trusted_flag(&self) -> Option<Cell> {
        let Some((cell, Outcome::Exploded { by_chord: true, .. })) = self.last else { return None };
        self.size().around(cell).find(|&other| self.face(other) == Face::WrongFlag)
    }

    /// The layout, which is no secret any more, and the mine that went off.
    fn after_loss(&self) -> Option<(&Layout, Cell)> {
        match (&self.layout, &self.last) {
            (Some(layout), Some((_, Outcome::Exploded { mine, .. }))) => Some((layout, *mine)),
            _ => None,
        }
    }

    fn results(&self, millis: u64) -> Vec<Stat> {
        let time = Stat::new(common::time(), common::seconds(Decimal(millis / 100, 1)));
        let Some(layout) = &self.layout else { return vec![time] };
        let whole = bbbv(layout) as u64;
        let done = whole - bbbv_left(layout, &self.field) as u64;
        let shown = if done == whole { whole.to_string() } else { format!("{done}/{whole}") };
        let rate = (done * 100_000).checked_div(millis).map(|rate| Text::of(Decimal(rate, 2)));
        let efficiency = done * 100 / self.clicks.max(1) as u64;
        let reveals = self.clicks - self.flaggings - self.chords;
        vec![
            time,
            Stat::new(say::bbbv(), shown),
            Stat::new(say::bbbv_rate(), rate.unwrap_or(Text::of('–'))),
            Stat::new(say::efficiency(), format!("{efficiency}%")),
            Stat::new(say::clicks(), format!("{reveals}+{}+{}", self.flaggings, self.chords)),
        ]
    }
}

impl Game for Mines {
    fn size(&self) -> Size {
        self.field.size()
    }

    fn status(&self) -> Status {
        self.field.status()
    }

    fn facts(&self) -> Facts {
        let opening = self.first.map(|cell| Move::Reveal(cell).pack());
        let sequel = self.after_loss().map(|(_, mine)| mine);
        Facts { opening, sequel, clock_waits: self.field.opened() == 0, ..Facts::default() }
    }

    fn controls(&self) -> Controls {
        Controls::Cursor
    }

    fn respond(&self, input: Input) -> Result<Response, Problem> {
        Ok(match input {
            Input::Tap(cell) => Response::of(&[Move::Reveal(cell)]),
            Input::Chord(cell) if self.is_open(cell) => Response::of(&[Move::Reveal(cell)]),
            _ => Response::default(),
        })
    }

    fn pressed_by(&self, input: Input) -> Vec<Cell> {
        let centre = match input {
            Input::Chord(cell) => cell,
            Input::Tap(cell) if self.is_open(cell) => cell,
            _ => return Vec::new(),
        };
        self.size().around(centre).filter(|&cell| self.face(cell) == Face::Hidden).collect()
    }

    fn ask(&self, question: Question) -> Option<Answer> {
        super::coach::answer(self, question)
    }

    fn symbol(&self, cell: Cell) -> Symbol {
        Symbol::from(match self.face(cell) {
            Face::Hidden => '.',
            Face::Flag | Face::WrongFlag => 'F',
            Face::Open(number) => char::from(b'0' + number),
            Face::Mine { .. } | Face::MineHit => '*',
        })
    }

    fn label(&self, cell: Cell) -> Text {
        match self.face(cell) {
            Face::Hidden => say::hidden(),
            Face::Flag => say::flag(),
            Face::Open(number) => say::nearby(number),
            Face::Mine { .. } => say::mine(),
            Face::MineHit => say::mine_hit(),
            Face::WrongFlag => say::wrong_flag(),
        }
    }

    fn draw(&self, scene: &mut Scene) {
        super::picture::draw(self, scene);
    }

    fn motion(&self) -> Motion {
        let (millis, cue) = match &self.last {
            Some((_, Outcome::Opened(cells))) if cells.len() > 8 => (450, Some(Cue::Sweep)),
            Some((_, Outcome::Opened(_))) => (160, Some(Cue::Tap)),
            Some((_, Outcome::Flagged | Outcome::Unflagged)) => (140, Some(Cue::Flag)),
            Some((_, Outcome::Exploded { .. })) => (500, None),
            None => (0, None),
        };
        Motion { serial: self.clicks, millis, cue, glide: None }
    }

    fn summary(&self) -> Text {
        let Some((cell, outcome)) = &self.last else { return Text::default() };
        match outcome {
            Outcome::Opened(_) if self.field.status() == Status::Won => say::cleared(),
            Outcome::Opened(cells) => say::opened(cells.len(), cell, self.label(*cell)),
            Outcome::Flagged => say::flagged(cell, self.field.mines_left()),
            Outcome::Unflagged => say::unflagged(cell, self.field.mines_left()),
            Outcome::Exploded { mine, .. } => match self.trusted_flag() {
                Some(flag) => say::chord_exploded(cell, flag, mine),
                None => say::exploded(mine),
            },
        }
    }

    fn stats(&self, millis: u64) -> Vec<Stat> {
        // A win flags whatever is left.
        let left = if self.status() == Status::Won { 0 } else { self.field.mines_left() };
        let mut stats = vec![
            Stat::new(say::mines_left(), left),
            Stat::new(common::time(), common::seconds(millis / 1000)),
        ];
        stats.extend(self.level.map(|level| Stat::new((LEVEL.label)(), level)));
        stats
    }

    fn ending(&self, millis: u64) -> Ending {
        let is_won = self.status() == Status::Won;
        let headline = match self.status() {
            Status::Won if self.level == Some(LEVEL.max) => say::won_campaign(),
            Status::Won => say::won(),
            _ => say::lost(),
        };
        let best = is_won.then_some(Best { cost: millis, ..Best::default() });
        Ending { headline, stats: self.results(millis), best, ..Ending::default() }
    }

    fn fields(&self) -> Vec<(&'static str, Json)> {
        vec![
            ("minesLeft", Json::Number(self.field.mines_left())),
            ("level", self.level.map_or(Json::Null, Json::count)),
        ]
    }

    fn layout(&self) -> Option<Vec<String>> {
        self.layout.as_deref().map(Layout::rows)
    }

    fn to_text(&self) -> String {
        match &self.layout {
            Some(layout) if self.status() != Status::Playing => layout.rows().join("\n"),
            _ => super::files::write_position(&self.field),
        }
    }
}
