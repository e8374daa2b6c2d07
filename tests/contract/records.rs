//! Records as people paste them, and as they get damaged.

use crate::support::*;
use glass_arcade::internals::game::Options;
use glass_arcade::internals::play::Record;

fn for_every_record(check: impl Fn(&str)) {
    for_every_game(1, |mut session, random| {
        wander(&mut session, random, 6);
        check(&session.record().to_line());
    });
}

#[test]
fn a_record_needs_no_escaping_whatever_its_seed() {
    for seed in ["7", "-", "a.b_c", "七 🙂", "record=1&#", "\"\\\n"] {
        let session = deal(recipe("game=snake").unwrap().with_seed(seed));
        let line = session.record().to_line();
        assert_eq!(Options::default().with("record", &line).to_query(), format!("record={line}"));
        assert_eq!(load(&line).unwrap().recipe().seed, seed);
    }
}

#[test]
fn what_pasting_does_to_a_record_is_undone() {
    for_every_record(|line| {
        let (start, end) = line.split_at(line.len() / 2);
        let pasted = [
            format!("\u{feff}  {line}\r\n"),
            format!("“{line}”。"),
            format!("`{line}`."),
            format!("{start}\r\n  {end}"),
            format!("{start}\u{200b}{end}"),
            format!("G{}", &line[1..]),
            format!("<https://example.org/?lang=zh#record={line}>"),
            format!("[my game](https://example.org/?record={start}\n{end}&utm_source=chat#top)"),
        ];
        for text in pasted {
            assert!(Record::is_in(&text));
            assert_eq!(Record::read(&text).unwrap().to_line(), line);
        }
    });
}

#[test]
fn every_truncation_is_named_as_cut_off() {
    for_every_record(|line| {
        for length in 1..line.len() {
            let start = &line[..length];
            assert_eq!(refusal(Record::read(start)).code, "record-cut-off", "{start}");
        }
    });
}

#[test]
fn every_change_of_one_character_is_refused() {
    for_every_record(|line| {
        for at in 0..line.len() {
            let (before, after) = line.split_at(at);
            let others = "01279acfgmtDFLO.-_%雷".chars().filter(|&other| !after.starts_with(other));
            let replaced = others.map(|other| format!("{before}{other}{}", &after[1..]));
            let lost = format!("{before}{}", &after[1..]);
            for changed in replaced.chain([lost, format!("{before}1{after}")]) {
                assert!(Record::read(&changed).is_err(), "{changed}");
            }
        }
        assert_eq!(refusal(load(&line.replace(".t0.", ".t1."))).code, "record-damaged");
    });
}

#[test]
fn a_right_checksum_earns_no_trust() {
    let forgeries = [
        ("ga1.snake.1.seed-1.mUD.t0.a0", "illegal-record", "Move 2 "),
        ("ga1.snake.1.seed-1.mU11.t0.a0", "illegal-record", "The game is over"),
        ("ga1.tictactoe.1.seed-1.mb2b2.t0.a0", "illegal-record", "already"),
        ("ga1.mines.1.seed-1.mzzz99999.t0.a0", "illegal-record", "off the board"),
        ("ga1.mines.1.seed-1.rows-0.m.t0.a0", "bad-record", "rows"),
        ("ga1.mines.1.seed-1.ma0.t0.a0", "bad-record", "a0"),
        ("ga1.mines.1.seed-1.mOa1.t0.a0", "bad-record", "a0"),
        ("ga1.mines.1.seed-1.mO.t0.a1", "bad-record", "O"),
        ("ga1.snake.1.seed-1.mOU.t0.a1", "bad-record", "O"),
        ("ga1.snake.1.seed-1.mU0.t0.a0", "bad-record", "U0"),
        ("ga1.snake.1.seed-1.m.t-1.a0", "bad-record", "t-1"),
        ("ga1.snake.1.seed__w.m.t0.a0", "bad-record", "seed__w"),
        ("ga1.snake.1.m.t0.a0", "bad-record", "damaged"),
        ("ga2.snake.1.seed-1.m.t0.a0", "record-newer", "newer"),
        ("ga1.snake.2.seed-1.m.t0.a0", "record-newer", "newer"),
        ("ga1.chess.1.seed-1.m.t0.a0", "record-newer", "newer"),
        ("ga1.snake.1.lives-3.seed-1.m.t0.a0", "record-newer", "newer"),
    ];
    for (body, code, words) in forgeries {
        let problem = refusal(load(&sealed(body)));
        assert!(problem.code == code && english(&problem).contains(words), "{body}: {problem:?}");
    }
}

#[test]
fn other_text_is_told_what_a_record_looks_like() {
    for text in ["", " \n", "hello", "https://example.org/?game=mines"] {
        assert!(english(&refusal(load(text))).contains("starts with “ga1.”"));
    }
}

#[test]
fn cells_are_written_as_in_a_spreadsheet_and_runs_are_counted() {
    let flags = played("game=mines&rows=255&cols=255", "flag 3 4;flag 1 26;flag 1 27;255 255");
    assert_eq!(flags.record().moves, "Fd3Fz1Faa1iu255");
    assert_eq!(played("game=snake", "a;a;a;w;d;d").record().moves, "L3UR2");
}
