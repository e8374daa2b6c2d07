//! Three ways to store a snake, and how many writes each needs for one move.

use super::sketch;
use crate::board::{Cell, Direction, Size};
use crate::game::{Game, Move, Status};
use crate::games::snake::{colours, pieces};
use crate::json::Json;
use crate::learn::lessons::moment::Moment;
use crate::learn::lessons::program::Given;
use crate::learn::lessons::setting::Setting;
use crate::learn::lessons::topic::{Boards, Picture};
use crate::learn::lessons::words::{self, snake as say};
use crate::learn::lessons::{Step, Topic, Variant};
use crate::scene::creature::{self, Eyes, Pose};
use crate::scene::{Colour, Point};

pub static TOPIC: Topic = Topic {
    name: "snake-move",
    title: say::title,
    blurb: say::blurb,
    gives_away: false,
    variants: &[
        Variant::new(
            "shift",
            say::shift,
            include_str!("../c/snake_shift.c"),
            &Picture::of(draw_array),
        ),
        Variant::new("grid", say::grid, include_str!("../c/snake_grid.c"), &Picture::of(draw_grid)),
        Variant::new("ring", say::ring, include_str!("../c/snake_ring.c"), &Picture::of(draw_ring)),
    ],
    cover: (2, 7),
    boards: Some(Boards {
        game: "snake",
        example: ("rows=5&cols=10&seed=7", "L2"),
        small: "rows=5&cols=10",
        largest: Size::new(30, 40),
    }),
    prepare,
};

const TICKS: usize = 5;

fn prepare(setting: &mut Setting) -> Option<Vec<Given>> {
    // The lesson draws one fruit on open grass. For any other mode it takes a board of its own.
    if setting.options.has("mode") {
        return None;
    }
    let session = setting.session.as_mut()?;
    if session.status() != Status::Playing {
        session.seek(session.position().saturating_sub(TICKS));
        setting.note = say::wound_back();
    }
    Some(vec![route(session.game())?])
}

/// The snake, head first, and where it goes next under the game's own rules. It heads for the
/// food, by any way that does not end the game. Where the next food falls stays a secret.
fn route(game: &dyn Game) -> Option<Given> {
    let size = game.size();
    let parts: Vec<usize> = game.fields().into_iter().find_map(|field| match field {
        ("body", Json::Cells(cells)) => Some(cells.iter().map(|&cell| size.index(cell)).collect()),
        _ => None,
    })?;
    let food = size.cells().find(|&cell| game.symbol(cell) == 'O'.into());
    let (mut game, mut heads, mut meals) = (game.copy(), Vec::new(), Vec::new());
    while heads.len() < TICKS {
        let survive = |way: Direction| {
            let mut after = game.copy();
            after.play_any(way.pack()).ok().filter(|()| after.status() == Status::Playing)?;
            Some((after.facts().head?, after))
        };
        let to_food = |(head, _): &(Cell, _)| head.distance(food.unwrap_or_default());
        let choices = Direction::ALL.into_iter().filter_map(survive);
        let Some((head, after)) = choices.min_by_key(to_food) else { break };
        heads.push(size.index(head));
        meals.push(usize::from(after.facts().score > game.facts().score));
        game = after;
    }
    let given = Given::new(size, &[], "")
        .number("food", food.map_or(size.count(), |food| size.index(food)))
        .number("size", parts.len())
        .numbers("parts", &parts)
        .number("ticks", heads.len())
        .numbers("route", &heads)
        .numbers("meals", &meals);
    (!heads.is_empty()).then_some(given)
}

fn draw_array(moment: &Moment, step: &mut Step) {
    let (body, length) = (moment.variable("body"), moment.index("length").unwrap_or(0));
    let parts: Vec<_> = (0..length).filter_map(|at| Some((moment.pair(&body, at)?, at))).collect();
    let written = if moment.says("head_written") { Some(0) } else { moment.index("i") };
    draw(moment, step, &parts, written.and_then(|at| moment.pair(&body, at)));
    step.list(words::array("body"), 0..length, written, &|at| {
        (at, sketch::item(moment.pair(&body, at)))
    });
}

fn draw_grid(moment: &Moment, step: &mut Step) {
    let (order, mut parts) = (moment.grid("order"), Vec::<(Cell, usize)>::new());
    for cell in order.size().cells().filter(|&cell| order[cell] > 0) {
        let number = order[cell] as usize;
        parts.insert(parts.partition_point(|part| part.1 > number), (cell, number));
    }
    let written = if moment.says("head_numbered") { "next.r,next.c" } else { "tail.r,tail.c" };
    draw(moment, step, &parts, moment.cell(written).filter(|_| moment.stop.is_in_listing));
}

fn draw_ring(moment: &Moment, step: &mut Step) {
    let ring = moment.variable("ring");
    let [slots, head, tail] = ["slots", "head", "tail"].map(|name| moment.index(name).unwrap_or(0));
    let mut parts = Vec::new();
    for slot in (0..slots).map(|back| (head + slots - back) % slots) {
        parts.extend(moment.pair(&ring, slot).map(|cell| (cell, slot)));
        if slot == tail {
            break;
        }
    }
    draw(moment, step, &parts, None);
    let current = if moment.says("tail_moved") { tail } else { head };
    let item = |at| (at, sketch::item(moment.pair(&ring, at)));
    step.list(words::array("ring"), 0..slots, Some(current), &item);
}

/// `parts` is the snake as a store has it, head first: each cell with the number to write on it.
fn draw(moment: &Moment, step: &mut Step, parts: &[(Cell, usize)], written: Option<Cell>) {
    let size = moment.size();
    sketch::ruled(step, size, colours::GRASS);
    let scene = &mut step.scene;
    for cell in size.cells().filter(|cell| (cell.row + cell.col) % 2 == 1) {
        scene.rect(cell.into(), 0.0, colours::GRASS_PATCH);
    }
    moment.numbered("food").into_iter().for_each(|food| pieces::apple(scene, food.into(), 1.0));
    // While an array is being shifted, it has a gap where two neighbours are two cells apart.
    for piece in parts.chunk_by(|one, next| one.0.distance(next.0) <= 1) {
        let cells: Vec<Cell> = piece.iter().map(|part| part.0).collect();
        Pose::new(&cells, 1.0, 0.0).draw(scene, 0.76, colours::SNAKE, colours::SNAKE);
    }
    if let [(head, _), (neck, _), ..] = *parts {
        let facing = Point::from(neck.direction_to(head).unwrap_or(Direction::Left));
        scene.circle(head.into(), 0.47, colours::SNAKE);
        let nose = Point::from(head) + facing * 0.3;
        creature::head(scene, nose, facing, 0.3, colours::SNAKE, Eyes::Open);
        step.focus = Some(head.into());
    }
    for &(cell, number) in parts {
        scene.circle(cell.into(), 0.27, Colour::LIGHT);
        sketch::number(scene, cell, number, 0.36, Colour::DARK);
    }
    let next =
        moment.cell("next.r,next.c").filter(|&next| parts.first().map(|it| it.0) != Some(next));
    next.into_iter().for_each(|next| sketch::waiting(scene, next));
    sketch::spotlight(step, written, Colour::INK);
    step.legible = 28.0;
}
