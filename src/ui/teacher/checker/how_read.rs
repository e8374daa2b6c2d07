//! Says which encoding and which columns were taken, and lets the teacher choose others.

use super::say;
use crate::classroom::documents::ENCODINGS;
use crate::classroom::{Reading, Settings};
use crate::text::Text;
use crate::ui::kit::message::CheckerMessage;
use crate::ui::kit::*;

pub fn view(readings: &[Reading], settings: &Settings) -> Node {
    let has_text_files = readings.iter().any(|reading| reading.encoding.is_some());
    let encodings = ENCODINGS.map(|name| (name.to_owned(), name.to_ascii_uppercase()));
    let encoding = has_text_files.then(|| {
        let chosen = settings.encoding.unwrap_or_default();
        menu(say::encoding(), &encodings, chosen, CheckerMessage::Encoding)
    });
    let mut menus = el("div.row").maybe(encoding);
    if let Some(table) = readings.iter().find_map(|reading| reading.columns.as_ref()) {
        let numbered = |(at, label): (usize, &String)| ((at + 1).to_string(), label.clone());
        let columns: Vec<_> = table.labels.iter().enumerate().map(numbered).collect();
        let chosen = &settings.columns;
        menus = menus
            .child(menu(say::name_column(), &columns, &chosen.name, CheckerMessage::NameColumn))
            .child(menu(say::id_column(), &columns, &chosen.id, CheckerMessage::IdColumn));
    }
    let notes = readings.iter().map(|reading| el("p.note").text(reading.describe()));
    el("div.how-read")
        .attr("role", "group")
        .label(say::how_read())
        .child(el("div").children(notes))
        .child(menus)
}

/// Each of the `options` is a value with its words. The empty value leaves it to the checker.
fn menu(label: Text, options: &[(String, String)], chosen: &str, message: CheckerMessage) -> Node {
    let option = |value: &str, words: Text| {
        el("option").attr("value", value).flag("selected", value == chosen).text(words)
    };
    let select = el("select")
        .child(option("", say::automatic()))
        .children(options.iter().map(|(value, words)| option(value, Text::of(words))));
    labelled(label, select.on(message))
}
