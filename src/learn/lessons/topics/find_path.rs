//! Depth-first, breadth-first and A*. They are one search, and differ only in which of the
//! waiting cells they take next: the newest, the oldest, or the one that promises most.

use super::{carve_maze, sketch};
use crate::board::Cell;
use crate::game::Status;
use crate::games::{maze, mines};
use crate::learn::lessons::moment::{Moment, as_index};
use crate::learn::lessons::program::Given;
use crate::learn::lessons::setting::Setting;
use crate::learn::lessons::topic::{Boards, Picture};
use crate::learn::lessons::words::{self, maze as say};
use crate::learn::lessons::{Step, Topic, Variant};
use crate::scene::{Colour, Rect, items};

pub static TOPIC: Topic = Topic {
    name: "find-path",
    title: say::path_title,
    blurb: say::path_blurb,
    gives_away: true,
    variants: &[
        Variant::new("depth-first", say::depth_first, include_str!("../c/depth_first.c"), &PICTURE),
        Variant::new(
            "breadth-first",
            say::breadth_first,
            include_str!("../c/breadth_first.c"),
            &PICTURE,
        ),
        Variant::new("a-star", say::a_star, include_str!("../c/a_star.c"), &PICTURE),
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

static PICTURE: Picture = Picture { draw, keep: |moment| vec![moment.number("here")], fact };

fn prepare(setting: &mut Setting) -> Option<Vec<Given>> {
    let tiles = setting.layout()?;
    let find = |symbol| tiles.size().cells().find(|&cell| tiles[cell] == symbol);
    let game = setting.session.as_ref()?.game();
    let start = if game.status() == Status::Playing { game.facts().head } else { find(b'S') }?;
    let goal = find(b'E')?;
    let (size, given) = (tiles.size(), Given::new(tiles.size(), tiles.values(), ""));
    Some(vec![given.number("start", size.index(start)).number("goal", size.index(goal))])
}

fn fact(moment: &Moment, name: &str) -> Option<i64> {
    Some(match name {
        "length" => path(moment).len().checked_sub(1)?,
        "to_go" => moment.numbered("here")?.distance(moment.numbered("goal")?),
        _ => return None,
    } as i64)
}

/// From the cell in hand, along `from[]`, to the start.
fn path(moment: &Moment) -> Vec<Cell> {
    let (size, from, start) = (moment.size(), moment.variable("from"), moment.numbered("start"));
    let before = |&cell: &Cell| {
        let before = as_index(moment.element(&from, &[size.index(cell)])?)?;
        (Some(cell) != start && before < size.count()).then(|| size.cell(before))
    };
    std::iter::successors(moment.numbered("here"), before).take(size.count()).collect()
}

fn draw(moment: &Moment, step: &mut Step) {
    let (tiles, here) = (moment.grid("given"), moment.numbered("here"));
    let (size, goal) = (tiles.size(), moment.numbered("goal").unwrap_or_default());
    sketch::plain(step, size, Colour::FLOOR);
    let scene = &mut step.scene;
    maze::pieces::walls(scene, &|cell| tiles[cell] == i64::from(b'#'));
    scene.rect(Rect::from(goal).shrunk(0.04), 0.22, mines::colours::FLAG_TILE);
    mines::pieces::flag(scene, goal.into(), 1.0);
    let mut taken: Vec<_> = moment.stops().filter_map(|stop| as_index(stop.kept[0]?)).collect();
    taken.dedup();
    taken.iter().for_each(|&index| scene.circle(size.cell(index).into(), 0.15, Colour::MUTED));
    sketch::thread(scene, &path(moment), 0.34, maze::colours::SERPENT, 1.0);

    let [stack, queue, list] = ["stack", "queue", "list"].map(|name| moment.variable(name));
    let title = [words::stack, words::queue, say::by_guess];
    let title = title[usize::from(queue.is_some()) + 2 * usize::from(list.is_some())];
    let (steps, store) = (moment.variable("steps"), stack.or(queue).or(list));
    let end = moment.index("back").or(moment.index("n")).unwrap_or(0);
    let places = moment.index("front").unwrap_or(0)..end;
    let index_at = |at| moment.element(&store, &[at]).and_then(as_index).unwrap_or(0);
    for cell in places.clone().map(|at| size.cell(index_at(at))).chain(here) {
        items::tile(scene, cell, Colour::FLOOR, 1.0);
        if Some(cell) != here {
            sketch::waiting(scene, cell);
        }
        sketch::number(scene, cell, size.index(cell), 0.56, Colour::INK);
    }
    sketch::spotlight(step, here, Colour::INK);
    step.focus = step.focus.or(moment.numbered("start").map(Into::into));
    let added = end.checked_sub(1).filter(|_| moment.says("adds"));
    step.list(title(), places, added, &|at| {
        let so_far = moment.element(&steps, &[index_at(at)]).and_then(as_index);
        let guess = so_far.map(|so_far| so_far + size.cell(index_at(at)).distance(goal));
        (guess.unwrap_or(at), index_at(at).to_string())
    });
}
