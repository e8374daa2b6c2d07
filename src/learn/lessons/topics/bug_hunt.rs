//! Mistakes that beginners really make, for the learner to mend.

use super::{flood_fill, lay_mines, minefield, random, sketch};
use crate::board::{Cell, Direction, Random, Size};
use crate::c::Target;
use crate::games::{mines, snake};
use crate::learn::lessons::moment::Moment;
use crate::learn::lessons::program::Given;
use crate::learn::lessons::topic::Picture;
use crate::learn::lessons::words::{self, bugs as say};
use crate::learn::lessons::{Step, Topic, Variant};
use crate::scene::{Colour, Point, Rect, items};

macro_rules! hunts {
    ($($name:literal, $title:ident, $file:literal, $picture:expr;)*) => {
        &[$(Variant::new($name, say::$title, include_str!(concat!("../c/bug_", $file)), &$picture)),*]
    };
}

pub static TOPIC: Topic = Topic {
    name: "bug-hunt",
    title: say::title,
    blurb: say::blurb,
    gives_away: false,
    variants: hunts! {
        "no-seed", no_seed, "no_seed.c", Picture::of(draw_starts);
        "seed-in-loop", in_loop, "seed_in_loop.c", random::ONE_RUN;
        "four-neighbours", four, "four_neighbours.c", flood_fill::PICTURE;
        "food-range", food, "food_range.c", Picture::of(draw_heat);
        "unfair-shuffle", shuffle, "shuffle.c", Picture::of(draw_orders);
        "overwrite", overwrite, "overwrite.c", MARKS;
        "endless", endless, "endless.c", lay_mines::LAYING;
        "out-of-bounds", bounds, "bounds.c", Picture::of(draw_overrun);
        "scanf-address", scanf, "scanf.c", Picture::of(sketch::board);
        "assignment", assign, "assign.c", MARKS;
        "endless-flood", deep, "endless_flood.c", flood_fill::PICTURE;
        "use-after-free", use_after_free, "free.c", Picture::of(draw_list);
    },
    cover: (3, 7),
    boards: None,
    prepare: |setting| Some(vec![given(&setting.seed)]),
};

static MARKS: Picture = Picture::of(draw_marks);

/// The seed, and eight moves for `scanf` to read.
pub fn given(seed: &str) -> Given {
    let mut random = Random::new(seed);
    let typed: [usize; 16] = std::array::from_fn(|_| 1 + random.below(3));
    random::given(seed).typing(&typed)
}

/// Three starts of one program, side by side.
fn draw_starts(moment: &Moment, step: &mut Step) {
    const SIZE: Size = Size::new(4, 4);
    let (boards, mined) = (moment.variable("boards"), moment.variable("mine"));
    step.bounds = Rect::new(-0.3, -1.2, 13.8, 5.6);
    for run in 0..3 {
        let has_mine = |cell: Cell| match moment.index("run") == Some(run) {
            true => moment.element(&mined, &[cell.row, cell.col]),
            false => moment.element(&boards, &[run]).map(|bits| bits >> SIZE.index(cell) & 1),
        };
        step.scene.inset(Point::new(4.6 * run as f32, 0.0), 1.0, &mut |scene| {
            scene.text(Point::new(2.0, -0.6), 0.6, run + 1, Colour::INK);
            scene.rect(Rect::from(SIZE).shrunk(-0.08), 0.22, Colour::BOARD);
            for cell in SIZE.cells() {
                items::tile(scene, cell, mines::colours::TILE, 1.0);
                if has_mine(cell) > Some(0) {
                    minefield::draw_mine(scene, cell);
                }
            }
        });
    }
}

/// How often the food has landed on each cell.
fn draw_heat(moment: &Moment, step: &mut Step) {
    let heat = moment.grid("heat");
    let most = heat.values().iter().fold(3, |most, &count| count.max(most));
    sketch::ruled(step, heat.size(), Colour::LINE);
    for cell in heat.size().cells() {
        let warmth = snake::colours::FOOD.faded(0.5 * heat[cell] as f32 / most as f32);
        items::tile(&mut step.scene, cell, Colour::FLOOR, 1.0);
        step.scene.rect(Rect::from(cell).shrunk(0.045), 0.17, warmth);
        step.scene.text(cell.into(), 0.4, heat[cell], Colour::INK);
    }
    sketch::spotlight(step, moment.cell("r,c").or(moment.cell("food.r,food.c")), Colour::INK);
}

