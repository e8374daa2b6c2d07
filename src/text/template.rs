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
/// `{count:cell|cells}` picks the first word when the value is 1. A missing translation, or a
/// name in braces that is no parameter, does not compile.
macro_rules! messages {
    ($($(#[$doc:meta])* $name:ident($($value:ident),*) = $english:literal, $chinese:literal;)*) => {$(
        $(#[$doc])*
        pub fn $name($($value: impl $crate::text::Say),*) -> $crate::text::Text {
            const NAMES: &str = concat!($(stringify!($value), " "),*);
            const _: () = assert!($crate::text::template::fits($english, NAMES));
            const _: () = assert!($crate::text::template::fits($chinese, NAMES));
            let template = concat!($english, "\0", $chinese, "\0", $(stringify!($value), " "),*);
            $crate::text::template::fill(template, &[$(&$value),*])
        }
    )*};
}
pub(crate) use messages;

/// `template` holds the English, the Chinese and the parameters' names, parted by NUL. One
/// string a message keeps the download small.
#[inline(never)]
pub fn fill(template: &str, values: &[&dyn Say]) -> Text {
    let (english, rest) = cut(template, 0);
    let (chinese, names) = cut(rest, 0);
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
    Text { english: write(english, Language::English), chinese: write(chinese, Language::Chinese) }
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

/// Whether every name in braces is among `names`, each of which ends in a space.
pub const fn fits(template: &str, names: &str) -> bool {
    let template = template.as_bytes();
    let mut at = 0;
    while at < template.len() {
        at += 1;
        if template[at - 1] == b'{' && !starts_with_one_of(template.split_at(at).1, names) {
            return false;
        }
    }
    true
}

const fn starts_with_one_of(slot: &[u8], names: &str) -> bool {
    let names = names.as_bytes();
    let (mut at, mut length, mut same) = (0, 0, true);
    while at < names.len() {
        if names[at] != b' ' {
            same = same && slot[length] == names[at];
            length += 1;
        } else if same && matches!(slot[length], b'}' | b':') {
            return true;
        } else {
            (length, same) = (0, true);
        }
        at += 1;
    }
    false
}
