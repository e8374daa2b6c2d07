//! Minesweeper's options: the campaign, the presets and custom boards.

use super::deal::Dealer;
use super::game::Mines;
use super::layout::Layout;
use super::words as say;
use crate::board::{Grid, Size};
use crate::game::notation::write_cell;
use crate::game::options::conflict;
use crate::game::{
    Choice, Mode, Number, Offer, Options, Reader, Secrets, Setup, Word, Written, literal,
};
use crate::text::{Problem, Text, common};
use std::rc::Rc;

const CAMPAIGN: Size = Size::new(25, 25);
/// From this level on, a random board is mostly luck.
const FIRST_LOTTERY: usize = 7;

pub const LEVEL: Number = Number::level(31);
const ROWS: Number = Number::rows(2, 255).default(CAMPAIGN.rows).suggest(16);
const COLS: Number = Number::cols(2, 255).default(CAMPAIGN.cols).suggest(16);
pub const MINES: Number = Number::new("mines", say::mines, 1, ROWS.max * COLS.max - 1).suggest(40);
const BOARD: Written = Written("board");
/// The first reveal, made for the player.
pub const AT: Written = Written("at");

/// Each stands for a size and a number of mines.
const PRESET: Choice<(Size, usize)> = Choice {
    name: "preset",
    label: say::difficulty,
    default: (Size::new(9, 9), 10),
    words: &[
        Word("beginner", (Size::new(9, 9), 10), say::beginner),
        Word("intermediate", (Size::new(16, 16), 40), say::intermediate),
        Word("expert", (Size::new(16, 30), 99), say::expert),
    ],
};

/// What the first reveal is promised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Safe,
    Open,
    NoGuess,
    Any,
}

pub const START: Choice<Start> = Choice {
    name: "start",
    label: say::start,
    default: Start::Safe,
    words: &[
        Word("safe", Start::Safe, say::start_safe),
        Word("open", Start::Open, say::start_open),
        Word("no-guess", Start::NoGuess, say::start_no_guess),
        Word("any", Start::Any, say::start_any),
    ],
};

const CUSTOM: Mode = Mode { label: Some(say::custom), options: &[&ROWS, &COLS, &MINES] };
pub const MODES: &[Mode] = &[
    Mode { label: Some(say::campaign), options: &[&LEVEL] },
    Mode { label: Some(say::presets), options: &[&PRESET] },
    CUSTOM,
    Mode { label: None, options: &[&BOARD] },
];

/// The board that the options choose, before any seed.
#[derive(Clone)]
struct Board {
    title: Text,
    size: Size,
    mines: usize,
    level: Option<usize>,
    /// Where the mines are, if the options say.
    layout: Option<Rc<Layout>>,
}

pub fn read(reader: &mut Reader) -> Result<Setup, Problem> {
    let start = read_start(reader.given)?;
    let board = read_board(reader, start)?;
    reader.note(&START, START.word(start));
    let at = reader.given.cell(AT.0, board.size)?;
    if let Some(cell) = at {
        reader.note(&AT, &write_cell(cell));
    }

    let dealt = board.clone();
    let mut setup = Setup::new(board.title.clone(), move |seed| {
        let dealer = Dealer::new(dealt.size, dealt.mines, start, &seed);
        Mines::deal(dealer, dealt.layout.clone(), dealt.level, at)
    });
    setup.level = board.level;
    if board.layout.is_some() {
        setup.secrets = Secrets::Fixed;
    }
    if let Some(level) = board.level {
        setup.after_loss.extend(way_round_the_lottery(level, start));
        if level < LEVEL.max {
            setup.after_win.push(Offer::next_level(level));
            setup.after_win.extend(way_round_the_lottery(level + 1, start));
        }
    }
    if board.layout.is_none() && board.mines + room_for_opening(board.size) <= board.size.count() {
        let is_on = start == Start::NoGuess;
        let changes = starting(if is_on { Start::Safe } else { Start::NoGuess });
        setup.switch = Some((is_on, Offer { label: say::no_guess(), changes }));
    }
    if start != Start::Any {
        setup.common_board.set(AT.0, &write_cell(at.unwrap_or(board.size.centre())));
    }
    Ok(setup)
}

/// A layout that is written out can promise nothing.
fn read_start(options: &Options) -> Result<Start, Problem> {
    match (START.given(options)?, options.has(BOARD.0)) {
        (None | Some(Start::Any), true) => Ok(Start::Any),
        (Some(_), true) => Err(conflict(BOARD.0, START.name)),
        (start, false) => Ok(start.unwrap_or(START.default)),
    }
}

fn read_board(reader: &mut Reader, start: Start) -> Result<Board, Problem> {
    if let Some(rows) = reader.given.get(BOARD.0) {
        let layout = Rc::new(read_layout(rows)?);
        reader.note(&BOARD, &layout.rows().join("/"));
        return Ok(Board { layout: Some(layout.clone()), ..custom(layout.size(), layout.mines()) });
    }
    if reader.given.has(PRESET.name) {
        let (size, mines) = reader.choice(&PRESET)?;
        return Ok(Board { title: PRESET.label_of((size, mines)), ..custom(size, mines) });
    }
    if CUSTOM.used_by(reader.given).is_some() {
        return read_custom(reader, start);
    }
    let level = reader.number(&LEVEL)?;
    let mines = 10 + 20 * (level - 1);
    Ok(Board { title: common::level_number(level), level: Some(level), ..custom(CAMPAIGN, mines) })
}

fn read_custom(reader: &mut Reader, start: Start) -> Result<Board, Problem> {
    let size = Size::new(reader.number(&ROWS)?, reader.number(&COLS)?);
    let spared = match start {
        Start::Safe | Start::Any => 1,
        Start::Open | Start::NoGuess => room_for_opening(size),
    };
    let room = size.count() - spared;
    if room == 0 {
        return Err(reader.given.refuse(START.name, say::start_needs_room(size.rows, size.cols)));
    }
    let default = (size.count() / 8).clamp(1, room);
    Ok(custom(size, reader.number(&MINES.up_to(room).default(default))?))
}

fn custom(size: Size, mines: usize) -> Board {
    let title = say::custom_title(common::size(size.rows, size.cols), mines);
    Board { title, size, mines, level: None, layout: None }
}

fn room_for_opening(size: Size) -> usize {
    size.rows.min(3) * size.cols.min(3)
}

fn read_layout(board: &str) -> Result<Layout, Problem> {
    let symbols = literal::read(board, "*.", ROWS.min..=ROWS.max)?;
    let layout = Layout::new(Grid::from_fn(symbols.size(), |cell| symbols[cell] == b'*'));
    if layout.mines() == 0 || layout.mines() == layout.size().count() {
        return Err(literal::refuse(say::board_mines()));
    }
    Ok(layout)
}

fn starting(start: Start) -> Options {
    Options::default().with(START.name, START.word(start))
}

fn way_round_the_lottery(level: usize, start: Start) -> Option<Offer> {
    let changes = starting(Start::NoGuess).with(LEVEL.name, level);
    let is_lottery = level >= FIRST_LOTTERY && start != Start::NoGuess;
    is_lottery.then(|| Offer { label: say::offer_no_guess(), changes })
}
