//! The shape of the crate, read from its syntax tree: who may import whom.

#![cfg(not(target_arch = "wasm32"))]

mod graph;

use glass_arcade::internals::catalog::NAMES;
use graph::{Module, modules};
use std::collections::BTreeSet;

/// A module imports only from those before it.
const ORDER: [&str; 19] = [
    "board",
    "text",
    "decode",
    "hash_table",
    "json",
    "scene",
    "sound",
    "task",
    "game",
    "games",
    "catalog",
    "play",
    "c",
    "learn",
    "classroom",
    "ui",
    "api",
    "cli",
    "web",
];

fn imports(all: &[Module]) -> impl Iterator<Item = (&[String], &[String])> {
    all.iter().flat_map(|module| module.imports.iter().map(|to| (&module.path[..], &to[..])))
}

#[test]
fn imports_run_one_way() {
    let all = modules();
    assert!(imports(&all).count() > 1000);
    let rank = |name: &String| ORDER.iter().position(|known| known == name).expect(name);
    for (from, to) in imports(&all) {
        assert!(rank(&to[0]) <= rank(&from[0]), "{from:?} imports {to:?}");
    }
}

#[test]
fn no_folders_import_each_other_however_far_round() {
    let all = modules();
    let is_folder = |path: &[String]| all.iter().any(|it| it.is_folder && it.path == path);
    let mut edges = BTreeSet::new();
    for (from, to) in imports(&all) {
        let shared = from.iter().zip(to).take_while(|(one, other)| one == other).count();
        if let (Some(from), Some(to)) = (from.get(..=shared), to.get(..=shared))
            && is_folder(from)
            && is_folder(to)
        {
            edges.insert((from, to));
        }
    }
    assert!(edges.len() > 50);
    // A folder that imports none of those that are left is on no cycle.
    while let Some(&leaf) = edges.iter().find(|(_, to)| edges.iter().all(|(from, _)| from != to)) {
        edges.remove(&leaf);
    }
    assert_eq!(edges, BTreeSet::new());
}

/// The lessons are each about a game, and the catalog is their list.
#[test]
fn shared_code_names_no_game() {
    for module in modules().iter().filter(|it| !["catalog", "learn"].contains(&&*it.path[0])) {
        let own = (module.path[0] == "games").then(|| module.path.get(1));
        let imported =
            module.imports.iter().filter(|to| to[0] == "games").filter_map(|to| to.get(1));
        let quoted = module.strings.iter().filter(|string| NAMES.contains(&string.as_str()));
        for name in imported.chain(quoted) {
            assert!(
                own.is_some_and(|own| own.is_none_or(|own| own == name)),
                "{:?}: {name}",
                module.path
            );
        }
    }
}

#[test]
fn the_browsers_part_stays_thin() {
    let lines: usize = modules().iter().filter(|it| it.path[0] == "web").map(|it| it.lines).sum();
    assert!((1..=2500).contains(&lines), "{lines}");
}
