//! What is found out about each record.

use crate::{WIN, check, check_against, check_with, checker, code, noughts, record};
use glass_arcade::internals::c::File;
use glass_arcade::internals::classroom::Settings;
use glass_arcade::internals::game::{Options, Question};
use glass_arcade::internals::play::{Command, Recipe, Record, Session};
use glass_arcade::internals::task::finish;
use glass_arcade::{Game, Status};

/// A record that was changed and given a fresh checksum, as any pupil could.
fn forged(line: &str, change: impl Fn(&mut Record)) -> String {
    let mut record = Record::read(line).unwrap();
    change(&mut record);
    record.to_line()
}

#[test]
fn the_whole_set_up_must_match_the_task() {
    let mines = |query: &str| format!("x,{}\n", record("mines", query, &[]));
    let list = ["level=1&seed=7", "seed=8", "seed=7&start=open", "seed=7&at=1,1", "level=2&seed=7"];
    let list = list.map(mines).concat() + "x," + &noughts(WIN);
    let on_task = |task| -> Vec<bool> {
        check_against(task, &list).iter().map(|row| row.on_task.unwrap()).collect()
    };
    assert_eq!(on_task("?game=mines"), [true, true, false, false, false, false]);
    assert_eq!(on_task("/?game=mines&utm=1#seed=7"), [true, false, false, false, false, false]);
    let other = &check_against("?game=mines", &list)[5];
    assert_eq!((code(other), other.played.as_ref().unwrap().status), ("not-the-task", Status::Won));
}

#[test]
fn a_daily_task_takes_only_that_days_board() {
    let list = ["2027-03-01", "2027-03-02"]
        .map(|date| format!("x,{}\n", Game::new("maze", &[("daily", date)]).unwrap().record()));
    let rows = check_against("?game=maze&daily=2027-03-01", &list.concat());
    assert_eq!([code(&rows[0]), code(&rows[1])], ["valid", "not-the-task"]);
}

#[test]
fn a_locked_task_takes_no_assisted_game() {
    let list = format!("Ann,{}", noughts(&["1 1", "undo"]));
    let task = "?game=tictactoe&opponent=human";
    assert_eq!(code(&check_against(task, &list)[0]), "valid");
    assert_eq!(code(&check_against(&format!("{task}&assist=off"), &list)[0]), "not-the-task");
}

#[test]
fn records_are_replayed_not_trusted() {
    let best = record("tictactoe", "opponent=best", &[]);
    let beaten = forged(&best, |record| record.moves = "a1a2b1b2c1".into());
    let illegal = forged(&best, |record| record.moves = "a1a1".into());
    let rows = check(&format!("Ann,{beaten}\nBo,{illegal}"));
    assert_eq!([code(&rows[0]), code(&rows[1])], ["impossible-win", "illegal-record"]);
}

#[test]
fn a_copy_names_the_first_with_that_board_and_those_moves() {
    let mines = |seed: &str| record("mines", &format!("preset=expert&seed={seed}"), &["5 5"]);
    let slower = forged(&mines("1"), |record| record.millis = 9000);
    let reseeded = record("tictactoe", "opponent=human&seed=8", WIN);
    let records = [mines("1"), mines("2"), slower, mines("1"), noughts(WIN), reseeded];
    let list: String =
        ('A'..).zip(records).map(|(name, line)| format!("{name},{line}\n")).collect();
    let rows = check(&list);
    let same: Vec<&str> = rows.iter().map(|row| row.same_as.as_deref().unwrap_or("-")).collect();
    assert_eq!(same, ["-", "-", "A", "A", "-", "E"]);
}

#[test]
fn rows_arrive_a_few_at_a_time() {
    let mut checker = checker(&format!("Ann,{}\n", noughts(WIN)).repeat(500));
    while checker.is_busy() {
        let before = checker.rows().len();
        checker.advance().unwrap();
        assert!(checker.rows().len() - before <= 10);
        assert!(checker.rows().len() <= checker.total());
    }
    assert_eq!((checker.rows().len(), checker.total()), (500, 500));
}

#[test]
fn a_reply_that_the_opponent_would_not_make_is_found() {
    for opponent in ["random", "fair"] {
        for (seed, first) in (0..20).zip(["player", "computer"].into_iter().cycle()) {
            let options = [("opponent", opponent), ("first", first), ("seed", &seed.to_string())];
            let mut game = Game::new("tictactoe", &options).unwrap();
            for cell in 0..9 {
                game.play(&format!("{} {}", cell / 3 + 1, cell % 3 + 1)).unwrap_or_default();
            }
            assert_eq!(code(&check(&game.record())[0]), "valid");
        }
        // Of the eight replies to a corner, it makes one.
        let start = record("tictactoe", &format!("opponent={opponent}&seed=7"), &[]);
        let replies = ["a2", "a3", "b1", "b2", "b3", "c1", "c2", "c3"];
        let games = replies.map(|reply| forged(&start, |it| it.moves = format!("a1{reply}")));
        let rows = check(&games.join("\n"));
        assert_eq!(rows.iter().filter(|row| code(row) == "forged-reply").count(), 7);
    }
}

#[test]
fn a_flag_hides_no_copy_and_nobody_copies_from_themselves() {
    let mines = |moves| record("mines", "board=*..*/..../*..*", moves);
    let (plain, flagged) = (mines(&["2 2", "2 3"]), mines(&["2 2", "flag 1 1", "2 3"]));
    let rows = check(&format!("Ann,{plain}\nAnn,{plain}\nBo,{flagged}"));
    let same: Vec<_> = rows.iter().map(|row| row.same_as.as_deref()).collect();
    assert_eq!(same, [None, None, Some("Ann")]);
}

#[test]
fn a_puzzle_is_the_task_with_any_seed_and_its_best_route_is_no_copy() {
    let solved = |seed: &str| {
        let options = Options::from_query("game=maze&level=3").with("seed", seed);
        let mut session = finish(Session::start(Recipe::read(&options).unwrap())).unwrap();
        while session.status() == Status::Playing {
            for next in finish(session.game().ask(Question::Plan).unwrap()).unwrap().moves {
                session.run(Command::Play(next)).unwrap();
            }
        }
        session.record().to_line()
    };
    let list = format!("Ann,{}\nBo,{}", solved("a"), solved("b"));
    for row in check_against("?game=maze&amp;level=3&amp;seed=a", &list) {
        assert_eq!((code(&row), &row.same_as), ("valid", &None));
    }
    assert_eq!(code(&check_against("?game=maze&amp;level=4", &list)[0]), "not-the-task");
}

#[test]
fn a_heavy_game_costs_only_its_row_and_a_list_has_a_limit() {
    let heavy = record("maze", "rows=301&cols=301&seed=1", &[]);
    let codes = |list: String| {
        let settings = Settings { max_slices: 20, ..Settings::default() };
        let rows = check_with(&[File::new("", list)], settings);
        rows.iter().map(|row| code(row).to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(codes(format!("Ann,{heavy}\nBo,{}", noughts(WIN))), ["too-much-work", "valid"]);
    let long = codes(format!("Ann,{}\n", noughts(WIN)).repeat(22));
    assert_eq!(long[19..], ["valid", "too-much-work", "too-much-work"]);
}
