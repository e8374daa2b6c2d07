//! The game's four carvers, slowed down. They draw the same random numbers in the same order as
//! those in `games/maze/carve.rs`, so they carve the same mazes.

use super::setting::Setting;
use super::topic::{Boards, Program};
use super::trace::Sentence;
use super::{Step, Topic, Trace, Variant, sketch};
use crate::board::{Cell, Grid, Size};
use crate::games::{maze, mines};
use crate::learn::lessons::words::{self, maze as say};
use crate::scene::{Colour, items};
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
            include_str!("c/backtracker.c"),
        ),
        Variant::new("prim", || Text::of("Prim"), include_str!("c/prim.c")),
        Variant::new("kruskal", || Text::of("Kruskal"), include_str!("c/kruskal.c")),
        Variant::new("wilson", || Text::of("Wilson"), include_str!("c/wilson.c")),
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

fn prepare(setting: &mut Setting) -> Option<Program> {
    let size = setting.session.as_ref()?.game().size();
    let rooms = Size::new(size.rows / 2, size.cols / 2);
    let carver = setting.options.get("carve");
    match TOPIC.variants.iter().position(|variant| Some(variant.name) == carver) {
        Some(variant) => setting.variant = variant,
        None => setting.add_note(say::not_carved()),
    }
    (rooms.rows.min(rooms.cols) >= 2).then_some(())?;
    Some(Box::new(move |variant, trace| {
        let dug = Grid::filled(Size::new(2 * rooms.rows + 1, 2 * rooms.cols + 1), false);
        let mut site = Site { trace, rooms, dug, groups: Vec::new() };
        [Site::backtracker, Site::prim, Site::kruskal, Site::wilson][variant](&mut site);
    }))
}

/// A maze under construction. Rooms are numbered in reading order, as in the listings.
struct Site<'a> {
    trace: &'a mut Trace,
    rooms: Size,
    /// For every tile.
    dug: Grid<bool>,
    /// Kruskal's groups, which are shown in place of the rooms' numbers.
    groups: Vec<usize>,
}

/// The two rooms that a wall parts.
type Wall = (usize, usize);

/// What a carver has in hand, to draw on the maze.
#[derive(Clone, Copy, Default)]
struct Hand<'a> {
    room: Option<usize>,
    /// A wall that has just been looked at.
    wall: Option<Wall>,
    stack: &'a [usize],
    rim: &'a [Wall],
    /// For each room, where a walk last left it for.
    ways_out: &'a [Option<usize>],
}

