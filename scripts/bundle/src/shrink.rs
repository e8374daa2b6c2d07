//! Making things smaller. A release takes its time over this, and a development build does not.

use crate::{Result, read};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

pub fn is_release() -> bool {
    env::var("TRUNK_PROFILE").as_deref() == Ok("release")
}

/// Runs the program in `minify/` on these files.
pub fn minify_files(job: &str, files: &[&Path]) -> Result<()> {
    if !is_release() {
        return Ok(());
    }
    let status = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--manifest-path", "scripts/bundle/minify/Cargo.toml", "--", job])
        .args(files)
        .status()?;
    if !status.success() {
        return Err(format!("the {job} could not be minified").into());
    }
    Ok(())
}

/// The same for a text, by way of a file in `folder`.
pub fn minify(job: &str, text: &str, folder: &Path) -> Result<String> {
    let file = folder.join(job);
    fs::write(&file, text)?;
    minify_files(job, &[&file])?;
    let minified = read(&file)?;
    fs::remove_file(file)?;
    Ok(minified)
}

/// Zopfli writes the same format 4% smaller, and takes seconds over it.
pub fn deflate(bytes: &[u8]) -> Result<Vec<u8>> {
    if !is_release() {
        return Ok(miniz_oxide::deflate::compress_to_vec_zlib(bytes, 1));
    }
    // Each block has a code of its own, and a wasm has more unlike parts than the default 15.
    let options = zopfli::Options { maximum_block_splits: 100, ..zopfli::Options::default() };
    let mut packed = Vec::new();
    zopfli::compress(options, zopfli::Format::Zlib, bytes, &mut packed)?;
    Ok(packed)
}

/// A seventh smaller still, but slower to unpack. Only a release can be packed so.
pub fn lzma(bytes: &[u8], folder: &Path) -> Result<Vec<u8>> {
    if !is_release() {
        return Err("a script for one game needs trunk build --release".into());
    }
    let file = folder.join("lzma");
    fs::write(&file, bytes)?;
    minify_files("lzma", &[&file])?;
    let packed = fs::read(&file)?;
    fs::remove_file(file)?;
    Ok(packed)
}
