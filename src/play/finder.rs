//! Finds a record in the text around it. It starts like `ga1.` and ends like `.a0.c1f0c33a7`.

/// The length of `.a0.c1f0c33a7`.
const ENDING: usize = 13;

/// A text that holds a record, in three parts.
pub struct Found<'a> {
    /// What stands before the record, or before the link that holds it.
    pub before: &'a str,
    pub record: &'a str,
    pub after: &'a str,
}

/// The first record in `text`. One that has no end reaches as far as its kind of characters do.
pub fn find(text: &str) -> Option<Found<'_>> {
    let linked = text.find("record=").map(|at| at + "record=".len());
    Some(split(text, linked.or_else(|| start(text))?))
}

/// Every record in `text`. Between two, the text is both `after` the one and `before` the other.
pub fn all(mut text: &str) -> Vec<Found<'_>> {
    let mut all = Vec::new();
    while let Some(at) = start(text) {
        // A record that is cut off must not run on into the next.
        let run = at + text[at..].bytes().take_while(|&byte| is_record_byte(byte)).count();
        let next = start(&text[run..]).map_or(text.len(), |next| run + next);
        let found = split(&text[..next], at);
        text = &text[(next - found.after.len()).max(run)..];
        all.push(found);
    }
    if all.is_empty() { find(text).into_iter().collect() } else { all }
}

fn split(text: &str, start: usize) -> Found<'_> {
    let (before, rest) = text.split_at(start);
    let unbroken = || rest.bytes().take_while(|&byte| is_record_byte(byte)).count();
    let (record, after) = rest.split_at(end(rest).unwrap_or_else(unbroken));
    let link_goes_on = after.starts_with('&');
    let after =
        after.trim_start_matches(|c: char| link_goes_on && c.is_ascii_graphic() && c != ',');
    Found { before: without_link(before), record, after }
}

fn start(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    (0..bytes.len()).find(|&at| match bytes.split_at(at) {
        // A phone writes the first letter of a message as a capital.
        (before, [b'g' | b'G', b'a', b'1'..=b'9', b'.', ..] | [b'g', b'a', b'1']) => {
            // Mail filters wrap a link in another, which turns its `=` into `%3D`.
            !before.last().is_some_and(u8::is_ascii_alphanumeric) || before.ends_with(b"%3D")
        }
        _ => false,
    })
}

/// Where the record that `text` starts with ends. Spaces and line breaks within it are passed over.
pub fn end(text: &str) -> Option<usize> {
    let mut last = [0; ENDING];
    for (at, character) in text.char_indices().filter(|&(_, character)| !is_gap(character)) {
        last.copy_within(1.., 0);
        last[ENDING - 1] = u8::try_from(character).ok().filter(|&byte| is_record_byte(byte))?;
        if let [b'.', b'a', b'0' | b'1', b'.', b'c', check @ ..] = &last
            && check.iter().all(u8::is_ascii_hexdigit)
        {
            return Some(at + 1);
        }
    }
    None
}

pub fn is_gap(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}

fn is_record_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'-' | b'_')
}

fn without_link(before: &str) -> &str {
    match before.find("://") {
        Some(at) => before[..at].trim_end_matches(|c: char| c.is_ascii_alphabetic()),
        None if before.ends_with("record=") => {
            before.trim_end_matches(|c: char| c.is_ascii_graphic() && !",;:|".contains(c))
        }
        None => before,
    }
}
