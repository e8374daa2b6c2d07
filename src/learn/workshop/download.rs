//! A program as a file that a compiler on the learner's own computer can open.

use super::Program;
use super::program::{BYTE_ORDER_MARK, in_gbk};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flavour {
    /// GBK, which Visual Studio, Dev-C++ and the console all expect on a Chinese Windows.
    Windows,
    Utf8,
}

pub struct Download {
    pub name: String,
    pub bytes: Vec<u8>,
    /// Whether GBK was asked for, but lacks one of the program's characters.
    pub fell_back: bool,
}

/// One source file, or a zip of several.
pub fn download(program: &Program, flavour: Flavour) -> Download {
    let texts = program.files.iter().map(|file| file.text.replace('\n', "\r\n"));
    let gbk: Option<Vec<Vec<u8>>> = match flavour {
        Flavour::Windows => texts.clone().map(|text| in_gbk(&text)).collect(),
        Flavour::Utf8 => None,
    };
    let fell_back = flavour == Flavour::Windows && gbk.is_none();
    // Without the mark, Visual Studio would read UTF-8 as GBK.
    let marked = |text: String| [BYTE_ORDER_MARK, text.as_bytes()].concat();
    let contents = gbk.unwrap_or_else(|| texts.map(marked).collect());
    let names = program.files.iter().map(|file| file.name.as_str());
    let files: Vec<(&str, Vec<u8>)> = names.zip(contents).collect();
    let (name, bytes) = match &files[..] {
        [(name, bytes)] => ((*name).to_owned(), bytes.clone()),
        _ => ([program.title().trim_end_matches(".c"), ".zip"].concat(), zip(&files)),
    };
    Download { name, bytes, fell_back }
}

/// The CRC-32 of a zip's entry. Faster ones bring a table that adds 16 kB to the download.
pub fn checksum(bytes: &[u8]) -> u32 {
    static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    CRC.checksum(bytes)
}

/// An archive with no compression. A zip crate would add to the download for three records.
pub fn zip(files: &[(&str, Vec<u8>)]) -> Vec<u8> {
    const VERSION: u16 = 20;
    const NAMES_ARE_UTF8: u16 = 1 << 11;
    const STORED: u16 = 0;
    const MIDNIGHT: u16 = 0;
    const FIRST_OF_JANUARY_1980: u16 = 0x21;
    let (mut archive, mut directory) = (Vec::new(), Vec::new());
    for (name, bytes) in files {
        let size = bytes.len() as u32;
        let description = [
            [VERSION, NAMES_ARE_UTF8, STORED, MIDNIGHT, FIRST_OF_JANUARY_1980]
                .map(u16::to_le_bytes)
                .as_flattened(),
            [checksum(bytes), size, size].map(u32::to_le_bytes).as_flattened(),
            [name.len() as u16, 0].map(u16::to_le_bytes).as_flattened(),
        ]
        .concat();
        let (name, offset) = (name.as_bytes(), (archive.len() as u32).to_le_bytes());
        let no_comment_or_attributes = [0; 10];
        directory.extend([&b"PK\x01\x02"[..], &VERSION.to_le_bytes(), &description].concat());
        directory.extend([&no_comment_or_attributes[..], &offset, name].concat());
        archive.extend([b"PK\x03\x04", &description[..], name, bytes].concat());
    }
    let counts = [0, 0, files.len() as u16, files.len() as u16].map(u16::to_le_bytes);
    let extent = [directory.len() as u32, archive.len() as u32].map(u32::to_le_bytes);
    let end = [b"PK\x05\x06", counts.as_flattened(), extent.as_flattened(), &[0, 0]].concat();
    [archive, directory, end].concat()
}
