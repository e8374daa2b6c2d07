//! Which board a lesson gets, and what it says when that is not the one asked for.

use crate::{Run, is_bare, play, value};
use glass_arcade::Language;
use glass_arcade::internals::board::{Direction, Random};
use glass_arcade::internals::game::Options;
use glass_arcade::internals::learn::lessons::{Extent, Lesson, Topic};
use glass_arcade::internals::task::{Budget, finish};

#[test]
fn a_board_that_is_too_large_gets_a_smaller_one_and_a_note() {
    for query in [
        "lesson=lay-mines&rows=31&cols=5",
        "lesson=flood-fill&game=mines&rows=255&cols=255",
        "lesson=snake-move&rows=100&cols=100",
        "lesson=minimax&rows=4",
        "lesson=carve-maze&rows=99&cols=99",
        "lesson=find-path&rows=5&cols=43",
    ] {
        let run = Run::of(query);
        assert!(run.note().contains("smaller board"), "{query}");
        assert!(run.last().scene.cols.len() <= 13);
    }
}

#[test]
fn every_games_default_board_fits_its_lessons() {
    for game in ["mines", "snake", "tictactoe", "maze"] {
        for topic in Topic::offered_in(game, true) {
            let variant = if topic.name == "minimax" { "&variant=alpha-beta-empty" } else { "" };
            let run = Run::of(&format!("game={game}&lesson={}&seed=5{variant}", topic.name));
            assert!(!run.note().contains("uses"), "{}", topic.name);
            assert!(!run.last().sentence.is_empty());
        }
    }
}

#[test]
fn a_flood_starts_at_the_first_reveal_or_else_at_the_nearest_zero() {
    let start = |run: &Run| ["r", "c"].map(|name| value(&run.step(0), name)).to_vec();
    let game = "game=mines&board=*..../...../...../....*";
    let run = Run::on(&play(game, &["flag 1 1", "4 1"]), "lesson=flood-fill");
    assert_eq!((start(&run), run.note()), (vec![3, 0], ""));
    let run = Run::on(&play(game, &["1 2"]), "lesson=flood-fill");
    assert_eq!(start(&run), [0, 2]);
    assert!(run.note().contains("nearest"));
    assert!(Run::of("lesson=flood-fill&level=31&seed=1").note().contains("another"));
}

#[test]
fn a_board_that_no_shuffle_dealt_says_so() {
    assert!(Run::of("lesson=lay-mines&board=*..*/..../.**.&seed=1").note().contains("shuffle"));
}

#[test]
fn trying_again_says_that_its_mines_are_not_the_games() {
    let run = Run::on(&play("game=mines&preset=beginner&seed=3", &["5 5"]), "lesson=lay-mines");
    assert!(run.note().contains("only “Shuffle” lays this game’s mines"));
}

#[test]
fn a_finished_game_is_wound_back() {
    let crashed = play("game=snake&rows=4&cols=10&seed=1", &["up", "up", "up"]);
    assert!(Run::on(&crashed, "lesson=snake-move").note().contains("over"));
    let won = play("game=tictactoe&opponent=human", &["1 1", "2 1", "1 2", "2 2", "1 3"]);
    let run = Run::on(&won, "lesson=minimax");
    assert!(run.note().contains("taken back"));
    assert!(run.last().sentence.get(Language::English).contains("X wins"));
}

#[test]
fn minimax_opens_on_the_empty_board_of_a_new_game() {
    let lesson =
        finish(Lesson::open(Options::from_query("lesson=minimax&game=tictactoe"))).unwrap();
    assert_eq!(lesson.topic.variants[lesson.first_variant].name, "plain-empty");
}

#[test]
fn the_example_maze_tells_the_searches_apart() {
    let [depth, breadth, a_star] = ["depth-first", "breadth-first", "a-star"].map(|variant| {
        let cost = Run::of(&format!("lesson=find-path&variant={variant}")).cost();
        cost.split(' ').filter_map(|word| word.parse().ok()).collect::<Vec<usize>>()
    });
    assert!(depth[1] > breadth[1], "{depth:?} {breadth:?}");
    assert!(a_star[0] < breadth[0], "{a_star:?} {breadth:?}");
}

