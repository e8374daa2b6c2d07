//! Joins the wasm, its glue, the styles and the shell. `www/bundle.d.ts` describes the result.

use crate::files::File;
use crate::{Result, read, replace, shrink};
use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use std::fs;
use std::path::Path;

/// The shell's files, in the order in which they are joined.
const SHELL: [&str; 15] = [
    "unpack/deflate",
    "unpack/lzma",
    "unpack/streams",
    "panel",
    "lazy-boards",
    "second-part",
    "program",
    "scripts",
    "engine",
    "links",
    "surroundings",
    "frame",
    "page",
    "workshop",
    "element",
];

/// Only the second part needs the style sheets whose names start like this.
const TOOL_STYLES: [&str; 3] = ["lesson", "teacher", "workshop"];

/// How wasm-bindgen's glue ends, with its many ways to fetch a module.
const GLUE_ENDING: &str = "return Object.assign(__wbg_init, { initSync }, exports);";
/// The one way that the shell needs. The minifier then drops the others.
const OUR_ENDING: &str = "return Object.assign(async (module, takeOver) => {
    const instance = await WebAssembly.instantiate(module, __wbg_get_imports());
    const before = wasm;
    __wbg_finalize_init(instance, module);
    takeOver?.(before, wasm);
}, exports);";

struct Program {
    wasm: Vec<u8>,
    /// How long the wasm is unpacked, if its packing does not say.
    length: usize,
    second_part: Vec<u8>,
    glue: String,
}

/// The script of one `game`, or else of the whole arcade. It uses up Trunk's files in `out`.
pub fn build(out: &Path, game: Option<&str>, downloads: &[File]) -> Result<String> {
    let Program { wasm, length, second_part, glue } = take_program(out, game.is_some())?;
    let tool_styles = if game.is_some() { String::new() } else { styles(true, out)? };
    let (styles, tool_styles) = (literal(&styles(false, out)?), literal(&tool_styles));
    let downloads: String = downloads.iter().map(entry).collect();
    let unpack = if game.is_some() { "unpackStreams" } else { "unpackDeflate" };
    let has_second_part = !second_part.is_empty();
    let game = game.map_or("null".to_owned(), literal);
    let options = crate::options::for_shell();
    let shell = SHELL.map(|name| read(format!("www/{name}.js")));
    let shell: String = shell.into_iter().collect::<Result<_>>()?;
    // Each element calls `createGlue` for a wasm instance of its own.
    let code = format!(
        "(() => {{\nconst WASM_LENGTH = {length};\nconst GAME = {game};\n{options}\
         const STYLES = {styles};\nconst TOOL_STYLES = {tool_styles};\n\
         const FILES = {{{downloads}}};\n\
         const HAS_SECOND_PART = {has_second_part};\nconst unpack = {unpack};\n\
         function createGlue() {{\n{glue}return wasm_bindgen;\n}}\n{shell}}})();"
    );
    let code = in_ascii(&shrink::minify("script", &code, out)?);
    if code.contains("</script") || code.contains("<!--") {
        return Err("the script cannot go inside a page, as it holds </script or <!--".into());
    }
    let [wasm, second_part] = [wasm, second_part].map(|bytes| BASE64.encode(bytes));
    // Everything is inside the one function, whose source the script can then offer as a download.
    Ok(format!(
        "(function glassArcade() {{\n/*! Glass Arcade. MIT or Apache-2.0. */\n\"use strict\";\n\
         const WASM = \"{wasm}\";\nconst SECOND_PART = () => \"{second_part}\";\n{code}\n}})();\n"
    ))
}

/// Base64 hides repeats from the server's gzip, so the wasm is packed first.
fn take_program(out: &Path, is_one_game: bool) -> Result<Program> {
    let wasm_file = out.join("glass-arcade_bg.wasm");
    let glue_file = out.join("glass-arcade.js");
    shrink::minify_files("wasm", &[&wasm_file, &glue_file])?;
    let glue = replace(&read(&glue_file)?, GLUE_ENDING, OUR_ENDING)?;
    let program = if is_one_game {
        shrink::pack(&wasm_file)?;
        Program { wasm: fs::read(&wasm_file)?, length: 0, second_part: Vec::new(), glue }
    } else {
        let second_part = shrink::take_second_part(&wasm_file)?;
        let wasm = fs::read(&wasm_file)?;
        Program { wasm: shrink::deflate(&wasm)?, length: wasm.len(), second_part, glue }
    };
    fs::remove_file(wasm_file)?;
    fs::remove_file(glue_file)?;
    Ok(program)
}

fn styles(for_tools: bool, out: &Path) -> Result<String> {
    let mut names = Vec::new();
    for file in fs::read_dir("www/styles")? {
        names.push(file?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| TOOL_STYLES.iter().any(|start| name.starts_with(start)) == for_tools);
    names.sort();
    let sheets = names.iter().map(|name| read(format!("www/styles/{name}")));
    shrink::minify("styles", &sheets.collect::<Result<String>>()?, out)
}

/// One entry of the script's `FILES`.
fn entry(file: &File) -> String {
    let pieces: Vec<String> = file.pieces.iter().map(|piece| literal(piece)).collect();
    format!("\"{}\": [{}],", file.name, pieces.join(","))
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
