//! Minesweeper's options: the campaign, the presets and custom boards.

use super::deal::Dealer;
use super::game::Mines;
use super::layout::Layout;
use super::{files, rules};
use crate::board::{Cell, Grid, Size};
use crate::games::notation::write_cell;
use crate::games::options::{conflict, word_for};
use crate::games::{
    Device, Field, FileReader, Form, Game, Kind, Mode, Move, Offer, Options, Setup, Status, Words,
    literal,
};
use crate::task::Task;
use crate::text::{Problem, Text, common, mines as say};
use std::ops::RangeInclusive;
use std::rc::Rc;

const SIDES: RangeInclusive<usize> = 2..=255;
const CAMPAIGN: Size = Size::new(25, 25);
pub const LEVELS: usize = 31;
/// From this level on, a random board is mostly luck.
const FIRST_LOTTERY: usize = 7;

/// What the first reveal is promised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Safe,
    Open,
    NoGuess,
    Any,
}

const STARTS: &[(&str, Start)] = &[
    ("safe", Start::Safe),
    ("open", Start::Open),
    ("no-guess", Start::NoGuess),
    ("any", Start::Any),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Preset {
    Beginner,
    Intermediate,
    Expert,
}

const PRESETS: &[(&str, Preset)] = &[
    ("beginner", Preset::Beginner),
    ("intermediate", Preset::Intermediate),
    ("expert", Preset::Expert),
];

impl Preset {
    fn board(self) -> (Size, usize) {
        match self {
            Self::Beginner => (Size::new(9, 9), 10),
            Self::Intermediate => (Size::new(16, 16), 40),
            Self::Expert => (Size::new(16, 30), 99),
        }
    }

    fn title(self) -> Text {
        match self {
            Self::Beginner => say::beginner(),
            Self::Intermediate => say::intermediate(),
            Self::Expert => say::expert(),
        }
    }
}

/// How the board was chosen.
#[derive(Clone)]
enum Source {
    Level(usize),
    Preset(Preset),
    Custom,
    Literal(Rc<Layout>),
}

#[derive(Clone)]
struct Board {
    source: Source,
    size: Size,
    mines: usize,
    start: Start,
    at: Option<Cell>,
}

pub struct Minesweeper;

impl Kind for Minesweeper {
    fn name(&self) -> &'static str {
        "mines"
    }

    fn option_names(&self) -> &'static [&'static str] {
        &["level", "preset", "rows", "cols", "mines", "board", "start", "at"]
    }

    fn setup(&self, options: &Options) -> Result<Rc<dyn Setup>, Problem> {
        const CUSTOM: &[&str] = &["rows", "cols", "mines"];
        options.at_most_one_of(&[&["level"], &["preset"], CUSTOM, &["board"]])?;
        let usual_start = if options.has("board") { Start::Any } else { Start::Safe };
        let start = options.choice("start", STARTS)?.unwrap_or(usual_start);
        let (source, (size, mines)) = if let Some(board) = options.get("board") {
            if start != Start::Any {
                return Err(conflict("board", "start"));
            }
            let layout = Rc::new(read_layout(board)?);
            (Source::Literal(layout.clone()), (layout.size(), layout.mines()))
        } else if let Some(preset) = options.choice("preset", PRESETS)? {
            (Source::Preset(preset), preset.board())
        } else if CUSTOM.iter().any(|name| options.has(name)) {
            (Source::Custom, custom_board(options, start)?)
        } else {
            let level = options.number("level", 1..=LEVELS)?.unwrap_or(1);
            (Source::Level(level), (CAMPAIGN, 10 + 20 * (level - 1)))
        };
        Ok(Rc::new(Board { source, size, mines, start, at: options.cell("at", size)? }))
    }

    fn form(&self) -> Form {
        let presets = PRESETS.iter().map(|&(word, preset)| (word, preset.title())).collect();
        let most_mines = SIDES.end() * SIDES.end() - 1;
        let custom = vec![
            Field::rows(SIDES, "16"),
            Field::cols(SIDES, "16"),
            Field::number("mines", say::mines(), 1..=most_mines, "40"),
        ];
        let starts = vec![
            ("safe", say::start_safe()),
            ("open", say::start_open()),
            ("no-guess", say::start_no_guess()),
            ("any", say::start_any()),
        ];
        Form {
            modes: vec![
                Mode { label: say::campaign(), fields: vec![Field::level()] },
                Mode {
                    label: say::presets(),
                    fields: vec![Field::choice("preset", say::difficulty(), presets, "beginner")],
                },
                Mode { label: say::custom(), fields: custom },
            ],
            fields: vec![Field::choice("start", say::start(), starts, "safe")],
        }
    }

    fn words(&self) -> Words {
        Words {
            title: say::title(),
            blurb: say::blurb(),
            rules: vec![say::rule_goal(), say::rule_flags()],
            moves: say::moves(),
            pilot: say::pilot(),
            overlay: Some(say::overlay()),
            levels: Some(say::campaign()),
        }
    }

    fn prompt(&self, device: Device) -> Text {
        match device {
            Device::Keyboard => say::prompt_keys(),
            Device::Touch => say::prompt_touch(),
        }
    }

    fn showcase(&self) -> (&'static str, &'static str) {
        (
            "board=*.*....*../.......*../*........*/........../.*......*./..*..*...*",
            "e3Fc1Fh2Fc6Ff6",
        )
    }

    fn levels(&self) -> usize {
        LEVELS
    }

    fn file_reader(&self) -> Option<FileReader> {
        Some(files::open)
    }
}

