//! Where the functions and the data lie in a wasm file.

use crate::Result;
use std::ops::Range;
use wasmparser::{
    ConstExpr, DataKind, ElementItems, ElementKind, ExternalKind, Operator, Parser, Payload,
    TypeRef,
};

#[derive(Default)]
pub struct Parts {
    /// Imported functions are numbered first.
    pub imported: u32,
    pub exported: Vec<u32>,
    /// The table of function pointers: each slot, and its function.
    pub table: Vec<(usize, u32)>,
    /// The code section, from its id on.
    pub code: Range<usize>,
    pub bodies: Vec<Range<usize>>,
    /// Each piece of the data: its address in memory, and where it lies in the file. They are in
    /// the order of their addresses.
    pub segments: Vec<(usize, Range<usize>)>,
}

impl Parts {
    pub fn of(wasm: &[u8]) -> Result<Self> {
        let mut parts = Self::default();
        let mut section_start = 0;
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            let section_end = payload.as_section().map(|(_, bytes)| bytes.end as usize);
            if let (Payload::CodeSectionStart { .. }, Some(end)) = (&payload, section_end) {
                parts.code = section_start..end;
            }
            parts.take(payload)?;
            section_start = section_end.unwrap_or(section_start);
        }
        Ok(parts)
    }

    fn take(&mut self, payload: Payload) -> Result<()> {
        match payload {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    self.imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::ExportSection(exports) => {
                for export in exports {
                    let export = export?;
                    self.exported
                        .extend((export.kind == ExternalKind::Func).then_some(export.index));
                }
            }
            Payload::StartSection { func, .. } => self.exported.push(func),
            Payload::ElementSection(elements) => {
                for element in elements {
                    let element = element?;
                    let (
                        ElementKind::Active { offset_expr, .. },
                        ElementItems::Functions(functions),
                    ) = (element.kind, element.items)
                    else {
                        return Err("the table of function pointers has a new form".into());
                    };
                    for (slot, function) in (constant(&offset_expr)?..).zip(functions) {
                        self.table.push((slot, function?));
                    }
                }
            }
            Payload::CodeSectionEntry(body) => {
                self.bodies.push(body.range().start as usize..body.range().end as usize);
            }
            Payload::DataSection(segments) => {
                for segment in segments {
                    let segment = segment?;
                    let end = segment.range.end as usize;
                    if let DataKind::Active { offset_expr, .. } = segment.kind {
                        self.segments
                            .push((constant(&offset_expr)?, end - segment.data.len()..end));
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// An imported function has none.
    pub fn body(&self, function: u32) -> Option<Range<usize>> {
        self.bodies.get(function.checked_sub(self.imported)? as usize).cloned()
    }

    pub fn data_addresses(&self) -> Range<usize> {
        let start = self.segments.first().map_or(0, |(address, _)| *address);
        start..self.segments.last().map_or(0, |(address, bytes)| address + bytes.len())
    }
}

fn constant(expression: &ConstExpr) -> Result<usize> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(usize::try_from(value)?),
        _ => Err("an offset is no constant".into()),
    }
}
