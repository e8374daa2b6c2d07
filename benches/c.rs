//! The C machine's speed beside Valgrind's, its time to compile, and the cost of going back.
//!
//! `cargo bench --bench c` needs `cc`, and `valgrind` for the comparison.

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

use cpu_time::ThreadTime;
use glass_arcade::internals::board::Random;
use glass_arcade::internals::c::{
    File, History, Key, Keyboard, Limit, MILLISECOND, Machine, Settings, compile,
};
use std::fs;
use std::process::Command;

const ROUNDS: usize = 5;
const SNAKE: &str = include_str!("../tests/c/programs/snake.c");

fn main() {
    println!(
        "program       machine s  valgrind s  ratio   (CPU time of a whole process, best of {ROUNDS})"
    );
    ["minimax", "neighbours", "linked"].into_iter().for_each(race);
    compiling();
    going_back("Snake", SNAKE);
    let busy = "for (clock_t end = clock() + 50; clock() < end;) kbhit();";
    going_back("Snake that polls", &SNAKE.replace("Sleep(50);", busy));
    going_back(
        "Snake that counts",
        &SNAKE.replace("Sleep(50);", "for (int i = 0; i < 100000; i++); Sleep(49);"),
    );
}

/// The user and system time of a command, as the shell's `times` gives them for its children.
fn cpu_seconds(command: &str) -> Option<f64> {
    let script = format!("{command} >/dev/null </dev/null && times");
    let output = Command::new("bash").args(["-c", &script]).env("LC_ALL", "C").output().ok()?;
    let seconds = |time: &str| {
        let (minutes, seconds) = time.trim_end_matches('s').split_once('m')?;
        Some(60.0 * minutes.parse::<f64>().ok()? + seconds.parse::<f64>().ok()?)
    };
    str::from_utf8(&output.stdout).ok()?.lines().nth(1)?.split(' ').map(seconds).sum()
}

fn race(name: &str) {
    let (source, built) =
        (format!("tests/data/c-speed/{name}.c"), format!("{}/{name}", env!("CARGO_TARGET_TMPDIR")));
    fs::create_dir_all(env!("CARGO_TARGET_TMPDIR")).unwrap();
    assert!(Command::new("cc").args(["-O0", &source, "-o", &built]).status().unwrap().success());
    let best = |command: String| {
        (0..ROUNDS).filter_map(|_| cpu_seconds(&command)).fold(f64::NAN, f64::min)
    };
    let ours = best(format!("'{}' c --json {source}", env!("CARGO_BIN_EXE_arcade")));
    let valgrind = best(format!("valgrind -q '{built}'"));
    println!("{name:12} {ours:10.3} {valgrind:11.3} {:6.2}", ours / valgrind);
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = ThreadTime::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

/// Snake's functions over and over, under new names.
fn compiling() {
    let (head, functions) = SNAKE.split_at(SNAKE.find("void grow").unwrap());
    let mut source = SNAKE.to_owned();
    for copy in 0..(500 - head.lines().count()).div_ceil(functions.lines().count()) - 1 {
        let rename = |text: String, name: &str| text.replace(name, &format!("{name}{copy}"));
        source += &["grow", "shrink", "feed", "draw", "main"]
            .into_iter()
            .fold(functions.to_owned(), rename);
    }
    let files = [File::new("snake.c", source.as_str())];
    let mut times: Vec<f64> =
        (0..21).map(|_| milliseconds(|| drop(compile(&files).unwrap()))).collect();
    let first = times[0];
    times.sort_by(f64::total_cmp);
    println!(
        "\n{} lines compile in {first:.1} ms at first, and then in {:.1} ms\n",
        source.lines().count(),
        times[10]
    );
}

fn going_back(name: &str, source: &str) {
    let settings = Settings { keyboard: Keyboard::Live, drops_output: true, ..Settings::default() };
    let mut history =
        History::new(Machine::new(compile(&[File::new("snake.c", source)]).unwrap(), settings));
    let (mut random, mut most_bytes) = (Random::new(name), 0);
    for time in (1..=2000).map(|turn| turn * 300 * MILLISECOND) {
        history.run(Limit { time, ..Limit::NONE });
        history.press([Key::UP, Key::LEFT, Key::DOWN, Key::RIGHT][random.below(4)], time);
        most_bytes = most_bytes.max(history.bytes());
    }
    let steps = history.machine().steps();
    assert_eq!(history.machine().ending(), None);
    let mut worst_jump: f64 = 0.0;
    let mut worst_step: f64 = 0.0;
    for round in 0..40 {
        if round > 0 {
            let step = random.below(steps as usize) as u64;
            worst_jump = worst_jump.max(milliseconds(|| _ = history.go_to(step)));
        }
        for _ in 0..5 {
            worst_step = worst_step.max(milliseconds(|| _ = history.step_back()));
        }
    }
    let megabytes = most_bytes as f64 / 1e6;
    println!("{name}, ten minutes: {steps} steps, history {megabytes:.1} MB");
    println!("  worst step back {worst_step:.1} ms, worst jump to any step {worst_jump:.1} ms");
}