fn custom_board(options: &Options, start: Start) -> Result<(Size, usize), Problem> {
    let rows = options.number("rows", SIDES)?.unwrap_or(CAMPAIGN.rows);
    let cols = options.number("cols", SIDES)?.unwrap_or(CAMPAIGN.cols);
    let size = Size::new(rows, cols);
    let spared = match start {
        Start::Safe | Start::Any => 1,
        Start::Open | Start::NoGuess => room_for_opening(size),
    };
    let most = size.count() - spared;
    if most == 0 {
        return Err(options.refuse("start", say::start_needs_room(rows, cols)));
    }
    let usual = (size.count() / 8).clamp(1, most);
    Ok((size, options.number("mines", 1..=most)?.unwrap_or(usual)))
}

fn room_for_opening(size: Size) -> usize {
    size.rows.min(3) * size.cols.min(3)
}

fn read_layout(board: &str) -> Result<Layout, Problem> {
    let symbols = literal::read(board, "*.", SIDES)?;
    let layout = Layout::new(Grid::from_fn(symbols.size(), |cell| symbols[cell] == b'*'));
    if layout.mines() == 0 || layout.mines() == layout.size().count() {
        return Err(literal::refuse(say::board_mines()));
    }
    Ok(layout)
}

impl Setup for Board {
    fn options(&self) -> Options {
        let none = Options::default();
        let options = match &self.source {
            Source::Level(level) => none.with("level", level),
            Source::Preset(preset) => none.with("preset", word_for(PRESETS, preset)),
            Source::Literal(layout) => none.with("board", layout.rows().join("/")),
            Source::Custom => none
                .with("rows", self.size.rows)
                .with("cols", self.size.cols)
                .with("mines", self.mines),
        };
        let options = options.with("start", word_for(STARTS, &self.start));
        options.and(&self.at.map(opening_at).unwrap_or_default())
    }

    fn deal(&self, seed: &str) -> Task<Result<Box<dyn Game>, Problem>> {
        let dealer = Rc::new(Dealer::new(self.size, self.mines, self.start, seed));
        let board = self.clone();
        Task::new(async move {
            let mut game = Mines::showing(rules::Field::new(board.size, board.mines));
            game.level = board.level();
            game.layout = match (board.source, board.at) {
                (Source::Literal(layout), _) => Some(layout),
                (_, Some(at)) => Some(dealer.layout(at).await?),
                _ if board.start == Start::Any => Some(dealer.layout(Cell::default()).await?),
                _ => None,
            };
            game.dealer = Some(dealer);
            if let Some(at) = board.at {
                game.play(Move::Pick(at))?;
            }
            Ok(Box::new(game) as Box<dyn Game>)
        })
    }

    fn title(&self) -> Text {
        match self.source {
            Source::Level(level) => common::level_number(level),
            Source::Preset(preset) => preset.title(),
            _ => say::custom_title(common::size(self.size.rows, self.size.cols), self.mines),
        }
    }

    fn level(&self) -> Option<usize> {
        match self.source {
            Source::Level(level) => Some(level),
            _ => None,
        }
    }

    fn offers(&self, result: Status) -> Vec<Offer> {
        let mut offers = Vec::new();
        let won = result == Status::Won;
        let next = self.level().map(|level| level + usize::from(won));
        let Some(next @ ..=LEVELS) = next else { return offers };
        let options = self.options().with("level", next);
        if won {
            offers.push(Offer { label: common::next_level(), options: options.clone() });
        }
        if next >= FIRST_LOTTERY && self.start != Start::NoGuess {
            let options = options.with("start", "no-guess");
            offers.push(Offer { label: say::offer_no_guess(), options });
        }
        offers
    }

    fn switch(&self) -> Option<(bool, Offer)> {
        let has_room = self.mines + room_for_opening(self.size) <= self.size.count();
        if !has_room || matches!(self.source, Source::Literal(_)) {
            return None;
        }
        let is_on = self.start == Start::NoGuess;
        let options = self.options().with("start", if is_on { "safe" } else { "no-guess" });
        Some((is_on, Offer { label: say::no_guess(), options }))
    }

    fn common_board(&self) -> Options {
        match self.start {
            Start::Any => Options::default(),
            _ => opening_at(self.at.unwrap_or(self.size.centre())),
        }
    }
}

fn opening_at(cell: Cell) -> Options {
    Options::default().with("at", write_cell(cell))
}
