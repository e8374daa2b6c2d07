//! The faulty listings really show their bugs, the mended ones do not, and the stepper agrees.

use crate::Run;
use crate::compiler::{Program, RAN_OUT, compare};
use glass_arcade::Language;
use glass_arcade::internals::learn::lessons::{Listing, TOPICS};
use std::collections::BTreeMap;

/// The faulty program and the mended one.
fn hunt(name: &str) -> [Run; 2] {
    let open = || Run::of(&format!("lesson=bug-hunt&variant={name}"));
    [open(), open().mended()]
}

fn empty(rows: usize, cols: usize) -> Vec<String> {
    vec![".".repeat(cols); rows]
}

#[test]
fn without_a_seed_every_run_deals_one_board() {
    for run in hunt("no-seed") {
        let thrice =
            "for (int i = 0; i < 3; i++) { memset(mine, 0, sizeof mine); listing_main(); }";
        let laid = compare(&run, &["mines--"], thrice, &[], &[]).trace;
        assert_eq!(laid[..3] != laid[3..6], run.fixed);

        let once = "clock_reading = read_int(); listing_main(); answer_grid(mine);";
        let program = Program::build(run.source(), run.fixed, once);
        let [monday, tuesday] = [1_000, 87_400].map(|now| program.run(&[], &[], &[now]).answers);
        assert_eq!(monday != tuesday, run.fixed);
    }
}

#[test]
fn seeding_in_the_loop_throws_equal_dice() {
    for run in hunt("seed-in-loop") {
        let shown = compare(&run, &["int die"], "throw_dice();", &[], &[]).answers;
        let program =
            Program::build(run.source(), run.fixed, "clock_reading = 1000; throw_dice();");
        for dice in [shown, program.run(&[], &[], &[]).answers] {
            assert_eq!(dice.iter().any(|&die| die != dice[0]), run.fixed);
        }
    }
}

#[test]
fn four_neighbours_leave_corners_closed() {
    // The two mines that every seed has.
    let board = ["..*....", ".*.....", ".......", ".......", "......."].map(str::to_owned);
    for run in hunt("four-neighbours") {
        let main = "load_mines(); reveal(2, 3); answer(opened[1][2]);";
        assert_eq!(
            Program::build(run.source(), run.fixed, main).run(&[], &board, &[]).answers,
            [i64::from(run.fixed)]
        );

        let line = "opened[r][c] = 1";
        let shown = run.values(line, &["r", "c", "number[r][c]"]);
        assert_eq!(shown.iter().any(|cell| cell[..2] == [1, 2]), run.fixed);
        // Any cell that the stepper did not open is given a number, so the listing would stop there too.
        let main = "EACH_CELL number[r][c] = 9; for (int i = read_int(); i > 0; i--) { int r = read_int(), c = read_int(); number[r][c] = read_int(); } reveal(2, 3);";
        compare(&run, &[line], main, &board, &[vec![shown.len() as i64], shown.concat()].concat());
    }
}

#[test]
fn a_range_one_too_small_never_reaches_the_edge() {
    for run in hunt("food-range") {
        let main = "for (int i = 0; i < 1000; i++) { Cell food = place_food(); answer(food.r); answer(food.c); }";
        let program = Program::build(run.source(), run.fixed, main);
        let replayed = program.run(&run.whole().draws, &empty(5, 7), &[]).answers;
        let shown = run.values("return (Cell)", &["r", "c"]);
        assert_eq!(replayed[..6], shown[..3].concat());
        assert_eq!(replayed[1998..], shown[shown.len() - 1]);
        for places in [replayed, program.run(&[], &empty(5, 7), &[]).answers] {
            assert_eq!(places.chunks(2).any(|food| food[0] == 4), run.fixed);
            assert_eq!(places.chunks(2).any(|food| food[1] == 6), run.fixed);
        }
    }
}

#[test]
fn swapping_with_any_place_favours_some_orders() {
    for run in hunt("unfair-shuffle") {
        let main = "while (drawn < draw_count) { int way[] = {0, 1, 2, 3}; shuffle(way); for (int i = 0; i < 4; i++) answer(way[i]); }";
        let draws = run.whole().draws;
        let sequences: std::collections::BTreeSet<_> = draws.chunks(4).collect();
        assert_eq!(sequences.len(), if run.fixed { 24 } else { 256 });
        let orders = Program::build(run.source(), run.fixed, main).run(&draws, &[], &[]).answers;
        let mut counts = BTreeMap::new();
        orders.chunks(4).for_each(|order| *counts.entry(order).or_insert(0) += 1);
        let range = (*counts.values().min().unwrap(), *counts.values().max().unwrap());
        assert_eq!((counts.len(), range), (24, if run.fixed { (1, 1) } else { (8, 15) }));
        assert_eq!(
            crate::steps::texts(&run.last()),
            counts.values().map(i32::to_string).collect::<Vec<_>>()
        );
    }
}

#[test]
fn a_move_overwrites_the_other_side() {
    for run in hunt("overwrite") {
        let moves = run.values("if (!inside", &["r", "c"]).concat();
        let main = "EACH_CELL board[r][c] = '.'; for (int i = 0; i < 4; i++) { int r = read_int(), c = read_int(); answer(play(r, c)); }";
        let accepted =
            compare(&run, &["if (!inside", "] = turn"], main, &empty(3, 3), &moves).answers;
        assert_eq!(moves[..2], moves[6..]);
        assert_eq!(accepted, [1, 1, 1, i64::from(!run.fixed)]);
    }
}

#[test]
fn too_many_mines_never_end() {
    let [faulty, mended] = hunt("endless");
    let main = "keep_clear[0][1] = 1; answer(lay_mines(5)); memset(mine, 0, sizeof mine); answer(lay_mines(6));";
    let outcome = |run: &Run| {
        let output = Program::build(run.source(), run.fixed, main).run(&[], &empty(2, 3), &[]);
        (output.answers, output.code)
    };
    assert_eq!(outcome(&faulty), (vec![1], RAN_OUT));
    assert_eq!(outcome(&mended), (vec![1, 0], 0));
    let main = "keep_clear[0][1] = 1; lay_mines(6);";
    assert_eq!(compare(&faulty, &["continue", "laid++"], main, &empty(2, 3), &[]).code, RAN_OUT);
}

#[test]
fn only_a_line_that_the_fix_changes_is_a_right_answer() {
    let variants = TOPICS.iter().flat_map(|topic| topic.variants);
    for (variant, bug) in variants.filter_map(|variant| Some((variant, variant.bug?))) {
        for language in [Language::English, Language::Chinese] {
            let listing = Listing::cut(variant.source, false, language);
            let verdicts: Vec<_> = listing.lines.iter().map(|line| bug.judge(line)).collect();
            let right: Vec<_> =
                (0..verdicts.len()).filter(|&line| verdicts[line].is_ok()).collect();
            assert!(!right.is_empty(), "{}", variant.name);
            assert!(right.iter().all(|line| listing.changed.contains(line)), "{}", variant.name);
            assert!(verdicts.contains(&Err(bug.decoy.1())), "{}", variant.name);
        }
    }
}