impl Site<'_> {
    fn backtracker(&mut self) {
        let mut stack = vec![0];
        self.dig(0);
        self.show_stack("dug[0] = 1", &say::backtracker_start, &stack, "", &[]);
        while let Some(&room) = stack.last() {
            let choices = self.rock_beside(room);
            if choices.is_empty() {
                stack.pop();
                self.show_stack("top--", &|| say::backs_up(room), &stack, "room n", &[room, 0]);
            } else {
                let (count, next) = (choices.len(), choices[self.trace.below(choices.len())]);
                self.join(room, next);
                stack.push(next);
                let sentence = || say::digs_on(room, count, next);
                self.show_stack(
                    "stack[++top]",
                    &sentence,
                    &stack,
                    "room n next",
                    &[room, count, next],
                );
            }
        }
        self.finish(&say::backtracker_end);
    }

    fn show_stack(
        &mut self,
        line: &'static str,
        say: Sentence,
        stack: &[usize],
        names: &'static str,
        values: &[usize],
    ) {
        let hand = Hand { room: stack.last().copied(), stack, ..Hand::default() };
        let Some(step) = self.pause(line, say, hand) else { return };
        step.watch_one("top", &(stack.len() as i32 - 1));
        step.watch(names, values);
        let item = |at: usize| (at.to_string(), stack[at].to_string());
        step.list(words::stack(), stack.len(), stack.len().checked_sub(1), &item);
    }

    fn prim(&mut self) {
        self.dig(0);
        let mut rim: Vec<Wall> = self.rock_beside(0).into_iter().map(|next| (0, next)).collect();
        self.show_walls("add_walls(0)", &say::prim_start, &rim, None);
        while !rim.is_empty() {
            let wall @ (from, room) = rim.swap_remove(self.trace.below(rim.len()));
            if self.is_dug(room) {
                self.show_walls("continue", &|| say::already_dug(from, room), &rim, Some(wall));
                continue;
            }
            self.join(from, room);
            rim.extend(self.rock_beside(room).into_iter().map(|next| (room, next)));
            self.show_walls("add_walls(b)", &|| say::prim_joins(from, room), &rim, Some(wall));
        }
        self.finish(&say::prim_end);
    }

    fn kruskal(&mut self) {
        let mut walls = Vec::new();
        for room in 0..self.rooms.count() {
            self.dig(room);
            self.groups.push(room);
            walls.extend(
                self.beside(room).into_iter().filter(|&next| next > room).map(|next| (room, next)),
            );
        }
        self.show_walls("list_walls", &say::kruskal_start, &walls, None);
        while !walls.is_empty() {
            let wall @ (room, next) = walls.swap_remove(self.trace.below(walls.len()));
            let (ours, theirs) = (self.groups[room], self.groups[next]);
            if ours == theirs {
                self.show_walls("continue", &|| say::same_group(ours), &walls, Some(wall));
                continue;
            }
            self.join(room, next);
            self.groups
                .iter_mut()
                .filter(|group| **group == theirs)
                .for_each(|group| *group = ours);
            self.show_walls("join(a, b)", &|| say::merges(ours, theirs), &walls, Some(wall));
        }
        self.groups.clear();
        self.finish(&say::kruskal_end);
    }

    fn show_walls(
        &mut self,
        line: &'static str,
        say: Sentence,
        walls: &[Wall],
        wall: Option<Wall>,
    ) {
        // Kruskal's list is nearly every wall, and marking them all would say nothing.
        let rim = if self.groups.is_empty() { walls } else { &[] };
        let Some(step) = self.pause(line, say, Hand { wall, rim, ..Hand::default() }) else {
            return;
        };
        step.watch("n", &[walls.len()]);
        wall.into_iter().for_each(|(room, next)| step.watch("a b", &[room, next]));
        let item = |at: usize| (at.to_string(), format!("{}|{}", walls[at].0, walls[at].1));
        step.list(say::walls(), walls.len(), None, &item);
    }

    fn wilson(&mut self) {
        self.dig(0);
        let mut ways_out = vec![None; self.rooms.count()];
        self.pause("dug[0] = 1", &say::wilson_start, Hand::default());
        for start in 0..self.rooms.count() {
            let mut room = start;
            while !self.is_dug(room) {
                let choices = self.beside(room);
                let next = choices[self.trace.below(choices.len())];
                let is_loop = ways_out[room].replace(next).is_some();
                let arrives = self.is_dug(next);
                let sentence = || match () {
                    () if arrives => say::arrives(room, next),
                    () if is_loop => say::wanders_again(room, next),
                    () => say::wanders(room, next),
                };
                let hand = Hand { room: Some(next), ways_out: &ways_out, ..Hand::default() };
                if let Some(step) = self.pause("way_out[room] = next", &sentence, hand) {
                    step.watch("k room next", &[start, room, next]);
                }
                room = next;
            }
            let end = room;
            room = start;
            while let Some(next) = ways_out[room].take().filter(|_| room != end) {
                self.join(room, next);
                let hand = Hand { room: Some(next), ways_out: &ways_out, ..Hand::default() };
                if let Some(step) = self.pause("join(room", &|| say::follows(room, next), hand) {
                    step.watch("k room way_out[room] end", &[start, room, next, end]);
                }
                room = next;
            }
            ways_out.fill(None);
        }
        self.finish(&say::wilson_end);
    }

    fn finish(&mut self, character: Sentence) {
        let tiles = (0..self.rooms.count()).map(|room| self.tile(room));
        let doors =
            |&tile: &Cell| self.dug.size().beside(tile).filter(|&door| self.dug[door]).count();
        let dead_ends: Vec<Cell> = tiles.filter(|tile| doors(tile) == 1).collect();
        let (count, rooms) = (dead_ends.len(), self.rooms.count());
        self.trace.cost = say::dead_ends(count);
        let sentence = || say::carved(rooms, count).then(character());
        if let Some(step) = self.pause("void carve", &sentence, Hand::default()) {
            dead_ends
                .iter()
                .for_each(|&tile| step.scene.ring(tile.into(), 0.56, 0.1, maze::colours::SERPENT));
        }
    }

    fn beside(&self, room: usize) -> Vec<usize> {
        self.rooms.beside(self.rooms.cell(room)).map(|next| self.rooms.index(next)).collect()
    }

    fn rock_beside(&self, room: usize) -> Vec<usize> {
        let mut rock = self.beside(room);
        rock.retain(|&next| !self.is_dug(next));
        rock
    }

    fn is_dug(&self, room: usize) -> bool {
        self.dug[self.tile(room)]
    }

    fn dig(&mut self, room: usize) {
        self.join(room, room);
    }

    fn join(&mut self, room: usize, next: usize) {
        for tile in [self.tile(room), between(self.rooms, (room, next)), self.tile(next)] {
            self.dug[tile] = true;
        }
    }

    fn tile(&self, room: usize) -> Cell {
        between(self.rooms, (room, room))
    }

    fn pause(&mut self, line: &'static str, say: Sentence, hand: Hand) -> Option<&mut Step> {
        let step = self.trace.pause(line, say)?;
        let (rooms, dug) = (self.rooms, &self.dug);
        let tile = |room| between(rooms, (room, room));
        sketch::plain(step, dug.size(), Colour::FLOOR);
        let scene = &mut step.scene;
        maze::pieces::walls(scene, &|cell| !dug[cell]);
        let trail: Vec<Cell> = hand.stack.iter().map(|&room| tile(room)).collect();
        sketch::thread(scene, &trail, 0.8, Colour::GOLD, 0.5);
        hand.rim
            .iter()
            .for_each(|&wall| scene.circle(between(rooms, wall).into(), 0.24, Colour::GOLD));
        for room in 0..rooms.count() {
            let number = self.groups.get(room).copied().unwrap_or(room);
            let colour = match () {
                () if !self.groups.is_empty() => mines::colours::of_number((number % 8) as u8),
                () if dug[tile(room)] => Colour::INK,
                () => Colour::DARK,
            };
            sketch::number(scene, tile(room), number, 0.68, colour);
            if let Some(&Some(next)) = hand.ways_out.get(room)
                && let Some(way) = rooms.cell(room).direction_to(rooms.cell(next))
            {
                scene.circle(between(rooms, (room, next)).into(), 0.4, Colour::GOLD);
                items::chevron(scene, between(rooms, (room, next)).into(), way, 0.2, Colour::DARK);
            }
        }
        if let Some(cell) = hand.wall.map(|wall| between(rooms, wall)).or(hand.room.map(tile)) {
            let is_refused = hand.wall.is_some() && !dug[cell];
            sketch::spotlight(scene, cell, if is_refused { Colour::DANGER } else { Colour::INK });
        }
        Some(step)
    }
}

/// The tile halfway between two rooms.
fn between(rooms: Size, (room, next): Wall) -> Cell {
    let (room, next) = (rooms.cell(room), rooms.cell(next));
    Cell::new(room.row + next.row + 1, room.col + next.col + 1)
}
