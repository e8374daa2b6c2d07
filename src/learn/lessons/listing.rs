//! The part of a C file that a learner reads.

use crate::text::Language;

pub struct Listing {
    pub lines: Vec<String>,
    /// The indices of the lines that differ between a bug hunt's faulty and mended programs.
    pub changed: Vec<usize>,
}

impl Listing {
    /// Drops the `#include`, keeps one side of an `#ifdef FIXED`, and one language of each comment.
    pub fn cut(source: &str, fixed: bool, language: Language) -> Self {
        let mut listing = Self { lines: Vec::new(), changed: Vec::new() };
        let mut only_if_fixed = None;
        for line in source.lines().skip_while(|line| !line.is_empty()).skip(1) {
            match line {
                "#ifdef FIXED" => only_if_fixed = Some(true),
                "#else" => only_if_fixed = Some(false),
                "#endif" => only_if_fixed = None,
                _ if only_if_fixed == Some(!fixed) => {}
                _ => {
                    listing.changed.extend(only_if_fixed.map(|_| listing.lines.len()));
                    listing.lines.push(translate(line, language));
                }
            }
        }
        listing
    }

    /// The index of the line that a step names.
    ///
    /// A step names a line by a piece of its text, so that editing the file cannot make it point at
    /// another. A piece that starts with `^` must be the whole line, with its indentation.
    pub fn find(&self, piece: &str) -> Option<usize> {
        self.lines.iter().position(|line| Self::is_named(line, piece))
    }

    pub fn is_named(line: &str, piece: &str) -> bool {
        piece.strip_prefix('^').map_or(line.contains(piece), |whole| line == whole)
    }
}

fn translate(line: &str, language: Language) -> String {
    let Some((code, comment)) = line.split_once("// ") else { return line.to_owned() };
    let (english, chinese) = comment.split_once(" | ").unwrap_or((comment, comment));
    [code, "// ", if language == Language::Chinese { chinese } else { english }].concat()
}
