//! Ways to set up a field and to play on it.

use glass_arcade::internals::board::{Random, Size};
use glass_arcade::internals::game::Status;
use glass_arcade::internals::games::snake::pilot::{self, Plan};
use glass_arcade::internals::games::snake::rules::{Field, Walls};
use glass_arcade::internals::task::{Budget, finish};

pub const BOTH_WALLS: [Walls; 2] = [Walls::Solid, Walls::Wrap];

pub fn field(rows: usize, cols: usize, walls: Walls, seed: usize) -> Field {
    Field::new(Size::new(rows, cols), walls, Random::new(&seed.to_string()))
}

pub fn plan(field: &Field) -> Plan {
    finish(pilot::plan(field, &mut Budget::unlimited()))
}

/// Only the first move of a hint.
pub fn hint(field: &Field) -> Plan {
    let mut plan = finish(pilot::hint(field, &mut Budget::unlimited()));
    plan.steps.truncate(1);
    plan
}

/// Follows the adviser until the game ends, it has no move, or it has taken longer than a lap of
/// the field for every meal would. Returns the ticks played.
pub fn follow(field: &mut Field, mut adviser: impl FnMut(&Field) -> Plan) -> usize {
    let mut ticks = 0;
    while field.status() == Status::Playing && ticks < field.size().count().pow(2) {
        let steps = adviser(field).steps;
        if steps.is_empty() {
            break;
        }
        for (way, cell) in steps {
            assert_eq!(field.status(), Status::Playing);
            field.tick(way).unwrap();
            assert_eq!(field.head(), cell, "a planned move was fatal, or went elsewhere");
            ticks += 1;
        }
    }
    ticks
}
