//! Turns the bytes of a text file into text, whichever way its editor saved it.
//!
//! Notepad and Excel write UTF-8 or UTF-16, with or without a byte order mark, and on Chinese
//! Windows they write GBK. This file works out which. The tables come from `encoding_rs`, or in a
//! page from the browser, which has them already.

/// The text of a file, without its byte order mark. Damaged bytes become U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    let text = decode_as(encoding_of(bytes), bytes);
    // A second tool may have added a mark of its own.
    text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text)
}

pub fn encoding_of(bytes: &[u8]) -> &'static str {
    match bytes {
        [0xef, 0xbb, 0xbf, ..] => "utf-8",
        [0xff, 0xfe, ..] => "utf-16le",
        [0xfe, 0xff, ..] => "utf-16be",
        _ => unmarked_encoding(bytes),
    }
}

/// In UTF-16, every digit, comma and line end has a zero byte, always on the same side. Other
/// text has none, bar the odd stray. Without them, GBK is hardly ever valid UTF-8 by accident.
fn unmarked_encoding(bytes: &[u8]) -> &'static str {
    let zeros = |side| bytes.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    if even.abs_diff(odd) > bytes.len() / 32 {
        if odd > even { "utf-16le" } else { "utf-16be" }
    } else if str::from_utf8(bytes).is_ok() {
        "utf-8"
    } else {
        "gbk"
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub fn decode_as(label: &str, bytes: &[u8]) -> String {
    let encoding = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap_or(encoding_rs::UTF_8);
    encoding.decode_with_bom_removal(bytes).0.into_owned()
}

#[cfg(target_arch = "wasm32")]
pub fn decode_as(label: &str, bytes: &[u8]) -> String {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        type TextDecoder;

        #[wasm_bindgen(constructor)]
        fn new(label: &str) -> TextDecoder;

        #[wasm_bindgen(method)]
        fn decode(this: &TextDecoder, bytes: &[u8]) -> String;
    }

    TextDecoder::new(label).decode(bytes)
}
