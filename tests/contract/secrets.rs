//! No output gives a hidden mine away.
//!
//! Two boards that look the same to the player must give the same output, whatever is hidden.

use crate::asking::Asking;
use crate::support::{any_move, start};
use glass_arcade::internals::board::{Cell, Grid, Random, Size};
use glass_arcade::internals::game::Input;
use glass_arcade::internals::game::Status;
use glass_arcade::internals::games::mines::layout::Layout;
use glass_arcade::internals::play::{Command, Session};
use glass_arcade::internals::scene::{Scene, Style};
use glass_arcade::internals::task::finish;
use glass_arcade::internals::text::Language;

fn outputs(session: &Session) -> Vec<String> {
    let game = session.game();
    let mut all = vec![session.state(Language::Chinese).to_string(), game.to_text()];
    all.push(format!("{:?} {:?}", game.summary(), (game.motion(), game.facts().score)));
    all.extend(game.stats(1000).iter().map(|figure| format!("{:?}", figure.value)));
    let about = |cell| (game.label(cell), game.respond(Input::Tap(cell)));
    all.extend(game.size().cells().map(|cell| format!("{:?}", about(cell))));
    for (style, progress) in [(Style::Shapes, 0.3), (Style::Shapes, 1.0), (Style::Characters, 1.0)]
    {
        let mut scene = Scene { style, progress, ..Scene::whole(game.size()) };
        game.draw(&mut scene);
        all.push(format!("{:?}", scene.shapes));
    }
    let advice = (finish(game.hint()), finish(game.plan()), game.overlay().map(finish));
    all.push(format!("{advice:?}"));
    all
}

/// The same layout, but for a mine and a safe cell that have changed places.
fn twin(layout: &Layout, random: &mut Random) -> Layout {
    let size = layout.size();
    let mut pick = |mined| {
        let cells: Vec<Cell> = size.cells().filter(|&cell| layout.is_mine(cell) == mined).collect();
        random.pick(&cells).unwrap()
    };
    let changed = [pick(true), pick(false)];
    Layout::new(Grid::from_fn(size, |cell| layout.is_mine(cell) != changed.contains(&cell)))
}

#[test]
fn boards_that_look_alike_give_the_same_output() {
    let mut compared = 0;
    for seed in 0..60 {
        let random = &mut Random::stream("twins", seed);
        let layout = Layout::random(Size::new(6, 7), 7, &[], random);
        let [mut one, mut other] = [&twin(&layout, random), &layout]
            .map(|layout| start(&format!("game=mines&board={}", layout.rows().join("/"))));
        while [one.status(), other.status()] == [Status::Playing; 2]
            && one.game().board() == other.game().board()
        {
            assert_eq!(outputs(&one), outputs(&other), "seed {seed}");
            compared += usize::from(!one.game().facts().clock_waits);
            let next = Command::Play(any_move(&one, random));
            assert_eq!(one.run(next), other.run(next));
        }
    }
    assert!(compared > 100, "only {compared} positions had an open cell");
}

#[test]
fn undoing_a_loss_hides_the_mines_again() {
    let mut session = start("game=mines&board=*../.../..*");
    let before = outputs(&session);
    session.run_typed("1 1").unwrap();
    session.run_typed("undo").unwrap();
    assert_eq!(outputs(&session)[1..], before[1..]);
    assert_eq!(session.game().board(), ["..."; 3]);
}
