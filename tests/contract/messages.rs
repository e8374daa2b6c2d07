//! The messages, read from the source: the compiler cannot see an unused or untranslated one.

use glass_arcade::internals::board::Cell;
use glass_arcade::internals::text::{Decimal, Language, Text, common, excerpt, mines};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let read = |path: PathBuf| match path.extension() {
        None => sources(&path),
        Some(ending) if ending == "rs" => vec![(path.clone(), fs::read_to_string(path).unwrap())],
        Some(_) => Vec::new(),
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(entry.unwrap().path())).collect()
}

/// The name, the English and the Chinese of a line that declares a message.
fn declared(line: &str) -> Option<[&str; 3]> {
    let (name, rest) = line.strip_prefix("    ")?.split_once('(')?;
    let (english, chinese) =
        rest.split_once(") = \"")?.1.strip_suffix("\";")?.split_once("\", \"")?;
    (!name.starts_with([' ', '/'])).then_some([name, english, chinese])
}

fn failing(fails: impl Fn(&Path, [&str; 3]) -> bool) -> Vec<String> {
    let (mut failed, mut count) = (Vec::new(), 0);
    for (path, text) in sources(Path::new("src/text")) {
        for message in text.lines().filter_map(declared) {
            count += 1;
            if fails(&path, message) {
                failed.push(format!("{}: {}", path.display(), message[0]));
            }
        }
    }
    assert!(count > 500, "only {count} messages were found");
    failed
}

#[test]
fn every_message_is_used() {
    let files = sources(Path::new("src"));
    // A name counts only in its own file, or in one that names that file's module.
    let names = files.iter().map(|(path, text)| {
        let code = text.lines().filter(|line| declared(line).is_none());
        let words = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
        words.chain(path.file_stem().unwrap().to_str()).collect()
    });
    let names: Vec<HashSet<&str>> = names.collect();
    let unused = failing(|path, [name, ..]| {
        let file = if path.ends_with("mod.rs") { path.parent().unwrap() } else { path };
        let module = file.file_stem().unwrap().to_str().unwrap();
        !names.iter().any(|names| names.contains(module) && names.contains(name))
    });
    assert_eq!(unused, [""; 0]);
}

/// The words outside the braces, and the names of the values that are shown.
fn parts(template: &str) -> (String, HashSet<&str>) {
    let pieces = || template.split(['{', '}']);
    let shown = pieces().skip(1).step_by(2).filter(|slot| !slot.contains(':'));
    (pieces().step_by(2).collect(), shown.collect())
}

#[test]
fn every_message_with_words_in_it_is_translated() {
    const NAMES: [&str; 4] = ["Glass Arcade", "Prim", "Kruskal", "Wilson"];
    let is_chinese = |c: char| ('\u{4e00}'..='\u{9fff}').contains(&c);
    let untranslated = failing(|_, [_, english, chinese]| {
        let has_words = parts(english).0.chars().filter(char::is_ascii_lowercase).count() > 1;
        has_words && !NAMES.contains(&english) && !chinese.contains(is_chinese)
    });
    assert_eq!(untranslated, [""; 0]);
}

#[test]
fn both_languages_show_the_same_values() {
    assert_eq!(failing(|_, [_, english, chinese]| parts(english).1 != parts(chinese).1), [""; 0]);
}

#[test]
fn values_are_filled_in_once_in_the_readers_language() {
    let both =
        |text: Text| [Language::English, Language::Chinese].map(|it| text.get(it).to_owned());
    assert_eq!(both(mines::nearby(1))[0], "1 mine nearby");
    assert_eq!(both(mines::nearby(0))[0], "0 mines nearby");
    let labelled = common::labelled(Cell::new(2, 3), "{place}");
    assert_eq!(both(labelled), ["row 3, column 4: {place}", "第 3 行第 4 列：{place}"]);
    assert_eq!(both(Text::list([Decimal(5, 2), Decimal(120, 1)])), ["0.05, 12.0", "0.05、12.0"]);
    assert_eq!(excerpt(&"雷".repeat(41)), "雷".repeat(40) + "…");
}
