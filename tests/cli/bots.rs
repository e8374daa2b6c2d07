//! `run --bot`: the starter bots, and a bot for each way of misbehaving. They need `cc` and `python3`.

use crate::{Outcome, arcade, command, finish, scratch};
use serde_json::json;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

/// Reads one turn of Tic-tac-toe in a shell.
const READ_TURN: &str = "read a; read a; read a; read a; read a";

fn run(words: &str, bot: &str) -> Outcome {
    finish(command(&format!("run {words} --json --bot")).arg(bot), "")
}

/// Compiles a bot, and gives the command that runs it.
fn compile(source: &str, name: &str) -> String {
    let mut compiler = Command::new("cc");
    compiler.args(["-std=c99", "-Wall", "-Wextra", "-Werror", source, "-o"]).arg(scratch(name));
    assert!(compiler.status().unwrap().success(), "{source}");
    format!("'{}'", scratch(name).display())
}

/// A process that has been killed may take a moment to go, and then wait to be collected.
fn has_ended(id: &str) -> bool {
    assert!(id.parse::<u32>().is_ok(), "{id}");
    (0..500).any(|_| {
        let listed = Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap().stdout;
        let ended = matches!(listed.trim_ascii(), [] | [b'Z', ..]);
        sleep(Duration::from_millis(if ended { 0 } else { 10 }));
        ended
    })
}

#[test]
fn the_starter_bots_play_by_the_rules() {
    let starter = |game| compile(&format!("bots/{game}.c"), game);
    for (game, bot, figure) in [
        ("mines preset=beginner", starter("mines"), "won"),
        ("snake rows=6 cols=10", starter("snake"), "meanScore"),
        ("maze level=4", starter("maze"), "won"),
        ("tictactoe opponent=random first=computer", starter("tictactoe"), "won"),
        ("tictactoe opponent=random", "python3 bots/tictactoe.py".to_owned(), "won"),
    ] {
        let figures = run(&format!("{game} --games 6 --timeout 30"), &bot).json();
        assert_eq!(figures["faults"], json!({}), "{game}");
        assert!(figures[figure].as_f64().unwrap() > 0.0, "{game}");
        assert_eq!(figures["builtIn"], arcade(&format!("run {game} --games 6 --json"), "").json());
        let worst = arcade("replay - --json", figures["worst"]["record"].as_str().unwrap()).json();
        assert_eq!(worst["seed"], figures["worst"]["seed"]);
        assert_eq!(worst["status"] == "lost", figures["lost"] != 0);
    }
}

/// Pupils' programs depend on these very bytes.
#[test]
fn the_protocol_stays_as_it_is() {
    for (game, turn) in [
        ("mines board=*../... at=2,3", "mines 2 3\n.10\n.10\n1\n"),
        ("tictactoe cols=4", "tictactoe 3 4\n....\n....\n....\n3 X\n"),
        ("maze board=S.O/##E", "maze 2 3\nQ.O\n##E\n1 1 1\n"),
        (
            "snake rows=4 cols=10",
            "snake 4 10\n..........\n..........\n.....Qaaaa\n..........\nsolid 5 3 6 3 7 3 8 3 9 3 10\n",
        ),
    ] {
        let told = run(&format!("{game} --games 1"), "echo undo; cat >&2").errors;
        let told = if game.starts_with("snake") { told.replacen('O', ".", 1) } else { told };
        assert!(told.starts_with(turn), "{told}");
    }
}

#[test]
fn a_bot_never_sees_the_seed() {
    let spy = "echo 1 1; echo undo; { echo \"$0 $*\"; env; cat; } >&2";
    let told = run("mines level=20 --games 1 --first-seed 918273645", spy).errors;
    let (seen, report) = told.split_once("Bot lost").unwrap();
    assert!(seen.contains("PATH=") && seen.contains("mines 25 25\n"));
    assert!(report.contains("918273645") && !seen.contains("918273645"));
}

