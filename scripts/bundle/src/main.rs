//! Turns what Trunk has built into the arcade's four files.
//!
//! One classic script with the wasm inside it is the only form that starts on every host:
//! `file://` and sandboxed frames refuse modules and `fetch`, and some servers mislabel wasm.
//! This is a Rust program so that the build needs neither a shell nor Node.js.

use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use std::path::{Path, PathBuf};
use std::{env, error::Error, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The shell's files, in the order in which they are joined.
const SHELL: [&str; 4] = ["www/panel.js", "www/engine.js", "www/page.js", "www/element.js"];
const SCRIPT_TAG: &str = r#"<script src="glass-arcade.js"></script>"#;

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("TRUNK_STAGING_DIR").map_err(|_| "this is run by Trunk")?);
    let script = script(&out)?;
    fs::write(out.join("glass-arcade.js"), &script)?;

    let index = read(&out.join("index.html"))?;
    if !index.contains(SCRIPT_TAG) || script.contains("</script") || script.contains("<!--") {
        return Err("the script cannot be put inside the page".into());
    }
    let single = index.replacen(SCRIPT_TAG, &format!("<script>{script}</script>"), 1);
    fs::write(out.join("glass-arcade.html"), single)?;
    Ok(())
}

fn script(out: &Path) -> Result<String> {
    let (wasm_file, glue_file) = (out.join("glass-arcade_bg.wasm"), out.join("glass-arcade.js"));
    // Base64 hides repeats from the server's gzip, so the wasm is compressed first.
    let level = if env::var("TRUNK_PROFILE").as_deref() == Ok("release") { 10 } else { 1 };
    let wasm = BASE64.encode(miniz_oxide::deflate::compress_to_vec_zlib(&fs::read(&wasm_file)?, level));
    let glue = compact(&read(&glue_file)?);
    fs::remove_file(wasm_file)?;
    fs::remove_file(glue_file)?;

    let mut styles: Vec<PathBuf> = fs::read_dir("www/styles")?.flatten().map(|file| file.path()).collect();
    styles.sort();
    let styles = join(&styles)?.replace('\n', " ").replace('\\', "\\\\");
    let shell = join(&SHELL.map(PathBuf::from))?;
    // Each element calls `createGlue` for a wasm instance of its own.
    Ok(format!(
        "/*! Glass Arcade. MIT or Apache-2.0. */\n(() => {{\n\"use strict\";\nconst WASM = \"{wasm}\";\n\
         const STYLES = `{styles}`;\nfunction createGlue() {{\n{glue}return wasm_bindgen;\n}}\n{shell}}})();\n"
    ))
}

fn join(files: &[PathBuf]) -> Result<String> {
    files.iter().map(|file| Ok(compact(&read(file)?))).collect()
}

fn read(file: &Path) -> Result<String> {
    fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()).into())
}

/// Drops indentation, blank lines, and comments that have their lines to themselves.
fn compact(source: &str) -> String {
    let (mut kept, mut in_comment) = (String::new(), false);
    for line in source.lines().map(str::trim) {
        let has_code_after = line.contains("*/") && !line.ends_with("*/");
        if in_comment || (line.starts_with("/*") && !has_code_after) {
            in_comment = !line.ends_with("*/");
        } else if !line.is_empty() && !line.starts_with("//") {
            kept.extend([line, "\n"]);
        }
    }
    kept
}
