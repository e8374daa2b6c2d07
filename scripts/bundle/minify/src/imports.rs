//! Numbers the wasm's imports. wasm-bindgen ends each name in a hash, which does not compress,
//! and which stands in both the wasm and its glue.

use crate::Result;
use wasm_encoder::{ImportSection, Module, RawSection};
use wasmparser::{ImportSectionReader, Parser, Payload};

/// Gives the wasm and its glue with the new names, and the wasm without its notes for tools.
pub fn shorten(wasm: &[u8], mut glue: String) -> Result<(Vec<u8>, String)> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                module.section(&numbered(imports, &mut glue)?);
            }
            Payload::CustomSection(_) => {}
            other => {
                if let Some((id, range)) = other.as_section() {
                    let data = &wasm[range.start as usize..range.end as usize];
                    module.section(&RawSection { id, data });
                }
            }
        }
    }
    Ok((module.finish(), glue))
}

fn numbered(imports: ImportSectionReader, glue: &mut String) -> Result<ImportSection> {
    let mut section = ImportSection::new();
    for (number, import) in imports.into_imports().enumerate() {
        let import = import?;
        let key = format!(" {}: ", import.name);
        if glue.matches(&key).count() != 1 {
            return Err(format!("the glue should define {} once", import.name).into());
        }
        *glue = glue.replace(&key, &format!(" {number}: "));
        let kind = wasm_encoder::EntityType::try_from(import.ty)?;
        section.import(import.module, &number.to_string(), kind);
    }
    Ok(section)
}
