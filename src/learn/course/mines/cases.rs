//! The fields and the typing that the checks try.

use super::world::{FLAG, HIDDEN, MINES, SIZE, World, ZERO, hidden, picture, place};
use crate::board::{Cell, Random};
use crate::learn::course::{Case, Picture};

pub const OUTSIDE: &[&str] = &["0 3\n", "3 0\n", "10 3\n", "3 10\n", "20 1\n1 -5\n"];
const CORNERS: [Cell; 4] = [Cell::new(0, 0), Cell::new(8, 8), Cell::new(0, 8), Cell::new(8, 0)];

fn any_cell(random: &mut Random) -> Cell {
    SIZE.cell(random.below(SIZE.count()))
}

/// A field with so many mines, and with one in `cell` or not.
fn around(cell: Cell, has_mine: bool, mines: usize, random: &mut Random) -> World {
    let mut cells = random.draw_cells(SIZE, mines - usize::from(has_mine), &|it| it != cell);
    cells.extend(has_mine.then_some(cell));
    World::with_mines(&cells)
}

/// Arrays that are full of something else.
pub fn leftovers(random: &mut Random) -> Vec<Case> {
    let mut world = World::with_mines(&[]);
    world.mine.fill(1);
    world.shown.fill(ZERO + 1 + random.below(8) as i32);
    vec![world.case("reset()").showing(picture(&world.shown, true))]
}

pub fn printings(random: &mut Random) -> Vec<Case> {
    let mut few = World::with_mines(&[]);
    few.shown[place(Cell::new(1, 4))] = ZERO + 1;
    let mut many = World::random(20, random);
    many.open(&|cell| (cell.row + 2 * cell.col) % 3 == 0);
    many.shown[place(any_cell(random))] = FLAG;
    [few, many]
        .iter()
        .map(|it| it.case("print_field()").showing(picture(&it.shown, false)))
        .collect()
}

fn laying(world: &World, count: i32, random: &mut Random) -> Case {
    world.case(&format!("lay_mines({count})")).number("case_count", count).seeded(random)
}

/// Each is so many mines that are there, and so many more.
pub fn layings(random: &mut Random) -> Vec<Case> {
    let case = |(there, more): (usize, i32)| {
        let world = World::random(there, random);
        let case = laying(&world, more, random);
        if there > 0 { case.showing(world.picture()) } else { case }
    };
    [(0, 1), (0, 2), (0, 10), (0, 10), (0, 30), (40, 1), (0, 60), (70, 5)].map(case).into()
}

pub fn many_layings(random: &mut Random) -> Vec<Case> {
    vec![laying(&World::with_mines(&[]), 40, random).number("case_more_times", 32)]
}

/// One mine in each place beside a cell, and in some that are just too far.
pub fn single_mines() -> Vec<Case> {
    let far = [(2, 4), (6, 4), (4, 2), (4, 6)].map(|(row, column)| Cell::new(row, column));
    let case = |mine| World::with_mines(&[mine]).case_at("count_mines", SIZE.centre());
    SIZE.around(SIZE.centre()).chain(far).map(case).collect()
}

pub fn crowds(random: &mut Random) -> Vec<Case> {
    let case = |(place, mines): (usize, usize)| {
        let cell = CORNERS.get(place).copied().unwrap_or_else(|| any_cell(random));
        around(cell, false, mines, random).case_at("count_mines", cell)
    };
    [20, 20, 40, 40, 40, 50, 60, 70, 80, 80].into_iter().enumerate().map(case).collect()
}

/// A mistake, and then a good cell. The cell 4 6 is open.
pub fn readings(mistakes: &[&str], random: &mut Random) -> Vec<Case> {
    let mut world = World::with_mines(&[Cell::new(2, 5)]);
    world.open(&|cell| cell == Cell::new(3, 5));
    let case = world.case("read_cell(&row, &col)").showing(picture(&world.shown, false));
    let typed = |(mistake, cell): (&&str, Cell)| {
        case.clone().typed(mistake).typed(&format!("{} {}\n", cell.row + 1, cell.col + 1))
    };
    let others = random.draw_cells(SIZE, mistakes.len(), &|cell| cell.row != 3);
    mistakes.iter().zip([CORNERS[2], CORNERS[3]].into_iter().chain(others)).map(typed).collect()
}

fn opening(world: &World, cell: Cell) -> Case {
    let mut after = world.clone();
    after.reveal(cell);
    world.case_at("open_cell", cell).sized(SIZE.count() - hidden(&after.shown))
}

