//! Compiles a listing with `cc` and runs it.

use crate::Run;
use glass_arcade::internals::learn::lessons::Listing;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The exit code of a program that still wanted random numbers when there were no more.
pub const RAN_OUT: i32 = 3;

pub struct Program {
    folder: PathBuf,
}

pub struct Output {
    /// The watched variables, each time that a watched line ran.
    pub trace: Vec<Vec<i64>>,
    pub answers: Vec<i64>,
    pub code: i32,
}

impl Program {
    /// `main` is the body of the function that calls the listing.
    pub fn build(source: &str, fixed: bool, main: &str) -> Self {
        static BUILT: AtomicUsize = AtomicUsize::new(0);
        let name =
            format!("listing-{}-{}", std::process::id(), BUILT.fetch_add(1, Ordering::Relaxed));
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        std::fs::create_dir_all(&folder).unwrap();
        let helper = if source.contains("winner() ==") { "#include \"win_check.c\"" } else { "" };
        let whole = format!(
            "#include \"harness.h\"\n{helper}\n{source}\n#undef main\nint main(void) {{ read_input(); {main} return 0; }}\n"
        );
        std::fs::write(folder.join("main.c"), whole).unwrap();
        let (input, output) = (folder.join("main.c"), folder.join("main"));
        cc(fixed, &[input.to_str().unwrap(), "-o", output.to_str().unwrap()]);
        Self { folder }
    }

    /// `rest` is what the test's own `main` reads.
    pub fn run(&self, draws: &[usize], board: &[String], rest: &[i64]) -> Output {
        let mut input = format!("{} ", draws.len());
        draws.iter().for_each(|drawn| write!(input, "{drawn} ").unwrap());
        let cols = board.first().map_or(0, String::len);
        write!(input, "{} {cols} {} ", board.len(), board.join(" ")).unwrap();
        rest.iter().for_each(|number| write!(input, "{number} ").unwrap());
        std::fs::write(self.folder.join("input"), input).unwrap();
        let input = std::fs::File::open(self.folder.join("input")).unwrap();
        let output = Command::new(self.folder.join("main")).stdin(input).output().unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        let numbers = |tag: &str| -> Vec<Vec<i64>> {
            let lines = printed.lines().filter_map(|line| line.strip_prefix(tag));
            lines
                .map(|line| line.split_whitespace().map(|word| word.parse().unwrap()).collect())
                .collect()
        };
        Output {
            trace: numbers("trace"),
            answers: numbers("answer").concat(),
            code: output.status.code().unwrap(),
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        std::fs::remove_dir_all(&self.folder).ok();
    }
}

pub fn cc(fixed: bool, arguments: &[&str]) {
    let output = Command::new("cc")
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .args([
            "-std=c99",
            "-Wall",
            "-Wextra",
            "-Werror",
            "-Isrc/learn/lessons/c",
            "-Itests/lessons",
        ])
        .args(fixed.then_some("-DFIXED"))
        .args(arguments)
        .output()
        .expect("the lessons' tests need a C compiler called cc");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

/// Runs the listing on the stepper's random numbers, and checks that it comes to `lines` in the
/// same order as the stepper, with the same value in every variable that the stepper shows there.
pub fn compare(run: &Run, lines: &[&str], main: &str, board: &[String], rest: &[i64]) -> Output {
    let mut steps = run.steps();
    steps.retain(|step| lines.contains(&step.line));
    assert!(!steps.is_empty(), "no step is on {lines:?}");
    let number_of = |line| lines.iter().position(|&known| known == line).unwrap();
    let shown = steps.iter().map(|step| {
        let values = step.variables.iter().map(|(name, _)| crate::value(step, name));
        std::iter::once(number_of(step.line) as i64).chain(values).collect::<Vec<_>>()
    });
    let watch = |line: &str| {
        let Some(step) = steps.iter().find(|step| Listing::is_named(line, step.line)) else {
            return line.to_owned();
        };
        let names: Vec<_> =
            step.variables.iter().map(|(name, _)| name.replace("rand()", "last_drawn")).collect();
        let (count, number) = (names.len() + 1, number_of(step.line));
        traced(line.trim(), &format!("trace({count}, (long[]){{{number}, {}}})", names.join(", ")))
    };
    let source: Vec<String> = run.source().lines().map(watch).collect();
    let output =
        Program::build(&source.join("\n"), run.fixed, main).run(&run.whole().draws, board, rest);
    assert_eq!(output.trace, shown.collect::<Vec<_>>(), "{lines:?}");
    output
}

/// Makes `call` happen as the line runs: after it, or before it if it tests or jumps.
fn traced(line: &str, call: &str) -> String {
    match line.split([' ', ';']).next() {
        Some("if") => line.replacen('(', &format!("({call}, "), 1),
        Some("return" | "continue") => format!("{{ {call}; {line} }}"),
        Some("int") => format!("{line} {call};"),
        _ => format!("{{ {line} {call}; }}"),
    }
}
