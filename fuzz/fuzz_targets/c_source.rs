//! Any bytes as a C program, through the preprocessor, the parser and the machine.
#![no_main]

#[path = "../src/c.rs"]
mod c;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| c::check_program(bytes));
