//! Random programs from Csmith must print what `gcc -m32` makes them print, and get no problem.
//!
//! It takes many minutes, so only `scripts/test-c` runs it. `CSMITH_PROGRAMS` sets how many.

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    comparison::run();
}

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
mod comparison {
    use glass_arcade::internals::c::{Build, Ending, File, Outcome, Settings, Status};
    use glass_arcade::internals::text::Language;
    use std::path::Path;
    use std::process::Command;
    use std::{env, fs};

    const HEADERS: &str = "/usr/include/csmith";

    fn output(folder: &Path, words: &[&str]) -> Option<Vec<u8>> {
        let output = Command::new(words[0]).args(&words[1..]).current_dir(folder).output();
        let output = output.unwrap_or_else(|error| panic!("cannot run {}: {error}", words[0]));
        output.status.success().then_some(output.stdout)
    }

    pub fn run() {
        let wanted = env::var("CSMITH_PROGRAMS").map_or(500, |count| count.parse().unwrap());
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("csmith");
        fs::create_dir_all(&folder).unwrap();
        let (mut passed, mut failed, mut endless) = (0, 0, 0);
        for seed in (1..).map(|seed: u32| seed.to_string()) {
            if passed + failed == wanted {
                break;
            }
            let source = output(&folder, &["csmith", "--seed", &seed]).unwrap();
            fs::write(folder.join("random.c"), &source).unwrap();
            output(&folder, &["gcc", "-m32", "-w", "-I", HEADERS, "random.c", "-o", "random"])
                .unwrap();
            // Csmith does not promise that a program ends.
            let Some(expected) = output(&folder, &["timeout", "1", "./random"]) else {
                endless += 1;
                continue;
            };
            match difference(source, &expected) {
                None => passed += 1,
                Some(difference) => {
                    println!("seed {seed}: {difference}");
                    failed += 1;
                }
            }
        }
        println!(
            "{passed} passed, {failed} failed, {endless} left out as gcc's build ran over 1 s"
        );
        assert_eq!(failed, 0);
    }

    fn difference(source: Vec<u8>, expected: &[u8]) -> Option<String> {
        let find = |name: &str| fs::read(Path::new(HEADERS).join(name)).ok();
        let compiled =
            Build { find: &find, needs_main: true }.compile(&[File::new("random.c", source)]);
        let outcome = Outcome::of(compiled, Settings::default(), b"", u64::MAX);
        let is_same = outcome.output.as_bytes() == expected
            && outcome.status == Status::Ended(Ending::Exited(0));
        match outcome.problems.first() {
            Some(problem) => Some(problem.show(Language::English)),
            None => (!is_same).then(|| format!("{:?}, {}", outcome.status, outcome.output)),
        }
    }
}
