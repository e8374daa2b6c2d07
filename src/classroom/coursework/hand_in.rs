//! A pupil's name, ID and answers, as one word of letters and digits.
//!
//! Chats and mails wrap lines, quote them and turn signs into entities or italics. The word has no
//! signs, so the reader can drop all of those. The name has a checksum of its own, so a hand-in
//! that was cut off still says whose it is.

use super::{fields, words as say};
use crate::classroom::roster::Pupil;
use crate::play::checksum;
use crate::task::Budget;
use crate::text::Problem;

/// A digit follows, which is the version of the format.
const START: &str = "GlassHandIn";
/// Stands between the parts, none of which can hold it.
const BETWEEN: &str = "Zz";
const ESCAPES: [(&str, &str); 3] = [("Z", "Za"), ("-", "Zb"), ("_", "Zc")];
const CHECKSUM_LENGTH: usize = 8;
/// What even an empty hand-in is counted as, in bytes.
const MIN_COST: usize = 2_000;
pub const MAX_NAME_CHARACTERS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    /// The id of the assignment. Like the pupil, it is empty if the damage goes that far.
    pub assignment: String,
    pub pupil: Pupil,
    /// When it was made, in milliseconds since 1970, by the pupil's clock.
    pub stamp: u64,
    pub answers: Result<Vec<Answer>, Problem>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    /// The number of its item.
    pub item: u32,
    /// How often a game was begun, as the pupil's browser counted.
    pub tries: u32,
    /// A record, a lesson's answers or a packed program.
    pub work: String,
}

/// A name or an ID as one short line, without the characters that cannot be seen.
pub(super) fn tidy_name(typed: &str) -> String {
    let words = typed.split(|c: char| c.is_whitespace() || c.is_control());
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let is_seen =
        |c: &char| !matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{feff}');
    line.chars().filter(is_seen).take(MAX_NAME_CHARACTERS).collect()
}

impl HandIn {
    pub fn to_word(&self) -> String {
        let Pupil { name, id } = &self.pupil;
        let who = format!("{}\n{}\n{id}\n{name}", self.assignment, self.stamp);
        let mut body = String::new();
        for Answer { item, tries, work } in self.answers.iter().flatten() {
            fields::write(&mut body, &format!("{item}:{tries}"), work);
        }
        let [who, body] = [who, body].map(|text| {
            ESCAPES.iter().fold(fields::pack(&text), |word, (sign, code)| word.replace(sign, code))
        });
        let check = checksum(&[&*who, &body].concat());
        [START, "1", &who, BETWEEN, &body, BETWEEN, &check].concat()
    }

    pub fn is_in(text: &str) -> bool {
        letters_of(text).contains(START)
    }

    pub fn first_in(text: &str) -> Option<Self> {
        letters_of(text).split(START).nth(1).map(|rest| Self::read(rest).0)
    }

    /// Every hand-in in the text, whole or not, until they have used up `room`, which is in bytes.
    pub async fn find_all(text: &str, room: &mut usize, budget: &mut Budget) -> Vec<Self> {
        let mut letters = String::new();
        // A tag or an entity is on one line, or else costs only the hand-in that it stands in.
        for line in text.split('\n') {
            add_letters(line, &mut letters);
            budget.spend(line.len() + 1).await;
        }
        let mut found = Vec::new();
        for rest in letters.split(START).skip(1) {
            let (hand_in, size) = Self::read(rest);
            found.push(hand_in);
            *room = room.saturating_sub(size);
            budget.spend(size).await;
            if *room == 0 {
                break;
            }
        }
        found
    }

    /// `rest` is what follows [`START`], and may run on past the hand-in's end. With the hand-in
    /// comes what it cost to unpack, in bytes.
    fn read(rest: &str) -> (Self, usize) {
        let (version, rest) = rest.split_at(rest.len().min(1));
        let mut parts = rest.splitn(3, BETWEEN);
        let [who, body, end] = [(); 3].map(|()| parts.next().unwrap_or_default());
        let about = unpack(who).unwrap_or_default();
        let mut lines = about.lines().map(tidy_name);
        let [assignment, stamp, id, name] = [(); 4].map(|()| lines.next().unwrap_or_default());
        let is_whole = end.get(..CHECKSUM_LENGTH) == Some(&checksum(&[who, body].concat()));
        let body = (is_whole && !assignment.is_empty()).then(|| unpack(body)).flatten();
        let size = MIN_COST + about.len() + body.as_ref().map_or(0, String::len);
        let answers = match body {
            _ if matches!(version.as_bytes(), [b'2'..=b'9']) => Err(say::newer()),
            Some(body) => Ok(read_answers(&body)),
            None => Err(say::hand_in_damaged()),
        };
        let hand_in = Self {
            assignment,
            pupil: Pupil { name, id },
            stamp: stamp.parse().unwrap_or_default(),
            answers: answers.map_err(|text| Problem::new("bad-hand-in", text)),
        };
        (hand_in, size)
    }
}

fn unpack(part: &str) -> Option<String> {
    let unescape = |word: String, (sign, code): &(&str, &str)| word.replace(code, sign);
    fields::unpack(&ESCAPES.iter().rev().fold(part.to_owned(), unescape))
}

fn read_answers(body: &str) -> Vec<Answer> {
    let answer = |(name, work): (&str, String)| {
        let (item, tries) = name.split_once(':')?;
        Some(Answer { item: item.parse().ok()?, tries: tries.parse().ok()?, work })
    };
    fields::read(body).into_iter().filter_map(answer).take(super::MAX_ITEMS).collect()
}

fn letters_of(text: &str) -> String {
    let mut letters = String::new();
    add_letters(text, &mut letters);
    letters
}

/// The letters and digits, apart from those of tags, entities and escapes.
fn add_letters(text: &str, letters: &mut String) {
    let mut rest = text.as_bytes();
    while let [first, after @ ..] = rest {
        let through = |end: u8, most: usize| {
            let length = after
                .iter()
                .take(most)
                .take_while(|&byte| byte != first)
                .position(|&byte| byte == end)?
                + 1;
            let hides_a_start =
                after[..length].windows(START.len()).any(|it| it == START.as_bytes());
            (!hides_a_start).then_some(length)
        };
        let skipped = match (first, after) {
            (b'<', [b'/' | b'a'..=b'z' | b'A'..=b'Z', ..]) => through(b'>', 200),
            (b'&', _) => through(b';', 12),
            (b'\\', [b'n' | b'r' | b't', ..]) => Some(1),
            (b'=' | b'%', [b'0'..=b'3', b'0'..=b'9' | b'A'..=b'F', ..]) => Some(2),
            _ => None,
        };
        letters.extend(first.is_ascii_alphanumeric().then_some(char::from(*first)));
        rest = &after[skipped.unwrap_or(0)..];
    }
}
