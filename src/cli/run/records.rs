//! The file of `--records`. Each line is written at once, so an interrupted run keeps its games.

use crate::cli::files;
use crate::cli::output::{Failure, cannot_write};
use crate::play::Session;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

pub struct Records<'a> {
    path: &'a Path,
    /// Opened with the first record, so that a run without a game leaves the file as it was.
    file: Option<File>,
}

impl<'a> Records<'a> {
    pub fn new(path: &'a Path) -> Result<Self, Failure> {
        files::check_writable(path)?;
        Ok(Self { path, file: None })
    }

    pub fn add(&mut self, session: &Session) -> Result<(), Failure> {
        let line = session.record().to_line() + "\n";
        self.write(&line).map_err(|error| cannot_write(self.path.display(), &error))
    }

    fn write(&mut self, line: &str) -> io::Result<()> {
        let file = match self.file.take() {
            Some(file) => file,
            None => File::create(self.path)?,
        };
        self.file.insert(file).write_all(line.as_bytes())
    }
}
