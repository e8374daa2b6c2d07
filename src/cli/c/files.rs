//! Reading a program's source and data files.

use super::words as say;
use crate::c::limits::{MAX_FILE_BYTES, MAX_FILES, MAX_SOURCE_BYTES};
use crate::c::{Encoding, File, extension};
use crate::cli::output::Failure;
use crate::text::Problem;
use std::ffi::OsStr;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub fn cannot_read(name: &str, error: &io::Error) -> Failure {
    Failure::File(Problem::new("cannot-read", say::cannot_read(name, error.to_string())))
}

/// One byte more than the limit is enough to refuse it.
fn contents(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A zip from a Chinese Windows unpacks to names in GBK.
fn name_of(name: &OsStr) -> String {
    name.to_str().map_or_else(|| Encoding::Gbk.decode(name.as_encoded_bytes()), str::to_owned)
}

fn read_up_to(path: &Path, limit: usize) -> Result<File, Failure> {
    let name = name_of(path.as_os_str());
    let bytes = contents(path, limit).map_err(|error| cannot_read(&name, &error))?;
    Ok(File::new(&name, bytes))
}

pub fn read(path: &Path) -> Result<File, Failure> {
    read_up_to(path, MAX_SOURCE_BYTES)
}

/// Windows reads the `\r\n` of a text file as `\n`. A file with a zero byte is no text.
pub fn read_data(paths: &[PathBuf]) -> Result<Vec<File>, Failure> {
    let (mut files, mut room) = (Vec::new(), MAX_FILE_BYTES);
    for path in paths {
        let mut file = read_up_to(path, room)?;
        if file.bytes.len() > room || files.len() == MAX_FILES {
            let message = say::too_much_data(MAX_FILES, MAX_FILE_BYTES >> 20);
            return Err(Failure::File(Problem::new("too-large", message)));
        }
        room -= file.bytes.len();
        if !file.bytes.contains(&0) {
            let lines = file.bytes.split(|&byte| byte == b'\n');
            let lines: Vec<_> = lines.map(|it| it.strip_suffix(b"\r").unwrap_or(it)).collect();
            file.bytes = lines.join(&b'\n');
        }
        files.push(file);
    }
    Ok(files)
}

/// A header, whatever the case of its letters. Messages quote what a program includes, so only
/// files that are named as source can be included.
pub fn find_header(path: &str) -> Option<Vec<u8>> {
    if !matches!(&*extension(path), "h" | "hpp" | "c" | "cpp" | "inc" | "def") {
        return None;
    }
    let mut found = PathBuf::from(if path.starts_with('/') { "/" } else { "." });
    for part in path.split('/').filter(|part| !part.is_empty()) {
        found = Some(found.join(part)).filter(|exact| exact.exists()).or_else(|| {
            let entries = fs::read_dir(&found).ok()?.flatten();
            let alike =
                entries.filter(|entry| name_of(&entry.file_name()).eq_ignore_ascii_case(part));
            alike.map(|entry| entry.path()).min()
        })?;
    }
    if found.is_file() { contents(&found, MAX_SOURCE_BYTES).ok() } else { None }
}
