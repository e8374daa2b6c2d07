use crate::positions::{all_layouts, field, is_hidden, opened_at, scattered, touching};
use glass_arcade::internals::board::{Cell, Size};
use glass_arcade::internals::game::Status;
use glass_arcade::internals::games::mines::layout::Layout;
use glass_arcade::internals::games::mines::odds::{STEPS, Survey};
use glass_arcade::internals::games::mines::player::{self, Plan, coin_toss};
use glass_arcade::internals::games::mines::rules::Field;
use glass_arcade::internals::task::{Budget, finish};

fn plan(field: &Field) -> Plan {
    finish(player::plan(field, &mut Budget::new(STEPS))).unwrap()
}

/// The layouts that perfect play wins, by trying every order of moves.
fn most_wins(layouts: &[&Vec<Cell>], hidden: &[Cell]) -> usize {
    if layouts.len() <= 1 {
        return layouts.len();
    }
    let is_safe = |cell: &&Cell| layouts.iter().all(|mines| !mines.contains(cell));
    match hidden.iter().find(is_safe) {
        Some(&cell) => wins_after(cell, layouts, hidden),
        None => hidden.iter().map(|&cell| wins_after(cell, layouts, hidden)).max().unwrap(),
    }
}

fn wins_after(cell: Cell, layouts: &[&Vec<Cell>], hidden: &[Cell]) -> usize {
    let rest: Vec<Cell> = hidden.iter().copied().filter(|&other| other != cell).collect();
    let part = |number| -> Vec<_> {
        let shows = |mines: &&Vec<Cell>| !mines.contains(&cell) && touching(mines, cell) == number;
        layouts.iter().copied().filter(shows).collect()
    };
    (0..=8).map(|number| most_wins(&part(number), &rest)).sum()
}

#[test]
fn endgame_guesses_and_coin_tosses_are_as_good_as_any_move() {
    let (mut guesses, mut tosses) = (0, 0);
    for field in (0..6000).map(|seed| scattered(seed).0) {
        let hidden: Vec<Cell> = field.size().cells().filter(|&it| is_hidden(&field, it)).collect();
        if hidden.len() > 10 || field.status() != Status::Playing {
            continue;
        }
        let Plan::Guess(guess) = plan(&field) else { continue };
        let layouts = all_layouts(&field);
        let layouts: Vec<_> = layouts.iter().collect();
        let best = most_wins(&layouts, &hidden);
        assert_eq!(wins_after(guess, &layouts, &hidden), best, "{field:?}");
        guesses += 1;

        let budget = &mut Budget::unlimited();
        let position = finish(Survey::of(&field, budget)).unwrap().position;
        for spot in position.unknown_spots() {
            if finish(coin_toss::is_unavoidable(&position, spot, budget)) {
                assert_eq!(wins_after(position.cell(spot), &layouts, &hidden), best, "{field:?}");
                tosses += 1;
            }
        }
    }
    assert!(guesses > 300 && tosses > 30, "{guesses} guesses, {tosses} tosses");
}

#[test]
fn a_coin_toss_is_taken_before_safer_guesses() {
    let row = format!(".3.4{}", ".".repeat(60));
    let plan = plan(&field(&format!("{row}/{row}"), 15));
    assert!(matches!(plan, Plan::Guess(Cell { col: 0, .. })), "{plan:?}");
}

fn wins((mut field, layout): (Field, Layout)) -> bool {
    while field.status() == Status::Playing {
        let cells = match plan(&field) {
            Plan::Safe(cells) => {
                assert!(cells.iter().all(|&cell| !layout.is_mine(cell)));
                cells
            }
            Plan::Guess(cell) => vec![cell],
        };
        assert!(!cells.is_empty() && cells.iter().all(|&cell| is_hidden(&field, cell)));
        for cell in cells {
            if is_hidden(&field, cell) {
                field.reveal(cell, &layout).unwrap();
            }
        }
    }
    field.status() == Status::Won
}

#[test]
fn it_wins_most_beginner_games_and_a_good_share_of_expert_ones() {
    for (size, mines, games, least) in
        [(Size::new(9, 9), 10, 400, 350), (Size::new(16, 30), 99, 150, 45)]
    {
        let game = |seed| opened_at(size, mines, Cell::new(0, 0), false, seed);
        assert!((0..games).filter(|&seed| wins(game(seed))).count() >= least);
    }
}

#[test]
fn it_finishes_games_of_odd_shapes_and_densities() {
    assert!(wins(opened_at(Size::new(255, 255), 2000, Cell::new(9, 9), true, 1)));
    for (rows, cols, mines) in [(2, 2, 2), (2, 255, 100), (25, 25, 610), (25, 25, 300), (8, 8, 62)]
    {
        for seed in 0..5 {
            wins(opened_at(Size::new(rows, cols), mines, Cell::new(0, 0), false, seed));
        }
    }
}
