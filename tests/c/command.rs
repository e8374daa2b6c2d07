//! `arcade c`, with `--json` and with pipes.

use crate::{folder, in_main};
use serde_json::{Value, json};
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};

fn start(folder: &Path, words: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arcade"));
    command.arg("c").args(words.split(' ')).current_dir(folder).env("LC_ALL", "en");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn arcade(name: &str, files: &[(&str, &str)], words: &str, input: &str) -> Output {
    let folder = folder(name);
    for (name, text) in files {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), text).unwrap();
    }
    let mut child = start(&folder, words);
    // The program may end before it reads.
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap_or_default();
    child.wait_with_output().unwrap()
}

fn line(output: &Output) -> Value {
    assert_eq!(
        (output.status.code(), output.stdout.iter().filter(|&&it| it == b'\n').count()),
        (Some(0), 1)
    );
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn json_is_one_line_with_the_whole_outcome() {
    let source = "#include \"Sub\\头.H\"\nint main(int count, char **words) {\nint n, a[1]; scanf(\"%d\", &n); Sleep(3600000);\n\
        a[n] = 1; printf(\"%s %d\\n\", words[count - 1], (int)time(0)); return 3; }";
    let files = [
        ("src/game.c", source),
        ("src/sub/头.h", "#include <stdio.h>\n#include <time.h>\n#include <windows.h>"),
    ];
    let message = "a[2] is outside the array. Its indices go from 0 to 0. (n is 2 here)";
    let expected = json!({
        "status": "exited", "exit": 3, "output": "-x 3607\n", "screen": ["2", "-x 3607"],
        "problems": [{"code": "out-of-bounds", "file": "src/game.c", "line": 4, "column": 3, "message": message}],
        "steps": 5,
    });
    assert_eq!(
        line(&arcade("json", &files, "src/game.c --json --seed 7 -- a -x", "2\n")),
        expected
    );
    let strict = line(&arcade("json", &files, "src/game.c --json --strict --lang zh", "2\n"));
    assert_eq!((&strict["status"], &strict["exit"]), (&json!("stopped"), &Value::Null));
    assert!(strict["problems"][0]["message"].as_str().unwrap().starts_with("a[2] 越界了"));
}

#[test]
fn json_names_each_way_to_end() {
    for (statements, status) in
        [("for (;;);", "step-limit"), ("getch();", "waiting"), ("oops", "refused")]
    {
        let output =
            arcade("status", &[("a.c", &in_main(statements))], "a.c --json --max-steps 50", "");
        assert_eq!(line(&output)["status"], status);
    }
}

#[test]
fn without_json_it_prints_and_exits_as_the_program_does() {
    let source = in_main("int n, unset; scanf(\"%d\", &n); printf(\"%d\", n + unset); exit(n);");
    let output = arcade("plain", &[("a.c", &source)], "a.c", "42\n");
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(42), &b"42"[..]));
    assert!(String::from_utf8(output.stderr).unwrap().starts_with("a.c:8: unset is used here"));
    for (words, message) in [("a.c", "a.c:1: A ; is missing"), ("b.c", "Cannot read b.c")] {
        let output = arcade("plain", &[("a.c", "int x")], words, "");
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8(output.stderr).unwrap().starts_with(message));
    }
}

#[test]
fn a_program_answers_a_pipe_line_by_line() {
    let folder = folder("pipe");
    fs::write(
        folder.join("a.c"),
        in_main("int n; while (scanf(\"%d\", &n) == 1) printf(\"%d\\n\", 2 * n);"),
    )
    .unwrap();
    let mut child = start(&folder, "a.c");
    let (mut input, mut lines) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for number in 1..4 {
        writeln!(input, "{number}").unwrap();
        assert_eq!(lines.next().unwrap().unwrap(), (2 * number).to_string());
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_program_gets_a_copy_of_each_data_file() {
    let source = in_main(
        r#"FILE *level = fopen(".\\Maps\\第1关.txt", "r+"); char row[9];
        while (fgets(row, sizeof row, level)) printf("%s", row);
        fputs("won", level);"#,
    );
    let big = " ".repeat(9 << 20);
    let files = [("a.c", &*source), ("maps/第1关.txt", "#@#\r\n###\r\n"), ("big", &big)];
    let played = line(&arcade("data", &files, "a.c --json --data maps/第1关.txt", ""));
    assert_eq!(played["output"], "#@#\n###\n");
    let level = Path::new(env!("CARGO_TARGET_TMPDIR")).join("c/data").join(files[1].0);
    assert_eq!(fs::read_to_string(level).unwrap(), files[1].1);

    let refused = arcade("data", &files, "a.c --data big --data big", "");
    assert!(!refused.status.success());
    assert!(String::from_utf8_lossy(&refused.stderr).contains("16 MB in all"));
}

#[test]
fn a_program_reaches_no_real_file() {
    let source = in_main(
        "printf(\"%d\", !fopen(\"notes.txt\", \"r\")); fclose(fopen(\"new.txt\", \"w\")); remove(\"notes.txt\");",
    );
    let files = [("a.c", &*source), ("b.c", "#include \"notes.txt\""), ("notes.txt", "private")];
    assert_eq!(
        line(&arcade("files", &files, "b.c --json", ""))["problems"][0]["code"],
        "missing-file"
    );
    assert_eq!(line(&arcade("files", &files, "a.c --json", ""))["output"], "1");
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("c/files");
    assert_eq!((folder.join("notes.txt").exists(), folder.join("new.txt").exists()), (true, false));
}

#[test]
#[cfg(target_os = "linux")]
fn in_a_terminal_keys_come_at_once_and_ctrl_c_gives_it_back() {
    let folder = folder("terminal");
    let source = r#"printf("\033[?25lready"); getch(); printf(" got %d", getch()); for (;;);"#;
    fs::write(folder.join("a.c"), in_main(source)).unwrap();
    let driver = folder.join("terminal");
    let mut build = Command::new("cc");
    build.args(["-w", "tests/c/programs/terminal.c", "-o"]).arg(&driver);
    assert!(build.status().unwrap().success());

    let command = format!("exec '{}' c a.c", env!("CARGO_BIN_EXE_arcade"));
    // The program hid the cursor, and the last code shows it again.
    let talk = [&command, "ready", "\x1b[A", "got 72", "\x03", "\x1b[J\x1b[?25h", ""];
    let output = Command::new(driver).args(talk).current_dir(&folder).output().unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap(), "exit 130, normal\n");
}
