use crate::reading;
use glass_arcade::internals::decode;

fn in_every_encoding(text: &str) -> Vec<Vec<u8>> {
    let mut files = vec![encoding_rs::GBK.encode(text).0.into_owned()];
    for text in [text.to_owned(), format!("\u{feff}{text}")] {
        files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        files.push(text.into_bytes());
    }
    files
}

#[test]
fn text_comes_back_from_every_encoding() {
    // In UTF-16, 一 has its zero byte on the other side from the commas'.
    for text in ["", "a", "name,record\r\nAnn,x\r\n", "姓名,记录\n王一,一\n"] {
        for bytes in in_every_encoding(text) {
            assert_eq!(decode(&bytes), text, "{bytes:?}");
        }
    }
}

#[test]
fn a_stray_zero_byte_does_not_make_utf_16() {
    let text = "name,record\nAnn,one\nBen,two\nCai,three\n\0";
    assert_eq!(decode(text.as_bytes()), text);
}

#[test]
fn a_grid_reads_in_every_encoding() {
    for bytes in in_every_encoding("第一关\r\n＊．．\r\n..*\r\n") {
        assert_eq!(reading(bytes), "*../..*");
    }
}
