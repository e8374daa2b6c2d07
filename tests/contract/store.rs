//! Saves, progress and settings, on storage that fails in every way.

use crate::browser::{Browser, save, won_level};
use crate::support::{played, recipe, start};
use glass_arcade::internals::board::Cell;
use glass_arcade::internals::games::mines;
use glass_arcade::internals::play::store::{Fault, Save, Standing, Storage, Store};

const THEME: &str = "glass-arcade::setting.theme";

fn faults(store: &mut Store) -> Vec<Fault> {
    std::iter::from_fn(|| store.new_fault()).collect()
}

#[test]
fn a_save_comes_back_whole_on_the_next_visit() {
    let (browser, session) = (Browser::default(), played("game=snake&seed=七 %26", "w;d;undo"));
    let (cursor, zoom) = (Some(Cell::new(2, 3)), Some(40));
    let saved = Save { stamp: 9, origin: "abc".to_owned(), cursor, zoom, ..Save::of(&session) };
    browser.tab().save(session.recipe(), &saved);
    let mut store = browser.tab();
    assert_eq!(store.saved(session.recipe()), Some(saved));
    assert_eq!(store.saved(&session.recipe().with_seed("other")), None);
    assert_eq!(faults(&mut store), []);
}

#[test]
fn blocked_or_full_storage_works_from_memory_and_says_so_once() {
    let full = Browser::default();
    full.is_full.set(true);
    for mut store in [Store::on(None, ""), full.tab()] {
        store.set_setting("theme", "dark");
        store.enter_result(&won_level(2, 500), Standing::Own);
        assert_eq!(faults(&mut store), [Fault::Unavailable]);
        store.set_setting("theme", "light");
        assert_eq!((store.setting("theme").unwrap(), faults(&mut store)), ("light".into(), vec![]));
        assert_eq!(store.next_level(&mines::KIND), 3);
        assert!(store.export().contains("level.mines.2 "));
    }
}

#[test]
fn a_failed_write_leaves_the_old_entry_and_saving_resumes_when_there_is_room() {
    let browser = Browser::default();
    let mut store = browser.tab();
    for (is_full, theme, kept) in [(false, "a", "a"), (true, "b", "a"), (false, "c", "c")] {
        browser.is_full.set(is_full);
        store.set_setting("theme", theme);
        assert_eq!(store.setting("theme").unwrap(), theme);
        assert_eq!(browser.tab().setting("theme").unwrap(), kept);
    }
}

#[test]
fn a_damaged_entry_is_kept_aside_and_spoils_no_other() {
    for damaged in ["", "{}", "v1 00000000 dark", "v0 x y"] {
        let browser = Browser::default();
        browser.tab().set_setting("lang", "zh");
        browser.set(THEME, damaged);
        let mut store = browser.tab();
        assert_eq!((store.setting("theme"), faults(&mut store)), (None, vec![Fault::Damaged]));
        store.set_setting("theme", "light");
        assert!(browser.entries.borrow().values().any(|entry| entry == damaged));
        let mut later = browser.tab();
        assert_eq!(["lang", "theme"].map(|name| later.setting(name).unwrap()), ["zh", "light"]);
        assert_eq!(faults(&mut later), []);
    }
}

#[test]
fn what_cannot_be_read_or_moved_is_never_overwritten() {
    for (entry, is_full, fault) in [("v2 x y", false, Fault::Newer), ("?", true, Fault::Damaged)] {
        let browser = Browser::default();
        browser.set(THEME, entry);
        browser.is_full.set(is_full);
        let mut store = browser.tab();
        store.set_setting("theme", "dark");
        assert_eq!(browser.get(THEME).unwrap(), entry);
        assert_eq!(
            (store.setting("theme").unwrap(), faults(&mut store)),
            ("dark".into(), vec![fault])
        );
    }
}

#[test]
fn two_tabs_add_to_each_others_progress() {
    let browser = Browser::default();
    let (mut one, mut other) = (browser.tab(), browser.tab());
    assert_eq!(other.next_level(&mines::KIND), 1);
    assert!(one.enter_result(&won_level(3, 500), Standing::Own));
    assert!(other.enter_result(&won_level(2, 500), Standing::Own));
    assert!(!other.enter_result(&won_level(3, 900), Standing::Own));
    assert_eq!(one.levels(&mines::KIND)[..4], [None, Some(0), Some(0), None]);
    assert_eq!(other.best(&recipe("game=mines&level=3").unwrap()).unwrap().cost, 500);
}

#[test]
fn a_tab_that_met_full_storage_does_not_erase_a_better_result() {
    let browser = Browser::default();
    let mut one = browser.tab();
    browser.is_full.set(true);
    one.enter_result(&won_level(3, 900), Standing::Own);
    browser.is_full.set(false);
    browser.tab().enter_result(&won_level(3, 100), Standing::Own);
    assert!(!one.enter_result(&won_level(3, 500), Standing::Own));
    assert_eq!(browser.tab().best(won_level(3, 0).recipe()).unwrap().cost, 100);
}

#[test]
fn an_assisted_win_passes_the_level_but_sets_no_best() {
    let (mut store, mut session) = (Browser::default().tab(), won_level(31, 500));
    session.assist().unwrap();
    assert!(!store.enter_result(&session, Standing::Own));
    assert_eq!((store.best(session.recipe()), store.next_level(&mines::KIND)), (None, 31));
}

#[test]
fn stores_with_other_names_see_nothing_of_each_other() {
    let browser = Browser::default();
    browser.embed("a:setting.b").set_setting("theme", "dark");
    for name in ["", "a", "a:setting"] {
        assert_eq!(browser.embed(name).export(), Store::default().export());
    }
}

#[test]
fn only_lost_games_make_room_and_the_oldest_goes_first() {
    let mut store = Browser::default().tab();
    let lost = |seed: u64| played(&format!("game=mines&board=*./..&seed={seed}"), "1 1");
    let kept = [won_level(1, 500), start("game=mines&level=2")];
    kept.iter().for_each(|session| save(&mut store, session, 0));
    (1..=22).for_each(|seed| save(&mut store, &lost(seed), seed));
    let gone = (1..=22).filter(|&seed| store.saved(lost(seed).recipe()).is_none());
    assert_eq!(gone.collect::<Vec<_>>(), [1, 2]);
    assert!(kept.iter().all(|session| store.saved(session.recipe()).is_some()));
    assert_eq!(store.latest(&mines::KIND, &|_| true).unwrap().stamp, 22);
}

#[test]
fn a_save_continues_another_only_move_for_move() {
    let cases = [
        ("game=snake&speed=step", "w;w", "w;w;w;a", true),
        ("game=snake&speed=step", "w", "w;w", true),
        ("game=snake&speed=step", "w;w", "w;a;w", false),
        ("game=snake&speed=step", "w;a", "w;w;a", false),
        ("game=snake&speed=step", "w;w;undo", "w;a", false),
        ("game=tictactoe&rows=12&opponent=human", "1 1", "1 1;2 2", true),
        ("game=tictactoe&rows=12&opponent=human", "1 1", "12 1", false),
        ("game=tictactoe&rows=12&opponent=human", "1 1", "hint;1 1;2 2", false),
    ];
    for (query, earlier, later, continues) in cases {
        let [earlier, later] = [earlier, later].map(|moves| Save::of(&played(query, moves)));
        assert_eq!((later.continues(&earlier), earlier.continues(&later)), (continues, false));
    }
}
