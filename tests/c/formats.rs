//! `printf` and `scanf` against the system's C library, on seeded cases.

use crate::assert_same_as_native;
use glass_arcade::internals::board::Random;

const CASES: usize = 4000;

struct Picker(Random);

impl Picker {
    /// One of the choices, which have `|` between them.
    fn pick<'a>(&mut self, choices: &'a str) -> &'a str {
        let choices: Vec<&str> = choices.split('|').collect();
        choices[self.0.below(choices.len())]
    }

    fn some_of(&mut self, flags: &str) -> String {
        flags.chars().filter(|_| self.0.below(4) == 0).collect()
    }

    fn digits(&mut self, most: usize) -> String {
        (0..self.0.below(most)).map(|_| self.0.below(10).to_string()).collect()
    }

    fn integer(&mut self) -> String {
        format!("{}{}{}", self.pick("|-"), 1 + self.0.below(9), self.digits(18))
    }

    fn real(&mut self) -> String {
        let power = self.pick("|||e-5|e5|e-300|e300|E+2|e-320|e-326|e23");
        format!(
            "{}{}{}.{}{power}",
            self.pick("|-"),
            self.0.below(10),
            self.digits(6),
            self.digits(9)
        )
    }

    fn printing(&mut self) -> String {
        let (flags, letters, value) = match self.0.below(7) {
            0 => ("-+ 0", "d|i|hd|hhd", format!("(int){}", self.integer())),
            1 => ("-#0", "u|o|x|X|hx", format!("(int){}", self.integer())),
            2 => ("-0", "lld|llu|llx|jd|zu", format!("{}LL", self.integer())),
            3 => ("-+ #0", "d|x|o", "0".to_owned()),
            4 => ("-", "s", self.pick(r#"""|"a"|"snake"|"a longer text""#).to_owned()),
            5 => (
                "-+ 0",
                "f|e|g|a",
                self.pick("0.0|-0.0|0.5|2.5|0.125|999999.5|1e15|1.0 / 0").to_owned(),
            ),
            _ => ("-+ #0", "f|lf|e|E|g|G|a", self.real()),
        };
        let (flags, letter) = (self.some_of(flags), self.pick(letters));
        let (width, precision) = (self.pick("||1|6|25|*"), self.pick("||.|.0|.2|.9|.20|.*"));
        let stars = [width, precision].into_iter().filter(|count| count.ends_with('*'));
        let stars: String = stars.map(|_| self.pick("-8, |0, |3, |12, ")).collect();
        let format = format!("%{flags}{width}{precision}{letter}");
        format!("printf(\" %d %s\\n\", printf(\"[{format}]\", {stars}{value}), \"{format}\");")
    }

    /// A conversion, its target, and some text for it, which may not fit.
    fn field(&mut self) -> (String, &'static str, String) {
        let (letters, target, text) = match self.0.below(6) {
            0 => ("d|u|3d|i", "&number", self.integer().chars().take(9).collect()),
            1 => ("lld", "&big", self.integer()),
            2 => ("x|i|o", "&number", self.pick("0x1F|017|-0X2a|9|+7|g").to_owned()),
            3 => ("lf|lg|le", "&real", self.real()),
            4 => ("f", "&single", self.pick("1.5|-.25|3|2e3|x|inf").to_owned()),
            _ => ("s|3s|c|2c|[a-m]|[^,]|2[]a-z]", "text", self.pick("kit|maze|]b|a,b|").to_owned()),
        };
        (self.pick(letters).to_owned(), target, text)
    }

    fn scanning(&mut self) -> String {
        let (mut format, mut targets, mut input) = (String::new(), String::new(), String::new());
        for _ in 0..=self.0.below(3) {
            let (letters, target, text) = self.field();
            let is_skipped = self.0.below(8) == 0 && !format.is_empty() && !targets.is_empty();
            format += &format!(
                "%{}{letters}{}",
                if is_skipped { "*" } else { "" },
                self.pick("|| |,| ,")
            );
            targets += &if is_skipped { String::new() } else { format!(", {target}") };
            input += &format!("{}{text}{}", self.pick("|| |\\n"), self.pick(" | |,|\\t"));
        }
        format!(
            "show(sscanf(\"{input}\", \"{format}%n\"{targets}, &used), \"{format} on {}\");",
            input.replace('\\', "/")
        )
    }
}

fn program(before: &str, seed: &str, case: fn(&mut Picker) -> String) -> String {
    let mut picker = Picker(Random::new(seed));
    let cases: Vec<String> = (0..CASES).map(|_| case(&mut picker)).collect();
    format!(
        "#include <stdio.h>\n#include <string.h>\n{before}\nint main(void) {{\n{}\n}}\n",
        cases.join("\n")
    )
}

#[test]
fn printf_agrees_with_the_c_library() {
    assert_same_as_native("printf", &program("", "printf", Picker::printing));
}

#[test]
fn scanf_agrees_with_the_c_library() {
    let before = r#"int number, used; long long big; double real; float single; char text[200];
        void show(int count, char *title) {
            printf("%s: %d %d %lld %.17g %.9g [%s] %d\n", title, count, number, big, real, single, text, used);
            number = used = big = real = single = 0;
            memset(text, 0, sizeof text);
        }"#;
    assert_same_as_native("scanf", &program(before, "scanf", Picker::scanning));
}
