//! The `arcade` command, run as people and scripts run it.

#![cfg(not(target_arch = "wasm32"))]

mod analyze;
#[cfg(unix)]
mod bots;
mod check;
mod course;
mod files;
mod mark;
mod play;
mod run;
#[path = "../common/sums.rs"]
mod sums;

use serde_json::Value;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread;

struct Outcome {
    code: i32,
    out: String,
    errors: String,
}

impl Outcome {
    /// Each line of a call that succeeded.
    fn lines(&self) -> Vec<Value> {
        assert_eq!(self.code, 0, "{}", self.errors);
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn json(&self) -> Value {
        let [line] = self.lines().try_into().unwrap();
        line
    }

    /// The exit code and the error's code, of a call with `--json`.
    fn refusal(&self) -> String {
        assert_eq!(self.out, "");
        let error: Value = serde_json::from_str(self.errors.lines().last().unwrap()).unwrap();
        format!("{} {}", self.code, error["code"].as_str().unwrap())
    }
}

fn command(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arcade"));
    command.args(words.split_whitespace()).env("LC_ALL", "C");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    let mut child = command.spawn().unwrap();
    let (mut pipe, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The command may stop reading before the input ends.
    thread::spawn(move || pipe.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    Outcome { code: output.status.code().unwrap(), out, errors }
}

fn arcade(words: &str, input: impl AsRef<[u8]>) -> Outcome {
    finish(&mut command(words), input)
}

/// A path for a file that a test makes.
fn scratch(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("cli-{name}"))
}

fn rows(board: &Value) -> Vec<&str> {
    board.as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect()
}
