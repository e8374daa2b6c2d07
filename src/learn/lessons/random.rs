//! Where random numbers come from: a formula that is fed its own last answer.

use super::setting::Setting;
use super::topic::Program;
use super::trace::Sentence;
use super::{Step, Topic, Trace, Variant, sketch};
use crate::board::hash;
use crate::learn::lessons::words::random as say;
use crate::scene::{Colour, Point, Rect};

pub static TOPIC: Topic = Topic {
    name: "random",
    title: say::title,
    blurb: say::blurb,
    gives_away: false,
    variants: &[
        Variant::new("same-seed", say::same_seed, include_str!("c/same_seed.c")),
        Variant::new("clock", say::clock, include_str!("c/clock_seed.c")),
        Variant::new("range", say::range, include_str!("c/range.c")),
    ],
    cover: (0, 22),
    boards: None,
    prepare,
};

/// A prime. The formula would be stuck on the number just below it, which is never a seed here.
const MODULUS: usize = 10_007;
/// A reading of `time(NULL)` in 2023, and a multiple of the modulus.
const SOME_SECOND: usize = 170_000 * MODULUS;
pub const DICE: usize = 5;
const FACES: usize = 6;

fn prepare(setting: &mut Setting) -> Option<Program> {
    let seed = small_seed(&setting.seed);
    Some(Box::new(move |variant, trace| match variant {
        0 => same_seed(Table::new(trace, 3), seed),
        1 => from_the_clock(Table::new(trace, 3), SOME_SECOND + seed),
        _ => range(trace, seed),
    }))
}

/// The seed as a number that is small enough to work through with a calculator.
pub fn small_seed(seed: &str) -> usize {
    seed.parse::<u64>().unwrap_or(hash(seed.as_bytes())).rem_euclid(10_000) as usize
}

/// Small, so that a learner can check it. Real generators differ in size, not in kind.
fn next(state: usize) -> usize {
    (state * 137 + 136) % MODULUS
}

fn face(number: usize) -> usize {
    number % FACES + 1
}

fn same_seed(mut table: Table, first_seed: usize) {
    table.pause("void play", &say::start);
    for (run, seed) in [first_seed, first_seed, first_seed + 1].into_iter().enumerate() {
        table.begin_run(seed);
        let words = [say::first_run, say::second_run, say::third_run][run];
        table.watch("state = seed", &|| words(seed), "seed state", &[seed, seed]);
        for _ in 0..DICE {
            let (before, state) = (table.state, table.draw());
            table.watch("% 10007", &|| say::formula(before, state), "state", &[state]);
            table.throw("state i die");
        }
    }
    table.pause("printf", &say::same_seed_end);
}

fn from_the_clock(mut table: Table, start: usize) {
    table.pause("int main", &say::clock_start);
    for (run, now) in [start, start + 2, start + 2].into_iter().enumerate() {
        table.begin_run(now);
        let words = [say::clock_first, say::clock_later, say::clock_same][run];
        table.watch("srand(now)", &|| words(now), "now", &[now]);
        for _ in 0..DICE {
            table.draw();
            table.throw("rand() i die");
        }
    }
    table.pause("return 0", &say::clock_end);
}

/// Drops numbers into a column for each remainder.
fn range(trace: &mut Trace, mut big: usize) {
    const ROLLS: usize = 12;
    let mut rolled = Vec::new();
    if let Some(step) = trace.pause("int roll", &say::range_start) {
        step.watch("n", &[FACES]);
        draw_columns(step, &rolled, false);
    }
    for _ in 0..ROLLS {
        big = next(big);
        trace.draws.push(big);
        rolled.push(big);
        let (rest, die) = (big % FACES, face(big));
        if let Some(step) = trace.pause("int rest", &|| say::remainder(big, big / FACES, rest)) {
            step.watch("n big rest", &[FACES, big, rest]);
            draw_columns(step, &rolled, false);
        }
        if let Some(step) = trace.pause("int die", &|| say::plus_one(rest, die)) {
            step.watch("n big rest die", &[FACES, big, rest, die]);
            draw_columns(step, &rolled, true);
        }
    }
    if let Some(step) = trace.pause("return die", &say::range_end) {
        draw_columns(step, &rolled, false);
    }
}

