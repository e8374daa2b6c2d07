//! The maze's options: a puzzle's level, or its size, its food and its carver, or a layout of one's own.

use super::carve::{self, Carver};
use super::game::Hunt;
use super::puzzles::{LEVELS, Puzzle};
use super::rules::Tile;
use crate::board::{Grid, Random, Size};
use crate::games::options::word_for;
use crate::games::{
    Device, Field, Form, Game, Kind, Mode, Offer, Options, Setup, Status, Words, literal,
};
use crate::task::Task;
use crate::text::{Problem, Text, common, maze as say, options::odd_number};
use std::ops::RangeInclusive;
use std::rc::Rc;

const SIDES: RangeInclusive<usize> = 5..=999;
pub const CARVERS: &[(&str, Carver)] = &[
    ("backtracker", Carver::Backtracker),
    ("prim", Carver::Prim),
    ("kruskal", Carver::Kruskal),
    ("wilson", Carver::Wilson),
];

#[derive(Clone)]
enum Plan {
    Puzzle(Puzzle),
    Carved { size: Size, food: usize, carver: Carver },
    Literal(Rc<Grid<Tile>>),
}

impl Plan {
    fn puzzle(&self) -> Option<Puzzle> {
        if let Self::Puzzle(puzzle) = self { Some(*puzzle) } else { None }
    }
}

pub struct MazeTreasure;

impl Kind for MazeTreasure {
    fn name(&self) -> &'static str {
        "maze"
    }

    fn option_names(&self) -> &'static [&'static str] {
        &["level", "rows", "cols", "food", "carve", "board"]
    }

    fn setup(&self, options: &Options) -> Result<Rc<dyn Setup>, Problem> {
        options.at_most_one_of(&[&["level"], &["rows", "cols", "food", "carve"], &["board"]])?;
        if let Some(puzzle) = options.number("level", 1..=LEVELS)?.and_then(Puzzle::at) {
            return Ok(Rc::new(Plan::Puzzle(puzzle)));
        }
        if let Some(board) = options.get("board") {
            return Ok(Rc::new(Plan::Literal(Rc::new(read_layout(board)?))));
        }
        let size =
            Size::new(side(options, "rows")?.unwrap_or(21), side(options, "cols")?.unwrap_or(31));
        let floor = carve::floor_tiles(size);
        let food = options
            .number("food", 0..=floor)
            .map_err(|_| options.refuse("food", say::food_allowed(floor)))?;
        let carver = options.choice("carve", CARVERS)?.unwrap_or(Carver::Backtracker);
        Ok(Rc::new(Plan::Carved { size, food: food.unwrap_or((floor / 3).min(20)), carver }))
    }

    fn form(&self) -> Form {
        let carvers = vec![
            ("backtracker", say::backtracker()),
            ("prim", Text::of("Prim")),
            ("kruskal", Text::of("Kruskal")),
            ("wilson", Text::of("Wilson")),
        ];
        let most_food = carve::floor_tiles(Size::new(*SIDES.end(), *SIDES.end()));
        let free_play = vec![
            Field::rows(SIDES, "21").odd(),
            Field::cols(SIDES, "31").odd(),
            Field::number("food", say::food(), 0..=most_food, ""),
            Field::choice("carve", say::carve(), carvers, "backtracker"),
        ];
        let modes = vec![
            Mode { label: say::puzzles(), fields: vec![Field::level()] },
            Mode { label: say::free_play(), fields: free_play },
        ];
        Form { modes, fields: Vec::new() }
    }

    fn levels(&self) -> usize {
        LEVELS
    }

    fn words(&self) -> Words {
        Words {
            title: say::title(),
            blurb: say::blurb(),
            rules: vec![say::story(), say::rule_goal(), say::rule_heads()],
            moves: say::moves(),
            pilot: say::pilot(),
            overlay: None,
            levels: Some(say::puzzles()),
        }
    }

    fn prompt(&self, device: Device) -> Text {
        match device {
            Device::Keyboard => say::prompt_keys(),
            Device::Touch => say::prompt_touch(),
        }
    }

    fn has_music(&self) -> bool {
        true
    }

    fn showcase(&self) -> (&'static str, &'static str) {
        (
            "board=###########/SOOO#O..#O#/###O###.#.#/#O.OO..O..#/#.#####.###/#..O#O....E/###########",
            "R3D2R2",
        )
    }
}

fn side(options: &Options, name: &str) -> Result<Option<usize>, Problem> {
    match options.number(name, SIDES) {
        Ok(side) if side.is_none_or(|side| side % 2 == 1) => Ok(side),
        _ => Err(options.refuse(name, odd_number(SIDES.start(), SIDES.end()))),
    }
}

/// Reads a maze whose rows are joined by `/`. It may have loops, but must have a way out.
pub fn read_layout(board: &str) -> Result<Grid<Tile>, Problem> {
    let symbols = literal::read(board, "#.OSE", 1..=*SIDES.end())?;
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

impl Setup for Plan {
    fn options(&self) -> Options {
        let none = Options::default();
        match self {
            Self::Puzzle(puzzle) => none.with("level", puzzle.level),
            Self::Literal(tiles) => {
                none.with("board", tiles.size().rows_of(&|cell| tiles[cell].symbol()).join("/"))
            }
            Self::Carved { size, food, carver } => none
                .with("rows", size.rows)
                .with("cols", size.cols)
                .with("food", food)
                .with("carve", word_for(CARVERS, carver)),
        }
    }

    fn deal(&self, seed: &str) -> Task<Result<Box<dyn Game>, Problem>> {
        let (plan, mut random) = (self.clone(), Random::new(seed));
        Task::new(async move {
            let puzzle = plan.puzzle();
            let tiles = match plan {
                Self::Puzzle(puzzle) => read_layout(puzzle.layout)?,
                Self::Carved { size, food, carver } => {
                    carve::deal(size, carver, food, &mut random).await
                }
                Self::Literal(tiles) => Grid::clone(&tiles),
            };
            Ok(Box::new(Hunt { puzzle, ..Hunt::new(tiles) }) as Box<dyn Game>)
        })
    }

    fn title(&self) -> Text {
        let size = match self {
            Self::Puzzle(puzzle) => return common::level_number(puzzle.level),
            Self::Carved { size, .. } => *size,
            Self::Literal(tiles) => tiles.size(),
        };
        common::size(size.rows, size.cols)
    }

    fn level(&self) -> Option<usize> {
        self.puzzle().map(|puzzle| puzzle.level)
    }

    fn tip(&self) -> Option<Text> {
        self.puzzle().map(Puzzle::tip)
    }

    fn offers(&self, result: Status) -> Vec<Offer> {
        match (self.level(), result) {
            (Some(level @ ..LEVELS), Status::Won) => {
                let options = self.options().with("level", level + 1);
                vec![Offer { label: common::next_level(), options }]
            }
            _ => Vec::new(),
        }
    }
}
