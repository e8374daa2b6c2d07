//! The solvers' help, put into moves, marks and words.

use super::coach_words as say;
use super::game::{MazeGame, Move};
use super::rules::{Maze, Outcome};
use super::solver::{Guide, Solution};
use crate::game::{Advice, Answer, Move as _, Question};
use crate::scene::marks::Mark;
use crate::task::{Budget, Task};
use crate::text::{Problem, Text};
use std::cmp::Reverse;

/// How much of a route a piece of advice shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Extent {
    /// A hint should leave the rest of the puzzle to the player.
    ToNextMeal,
    ToExit,
}

impl Extent {
    fn max_steps(self) -> usize {
        match self {
            Self::ToNextMeal => 40,
            // To save memory, a longer route comes in parts: its player asks again at the end.
            Self::ToExit => 250_000,
        }
    }
}

pub fn answer(game: &MazeGame, question: Question) -> Option<Answer> {
    let advice = |extent| advise(game.guide.clone(), game.maze.clone(), extent);
    match question {
        Question::Hint => Some(Task::new(hint(advice(Extent::ToNextMeal)))),
        Question::Plan => {
            let advice = advice(Extent::ToExit);
            Some(Task::new(async { Ok(advice.await) }))
        }
        Question::Review if game.maze.is_out() => Some(Task::new(review(game.clone()))),
        // Every maze has a way out, and only a meal can spoil it.
        Question::WayOut if game.maze.eaten() == 0 => Some(Task::ready(Ok(Advice::default()))),
        Question::WayOut => Some(Task::new(way_out(game.guide.trapped(&game.maze)))),
        _ => None,
    }
}

async fn hint(advice: impl Future<Output = Advice>) -> Result<Advice, Problem> {
    let advice = advice.await;
    let mut moves = advice.moves.iter().filter_map(|&next| Move::unpack(next));
    let step = match (moves.next(), moves.next()) {
        (Some(Move::Go(way)), _) => say::go(way),
        (Some(Move::Swap), Some(Move::Go(way))) => say::swap_and_go(way),
        _ if advice.certain => return Err(Problem::new("trapped", advice.text)),
        _ => return Err(Problem::new("no-route-found", advice.text)),
    };
    Ok(Advice { text: step.then(advice.text), ..advice })
}

async fn way_out(is_trapped: Task<bool>) -> Result<Advice, Problem> {
    if is_trapped.await {
        Err(Problem::new("trapped", say::trapped()))
    } else {
        Ok(Advice::default())
    }
}

async fn review(game: MazeGame) -> Result<Advice, Problem> {
    let (food, steps) = (game.maze.eaten(), game.maze.steps());
    let (best, certain) = match game.puzzle {
        Some(puzzle) => ((puzzle.food, puzzle.steps), true),
        None => {
            let dealt = Maze::new((*game.dealt).clone());
            let Solution { route, proved } = game.guide.best(&dealt).await;
            (route.map_or((food, steps), |best| (best.food, best.steps)), proved)
        }
    };
    let text = compare((food, steps), best, certain);
    Ok(Advice { certain, ..Advice::saying(text) })
}

async fn advise(guide: Guide, mut maze: Maze, extent: Extent) -> Advice {
    let Solution { route, proved } = guide.route(&maze, extent.max_steps()).await;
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
        advice.moves.push(next.pack());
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