#[test]
fn each_misbehaviour_loses_with_advice_and_leaves_no_process() {
    let unflushed = fs::read_to_string("bots/tictactoe.c").unwrap().replace("fflush(stdout);", "");
    fs::write(scratch("unflushed.c"), unflushed).unwrap();
    let unflushed = compile(scratch("unflushed.c").to_str().unwrap(), "unflushed");
    let repeats = format!("while :; do {READ_TURN}; echo 2 2; done");
    let circles = "while read a && read a && read a; do echo swap; done";
    // Those that must run out of time get little, and the others plenty.
    for (game, bot, code, advice) in [
        ("tictactoe --timeout 0.1", "sleep 60", "bot-hangs", "endless loop"),
        ("tictactoe --timeout 0.5", &unflushed, "bot-not-flushing", "fflush"),
        ("maze rows=299 cols=299 food=0 --timeout 0.1", "yes swap", "bot-not-reading", "Read"),
        ("tictactoe --timeout 0.1", "yes >&2", "bot-hangs", "[...]"),
        ("tictactoe", "echo oops >&2; exit 3", "bot-crashed", "oops"),
        ("tictactoe", "kill -s SEGV $$", "bot-crashed", "SIGSEGV"),
        ("tictactoe", "echo 2 2", "bot-quit", "until the input ends"),
        ("tictactoe", "cat /dev/zero", "bot-floods", "standard error"),
        ("tictactoe", "yes ''", "bot-floods", "standard error"),
        ("tictactoe", "yes thinking", "bot-bad-move", "“thinking”"),
        ("tictactoe", "echo hint", "bot-bad-move", "“hint”"),
        ("tictactoe", &repeats, "bot-illegal-move", "already an X"),
        ("maze board=S.E --max-moves 5000", circles, "bot-circles", "circles"),
        ("maze board=S.E", circles, "move-limit", "circles"),
    ] {
        let with_child = format!("sleep 60 >/dev/null 2>&1 & echo $$ $! >&2; {bot}");
        let outcome = run(&format!("{game} --games 2"), &with_child);
        let figures = outcome.json();
        assert_eq!((&figures["lost"], &figures["faults"]), (&json!(2), &json!({code: 2})), "{bot}");
        assert!(outcome.errors.contains(advice) && outcome.errors.len() < 100_000, "{bot}");
        assert!(outcome.errors.lines().next().unwrap().split(' ').all(has_ended), "{bot}");
    }
}

#[test]
fn an_interrupt_ends_the_bot_and_its_children() {
    for signal in ["INT", "TERM"] {
        let bot = "trap '' INT TERM; sleep 60 & echo $$ $! >&2; wait";
        let mut child = command("run snake --timeout 60 --bot").arg(bot).spawn().unwrap();
        let mut ids = String::new();
        BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut ids).unwrap();
        Command::new("sh")
            .args(["-c", &format!("kill -s {signal} {}", child.id())])
            .status()
            .unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert!(ids.trim().split(' ').all(has_ended));
    }
}

#[test]
fn a_missing_program_is_a_bad_call() {
    assert_eq!(run("snake", "./no-such-bot").refusal(), "2 bot-not-started");
}

#[test]
fn a_c_file_plays_on_the_c_machine_as_it_does_when_compiled() {
    for (game, options) in [("tictactoe", "opponent=random"), ("snake", "rows=6 cols=10")] {
        let (source, words) = (format!("bots/{game}.c"), format!("{game} {options} --games 5"));
        let compiled = compile(&source, &format!("compared-{game}"));
        assert_eq!(run(&words, &source).json(), run(&words, &compiled).json());
    }
}

#[test]
fn a_c_file_that_misbehaves_loses_only_its_games() {
    let path = scratch("misbehaving.c");
    let play = |body: &str| {
        fs::write(&path, format!("#include <stdio.h>\nint main() {{ {body} }}")).unwrap();
        run("tictactoe --games 2 --timeout 0.01", path.to_str().unwrap())
    };
    for (body, code) in [
        ("for (;;) {}", "bot-hangs"),
        ("for (;;) putchar('x');", "bot-floods"),
        ("printf(\"1 1\"); for (;;) getchar();", "bot-not-flushing"),
        ("int *p = 0; return *p;", "bot-crashed"),
        ("fputs(\"1 1\\n\", stderr);", "bot-quit"),
        ("puts(\"hello\");", "bot-bad-move"),
    ] {
        assert_eq!(play(body).json()["faults"], json!({code: 2}), "{body}");
    }
    assert_eq!(play("nonsense").refusal(), "2 bot-not-started");
}
