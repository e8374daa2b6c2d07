//! Each puzzle's figures are proved, and each is a real puzzle.

use crate::support::{drawn, walk, wander};
use crate::{brute_force, greedy};
use glass_arcade::internals::board::Random;
use glass_arcade::internals::games::maze::puzzles::{LEVELS, Puzzle};
use glass_arcade::internals::games::maze::solver::Guide;
use glass_arcade::internals::task::finish;

fn puzzles() -> impl Iterator<Item = Puzzle> {
    (1..=LEVELS).map(|level| Puzzle::at(level).unwrap())
}

#[test]
fn there_are_thirty_and_they_never_get_smaller() {
    assert_eq!((Puzzle::at(0), Puzzle::at(31)), (None, None));
    assert_eq!(puzzles().count(), 30);
    assert!(puzzles().is_sorted_by_key(|puzzle| puzzle.layout.matches('O').count()));
    assert!(puzzles().is_sorted_by_key(|puzzle| drawn(puzzle.layout).size().count()));
}

#[test]
fn a_hint_proves_every_puzzles_figures() {
    for puzzle in puzzles() {
        let maze = drawn(puzzle.layout);
        let solution = finish(Guide::default().best(&maze));
        assert!(solution.proved, "{puzzle:?}");
        assert_eq!(walk(&maze, &solution.route.unwrap()), (puzzle.food, puzzle.steps));
    }
}

#[test]
fn brute_force_agrees_on_the_first_twenty() {
    for puzzle in puzzles().take(20) {
        assert_eq!(brute_force::optimum(&drawn(puzzle.layout)), Some((puzzle.food, puzzle.steps)));
    }
}

#[test]
fn hints_are_still_proved_after_a_poor_start() {
    let mut random = Random::new("poor start");
    for puzzle in puzzles() {
        let mut maze = drawn(puzzle.layout);
        wander(&mut maze, 5 + random.below(20), &mut random);
        assert!(finish(Guide::default().best(&maze)).proved, "{maze:?}");
    }
}

#[test]
fn the_nearest_food_is_enough_until_level_five_and_never_after() {
    for puzzle in puzzles() {
        let is_enough = greedy::most_food(&drawn(puzzle.layout)) == puzzle.food;
        assert_eq!(is_enough, puzzle.level <= 5, "{puzzle:?}");
    }
}

#[test]
fn on_five_levels_or_more_the_best_play_leaves_food() {
    assert!(puzzles().filter(|puzzle| puzzle.leaves_food()).count() >= 5);
}

#[test]
fn stars_are_for_getting_out_then_food_then_steps() {
    let puzzle = Puzzle::at(6).unwrap();
    assert_eq!(puzzle.stars(puzzle.food - 1, puzzle.steps - 1), 1);
    assert_eq!(puzzle.stars(puzzle.food, puzzle.steps + 1), 2);
    assert_eq!(puzzle.stars(puzzle.food, puzzle.steps), 3);
}