/// A bar for each order of the four directions, in three columns.
fn draw_orders(moment: &Moment, step: &mut Step) {
    let counts = moment.variable("counts");
    let ways = |code: usize| [code / 64, code / 16 % 4, code / 4 % 4, code % 4];
    let orders = (0..256).filter(|&code| (0..4).all(|way| ways(code).contains(&way)));
    (step.bounds, step.legible) = (Rect::new(-0.2, -0.1, 18.0, 9.8), 14.0);
    for (rank, code) in orders.enumerate() {
        let at = Point::new(6.0 * (rank / 8) as f32, 1.2 * (rank % 8) as f32 + 0.6);
        for (place, way) in ways(code).into_iter().enumerate() {
            let (at, colour) =
                (at.by(0.3 + 0.58 * place as f32, 0.0), mines::colours::of_number(way as u8 + 1));
            items::chevron(&mut step.scene, at, Direction::ALL[way], 0.19, colour);
        }
        let count = moment.element(&counts, &[code]).unwrap_or(0);
        let length = 0.14 * count.min(17) as f32;
        step.scene.rect(Rect::new(at.x + 2.5, at.y - 0.35, length, 0.7), 0.05, Colour::ACCENT);
        step.scene.text(at.by(3.0 + length, 0.0), 0.66, count, Colour::INK);
    }
    let arrow = |at: usize| ["↑", "↓", "←", "→"].get(moment.index(&format!("^way[{at}]"))?);
    let item = |at| (at, arrow(at).map_or("?", |arrow| arrow).to_owned());
    if moment.stop.is_in_listing {
        step.list(words::array("way"), 0..4, moment.index("i"), &item);
    }
}

fn draw_marks(moment: &Moment, step: &mut Step) {
    sketch::board(moment, step);
    let Some(cell) = moment.cell("r,c") else { return };
    step.scene.frame(cell.into(), 0.18, 0.05, Colour::INK);
    if moment.says("overwrite_end") || moment.says("assign_wipes") {
        step.scene.text(Point::from(cell).by(0.34, -0.3), 0.3, '!', Colour::DANGER);
    }
}

/// The board, with room for an index that is one too large.
fn draw_overrun(moment: &Moment, step: &mut Step) {
    draw_marks(moment, step);
    step.bounds.extent = step.bounds.extent.by(1.0, 1.0);
    if let (None, Some(row), Some(col)) = (moment.cell("r,c"), moment.index("r"), moment.index("c"))
    {
        step.scene.text(Cell::new(row, col).into(), 0.6, '?', Colour::DANGER);
        sketch::spotlight(step, Some(Cell::new(row, col)), Colour::DANGER);
    }
}

/// The parts of a linked list, faded once they are freed, and the pointers to them.
fn draw_list(moment: &Moment, step: &mut Step) {
    step.bounds = Rect::new(-0.3, -0.7, 7.7, 3.0);
    let scene = &mut step.scene;
    scene.text(Point::new(6.7, 0.5), 0.36, "NULL", Colour::MUTED);
    for place in 0..4 {
        let (name, cell) =
            (format!("parts[{place}]"), Rect::new(1.5 * place as f32, 0.0, 1.0, 1.0));
        let (part, middle) = (moment.variable(&name), cell.centre());
        if part.and_then(|part| moment.machine.target(&part)) == Some(Target::Freed) {
            scene.frame(cell, 0.25, 0.04, Colour::MUTED);
            scene.text(middle, 0.3, "free", Colour::MUTED);
        } else {
            scene.rect(cell, 0.25, snake::colours::SNAKE);
            items::chevron(scene, middle.by(0.75, 0.0), Direction::Right, 0.12, Colour::INK);
        }
        let pointers =
            moment.locals.iter().filter(|it| moment.holds(&[&it.name, "==", &name].concat()));
        for (row, pointer) in pointers.take(3).enumerate() {
            scene.text(middle.by(0.0, 0.8 + 0.4 * row as f32), 0.34, &pointer.name, Colour::INK);
        }
    }
}
