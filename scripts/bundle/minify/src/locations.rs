//! Blanks the places in the source that panics would name. They cost over 1% of the download, and hold
//! paths of the machine that built it. A panic keeps its message, and a development build keeps both.
//!
//! Stable Rust has no switch for this. A `Location` in the data is the address and the length of a
//! path, a line and a column, in four words.

use crate::Result;
use crate::parts::Parts;

const LOCATION_BYTES: usize = 16;

pub fn blank(wasm: &[u8]) -> Result<Vec<u8>> {
    let segments = Parts::of(wasm)?.segments;
    let in_file = |address: usize, length: usize| {
        let (start, range) = segments.iter().rfind(|(start, _)| *start <= address)?;
        let from = range.start + (address - start);
        (from + length <= range.end).then_some(from..from + length)
    };
    let word = |at: usize| u32::from_le_bytes([0, 1, 2, 3].map(|byte| wasm[at + byte])) as usize;

    let mut blanked = wasm.to_vec();
    for (start, range) in &segments {
        for address in (start.next_multiple_of(4)..start + range.len()).step_by(4) {
            let Some(location) = in_file(address, LOCATION_BYTES) else { continue };
            let [path, length, line, column] = [0, 4, 8, 12].map(|at| word(location.start + at));
            let Some(path) = in_file(path, length) else { continue };
            if wasm[path.clone()].ends_with(b".rs")
                && !wasm[path.clone()].contains(&0)
                && (1..100_000).contains(&line)
                && (1..1000).contains(&column)
            {
                blanked[location].fill(0);
                // The linker may have shared the ending with a string that is no path.
                blanked[path.start..path.end - ".rs".len()].fill(0);
            }
        }
    }
    Ok(blanked)
}
