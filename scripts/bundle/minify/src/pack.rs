//! Packs wasm a fifth smaller than zlib can. `www/unpack/` has the way back.
//!
//! The numbers that follow instructions are sorted into streams by their kind, since like compresses
//! best beside like. Where this misreads the code it loses only a little room, never a byte.

use crate::Result;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::io::Write;

const INSTRUCTIONS: usize = 0;
const STREAMS: usize = 6;

/// The streams of the numbers that follow an instruction.
fn operands(instruction: u8) -> &'static [usize] {
    match instruction {
        // A local, a function, a constant, and an alignment with an offset.
        0x20..=0x22 => &[1],
        0x10 => &[2],
        0x41 => &[3],
        0x28..=0x3e => &[INSTRUCTIONS, 4],
        // A block, a branch and a global.
        0x02..=0x04 | 0x0c | 0x0d | 0x23 | 0x24 => &[INSTRUCTIONS],
        _ => &[],
    }
}

/// The length of what is packed and then, packed, the length of each stream and the streams.
/// The last is `data`, as it is.
pub fn pack(code: &[u8], data: &[u8]) -> Result<Vec<u8>> {
    let mut streams = vec![Vec::new(); STREAMS];
    let mut expected: &[usize] = &[];
    for &byte in code {
        streams[expected.first().copied().unwrap_or(INSTRUCTIONS)].push(byte);
        expected = match expected {
            [] => operands(byte),
            // The top bit says that the number goes on.
            [_, rest @ ..] if byte < 0x80 => rest,
            _ => expected,
        };
    }
    streams[STREAMS - 1] = data.to_vec();
    let lengths = streams.iter().flat_map(|stream| (stream.len() as u32).to_le_bytes());
    let plain: Vec<u8> = lengths.chain(streams.concat()).collect();

    // `www/unpack/lzma.js` counts on these settings.
    let options = LzmaOptions {
        lc: 4,
        lp: 0,
        pb: 0,
        dict_size: 1 << 22,
        nice_len: 273,
        depth_limit: 512,
        ..LzmaOptions::with_preset(9)
    };
    let length = (plain.len() as u32).to_le_bytes().to_vec();
    let mut writer = LzmaWriter::new_no_header(length, &options, false)?;
    writer.write_all(&plain)?;
    Ok(writer.finish()?)
}
