//! Past a limit comes a clear problem, and never a panic or an overflow of our own stack.

use crate::{clean, codes, in_main, run, run_files};
use glass_arcade::internals::board::Random;
use glass_arcade::internals::c::{
    File, Limit, Machine, Outcome, Pause, Problem, Settings, compile,
};
use std::{fs, thread};

/// A browser gives a wasm module this much stack.
fn on_a_small_stack(test: impl FnOnce() + Send + 'static) {
    thread::Builder::new().stack_size(1 << 20).spawn(test).unwrap().join().unwrap();
}

/// Ways to nest or to chain: what comes first, what is repeated before and after the middle, and
/// what comes last.
const SHAPES: [[&str; 5]; 19] = [
    ["int main() { int x = 0; return ", "(", "x", ")", "; }"],
    ["int main() { int x = 0; return ", "- ", "x", "", "; }"],
    ["int main() { int x = 0; return ", "(int)", "x", "", "; }"],
    ["int main() { int x = 0; return ", "", "x", " + x", "; }"],
    ["int main() { int x = 0; return ", "", "x", " && x", "; }"],
    ["int main() { int x = 0; return ", "", "x", ", x", "; }"],
    ["int main() { int x; return ", "x = ", "0", "", "; }"],
    ["int main() { int x = 0; return ", "x ? x : ", "x", "", "; }"],
    ["int a[1]; int main() { return ", "a[", "0", "]", "; }"],
    ["int f(int x) { return x; } int main() { return ", "f(", "0", ")", "; }"],
    ["struct L { struct L *n; } l = {&l}; int main() { return !l.n", "", "", "->n", "; }"],
    ["int main() { return ", "({ ", "0", "; })", "; }"],
    ["int main() ", "{", "", "}", ""],
    ["int main() { ", "if (1) ", "{}", "", "}"],
    ["int ", "(*", "p", ")", "; int main() {}"],
    ["int p = ", "{", "0", "}", "; int main() {}"],
    ["", "struct { ", "int x;", "} x;", " int main() {}"],
    ["#define F(x) x\nint main() { return ", "F(", "0", ")", "; }"],
    ["#if ", "(", "1", ")", "\n#endif\nint main() {}"],
];

#[test]
fn nesting_runs_up_to_its_limit_and_is_refused_past_it() {
    on_a_small_stack(|| {
        for [first, before, middle, after, last] in SHAPES {
            let source =
                |depth| [first, &before.repeat(depth), middle, &after.repeat(depth), last].concat();
            clean(run(&source(100), ""));
            for depth in [125, 250, 495, 990] {
                assert!(
                    matches!(codes(&run(&source(depth), ""))[..], [] | ["too-large"]),
                    "{before}{after}"
                );
            }
            assert_eq!(codes(&run(&source(20_000), "")), ["too-large"], "{before}{after}");
        }
    });
}

#[test]
fn nesting_in_a_cpp_file_is_refused_too() {
    on_a_small_stack(|| {
        for (before, after) in [("*new int[", "]"), ("delete ", ""), ("sizeof(int(*)(int = ", "))")]
        {
            let source = format!("int main() {{ {}0{}; }}", before.repeat(999), after.repeat(999));
            let outcome = run_files(&[File::new("game.cpp", source)], b"");
            assert_eq!(codes(&outcome), ["too-large"], "{before}");
        }
    });
}

#[test]
fn long_chains_that_learners_do_write_have_no_limit() {
    on_a_small_stack(|| {
        let arms: String = (1..3000).map(|n| format!("else if (x == {n}) return 1;\n")).collect();
        let cases: String = (1..3000).map(|n| format!("case {n}: ")).collect();
        clean(run(
            &in_main(&format!(
                "int x = 0; if (x < 0) return 1; {arms} switch (x) {{ {cases} return 1; }}"
            )),
            "",
        ));
        clean(run(
            "int sum(int n) { return n ? 1 + sum(n - 1) : 0; } int main() { return sum(100000) - 100000; }",
            "",
        ));
    });
}

