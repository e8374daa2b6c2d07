//! Words in English and Simplified Chinese. Each folder declares its own messages, with both
//! languages side by side, in a file called `words.rs`. Those that many folders use are here.

pub mod common;
pub(crate) mod template;
pub(crate) use template::messages;

use crate::board::{Cell, Direction};
use std::borrow::Cow;
use std::sync::Arc;

/// A language that the arcade speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    /// The language for a tag such as `zh-CN` or `en`. What is not Chinese gets English.
    pub fn from_tag(tag: &str) -> Self {
        match tag.trim().split(['-', '_', '.']).next() {
            Some(first) if first.eq_ignore_ascii_case("zh") => Self::Chinese,
            _ => Self::English,
        }
    }

    /// The tag for HTML's `lang`.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }
}

/// Something to say, ready in both languages, so that what makes it need not know the reader.
///
/// It is one pointer wide, since code that passes it about is a good part of the download.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(Arc<[Cow<'static, str>; 2]>);

/// A message that takes no values, and so can be named in a table.
pub type Phrase = fn() -> Text;

impl Text {
    fn new(english: Cow<'static, str>, chinese: Cow<'static, str>) -> Self {
        Self(Arc::new([english, chinese]))
    }

    /// A number, a name or anything else that needs no translator.
    pub fn of(value: impl Say) -> Self {
        Self::of_any(&value)
    }

    #[inline(never)]
    fn of_any(value: &dyn Say) -> Self {
        Self::new(value.say(Language::English).into(), value.say(Language::Chinese).into())
    }

    pub fn get(&self, language: Language) -> &str {
        &self.0[language as usize]
    }

    pub fn is_empty(&self) -> bool {
        self.0[0].is_empty()
    }

    /// This, and then another sentence.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        self.join(next, " ", "")
    }

    /// "a, b, c".
    pub fn list(items: impl IntoIterator<Item = impl Say>) -> Self {
        items.into_iter().fold(Self::default(), |list, item| list.join(Self::of(item), ", ", "、"))
    }

    fn join(self, next: Self, english_gap: &str, chinese_gap: &str) -> Self {
        if self.is_empty() {
            return next;
        }
        if next.is_empty() {
            return self;
        }
        let joined = |language, gap| [self.get(language), gap, next.get(language)].concat().into();
        Self::new(joined(Language::English, english_gap), joined(Language::Chinese, chinese_gap))
    }
}

/// A value that can stand in a message.
pub trait Say {
    fn say(&self, language: Language) -> String;
}

macro_rules! say_as_written {
    ($($kind:ty),*) => {$(
        impl Say for $kind {
            fn say(&self, _: Language) -> String {
                self.to_string()
            }
        }
    )*};
}
// No floats: formatting one would add 10 kB to the download. See `Decimal`.
say_as_written!(str, String, char, u8, u32, u64, usize, i32, i64);

impl<T: Say + ?Sized> Say for &T {
    fn say(&self, language: Language) -> String {
        (**self).say(language)
    }
}

impl Say for Text {
    fn say(&self, language: Language) -> String {
        self.get(language).to_owned()
    }
}

impl Say for Cell {
    fn say(&self, language: Language) -> String {
        common::cell(self.row + 1, self.col + 1).say(language)
    }
}

impl Say for Direction {
    fn say(&self, language: Language) -> String {
        match self {
            Self::Up => common::up(),
            Self::Down => common::down(),
            Self::Left => common::left(),
            Self::Right => common::right(),
        }
        .say(language)
    }
}

/// A number with a point: `Decimal(1234, 2)` is 12.34.
#[derive(Clone, Copy, Debug)]
pub struct Decimal(pub u64, pub u32);

impl Say for Decimal {
    fn say(&self, _: Language) -> String {
        let (unit, width) = (10_u64.pow(self.1), self.1 as usize);
        format!("{}.{:0width$}", self.0 / unit, self.0 % unit)
    }
}

/// Why something was refused: a stable name for programs, and a message for people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub code: &'static str,
    pub text: Text,
}

impl Problem {
    pub fn new(code: &'static str, text: Text) -> Self {
        Self { code, text }
    }
}

/// What a user typed, cut short enough to quote back, with control characters made harmless.
pub fn excerpt(typed: &str) -> String {
    const MAX_CHARACTERS: usize = 40;
    let mut shown: String = typed
        .chars()
        .take(MAX_CHARACTERS)
        .map(|c| if c.is_control() { '\u{fffd}' } else { c })
        .collect();
    if typed.chars().nth(MAX_CHARACTERS).is_some() {
        shown.push('…');
    }
    shown
}
