//! Depth-first, breadth-first and A*. They are one search, and differ only in which of the
//! waiting cells they take next: the newest, the oldest, or the one that promises most.

use super::setting::Setting;
use super::topic::{Boards, Program};
use super::trace::Sentence;
use super::{Step, Topic, Trace, Variant, carve_maze, sketch};
use crate::board::{Cell, Grid};
use crate::game::Status;
use crate::games::{maze, mines};
use crate::learn::lessons::words::{self, maze as say};
use crate::scene::{Colour, Rect, items};

pub static TOPIC: Topic = Topic {
    name: "find-path",
    title: say::path_title,
    blurb: say::path_blurb,
    gives_away: true,
    variants: &[
        Variant::new("depth-first", say::depth_first, include_str!("c/depth_first.c")),
        Variant::new("breadth-first", say::breadth_first, include_str!("c/breadth_first.c")),
        Variant::new("a-star", say::a_star, include_str!("c/a_star.c")),
    ],
    cover: (1, 50),
    boards: Some(Boards {
        game: "maze",
        // It has loops, so that a path can be longer than it need be.
        example: (
            "seed=7&board=#############/S.......#...#/#.#.###.#.#.#/#.#...#...#.#/#.###.#####.#/#...#.....#.#/###.###.#...#/#.......#...E/#############",
            "",
        ),
        small: "rows=9&cols=13&carve=kruskal",
        largest: carve_maze::LARGEST,
    }),
    prepare,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    Newest,
    Oldest,
    MostPromising,
}

fn prepare(setting: &mut Setting) -> Option<Program> {
    let tiles = setting.layout()?;
    let find = |symbol| tiles.size().cells().find(|&cell| tiles[cell] == symbol);
    let game = setting.session.as_ref()?.game();
    let start = if game.status() == Status::Playing { game.facts().head } else { find(b'S') }?;
    let goal = find(b'E')?;
    Some(Box::new(move |variant, trace| {
        let order = [Order::Newest, Order::Oldest, Order::MostPromising][variant];
        let reached = Grid::filled(tiles.size(), None);
        let (waiting, taken) = (Vec::new(), Vec::new());
        Search { trace, tiles: &tiles, order, goal, reached, waiting, taken }.run(start);
    }))
}

struct Search<'a> {
    trace: &'a mut Trace,
    tiles: &'a Grid<u8>,
    order: Order,
    goal: Cell,
    /// The steps to each cell that has been seen, and the cell before it.
    reached: Grid<Option<(usize, Cell)>>,
    waiting: Vec<Cell>,
    taken: Vec<Cell>,
}

impl Search<'_> {
    fn run(&mut self, start: Cell) {
        let size = self.tiles.size();
        let (intro, taking, adding): (Sentence, _, _) = match self.order {
            Order::Newest => (&say::depth_start, "stack[--n]", "stack[n++] = next"),
            Order::Oldest => (&say::breadth_start, "queue[front++]", "queue[back++] = next"),
            Order::MostPromising => (&say::a_star_start, "list[--n]", "list[n++] = next"),
        };
        self.reached[start] = Some((0, start));
        self.waiting.push(start);
        self.pause("] = start", intro, None);
        while let Some(here) = self.take() {
            let (order, name) = (self.order, size.index(here));
            let (steps, to_go) = (self.steps(here), here.distance(self.goal));
            let sentence = || match order {
                Order::Newest => say::takes_newest(name),
                Order::Oldest => say::takes_oldest(name, steps),
                Order::MostPromising => say::takes_best(name, steps, to_go, steps + to_go),
            };
            self.pause(taking, &sentence, None);
            if here == self.goal {
                return self.finish(steps);
            }
            for next in size.beside(here) {
                let is_better = |(known, _)| order == Order::MostPromising && steps + 1 < known;
                if self.tiles[next] != b'#' && self.reached[next].is_none_or(is_better) {
                    self.reached[next] = Some((steps + 1, here));
                    self.waiting.push(next);
                    self.pause(adding, &|| say::adds(size.index(next), name), Some(next));
                }
            }
        }
    }

    fn take(&mut self) -> Option<Cell> {
        let index = self.next_index()?;
        let cell = match self.order {
            Order::Oldest => self.waiting.remove(index),
            _ => self.waiting.swap_remove(index),
        };
        self.taken.push(cell);
        Some(cell)
    }

    fn next_index(&self) -> Option<usize> {
        let mut newest_first = (0..self.waiting.len()).rev();
        match self.order {
            Order::Newest => newest_first.next(),
            Order::Oldest => newest_first.next_back(),
            Order::MostPromising => newest_first.min_by_key(|&at| self.guess(self.waiting[at])),
        }
    }

    fn steps(&self, cell: Cell) -> usize {
        self.reached[cell].map_or(0, |(steps, _)| steps)
    }

    fn guess(&self, cell: Cell) -> usize {
        self.steps(cell) + cell.distance(self.goal)
    }

    fn finish(&mut self, steps: usize) {
        let taken = self.taken.len();
        let moral = [say::depth_end, say::breadth_end, say::a_star_end][self.order as usize];
        self.trace.cost = say::path_cost(taken, steps);
        self.pause("return 1", &|| say::found(taken, steps).then(moral()), None);
    }

    fn pause(&mut self, line: &'static str, say: Sentence, added: Option<Cell>) {
        if let Some(step) = self.trace.pause(line, say).map(std::mem::take) {
            self.trace.step = self.describe(step, added);
        }
    }

    fn describe(&self, mut step: Step, added: Option<Cell>) -> Step {
        let (size, here) = (self.tiles.size(), self.taken.last().copied());
        self.draw(&mut step, here);
        for (name, cell) in [("goal", Some(self.goal)), ("here", here), ("next", added)] {
            cell.into_iter().for_each(|cell| step.watch(name, &[size.index(cell)]));
        }
        let store = [words::stack, words::queue, say::by_guess][self.order as usize];
        let shows_newest = added.is_some() || self.order == Order::Newest;
        let marked = self.waiting.len().checked_sub(1).filter(|_| shows_newest);
        step.list(store(), self.waiting.len(), marked, &|at| {
            let cell = self.waiting[at];
            let label = match self.order {
                Order::Newest => at,
                Order::Oldest => self.taken.len() + at,
                Order::MostPromising => self.guess(cell),
            };
            (label.to_string(), size.index(cell).to_string())
        });
        step
    }

    fn draw(&self, step: &mut Step, here: Option<Cell>) {
        let size = self.tiles.size();
        sketch::plain(step, size, Colour::FLOOR);
        let scene = &mut step.scene;
        maze::pieces::walls(scene, &|cell| self.tiles[cell] == b'#');
        scene.rect(Rect::from(self.goal).shrunk(0.04), 0.22, mines::colours::FLAG_TILE);
        mines::pieces::flag(scene, self.goal.into(), 1.0);
        self.taken.iter().for_each(|&cell| scene.circle(cell.into(), 0.15, Colour::MUTED));
        let before =
            |&cell: &Cell| self.reached[cell].map(|(_, from)| from).filter(|&from| from != cell);
        let path: Vec<Cell> = std::iter::successors(here, before).collect();
        sketch::thread(scene, &path, 0.34, maze::colours::SERPENT, 1.0);
        for &cell in self.waiting.iter().chain(&here) {
            items::tile(scene, cell, Colour::FLOOR, 1.0);
            if Some(cell) != here {
                sketch::waiting(scene, cell);
            }
            sketch::number(scene, cell, size.index(cell), 0.56, Colour::INK);
        }
        here.into_iter().for_each(|cell| sketch::spotlight(scene, cell, Colour::INK));
    }
}