#[test]
fn sources_that_explode_are_too_large() {
    let doubling = |body: &str| -> String {
        (0..40)
            .map(|n| format!("#define M{} {}\n", n + 1, body.replace('@', &format!("M{n}"))))
            .collect()
    };
    let types: String = (0..999).map(|n| format!("typedef T{n} *T{};\n", n + 1)).collect();
    for source in [
        " ".repeat(5 << 20),
        "#include \"game.c\"\n".to_owned(),
        format!("#define M0\n{}M40", doubling("@ @")),
        format!("#define J(a) a##a\n#define K(a) J(a)\n#define M0 x\n{}M40", doubling("K(@)")),
        format!("typedef int T0;\n{types}"),
        "char a[100000000], b[100000000]; int main() {}".to_owned(),
        "int a[] = {[2000000000] = 1};".to_owned(),
        (0..99).map(|n| format!("int b{n}[60000] = {{[0 ... 59999] = 1}};")).collect::<String>(),
        in_main(&(0..70_000).map(|n| format!("int v{n};")).collect::<String>()),
    ] {
        assert_eq!(codes(&run(&source, "")), ["too-large"], "{}", &source[..20.min(source.len())]);
    }
}

#[test]
fn runs_that_explode_are_stopped() {
    for (statements, code) in [
        ("malloc(-1);", "out-of-memory"),
        ("calloc(1 << 30, 1 << 30);", "out-of-memory"),
        ("for (;;) malloc(0);", "out-of-memory"),
        ("main();", "stack-overflow"),
        ("int n = -1, cells[n];", "stack-overflow"),
        ("printf(\"%2000000000d\", 1);", "too-much-output"),
        (
            "FILE *f = fopen(\"a\", \"w\"); fseek(f, 2000000000, SEEK_SET); fputc(1, f);",
            "too-much-output",
        ),
        (
            "for (int i = 0;; i++) { char name[9]; fclose(fopen(itoa(i, name, 10), \"w\")); }",
            "too-much-output",
        ),
        (
            "for (;;) CreateThread(NULL, 0, (LPTHREAD_START_ROUTINE)main, NULL, 0, NULL);",
            "out-of-memory",
        ),
    ] {
        assert_eq!(codes(&run(&in_main(statements), "")), [code], "{statements}");
    }
}

#[test]
fn a_slice_ends_even_when_few_steps_do_much_work() {
    for (body, most_steps) in
        [("", 100_000), ("memset(big, 0, sizeof big);", 10), ("printf(\"%9999d\", 1);", 20)]
    {
        let source = in_main(&format!("static char big[1000000]; for (;;) {{ {body} }}"));
        let mut machine =
            Machine::new(compile(&[File::new("a.c", source)]).unwrap(), Settings::default());
        assert_eq!(machine.run(Limit { effort: 100_000, ..Limit::NONE }), Pause::Effort);
        assert!(machine.steps() <= most_steps);
    }
}

#[test]
fn a_damaged_program_is_refused_at_one_of_its_lines_or_runs() {
    let (mut random, mut refused, mut ran) = (Random::new("damage"), 0, 0);
    let names = "expressions.c aggregates.c control.c macros.c library.c snake.c mixed.cpp";
    for name in names.split(' ') {
        let source = fs::read_to_string(format!("tests/c/programs/{name}")).unwrap();
        let is_gap = |character: char| !character.is_alphanumeric() && character != '_';
        let pieces: Vec<&str> = source.split_inclusive(is_gap).collect();
        for _ in 0..150 {
            let mut damaged = pieces.clone();
            let (old, new) = (random.below(pieces.len()), random.below(pieces.len()));
            damaged[old] = if random.below(3) == 0 { "" } else { pieces[new] };
            let damaged = damaged.concat();
            let compiled = compile(&[File::new(name, damaged.as_str())]);
            *(if compiled.is_ok() { &mut ran } else { &mut refused }) += 1;
            let problems = Outcome::of(compiled, Settings::default(), b"", 3000).problems;
            let lines = 1..=damaged.lines().count() as u32;
            let is_placed = |it: &Problem| it.file == name && lines.contains(&it.line);
            assert!(problems.iter().all(is_placed), "{problems:?}");
        }
    }
    assert!(refused > 200 && ran > 200, "{refused} were refused, and {ran} ran");
}
