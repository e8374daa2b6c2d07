//! Lines of C on the page.

use crate::ui::kit::{Node, el};

const KEYWORDS: &str = "break char continue do else for if int return void while";

/// Fills `line` with `text`, its keywords and its comment set apart.
pub fn coloured(mut line: Node, text: &str) -> Node {
    let (code, comment) = text.split_at(text.find("//").unwrap_or(text.len()));
    let mut plain = String::new();
    for piece in code.split_inclusive([' ', '(', ')', ';']) {
        let word = piece.trim_end_matches([' ', '(', ')', ';']);
        if KEYWORDS.split(' ').any(|keyword| keyword == word) {
            line = line.text(&plain).child(el("b").text(word));
            plain = piece[word.len()..].to_owned();
        } else {
            plain += piece;
        }
    }
    // The line break makes the listing real text, which can be copied into an editor.
    line.text(plain).child(el("i").text(comment)).text('\n')
}

/// Whether a line could hold a bug, unlike a comment or a lone brace.
pub fn is_statement(line: &str) -> bool {
    line.trim().len() > 1 && !line.trim().starts_with("//")
}
