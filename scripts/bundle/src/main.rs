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
const SHELL: [&str; 8] =
    ["panel", "lazy-boards", "engine", "links", "surroundings", "frame", "page", "element"];
const SCRIPT_SOURCE: &str = r#" src="glass-arcade.js">"#;
const ARCADE_MARK: &str = r#"data-page="arcade""#;

/// `ownFile` in www/page.js makes the same files, for the arcade to offer as downloads.
fn main() -> Result<()> {
    let out = PathBuf::from(env::var("TRUNK_STAGING_DIR").map_err(|_| "this is run by Trunk")?);
    // Downloads carry the icon inside them. The site links to it, since a strict policy forbids `data:`.
    let icon = format!("data:image/svg+xml;base64,{}", BASE64.encode(fs::read("www/icon.svg")?));
    let script = in_ascii(&script(&out, &icon)?);
    // Trunk's copy of the page has its reloading script in it while it serves.
    let index = page(&out.join("index.html"))?;
    if script.contains("</script") || script.contains("<!--") {
        return Err("the script cannot go inside a page, as it holds </script or <!--".into());
    }
    let single =
        index.replacen("icon.svg", &icon, 1).replacen(SCRIPT_SOURCE, &format!(">{script}"), 1);
    fs::write(out.join("glass-arcade.html"), single)?;
    fs::write(out.join("embed.html"), index.replacen(ARCADE_MARK, r#"data-page="embed""#, 1))?;
    fs::write(out.join("glass-arcade.js"), script)?;
    Ok(())
}

/// The page without its indentation, or the lines that are meant for Trunk.
fn page(file: &Path) -> Result<String> {
    let page = read(file)?;
    if !page.contains(SCRIPT_SOURCE) || !page.contains(ARCADE_MARK) {
        return Err(format!("index.html must have{SCRIPT_SOURCE} and {ARCADE_MARK}").into());
    }
    let is_kept = |line: &&str| !line.is_empty() && !line.starts_with("<link data-trunk");
    Ok(page.lines().map(str::trim).filter(is_kept).flat_map(|line| [line, "\n"]).collect())
}

fn script(out: &Path, icon: &str) -> Result<String> {
    let (wasm_file, glue_file) = (out.join("glass-arcade_bg.wasm"), out.join("glass-arcade.js"));
    // Base64 hides repeats from the server's gzip, so the wasm is compressed first.
    let wasm = BASE64.encode(compress(&fs::read(&wasm_file)?)?);
    let glue = compact(&read(&glue_file)?);
    fs::remove_file(wasm_file)?;
    fs::remove_file(glue_file)?;

    let mut styles: Vec<PathBuf> =
        fs::read_dir("www/styles")?.flatten().map(|file| file.path()).collect();
    styles.sort();
    let styles = literal(&join(&styles)?.replace('\n', " "));
    let page = literal(&page(Path::new("index.html"))?.replacen("icon.svg", icon, 1));
    let shell = join(&SHELL.map(|name| PathBuf::from(format!("www/{name}.js"))))?;
    // Each element calls `createGlue` for a wasm instance of its own. Everything is inside the one
    // function, whose source the script can then offer as a download.
    Ok(format!(
        "(function glassArcade() {{\n/*! Glass Arcade. MIT or Apache-2.0. */\n\"use strict\";\n\
         const WASM = \"{wasm}\";\nconst STYLES = {styles};\nconst PAGE = {page};\n\
         function createGlue() {{\n{glue}return wasm_bindgen;\n}}\n{shell}}})();\n"
    ))
}

/// Zopfli writes the same format 4% smaller, and takes seconds over it.
fn compress(bytes: &[u8]) -> Result<Vec<u8>> {
    if env::var("TRUNK_PROFILE").as_deref() != Ok("release") {
        return Ok(miniz_oxide::deflate::compress_to_vec_zlib(bytes, 1));
    }
    let options = zopfli::Options { iteration_count: 5.try_into()?, ..zopfli::Options::default() };
    let mut packed = Vec::new();
    zopfli::compress(options, zopfli::Format::Zlib, bytes, &mut packed)?;
    Ok(packed)
}

/// `text` as a JavaScript string that is safe inside a page.
fn literal(text: &str) -> String {
    let escapes = [("\\", "\\\\"), ("`", "\\`"), ("${", "\\${"), ("</", "<\\/")];
    format!("`{}`", escapes.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to)))
}

/// A page in another encoding, such as GBK, would read the script in that encoding too.
fn in_ascii(script: &str) -> String {
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    script.encode_utf16().map(escape).collect()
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
