//! A teacher's own pairs of input and output.

use crate::{ENGLISH, check};
use glass_arcade::internals::learn::course::{Pair, Tests};
use glass_arcade::internals::learn::workshop::Program;
use glass_arcade::internals::task::{Budget, finish};

const SUM: &str =
    "int n, sum = 0; while (scanf(\"%d\", &n) == 1) sum += n; printf(\"%d \\nend\", sum);";

fn program(body: &str) -> Program {
    let headers = "#include <stdio.h>\n#include <stdlib.h>";
    Program::from_text(&format!("{headers}\nint main(void) {{ {body} return 0; }}"))
}

fn pairs(pairs: &[(&str, &str)]) -> Tests {
    let pair =
        |&(input, output): &(&str, &str)| Pair { input: input.into(), output: output.into() };
    Tests::Pairs(pairs.iter().map(pair).collect())
}

fn told(body: &str, tests: &Tests) -> Vec<String> {
    let checks = check(tests, &program(body), "").checks.into_iter();
    checks.map(|it| it.failure.map_or("".into(), |it| it.message.get(ENGLISH).into())).collect()
}

#[test]
fn line_endings_and_trailing_spaces_do_not_count() {
    let tests =
        pairs(&[("1 2", "3\nend"), ("1\r\n2\r\n", "3\r\nend \r\n\r\n"), ("1\r2", "3\rend")]);
    assert_eq!(told(SUM, &tests), ["", "", ""]);
}

#[test]
fn a_pause_at_the_end_and_a_leak_do_not_count() {
    let body = format!("malloc(4); {SUM} system(\"pause\");");
    assert_eq!(told(&body, &pairs(&[("", "0\nend")])), [""]);
}

#[test]
fn the_first_line_that_differs_is_named() {
    let told =
        told(SUM, &pairs(&[("1", "2\nend"), ("1", "1"), ("1", "1\nend\nmore"), ("1", " 1\nend")]));
    assert_eq!(told[0], "Line 1 of the output is “1”, but should be “2”.");
    assert!(told[1].contains("has a line 2") && told[2].contains("Line 3 should be “more”"));
    assert!(told[3].contains("should be “ 1”"));
}

#[test]
fn the_right_output_does_not_excuse_a_stray_index() {
    let told = told("int a[2]; puts(\"ok\"); a[2] = 0;", &pairs(&[("", "ok")]));
    assert!(told[0].contains("a[2] is outside"), "{told:?}");
}

#[test]
fn an_endless_loop_costs_a_bounded_number_of_steps() {
    let mut budget = Budget::unlimited();
    let report = finish(pairs(&[("", "")]).check(&program("for (;;) {}"), "", &mut budget));
    assert!(report.first_failure().unwrap().message.get(ENGLISH).contains("never ends"));
    assert!((2_000_000..2_100_000).contains(&budget.spent()));
}
