//! Puts a script and a board together, as a program for the C machine or as a file to download.

use super::script::{Script, cut, joined, translated};
use super::words as say;
use crate::board::{Size, hash, mix};
use crate::c::{Build, File, Limit, Machine, Pause, Problem, Settings};
use crate::learn::workshop::highlight::word_length;
use crate::text::{Language, Text};

pub const LISTING: &str = "listing.c";
pub const DRIVER: &str = "main.c";
const HELPERS: &str = "arcade.h";
/// The arcade's own generator, which a download does without.
const CHANCE: &str = "chance.h";

/// The machine's work between two chances for the page to draw.
pub const SLICE: Limit = Limit { effort: 10_000, ..Limit::NONE };
/// More than a flood of the largest board needs. The machine's own stack takes long to fill.
const MAX_CALLS: usize = 1500;

/// The board, as C declarations.
#[derive(Clone, Default)]
pub struct Given {
    declarations: String,
    seed: String,
    /// What `scanf` reads.
    typed: Vec<usize>,
}

impl Given {
    /// `symbols` has a character for each cell, in reading order.
    pub fn new(size: Size, symbols: &[u8], seed: &str) -> Self {
        let mut declarations = "char given[] = \"\"".to_owned();
        for row in symbols.chunks(size.cols.max(1)) {
            declarations += &["\n  \"", &String::from_utf8_lossy(row), "\""].concat();
        }
        declarations += ";\n";
        Self { declarations, seed: seed.to_owned(), typed: Vec::new() }
            .number("rows", size.rows)
            .number("cols", size.cols)
    }

    pub fn number(mut self, name: &str, value: usize) -> Self {
        self.declarations += &format!("int {name} = {value};\n");
        self
    }

    pub fn numbers(mut self, name: &str, values: &[usize]) -> Self {
        self.declarations += &format!("int {name}[] = {{{}}};\n", listed(values, ", "));
        self
    }

    pub fn typing(mut self, typed: &[usize]) -> Self {
        self.typed = typed.to_vec();
        self.numbers("typed", typed)
    }

    /// The state that [`Random::new`](crate::board::Random::new) starts from.
    fn chance(&self) -> String {
        let seed = hash(self.seed.as_bytes());
        let word = |place: u64| mix(seed.wrapping_add(place.wrapping_mul(0x9e37_79b9_7f4a_7c15)));
        let [first, second, third, fourth] = [1, 2, 3, 4].map(word);
        format!("unsigned long long chance[] = {{{first}u, {second}u, {third}u, {fourth}u}};\n")
    }
}

fn listed(values: &[usize], separator: &str) -> String {
    values.iter().map(usize::to_string).collect::<Vec<_>>().join(separator)
}

impl Script {
    /// What messages call the listing.
    pub const FILE: &str = LISTING;

    /// One file that any C compiler takes.
    pub(super) fn whole_program(&self, given: &Given, language: Language) -> String {
        let headers = self.headers.iter().filter(|(name, _)| *name != CHANCE);
        let mut parts: Vec<_> = headers.map(|(_, text)| translated(text, language)).collect();
        parts.insert(0, given.declarations.trim_end().to_owned());
        parts.extend([self.text(), joined(&self.driver).trim().to_owned() + "\n"]);
        parts.join("\n\n")
    }

    /// A machine at its first step. `more` is C to go after the driver.
    pub(super) fn start(&self, given: &Given, more: &str) -> Result<Machine, Vec<Problem>> {
        let mut helpers = given.chance() + &given.declarations;
        self.headers.iter().for_each(|(_, text)| helpers += text);
        let mut listing = self.text();
        let mut opening = format!("#include \"{HELPERS}\"\n#include \"{LISTING}\"\n");
        // The learner's macros must not change what checks their code.
        for line in listing.split('\n').filter(|line| line.contains('#')) {
            let definition = cut(line, "define").1.trim_start();
            let name = &definition[..word_length(definition.as_bytes())];
            if name.starts_with(|first: char| !first.is_ascii_digit()) {
                opening += &["#undef ", name, "\n"].concat();
            }
        }
        let as_typed = listing.clone();
        if helpers.contains("rand_below") {
            (helpers, listing) = (with_rand_below(&helpers), with_rand_below(&listing));
        }
        let compile = |listing: &str, driver: &str| {
            let whole = [&opening, "#include \"", DRIVER, "\"\n"].concat();
            let files =
                [("all.c", &whole[..]), (HELPERS, &helpers), (LISTING, listing), (DRIVER, driver)];
            let files = files.map(|(name, text)| File::new(name, text));
            Build { needs_main: false, ..Build::default() }.compile(&files)
        };
        // Alone and as it was typed, a listing gets the clearest messages.
        let program = compile(&listing, &[&joined(&self.driver), "\n", more].concat())
            .map_err(|problems| compile(&as_typed, "").err().unwrap_or(problems))?;
        let settings = Settings { is_strict: true, drops_output: true, ..Settings::default() };
        let mut machine = Machine::new(program, settings);
        machine.pipe_in((listed(&given.typed, " ") + "\n").as_bytes());
        machine.end_input();
        machine.start();
        Ok(machine)
    }
}

/// Turns `rand() % n` into `rand_below(n)`, since the games' generator must know `n` as it draws.
fn with_rand_below(mut rest: &str) -> String {
    const CALL: &str = "rand() % ";
    let mut changed = String::new();
    while rest.contains(CALL) {
        let (before, after) = cut(rest, CALL);
        let mut depth = 0;
        let is_in_operand = |&byte: &u8| {
            depth += i32::from(b"([".contains(&byte)) - i32::from(b")]".contains(&byte));
            depth > 0 || depth == 0 && (byte.is_ascii_alphanumeric() || b"_.)]".contains(&byte))
        };
        let (operand, after) = after.split_at(after.bytes().take_while(is_in_operand).count());
        let is_plain = !operand.is_empty()
            && !before.ends_with(|it: char| it == '_' || it.is_ascii_alphanumeric());
        let call = if is_plain { ["rand_below(", operand, ")"] } else { [CALL, operand, ""] };
        changed += before;
        changed += &call.concat();
        rest = after;
    }
    changed + rest
}

/// Why a run cannot go on after this pause, if it has gone wrong.
pub fn trouble(machine: &Machine, pause: Pause, max_effort: u64) -> Option<Text> {
    use crate::c::Ending::{Stopped, Waiting};
    match pause {
        Pause::Ended(Stopped) => machine.problems().last().map(explained),
        Pause::Ended(Waiting) | Pause::Input => Some(say::wants_input()),
        _ if machine.depth() > MAX_CALLS => Some(say::too_deep(MAX_CALLS)),
        _ if machine.effort() > max_effort => Some(say::never_ends()),
        _ => None,
    }
}

pub fn explained(problem: &Problem) -> Text {
    let place = match &problem.file[..] {
        LISTING => say::in_line(problem.line),
        _ => say::in_our_code(problem.excerpt.concat().trim()),
    };
    place.then(problem.explanation())
}
