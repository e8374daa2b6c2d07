//! The text of a web page, or of a scrap of one. Such HTML is seldom well formed, so no XML reader
//! will take it.

use super::is_listed;
use super::layout::Layout;

const ENTITIES: [(&str, char); 7] = [
    ("amp", '&'),
    ("lt", '<'),
    ("gt", '>'),
    ("quot", '"'),
    ("apos", '\''),
    ("nbsp", ' '),
    ("rsquo", '’'),
];
/// The names of the letters from `à` on. Their capitals are 32 places earlier.
const LETTERS: &str = "agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml \
    igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave \
    uacute ucirc uuml yacute";

/// A list may start with a name such as `<b>`, so only the tags that start pages count.
pub fn is_html(text: &str) -> bool {
    let tag = text.trim_start().strip_prefix('<').and_then(|rest| rest.split([' ', '>']).next());
    let tags = "!doctype !-- ?xml html head meta body div p table ul ol h1 h2 h3 pre span a";
    tag.is_some_and(|tag| is_listed(tags, &tag.to_ascii_lowercase()))
}

/// A link's address follows its words, if it has options and the words do not show it.
pub fn to_text(html: &str) -> String {
    let (mut layout, mut keeps_lines) = (Layout::default(), false);
    let (mut address, mut words) = (String::new(), String::new());
    // In small letters, to search in. Every place in it is the same as in `html`.
    let small = html.to_ascii_lowercase();
    let place_of = |mark: &str, from: usize| small[from..].find(mark).map(|at| from + at);
    let mut at = 0;
    while at < html.len() {
        let starts_tag = |&start: &usize| {
            small[start + 1..].starts_with(|c: char| c.is_ascii_alphabetic() || "/!?".contains(c))
        };
        let mut starts = small[at..].match_indices('<').map(|(start, _)| at + start);
        let start = starts.find(starts_tag).unwrap_or(html.len());
        let text = unescape(&html[at..start].replace('\n', if keeps_lines { "\n" } else { " " }));
        layout.write(&text);
        words += &text;
        let Some(end) = place_of(">", start) else { break };
        let tag = &small[start + 1..end];
        let name = tag.split([' ', '/', '\n', '\t']).find(|part| !part.is_empty()).unwrap_or("");
        let is_closing = tag.starts_with('/');
        at = end + 1;
        match name {
            _ if tag.starts_with("!--") => {
                at = place_of("-->", start).map_or(html.len(), |it| it + 3)
            }
            _ if !is_closing && is_listed("style script title", name) => {
                at = place_of(&["</", name].concat(), end).unwrap_or(html.len());
            }
            "a" if is_closing && address.contains('=') && !words.contains(&address) => {
                layout.write(&[" ", &std::mem::take(&mut address), " "].concat());
            }
            "a" => {
                let value = tag.find("href=").map_or("", |at| &html[start + at + 6..end]);
                let value = value.split(['"', '\'', ' ']).find(|part| !part.is_empty());
                (address, words) = (unescape(value.unwrap_or_default()), String::new());
            }
            // In HTML this is struck-out text, not a space.
            "s" => {}
            _ if is_closing => layout.close(name),
            _ => layout.open(name),
        }
        keeps_lines = if name == "pre" { !is_closing } else { keeps_lines };
    }
    layout.finish()
}

/// Replaces `&amp;`, `&#24352;` and the like. What is no entity stays.
pub fn unescape(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let entity = piece.split_once(';').and_then(|(name, rest)| Some((meaning(name)?, rest)));
        let (character, rest) = entity.unwrap_or(('&', piece));
        plain.push(character);
        plain.push_str(rest);
    }
    plain
}

fn meaning(name: &str) -> Option<char> {
    let code = match name.as_bytes() {
        [b'#', b'x' | b'X', ..] => u32::from_str_radix(&name[2..], 16).ok()?,
        [b'#', ..] => name[1..].parse().ok()?,
        b"szlig" => 'ß'.into(),
        _ => match ENTITIES.iter().find(|(known, _)| *known == name) {
            Some(&(_, character)) => character.into(),
            None => {
                let place =
                    LETTERS.split(' ').position(|known| known.eq_ignore_ascii_case(name))?;
                u32::from(if name.starts_with(char::is_uppercase) { 'À' } else { 'à' })
                    + place as u32
            }
        },
    };
    char::from_u32(code)
}
