//! Each C listing does what the stepper shows, and both do what the game does.

use crate::compiler::{Program, cc, compare};
use crate::{Run, play};
use glass_arcade::internals::board::{Cell, Size};
use glass_arcade::internals::game::Status;
use glass_arcade::internals::learn::lessons::TOPICS;
use glass_arcade::internals::play::Session;

fn layout(session: &Session) -> Vec<String> {
    session.game().layout().unwrap()
}

/// 1 for each cell whose symbol passes, in reading order.
fn flags(board: &[String], passes: impl Fn(char) -> bool) -> Vec<i64> {
    board.concat().chars().map(|symbol| passes(symbol).into()).collect()
}

#[test]
fn every_file_is_a_listing_and_compiles_as_it_is() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/learn/lessons/c");
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = paths.filter(|path| path.extension().unwrap() == "c").collect();
    for file in &files {
        let source = std::fs::read_to_string(file).unwrap();
        let mut variants = TOPICS.iter().flat_map(|topic| topic.variants);
        assert!(variants.any(|variant| variant.source == source), "{file:?} is in no lesson");
    }
    let names = files.iter().map(|file| file.to_str().unwrap());
    let arguments: Vec<_> = names.chain(["-fsyntax-only"]).collect();
    cc(false, &arguments);
    cc(true, &arguments);
}

#[test]
fn the_same_seed_throws_the_same_dice() {
    let run = Run::of("lesson=random&variant=same-seed&seed=1234");
    let main = "play(1234); play(1234); play(1235);";
    let dice = compare(&run, &["state = seed", "% 10007", "int die"], main, &[], &[]).answers;
    assert_eq!(dice[..5], dice[5..10]);
    assert_ne!(dice[..5], dice[10..]);
}

#[test]
fn the_clock_seeds_each_run() {
    let run = Run::of("lesson=random&variant=clock&seed=words");
    let clocks = run.values("srand(now)", &["now"]).concat();
    let main = "for (int i = 0; i < 3; i++) { clock_reading = read_int(); listing_main(); }";
    let dice = compare(&run, &["srand(now)", "int die"], main, &[], &clocks).answers;
    assert_ne!(dice[..5], dice[5..10]);
    assert_eq!(dice[5..10], dice[10..]);
}

#[test]
fn a_remainder_plus_one_covers_the_range() {
    let run = Run::of("lesson=random&variant=range");
    compare(&run, &["int rest", "int die"], "while (drawn < draw_count) roll(6);", &[], &[]);
    let program = Program::build(run.source(), false, "while (drawn < 500) answer(roll(6));");
    let mut faces = program.run(&[], &[], &[]).answers;
    faces.sort_unstable();
    faces.dedup();
    assert_eq!(faces, [1, 2, 3, 4, 5, 6]);
}

#[test]
fn mines_are_laid_as_shown_and_the_shuffle_deals_the_games_board() {
    let main = "EACH_CELL keep_clear[r][c] = read_int(); lay_mines(20); answer_grid(mine);";
    for (start, reach) in [("safe", 1), ("open", 2), ("any", 0)] {
        let mut game =
            play(&format!("game=mines&rows=6&cols=8&mines=20&start={start}&seed=3"), &[]);
        game.run_typed("2 7").unwrap();
        let is_clear = |cell: Cell| cell.row.abs_diff(1).max(cell.col.abs_diff(6)) < reach;
        let clear: Vec<i64> = Size::new(6, 8).cells().map(|cell| is_clear(cell).into()).collect();

        let retry = Run::on(&game, "lesson=lay-mines&variant=retry");
        let mined = compare(&retry, &["continue", "laid++"], main, &layout(&game), &clear).answers;
        assert_eq!(mined.iter().sum::<i64>(), 20);

        let shuffle = Run::on(&game, "lesson=lay-mines&variant=shuffle");
        let mined =
            compare(&shuffle, &["int k = deck", "] = 1"], main, &layout(&game), &clear).answers;
        assert_eq!(mined, flags(&layout(&game), |symbol| symbol == '*'));
        assert_eq!(shuffle.note(), "");
    }
}

#[test]
fn neighbours_are_counted_as_the_game_counts_them() {
    let game = play("game=mines&preset=beginner&start=open&seed=2", &["5 5"]);
    let run = Run::on(&game, "lesson=lay-mines&variant=count");
    let main = "EACH_CELL mine[r][c] = given[r][c] == '*'; count_all(); answer_grid(number);";
    let numbers = compare(&run, &["number[r][c] ="], main, &layout(&game), &[]).answers;
    for (symbol, number) in game.game().board().concat().chars().zip(numbers) {
        assert!(symbol.to_digit(10).is_none_or(|shown| number == i64::from(shown)));
    }
}

