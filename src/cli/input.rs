//! Reading files and typed lines, never more of either than a stated limit.

use super::output::Failure;
use super::words as say;
use crate::c;
use crate::classroom::documents;
use crate::decode::decode;
use crate::text::Problem;
use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::{Path, PathBuf};

/// In bytes. No move comes near it.
pub const MAX_LINE: usize = 1000;

/// The bytes of a file, or of standard input for `-`.
pub fn read_file(path: &Path, most: usize) -> Result<Vec<u8>, Failure> {
    let name = path.display().to_string();
    let bytes = read_start(path, most + 1).map_err(|error| cannot_read(&name, &error))?;
    if bytes.len() > most {
        return Err(Failure::File(Problem::new("file-too-large", say::too_large(name, most))));
    }
    Ok(bytes)
}

/// Files, and all that folders hold at any depth, in the order of their names.
pub fn read_files(paths: &[PathBuf]) -> Result<Vec<c::File>, Failure> {
    let mut files = Vec::new();
    let mut waiting: Vec<PathBuf> = paths.iter().rev().cloned().collect();
    while let Some(path) = waiting.pop() {
        let name = path.display().to_string().replace(std::path::MAIN_SEPARATOR, "/");
        let failure = |error| cannot_read(&name, &error);
        if path.is_dir() {
            let entries = path.read_dir().map_err(failure)?.flatten();
            // A link to a folder could lead round in a circle, and a pipe could wait for ever.
            let is_plain = |path: &PathBuf| path.is_file() || (path.is_dir() && !path.is_symlink());
            let mut inside: Vec<_> = entries.map(|entry| entry.path()).filter(is_plain).collect();
            inside.sort();
            waiting.extend(inside.into_iter().rev());
        } else if let wanted @ 1.. = documents::wanted_bytes(&files, &name) {
            files.push(c::File::new(&name, read_start(&path, wanted).map_err(failure)?));
        }
    }
    Ok(files)
}

fn read_start(path: &Path, length: usize) -> io::Result<Vec<u8>> {
    let is_input = path == Path::new("-");
    let source: Box<dyn Read> =
        if is_input { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(length as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A file as text, in whichever encoding it was saved.
pub fn read_text(path: &Path, most: usize) -> Result<String, Failure> {
    let bytes = read_file(path, most)?;
    // How ZIP archives, such as .xlsx, and the older Office files start.
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        let text = say::not_text(path.display().to_string());
        return Err(Failure::File(Problem::new("not-text", text)));
    }
    Ok(decode(&bytes))
}

fn cannot_read(name: &str, error: &io::Error) -> Failure {
    Failure::File(Problem::new("cannot-read", say::cannot_read(name, error.to_string())))
}

/// Standard input, a line at a time.
#[derive(Default)]
pub struct Keyboard {
    /// A line that is too long is refused at once, and the rest of it is skipped afterwards.
    within_long_line: bool,
}

impl Keyboard {
    /// The next line or its refusal, or nothing at the end of the input.
    pub fn read_line(&mut self) -> Result<Option<Result<String, Problem>>, Failure> {
        let (mut input, mut line) = (io::stdin().lock(), Vec::new());
        let failure = |error| cannot_read("-", &error);
        if self.within_long_line {
            input.skip_until(b'\n').map_err(failure)?;
        }
        input.take(MAX_LINE as u64 + 1).read_until(b'\n', &mut line).map_err(failure)?;
        self.within_long_line = line.len() > MAX_LINE && !line.ends_with(b"\n");
        if self.within_long_line {
            return Ok(Some(Err(Problem::new("line-too-long", say::line_too_long(MAX_LINE)))));
        }
        Ok((!line.is_empty()).then(|| Ok(decode(&line))))
    }
}
