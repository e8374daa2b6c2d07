//! What a teacher sets, as a file to keep and as one word for a link.

use super::{Case, Goal, Item, Kind, fields, words as say};
use crate::game::Options;
use crate::play::{checksum, fresh_seed};
use crate::text::{Problem, Text, excerpt};

pub const MAX_ITEMS: usize = 40;
pub const MAX_CASES: usize = 50;
pub const MAX_POINTS: u32 = 1000;

/// The first line of the file, and what the word starts with. A version follows each.
const HEADING: &str = "Glass Arcade assignment ";
const PACKED: &str = "as1.";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Assignment {
    /// It stays the same through every edit, so that pupils' work and hand-ins still belong to it.
    pub id: String,
    /// The seed of the cases that pupils do not see. Only the teacher's copy has one.
    pub secret: String,
    pub title: String,
    pub text: String,
    pub items: Vec<Item>,
    /// The highest number that an item has had. None is used twice.
    pub last_number: u32,
}

impl Assignment {
    /// The same content as another assignment, which shares no work with this one.
    #[must_use]
    pub fn renewed(self) -> Self {
        Self { id: fresh_seed(), secret: fresh_seed(), ..self }
    }

    pub fn add(&mut self, item: Item) {
        self.last_number = self.last_number.saturating_add(1);
        self.items.push(Item { number: self.last_number, ..item });
    }

    pub fn heading(&self) -> Text {
        if self.title.trim().is_empty() { say::assignment() } else { Text::of(self.title.trim()) }
    }

    pub fn points(&self) -> u32 {
        self.items.iter().map(|item| item.points).sum()
    }

    /// Without what pupils must not see.
    #[must_use]
    pub fn for_pupils(&self) -> Self {
        let mut copy = Self { secret: String::new(), ..self.clone() };
        copy.items.iter_mut().for_each(|item| item.cases.retain(|case| !case.is_hidden));
        copy
    }

    /// Refuses an assignment that could not be done as it stands.
    pub fn check(&self) -> Result<(), Problem> {
        if self.items.is_empty() {
            return Err(refuse(say::no_items()));
        }
        for (place, item) in self.items.iter().enumerate() {
            item.check().map_err(|problem| refuse(say::in_item(place + 1, problem.text)))?;
        }
        Ok(())
    }

    pub fn to_text(&self) -> String {
        let mut text = [HEADING, "1\n"].concat();
        let mut write = |name: &str, value: &str| {
            if !value.is_empty() || name.ends_with("input") {
                fields::write(&mut text, name, value);
            }
        };
        write("id", &self.id);
        write("secret", &self.secret);
        write("numbered", &self.last_number.to_string());
        write("title", &self.title);
        write("text", &self.text);
        for item in &self.items {
            write("item", item.kind.name());
            write("number", &item.number.to_string());
            write("points", &item.points.to_string());
            write("title", &item.title);
            write("text", &item.text);
            write("options", &item.options.to_query());
            if matches!(item.kind, Kind::Game | Kind::Bot) {
                write("goal", &item.goal.word());
                write("games", &item.games.to_string());
            }
            write("starter", &item.starter);
            for case in &item.cases {
                write(if case.is_hidden { "hidden-input" } else { "input" }, &case.input);
                write("output", &case.output);
            }
        }
        text
    }

    pub fn pack(&self) -> String {
        [PACKED, &fields::pack(&self.to_text())].concat()
    }

    pub fn unpack(word: &str) -> Result<Self, Problem> {
        let damaged = || refuse(say::assignment_damaged());
        match word.trim().as_bytes() {
            [b'a', b's', b'2'..=b'9', b'.', ..] => Err(refuse(say::newer())),
            _ => {
                let packed = word.trim().strip_prefix(PACKED).ok_or_else(damaged)?;
                Self::read(&fields::unpack(packed).ok_or_else(damaged)?)
            }
        }
    }

    /// The assignment in a teacher's file, or in a link that stands anywhere in the text.
    pub fn find(text: &str) -> Option<Result<Self, Problem>> {
        if text.trim_start().starts_with(HEADING) {
            return Some(Self::read(text));
        }
        let (_, after) = text.split_once("assignment=as")?;
        let is_in_word = |c: &char| c.is_ascii_alphanumeric() || "-_.".contains(*c);
        let word: String = "as".chars().chain(after.chars().take_while(is_in_word)).collect();
        Some(Self::unpack(word.trim_end_matches('.')))
    }

    pub fn read(text: &str) -> Result<Self, Problem> {
        let version = text.trim_start().strip_prefix(HEADING).and_then(|rest| rest.lines().next());
        match version.map(str::trim) {
            _ if text.len() > fields::MAX_BYTES => return Err(too_large()),
            Some("1") => {}
            Some(other) if other.parse::<u32>().is_ok() => return Err(refuse(say::newer())),
            _ => return Err(refuse(say::assignment_damaged())),
        }
        let mut assignment = Self::default();
        for (name, value) in fields::read(text) {
            let unreadable = || refuse(say::bad_field(excerpt(name), excerpt(value.trim())));
            assignment.take(name, &value).ok_or_else(unreadable)?;
            let cases = assignment.items.last().map_or(0, |item| item.cases.len());
            if assignment.items.len() > MAX_ITEMS || cases > MAX_CASES {
                return Err(too_large());
            }
        }
        if assignment.id.is_empty() {
            assignment.id = checksum(&assignment.title);
        }
        Ok(assignment)
    }

    /// Gives nothing if the field makes no sense here.
    fn take(&mut self, name: &str, value: &str) -> Option<()> {
        let word = value.trim();
        let is_plain = word.len() <= 32 && word.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let is_taken = |item: &Item| word.parse() == Ok(item.number);
        let is_fresh = !self.items.iter().rev().skip(1).any(is_taken);
        match (name, self.items.last_mut()) {
            ("item", _) => self.add(Item::new(Kind::named(word)?)),
            ("id", None) if is_plain => self.id = word.to_owned(),
            ("secret", None) if is_plain => self.secret = word.to_owned(),
            ("numbered", None) => self.last_number = word.parse().ok()?,
            ("title", None) => self.title = word.to_owned(),
            ("text", None) => self.text = value.to_owned(),
            ("number", Some(item)) if is_fresh => {
                item.number = word.parse().ok()?;
                self.last_number = item.number.max(self.last_number.saturating_sub(1));
            }
            ("points", Some(item)) => {
                item.points = word.parse().ok().filter(|&it| it <= MAX_POINTS)?
            }
            ("title", Some(item)) => item.title = word.to_owned(),
            ("text", Some(item)) => item.text = value.to_owned(),
            ("options", Some(item)) => item.options = Options::from_query(word),
            ("goal", Some(item)) => item.goal = Goal::read(word)?,
            ("games", Some(item)) => item.games = word.parse().ok()?,
            ("starter", Some(item)) => item.starter = value.to_owned(),
            ("input" | "hidden-input", Some(item)) => {
                let (input, is_hidden) = (value.to_owned(), name != "input");
                item.cases.push(Case { input, output: String::new(), is_hidden });
            }
            ("output", Some(item)) => item.cases.last_mut()?.output = value.to_owned(),
            _ => return None,
        }
        Some(())
    }
}

fn refuse(text: Text) -> Problem {
    Problem::new("bad-assignment", text)
}

fn too_large() -> Problem {
    refuse(say::too_large(MAX_ITEMS, MAX_CASES, fields::MAX_BYTES / 1_000_000))
}
