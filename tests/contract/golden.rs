//! What every release has to go on reading. The fixtures are only ever added to: if a test here
//! fails, mend the code. `docs/compatibility.md` says how to add one.

use crate::browser::Browser;
use crate::support::{deal, load, recipe};
use glass_arcade::internals::board::{Random, hash};
use glass_arcade::internals::catalog::GAMES;
use glass_arcade::internals::game::Options;
use glass_arcade::internals::learn::lessons::Work;
use glass_arcade::internals::learn::workshop::Program;
use glass_arcade::internals::play::store::{Storage, Store};
use glass_arcade::internals::play::{Recipe, Session};
use glass_arcade::internals::task::finish;
use glass_arcade::internals::text::Language;
use serde_json::{Value, json};

fn file(name: &str) -> String {
    std::fs::read_to_string(format!("tests/data/golden/{name}")).unwrap()
}

fn cases(name: &str) -> Vec<Value> {
    let cases: Vec<Value> =
        file(name).lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert!(!cases.is_empty());
    cases
}

/// A line lacks the kinds of things that its release did not have.
fn listed<'a>(case: &'a Value, name: &str) -> &'a [Value] {
    case.get(name).map_or(&[], |list| list.as_array().unwrap())
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// A later release may add fields to the state.
fn assert_state(session: &Session, expected: &Value) {
    let state: Value = serde_json::from_str(&session.state(Language::English).to_string()).unwrap();
    for (name, value) in expected.as_object().unwrap() {
        assert_eq!(state.get(name), Some(value), "{name} of {}", session.record().to_line());
    }
}

#[test]
fn random_numbers() {
    for case in cases("random.jsonl") {
        let (seed, stream) = (text(&case["seed"]), case["stream"].as_u64().unwrap());
        let mut random = Random::stream(seed, stream);
        let drawn = json!({
            "seed": seed,
            "stream": stream,
            "hash": format!("{:016x}", hash(seed.as_bytes())),
            "bits": ([(); 3].map(|()| format!("{:016x}", random.bits()))),
            // The large limits make it draw again about every other time.
            "below": ([1, 2, 625, 0x8000_0001, 0x8000_0001, 0xffff_ffff].map(|it| random.below(it))),
            "draw": random.draw(&mut [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], 6),
        });
        assert_eq!(drawn, case);
    }
}

#[test]
fn seeds_give_their_boards() {
    let cases = cases("boards.jsonl");
    for case in &cases {
        let session = deal(recipe(text(&case["options"])).unwrap());
        assert_eq!(json!(session.game().layout()), case["board"], "{}", case["options"]);
    }
    assert!(GAMES.iter().all(|kind| file("boards.jsonl").contains(&format!("={}&", kind.name))));
}

#[test]
fn records_replay_to_their_states() {
    let cases = cases("records.jsonl");
    for case in &cases {
        assert_state(&load(text(&case["record"])).unwrap(), &case["state"]);
    }
    assert!(GAMES.iter().all(|kind| cases.iter().any(|it| it["state"]["game"] == kind.name)));
}

#[test]
fn links_open_their_games() {
    for case in cases("links.jsonl") {
        let options = Options::from_link(text(&case["link"]));
        let session = match options.get("record") {
            Some(record) => load(record).unwrap(),
            None => deal(Recipe::read(&options).unwrap()),
        };
        assert_state(&session, &case["state"]);
    }
}

#[test]
fn links_open_their_programs() {
    for case in cases("programs.jsonl") {
        let options = Options::from_link(text(&case["link"]));
        let program = Program::unpack(options.get("code").unwrap()).unwrap();
        let files =
            program.files.iter().map(|it| json!([it.name, format!("{:?}", it.encoding), it.text]));
        let opened = json!({
            "link": case["link"],
            "name": program.name,
            "botFor": program.bot_for,
            "wideSymbols": program.symbols.are_wide(),
            "files": files.collect::<Vec<_>>(),
        });
        assert_eq!(opened, case);
    }
}

fn assert_holds(mut store: Store, case: &Value) {
    let read = |options: &Value| Recipe::read(&Options::from_query(text(options))).unwrap();
    let recipe_of = |kept: &Value| read(&kept["options"]);
    for (name, value) in case["settings"].as_object().unwrap() {
        assert_eq!(json!(store.setting(name)), *value);
    }
    for kept in listed(case, "levels") {
        let recipe = recipe_of(kept);
        let stars = store.levels(recipe.kind)[recipe.setup.level.unwrap() - 1];
        assert_eq!(json!(stars), kept["stars"]);
    }
    for kept in listed(case, "bests") {
        let best = store.best(&recipe_of(kept)).unwrap();
        assert_eq!(json!([best.stars, best.score, best.cost]), kept["merit"]);
    }
    for kept in listed(case, "saves") {
        let save = store.saved(&recipe_of(kept)).unwrap();
        let session = finish(save.open()).unwrap();
        assert_state(&session, &kept["state"]);
        let cursor = save.cursor.map(|cell| [cell.row + 1, cell.col + 1]);
        let rest = json!([session.length() - session.position(), cursor, save.zoom]);
        assert_eq!(rest, json!([kept["redoable"], kept["cursor"], kept["zoom"]]));
    }
    for kept in listed(case, "tallies") {
        assert_eq!(json!(store.tally(&recipe_of(kept))), kept["counts"]);
    }
    for options in listed(case, "dailies") {
        let recipe = read(options);
        assert!(store.has_done_daily(recipe.kind, recipe.daily().unwrap()));
        let (_, best, replay) = store.bests(recipe.kind).remove(0);
        assert_eq!(store.history(recipe.kind)[0].result, Some(best));
        assert_eq!(finish(replay.unwrap().open()).unwrap().recipe().seed, recipe.seed);
    }
    assert_holds_learning(&mut store, case);
    assert_eq!(store.new_fault(), None);
}

fn assert_holds_learning(store: &mut Store, case: &Value) {
    assert!(listed(case, "done").iter().all(|key| store.is_done(text(key))));
    for kept in listed(case, "programs") {
        let program = Program::unpack(&store.work(text(&kept["id"])).unwrap().packed).unwrap();
        assert!(program.mentions(text(&kept["holds"])), "{kept}");
    }
    for kept in listed(case, "listings") {
        let listing = Work::load(store, text(&kept["key"])).source.unwrap();
        assert!(listing.contains(text(&kept["holds"])), "{kept}");
    }
}

#[test]
fn stored_entries_and_exported_files_open_whole() {
    for case in cases("stored.jsonl") {
        let browser = Browser::default();
        for (key, entry) in case["entries"].as_object().unwrap() {
            browser.set(key, text(entry));
        }
        assert_holds(browser.embed("arcade"), &case);
        let mut imported = Store::default();
        imported.import(file(text(&case["export"])).as_bytes()).unwrap();
        assert_holds(imported, &case);
    }
}
