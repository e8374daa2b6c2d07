//! `start=no-guess`, as a player meets it.

use crate::{CAMPAIGN, deal};
use glass_arcade::internals::board::Cell;
use glass_arcade::internals::game::{Options, Status};
use glass_arcade::internals::play::{Recipe, Session};
use glass_arcade::internals::task::finish;
use glass_arcade::internals::text::{Language, Problem};

fn recipe(options: &str) -> Result<Recipe, Problem> {
    Recipe::read(&Options::from_query(&format!("game=mines&seed=7&{options}")))
}

fn start(options: &str) -> Result<Session, Problem> {
    finish(Session::start(recipe(options)?))
}

#[test]
fn a_first_reveal_and_at_both_get_the_dealers_board() {
    let expected = deal(CAMPAIGN, 390, Cell::new(2, 3), "7").map(|layout| layout.rows());
    let mut played = start("level=20&start=no-guess").unwrap();
    played.run_typed("3 4").unwrap();
    assert_eq!(played.game().layout(), expected);
    assert_eq!(start("level=20&start=no-guess&at=3,4").unwrap().game().layout(), expected);
}

#[test]
fn a_board_that_cannot_be_made_refuses_the_first_reveal() {
    let options = "rows=2&cols=9&mines=3&start=no-guess";
    let mut session = start(options).unwrap();
    let problem = session.run_typed("1 1").unwrap_err();
    assert_eq!(problem.code, "no-guess-impossible");
    assert!(problem.text.get(Language::English).contains("even number"));
    assert_eq!((session.moves(), session.game().layout()), (0, None));
    assert_eq!(start(&format!("{options}&at=1,1")).err(), Some(problem));
}

#[test]
fn too_many_mines_are_refused_with_the_largest_number() {
    let problem = recipe("rows=9&cols=9&mines=73&start=no-guess").err().unwrap();
    assert!(problem.text.get(Language::English).contains("72"));
}

#[test]
fn it_is_offered_from_level_seven() {
    let offered = |options: &str, result| {
        let recipe = recipe(options).unwrap();
        let offers =
            if result == Status::Won { &recipe.setup.after_win } else { &recipe.setup.after_loss };
        offers
            .iter()
            .map(|offer| recipe.next(&offer.changes).unwrap().setup.options.to_query())
            .collect::<Vec<_>>()
    };
    assert!(offered("level=6", Status::Lost).is_empty());
    assert_eq!(offered("level=6", Status::Won), ["level=7&start=safe", "level=7&start=no-guess"]);
    assert_eq!(offered("level=31", Status::Lost), ["level=31&start=no-guess"]);
    assert_eq!(offered("level=9&start=no-guess", Status::Won), ["level=10&start=no-guess"]);
    assert!(offered("level=31", Status::Won).is_empty());
}

#[test]
fn the_switch_goes_both_ways_where_it_can() {
    let switch = |options: &str| {
        let recipe = recipe(options).unwrap();
        let (is_on, offer) = recipe.setup.switch.clone()?;
        Some((is_on, recipe.next(&offer.changes).unwrap().setup.options.to_query()))
    };
    assert_eq!(switch("level=2"), Some((false, "level=2&start=no-guess".into())));
    assert_eq!(switch("level=2&start=no-guess"), Some((true, "level=2&start=safe".into())));
    assert_eq!(switch("rows=9&cols=9&mines=73"), None);
    assert_eq!(switch("board=*..../...../....."), None);
}
