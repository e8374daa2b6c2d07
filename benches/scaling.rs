//! What ten times the cells or the moves costs: `cargo bench --bench scaling`.
//!
//! A time is the least CPU time of five runs. Memory is the most that the work holds at once, where a
//! list that grows counts with both its old and its new room.

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

use cpu_time::ThreadTime;
use glass_arcade::internals::game::Options;
use glass_arcade::internals::play::{Recipe, Session, checksum};
use glass_arcade::internals::task::finish;
use std::time::Duration;

/// Sides whose squares are 1 to 10.
const MINES_SIDES: [usize; 2] = [80, 253];
const MAZE_SIDES: [usize; 2] = [315, 997];
const MOVES: [usize; 2] = [100_000, 1_000_000];

type Work = Box<dyn Fn() -> Session>;

fn main() {
    println!("work                   small ms  large ms  ratio  small kB  large kB  ratio");
    for start in ["safe", "no-guess"] {
        let board = |side: usize| format!("mines={}&start={start}&at=40,40", side * side / 6);
        row(&format!("deal mines, {start}"), MINES_SIDES.map(|it| deal("mines", it, &board(it))));
    }
    for carver in ["backtracker", "prim", "kruskal", "wilson"] {
        let carve = format!("carve={carver}");
        row(&format!("deal maze, {carver}"), MAZE_SIDES.map(|side| deal("maze", side, &carve)));
    }
    row("deal and flood", MINES_SIDES.map(|side| deal("mines", side, "mines=1&at=40,40")));
    row("replay snake", MOVES.map(|moves| replay("snake.1.walls-wrap", &format!("L{moves}"))));
    let to_and_fro = |moves: usize| "RL".repeat(moves / 2);
    row("replay maze", MOVES.map(|moves| replay("maze.1.food-0", &to_and_fro(moves))));
    row("replay mines", MOVES.map(|moves| replay("mines.1", &"Fa1".repeat(moves))));
}

/// Several seeds, since the work of some dealers depends on their luck.
fn deal(game: &str, side: usize, rest: &str) -> Vec<Work> {
    let with_seed = |seed| -> Work {
        let query = format!("game={game}&rows={side}&cols={side}&seed={seed}&{rest}");
        let recipe = Recipe::read(&Options::from_query(&query)).unwrap();
        Box::new(move || finish(Session::start(recipe.clone())).unwrap())
    };
    (1..=5).map(with_seed).collect()
}

fn replay(setup: &str, moves: &str) -> Vec<Work> {
    let body = format!("ga1.{setup}.seed-1.m{moves}.t0.a0");
    let record = format!("{body}.c{}", checksum(&body));
    vec![Box::new(move || finish(Session::load(&record)).unwrap())]
}

fn row(name: &str, sizes: [Vec<Work>; 2]) {
    let mean = |measure: fn(&Work) -> f64| {
        sizes.each_ref().map(|all| all.iter().map(measure).sum::<f64>() / all.len() as f64)
    };
    let ([quick, slow], [small, large]) = (mean(millis), mean(kilobytes));
    let (slower, larger) = (slow / quick, large / small);
    println!("{name:22} {quick:8.2} {slow:9.2} {slower:6.1} {small:9.0} {large:9.0} {larger:6.1}");
}

fn millis(work: &Work) -> f64 {
    let once = |_| {
        let start = ThreadTime::now();
        std::hint::black_box(work());
        start.elapsed()
    };
    (0..5).map(once).min().unwrap_or(Duration::ZERO).as_secs_f64() * 1e3
}

fn kilobytes(work: &Work) -> f64 {
    allocation_counter::measure(|| drop(work())).bytes_max as f64 / 1e3
}
