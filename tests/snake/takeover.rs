//! The autopilot, after a person has steered.

use crate::support::{BOTH_WALLS, field, follow, hint, plan};
use glass_arcade::internals::board::{Direction, Random};
use glass_arcade::internals::game::Status;
use glass_arcade::internals::games::snake::pilot::{Plan, Promise};
use glass_arcade::internals::games::snake::rules::{Field, Walls};

/// Heads for the food with no thought of the future, as far as `length`, unless it dies first.
fn steer_greedily(mut field: Field, length: usize, random: &mut Random) -> Option<Field> {
    while field.body().len() < length {
        let (food, mut ways) = (field.food()?, Direction::ALL);
        let open = random.draw(&mut ways, 4).iter().filter(|&&way| field.is_open(way));
        let distance = |way| field.ahead(field.head(), way).map(|cell| cell.distance(food));
        let way = *open.min_by_key(|&&way| distance(way))?;
        field.tick(way).unwrap();
    }
    Some(field)
}

/// Whether any play lives through so many ticks.
fn can_survive(field: &Field, ticks: usize) -> bool {
    let survives = |way| {
        let mut next = field.clone();
        next.tick(way).is_ok() && next.status() != Status::Lost && can_survive(&next, ticks - 1)
    };
    ticks == 0 || Direction::ALL.into_iter().any(survives)
}

fn finishes_games_that_can_be_saved(games: usize, adviser: fn(&Field) -> Plan) {
    let mut random = Random::new("person");
    let taken_over = (0..).filter_map(|seed| {
        let start = field(8 + seed % 3, 12 + seed % 5, BOTH_WALLS[seed % 2], seed);
        steer_greedily(start, 8 + seed % 23, &mut random)
    });
    let mut won = 0;
    for mut field in taken_over.filter(|field| can_survive(field, 30)).take(games) {
        follow(&mut field, adviser);
        won += usize::from(field.status() == Status::Won);
    }
    // There is no promise here: new food can fall in the only way out.
    assert!(100 * won >= 95 * games, "{won} of {games}");
}

#[test]
fn it_finishes_nearly_every_game_that_can_be_saved() {
    finishes_games_that_can_be_saved(100, plan);
}

#[test]
fn so_does_following_hints() {
    finishes_games_that_can_be_saved(20, hint);
}

#[test]
fn it_promises_nothing_until_it_is_back_in_safe_form_and_then_keeps_its_promise() {
    let mut field = field(8, 12, Walls::Solid, 1);
    // These steps follow the streets, but not all with traffic going the same way round.
    for way in [Direction::Up, Direction::Left, Direction::Down] {
        field.tick(way).unwrap();
    }
    let mut promises = Vec::new();
    follow(&mut field, |field| {
        let plan = plan(field);
        promises.push(plan.promise);
        plan
    });
    promises.dedup();
    assert_eq!(promises, [Promise::Recovering, Promise::FillsTheField]);
    assert_eq!(field.status(), Status::Won);
}

#[test]
fn a_snake_that_is_shut_in_gets_no_moves() {
    let mut random = Random::new("person");
    let mut fields =
        (0..).filter_map(|seed| steer_greedily(field(6, 10, Walls::Solid, seed), 20, &mut random));
    let shut_in = fields.find(|field| !can_survive(field, 1)).unwrap();
    assert_eq!(plan(&shut_in).steps, []);
    assert_eq!(hint(&shut_in).steps, []);
}
