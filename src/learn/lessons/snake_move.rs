//! Three ways to store a snake, and how many writes each needs for one move.

use super::setting::Setting;
use super::topic::{Boards, Program};
use super::trace::Sentence;
use super::{Step, Topic, Trace, Variant, sketch};
use crate::board::{Cell, Direction, Grid, Size};
use crate::game::{Game, Move, Status};
use crate::games::snake;
use crate::json::Json;
use crate::learn::lessons::words::{self, snake as say};
use crate::scene::creature::{self, Eyes, Pose};
use crate::scene::{Colour, Point};
use crate::text::Text;
use sketch::place;

pub static TOPIC: Topic = Topic {
    name: "snake-move",
    title: say::title,
    blurb: say::blurb,
    gives_away: false,
    variants: &[
        Variant::new("shift", say::shift, include_str!("c/snake_shift.c")),
        Variant::new("grid", say::grid, include_str!("c/snake_grid.c")),
        Variant::new("ring", say::ring, include_str!("c/snake_ring.c")),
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

/// The snake as it is, and where it goes next under the game's own rules.
struct Route {
    size: Size,
    /// Head first.
    body: Vec<Cell>,
    /// Only the food that the player can see: where the next one falls stays a secret.
    food: Option<Cell>,
    /// Where the head goes at each tick, and whether it eats there.
    ticks: Vec<(Cell, bool)>,
}

fn prepare(setting: &mut Setting) -> Option<Program> {
    // The lesson draws one fruit on open grass. For any other mode it takes a board of its own.
    if setting.options.has("mode") {
        return None;
    }
    let session = setting.session.as_mut()?;
    if session.status() != Status::Playing {
        session.seek(session.position().saturating_sub(TICKS));
        setting.note = say::wound_back();
    }
    let route = Route::of(session.game())?;
    Some(Box::new(move |variant, trace| {
        let mut snake = Snake { trace, route: &route, food: route.food, next: None, writes: 0 };
        [Snake::shift, Snake::number_cells, Snake::ring][variant](&mut snake);
        snake.trace.cost = say::writes(snake.writes);
    }))
}

impl Route {
    /// Heads for the food, by any way that does not end the game.
    fn of(game: &dyn Game) -> Option<Self> {
        let size = game.size();
        let body = game.fields().into_iter().find_map(|field| match field {
            ("body", Json::Cells(cells)) => Some(cells),
            _ => None,
        })?;
        let food = size.cells().find(|&cell| game.symbol(cell) == 'O'.into());
        let (mut game, mut ticks) = (game.copy(), Vec::new());
        while ticks.len() < TICKS {
            let survive = |way: Direction| {
                let mut after = game.copy();
                after.play_any(way.pack()).ok().filter(|()| after.status() == Status::Playing)?;
                Some((after.facts().head?, after))
            };
            let to_food = |(head, _): &(Cell, _)| head.distance(food.unwrap_or_default());
            let choices = Direction::ALL.into_iter().filter_map(survive);
            let Some((head, after)) = choices.min_by_key(to_food) else { break };
            ticks.push((head, after.facts().score > game.facts().score));
            game = after;
        }
        (!ticks.is_empty()).then_some(Self { size, body, food, ticks })
    }
}

struct Snake<'a> {
    trace: &'a mut Trace,
    route: &'a Route,
    food: Option<Cell>,
    /// The arguments of the call in progress.
    next: Option<(Cell, bool)>,
    writes: usize,
}

/// The snake as a store has it, head first: each cell with the number to write on it.
type Parts<'a> = &'a dyn Fn() -> Vec<(Cell, usize)>;

impl Snake<'_> {
    fn shift(&mut self) {
        let mut body = self.route.body.clone();
        self.show_array("Cell body", &say::shift_start, &body, None);
        for &(next, ate) in &self.route.ticks {
            self.begin(next, ate);
            self.show_array("void move", &|| announce(next, ate), &body, None);
            if ate {
                body.push(body[body.len() - 1]);
            }
            for index in (1..body.len()).rev() {
                body[index] = body[index - 1];
                let writes = self.write();
                let sentence = || say::copied(index, index - 1, writes);
                self.show_array("body[i] =", &sentence, &body, Some(index));
            }
            body[0] = next;
            let writes = self.write_head();
            self.show_array("body[0] =", &|| say::head_written(writes), &body, Some(0));
        }
        let (ticks, writes) = self.end();
        self.show_array("^}", &|| say::shift_end(ticks, writes), &body, None);
    }

    fn show_array(
        &mut self,
        line: &'static str,
        say: Sentence,
        body: &[Cell],
        written: Option<usize>,
    ) {
        let parts = || body.iter().copied().zip(0..).collect();
        let Some(step) = self.pause(line, say, &parts, written.map(|at| body[at])) else { return };
        step.watch("length", &[body.len()]);
        if let Some(index @ 1..) = written {
            step.watch("i", &[index]);
        }
        step.list(words::array("body"), body.len(), written, &|at| sketch::indexed(at, body[at]));
    }

    fn number_cells(&mut self) {
        let (size, mut length) = (self.route.size, self.route.body.len());
        let mut life = Grid::filled(size, 0);
        // The listing has no such list. It is only for drawing the body in one piece.
        let mut trail = self.route.body.clone();
        trail.iter().enumerate().for_each(|(index, &cell)| life[cell] = length - index);
        self.show_grid("int life", &say::grid_start, &life, &trail, None);
        for &(next, ate) in &self.route.ticks {
            self.begin(next, ate);
            self.show_grid("void move", &|| announce(next, ate), &life, &trail, None);
            length += usize::from(ate);
            for cell in size.cells() {
                if !ate && life[cell] > 0 {
                    life[cell] -= 1;
                    let (left, writes) = (life[cell], self.write());
                    if left == 0 {
                        trail.pop();
                    }
                    let sentence = || match left {
                        0 => say::expired(place(cell), writes),
                        _ => say::aged(place(cell), left, writes),
                    };
                    if let Some(step) =
                        self.show_grid("life[r][c]--", &sentence, &life, &trail, Some(cell))
                    {
                        step.watch("length r c life[r][c]", &[length, cell.row, cell.col, left]);
                    }
                }
            }
            life[next] = length;
            trail.insert(0, next);
            let writes = self.write_head();
            let sentence = || say::head_numbered(length, writes);
            if let Some(step) = self.show_grid("= length", &sentence, &life, &trail, Some(next)) {
                step.watch("length", &[length]);
            }
        }
        let (ticks, writes) = self.end();
        self.show_grid("^}", &|| say::grid_end(ticks, writes, size.count()), &life, &trail, None);
    }

    fn show_grid(
        &mut self,
        line: &'static str,
        say: Sentence,
        life: &Grid<usize>,
        trail: &[Cell],
        written: Option<Cell>,
    ) -> Option<&mut Step> {
        self.pause(line, say, &|| trail.iter().map(|&cell| (cell, life[cell])).collect(), written)
    }

    fn ring(&mut self) {
        // Only a little room to spare, so that the head is seen to go round.
        let meals = self.route.ticks.iter().filter(|(_, ate)| *ate).count();
        let mut slots: Vec<_> = self.route.body.iter().rev().map(|&cell| Some(cell)).collect();
        let (mut head, mut tail) = (slots.len() - 1, 0);
        slots.resize(slots.len() + meals + 2, None);
        self.show_ring("Cell ring", &say::ring_start, &slots, [head, tail], head);
        for &(next, ate) in &self.route.ticks {
            self.begin(next, ate);
            self.show_ring("void move", &|| announce(next, ate), &slots, [head, tail], head);
            if !ate {
                slots[tail] = None;
                tail = (tail + 1) % slots.len();
                self.show_ring("tail = (", &|| say::tail_moved(tail), &slots, [head, tail], tail);
            }
            head = (head + 1) % slots.len();
            slots[head] = Some(next);
            let writes = self.write_head();
            let sentence =
                || if head == 0 { say::wrapped(writes) } else { say::head_moved(head, writes) };
            self.show_ring("ring[head] =", &sentence, &slots, [head, tail], head);
        }
        let (ticks, writes) = self.end();
        self.show_ring("^}", &|| say::ring_end(ticks, writes), &slots, [head, tail], head);
    }

    fn show_ring(
        &mut self,
        line: &'static str,
        say: Sentence,
        slots: &[Option<Cell>],
        [head, tail]: [usize; 2],
        current: usize,
    ) {
        let from_head = (0..slots.len()).map(|back| (head + slots.len() - back) % slots.len());
        let parts = || from_head.clone().filter_map(|slot| Some((slots[slot]?, slot))).collect();
        let Some(step) = self.pause(line, say, &parts, None) else { return };
        step.watch("slots head tail", &[slots.len(), head, tail]);
        step.list(words::array("ring"), slots.len(), Some(current), &|at| match slots[at] {
            Some(cell) => sketch::indexed(at, cell),
            None => (at.to_string(), "–".to_owned()),
        });
    }

    fn begin(&mut self, next: Cell, ate: bool) {
        self.next = Some((next, ate));
    }

    fn write(&mut self) -> usize {
        self.writes += 1;
        self.writes
    }

    fn write_head(&mut self) -> usize {
        self.food = self.food.filter(|&food| self.next != Some((food, true)));
        self.write()
    }

    /// The number of moves, and of writes.
    fn end(&mut self) -> (usize, usize) {
        self.next = None;
        (self.route.ticks.len(), self.writes)
    }

    fn pause(
        &mut self,
        line: &'static str,
        say: Sentence,
        parts: Parts,
        written: Option<Cell>,
    ) -> Option<&mut Step> {
        let step = self.trace.pause(line, say)?;
        let (size, parts) = (self.route.size, parts());
        sketch::ruled(step, size, snake::colours::GRASS);
        let scene = &mut step.scene;
        for cell in size.cells().filter(|cell| (cell.row + cell.col) % 2 == 1) {
            scene.rect(cell.into(), 0.0, snake::colours::GRASS_PATCH);
        }
        self.food.into_iter().for_each(|food| snake::pieces::apple(scene, food.into(), 1.0));
        // While an array is being shifted, it has a gap where two neighbours are two cells apart.
        for piece in parts.chunk_by(|one, next| one.0.distance(next.0) <= 1) {
            let cells: Vec<Cell> = piece.iter().map(|part| part.0).collect();
            Pose::new(&cells, 1.0, 0.0).draw(
                scene,
                0.76,
                snake::colours::SNAKE,
                snake::colours::SNAKE,
            );
        }
        if let [(head, _), (neck, _), ..] = parts[..] {
            let facing = Point::from(neck.direction_to(head).unwrap_or(Direction::Left));
            scene.circle(head.into(), 0.47, snake::colours::SNAKE);
            creature::head(
                scene,
                Point::from(head) + facing * 0.3,
                facing,
                0.3,
                snake::colours::SNAKE,
                Eyes::Open,
            );
        }
        for &(cell, number) in parts.iter() {
            scene.circle(cell.into(), 0.27, Colour::LIGHT);
            scene.text(cell.into(), if number < 100 { 0.36 } else { 0.27 }, number, Colour::DARK);
        }
        if let Some((next, ate)) = self.next {
            if parts[0].0 != next {
                sketch::waiting(scene, next);
            }
            step.watch("next.r next.c ate", &[next.row, next.col, ate.into()]);
        }
        written.into_iter().for_each(|cell| sketch::spotlight(&mut step.scene, cell, Colour::INK));
        Some(step)
    }
}

fn announce(next: Cell, ate: bool) -> Text {
    if ate { say::eats(place(next)) } else { say::moves(place(next)) }
}