#[test]
fn bad_options_are_refused_by_name() {
    for (query, code, named) in [
        ("lesson=sorting", "bad-option", "flood-fill"),
        ("lesson=minimax&variant=fast", "bad-option", "alpha-beta"),
        ("lesson=minimax&game=snake", "conflicting-options", "tictactoe"),
        ("lesson=carve-maze&rows=8", "bad-option", "rows"),
        ("lesson=flood-fill&record=ga1.oops", "record-cut-off", "record"),
    ] {
        let problem = finish(Lesson::open(Options::from_query(query))).err().unwrap();
        assert_eq!(problem.code, code);
        assert!(problem.text.get(Language::English).contains(named), "{query}");
    }
}

#[test]
fn lessons_that_give_something_away_need_assistance() {
    let names = |allows_assist| -> Vec<_> {
        Topic::offered_in("maze", allows_assist).iter().map(|topic| topic.name).collect()
    };
    assert_eq!(names(true), ["carve-maze", "find-path", "random", "bug-hunt"]);
    assert_eq!(names(false), ["carve-maze", "random", "bug-hunt"]);
}

#[test]
fn every_lesson_opens_on_whatever_a_game_has_come_to() {
    let games = [
        "mines&rows=2&cols=2&mines=3",
        "mines&rows=5&cols=9&mines=6&start=any",
        "mines&preset=beginner&start=no-guess",
        "mines&rows=2&cols=9&mines=3&start=no-guess",
        "snake&rows=4&cols=10",
        "snake&rows=4&cols=10&walls=wrap",
        "tictactoe&first=computer",
        "tictactoe&rows=3&cols=7&line=5&opponent=human",
        "maze&rows=5&cols=5",
        "maze&level=1",
        "maze&board=S.O.E",
        "maze&board=S..O/.##./.O../...E",
    ];
    for (seed, game) in games.iter().cycle().take(4 * games.len()).enumerate() {
        let mut session = play(&format!("game={game}&seed={seed}"), &[]);
        let (mut random, size) = (Random::new(&seed.to_string()), session.game().size());
        for _ in 0..seed / games.len() * 8 {
            let cell = format!("{} {}", 1 + random.below(size.rows), 1 + random.below(size.cols));
            let way = Direction::ALL[random.below(4)].name();
            // Whichever of the two suits this game is made, if the rules allow it.
            let _ = session.run_typed(&cell).or_else(|_| session.run_typed(way));
        }
        for topic in Topic::offered_in(session.recipe().kind.name, true) {
            let lesson = finish(Lesson::on_game(topic, session.record())).unwrap();
            for variant in 0..topic.variants.len() {
                if topic.variants[variant].name.ends_with("empty") || topic.game().is_none() {
                    continue;
                }
                let budget = &mut Budget::unlimited();
                let mut run = finish(lesson.run(variant, None, Extent::Whole, budget)).unwrap();
                assert_eq!(run.failure, None, "{game} {seed} {}", topic.name);
                for index in [run.length() / 2, run.length() - 1] {
                    assert!(!is_bare(&run.step(index)), "{game} {seed} {}", topic.name);
                }
            }
        }
    }
}

#[test]
fn a_snake_in_another_mode_gets_a_classic_field_and_a_note() {
    for mode in ["fruit", "rocks", "portals"] {
        let game = format!("game=snake&mode={mode}");
        let linked = Run::of(&format!("{game}&lesson=snake-move"));
        for run in [linked, Run::on(&play(&game, &["left"]), "lesson=snake-move")] {
            assert!(!run.note().is_empty(), "{mode}");
            assert_eq!(run.last().scene.cols.len(), 10);
        }
    }
}
