//! Positions to test on, and a count of their layouts that is too plain to be wrong.

use glass_arcade::internals::board::{Cell, Grid, Random, Size};
use glass_arcade::internals::games::mines::layout::Layout;
use glass_arcade::internals::games::mines::rules::{Field, Square};

/// A position from rows joined by `/`: digits, `F` for a flag, and `.` for a hidden cell.
pub fn field(rows: &str, mines: usize) -> Field {
    let rows: Vec<&[u8]> = rows.split('/').map(str::as_bytes).collect();
    let square = |cell: Cell| match rows[cell.row][cell.col] {
        b'.' => Square::Hidden,
        b'F' => Square::Flag,
        digit => Square::Open(digit - b'0'),
    };
    Field::showing(Grid::from_fn(Size::new(rows.len(), rows[0].len()), square), mines)
}

pub fn is_hidden(field: &Field, cell: Cell) -> bool {
    !matches!(field.square(cell), Square::Open(_))
}

/// Shows the safe cells that `shown` picks, with no flood.
pub fn showing(layout: &Layout, mut shown: impl FnMut(Cell) -> bool) -> Field {
    let square = |cell| match !layout.is_mine(cell) && shown(cell) {
        true => Square::Open(layout.mines_around(cell)),
        false => Square::Hidden,
    };
    Field::showing(Grid::from_fn(layout.size(), square), layout.mines())
}

/// A small board with scattered numbers, and flags that are as often wrong as right.
pub fn scattered(seed: usize) -> (Field, Layout) {
    let random = &mut Random::new(&seed.to_string());
    let size = Size::new(2 + random.below(4), 2 + random.below(4));
    let layout = Layout::random(size, 1 + random.below(size.count().min(14) / 2), &[], random);
    let share = 2 + random.below(6);
    let mut field = showing(&layout, |_| random.below(10) < share);
    for cell in size.cells().filter(|_| random.below(8) == 0) {
        field.flag(cell).ok();
    }
    (field, layout)
}

/// Every layout that fits a small position.
pub fn all_layouts(field: &Field) -> Vec<Vec<Cell>> {
    let hidden: Vec<Cell> = field.size().cells().filter(|&cell| is_hidden(field, cell)).collect();
    let mut found = Vec::new();
    extend(field, &hidden, &mut Vec::new(), &mut found);
    found
}

fn extend(field: &Field, hidden: &[Cell], mines: &mut Vec<Cell>, found: &mut Vec<Vec<Cell>>) {
    if mines.len() == field.mines() {
        let fits = |cell| match field.square(cell) {
            Square::Open(number) => touching(mines, cell) == usize::from(number),
            _ => true,
        };
        if field.size().cells().all(fits) {
            found.push(mines.clone());
        }
        return;
    }
    for (index, &cell) in hidden.iter().enumerate() {
        mines.push(cell);
        extend(field, &hidden[index + 1..], mines, found);
        mines.pop();
    }
}

pub fn touching(cells: &[Cell], cell: Cell) -> usize {
    let near = |other: &&Cell| other.row.abs_diff(cell.row).max(other.col.abs_diff(cell.col)) == 1;
    cells.iter().filter(near).count()
}

/// A game after its first reveal, which is a zero if `open`, and otherwise only safe.
pub fn opened_at(
    size: Size,
    mines: usize,
    first: Cell,
    open: bool,
    seed: usize,
) -> (Field, Layout) {
    let spared: Vec<Cell> = size.around(first).filter(|_| open).chain([first]).collect();
    let layout = Layout::random(size, mines, &spared, &mut Random::new(&seed.to_string()));
    let mut field = Field::new(size, mines);
    field.reveal(first, &layout).unwrap();
    (field, layout)
}
