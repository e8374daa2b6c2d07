//! A bad option gets a message that names it and says what is allowed.

use crate::support::{english, recipe, refusal};
use glass_arcade::internals::game::Options;
use glass_arcade::internals::play::Recipe;
use glass_arcade::internals::text::Language;

#[test]
fn bad_values_are_refused_with_what_is_allowed() {
    let refusals = [
        ("chess", "game must be one of mines, snake, tictactoe, maze"),
        ("mines&rows=0", "rows must be a whole number from 2 to 255"),
        ("mines&cols=", "cols must be a whole number from 2 to 255"),
        ("mines&level=32", "level must be a whole number from 1 to 31"),
        ("mines&level=1.5", "level must be a whole number from 1 to 31"),
        ("mines&level=99999999999999999999", "from 1 to 31"),
        ("mines&mines=9999", "mines must be a whole number from 1 to 624"),
        ("mines&rows=9&cols=9&mines=81", "from 1 to 80"),
        ("mines&rows=9&cols=9&mines=73&start=open", "from 1 to 72"),
        ("mines&rows=2&cols=9&mines=13&start=no-guess", "from 1 to 12"),
        ("mines&rows=3&cols=3&start=open", "start must be safe or any"),
        ("mines&preset=hard", "preset must be one of beginner, intermediate, expert"),
        ("mines&preset=expert&at=17,1", "a row from 1 to 16 and a column from 1 to 30"),
        ("mines&at=flag+1+1", "at must be ROW,COL"),
        ("mines&board=../..", "at least one mine"),
        ("mines&board=*./...", "row 2 has 3 cells, but the first row has 2"),
        ("mines&board=*./雷.", "row 2 has “雷”"),
        ("mines&board=", "from 2 to 255 rows and columns"),
        ("snake&rows=3", "from 4 to 100"),
        ("snake&cols=9", "from 10 to 100"),
        ("snake&speed=0", "from 1 to 9, or step"),
        ("tictactoe&rows=16", "from 3 to 15"),
        ("tictactoe&cols=4&line=5", "line must be a whole number from 3 to 4"),
        ("tictactoe&opponent=human&first=computer", "first must be"),
        ("maze&rows=10", "rows must be an odd number from 5 to 999"),
        ("maze&cols=1001", "cols must be an odd number from 5 to 999"),
        ("maze&rows=5&cols=5&food=8", "0 to 7"),
        ("maze&board=S%23E", "board is not allowed"),
        ("maze&board=S.S.E", "board is not allowed"),
    ];
    for (query, words) in refusals {
        let problem = refusal(recipe(&format!("game={query}")));
        assert_eq!(problem.code, "bad-option");
        assert!(english(&problem).contains(words), "{query}: {}", english(&problem));
        assert!(problem.text.get(Language::Chinese).contains("无效"));
    }
}

#[test]
fn alternatives_are_refused_by_both_names() {
    let conflicts = [
        ("mines&level=1&preset=expert", "level and preset"),
        ("mines&preset=expert&mines=5", "preset and mines"),
        ("mines&board=*./..&start=safe", "board and start"),
        ("maze&level=1&carve=prim", "level and carve"),
        ("maze&food=0&board=SE", "food and board"),
    ];
    for (query, names) in conflicts {
        let problem = refusal(recipe(&format!("game={query}")));
        assert!(problem.code == "conflicting-options" && english(&problem).contains(names));
    }
}

#[test]
fn an_unknown_name_is_ignored_in_a_link_and_refused_in_a_call() {
    let options = Options::from_query("game=snake&utm_source=mail");
    assert!(!Recipe::read(&options).unwrap().options().has("utm_source"));
    let problem = refusal(Recipe::read_strictly(&options));
    assert_eq!(problem.code, "unknown-option");
    assert!(english(&problem).ends_with("rows, cols, speed, walls, mode, seed."));
}

#[test]
fn values_are_read_as_people_type_them() {
    let typed = recipe("game=+Mines&preset=EXPERT&at=（３，４）").unwrap();
    assert_eq!(typed.options(), recipe("game=mines&preset=expert&at=3,4").unwrap().options());
}

#[test]
fn a_seed_is_up_to_sixty_four_characters_or_else_fresh() {
    let seed = |seed: &str| recipe(&format!("game=snake&seed={seed}")).map(|recipe| recipe.seed);
    assert_eq!(seed(&"雷".repeat(64)), Ok("雷".repeat(64)));
    assert!(english(&refusal(seed(&"a".repeat(65)))).contains("at most 64 characters"));
    assert_ne!(seed(""), seed(""));
}
