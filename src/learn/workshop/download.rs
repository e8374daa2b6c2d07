//! A program as a file that a compiler on the learner's own computer can open.

use super::Program;
use super::program::{BYTE_ORDER_MARK, in_gbk};
use crate::learn::zip::zip;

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
