//! Export and import.

use crate::browser::{Browser, save, won_level};
use crate::support::{english, played, refusal};
use glass_arcade::internals::play::checksum;
use glass_arcade::internals::play::store::{Standing, Storage, Store};

fn exported() -> String {
    let mut store = Browser::default().tab();
    store.set_setting("theme", "dark");
    store.set_setting("lang", "");
    store.enter_result(&won_level(2, 500), Standing::Own);
    save(&mut store, &played("game=snake", "w"), 5);
    store.export()
}

#[test]
fn an_export_imports_whole_however_an_editor_saved_it() {
    let text = exported();
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows =
        format!("\u{feff}My backup\n\n{text}\n-- \nSent from my phone\n").replace('\n', " \r\n");
    for bytes in [text.clone().into_bytes(), utf16, windows.into_bytes()] {
        let browser = Browser::default();
        assert_eq!(browser.tab().import(&bytes).unwrap().entries, 5);
        assert_eq!(browser.tab().export(), text);
    }
}

#[test]
fn an_import_makes_nothing_worse() {
    for (millis, stamp) in [(100, 9), (900, 1)] {
        let (mut store, won, snake) =
            (Store::default(), won_level(2, millis), played("game=snake", "s"));
        store.enter_result(&won, Standing::Own);
        save(&mut store, &snake, stamp);
        store.import(exported().as_bytes()).unwrap();
        assert_eq!(store.best(won.recipe()).unwrap().cost, millis.min(500));
        assert_eq!(store.saved(snake.recipe()).unwrap().stamp, stamp.max(5));
        assert_eq!(store.saves_of_board(snake.recipe()).len(), 2);
    }
}

#[test]
fn a_file_that_is_cut_off_or_changed_anywhere_imports_nothing() {
    let text = exported();
    for at in 0..text.trim_end().len() {
        let other = if text[at..].starts_with('7') { '8' } else { '7' };
        for spoilt in [text[..at].to_owned(), format!("{}{other}{}", &text[..at], &text[at + 1..])]
        {
            let mut store = Store::default();
            assert_eq!(refusal(store.import(spoilt.as_bytes())).code, "bad-data-file");
            assert_eq!(store.export(), Store::default().export());
        }
    }
}

#[test]
fn a_refusal_says_what_is_wrong() {
    let reason =
        |text: &str| english(&refusal(Store::default().import(text.as_bytes()))).to_owned();
    assert!(reason("name,record").contains("not a file that Export made"));
    assert!(reason(&exported().replace("dark", "dusk")).starts_with("Line 6 "));
    assert!(reason(&exported().replace(" v1 ", " v2 ")).contains("newer version"));
}

#[test]
fn no_setting_or_foreign_entry_spoils_an_export() {
    let (browser, zeros) = (Browser::default(), "\0x".repeat(99));
    for (key, payload) in [("", "x"), ("a b", "x"), ("a", "x\ry"), ("b", "x "), ("c", &zeros)] {
        let check = checksum(&format!("{key} {payload}"));
        browser.set(&format!("glass-arcade::{key}"), &format!("v1 {check} {payload}"));
    }
    browser.tab().set_setting("name", "李\n娜\u{3000}");
    let mut store = Store::default();
    assert_eq!(store.import(browser.tab().export().as_bytes()).unwrap().entries, 1);
    assert_eq!(store.setting("name").unwrap(), "李 娜");
}

#[test]
fn a_very_full_store_imports_its_own_export() {
    let mut full = Store::default();
    (0..6000).for_each(|number| full.set_setting(&format!("n{number}"), "x"));
    assert_eq!(Store::default().import(full.export().as_bytes()).unwrap().entries, 6000);
}
