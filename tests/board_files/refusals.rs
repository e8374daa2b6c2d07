use crate::reading;
use glass_arcade::internals::board::Random;
use glass_arcade::internals::games::mines::files::{BoardFile, MAX_BYTES, read};

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, words: &str) {
    let reading = reading(file);
    assert!(reading.contains(": ") && reading.contains(words), "{reading}");
}

#[test]
fn what_is_ambiguous_is_refused_with_its_line() {
    for (text, words) in [
        ("title\n\n*..\n..\n...", "Line 4: this row has 2 cells, but line 3 has 3"),
        ("*..\n.o.\n...", "Line 2: “o”"),
        ("*o.\n...\n..*", "Line 1: “o”"),
        ("ooo1\n111.\n....", "Line 1: “o”"),
        ("1 2 3\n1 o * o\n2 o o o", "Line 2: “o”"),
        ("*..\n...\n.o*", "Line 3: “o”"),
        ("*..\n...\nsecond board\n..*\n...", "Line 3: “s”"),
        ("1..\n.9.", "Line 2: “9”"),
        ("*,.,.\n.,,*,.", "Line 2: the gaps"),
        (",*,.\n*,.,", "Line 2: the gaps"),
        ("*1 1*\n11 11", "Line 1: the gaps"),
        ("#10\n120", "Line 2: row 2, column 2 shows “2” but touches 1 mine."),
        ("1H\n#H", "Line 2: row 2, column 1 could be"),
        ("001\n13H", "Line 2: no layout fits"),
        ("1 2 3 4\n1 * . .\n2 . . .\n3 . . *", "Line 2: this row has 3 cells, but line 1 has 4"),
        ("2x3x1\nHHH\nHHH", "Line 1: this gives a width of 2"),
        ("{\"board\":[\"*.\",\"..\"]}\n{\"board\":[\".*\",\"..\"]}", "Line 2: a second board"),
    ] {
        assert_refused(text, words);
    }
}

#[test]
fn counts_must_be_possible() {
    assert_refused("**\n**", "one mine and one safe cell");
    assert_refused([2, 2, 0, 0], "one mine and one safe cell");
    assert_refused("2x2x2\n*.\n..", "its layout has 1");
    assert_refused("2x2x4\n1H\nHH", "only room for 3");
}

#[test]
fn damaged_mbf_is_explained() {
    assert_refused([3, 3, 0, 2, 1, 1], "has 8 bytes, not 6");
    assert_refused([3, 3, 0, 1, 3, 1], "a mine at row 2, column 4");
    assert_refused([3, 3, 0, 2, 1, 1, 1, 1], "two mines at row 2, column 2");
    assert_refused("03 03 00 02 01 01", "has 8 bytes, not 6");
    assert_refused("030300020101", "has 8 bytes, not 6");
    assert_refused("03 03 00 01 01 0", "half a byte");
}

#[test]
fn limits_are_stated() {
    assert_refused("", "no board");
    assert_refused(" \n\n", "no board");
    assert_refused("*.\n".repeat(256), "board-too-large: This board is 256 × 2");
    assert_refused(vec![b'.'; MAX_BYTES + 1], "file-too-large");
}

#[test]
fn any_jumble_gets_a_message_or_a_whole_board() {
    let pieces: Vec<&str> =
        "*~.~0~1~2~3~9~x~H~F~ ~,~\n~\n~/~1 2 3~3x2x1~\"board\"~]~雷~\0".split('~').collect();
    let random = &mut Random::new("jumble");
    for _ in 0..50_000 {
        let text: String = (0..random.below(14)).filter_map(|_| random.pick(&pieces)).collect();
        match read(text.as_bytes()) {
            Ok(BoardFile::Layout(layout)) => assert!(layout.mines() > 0, "{text:?}"),
            Ok(BoardFile::Position { squares, .. }) => assert!(squares.size().count() > 0),
            Err(problem) => assert!(!problem.text.is_empty(), "{text:?}"),
        }
    }
}
