//! The solvers' help, put into moves, marks and words.

use super::game::Hunt;
use super::rules::{Maze, Outcome};
use super::solver::{Guide, Solution};
use crate::games::{Advice, Coach, Mark, Move};
use crate::task::{Budget, Task};
use crate::text::{Problem, Text, maze_coach as say};
use std::cmp::Reverse;

/// How much of a route a piece of advice shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Extent {
    /// A hint should leave the rest of the puzzle to the player.
    ToNextMeal,
    ToExit,
}

impl Extent {
    fn most_steps(self) -> usize {
        match self {
            Self::ToNextMeal => 40,
            // To save memory, a longer route comes in parts: its player asks again at the end.
            Self::ToExit => 250_000,
        }
    }
}

impl Coach for Hunt {
    fn hint(&self) -> Task<Result<Advice, Problem>> {
        let advice = advise(self.guide.clone(), self.maze.clone(), Extent::ToNextMeal);
        Task::new(async {
            let advice = advice.await;
            let step = match advice.moves[..] {
                [Move::Go(way), ..] => say::go(way),
                [Move::Swap, Move::Go(way), ..] => say::swap_and_go(way),
                _ if advice.certain => return Err(Problem::new("trapped", advice.text)),
                _ => return Err(Problem::new("no-route-found", advice.text)),
            };
            Ok(Advice { text: step.then(advice.text), ..advice })
        })
    }

    fn plan(&self) -> Task<Advice> {
        Task::new(advise(self.guide.clone(), self.maze.clone(), Extent::ToExit))
    }

    fn review(&self) -> Option<Task<Advice>> {
        if !self.maze.is_out() {
            return None;
        }
        let (guide, dealt, puzzle) = (self.guide.clone(), self.dealt.clone(), self.puzzle);
        let (food, steps) = (self.maze.eaten(), self.maze.steps());
        Some(Task::new(async move {
            let (best, certain) = match puzzle {
                Some(puzzle) => ((puzzle.food, puzzle.steps), true),
                None => {
                    let Solution { route, proved } = guide.best(&Maze::new((*dealt).clone())).await;
                    (route.map_or((food, steps), |best| (best.food, best.steps)), proved)
                }
            };
            let stars = puzzle.map(|puzzle| say::stars(puzzle.stars(food, steps)));
            let text = stars.unwrap_or_default().then(compare((food, steps), best, certain));
            Advice { certain, text, ..Advice::default() }
        }))
    }

    fn trapped(&self) -> Option<Task<bool>> {
        // Every maze has a way out, and only a meal can spoil it.
        let has_eaten = self.maze.eaten() > 0;
        Some(if has_eaten { self.guide.trapped(&self.maze) } else { Task::new(async { false }) })
    }
}

async fn advise(guide: Guide, mut maze: Maze, extent: Extent) -> Advice {
    let Solution { route, proved } = guide.route(&maze, extent.most_steps()).await;
    let text = match (&route, proved) {
        (Some(route), true) => say::best_from_here(route.food, route.steps),
        (Some(route), false) => say::best_found(route.food, route.steps),
        (None, true) => say::trapped(),
        (None, false) => say::no_route_found(),
    };
    let mut advice = Advice { certain: proved, text, ..Advice::default() };
    let Some(route) = route else { return advice };
    let mut pauses = Budget::unlimited();
    for next in route.moves() {
        advice.moves.push(next);
        let Move::Go(way) = next else {
            maze.swap();
            continue;
        };
        let outcome = maze.step(way);
        advice.marks.push((maze.head(), Mark::Route));
        if extent == Extent::ToNextMeal && outcome == Ok(Outcome::Ate) {
            break;
        }
        pauses.spend(4).await;
    }
    advice
}

/// The player's food and steps beside the solver's.
fn compare((food, steps): (usize, usize), best: (usize, usize), proved: bool) -> Text {
    let (best_food, best_steps) = best;
    let is_beaten = (best_food, Reverse(best_steps)) > (food, Reverse(steps));
    match (is_beaten, proved) {
        (false, true) => say::perfect(),
        (false, false) => say::solver_did_no_better(),
        (true, true) if food == best_food => say::could_be_shorter(best_steps, steps - best_steps),
        (true, true) => say::could_eat_more(best_food, best_steps),
        (true, false) => say::solver_did_better(best_food, best_steps),
    }
}