fn draw_columns(step: &mut Step, rolled: &[usize], has_die: bool) {
    step.bounds = Rect::new(-0.9, 0.0, 7.0, 4.1);
    let scene = &mut step.scene;
    scene.text(Point::new(-0.45, 2.65), 0.28, "% 6", Colour::MUTED);
    scene.text(Point::new(-0.45, 3.5), 0.28, "+ 1", Colour::MUTED);
    for rest in 0..FACES {
        let x = rest as f32 + 0.5;
        let is_current = rolled.last().is_some_and(|last| last % FACES == rest);
        let ink = |is_lit| if is_lit { Colour::ACCENT } else { Colour::INK };
        scene.rect(Rect::new(x - 0.45, 0.1, 0.9, 2.2), 0.12, Colour::LINE.faded(0.5));
        scene.text(Point::new(x, 2.65), 0.44, rest, ink(is_current));
        sketch::die(scene, Point::new(x, 3.5), rest + 1, ink(is_current && has_die));
        let column: Vec<_> = rolled.iter().filter(|&number| number % FACES == rest).collect();
        let spacing = 2.0 / column.len().max(5) as f32;
        for (height, &number) in column.iter().enumerate() {
            let at = Point::new(x, 2.05 - spacing * height as f32);
            scene.text(at, 0.28, number, ink(rolled.last() == Some(number)));
        }
    }
}

/// Runs of a program that throws dice, one below the other.
pub struct Table<'a> {
    trace: &'a mut Trace,
    height: usize,
    /// The seed of each run, and the numbers that it has drawn.
    runs: Vec<(usize, Vec<usize>)>,
    state: usize,
    /// Whether the newest number has yet to become a die.
    is_pending: bool,
}

impl<'a> Table<'a> {
    pub fn new(trace: &'a mut Trace, height: usize) -> Self {
        Self { trace, height, runs: Vec::new(), state: 0, is_pending: false }
    }

    /// What the clock reads in the pretended second that `seed` stands for.
    pub fn clock(seed: &str) -> usize {
        SOME_SECOND + small_seed(seed)
    }

    pub fn begin_run(&mut self, seed: usize) {
        self.runs.push((seed, Vec::new()));
        self.seed(seed);
    }

    pub fn seed(&mut self, seed: usize) {
        self.state = seed % MODULUS;
    }

    pub fn draw(&mut self) -> usize {
        self.state = next(self.state);
        self.trace.draws.push(self.state);
        self.runs.last_mut().into_iter().for_each(|(_, drawn)| drawn.push(self.state));
        self.is_pending = true;
        self.state
    }

    /// Turns the newest number into a die. `names` are the listing's for that number, the die's
    /// index and its face.
    pub fn throw(&mut self, names: &'static str) {
        let (number, thrown) = (self.state, self.runs.last().map_or(1, |(_, drawn)| drawn.len()));
        self.is_pending = false;
        let sentence = || say::thrown(number, number % FACES, face(number));
        self.watch("int die", &sentence, names, &[number, thrown - 1, face(number)]);
    }

    pub fn pause(&mut self, line: &'static str, say: Sentence) {
        self.watch(line, say, "", &[]);
    }

    pub fn watch(
        &mut self,
        line: &'static str,
        say: Sentence,
        names: &'static str,
        values: &[usize],
    ) {
        const PITCH: f32 = 1.4;
        let Some(step) = self.trace.pause(line, say) else { return };
        step.watch(names, values);
        step.bounds = Rect::new(-2.1, 0.0, 7.2, PITCH * self.height as f32);
        let scene = &mut step.scene;
        for row in 0..self.height {
            let y = PITCH * row as f32;
            let (seed, drawn) =
                self.runs.get(row).map_or((None, &[][..]), |run| (Some(run.0), &run.1));
            scene.rect(Rect::new(-2.05, y + 0.05, 7.1, PITCH - 0.1), 0.15, Colour::LINE.faded(0.4));
            scene.text(Point::new(-1.05, y + 0.45), 0.26, "seed", Colour::MUTED);
            let label = seed.map_or("?".to_owned(), |seed| seed.to_string());
            scene.text(
                Point::new(-1.05, y + 0.85),
                if label.len() > 5 { 0.28 } else { 0.44 },
                label,
                Colour::INK,
            );
            for (place, &number) in drawn.iter().enumerate() {
                let is_newest = row + 1 == self.runs.len() && place + 1 == drawn.len();
                let at = Point::new(place as f32 + 0.5, y + 0.85);
                let colour = if is_newest { Colour::ACCENT } else { Colour::INK };
                scene.text(at.by(0.0, -0.6), 0.25, number, colour);
                sketch::die(
                    scene,
                    at,
                    if is_newest && self.is_pending { 0 } else { face(number) },
                    colour,
                );
            }
        }
    }
}
