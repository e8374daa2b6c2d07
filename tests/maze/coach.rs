//! Levels, hints, "show me", the trapped notice and the review, as a front end sees them.

use crate::asking::{Asking, deal, unpacked};
use glass_arcade::internals::board::Direction;
use glass_arcade::internals::game::{Game, Options, Setup, Status};
use glass_arcade::internals::games::maze::{KIND, Move};
use glass_arcade::internals::scene::marks::Mark;
use glass_arcade::internals::task::finish;
use glass_arcade::internals::text::{Language, Problem};

fn setup(query: &str) -> Result<Setup, Problem> {
    KIND.set_up(&Options::from_query(query))
}

fn game(query: &str) -> Box<dyn Game> {
    deal(&KIND, query, "1")
}

fn play_all(game: &mut dyn Game, moves: &[Move]) {
    moves.iter().for_each(|&next| game.make(next).unwrap());
}

fn stars(game: &dyn Game) -> u8 {
    assert_eq!(game.status(), Status::Won);
    game.ending(0).best.unwrap().stars
}

fn review(game: &dyn Game) -> String {
    finish(game.review().unwrap()).text.get(Language::English).to_owned()
}

const RIGHT: Move = Move::Go(Direction::Right);
const LEFT: Move = Move::Go(Direction::Left);

#[test]
fn levels_run_from_one_to_thirty_and_each_offers_the_next() {
    assert_eq!(KIND.levels(), 30);
    assert_eq!(KIND.modes[0].options[0].name(), "level");
    for level in 1..=30 {
        let setup = setup(&format!("level={level}")).unwrap();
        assert_eq!(setup.level, Some(level));
        assert!(setup.tip.is_some());
        let next = setup.after_win.last().map(|offer| offer.changes.to_query());
        assert_eq!(next, (level < 30).then(|| format!("level={}", level + 1)));
    }
    for (query, code) in [
        ("level=0", "bad-option"),
        ("level=31", "bad-option"),
        ("level=2&rows=9", "conflicting-options"),
    ] {
        assert_eq!(setup(query).err().unwrap().code, code);
    }
}

#[test]
fn following_hints_earns_three_stars_on_every_level() {
    for level in 1..=30 {
        let mut game = game(&format!("level={level}"));
        for _ in 0..200 {
            assert!(!game.is_trapped());
            if game.status() == Status::Playing {
                let hint = finish(game.hint()).unwrap();
                assert!(hint.certain);
                game.make(unpacked::<Move>(&hint.moves)[0]).unwrap();
            }
        }
        assert_eq!(stars(&*game), 3);
        assert!(review(&*game).starts_with("Perfect"));
    }
}

#[test]
fn the_plan_is_the_whole_route_with_a_mark_a_step() {
    let mut game = game("");
    assert!(game.review().is_none());
    let plan = finish(game.plan());
    let mut marks = plan.marks.iter();
    for next in unpacked::<Move>(&plan.moves) {
        game.make(next).unwrap();
        if next != Move::Swap {
            assert_eq!(marks.next(), Some(&(game.facts().head.unwrap(), Mark::Route)));
        }
    }
    assert_eq!((game.status(), game.facts().score, marks.next()), (Status::Won, 200, None));
    assert!(plan.certain && review(&*game).starts_with("Perfect"));
}

#[test]
fn wasted_steps_cost_the_third_star() {
    let mut game = game("level=1");
    play_all(&mut *game, &[RIGHT, LEFT]);
    let plan = finish(game.plan());
    play_all(&mut *game, &unpacked::<Move>(&plan.moves));
    assert_eq!(stars(&*game), 2);
    assert!(review(&*game).contains("2 fewer than yours"));
}

#[test]
fn the_review_names_the_food_that_was_missed() {
    let mut game = game("board=S.E/%23O%23");
    play_all(&mut *game, &[RIGHT, RIGHT]);
    assert_eq!(review(&*game), "The best possible is 1 food in 3 steps.");
}

#[test]
fn a_trapped_snake_gets_no_hint_and_no_plan() {
    let mut game = game("board=S.OOOO./%23%23%23.%23%23%23/%23%23%23...E");
    play_all(&mut *game, &[RIGHT; 4]);
    assert!(!game.is_trapped());
    let before = game.copy();
    game.make(RIGHT).unwrap();
    assert!(game.is_trapped());
    assert_eq!(finish(game.hint()).unwrap_err().code, "trapped");
    assert!(finish(game.plan()).moves.is_empty());
    assert!(finish(before.hint()).is_ok());
}