#[test]
fn both_floods_open_what_the_game_opens() {
    let variants: [(&str, &[&str]); 2] =
        [("recursion", &["opened[r][c] = 1", "return;"]), ("queue", &["continue", "(Cell){y, x}"])];
    for (seed, (variant, lines)) in variants.iter().cycle().take(4).enumerate() {
        let game = play(&format!("game=mines&preset=beginner&start=open&seed={seed}"), &["3 6"]);
        let run = Run::on(&game, &format!("lesson=flood-fill&variant={variant}"));
        let main = "load_mines(); reveal(2, 5); answer_grid(opened);";
        let opened = compare(&run, lines, main, &layout(&game), &[]).answers;
        assert_eq!(opened, flags(&game.game().board(), |symbol| symbol != '.'));
    }
}

#[test]
fn all_three_stores_end_with_the_games_snake() {
    const MOVES: &str = "for (int i = read_int(); i > 0; i--) { int r = read_int(), c = read_int(); move((Cell){r, c}, read_int()); }";
    const PART: &str = "int r = read_int(), c = read_int();";
    let stores: [(&str, &[&str], String, &str); 3] = [
        (
            "shift",
            &["body[i] =", "body[0] ="],
            format!(
                "length = 5; for (int i = 0; i < 5; i++) {{ {PART} body[i] = (Cell){{r, c}}; }}"
            ),
            "for (int i = 0; i < length; i++) { answer(body[i].r); answer(body[i].c); }",
        ),
        (
            "grid",
            &["life[r][c]--", "= length"],
            format!("length = 5; for (int i = 5; i > 0; i--) {{ {PART} life[r][c] = i; }}"),
            "for (int i = length; i > 0; i--) EACH_CELL if (life[r][c] == i) { answer(r); answer(c); }",
        ),
        (
            "ring",
            &["tail = (", "ring[head] ="],
            format!(
                "slots = 8; head = 4; for (int i = 4; i >= 0; i--) {{ {PART} ring[i] = (Cell){{r, c}}; }}"
            ),
            "for (int i = head; ; i = (i + slots - 1) % slots) { answer(ring[i].r); answer(ring[i].c); if (i == tail) break; }",
        ),
    ];
    let body = |game: &Session| -> Vec<i64> {
        let state: serde_json::Value =
            serde_json::from_str(&game.game().fields()[0].1.to_string()).unwrap();
        let pairs = state.as_array().unwrap().iter().flat_map(|pair| pair.as_array().unwrap());
        pairs.map(|number| number.as_i64().unwrap() - 1).collect()
    };
    for (variant, lines, load, unload) in stores {
        let mut game = play("game=snake&rows=5&cols=10&seed=7", &["left", "left"]);
        let run = Run::of(&format!("lesson=snake-move&variant={variant}"));
        let ticks = run.values("void move", &["next.r", "next.c", "ate"]);
        assert!(ticks.iter().any(|tick| tick[2] == 1), "the example shows a meal");
        let rest = [body(&game), vec![ticks.len() as i64], ticks.concat()].concat();
        let output =
            compare(&run, lines, &[&load, MOVES, unload].concat(), &game.game().board(), &rest);
        for tick in &ticks {
            let next = Cell::new(tick[0] as usize, tick[1] as usize);
            game.run_typed(game.game().facts().head.unwrap().direction_to(next).unwrap().name())
                .unwrap();
        }
        assert_eq!(output.answers, body(&game));
        let writes = output.trace.iter().filter(|values| variant != "ring" || values[0] == 1);
        assert_eq!(run.cost(), format!("{} writes", writes.count()));
    }
}

const LOAD_MARKS: &str = "EACH_CELL board[r][c] = given[r][c];";

#[test]
fn the_win_check_finds_the_games_winner() {
    let games: [(&str, &[&str], i64); 4] = [
        ("", &["2 2", "1 2", "1 1", "3 3", "1 3", "2 3", "3 1"], 3),
        ("", &["1 1", "1 2", "3 3", "2 2", "1 3", "3 2"], 3),
        ("", &["1 1", "2 2", "3 3", "1 2", "3 2", "3 1", "1 3", "2 3", "2 1"], 3),
        ("rows=5&cols=6&line=4", &["2 3", "1 1", "3 4", "1 2", "4 5", "1 3", "5 6"], 4),
    ];
    for (options, moves, need) in games {
        let game = play(&format!("game=tictactoe&opponent=human&{options}"), moves);
        let main = format!("{LOAD_MARKS} need = {need}; answer(winner());");
        let run = Run::on(&game, "lesson=win-check");
        let output = compare(&run, &["if (m ==", "return board"], &main, &game.game().board(), &[]);
        let last_side = [b'O', b'X'][moves.len() % 2];
        let winner = if game.status() == Status::Won { last_side } else { b'.' };
        assert_eq!(output.answers, [i64::from(winner)]);
    }
}

