//! The C machine: its language, its library, its problems, going back, and the command.
#![cfg(not(target_arch = "wasm32"))]

mod command;
mod console;
mod debugging;
mod formats;
mod input;
mod language;
mod limits;
mod problems;

use glass_arcade::internals::c::{Ending, File, Outcome, Settings, Status, compile};
use glass_arcade::internals::text::Language;
use std::path::PathBuf;
use std::process::Command;
use std::{fs, str};

const HEADERS: &str = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n\
    #include <time.h>\n#include <conio.h>\n#include <windows.h>\n";
const EXITED: Status = Status::Ended(Ending::Exited(0));
const WAITING: Status = Status::Ended(Ending::Waiting);
const STOPPED: Status = Status::Ended(Ending::Stopped);

fn run_files(files: &[File], input: &[u8]) -> Outcome {
    Outcome::of(compile(files), Settings::default(), input, 50_000_000)
}

fn run(source: &str, input: &str) -> Outcome {
    run_files(&[File::new("game.c", source)], input.as_bytes())
}

fn in_main(statements: &str) -> String {
    format!("{HEADERS}int main() {{\n{statements}\nreturn 0;\n}}\n")
}

fn codes(outcome: &Outcome) -> Vec<&'static str> {
    outcome.problems.iter().map(|problem| problem.code.name()).collect()
}

/// An outcome that must be a plain exit, with no problem.
#[track_caller]
fn clean(outcome: Outcome) -> Outcome {
    let shown: String = outcome.problems.iter().map(|it| it.show(Language::English)).collect();
    assert_eq!((outcome.status, &*shown), (EXITED, ""), "{}", outcome.output);
    outcome
}

#[track_caller]
fn output(statements: &str, input: &str) -> String {
    clean(run(&in_main(statements), input)).output
}

/// An empty folder for one test.
fn folder(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("c").join(name);
    fs::remove_dir_all(&folder).unwrap_or_default();
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// What one of our own test programs prints when the system's compiler builds it.
fn native_output(name: &str, source: &str) -> String {
    let folder = folder(name);
    fs::write(folder.join("main.c"), source).unwrap();
    let flags = ["-w", "-fsigned-char", "-fno-builtin", "main.c", "-o", "main", "-lm"];
    assert!(Command::new("cc").args(flags).current_dir(&folder).status().unwrap().success());
    let output = Command::new(folder.join("main")).current_dir(&folder).output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn assert_same_as_native(name: &str, source: &str) {
    let (ours, theirs) = (clean(run(source, "")).output, native_output(name, source));
    assert!(!theirs.is_empty());
    for (ours, theirs) in ours.lines().zip(theirs.lines()) {
        assert_eq!(ours, theirs, "in {name}");
    }
    assert_eq!(ours, theirs);
}
