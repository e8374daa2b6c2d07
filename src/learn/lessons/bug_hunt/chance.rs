//! Bugs in the use of random numbers. Most of them show only over many runs.

use crate::board::{Cell, Direction, Grid, Random, Size};
use crate::games::{mines, snake};
use crate::learn::lessons::random::{DICE, Table};
use crate::learn::lessons::sketch::{self, place};
use crate::learn::lessons::words::{self, bugs as say};
use crate::learn::lessons::{Step, Trace, minefield};
use crate::scene::{Colour, Point, Rect, items};
use crate::text::Text;

const SMALL: Size = Size::new(4, 4);
const RUNS: usize = 3;
const MINES: usize = 3;

/// Three runs of one program, side by side.
pub fn no_seed(trace: &mut Trace, seed: &str) {
    let mut laid = Vec::new();
    if let Some(step) = trace.pause("int main", &say::no_seed_start) {
        draw_runs(step, &laid);
    }
    for run in 0..RUNS {
        // C starts an unseeded program as if it had called `srand(1)`.
        trace.random =
            if trace.fixed { Random::stream(seed, run as u64) } else { Random::new("1") };
        for left in (0..MINES).rev() {
            let cell = loop {
                let cell = Cell::new(trace.below(SMALL.rows), trace.below(SMALL.cols));
                if !laid[run * MINES..].contains(&cell) {
                    break cell;
                }
            };
            laid.push(cell);
            if let Some(step) = trace.pause("mines--", &|| say::run_lays(run + 1, place(cell))) {
                step.watch("mines r c", &[left, cell.row, cell.col]);
                draw_runs(step, &laid);
            }
        }
    }
    let ending = if trace.fixed { say::no_seed_mended } else { say::no_seed_end };
    if let Some(step) = trace.pause("return 0", &ending) {
        draw_runs(step, &laid);
    }
}

fn draw_runs(step: &mut Step, laid: &[Cell]) {
    step.bounds = Rect::new(-0.3, -1.2, 13.8, 5.6);
    for run in 0..RUNS {
        step.scene.inset(Point::new(4.6 * run as f32, 0.0), 1.0, &mut |scene| {
            scene.text(Point::new(2.0, -0.6), 0.6, run + 1, Colour::INK);
            scene.rect(Rect::from(SMALL).shrunk(-0.08), 0.22, Colour::BOARD);
            SMALL.cells().for_each(|cell| items::tile(scene, cell, mines::colours::TILE, 1.0));
            laid.iter()
                .skip(run * MINES)
                .take(MINES)
                .for_each(|&cell| minefield::draw_mine(scene, cell));
        });
    }
}

pub fn seed_in_loop(trace: &mut Trace, seed: &str) {
    let (fixed, now) = (trace.fixed, Table::clock(seed));
    let mut table = Table::new(trace, 1);
    table.pause("void throw_dice", &say::in_loop_start);
    table.begin_run(now);
    for die in 0..DICE {
        if die == 0 || !fixed {
            table.seed(now);
            table.watch("srand", &|| say::seeds(now), "time(NULL)", &[now]);
        }
        table.draw();
        table.throw("rand() i die");
    }
    table.pause("^}", if fixed { &say::in_loop_mended } else { &say::in_loop_end });
}

/// Places food again and again on an empty field, and counts where it lands.
pub fn food_range(trace: &mut Trace, _seed: &str) {
    const FIELD: Size = Size::new(5, 7);
    const SHOWN: [usize; 8] = [1, 2, 3, 10, 30, 100, 300, 1000];
    let short = usize::from(!trace.fixed);
    let mut heat = Grid::filled(FIELD, 0);
    if let Some(step) = trace.pause("Cell place_food", &say::food_start) {
        draw_heat(step, &heat);
    }
    for placed in 1..=SHOWN[SHOWN.len() - 1] {
        let cell = Cell::new(trace.below(FIELD.rows - short), trace.below(FIELD.cols - short));
        heat[cell] += 1;
        if SHOWN.contains(&placed)
            && let Some(step) =
                trace.pause("return (Cell)", &|| say::food_placed(placed, place(cell)))
        {
            step.watch("rows cols r c", &[FIELD.rows, FIELD.cols, cell.row, cell.col]);
            draw_heat(step, &heat);
            sketch::spotlight(&mut step.scene, cell, Colour::INK);
        }
    }
    let ending = if trace.fixed { say::food_mended } else { say::food_end };
    if let Some(step) = trace.pause("^}", &ending) {
        step.watch("rows cols", &[FIELD.rows, FIELD.cols]);
        draw_heat(step, &heat);
    }
}

