//! Standard input from a pipe or a file, read as it comes, so that a bot can answer line by line.

use super::session::{Arrival, Input};
use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

const MAX_CHUNK_BYTES: u64 = 1 << 16;
/// What is already in the pipe should be there for the program's first `kbhit`.
const FIRST_WAIT: Duration = Duration::from_millis(10);

pub struct Pipe {
    /// `None` once the end has been told.
    chunks: Option<Receiver<Vec<u8>>>,
    has_waited: bool,
}

impl Pipe {
    pub fn open() -> Self {
        let (sender, chunks) = mpsc::sync_channel(1);
        thread::spawn(move || {
            let mut input = io::stdin().lock();
            while let Ok(bytes @ [_, ..]) = input.fill_buf() {
                let (mut chunk, length) = (bytes.to_vec(), bytes.len());
                input.consume(length);
                // A character or a line's end must not be cut in two.
                if chunk.ends_with(b"\r")
                    || str::from_utf8(&chunk).is_err_and(|it| it.error_len().is_none())
                {
                    input
                        .by_ref()
                        .take(MAX_CHUNK_BYTES)
                        .read_until(b'\n', &mut chunk)
                        .unwrap_or_default();
                }
                if sender.send(chunk).is_err() {
                    break;
                }
            }
        });
        Self { chunks: Some(chunks), has_waited: false }
    }
}

impl Input for Pipe {
    fn next(&mut self, wait: Duration, is_wanted: bool) -> io::Result<Option<Arrival>> {
        let Some(chunks) = self.chunks.as_ref().filter(|_| is_wanted) else {
            thread::sleep(wait);
            return Ok(None);
        };
        let has_waited = std::mem::replace(&mut self.has_waited, true);
        Ok(match chunks.recv_timeout(if has_waited { wait } else { FIRST_WAIT }) {
            Ok(bytes) => Some(Arrival::Bytes(bytes)),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => self.chunks.take().map(|_| Arrival::End),
        })
    }
}
