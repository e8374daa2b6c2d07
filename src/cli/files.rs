//! Writing the files that a call names, without ever losing what they held for nothing.

use super::output::{Failure, cannot_write};
use std::fs::{self, File};
use std::io;
use std::path::Path;

/// Finds out before any long work whether the file can be written, and leaves it as it is.
pub fn check_writable(path: &Path) -> Result<(), Failure> {
    let outcome = match fs::metadata(path) {
        // Opening a named pipe would wait for its reader, and closing it would send that away.
        Ok(found) if !found.is_file() && !found.is_dir() => Ok(()),
        Ok(_) => File::options().append(true).open(path).map(drop),
        Err(_) if path.is_symlink() => Ok(()),
        Err(_) => File::create_new(path).map(drop).and_then(|()| fs::remove_file(path)),
    };
    outcome.map_err(|error| cannot_write(path.display(), &error))
}

pub fn replace(path: &Path, text: impl AsRef<[u8]>) -> Result<(), Failure> {
    let text = text.as_ref();
    let outcome = if path.is_file() { swap_in(path, text) } else { fs::write(path, text) };
    outcome.map_err(|error| cannot_write(path.display(), &error))
}

/// The text goes into a new file, which takes the old one's place only once it is whole.
fn swap_in(path: &Path, text: &[u8]) -> io::Result<()> {
    let old = fs::canonicalize(path)?;
    let new = old.with_file_name(format!(".arcade-{}.tmp", std::process::id()));
    fs::write(&new, text)
        .and_then(|()| fs::set_permissions(&new, fs::metadata(&old)?.permissions()))
        .and_then(|()| fs::rename(&new, &old))
        .inspect_err(|_| fs::remove_file(&new).unwrap_or_default())
}
