//! What a learner downloads compiles with MinGW, as in Dev-C++.

use crate::{ENGLISH, assert_none, stages};
use glass_arcade::Language;
use glass_arcade::internals::learn::workshop::Program;
use std::path::Path;
use std::process::Command;

/// What the compiler says, if it refuses.
fn compile(program: &Program, name: &str, flags: &[&str]) -> Option<String> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::create_dir_all(&folder).unwrap();
    let mut compiler = Command::new("x86_64-w64-mingw32-gcc");
    // The rest of windows.h takes most of a second to read.
    compiler.current_dir(&folder).args(["-O0", "-c", "-DWIN32_LEAN_AND_MEAN"]).args(flags);
    for file in &program.files {
        std::fs::write(folder.join(&file.name), &file.text).unwrap();
        compiler.args(file.name.ends_with(".c").then_some(&file.name));
    }
    let output = compiler.output().expect("MinGW is needed: gcc-mingw-w64-x86-64 on Debian");
    (!output.status.success())
        .then(|| format!("{name}: {}", String::from_utf8_lossy(&output.stderr)))
}

#[test]
fn every_starter_compiles() {
    let starters = stages().into_iter().map(|it| (it.starter(ENGLISH), it.key() + ".starter"));
    assert_none(&starters.filter_map(|(it, name)| compile(&it, &name, &[])).collect::<Vec<_>>());
}

#[test]
fn every_solution_compiles_without_a_warning() {
    let mut faults = Vec::new();
    for stage in stages() {
        let last = stage.next().is_none().then_some(ENGLISH);
        for language in last.into_iter().chain([Language::Chinese]) {
            faults.extend(compile(&stage.solution(language), &stage.key(), &["-Wall", "-Werror"]));
        }
    }
    assert_none(&faults);
}
