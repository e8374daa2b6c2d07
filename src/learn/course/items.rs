//! Cuts a C file into its functions, declarations and directives. It need not compile.

use crate::learn::workshop::highlight::{Kind, Lexer};

#[derive(Clone)]
pub struct Item<'a> {
    /// What tells it from the others, whatever its body. A function's is its name.
    pub key: String,
    pub is_function: bool,
    /// The macro, function, variables, types and constants that it brings into the program.
    pub names: Vec<String>,
    /// With the blank lines and comments before it. Together the items are the whole file.
    pub text: &'a str,
}

impl Item<'_> {
    pub fn declares(&self, name: &str) -> bool {
        self.names.iter().any(|it| it == name)
    }
}

pub fn items(text: &str) -> Vec<Item<'_>> {
    let code = without_comments_and_strings(text);
    let (mut found, mut start) = (Vec::new(), 0);
    while start < text.len() {
        let first = code.len() - code[start..].trim_ascii_start().len();
        let (length, key, is_function) = match code[first..].starts_with('#') {
            true => directive(&text[first..]),
            false => declaration(&code[first..]),
        };
        let rest_of_line = code[first + length..].split_inclusive('\n').next().unwrap_or_default();
        let blanks = if rest_of_line.trim_ascii().is_empty() { rest_of_line.len() } else { 0 };
        let end = first + length + blanks;
        let names = match key.strip_prefix("#define ") {
            Some(name) => vec![name.to_owned()],
            None if key.starts_with('#') => Vec::new(),
            None if is_function => vec![key.clone()],
            None => declared_names(&code[first..first + length]),
        };
        found.push(Item { key, is_function, names, text: &text[start..end] });
        start = end;
    }
    found
}

pub fn defines(text: &str, function: &str) -> bool {
    items(text).iter().any(|item| item.is_function && item.key == function)
}

/// Spaces take their place, so every other byte stays where it was.
pub fn without_comments_and_strings(text: &str) -> String {
    let (mut lexer, mut code) = (Lexer::default(), String::new());
    for line in text.split('\n') {
        for (kind, piece) in lexer.pieces(line) {
            match kind {
                Kind::Comment | Kind::Quoted => code += &" ".repeat(piece.len()),
                _ => code += piece,
            }
        }
        code.push('\n');
    }
    code.pop();
    code
}

pub fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_' || !character.is_ascii()
}

fn words(code: &str) -> Vec<&str> {
    code.split(|it| !is_in_word(it)).filter(|word| !word.is_empty()).collect()
}

/// Its length, its key, and that it is no function.
fn directive(text: &str) -> (usize, String, bool) {
    let is_end = |&(at, byte): &(usize, u8)| byte == b'\n' && !text[..at].ends_with('\\');
    let length = text.bytes().enumerate().find(is_end).map_or(text.len(), |(at, _)| at);
    let mut words = words(&text[..length]);
    words.truncate(2);
    (length, ["#", &words.join(" ")].concat(), false)
}

/// Its length, its key, and whether it defines a function.
fn declaration(code: &str) -> (usize, String, bool) {
    let head = &code[..code.find(['(', '[', '{', '=', ',', ';']).unwrap_or(code.len())];
    let (mut depth, mut tail) = (0, code.len());
    for (at, byte) in code.bytes().enumerate() {
        match byte {
            b'{' => depth += 1,
            b'}' if depth <= 1 && code[head.len()..].starts_with('(') => {
                return (at + 1, words(head).pop().unwrap_or_default().to_owned(), true);
            }
            b'}' => (depth, tail) = (depth - 1, at),
            // `typedef struct { … } Node;` has its name after the braces.
            b';' if depth <= 0 => {
                let names = [words(head), words(&code[tail.min(at)..at])].concat();
                return (at + 1, names.join(" ") + ";", false);
            }
            _ => {}
        }
    }
    (code.len(), String::new(), false)
}

/// Each is the last word before a sign, outside all brackets but an `enum`'s, and not after `=`.
fn declared_names(code: &str) -> Vec<String> {
    let is_enum = words(code).contains(&"enum");
    let (mut names, mut depth, mut is_value) = (Vec::new(), 0, false);
    for piece in code.split_inclusive(['(', ')', '[', ']', '{', '}', '=', ',', ';']) {
        let name = words(piece).pop().filter(|it| !["struct", "union", "enum"].contains(it));
        names.extend(name.filter(|_| depth == 0 && !is_value).map(str::to_owned));
        match piece.as_bytes()[piece.len() - 1] {
            b'{' | b'}' if is_enum => is_value = false,
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth -= 1,
            sign if depth == 0 => is_value = sign == b'=',
            _ => {}
        }
    }
    names
}
