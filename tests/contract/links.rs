//! Options in the address of a page.

use glass_arcade::internals::game::Options;

#[test]
fn long_values_go_after_the_hash() {
    let options = Options::default().with("board", "S#/.E").with("game", "maze");
    assert_eq!(options.to_link(), "?game=maze#board=S%23%2F.E");
    assert_eq!(Options::default().with("record", "ga1.x").to_link(), "#record=ga1.x");
}

#[test]
fn the_query_and_the_fragment_are_both_read_and_the_later_value_wins() {
    let options = Options::from_link("https://example.org/a=b/?level=1&&seed=7#level=2&watch");
    assert_eq!(options.to_query(), "level=2&seed=7&watch=");
}

#[test]
fn any_text_survives_a_link() {
    for text in ["a b+c", "100%", "%41", "a&b=c#d?e", "七 🙂", "\"<\\>\n\0", ""] {
        let options = Options::default().with("seed", text).with(&format!("x{text}"), 1);
        assert_eq!(Options::from_link(&options.to_link()), options);
        assert!(options.to_link().bytes().all(|byte| byte.is_ascii_graphic()));
    }
}

#[test]
fn escapes_are_read_as_a_browser_reads_them() {
    for (written, read) in [("a+b", "a b"), ("%e4%B8%83", "七"), ("5%", "5%"), ("%ff", "\u{fffd}")]
    {
        assert_eq!(Options::from_query(&format!("seed={written}")).get("seed"), Some(read));
    }
}