/// A cell that is a 0, or that is not. The first area is a corner that mines wall in.
pub fn openings(is_zero: bool, random: &mut Random) -> Vec<Case> {
    let wall = [(0, 2), (1, 2), (2, 0), (2, 1)].map(|(row, column)| Cell::new(row, column));
    let start = if is_zero { CORNERS[0] } else { Cell::new(1, 1) };
    let mut cases = vec![opening(&World::with_mines(&wall), start)];
    for mines in [20, 16, 13, MINES, MINES, 3, 1].into_iter().take(if is_zero { 7 } else { 3 }) {
        let world = World::random(mines, random);
        let layout = world.layout();
        let suits =
            |&cell: &Cell| !layout.is_mine(cell) && (layout.mines_around(cell) == 0) == is_zero;
        let cell = random.pick(&SIZE.cells().filter(suits).collect::<Vec<_>>());
        cases.extend(cell.map(|cell| opening(&world, cell)));
    }
    cases
}

/// Every safe cell is open, but for one that is `left` so. More and more mines have flags.
pub fn endings(left: Option<i32>, random: &mut Random) -> Vec<Case> {
    let case = |number: usize| {
        let cell = CORNERS.get(number).copied().unwrap_or_else(|| any_cell(random));
        let mut world = around(cell, false, MINES, random);
        world.open(&|_| true);
        let mines: Vec<Cell> = SIZE.cells().filter(|&cell| world.is_mine(cell)).collect();
        mines.iter().take(2 * number).for_each(|&mine| world.shown[place(mine)] = FLAG);
        let mut shown = picture(&world.shown, false);
        if let Some(symbol) = left {
            world.shown[place(cell)] = symbol;
            shown = picture(&world.shown, false).marking(cell.row, cell.col);
        }
        world.case("has_won()").showing(shown)
    };
    (0..6).map(case).collect()
}

/// On a field that is nearly full, a mine that is moved carelessly lands in the wrong place.
pub fn first_moves(has_mine: bool, random: &mut Random) -> Vec<Case> {
    let counts = [1, MINES, 60].into_iter().chain([80; 12]).take(if has_mine { 15 } else { 3 });
    let case = |mines| {
        let cell = any_cell(random);
        around(cell, has_mine, mines, random).case_at("make_safe", cell).seeded(random)
    };
    counts.map(case).collect()
}

/// Rows and columns count from 1.
pub fn cursor_picture(row: i32, column: i32) -> Picture {
    let hidden = picture(&World::with_mines(&[]).shown, false);
    hidden.marking((row as usize).wrapping_sub(1), (column as usize).wrapping_sub(1))
}

fn with_cursor(case: Case, (row, column): (i32, i32)) -> Case {
    case.number("cursor_row", row).number("cursor_col", column)
}

/// Each key from each of these places.
pub fn steps(places: &[(i32, i32)]) -> Vec<Case> {
    let mut cases = Vec::new();
    for &from in places {
        for key in ["w", "a", "s", "d", " "] {
            let case = Case::of(&format!("move_cursor('{key}')")).text("case_key", key);
            cases.push(with_cursor(case, from).showing(cursor_picture(from.0, from.1)));
        }
    }
    cases
}

/// The top row starts with 1, 2 and 3. The cursor is on a hidden cell, and then on a number.
pub fn drawings(random: &mut Random) -> Vec<Case> {
    let mut world = World::with_mines(&[]);
    for (column, number) in [1, 2, 3, 0, 1].into_iter().enumerate() {
        world.shown[place(Cell::new(0, column))] = ZERO + number;
    }
    let case = |(row, column): (i32, i32)| {
        let shown = picture(&world.shown, false).marking(row as usize - 1, column as usize - 1);
        with_cursor(world.case("draw_field()"), (row, column)).showing(shown)
    };
    [(2 + random.below(3) as i32, 7), (1, 5), (9, 9)].map(case).into()
}

pub fn togglings() -> Vec<Case> {
    let case = |symbol| {
        let (mut world, cell) = (World::with_mines(&[]), Cell::new(1, 3));
        world.shown[place(cell)] = symbol;
        world.case_at("toggle_flag", cell)
    };
    [HIDDEN, FLAG, ZERO].map(case).into()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Flags {
    Right,
    /// One too few, or one too many.
    Miscounted,
    /// One is on a safe cell instead of its mine.
    Misplaced,
}

/// An open number with flags around it.
pub fn chords(flags: Flags, random: &mut Random) -> Vec<Case> {
    let case = |number: usize| {
        let cell = Cell::new(1 + random.below(7), random.below(9));
        let mut near: Vec<Cell> = SIZE.around(cell).collect();
        let count = 1 + number / 2;
        let near = random.draw(&mut near, count + 1);
        let mut mines = random.draw_cells(SIZE, MINES, &|it| it.distance(cell) > 2);
        mines.extend(&near[..count]);
        let mut world = World::with_mines(&mines);
        world.open(&|it| it == cell);
        let flagged = match flags {
            Flags::Right => &near[..count],
            Flags::Miscounted if number.is_multiple_of(2) => &near[1..count],
            Flags::Miscounted => near,
            Flags::Misplaced => &near[1..],
        };
        flagged.iter().for_each(|&cell| world.shown[place(cell)] = FLAG);
        world.case_at("chord", cell).number("case_is_chord", 1)
    };
    (0..6).map(case).collect()
}
