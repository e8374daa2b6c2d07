//! Makes the parts of a script smaller, in place.
//!
//! This is a program apart from the bundler because its libraries take a minute or two to compile, which
//! only a release should have to wait for.

mod imports;
mod locations;
mod pack;
mod parts;
mod reach;
mod split;

use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Targets};
use oxc_allocator::Allocator;
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_compat::EngineTargets;
use oxc_minifier::{CompressOptions, MangleOptions, Minifier, MinifierOptions};
use oxc_parser::Parser;
use oxc_span::SourceType;
use std::{env, error::Error, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// These cannot play, but must parse the script to say so.
const OLDEST_TO_PARSE: &str = "chrome91,firefox90,safari15";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match arguments[..] {
        ["script", file] => fs::write(file, script(&fs::read_to_string(file)?)?)?,
        ["styles", file] => fs::write(file, styles(&fs::read_to_string(file)?)?)?,
        ["pack", file] => {
            let wasm = fs::read(file)?;
            let (code, data) = wasm.split_at(parts::Parts::of(&wasm)?.code.end);
            fs::write(file, pack::pack(code, data)?)?;
        }
        ["split", file, linked_file, second_file] => {
            let beyond = reach::beyond_the_gate(&fs::read(linked_file)?)?;
            let split::Split { first, code, data } = split::split(&fs::read(file)?, &beyond)?;
            fs::write(file, first)?;
            fs::write(second_file, pack::pack(&code, &data)?)?;
        }
        ["wasm", wasm_file, glue_file] => {
            let glue = fs::read_to_string(glue_file)?;
            let (wasm, glue) = imports::shorten(&fs::read(wasm_file)?, glue)?;
            fs::write(wasm_file, locations::blank(&wasm)?)?;
            fs::write(glue_file, glue)?;
        }
        _ => return Err("this is run by the bundler".into()),
    }
    Ok(())
}

fn script(source: &str) -> Result<String> {
    let allocator = Allocator::default();
    let mut parsed = Parser::new(&allocator, source, SourceType::cjs()).parse();
    if !parsed.diagnostics.is_empty() {
        return Err(format!("the script does not parse: {:?}", parsed.diagnostics).into());
    }
    let target = EngineTargets::from_target(OLDEST_TO_PARSE)?;
    let options = MinifierOptions {
        mangle: Some(MangleOptions::default()),
        mangle_properties: None,
        compress: Some(CompressOptions { target, ..CompressOptions::smallest() }),
    };
    let names = Minifier::new(options).minify(&allocator, &mut parsed.program);
    let printer = Codegen::new()
        .with_options(CodegenOptions::minify())
        .with_scoping(names.scoping)
        .with_private_member_mappings(names.class_private_mappings);
    Ok(printer.build(&parsed.program).code)
}

fn styles(source: &str) -> Result<String> {
    // Told of no browsers, it would write the newest syntax wherever that is shorter.
    let targets = Targets::from(Browsers {
        chrome: version(109, 0),
        firefox: version(115, 0),
        safari: version(16, 4),
        ..Browsers::default()
    });
    let mut sheet =
        StyleSheet::parse(source, ParserOptions::default()).map_err(|error| error.to_string())?;
    sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() })?;
    Ok(sheet.to_css(PrinterOptions { minify: true, targets, ..PrinterOptions::default() })?.code)
}

/// A browser's version, as Lightning CSS writes it.
fn version(major: u32, minor: u32) -> Option<u32> {
    Some((major << 16) | (minor << 8))
}
