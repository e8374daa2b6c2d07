//! The maze's options: a puzzle's level, a maze to carve, or a layout of one's own.

use super::carve::{self, Carver};
use super::game::MazeGame;
use super::puzzles::{LEVELS, Puzzle};
use super::rules::Tile;
use super::words as say;
use crate::board::{Grid, Random, Size};
use crate::game::{Choice, Mode, Number, Offer, Reader, Secrets, Setup, Word, Written, literal};
use crate::text::{Problem, Text, common};
use std::future::ready;

const LEVEL: Number = Number::level(LEVELS);
pub const ROWS: Number = Number::rows(5, 999).odd().default(21);
const COLS: Number = Number::cols(5, 999).odd().default(31);
const FOOD: Number =
    Number::new("food", say::food, 0, carve::floor_tiles(Size::new(ROWS.max, COLS.max)));
const BOARD: Written = Written("board");

pub const CARVE: Choice<Carver> = Choice {
    name: "carve",
    label: say::carve,
    default: Carver::Backtracker,
    words: &[
        Word("backtracker", Carver::Backtracker, say::backtracker),
        Word("prim", Carver::Prim, || Text::of("Prim")),
        Word("kruskal", Carver::Kruskal, || Text::of("Kruskal")),
        Word("wilson", Carver::Wilson, || Text::of("Wilson")),
    ],
};

pub const MODES: &[Mode] = &[
    Mode { label: Some(say::puzzles), options: &[&LEVEL] },
    Mode { label: Some(say::free_play), options: &[&ROWS, &COLS, &FOOD, &CARVE] },
    Mode { label: None, options: &[&BOARD] },
];

pub fn read(reader: &mut Reader) -> Result<Setup, Problem> {
    if reader.given.has(LEVEL.name)
        && let Some(puzzle) = Puzzle::at(reader.number(&LEVEL)?)
    {
        let mut setup = fixed(read_layout(puzzle.layout)?, Some(puzzle));
        setup.title = common::level_number(puzzle.level);
        setup.level = Some(puzzle.level);
        setup.tip = Some(puzzle.tip());
        setup.after_win.extend((puzzle.level < LEVELS).then(|| Offer::next_level(puzzle.level)));
        return Ok(setup);
    }
    let Some(board) = reader.given.get(BOARD.0) else { return read_carved(reader) };
    let tiles = read_layout(board)?;
    reader.note(&BOARD, &tiles.size().rows_of(&|cell| tiles[cell].symbol()).join("/"));
    Ok(fixed(tiles, None))
}

/// The same maze whatever the seed.
fn fixed(tiles: Grid<Tile>, puzzle: Option<Puzzle>) -> Setup {
    let title = title(tiles.size());
    let deal = move |_seed| ready(Ok(MazeGame::new(tiles.clone(), puzzle)));
    Setup { secrets: Secrets::None, ..Setup::new(title, deal) }
}

fn read_carved(reader: &mut Reader) -> Result<Setup, Problem> {
    let size = Size::new(reader.number(&ROWS)?, reader.number(&COLS)?);
    let floor = carve::floor_tiles(size);
    let food = reader
        .number(&FOOD.up_to(floor).default((floor / 3).min(20)))
        .map_err(|_| reader.given.refuse(FOOD.name, say::food_allowed(floor)))?;
    let carver = reader.choice(&CARVE)?;
    Ok(Setup::new(title(size), move |seed| async move {
        let tiles = carve::deal(size, carver, food, &mut Random::new(&seed)).await;
        Ok(MazeGame::new(tiles, None))
    }))
}

fn title(size: Size) -> Text {
    common::size(size.rows, size.cols)
}

/// Reads a maze whose rows are joined by `/`. It may have loops, but must have a way out.
pub fn read_layout(board: &str) -> Result<Grid<Tile>, Problem> {
    let symbols = literal::read(board, "#.OSE", 1..=ROWS.max)?;
    let size = symbols.size();
    let tile_of = |symbol| Tile::ALL.into_iter().find(|tile| tile.symbol() == char::from(symbol));
    let tiles = Grid::from_fn(size, |cell| tile_of(symbols[cell]).unwrap_or(Tile::Wall));
    let all =
        |wanted| size.cells().filter(|&cell| tiles[cell] == wanted).take(2).collect::<Vec<_>>();
    let (&[entrance], &[exit]) = (&all(Tile::Entrance)[..], &all(Tile::Exit)[..]) else {
        return Err(literal::refuse(say::board_doors()));
    };
    let mut reached = Grid::filled(size, false);
    let mut stack = vec![entrance];
    while let Some(cell) = stack.pop() {
        for next in size.beside(cell).filter(|&next| tiles[next] != Tile::Wall) {
            if !std::mem::replace(&mut reached[next], true) {
                stack.push(next);
            }
        }
    }
    if reached[exit] { Ok(tiles) } else { Err(literal::refuse(say::board_closed())) }
}
