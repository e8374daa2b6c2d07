//! Where random numbers come from: a formula that is fed its own last answer.

use super::sketch;
use crate::board::{Size, hash};
use crate::learn::lessons::moment::{Moment, as_index};
use crate::learn::lessons::program::Given;
use crate::learn::lessons::setting::Setting;
use crate::learn::lessons::topic::Picture;
use crate::learn::lessons::words::random as say;
use crate::learn::lessons::{Step, Topic, Variant};
use crate::scene::{Colour, Point, Rect};

pub static TOPIC: Topic = Topic {
    name: "random",
    title: say::title,
    blurb: say::blurb,
    gives_away: false,
    variants: &[
        Variant::new("same-seed", say::same_seed, include_str!("../c/same_seed.c"), &THREE_RUNS),
        Variant::new("clock", say::clock, include_str!("../c/clock_seed.c"), &THREE_RUNS),
        Variant::new("range", say::range, include_str!("../c/range.c"), &COLUMNS),
    ],
    cover: (0, 22),
    boards: None,
    prepare,
};

const DICE: usize = 5;
/// An edited listing may throw more.
const MAX_DICE: usize = 12;
const FACES: usize = 6;

static THREE_RUNS: Picture =
    Picture { keep: throw, ..Picture::of(|moment, step| draw_runs(moment, step, 3)) };
pub(super) static ONE_RUN: Picture =
    Picture { keep: throw, ..Picture::of(|moment, step| draw_runs(moment, step, 1)) };
static COLUMNS: Picture = Picture {
    keep: |moment| ["run", "big", "rest", "die"].map(|name| moment.number(name)).to_vec(),
    ..Picture::of(draw_columns)
};

fn prepare(setting: &mut Setting) -> Option<Vec<Given>> {
    Some(vec![given(&setting.seed)])
}

/// The seed as a number that is small enough to work through with a calculator.
pub fn given(seed: &str) -> Given {
    let small = seed.parse::<u64>().unwrap_or(hash(seed.as_bytes())) % 10_000;
    Given::new(Size::default(), &[], seed).number("seed", small as usize)
}

/// The run, the die's place in it, its random number and its face.
fn throw(moment: &Moment) -> Vec<Option<i64>> {
    let die = moment.number("die");
    let place = moment.number(if die.is_some() { "i" } else { "^i" });
    vec![moment.number("run"), place, moment.number("state").or(moment.number("drawn")), die]
}

/// Runs of a program that throws dice, one below the other.
fn draw_runs(moment: &Moment, step: &mut Step, runs: usize) {
    const PITCH: f32 = 1.4;
    let mut throws = vec![[None; MAX_DICE]; runs];
    let (mut newest, mut width) = (None, DICE);
    for stop in moment.stops() {
        if let [Some(run), Some(place), Some(number), face] = stop.kept[..]
            && let Some((run, place)) = as_index(run).zip(as_index(place))
            && run < runs
            && place < MAX_DICE
        {
            throws[run][place] = Some((number, face));
            (newest, width) = (Some((run, place)), width.max(place + 1));
        }
    }
    step.bounds = Rect::new(-2.1, 0.0, width as f32 + 2.2, PITCH * runs as f32);
    let (scene, seeds) = (&mut step.scene, moment.variable("seeds"));
    for (run, throws) in throws.iter().enumerate() {
        let y = PITCH * run as f32;
        let band = Rect::new(-2.05, y + 0.05, width as f32 + 2.1, PITCH - 0.1);
        scene.rect(band, 0.15, Colour::LINE.faded(0.4));
        scene.text(Point::new(-1.05, y + 0.45), 0.26, "seed", Colour::MUTED);
        let has_begun = !moment.earlier.is_empty() && moment.index("run") >= Some(run);
        let seed = moment.element(&seeds, &[run]).filter(|_| has_begun);
        let label = seed.map_or("?".to_owned(), |seed| seed.to_string());
        let font = if label.len() > 5 { 0.28 } else { 0.44 };
        scene.text(Point::new(-1.05, y + 0.85), font, label, Colour::INK);
        for (place, throw) in throws.iter().enumerate() {
            let Some((number, face)) = *throw else { continue };
            let at = Point::new(place as f32 + 0.5, y + 0.85);
            let colour = ink(newest == Some((run, place)));
            scene.text(at.by(0.0, -0.6), 0.25, number, colour);
            sketch::die(scene, at, face, colour);
        }
    }
}

/// Drops numbers into a column for each remainder.
fn draw_columns(moment: &Moment, step: &mut Step) {
    let mut rolls = [(None, None); MAX_DICE];
    for stop in moment.stops() {
        if let [Some(run @ 0..12), big, rest @ Some(_), _] = stop.kept[..] {
            rolls[run as usize] = (big, rest);
        }
    }
    step.bounds = Rect::new(-0.9, 0.0, 7.0, 4.1);
    let (scene, die) = (&mut step.scene, moment.number("die"));
    scene.text(Point::new(-0.45, 2.65), 0.28, "% 6", Colour::MUTED);
    scene.text(Point::new(-0.45, 3.5), 0.28, "+ 1", Colour::MUTED);
    for rest in 0..FACES as i64 {
        let (x, is_current) = (rest as f32 + 0.5, moment.number("rest") == Some(rest));
        scene.rect(Rect::new(x - 0.45, 0.1, 0.9, 2.2), 0.12, Colour::LINE.faded(0.5));
        scene.text(Point::new(x, 2.65), 0.44, rest, ink(is_current));
        let die = die.filter(|_| is_current);
        sketch::die(scene, Point::new(x, 3.5), die.or(Some(rest + 1)), ink(die.is_some()));
        let column: Vec<_> =
            rolls.iter().filter(|it| it.1 == Some(rest)).filter_map(|it| it.0).collect();
        let spacing = 2.0 / column.len().max(5) as f32;
        for (height, &number) in column.iter().enumerate() {
            let at = Point::new(x, 2.05 - spacing * height as f32);
            scene.text(at, 0.24, number, ink(moment.number("big") == Some(number)));
        }
    }
}

fn ink(is_lit: bool) -> Colour {
    if is_lit { Colour::ACCENT } else { Colour::INK }
}