fn draw_heat(step: &mut Step, heat: &Grid<usize>) {
    let most = heat.values().iter().fold(3, |most, &count| count.max(most));
    sketch::ruled(step, heat.size(), Colour::LINE);
    for cell in heat.size().cells() {
        let warmth = snake::colours::FOOD.faded(0.5 * heat[cell] as f32 / most as f32);
        items::tile(&mut step.scene, cell, Colour::FLOOR, 1.0);
        step.scene.rect(Rect::from(cell).shrunk(0.045), 0.17, warmth);
        step.scene.text(cell.into(), 0.4, heat[cell], Colour::INK);
    }
}

/// Shuffles once for every sequence of numbers that `rand()` could give, and counts the orders.
pub fn unfair_shuffle(trace: &mut Trace, _seed: &str) {
    let fixed = trace.fixed;
    let runs = if fixed { 24 } else { 256 };
    let mut counts = [0; 24];
    if let Some(step) = trace.pause("void shuffle", &|| say::shuffle_start(runs)) {
        draw_orders(step, &counts);
    }
    for run in 1..=runs {
        let (mut order, mut choices) = ([0, 1, 2, 3], run - 1);
        for place in 0..4 {
            let least = if fixed { place } else { 0 };
            let drawn = choices % (4 - least);
            choices /= 4 - least;
            trace.draws.push(drawn);
            order.swap(place, least + drawn);
            if run == 1
                && let Some(step) = trace.pause("= kept", &|| say::swapped(place, least + drawn))
            {
                step.watch("i j", &[place, least + drawn]);
                let item = |at: usize| (at.to_string(), ["↑", "↓", "←", "→"][order[at]].to_owned());
                step.list(words::array("way"), 4, Some(place), &item);
                draw_orders(step, &counts);
            }
        }
        counts[(0..24).position(|rank| nth_order(rank) == order).unwrap_or_default()] += 1;
        if (run == 1 || run % (runs / 4) == 0)
            && let Some(step) = trace.pause("^}", &|| tally(run, runs, &counts))
        {
            draw_orders(step, &counts);
        }
    }
}

fn tally(run: usize, runs: usize, counts: &[usize; 24]) -> Text {
    let (least, most) =
        counts.iter().fold((runs, 0), |(least, most), &count| (count.min(least), count.max(most)));
    match () {
        () if run < runs => say::tallied(run, runs),
        () if least == most => say::shuffle_mended(),
        () => say::shuffle_end(most, least),
    }
}

/// The orders of four things, as a dictionary would list them.
fn nth_order(rank: usize) -> [usize; 4] {
    let mut order = [0, 1, 2, 3];
    for (place, skipped) in [rank / 6, rank / 2 % 3, rank % 2].into_iter().enumerate() {
        (place..place + skipped).rev().for_each(|at| order.swap(at, at + 1));
    }
    order
}

/// A bar for each order, in three columns.
fn draw_orders(step: &mut Step, counts: &[usize; 24]) {
    step.bounds = Rect::new(-0.2, -0.1, 18.0, 9.8);
    for (rank, &count) in counts.iter().enumerate() {
        let at = Point::new(6.0 * (rank / 8) as f32, 1.2 * (rank % 8) as f32 + 0.6);
        for (place, way) in nth_order(rank).into_iter().enumerate() {
            let colour = mines::colours::of_number(way as u8 + 1);
            items::chevron(
                &mut step.scene,
                at.by(0.3 + 0.58 * place as f32, 0.0),
                Direction::ALL[way],
                0.19,
                colour,
            );
        }
        let length = 0.14 * count as f32;
        step.scene.rect(Rect::new(at.x + 2.5, at.y - 0.35, length, 0.7), 0.05, Colour::ACCENT);
        step.scene.text(at.by(3.0 + length, 0.0), 0.66, count, Colour::INK);
    }
}
