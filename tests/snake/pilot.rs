//! The autopilot, from the start of a game.

use crate::asking::{Asking, deal};
use crate::support::{BOTH_WALLS, field, follow, hint, plan};
use glass_arcade::internals::board::Random;
use glass_arcade::internals::game::Status;
use glass_arcade::internals::games::snake::KIND;
use glass_arcade::internals::games::snake::pilot::{Plan, Promise};
use glass_arcade::internals::games::snake::rules::{Field, Walls};
use glass_arcade::internals::scene::marks::Mark;
use glass_arcade::internals::task::finish;
use glass_arcade::internals::text::Language;

fn promise_for(field: &Field) -> Promise {
    if field.size().count().is_multiple_of(2) { Promise::FillsTheField } else { Promise::OddField }
}

/// Every mix of even and odd sides, with traffic going both ways round.
fn fills_small_fields(seeds: usize, mut adviser: impl FnMut(&Field) -> Plan) {
    for (rows, cols) in (4..=9).flat_map(|rows| (10..=13).map(move |cols| (rows, cols))) {
        for (walls, seed) in (0..2 * seeds).map(|seed| (BOTH_WALLS[seed % 2], seed)) {
            let mut field = field(rows, cols, walls, seed);
            follow(&mut field, |field| {
                let plan = adviser(field);
                assert_eq!(plan.promise, promise_for(field));
                plan
            });
            assert_eq!(field.status(), Status::Won, "{rows}×{cols}, {walls:?}, seed {seed}");
        }
    }
}

#[test]
fn it_fills_small_fields() {
    fills_small_fields(8, plan);
}

#[test]
fn following_hints_fills_small_fields() {
    fills_small_fields(2, hint);
}

#[test]
fn it_can_be_switched_off_and_on_in_the_middle_of_a_plan() {
    let mut random = Random::new("interruptions");
    fills_small_fields(2, |field| {
        let mut plan = plan(field);
        plan.steps.truncate(1 + random.below(6));
        plan
    });
}

#[test]
fn the_next_hint_goes_on_with_the_route_of_the_last() {
    let mut game = deal(&KIND, "rows=6&cols=10", "1");
    let mut rest = Vec::new();
    while game.status() == Status::Playing {
        let advice = finish(game.hint()).unwrap();
        assert!(rest.is_empty() || rest == advice.moves);
        game.play_any(advice.moves[0]).unwrap();
        rest = advice.moves[1..].to_vec();
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn every_allowed_side_starts_in_safe_form() {
    let tall = (4..=100).flat_map(|rows| [(rows, 10), (rows, 11)]);
    let wide = (10..=100).flat_map(|cols| [(4, cols), (7, cols)]);
    for (rows, cols) in tall.chain(wide).chain([(100, 100), (99, 100), (99, 99)]) {
        for walls in BOTH_WALLS {
            let field = field(rows, cols, walls, 1);
            let plan = plan(&field);
            assert_eq!(plan.promise, promise_for(&field), "{rows}×{cols}");
            assert_eq!(plan.steps.last().map(|&(_, cell)| cell), field.food(), "{rows}×{cols}");
        }
    }
}

#[test]
fn it_fills_the_usual_field_in_under_fifteen_thousand_ticks_on_average() {
    let ticks = (1..=8).map(|seed| {
        let mut field = field(18, 28, Walls::Solid, seed);
        let ticks = follow(&mut field, plan);
        assert_eq!(field.status(), Status::Won);
        ticks
    });
    let mean = ticks.sum::<usize>() / 8;
    assert!(mean < 15_000, "{mean} ticks");
}

#[test]
fn a_plan_does_not_depend_on_the_food_to_come() {
    let first = field(6, 10, Walls::Solid, 0);
    let others = (1..).map(|seed| field(6, 10, Walls::Solid, seed));
    for other in others.filter(|other| other.food() == first.food()).take(10) {
        assert_eq!(plan(&other), plan(&first));
    }
}

#[test]
fn advice_shows_the_route_and_says_whether_there_is_a_promise() {
    for (query, certain) in [("rows=5&cols=10", true), ("rows=5&cols=11", false)] {
        let game = deal(&KIND, query, "1");
        for advice in [finish(game.plan()), finish(game.hint()).unwrap()] {
            assert_eq!(advice.certain, certain);
            assert_eq!(advice.text.get(Language::English).contains("no promise"), !certain);
            assert_eq!(advice.marks.len(), advice.moves.len());
            assert!(advice.marks.iter().all(|&(_, mark)| mark == Mark::Route));
            assert_eq!(game.symbol(advice.marks.last().unwrap().0), 'O'.into());
        }
    }
}
