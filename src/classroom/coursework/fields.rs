//! Named texts, in a form that a teacher can read and edit. A line that starts with `@` begins one.
//!
//! ```text
//! @title Week 1
//! @text
//! As many lines
//! as it takes.
//! ```

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

/// The most that an assignment or a hand-in may unpack to.
pub const MAX_BYTES: usize = 2_000_000;
const COMPRESSION_LEVEL: u8 = 6;

pub fn write(text: &mut String, name: &str, value: &str) {
    match value.contains('\n') {
        true => text.extend(["@", name, &["\n", value].concat().replace("\n@", "\n@@"), "\n"]),
        false => text.extend(["@", name, " ", value, "\n"]),
    }
}

/// Whatever stands before the first field is passed over.
pub fn read(text: &str) -> Vec<(&str, String)> {
    let mut fields: Vec<(&str, String)> = Vec::new();
    let mut has_line = false;
    for line in text.lines() {
        let unmarked = line.strip_prefix('@');
        if let Some(field) = unmarked.filter(|rest| !rest.starts_with('@')) {
            let (name, value) = field.split_once([' ', '\t']).unwrap_or((field, ""));
            fields.push((name, value.to_owned()));
            has_line = !value.is_empty();
        } else if let Some((_, value)) = fields.last_mut() {
            value.extend([if has_line { "\n" } else { "" }, unmarked.unwrap_or(line)]);
            has_line = true;
        }
    }
    fields
}

/// The text as one word that is safe in a link.
pub fn pack(text: &str) -> String {
    BASE64.encode(compress_to_vec_zlib(text.as_bytes(), COMPRESSION_LEVEL))
}

pub fn unpack(word: &str) -> Option<String> {
    let bytes = decompress_to_vec_zlib_with_limit(&BASE64.decode(word).ok()?, MAX_BYTES).ok()?;
    String::from_utf8(bytes).ok()
}
