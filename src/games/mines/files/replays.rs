//! Knows the replays of other Minesweeper programs, so that a refusal can say what the file is.
//!
//! An MVF is known only if it starts with the name of Minesweeper Clone, as those of 0.97 do.

/// The usual ending of the file's name, and the program that writes such files.
pub fn identify(bytes: &[u8]) -> Option<(&'static str, &'static str)> {
    match bytes {
        _ if bytes.starts_with(b"*rmv\0") => Some((".rmv", "Viennasweeper")),
        _ if bytes.starts_with(b"\x11Minesweeper Clone") => Some((".mvf", "Minesweeper Clone")),
        _ if is_avf(bytes) => Some((".avf", "Minesweeper Arbiter")),
        _ if is_evf(bytes) => Some((".evf", "Meta Minesweeper")),
        _ => None,
    }
}

/// AVF has no signature. Its sixth byte is the level, from 3 to 6. The mines follow, and then a
/// text that starts with the level again, counted from 0, as in `[2|`.
fn is_avf(bytes: &[u8]) -> bool {
    let Some(&level @ 3..=6) = bytes.get(5) else { return false };
    bytes.windows(3).any(|text| text == [b'[', b'0' + level - 3, b'|'])
}

/// Nor has EVF. It starts with its version, flags in the high bits of one byte or two, the rows,
/// the columns, the mines, and the pixels to a cell.
fn is_evf(bytes: &[u8]) -> bool {
    const UNUSED_FLAGS: u8 = 0b111;
    const LEAST_PIXELS: u8 = 5;
    let (flags, board) = match bytes {
        [0..=2, flags, board @ ..] => (*flags, board),
        [3 | 4, flags, more_flags, board @ ..] => (flags | more_flags, board),
        _ => return false,
    };
    let &[rows, cols, high, low, LEAST_PIXELS..=u8::MAX, ..] = board else { return false };
    let cells = usize::from(rows) * usize::from(cols);
    let mines = usize::from(u16::from_be_bytes([high, low]));
    // Text in UTF-16 can start like this, but it never has two zeros in a row.
    let has_zeros = board.windows(2).any(|pair| pair == [0, 0]);
    flags & UNUSED_FLAGS == 0 && (1..cells).contains(&mines) && has_zeros
}
