//! The game's four carvers, and the first again by recursion. They draw the same random numbers
//! in the same order as those in `games/maze/carve.rs`, so they carve the same mazes.

use super::sketch;
use crate::board::{Cell, Grid, Size};
use crate::games::{maze, mines};
use crate::learn::lessons::moment::{Moment, as_index};
use crate::learn::lessons::program::Given;
use crate::learn::lessons::setting::Setting;
use crate::learn::lessons::topic::{Boards, Picture};
use crate::learn::lessons::words::{self, maze as say, mines::recursion};
use crate::learn::lessons::{Step, Topic, Variant};
use crate::scene::{Colour, Point, items};
use crate::text::Text;

pub static TOPIC: Topic = Topic {
    name: "carve-maze",
    title: say::carve_title,
    blurb: say::carve_blurb,
    gives_away: false,
    variants: &[
        Variant::new(
            "backtracker",
            crate::games::maze::words::backtracker,
            include_str!("../c/backtracker.c"),
            &PICTURE,
        ),
        Variant::new("prim", || Text::of("Prim"), include_str!("../c/prim.c"), &PICTURE),
        Variant::new("kruskal", || Text::of("Kruskal"), include_str!("../c/kruskal.c"), &PICTURE),
        Variant::new("wilson", || Text::of("Wilson"), include_str!("../c/wilson.c"), &PICTURE),
        Variant::new("recursion", recursion, include_str!("../c/dig.c"), &PICTURE),
    ],
    cover: (0, 18),
    boards: Some(Boards {
        game: "maze",
        example: ("rows=9&cols=13&seed=7", ""),
        small: "rows=9&cols=13",
        largest: LARGEST,
    }),
    prepare,
};

pub const LARGEST: Size = Size::new(31, 41);

static PICTURE: Picture = Picture { fact, ..Picture::of(draw) };

fn prepare(setting: &mut Setting) -> Option<Vec<Given>> {
    let size = setting.session.as_ref()?.game().size();
    let rooms = Size::new(size.rows / 2, size.cols / 2);
    let carver = setting.options.get("carve");
    match TOPIC.variants.iter().position(|variant| Some(variant.name) == carver) {
        Some(variant) => setting.variant = variant,
        None => setting.add_note(say::not_carved()),
    }
    (rooms.rows.min(rooms.cols) >= 2).then(|| vec![Given::new(rooms, &[], &setting.seed)])
}

fn fact(moment: &Moment, name: &str) -> Option<i64> {
    let is_loop = || Some(walk(moment, "room").contains(&moment.numbered("next")?).into());
    if name == "is_loop" { is_loop() } else { None }
}

/// The rooms along Wilson's arrows from room `k`, as far as the room `last`. Arrows that are off
/// this way will never be followed.
fn walk(moment: &Moment, last: &str) -> Vec<Cell> {
    let (rooms, ways, last) = (moment.size(), moment.variable("way_out"), moment.numbered(last));
    let onward = |&room: &Cell| {
        let next = as_index(moment.element(&ways, &[rooms.index(room)])?)?;
        (Some(room) != last && next < rooms.count()).then(|| rooms.cell(next))
    };
    let first = moment.numbered("k").filter(|_| ways.is_some() && last.is_some());
    std::iter::successors(first, onward).take(rooms.count()).collect()
}

/// The tile halfway between two rooms.
fn between(room: Cell, next: Cell) -> Cell {
    Cell::new(room.row + next.row + 1, room.col + next.col + 1)
}

fn tile(room: Cell) -> Cell {
    between(room, room)
}

