//! `run`, with the built-in player.

use crate::{arcade, command, finish, scratch};
use std::fs;

#[test]
fn the_figures_are_those_of_the_records() {
    let games = ["mines preset=beginner", "snake rows=4 cols=10", "tictactoe", "maze level=3"];
    assert_eq!(games.len(), glass_arcade::internals::catalog::GAMES.len());
    for game in games {
        let (call, file) =
            (format!("run {game} --games 4 --first-seed 7 --json"), scratch("records"));
        let figures = finish(command(&call).arg("--records").arg(&file), "").json();
        let replay = |record| arcade("replay - --json", record).json();
        let states: Vec<_> = fs::read_to_string(file).unwrap().lines().map(replay).collect();
        let seeds: Vec<_> = states.iter().map(|state| &state["seed"]).collect();
        assert_eq!(seeds, ["7", "8", "9", "10"]);
        for status in ["won", "lost", "drawn"] {
            let count = states.iter().filter(|state| state["status"] == status).count();
            assert_eq!(figures[status], count, "{game}");
        }
        let moves: f64 = states.iter().map(|state| state["moves"].as_f64().unwrap()).sum();
        assert_eq!(figures["meanMoves"], moves / 4.0);
        assert!(
            states.iter().all(|state| state["assisted"] == true && state["status"] != "playing")
        );
    }
}

#[test]
fn reaching_the_move_limit_is_a_loss() {
    let outcome = arcade("run snake --games 2 --max-moves 5 --json", "");
    let figures = outcome.json();
    assert!(figures["lost"] == 2 && figures["meanMoves"] == 5.0, "{figures}");
    assert!(outcome.errors.contains("--max-moves") && outcome.errors.contains("2 of 2"));
}

#[test]
fn bad_calls_are_refused_before_any_play() {
    for (words, refusal) in [
        ("seed=1", "2 conflicting-options"),
        ("--games 0", "2 bad-call"),
        ("--timeout nan", "2 bad-call"),
        ("--records -", "2 bad-call"),
        ("--records no/such/folder", "1 cannot-write"),
    ] {
        assert_eq!(arcade(&format!("run snake {words} --json"), "").refusal(), refusal);
    }
}
