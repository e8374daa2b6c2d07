//! A small assignment, and some answers to it.

#![allow(dead_code)]

use glass_arcade::internals::classroom::coursework::{Answer, Assignment, HandIn};
use glass_arcade::internals::classroom::roster::Pupil;
use glass_arcade::internals::learn::workshop::Program;

pub const SUMS: &str = "Glass Arcade assignment 1
@id sums
@secret unseen
@title Sums
@text Add two numbers.
@item exercise
@points 9
@title Add
@starter int main(void) { return 0; }
@input 2 2
@output 4
@input 0 0
@output 0
@hidden-input 70 7
@output 77
";

pub fn sums() -> Assignment {
    Assignment::read(SUMS).unwrap()
}

/// A program that prints this expression of its input, `a` and `b`.
pub fn printing(expression: &str) -> String {
    format!(
        "#include <stdio.h>\nint main(void) {{\n    int a, b;\n    scanf(\"%d %d\", &a, &b);\n    \
         printf(\"%d\\n\", {expression});\n    return 0;\n}}\n"
    )
}

pub fn hand_in(id: &str, name: &str, stamp: u64, source: &str) -> HandIn {
    let answer = Answer { item: 1, tries: 0, work: Program::from_text(source).pack() };
    let pupil = Pupil { name: name.into(), id: id.into() };
    HandIn { assignment: "sums".into(), pupil, stamp, answers: Ok(vec![answer]) }
}

pub fn word(id: &str, name: &str, stamp: u64, expression: &str) -> String {
    hand_in(id, name, stamp, &printing(expression)).to_word()
}
