//! Mistakes that beginners really make. Each program runs with its bug, or with the bug mended.

mod chance;
mod logic;

use super::setting::Setting;
use super::topic::Program;
use super::{Bug, Topic, Trace, Variant};
use crate::learn::lessons::words::bugs as say;
use crate::text::Text;

pub static TOPIC: Topic = Topic {
    name: "bug-hunt",
    title: say::title,
    blurb: say::blurb,
    gives_away: false,
    variants: &[
        hunt(
            "no-seed",
            say::no_seed,
            include_str!("../c/bug_no_seed.c"),
            &Bug {
                symptom: say::no_seed_symptom,
                faulty: "lay_mines(3)",
                decoy: ("rand()", say::no_seed_decoy),
                nudge: say::no_seed_nudge,
                explanation: say::no_seed_why,
            },
        ),
        hunt(
            "seed-in-loop",
            say::in_loop,
            include_str!("../c/bug_seed_in_loop.c"),
            &Bug {
                symptom: say::in_loop_symptom,
                faulty: "srand",
                decoy: ("% 6", say::in_loop_decoy),
                nudge: say::in_loop_nudge,
                explanation: say::in_loop_why,
            },
        ),
        hunt(
            "four-neighbours",
            say::four,
            include_str!("../c/bug_four_neighbours.c"),
            &Bug {
                symptom: say::four_symptom,
                faulty: "d < 4",
                decoy: ("[] =", say::four_decoy),
                nudge: say::four_nudge,
                explanation: say::four_why,
            },
        ),
        hunt(
            "food-range",
            say::food,
            include_str!("../c/bug_food_range.c"),
            &Bug {
                symptom: say::food_symptom,
                faulty: "rand()",
                decoy: ("while", say::food_decoy),
                nudge: say::food_nudge,
                explanation: say::food_why,
            },
        ),
        hunt(
            "unfair-shuffle",
            say::shuffle,
            include_str!("../c/bug_shuffle.c"),
            &Bug {
                symptom: say::shuffle_symptom,
                faulty: "rand()",
                decoy: ("= way[", say::shuffle_decoy),
                nudge: say::shuffle_nudge,
                explanation: say::shuffle_why,
            },
        ),
        hunt(
            "overwrite",
            say::overwrite,
            include_str!("../c/bug_overwrite.c"),
            &Bug {
                symptom: say::overwrite_symptom,
                faulty: "== turn",
                decoy: ("] = turn", say::overwrite_decoy),
                nudge: say::overwrite_nudge,
                explanation: say::overwrite_why,
            },
        ),
        hunt(
            "endless",
            say::endless,
            include_str!("../c/bug_endless.c"),
            &Bug {
                symptom: say::endless_symptom,
                faulty: "if (mines >",
                decoy: ("while", say::endless_decoy),
                nudge: say::endless_nudge,
                explanation: say::endless_why,
            },
        ),
    ],
    cover: (3, 8),
    boards: None,
    prepare,
};

/// In the order of the variants.
const PROGRAMS: [fn(&mut Trace, &str); 7] = [
    chance::no_seed,
    chance::seed_in_loop,
    logic::four_neighbours,
    chance::food_range,
    chance::unfair_shuffle,
    logic::overwrite,
    logic::endless,
];

const fn hunt(
    name: &'static str,
    title: fn() -> Text,
    source: &'static str,
    bug: &'static Bug,
) -> Variant {
    Variant { name, title, source, bug: Some(bug) }
}

fn prepare(setting: &mut Setting) -> Option<Program> {
    let seed = setting.seed.clone();
    Some(Box::new(move |variant, trace| PROGRAMS[variant](trace, &seed)))
}