#[test]
fn minimax_visits_the_positions_that_are_shown() {
    let game = play("game=tictactoe&opponent=human", &["1 1", "2 2", "3 3", "1 3", "3 1"]);
    for (variant, call) in [("plain", "search('O')"), ("alpha-beta", "search('O', -2, 2)")] {
        let run = Run::on(&game, &format!("lesson=minimax&variant={variant}"));
        let main = format!("{LOAD_MARKS} answer({call}); answer(nodes);");
        let output = compare(&run, &["int best", "return best"], &main, &game.game().board(), &[]);
        assert_eq!(output.answers[0], 1, "X has a fork");
        assert_eq!(run.cost(), format!("{} nodes", output.answers[1]));
    }
}

#[test]
fn minimax_has_the_published_node_counts() {
    let searches =
        [("plain", "search('X')", 549_946), ("alpha-beta", "search('X', -2, 2)", 18_297)];
    for (variant, call, nodes) in searches {
        let run = Run::of(&format!("lesson=minimax&variant={variant}-empty"));
        assert_eq!(run.cost(), format!("{nodes} nodes"));
        let main = format!("{LOAD_MARKS} answer({call}); answer(nodes);");
        let output =
            Program::build(run.source(), false, &main).run(&[], &vec!["...".to_owned(); 3], &[]);
        assert_eq!(output.answers, [0, nodes]);
    }
}

#[test]
fn each_carver_carves_the_games_maze() {
    let carvers: [(&str, &[&str]); 4] = [
        ("backtracker", &["top--", "stack[++top]"]),
        ("prim", &["continue", "add_walls(b)"]),
        ("kruskal", &["continue", "join(a, b)"]),
        ("wilson", &["way_out[room] = next", "join(room"]),
    ];
    let main = "rows /= 2; cols /= 2; carve(); EACH_CELL { answer(door[r * cols + c][0]); answer(door[r * cols + c][1]); }";
    for (carver, lines) in carvers {
        for size in [Size::new(5, 5), Size::new(11, 15)] {
            let game = play(
                &format!("game=maze&rows={}&cols={}&carve={carver}&seed=4", size.rows, size.cols),
                &[],
            );
            let tiles = layout(&game);
            let doors =
                compare(&Run::on(&game, "lesson=carve-maze"), lines, main, &tiles, &[]).answers;
            let is_open =
                |row: usize, col: usize| i64::from(b".O".contains(&tiles[row].as_bytes()[col]));
            let rooms = size.cells().filter(|cell| cell.row % 2 == 1 && cell.col % 2 == 1);
            let wanted = rooms.flat_map(|room| {
                [is_open(room.row, room.col + 1), is_open(room.row + 1, room.col)]
            });
            assert_eq!(doors, wanted.collect::<Vec<_>>(), "{carver}");
        }
    }
}

#[test]
fn the_searches_try_the_cells_shown_and_two_find_the_shortest_path() {
    let searches = [
        (
            "depth-first",
            ["stack[--n]", "stack[n++] = next"],
            "int goal = read_int(); find(start, goal);",
        ),
        (
            "breadth-first",
            ["queue[front++]", "queue[back++] = next"],
            "int goal = read_int(); find(start, goal);",
        ),
        ("a-star", ["list[--n]", "list[n++] = next"], "goal = read_int(); find(start);"),
    ];
    let looped = "board=#########/S.......#/#.##.##.#/#.......#/#.#.#.#.#/#.....#.E/#########";
    for (maze, is_perfect) in [(looped, false), ("rows=11&cols=15&carve=prim&seed=1", true)] {
        let game = play(&format!("game=maze&{maze}"), &["right"]);
        let (tiles, head) = (layout(&game), game.game().facts().head.unwrap());
        let ends = [game.game().size().index(head), tiles.concat().find('E').unwrap()];
        let lengths = searches.map(|(variant, lines, call)| {
            let main = format!(
                "EACH_CELL solid[r * cols + c] = given[r][c] == '#'; int start = read_int(); {call} \
                 for (int at = goal; at != start; at = from[at]) answer(at);"
            );
            let run = Run::on(&game, &format!("lesson=find-path&variant={variant}"));
            let length = compare(&run, &lines, &main, &tiles, &ends.map(|end| end as i64)).answers.len();
            assert!(run.cost().ends_with(&format!("path {length}")));
            length
        });
        assert_eq!(lengths[1], lengths[2]);
        assert!(if is_perfect { lengths[0] == lengths[1] } else { lengths[0] >= lengths[1] });
    }
}
