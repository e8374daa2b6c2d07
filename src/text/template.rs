//! How a message is declared, checked and filled in.

use super::{Language, Say, Text};

/// Declares messages, each as a function that returns a [`Text`]:
///
/// ```text
/// messages! {
///     undo() = "Undo", "撤销";
///     opened(count) = "Opened {count} {count:cell|cells}.", "翻开了 {count} 格。";
/// }
/// ```
///
/// `{count:cell|cells}` picks the first word when the value is 1. A message does not compile if
/// it is untranslated, names something that is no parameter, or shows a value in one language only.
/// The compiler also warns of one that is never used.
macro_rules! messages {
    ($($(#[$doc:meta])* $name:ident($($value:ident),*) = $english:literal, $chinese:literal;)*) => {$(
        $(#[$doc])*
        pub(crate) fn $name($($value: impl $crate::text::Say),*) -> $crate::text::Text {
            const NAMES: &str = concat!($(stringify!($value), " "),*);
            const _: () = $crate::text::template::check($english, $chinese, NAMES);
            let template = concat!($english, "\0", $chinese, "\0", $(stringify!($value), " "),*);
            $crate::text::template::fill(template, &[$(&$value),*])
        }
    )*};
}
pub(crate) use messages;

/// `template` holds the English, the Chinese and the parameters' names, parted by NUL. One
/// string a message keeps the download small.
#[inline(never)]
pub fn fill(template: &'static str, values: &[&dyn Say]) -> Text {
    let (english, rest) = cut(template, 0);
    let (chinese, names) = cut(rest, 0);
    if values.is_empty() {
        return Text::new(english.into(), chinese.into());
    }
    let write = |mut rest: &str, language: Language| {
        let mut out = String::with_capacity(rest.len());
        while !rest.is_empty() {
            let (before, after) = cut(rest, b'{');
            let (slot, after) = cut(after, b'}');
            let (name, words) = cut(slot, b':');
            let value =
                value_of(name, names, values).map(|value| value.say(language)).unwrap_or_default();
            out.push_str(before);
            out.push_str(match cut(words, b'|') {
                ("", "") => &value,
                (one, _) if value == "1" => one,
                (_, many) => many,
            });
            rest = after;
        }
        out
    };
    Text::new(write(english, Language::English).into(), write(chinese, Language::Chinese).into())
}

/// What is before the first `mark`, and what is after it. Every label passes through here, and
/// `str::split_once` is slow in a build that is optimised for size.
fn cut(text: &str, mark: u8) -> (&str, &str) {
    let mut at = 0;
    while at < text.len() && text.as_bytes()[at] != mark {
        at += 1;
    }
    (&text[..at], text.get(at + 1..).unwrap_or_default())
}

fn value_of<'a>(name: &str, mut names: &str, values: &[&'a dyn Say]) -> Option<&'a dyn Say> {
    values.iter().copied().find(|_| {
        let known;
        (known, names) = cut(names, b' ');
        known == name
    })
}

/// Stops the compiler at a faulty message. Each of `names` ends in a space.
pub const fn check(english: &str, chinese: &str, names: &str) {
    let (english, chinese) = (english.as_bytes(), chinese.as_bytes());
    let (in_english, in_chinese) = (survey(english, names), survey(chinese, names));
    assert!(in_english.shown == in_chinese.shown, "a value is shown in one language only");
    assert!(in_english.letters <= 1 || !chinese.is_ascii(), "the Chinese is missing");
}

struct Survey {
    /// A bit for each parameter whose value is shown.
    shown: u32,
    /// How many small letters stand outside the braces.
    letters: usize,
}

const fn survey(mut template: &[u8], names: &str) -> Survey {
    let mut found = Survey { shown: 0, letters: 0 };
    let mut is_in_braces = false;
    while let [byte, rest @ ..] = template {
        match byte {
            b'{' => {
                found.shown |= shown_by(rest, names.as_bytes());
                is_in_braces = true;
            }
            b'}' => is_in_braces = false,
            b'a'..=b'z' if !is_in_braces => found.letters += 1,
            _ => {}
        }
        template = rest;
    }
    found
}

/// The bit of the parameter that `slot` starts with, or 0 if the slot only picks a word by it.
const fn shown_by(slot: &[u8], mut names: &[u8]) -> u32 {
    let (mut bit, mut length, mut is_same) = (1, 0, true);
    while let [letter, rest @ ..] = names {
        match (*letter, is_same) {
            (b' ', true) if slot[length] == b'}' => return bit,
            (b' ', true) if slot[length] == b':' => return 0,
            (b' ', _) => (bit, length, is_same) = (bit << 1, 0, true),
            _ => (length, is_same) = (length + 1, is_same && slot[length] == *letter),
        }
        names = rest;
    }
    panic!("a name in braces is no parameter")
}

#[cfg(test)]
mod tests {
    use super::check;
    use std::panic::catch_unwind;

    #[test]
    fn a_faulty_message_is_refused() {
        let is_sound = |english, chinese| catch_unwind(|| check(english, chinese, "n no ")).is_ok();
        assert!(is_sound("{n} {n:cell|cells}, {no}", "{no}，{n} 格"));
        assert!(is_sound("{n} s", "{n} s"));
        assert!(!is_sound("{n} cells", "{n} cells"));
        assert!(!is_sound("{n} of {no}", "{n} 格"));
        assert!(!is_sound("{not} cells", "{not} 格"));
    }
}
