//! Finds the thirty maze puzzles, and prints them in the form of their data file:
//!
//! ```sh
//! cargo run --release --example find_puzzles > puzzles.txt
//! ```
//!
//! Each recipe deals small, bushy mazes from a fixed seed, solves them, and keeps the first few
//! that make its points. The *greedy player* takes the nearest food that leaves a way out, and has
//! the luckiest choice at every tie.
//!
//! Move the result to `src/games/maze/puzzles.txt`, and prove it with `cargo test --test maze`. A
//! change to the solver can change which mazes are kept, and replacing a released one needs a new
//! rules version.

#[path = "../tests/maze/brute_force.rs"]
#[expect(dead_code, reason = "only the tests need its solver")]
mod brute_force;
#[path = "../tests/maze/greedy.rs"]
mod greedy;

use glass_arcade::internals::board::{Random, Size};
use glass_arcade::internals::games::maze::Move;
use glass_arcade::internals::games::maze::carve::{self, Carver};
use glass_arcade::internals::games::maze::rules::{Maze, Outcome};
use glass_arcade::internals::games::maze::solver::{Guide, HINT_STEPS, Route, solve};
use glass_arcade::internals::task::{Budget, finish};

/// What a maze must show to be kept.
#[derive(Clone, Copy)]
enum Point {
    /// All the food is on the way out.
    Walk,
    /// The far head is needed, but only to back out of a dead end.
    BackOut,
    /// The far head eats.
    BothEat,
    /// The far head leaves.
    LeaveBackwards,
    /// Always taking the nearest food ends in a trap, which a little care avoids.
    Trap,
    /// The greedy player gets at least so many pieces fewer than the best, which gets them all.
    EatAll(usize),
    /// The same, but the best leaves food behind.
    LeaveFood(usize),
}
use Point::*;

/// Rows, columns, food, and a point for each puzzle of that size.
const RECIPES: [(usize, usize, usize, &[Point]); 10] = [
    (5, 7, 2, &[Walk]),
    (5, 9, 3, &[BackOut]),
    (7, 7, 4, &[BothEat]),
    (7, 9, 5, &[LeaveBackwards]),
    (7, 9, 7, &[Trap]),
    (9, 11, 11, &[EatAll(1); 5]),
    (9, 11, 14, &[EatAll(2), EatAll(2), EatAll(2), LeaveFood(1), LeaveFood(1)]),
    (9, 13, 17, &[EatAll(2), EatAll(2), EatAll(3), LeaveFood(2), LeaveFood(2)]),
    (11, 13, 21, &[EatAll(3), EatAll(3), EatAll(3), LeaveFood(2), LeaveFood(3)]),
    (11, 15, 25, &[EatAll(3), EatAll(4), EatAll(4), LeaveFood(3), LeaveFood(4)]),
];

/// Less than a hint's budget leaves a margin for positions that a player wanders into.
const PROOF_STEPS: u64 = HINT_STEPS / 5 * 4;

struct Candidate {
    maze: Maze,
    food: usize,
    best: Route,
}

fn main() {
    for (recipe, (rows, cols, food, points)) in (0..).zip(RECIPES) {
        let mut random = Random::stream("puzzles", recipe);
        let mut candidates =
            std::iter::repeat_with(|| Candidate::deal(Size::new(rows, cols), food, &mut random));
        let mut found = Vec::new();
        for &point in points {
            found.extend(candidates.find_map(|dealt| dealt.filter(|it| it.makes(point))));
        }
        // Among mazes of one size, those that leave food come last, and longer routes later.
        found.sort_by_key(|it| (it.best.food < food, it.best.steps));
        for Candidate { maze, best, .. } in found {
            let layout = maze.size().rows_of(&|cell| maze.tiles()[cell].symbol());
            println!("{} {} {}", best.food, best.steps, layout.join("/"));
        }
    }
}

impl Candidate {
    /// Nothing if the maze is too hard to prove.
    fn deal(size: Size, food: usize, random: &mut Random) -> Option<Self> {
        let maze = Maze::new(finish(carve::deal(size, Carver::Prim, food, random)));
        let solution = finish(solve(&maze, &mut Budget::new(PROOF_STEPS)));
        Some(Self { maze, food, best: solution.route.filter(|_| solution.proved)? })
    }

    fn makes(&self, point: Point) -> bool {
        let swaps = self.best.moves().filter(|&next| next == Move::Swap).count();
        let shortfall = || self.best.food - greedy::most_food(&self.maze);
        let eats_all = self.best.food == self.food;
        match point {
            Walk => eats_all && swaps == 0,
            BackOut => eats_all && swaps == 2 && self.far_meals() == 0,
            BothEat => eats_all && swaps == 2 && self.far_meals() > 0,
            LeaveBackwards => eats_all && swaps == 3,
            Trap => eats_all && shortfall() == 0 && self.traps_the_careless(),
            EatAll(pieces) => eats_all && shortfall() >= pieces,
            LeaveFood(pieces) => !eats_all && shortfall() >= pieces,
        }
    }

    /// The pieces that the best route eats with the head that did not lead at first.
    fn far_meals(&self) -> usize {
        let (mut maze, mut is_swapped, mut meals) = (self.maze.clone(), false, 0);
        for next in self.best.moves() {
            if let Move::Go(way) = next {
                meals += usize::from(maze.step(way) == Ok(Outcome::Ate) && is_swapped);
            } else {
                maze.swap();
                is_swapped = !is_swapped;
            }
        }
        meals
    }

    fn traps_the_careless(&self) -> bool {
        let mut maze = self.maze.clone();
        while let Some(nearest) = greedy::meals(&maze).into_iter().next() {
            maze = nearest;
        }
        finish(Guide::default().trapped(&maze))
    }
}
