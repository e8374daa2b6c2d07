//! Turns whatever a teacher brings into plain text.
//!
//! Archives and mails are opened until only documents are left. A file is known by its first
//! bytes, since its name often lies. One that cannot be read costs only itself.
//!
//! `rawzip` (2 kB of gzip) and `xmlparser` (8 kB) do the reading, where `zip` would add 59 kB and
//! `quick-xml` 9 kB. `calamine` and the mail and HTML crates need tables of encodings or entities.

mod archive;
mod encoding;
mod headings;
mod html;
mod layout;
mod mail;
mod office;
mod table;
mod words;

pub use encoding::{ENCODINGS, encoding_named};
pub use headings::Heading;
pub use html::{to_text as html_to_text, unescape};
pub use table::{Line, MAX_CELLS, MAX_ROWS};

use crate::c::{File, extension};
use crate::task::Budget;
use crate::text::{Problem, Text};
use archive::Entry;
use words as say;

/// Of the files that are given, in all. Room for a thousand full games of Snake.
pub const MAX_BYTES: usize = 64 << 20;
/// Of all that comes out of archives and mails.
pub const MAX_UNPACKED_BYTES: usize = 128 << 20;
pub const MAX_FILES: usize = 10_000;
/// Archives and parts of mails, one inside another.
pub const MAX_DEPTH: usize = 8;
/// Pictures and the like in an archive are not unpacked, so they do not use up the limit.
const NEVER_TEXT: &str = "jpg jpeg png gif bmp heic webp mp4 mov pdf exe rar 7z";
/// What an IDE adds to a pupil's folder.
const OF_AN_IDE: &str =
    "sln vcxproj filters user cbp dev layout depend obj o pdb idb ilk ipch tlog";
/// Older Office files, and others that may look like text at first.
const SIGNATURES: [&[u8]; 5] = [b"\xd0\xcf\x11\xe0", b"%PDF-", b"Rar!", b"7z\xbc", b"\x89PNG"];

#[derive(Clone, Debug, Default)]
pub struct Document {
    /// With the names of all that it was inside, parted by `/`. Pasted text has none.
    pub name: String,
    /// Without markup or a mail's quoting. Lines end in `\n`.
    pub text: String,
    /// What a text file was read as.
    pub encoding: Option<&'static str>,
    /// Who sent the mail that it came in.
    pub sender: Option<String>,
    /// Whether tabs, and nothing else, part its cells.
    pub is_sheet: bool,
}

impl Document {
    /// The rows that are not empty.
    pub async fn rows(&self, budget: &mut Budget) -> Result<Vec<Line>, Problem> {
        table::read(&self.text, self.is_sheet, budget).await
    }

    /// An entry for [`Unpacked::problems`].
    pub fn refuse(&self, problem: Problem) -> (String, Problem) {
        naming(&self.name, problem)
    }
}

#[derive(Debug, Default)]
pub struct Unpacked {
    pub documents: Vec<Document>,
    /// Each file that could not be read, and why. The problem's text names the file too.
    pub problems: Vec<(String, Problem)>,
}

/// A file that has still to be looked at.
#[derive(Default)]
struct Parcel {
    name: String,
    bytes: Vec<u8>,
    sender: Option<String>,
    /// The encoding that a mail declares.
    encoding: Option<&'static str>,
    form: Form,
    depth: usize,
}

/// What the mail around a parcel says that it is.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Form {
    #[default]
    Unknown,
    Html,
    MailPart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Refusal {
    NotText,
    Damaged,
    Locked,
    TooLarge,
}

impl Refusal {
    fn of(self, name: &str) -> (String, Problem) {
        let (code, reason) = match self {
            Self::NotText => ("not-text", say::not_text()),
            Self::Damaged => ("not-text", say::damaged()),
            Self::Locked => ("not-text", say::locked()),
            Self::TooLarge => {
                let [given, unpacked] = [MAX_BYTES, MAX_UNPACKED_BYTES].map(|bytes| bytes >> 20);
                ("file-too-large", say::too_large(given, unpacked, MAX_FILES, MAX_DEPTH))
            }
        };
        naming(name, Problem::new(code, reason))
    }
}

fn naming(name: &str, problem: Problem) -> (String, Problem) {
    let file = if name.is_empty() { Text::default() } else { say::not_read(name) };
    (name.to_owned(), Problem::new(problem.code, file.then(problem.text)))
}

/// The bytes that may still be unpacked.
struct Room(usize);

impl Room {
    fn take(&mut self, bytes: usize) -> Result<(), Refusal> {
        self.0 = self.0.checked_sub(bytes).ok_or(Refusal::TooLarge)?;
        Ok(())
    }
}

struct Unpacker<'a> {
    found: Unpacked,
    /// What has just come out of the parcel in hand.
    inside: Vec<Parcel>,
    room: Room,
    encoding: Option<&'static str>,
    budget: &'a mut Budget,
}

