//! What the fuzz targets share.

use glass_arcade::internals::catalog::GAMES;
use glass_arcade::internals::game::{Kind, Options};
use glass_arcade::internals::play::store::Store;
use glass_arcade::internals::play::{Recipe, Session, checksum};
use glass_arcade::internals::scene::Scene;
use glass_arcade::internals::task::{Task, finish};
use glass_arcade::internals::text::{Language, Problem};

/// The result of `work`, unless it is long. Dealing a huge board is slow, and teaches a fuzzer nothing.
pub fn briefly<T>(work: impl Future<Output = Result<T, Problem>> + 'static) -> Option<T> {
    let mut task = Task::new(work);
    sound((0..3).find_map(|_| task.advance())?)
}

/// The value, if there is one. A refusal has to be short, and in both languages.
pub fn sound<T>(result: Result<T, Problem>) -> Option<T> {
    let check = |problem: Problem| {
        for language in [Language::English, Language::Chinese] {
            assert!((1..2000).contains(&problem.text.get(language).len()), "{problem:?}");
        }
    };
    result.map_err(check).ok()
}

/// A small game of the kind that `choice` picks.
pub fn small_game(choice: u8) -> Session {
    let kind: &Kind = GAMES[usize::from(choice) % GAMES.len()];
    let options = Options::from_query("seed=1").and(&Options::from_query(kind.showcase.0));
    finish(Session::start(Recipe::read(&options.with("game", kind.name)).unwrap())).unwrap()
}

/// Any game that could be opened must draw, and must come back the same from its record.
pub fn check_game(session: &Session) {
    let game = session.game();
    if game.size().count() > 2000 {
        return;
    }
    game.draw(&mut Scene::whole(game.size()));
    game.summary();
    game.ending(session.millis());
    let again = finish(Session::load(&session.record().to_line())).unwrap();
    assert_eq!(again.state(Language::English), session.state(Language::English));
}

/// Uses a store as a page does. What it then exports must import.
pub fn check_store(store: &mut Store) {
    for &kind in GAMES {
        store.next_level(kind);
        sound(Recipe::read(&store.last_setup(kind).with("game", kind.name)));
        if let Some(save) = store.latest(kind, &|_| true) {
            briefly(async move { save.open().await }).iter().for_each(check_game);
        }
    }
    Store::default().import(store.export().as_bytes()).unwrap();
}

/// Adds the right checksum to each record in `text` that stops just before it. Chance never would.
pub fn mend_records(text: &str) -> String {
    const ENDS: [char; 3] = ['\n', '&', ','];
    let mend = |piece: &str| {
        let (start, end) = piece.split_at(piece.trim_end_matches(ENDS).len());
        match start.find("ga1.") {
            Some(at) if start.ends_with(".a0") || start.ends_with(".a1") => {
                format!("{start}.c{}{end}", checksum(&start[at..]))
            }
            _ => piece.to_owned(),
        }
    };
    text.split_inclusive(ENDS).map(mend).collect()
}

/// Each line `key payload` as its key and a stored entry. A payload after `!` is left unsealed.
pub fn entries(text: &str) -> Vec<(String, String)> {
    let seal = |line: &str| {
        let (key, payload) = line.split_once(' ')?;
        let sealed = || format!("v1 {} {payload}", checksum(line));
        Some((key.to_owned(), payload.strip_prefix('!').map_or_else(sealed, str::to_owned)))
    };
    mend_records(text).lines().filter_map(seal).collect()
}
