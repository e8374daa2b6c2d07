//! Cuts lines of C into pieces to colour. Unlike the compiler's lexer, it takes unfinished text.

pub const KEYWORDS: &str = "auto bool break case char const continue default do double else enum \
    extern false float for goto if inline int long NULL register return short signed sizeof \
    static struct switch true typedef union unsigned void volatile while";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Plain,
    Keyword,
    /// A name before a bracket.
    Function,
    Number,
    /// A string or a character.
    Quoted,
    Comment,
    Directive,
}

/// Goes through a file's lines in order.
#[derive(Default)]
pub struct Lexer {
    is_in_comment: bool,
}

impl Lexer {
    /// Together the pieces are the whole line.
    pub fn pieces<'a>(&mut self, line: &'a str) -> Vec<(Kind, &'a str)> {
        let mut pieces: Vec<(Kind, &str)> = Vec::new();
        let mut start = 0;
        while start < line.len() {
            let (kind, length) = self.next(&line[start..]);
            let end = start + length;
            match pieces.last_mut() {
                Some((last, text)) if *last == kind => *text = &line[start - text.len()..end],
                _ => pieces.push((kind, &line[start..end])),
            }
            start = end;
        }
        pieces
    }

    /// Passes over a line that is not shown.
    pub fn skip(&mut self, line: &str) {
        if line.as_bytes().contains(&b'*') {
            self.pieces(line);
        }
    }

    fn next(&mut self, rest: &str) -> (Kind, usize) {
        if self.is_in_comment {
            let end = rest.find("*/");
            self.is_in_comment = end.is_none();
            return (Kind::Comment, end.map_or(rest.len(), |end| end + 2));
        }
        match rest.as_bytes() {
            [b'/', b'/', ..] => (Kind::Comment, rest.len()),
            [b'/', b'*', ..] => {
                self.is_in_comment = true;
                (Kind::Comment, 2)
            }
            [b'"' | b'\'', ..] => (Kind::Quoted, quoted_length(rest.as_bytes())),
            [b'#', after @ ..] => (Kind::Directive, 1 + word_length(after)),
            [b'0'..=b'9', ..] => (Kind::Number, word_length(rest.as_bytes())),
            [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => {
                let (word, after) = rest.split_at(word_length(rest.as_bytes()));
                (kind_of_word(word, after), word.len())
            }
            _ => (Kind::Plain, rest.chars().next().map_or(1, char::len_utf8)),
        }
    }
}

fn kind_of_word(word: &str, after: &str) -> Kind {
    if KEYWORDS.as_bytes().split(|&byte| byte == b' ').any(|keyword| keyword == word.as_bytes()) {
        Kind::Keyword
    } else if after.trim_start().starts_with('(') {
        Kind::Function
    } else {
        Kind::Plain
    }
}

/// How many bytes at the start could be a name or a number.
pub fn word_length(bytes: &[u8]) -> usize {
    bytes.iter().take_while(|&&byte| byte.is_ascii_alphanumeric() || byte == b'_').count()
}

/// Up to the closing quote, or else to the end of the line.
fn quoted_length(bytes: &[u8]) -> usize {
    let mut at = 1;
    while at < bytes.len() && bytes[at] != bytes[0] {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    bytes.len().min(at + 1)
}