/// Every text file is read in `encoding`, if one is given. The documents keep the files' order.
pub async fn unpack(
    files: &[File],
    encoding: Option<&'static str>,
    budget: &mut Budget,
) -> Unpacked {
    let (found, room) = (Unpacked::default(), Room(MAX_UNPACKED_BYTES));
    let mut unpacker = Unpacker { found, inside: Vec::new(), room, encoding, budget };
    let (mut given, mut count) = (0, 0);
    for File { name, bytes } in files.iter().filter(|file| !is_clutter(&file.name)) {
        given += bytes.len();
        if given > MAX_BYTES {
            unpacker.found.problems.push(Refusal::TooLarge.of(name));
            continue;
        }
        let first = Parcel { name: name.clone(), bytes: bytes.clone(), ..Parcel::default() };
        let mut waiting = vec![first];
        while let Some(parcel) = waiting.pop() {
            count += usize::from(parcel.form != Form::MailPart);
            if count > MAX_FILES {
                unpacker.found.problems.push(Refusal::TooLarge.of(&parcel.name));
                return unpacker.found;
            }
            if let Err(refusal) = unpacker.open(&parcel).await {
                unpacker.found.problems.push(refusal.of(&parcel.name));
            }
            while let Some(inner) = unpacker.inside.pop() {
                waiting.push(Parcel { depth: parcel.depth + 1, ..inner });
            }
        }
    }
    unpacker.found
}

/// How much of another file is worth reading, after these. Enough of it is read to refuse it.
pub fn wanted_bytes(so_far: &[File], path: &str) -> usize {
    let bytes: usize = so_far.iter().map(|file| file.bytes.len()).sum();
    match () {
        () if is_clutter(path) || so_far.len() > MAX_FILES => 0,
        () if is_listed(NEVER_TEXT, &extension(path)) => 1,
        () => MAX_BYTES.saturating_sub(bytes) + 1,
    }
}

pub fn is_source(name: &str) -> bool {
    is_listed("c h cpp", &extension(name))
}

/// What systems and editors leave beside people's own files.
fn is_clutter(path: &str) -> bool {
    let is_hidden = |part: &str| part.starts_with('.') && part.contains(char::is_alphanumeric);
    let mut parts = path.rsplit('/');
    let name = parts.next().unwrap_or_default();
    is_hidden(name)
        || name.starts_with("~$")
        || matches!(name, "Thumbs.db" | "desktop.ini")
        || is_listed(OF_AN_IDE, &extension(name))
        || parts.any(|folder| matches!(folder, "__MACOSX" | ".git" | ".vs" | ".vscode" | "x64"))
}

impl Unpacker<'_> {
    async fn open(&mut self, parcel: &Parcel) -> Result<(), Refusal> {
        let bytes = &parcel.bytes[..];
        self.budget.spend(100 + bytes.len()).await;
        if parcel.depth > MAX_DEPTH {
            Err(Refusal::TooLarge)
        } else if is_listed(NEVER_TEXT, &extension(&parcel.name)) && parcel.form != Form::MailPart {
            Err(Refusal::NotText)
        } else if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06") {
            self.open_archive(parcel).await
        } else if parcel.form == Form::MailPart || mail::is_mail(bytes) {
            mail::open(parcel, &mut self.room, &mut self.inside)
        } else {
            self.read_text(parcel)
        }
    }

    async fn open_archive(&mut self, parcel: &Parcel) -> Result<(), Refusal> {
        let archive = archive::open(&parcel.bytes)?;
        let entries = Entry::all_in(&archive)?;
        let sender = || parcel.sender.clone();
        let path_of = |inner: &str| [&parcel.name, "/", inner].concat().trim_matches('/').into();
        if let Some(parts) = office::read(&entries, &mut self.room, self.budget).await? {
            for part in parts {
                let name = path_of(&part.name);
                self.found.documents.push(Document { name, sender: sender(), ..part });
            }
            return Ok(());
        }
        for entry in entries.iter().filter(|entry| !is_clutter(&entry.name)) {
            let name: String = path_of(&entry.name);
            let bytes = match is_listed(NEVER_TEXT, &extension(&name)) {
                true => Err(Refusal::NotText),
                false => entry.unpack(&mut self.room),
            };
            self.budget.spend(100 + entry.size.min(MAX_BYTES)).await;
            match bytes {
                Ok(bytes) => {
                    self.inside.push(Parcel { name, bytes, sender: sender(), ..Parcel::default() });
                }
                Err(refusal) => self.found.problems.push(refusal.of(&name)),
            }
        }
        Ok(())
    }

    fn read_text(&mut self, parcel: &Parcel) -> Result<(), Refusal> {
        let Parcel { name, bytes, sender, .. } = parcel;
        // Pasted text is right as it is, whatever was chosen for the other files.
        let chosen = self.encoding.filter(|_| !name.is_empty());
        let (text, encoding) = encoding::read(bytes, chosen, parcel.encoding);
        let text = text.trim_end_matches('\0');
        if SIGNATURES.iter().any(|signature| bytes.starts_with(signature)) || is_binary(text) {
            return Err(Refusal::NotText);
        }
        // Old Macs end lines with `\r`. Anywhere else a lone one is a stray.
        let text = text.replace('\r', if text.contains('\n') { "" } else { "\n" });
        let text = if is_source(name) {
            text
        } else if parcel.form == Form::Html
            || is_listed("html htm", &extension(name))
            || html::is_html(&text)
        {
            mail::without_quoting(&html::to_text(&text))
        } else {
            mail::without_quoting(&mail::without_stray_coding(text))
        };
        let (name, sender, encoding) = (name.clone(), sender.clone(), Some(encoding));
        self.found.documents.push(Document { name, text, encoding, sender, is_sheet: false });
        Ok(())
    }
}

/// One byte in ten of a picture or a program is a control character, and often far more.
fn is_binary(text: &str) -> bool {
    let start = &text.as_bytes()[..text.len().min(2000)];
    let controls = start.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25)).count();
    controls > 3 + start.len() / 100
}

/// Whether `word` is among `words`, which are parted by spaces.
pub fn is_listed(words: &str, word: &str) -> bool {
    !word.is_empty() && words.split(' ').any(|listed| listed == word)
}
