//! Every game draws, in every style, and can be read out.

use crate::support::{for_every_game, step};
use glass_arcade::internals::game::Game;
use glass_arcade::internals::scene::Style::{Characters, Shapes};
use glass_arcade::internals::scene::{Form, Point, Rect, Scene};
use glass_arcade::internals::text::Language;

fn points(form: &Form) -> Vec<Point> {
    match form {
        Form::Rect(rect, _) | Form::Image(rect, _) => vec![rect.corner, rect.corner + rect.extent],
        Form::Tiles(first, count) => {
            vec![first.corner, first.by(*count as f32 - 1.0, 0.0).centre()]
        }
        Form::Circle(centre, _) | Form::Text(centre, ..) => vec![*centre],
        Form::Path(points) => points.clone(),
    }
}

fn assert_draws(game: &dyn Game) {
    // A snake that goes through a joined edge is drawn a little beyond it.
    let room = Rect::from(game.size()).shrunk(-2.0);
    for (style, progress) in [(Shapes, 0.0), (Shapes, 0.5), (Shapes, 1.0), (Characters, 0.5)] {
        let mut scene = Scene { style, progress, ..Scene::whole(game.size()) };
        game.draw(&mut scene);
        assert!(!scene.shapes.is_empty());
        for shape in &scene.shapes {
            assert!(points(&shape.form).iter().all(|&point| room.contains(point)), "{shape:?}");
            // A canvas throws an exception at a negative radius.
            assert!(!matches!(shape.form, Form::Circle(_, it) | Form::Rect(_, it) if it < 0.0));
        }
    }
}

#[test]
fn every_position_draws_within_its_board() {
    for_every_game(3, |mut session, random| {
        assert_draws(session.game());
        while session.moves() < 20 && step(&mut session, random) {
            assert_draws(session.game());
        }
    });
}

#[test]
fn only_the_cells_in_view_are_drawn() {
    for query in ["game=mines&rows=255&cols=255", "game=maze&rows=301&cols=301&food=9000"] {
        for style in [Shapes, Characters] {
            let mut scene = Scene { rows: 50..60, cols: 70..80, style, ..Scene::default() };
            crate::support::start(query).game().draw(&mut scene);
            assert!((10..1000).contains(&scene.shapes.len()), "{query}: {}", scene.shapes.len());
        }
    }
}

#[test]
fn every_move_and_cell_has_words_in_both_languages() {
    for_every_game(2, |mut session, random| {
        while session.moves() < 8 && step(&mut session, random) {
            let game = session.game();
            let [english, chinese] = [Language::English, Language::Chinese]
                .map(|language| game.summary().get(language).to_owned());
            assert!(!english.is_empty() && !chinese.is_ascii(), "{english} {chinese}");
            assert!(game.size().cells().all(|cell| !game.label(cell).is_empty()));
            let stats = game.stats(0);
            assert!(!stats.is_empty());
            for stat in stats.iter().chain(&game.ending(0).stats) {
                assert!(!stat.label.is_empty() && !stat.value.is_empty(), "{stat:?}");
            }
        }
    });
}
