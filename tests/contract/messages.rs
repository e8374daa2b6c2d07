//! Filling in messages. That each is translated and used is for the compiler to check.

use crate::support::{played, refusal, start};
use glass_arcade::internals::board::Cell;
use glass_arcade::internals::text::{Decimal, Language, Text, excerpt};

fn both(text: &Text) -> [&str; 2] {
    [Language::English, Language::Chinese].map(|language| text.get(language))
}

#[test]
fn values_are_filled_in_once_in_the_readers_language() {
    let session = played("game=mines&board=*../.../...", "3 3");
    assert_eq!(both(&session.game().label(Cell::new(1, 1)))[0], "1 mine nearby");
    assert_eq!(both(&session.game().label(Cell::new(2, 2)))[0], "0 mines nearby");
    assert_eq!(both(&Text::of(Cell::new(2, 3))), ["row 3, column 4", "第 3 行第 4 列"]);
    let problem = refusal(start("game=snake").run_typed("{typed}"));
    assert!(both(&problem.text).iter().all(|text| text.starts_with("“{typed}”")));
    assert_eq!(both(&Text::list([Decimal(5, 2), Decimal(120, 1)])), ["0.05, 12.0", "0.05、12.0"]);
    assert_eq!(excerpt(&"雷".repeat(41)), "雷".repeat(40) + "…");
}