fn draw(moment: &Moment, step: &mut Step) {
    let [dug, groups, dead_ends] = ["dug", "group", "dead_end"].map(|name| moment.grid(name));
    let (rooms, doors) = (dug.size(), moment.variable("door"));
    let has_groups = moment.variable("group").is_some() && moment.stop.is_in_listing;
    let mut is_open = Grid::filled(Size::new(2 * rooms.rows + 1, 2 * rooms.cols + 1), false);
    for room in rooms.cells() {
        is_open[tile(room)] = has_groups || dug[room] != 0;
        for (way, (down, right)) in [(0, 1), (1, 0)].into_iter().enumerate() {
            let has_door = moment.element(&doors, &[rooms.index(room), way]) > Some(0);
            is_open[between(room, Cell::new(room.row + down, room.col + right))] = has_door;
        }
    }
    sketch::plain(step, is_open.size(), Colour::FLOOR);
    maze::pieces::walls(&mut step.scene, &|cell| !is_open[cell]);
    let in_hand = draw_stack(moment, step).or(draw_walk(moment, step));
    draw_walls(moment, step);
    for room in rooms.cells() {
        let (scene, at) = (&mut step.scene, tile(room));
        let colour = if is_open[at] { Colour::INK } else { Colour::DARK };
        sketch::number(scene, at, rooms.index(room), 0.68, colour);
        if has_groups {
            let corner = Point::from(at).by(0.72, -0.68);
            scene.circle(corner, 0.42, Colour::SURFACE);
            let font = if groups[room] < 100 { 0.52 } else { 0.4 };
            scene.text(
                corner,
                font,
                groups[room],
                mines::colours::of_number(groups[room] as u8 % 8 + 1),
            );
        } else if dead_ends[room] != 0 {
            scene.ring(at.into(), 0.56, 0.1, maze::colours::SERPENT);
        }
    }
    let wall =
        moment.numbered("a").zip(moment.numbered("b")).map(|(room, next)| between(room, next));
    let is_refused = wall.is_some_and(|wall| !is_open[wall]);
    let colour = if is_refused { Colour::DANGER } else { Colour::INK };
    sketch::spotlight(step, wall.or(in_hand.map(tile)), colour);
}

/// The way back, in an array or in calls. It gives the room at its end.
fn draw_stack(moment: &Moment, step: &mut Step) -> Option<Cell> {
    let (rooms, array) = (moment.size(), moment.variable("stack"));
    let (store, stack): (_, Vec<usize>) = if array.is_some() {
        let room = |at| as_index(moment.element(&array, &[at])?);
        (words::stack(), (0..moment.index("top+1").unwrap_or(0)).filter_map(room).collect())
    } else if moment.script.setting("recursive").is_some() {
        (words::call_stack(), moment.calls(&|call| call.index("room")))
    } else {
        return None;
    };
    let trail: Vec<Cell> = stack.iter().map(|&room| tile(rooms.cell(room))).collect();
    sketch::thread(&mut step.scene, &trail, 0.8, Colour::GOLD, 0.5);
    step.list(store, 0..stack.len(), stack.len().checked_sub(1), &|at| (at, stack[at].to_string()));
    moment.numbered("next").or(Some(rooms.cell(*stack.last()?)))
}

/// Wilson's arrows. It gives the room that the walker or the digger has come to.
fn draw_walk(moment: &Moment, step: &mut Step) -> Option<Cell> {
    let is_digging = moment.numbered("end").is_some();
    let here = moment.numbered("way_out[room]")?;
    let mut way = walk(moment, if is_digging { "end" } else { "next" });
    if is_digging {
        way.drain(..way.iter().position(|&room| room == here).unwrap_or(0));
    }
    for pair in way.windows(2) {
        let at = between(pair[0], pair[1]).into();
        step.scene.circle(at, 0.4, Colour::GOLD);
        items::chevron(&mut step.scene, at, pair[0].direction_to(pair[1])?, 0.2, Colour::DARK);
    }
    Some(here)
}

/// Kruskal's list is nearly every wall, and marking them all would say nothing. Prim's is marked.
fn draw_walls(moment: &Moment, step: &mut Step) {
    let (rooms, rim) = (moment.size(), moment.variable("rim"));
    let (walls, count) = (rim.clone().or(moment.variable("walls")), moment.index("n").unwrap_or(0));
    for wall in (0..count).filter_map(|at| moment.pair(&rim, at)) {
        let at = between(rooms.cell(wall.row), rooms.cell(wall.col));
        step.scene.circle(at.into(), 0.24, Colour::GOLD);
    }
    if walls.is_some() {
        let item = |at| (at, sketch::item(moment.pair(&walls, at)).replace(',', "|"));
        step.list(say::walls(), 0..count, None, &item);
    }
}
