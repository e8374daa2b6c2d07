//! The course's two arrays, and the game's own types for what they hold.

use crate::board::{Cell, Grid, Random, Size};
use crate::games::mines::layout::Layout;
use crate::games::mines::rules::{Field, Outcome, Square};
use crate::learn::course::case::as_text;
use crate::learn::course::{Case, Picture};

pub const SIZE: Size = Size::new(9, 9);
/// The side of the arrays, with their border.
pub const SIDE: usize = 11;
pub const MINES: usize = 10;
pub const HIDDEN: i32 = b'#' as i32;
pub const FLAG: i32 = b'F' as i32;
pub const ZERO: i32 = b'0' as i32;
const BORDER: i32 = b' ' as i32;

/// Where a cell of the field is in the arrays.
pub fn place(cell: Cell) -> usize {
    (cell.row + 1) * SIDE + cell.col + 1
}

fn array(border: i32, inside: &dyn Fn(Cell) -> i32) -> Vec<i32> {
    let mut array = vec![border; SIDE * SIDE];
    SIZE.cells().for_each(|cell| array[place(cell)] = inside(cell));
    array
}

#[derive(Clone)]
pub struct World {
    pub mine: Vec<i32>,
    pub shown: Vec<i32>,
}

impl World {
    pub fn with_mines(mines: &[Cell]) -> Self {
        Self {
            mine: array(0, &|cell| mines.contains(&cell).into()),
            shown: array(BORDER, &|_| HIDDEN),
        }
    }

    pub fn random(mines: usize, random: &mut Random) -> Self {
        Self::with_mines(&random.draw_cells(SIZE, mines, &|_| true))
    }

    /// As a case begins.
    pub fn before(case: &Case) -> Self {
        Self { mine: case.given("mine").to_vec(), shown: case.given("shown").to_vec() }
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mine[place(cell)] == 1
    }

    pub fn layout(&self) -> Layout {
        Layout::new(Grid::from_fn(SIZE, |cell| self.is_mine(cell)))
    }

    pub fn field(&self) -> Field {
        let square = |cell| match self.shown[place(cell)] {
            HIDDEN => Square::Hidden,
            FLAG => Square::Flag,
            digit => Square::Open((digit - ZERO) as u8),
        };
        Field::showing(Grid::from_fn(SIZE, square), self.layout().mines())
    }

    pub fn show(&mut self, field: &Field) {
        self.shown = array(BORDER, &|cell| match field.square(cell) {
            Square::Hidden => HIDDEN,
            Square::Flag => FLAG,
            Square::Open(number) => ZERO + i32::from(number),
        });
    }

    /// Presses a cell, by the game's own rules.
    pub fn reveal(&mut self, cell: Cell) -> Option<Outcome> {
        let mut field = self.field();
        let outcome = field.reveal(cell, &self.layout()).ok();
        self.show(&field);
        outcome
    }

    /// Shows the numbers of the safe cells among these, with no flood.
    pub fn open(&mut self, wanted: &dyn Fn(Cell) -> bool) {
        let layout = self.layout();
        for cell in SIZE.cells().filter(|&cell| wanted(cell) && !layout.is_mine(cell)) {
            self.shown[place(cell)] = ZERO + i32::from(layout.mines_around(cell));
        }
    }

    pub fn case(&self, call: &str) -> Case {
        Case::of(call).numbers("mine", &self.mine).numbers("shown", &self.shown)
    }

    /// A call on one cell, which the picture marks.
    pub fn case_at(&self, function: &str, cell: Cell) -> Case {
        let (row, column) = (cell.row as i32 + 1, cell.col as i32 + 1);
        let case = self.case(&format!("{function}({row}, {column})"));
        let case = case.number("case_row", row).number("case_col", column);
        case.showing(self.picture().marking(cell.row, cell.col))
    }

    /// What the player sees, but with the hidden cells seen through.
    pub fn picture(&self) -> Picture {
        let seen = |cell| match self.shown[place(cell)] {
            HIDDEN if self.is_mine(cell) => i32::from(b'*'),
            HIDDEN => BORDER,
            other => other,
        };
        picture(&array(BORDER, &seen), false)
    }
}

pub fn hidden(array: &[i32]) -> usize {
    array.iter().filter(|&&symbol| symbol == HIDDEN).count()
}

/// An array of characters, with its border only if that matters.
pub fn picture(array: &[i32], has_border: bool) -> Picture {
    if has_border {
        return Picture::board(&as_text(array), SIDE);
    }
    let inside: Vec<i32> = SIZE.cells().map(|cell| array[place(cell)]).collect();
    Picture::board(&as_text(&inside), SIZE.cols)
}

/// The cell that a call is about.
pub fn cell_of(case: &Case) -> Cell {
    Cell::new(
        case.given_number("case_row") as usize - 1,
        case.given_number("case_col") as usize - 1,
    )
}
