//! A player that never guesses. It shares no code with the dealer, and plays through the real
//! rules, seeing only the field. It is written to be plainly right, not quick.

use glass_arcade::internals::board::{Cell, Grid, Size};
use glass_arcade::internals::game::Status;
use glass_arcade::internals::games::mines::layout::Layout;
use glass_arcade::internals::games::mines::rules::{Field, Square};

/// So many of these cells are mines.
struct Clue {
    cells: Vec<Cell>,
    mines: usize,
}

/// A cell, and whether it is a mine.
type Verdict = (Cell, bool);

pub fn clears(layout: &Layout, first: Cell) -> bool {
    let mut field = Field::new(layout.size(), layout.mines());
    field.reveal(first, layout).unwrap();
    while field.status() == Status::Playing {
        let verdicts = verdicts(&field);
        if verdicts.is_empty() {
            return false;
        }
        for (cell, is_mine) in verdicts {
            assert_eq!(layout.is_mine(cell), is_mine, "the checker is wrong about {cell:?}");
            if field.square(cell) == Square::Hidden {
                if is_mine { field.flag(cell) } else { field.reveal(cell, layout) }.unwrap();
            }
        }
    }
    field.status() == Status::Won
}

fn verdicts(field: &Field) -> Vec<Verdict> {
    let size = field.size();
    let nothing = Clue { cells: Vec::new(), mines: 0 };
    let hidden = size.cells().filter(|&cell| field.square(cell) == Square::Hidden).collect();
    let mut verdicts =
        compare(&Clue { cells: hidden, mines: field.mines_left() as usize }, &nothing);
    let clues = Grid::from_fn(size, |cell| clue(field, cell));
    for cell in size.cells() {
        let Some(clue) = &clues[cell] else { continue };
        verdicts.extend(compare(clue, &nothing));
        for other in within_two(size, cell).filter_map(|other| clues[other].as_ref()) {
            verdicts.extend(compare(clue, other));
        }
    }
    verdicts
}

fn clue(field: &Field, cell: Cell) -> Option<Clue> {
    let Square::Open(number) = field.square(cell) else { return None };
    let around = |wanted| field.size().around(cell).filter(move |&it| field.square(it) == wanted);
    let cells: Vec<Cell> = around(Square::Hidden).collect();
    (!cells.is_empty())
        .then(|| Clue { cells, mines: usize::from(number) - around(Square::Flag).count() })
}

/// Bounds the mines in the cells that two clues share, and sees what that leaves for the first's
/// other cells.
fn compare(clue: &Clue, other: &Clue) -> Vec<Verdict> {
    let own: Vec<Cell> =
        clue.cells.iter().copied().filter(|it| !other.cells.contains(it)).collect();
    let shared = clue.cells.len() - own.len();
    let most_shared = other.mines.min(shared);
    let fewest_shared = other.mines.saturating_sub(other.cells.len() - shared);
    let all_mines = clue.mines == most_shared + own.len();
    if all_mines || clue.mines == fewest_shared {
        own.into_iter().map(|cell| (cell, all_mines)).collect()
    } else {
        Vec::new()
    }
}

fn within_two(size: Size, cell: Cell) -> impl Iterator<Item = Cell> {
    (0..25).filter_map(move |place| size.shift(cell, (place / 5 - 2, place % 5 - 2)))
}

fn layout(rows: &[&str]) -> Layout {
    let size = Size::new(rows.len(), rows[0].len());
    Layout::new(Grid::from_fn(size, |cell| rows[cell.row].as_bytes()[cell.col] == b'*'))
}

#[test]
fn it_uses_pairs_and_the_mine_count_but_never_guesses() {
    let first = Cell::new(0, 0);
    assert!(clears(&layout(&["..*.", "....", "..*."]), first));
    assert!(clears(&layout(&["..*.", "..*."]), first));
    assert!(!clears(&layout(&["..*", "..."]), first));
    assert!(!clears(&layout(&["..*.*", "..*.*"]), first));
}
