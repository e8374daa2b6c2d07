//! The replays of other programs. These files have only the start of each format.

use crate::reading;

#[test]
fn a_replay_is_named_for_what_it_is() {
    let avf = [&[52, 9, 9, 9, 9, 6, 1, 1, 0, 1, 2, 2][..], b"[3|W2H2M1|1.1.2026"].concat();
    let files: [(&[u8], &str); 5] = [
        (&avf, "(.avf) from Minesweeper Arbiter"),
        (b"*rmv\0\x02\x01\x05\0\0\x03\x20", "(.rmv) from Viennasweeper"),
        (b"\x11Minesweeper Clone\x092004-2005\0\0", "(.mvf) from Minesweeper Clone"),
        (&[1, 0x80, 9, 9, 0, 10, 16, 0, 0, 0, 12], "(.evf) from Meta Minesweeper"),
        (&[4, 0xf0, 0, 16, 30, 0, 99, 24, 0, 0, 0, 150], "(.evf) from Meta Minesweeper"),
    ];
    for (file, words) in files {
        let reading = reading(file);
        assert!(reading.starts_with("bad-board-file: This is a replay "), "{reading}");
        assert!(reading.contains(words), "{reading}");
    }
}

#[test]
fn a_board_that_starts_like_a_replay_is_still_a_board() {
    assert!(reading([4, 8, 0, 2, 1, 0, 0, 7]).starts_with(".*../"));
    let big_endian = " *.\n ..".encode_utf16().flat_map(u16::to_be_bytes);
    assert_eq!(reading(big_endian.collect::<Vec<u8>>()), "*./..");
}
