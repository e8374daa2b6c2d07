//! Making things smaller. A release takes its time over this, and a development build does not.

use crate::{Result, read};
use std::path::{Path, PathBuf};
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

/// Packs a wasm file a fifth smaller than zlib, which makes it slower to unpack.
pub fn pack(wasm: &Path) -> Result<()> {
    if !is_release() {
        return Err("a script for one game needs trunk build --release".into());
    }
    minify_files("pack", &[wasm])
}

/// Takes out of a wasm file what no game needs, and gives that packed.
pub fn take_second_part(wasm: &Path) -> Result<Vec<u8>> {
    if !is_release() {
        return Ok(Vec::new());
    }
    let target = PathBuf::from(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    let linked = target.join("wasm32-unknown-unknown/wasm/glass_arcade.wasm");
    let second = wasm.with_extension("second");
    minify_files("split", &[wasm, &linked, &second])?;
    let packed = fs::read(&second)?;
    fs::remove_file(second)?;
    Ok(packed)
}
