//! Turns what Trunk has built into the arcade's files.
//!
//! One classic script with the wasm inside it is the only form that starts on every host:
//! `file://` and sandboxed frames refuse modules and `fetch`, and some servers mislabel wasm.
//! This is a Rust program so that the build needs neither a shell nor Node.js.
//!
//! If `ARCADE_GAME` names a game, the wasm has that game alone, and only its script is written.

mod editors;
mod files;
mod manual;
mod offline;
mod options;
mod script;
mod shrink;

use std::path::{Path, PathBuf};
use std::{env, error::Error, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("TRUNK_STAGING_DIR").map_err(|_| "this is run by Trunk")?);
    if let Ok(game) = env::var("ARCADE_GAME") {
        let script = script::build(&out, Some(&game), &[])?;
        return Ok(fs::write(out.join(format!("glass-arcade-{game}.js")), script)?);
    }
    let script = script::build(&out, None, &files::for_download()?)?;
    for file in files::for_site(&out)? {
        fs::write(out.join(file.name), file.pieces.join(&script))?;
    }
    fs::write(out.join("glass-arcade.d.ts"), editors::types()?)?;
    fs::write(out.join("custom-elements.json"), editors::manifest()?)?;
    manual::write(&out.join("manual"))?;
    // The other pages have been made from index.html by now, and so get none of this.
    offline::add(&out, &script)
}

fn read(file: impl AsRef<Path>) -> Result<String> {
    let file = file.as_ref();
    fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()).into())
}

/// Replaces a mark that must be there.
fn replace(text: &str, mark: &str, with: &str) -> Result<String> {
    let (before, after) = split(text, mark)?;
    Ok([before, with, after].concat())
}

fn split<'a>(text: &'a str, mark: &str) -> Result<(&'a str, &'a str)> {
    text.split_once(mark).ok_or_else(|| format!("the bundler expected to find {mark}").into())
}
