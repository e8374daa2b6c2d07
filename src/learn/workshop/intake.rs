//! Files on their way in: which of them are a program's, and which program they belong to.

use super::highlight::{Kind, Lexer};
pub use super::program::MAX_FILES;
use super::program::{MAX_PROGRAM_BYTES, is_source_name, too_large};
use super::{Document, Program, words as say};
use crate::c::{self, Code};
use crate::text::{Problem, excerpt};

/// UTF-16 takes twice the room. Of a larger file no more than this need be read to refuse it.
pub const MAX_FILE_BYTES: usize = 2 * MAX_PROGRAM_BYTES + 4;

/// What compilers and editors put beside a project's own files.
const CLUTTER: [&str; 8] =
    ["x64", "x86", "debug", "release", "ipch", "build", "cmake-build-debug", "__macosx"];

/// Whether a folder inside a project can hold the learner's own files.
pub fn is_own_folder(name: &str) -> bool {
    !name.starts_with('.') && !CLUTTER.contains(&name.to_ascii_lowercase().as_str())
}

/// Whether the file at this path is worth reading. The outermost folder is the one that was chosen.
pub fn is_wanted(path: &str) -> bool {
    let mut parts = path.split('/');
    let name = parts.next_back().unwrap_or_default();
    is_source_name(name) && !name.starts_with('.') && parts.skip(1).all(is_own_folder)
}

/// The program that some files make, named after their folder.
pub fn gather(files: &[c::File]) -> Result<Program, Problem> {
    let wanted: Vec<&c::File> = files.iter().filter(|file| is_wanted(&file.name)).collect();
    let Some(first) = wanted.first() else {
        return Err(Problem::new("no-source", say::no_source()));
    };
    if wanted.iter().any(|file| file.bytes.len() >= MAX_FILE_BYTES) {
        return Err(too_large());
    }
    let folders = first.name.rmatch_indices('/').map(|(slash, _)| &first.name[..=slash]);
    let mut shared = folders.filter(|folder| wanted.iter().all(|it| it.name.starts_with(folder)));
    let folder = shared.next().unwrap_or_default();
    let read = |file: &&c::File| Document::read(&file.name[folder.len()..], &file.bytes);
    let (mut documents, others): (Vec<_>, Vec<_>) = wanted.iter().map(read).partition(has_main);
    documents.extend(others);
    if let Some(binary) = documents.iter().find(|file| file.text.contains('\0')) {
        return Err(Problem::new("no-source", say::not_text(excerpt(&binary.name))));
    }
    let name = folder.split('/').next().unwrap_or_default().to_owned();
    let program = Program { name, ..Program::of(documents) };
    program.check().map(|()| program)
}

/// The open program with the new files added, if they are more of it and overwrite nothing.
pub fn join(open: &Program, new: &Program) -> Option<Program> {
    let mut joined = open.clone();
    for file in &new.files {
        match open.place_of(&file.name).map(|place| &open.files[place]) {
            Some(old) if old.text == file.text => {}
            None if !has_main(file) || !open.files.iter().any(has_main) => {
                joined.files.push(file.clone());
            }
            _ => return None,
        }
    }
    joined.check().ok().map(|()| joined)
}

fn has_main(file: &Document) -> bool {
    let mut lexer = Lexer::default();
    let is_main = |&(kind, text): &(Kind, &str)| kind == Kind::Function && text == "main";
    file.text.lines().any(|line| lexer.pieces(line).iter().any(is_main))
}

/// The name of the header that a problem says is missing.
pub fn missing_header(problem: &c::Problem) -> Option<String> {
    let line = problem.excerpt.concat();
    let name = line.split(['"', '<', '>']).nth(1).filter(|_| problem.code == Code::MissingFile)?;
    let name = name.rsplit(['/', '\\']).next().filter(|name| is_source_name(name))?;
    Some(name.to_owned())
}
