//! Finds what the program can reach only through the gate of `src/ui/kit/second_part.rs`.
//!
//! This reads the wasm as the linker wrote it, with a note for every place that refers to a function
//! or to data. wasm-bindgen and wasm-opt then rewrite the functions, but they move no data and no
//! entry of the table of function pointers. So the answer is given in those.

use crate::Result;
use crate::parts::Parts;
use std::collections::HashSet;
use std::ops::Range;
use wasmparser::{
    KnownCustom, Linking, Parser, Payload, RelocationEntry, RelocationType, SymbolInfo,
};

const GATE: &str = "beyond_the_gate";

pub struct Beyond {
    /// Entries of the table of function pointers.
    pub slots: HashSet<usize>,
    /// For each address in memory, as far as the data goes.
    pub addresses: Vec<bool>,
}

/// A place in the file that refers to a symbol.
type Reference = (usize, RelocationEntry);

pub fn beyond_the_gate(linked: &[u8]) -> Result<Beyond> {
    let parts = Parts::of(linked)?;
    let (symbols, references) = linkers_notes(linked)?;
    if references.is_empty() {
        return Err("the linker left no relocations: see build.rs".into());
    }
    let data_of = |symbol: &SymbolInfo| match symbol {
        SymbolInfo::Data { symbol: Some(data), .. } => {
            let (address, bytes) = parts.segments.get(data.index as usize)?;
            let (offset, size) = (data.offset as usize, data.size as usize);
            Some((address + offset, bytes.start + offset..bytes.start + offset + size))
        }
        _ => None,
    };

    let mut pointed_to = HashSet::new();
    let mut near_data = Vec::new();
    let mut seen = HashSet::new();
    let mut to_visit: Vec<Range<usize>> =
        parts.exported.iter().filter_map(|&function| parts.body(function)).collect();
    while let Some(bytes) = to_visit.pop() {
        if !seen.insert(bytes.clone()) {
            continue;
        }
        let first = references.partition_point(|(place, _)| *place < bytes.start);
        for (_, entry) in references[first..].iter().take_while(|(place, _)| *place < bytes.end) {
            match (entry.ty, symbols.get(entry.index as usize)) {
                // Its index is a type's, not a symbol's.
                (RelocationType::TypeIndexLeb, _) | (_, None) => {}
                (RelocationType::FunctionIndexLeb, Some(SymbolInfo::Func { index, .. })) => {
                    to_visit.extend(parts.body(*index));
                }
                (_, Some(SymbolInfo::Func { name: Some(name), .. })) if name.contains(GATE) => {}
                (_, Some(SymbolInfo::Func { index, .. })) => {
                    pointed_to.insert(*index);
                    to_visit.extend(parts.body(*index));
                }
                (_, Some(symbol)) => {
                    near_data.extend(data_of(symbol));
                    to_visit.extend(data_of(symbol).map(|(_, bytes)| bytes));
                }
            }
        }
    }

    let mut addresses = vec![false; parts.data_addresses().end];
    // Strings that end alike share their bytes, so what is near is marked last.
    let all_data = symbols.iter().filter_map(data_of).map(|data| (data, true));
    for ((address, bytes), is_beyond) in all_data.chain(near_data.into_iter().map(|it| (it, false)))
    {
        addresses[address..address + bytes.len()].fill(is_beyond);
    }
    let slots = parts.table.iter().filter(|(_, function)| !pointed_to.contains(function));
    Ok(Beyond { slots: slots.map(|(slot, _)| *slot).collect(), addresses })
}

/// The symbols, and the references to them in the order of the file.
fn linkers_notes(linked: &[u8]) -> Result<(Vec<SymbolInfo<'_>>, Vec<Reference>)> {
    let (mut symbols, mut references, mut section_starts) = (Vec::new(), Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(linked) {
        let payload = payload?;
        section_starts.extend(payload.as_section().map(|(_, bytes)| bytes.start as usize));
        let Payload::CustomSection(section) = payload else { continue };
        match section.as_known() {
            KnownCustom::Linking(subsections) => {
                for subsection in subsections {
                    if let Linking::SymbolTable(table) = subsection? {
                        symbols = table.into_iter().collect::<std::result::Result<_, _>>()?;
                    }
                }
            }
            KnownCustom::Reloc(notes) => {
                let start = section_starts[notes.section_index() as usize];
                for entry in notes.entries() {
                    let entry = entry?;
                    references.push((start + entry.offset as usize, entry));
                }
            }
            _ => {}
        }
    }
    references.sort_by_key(|(place, _)| *place);
    Ok((symbols, references))
}
