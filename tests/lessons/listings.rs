//! The listings do what the games do, on the C machine and as downloads.

use crate::{Run, play, said, texts, value};
use glass_arcade::Language::{Chinese, English};
use glass_arcade::internals::board::Cell;
use glass_arcade::internals::game::{Options, Status};
use glass_arcade::internals::learn::lessons::{Lesson, TOPICS};
use glass_arcade::internals::play::Session;
use glass_arcade::internals::task::finish;
use std::process::{Command, Stdio};

fn layout(session: &Session) -> Vec<String> {
    session.game().layout().unwrap()
}

fn numbers(text: &str) -> Vec<i64> {
    text.split([' ', '\n', '(', ')', ',']).filter_map(|word| word.parse().ok()).collect()
}

/// Compiles a download with `cc`, and gives what it prints.
pub fn run_download(name: &str, program: &str, input: &str) -> String {
    let base = format!("{}/lesson-{}-{name}", env!("CARGO_TARGET_TMPDIR"), std::process::id());
    let [source, typed] = [".c", ".txt"].map(|end| format!("{base}{end}"));
    std::fs::write(&source, program).unwrap();
    std::fs::write(&typed, input).unwrap();
    let mut cc = Command::new("cc");
    let built = cc.args(["-std=c99", "-Wall", "-Werror", &source, "-o", &base]).output().unwrap();
    assert!(built.status.success(), "{name}: {}", String::from_utf8_lossy(&built.stderr));
    let input = Stdio::from(std::fs::File::open(&typed).unwrap());
    let output = Command::new(&base).stdin(input).output().unwrap();
    [base, source, typed].iter().for_each(|file| std::fs::remove_file(file).unwrap());
    assert!(output.status.success(), "{name}");
    let printed = String::from_utf8(output.stdout).unwrap();
    printed.trim().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

#[test]
fn every_download_compiles_and_prints_what_the_machine_does() {
    for topic in TOPICS.iter().filter(|topic| topic.name != "bug-hunt") {
        for (index, variant) in topic.variants.iter().enumerate() {
            let query = format!("lesson={}&variant={}", topic.name, variant.name);
            let lesson = finish(Lesson::open(Options::from_query(&query))).unwrap();
            let program = lesson.whole_program(index, &variant.script(None, Chinese), Chinese);
            assert!(!program.contains("//@"));
            let printed = run_download(&format!("{}-{index}", topic.name), &program, "");
            let listing = variant.listing(English);
            if variant.name == "plain-empty" {
                assert_eq!(printed, "0 549946");
            } else if listing.contains("= rand()")
                || listing.contains("rand() % (")
                || topic.name == "carve-maze"
            {
                assert!(!printed.is_empty(), "{query}");
            } else {
                assert_eq!(printed, Run::of(&query).printed(), "{query}");
            }
        }
    }
}

#[test]
fn the_same_seed_and_the_same_second_throw_the_same_dice() {
    let dice = numbers(&Run::of("lesson=random&variant=same-seed&seed=1234").printed());
    assert!(dice[..5] == dice[5..10] && dice[..5] != dice[10..]);
    let dice = numbers(&Run::of("lesson=random&variant=clock&seed=words").printed());
    assert!(dice[..5] != dice[5..10] && dice[5..10] == dice[10..]);
}

#[test]
fn the_shuffle_deals_the_games_board() {
    for start in ["safe", "open", "any"] {
        let game =
            play(&format!("game=mines&rows=6&cols=8&mines=20&start={start}&seed=3"), &["2 7"]);
        let mines = layout(&game).join("\n").replace(|it| it != '*' && it != '\n', ".");
        assert_eq!(Run::on(&game, "lesson=lay-mines&variant=shuffle").printed(), mines);
        let retried = Run::on(&game, "lesson=lay-mines&variant=retry").printed();
        assert_eq!(retried.matches('*').count(), 20);
    }
}

#[test]
fn counts_and_both_floods_are_the_games() {
    for seed in 0..2 {
        let game = play(&format!("game=mines&preset=beginner&start=open&seed={seed}"), &["3 6"]);
        let board = game.game().board().join("\n");
        for variant in ["recursion", "queue"] {
            let flooded = Run::on(&game, &format!("lesson=flood-fill&variant={variant}")).printed();
            assert_eq!(flooded.replace('*', ".")[..board.len()], board);
        }
        let counted = Run::on(&game, "lesson=lay-mines&variant=count").printed();
        assert!(
            board.chars().zip(counted.chars()).all(|(shown, own)| shown == '.' || shown == own)
        );
    }
}

#[test]
fn all_three_stores_end_with_the_games_snake() {
    for (variant, writes) in [("shift", 28), ("grid", 9), ("ring", 5)] {
        let mut game = play("game=snake&rows=5&cols=10&seed=7", &["left", "left"]);
        let run = Run::of(&format!("lesson=snake-move&variant={variant}"));
        for step in run.steps().iter().filter(|step| said(step).contains("is to move")) {
            let next = Cell::new(value(step, "next.r") as usize, value(step, "next.c") as usize);
            let way = game.game().facts().head.unwrap().direction_to(next).unwrap();
            game.run_typed(way.name()).unwrap();
        }
        let body = game.game().fields()[0].1.to_string().replace(['[', ']'], " ");
        let body: Vec<_> = numbers(&body).iter().map(|number| number - 1).collect();
        assert_eq!(body.len(), 12, "the example shows a meal");
        assert_eq!(numbers(&run.printed()), body, "{variant}");
        assert_eq!(run.cost(), format!("{writes} writes"));
    }
}

#[test]
fn the_win_check_finds_the_games_winner() {
    let games: [(&str, &[&str]); 4] = [
        ("", &["2 2", "1 2", "1 1", "3 3", "1 3", "2 3", "3 1"]),
        ("", &["1 1", "1 2", "3 3", "2 2", "1 3", "3 2"]),
        ("", &["1 1", "2 2", "3 3", "1 2", "3 2", "3 1", "1 3", "2 3", "2 1"]),
        ("rows=5&cols=6&line=4", &["2 3", "1 1", "3 4", "1 2", "4 5", "1 3", "5 6"]),
    ];
    for (options, moves) in games {
        let game = play(&format!("game=tictactoe&opponent=human&{options}"), moves);
        let winner = if game.status() == Status::Won { ['O', 'X'][moves.len() % 2] } else { '.' };
        assert!(Run::on(&game, "lesson=win-check").printed().ends_with(&format!("\n{winner}")));
    }
}

#[test]
fn minimax_has_the_published_node_counts() {
    assert_eq!(Run::of("lesson=minimax&variant=plain-empty").cost(), "549946 nodes");
    assert_eq!(Run::of("lesson=minimax&variant=alpha-beta-empty").cost(), "18297 nodes");
}

#[test]
fn alpha_beta_shows_a_limit_as_a_limit_and_picks_what_minimax_picks() {
    let is_score = |text: &String| text.ends_with(['0', '1']);
    let mut limits = 0;
    for seed in 0..12 {
        let [plain, pruned] = ["plain", "alpha-beta"]
            .map(|variant| Run::of(&format!("lesson=minimax&variant={variant}&seed={seed}")));
        let choice = |run: &Run| said(&run.last()).split_once(", ").unwrap().1.to_owned();
        assert_eq!(choice(&plain), choice(&pruned));
        assert!(plain.steps().iter().any(|step| step.code == "best = score;"));
        let places = |run: &Run| {
            let shapes = run.last().scene.shapes.into_iter().filter_map(|shape| match shape.form {
                glass_arcade::internals::scene::Form::Text(at, _, text) => Some((at, text)),
                _ => None,
            });
            shapes.filter(|(_, text)| is_score(text)).collect::<Vec<_>>()
        };
        let truth = places(&plain);
        for (at, shown) in places(&pruned) {
            let score = |text: &str| text.replace('−', "-").parse::<i32>().unwrap();
            let real = score(&truth.iter().find(|it| it.0 == at).unwrap().1);
            match (shown.strip_prefix('≤'), shown.strip_prefix('≥')) {
                (Some(limit), _) => assert!(real <= score(limit)),
                (_, Some(limit)) => assert!(real >= score(limit)),
                _ => assert_eq!(real, score(&shown), "{seed}"),
            }
        }
        limits += texts(&pruned.last()).iter().filter(|it| it.starts_with(['≤', '≥'])).count();
    }
    assert!(limits > 5);
}

#[test]
fn each_carver_carves_the_games_maze() {
    for variant in ["backtracker", "prim", "kruskal", "wilson", "recursion"] {
        let carver = if variant == "recursion" { "backtracker" } else { variant };
        let game = play(&format!("game=maze&rows=11&cols=15&carve={carver}&seed=4"), &[]);
        let tiles = layout(&game);
        let wall = |row: usize, col: usize, sign| {
            if b".O".contains(&tiles[row].as_bytes()[col]) { ' ' } else { sign }
        };
        let rows = (1..11).step_by(2).map(|row| {
            let rooms = (1..15)
                .step_by(2)
                .flat_map(|col| [wall(row + 1, col, '_'), wall(row, col + 1, '|')]);
            "|".chars().chain(rooms).chain(['\n']).collect::<String>()
        });
        let printed = Run::on(&game, &format!("lesson=carve-maze&variant={variant}")).printed();
        assert!(printed.starts_with(&rows.collect::<String>()), "{variant}\n{printed}");
    }
}

#[test]
fn two_of_the_searches_find_the_shortest_path() {
    let looped = "board=#########/S.......#/#.##.##.#/#.......#/#.#.#.#.#/#.....#.E/#########";
    for (maze, is_perfect) in [(looped, false), ("rows=11&cols=15&carve=prim&seed=1", true)] {
        let game = play(&format!("game=maze&{maze}"), &["right"]);
        let [depth, breadth, a_star] = ["depth-first", "breadth-first", "a-star"].map(|variant| {
            let run = Run::on(&game, &format!("lesson=find-path&variant={variant}"));
            let length = run.printed().matches(' ').count();
            assert!(run.cost().ends_with(&format!("path {length}")));
            length
        });
        assert_eq!(breadth, a_star);
        assert!(if is_perfect { depth == breadth } else { depth >= breadth && breadth == 11 });
    }
}
