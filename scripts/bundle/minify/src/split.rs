//! Cuts the wasm into a first part, which plays the games, and a second. `www/second-part.js`
//! joins them again.

use crate::Result;
use crate::parts::Parts;
use crate::reach::Beyond;
use std::collections::HashSet;
use wasm_encoder::{CodeSection, Encode, Section};
use wasmparser::{BinaryReader, FunctionBody, Operator};

/// No locals, `unreachable`, `end`.
const STUB: [u8; 3] = [0x00, 0x00, 0x0b];
/// A gap in the first part's data costs about as much as this many bytes.
const SHORTEST_GAP: usize = 12;

pub struct Split {
    /// A whole module, with stubs and zeros for what it lacks.
    pub first: Vec<u8>,
    /// Where the code section starts in the first part, and where the data starts in memory. Then
    /// the head of the whole code section, and its functions, empty where the first part has them.
    pub code: Vec<u8>,
    /// The memory from the data's start, with zeros where the first part has it.
    pub data: Vec<u8>,
}

pub fn split(wasm: &[u8], beyond: &Beyond) -> Result<Split> {
    let parts = Parts::of(wasm)?;
    let addresses = parts.data_addresses();
    let (mut kept, mut data) = (wasm.to_vec(), vec![0; addresses.len()]);
    for (start, bytes) in &parts.segments {
        let is_moved = |at: usize| beyond.addresses.get(start + at - bytes.start) == Some(&true);
        let places: Vec<usize> = bytes.clone().collect();
        // Padding goes with whatever is around it.
        let can_move = |at: usize| is_moved(at) || wasm[at] == 0;
        for run in places.chunk_by(|&one, &other| can_move(one) == can_move(other)) {
            for &at in run.iter().filter(|&&at| run.len() >= SHORTEST_GAP && is_moved(at)) {
                data[start - addresses.start + at - bytes.start] = std::mem::take(&mut kept[at]);
            }
        }
    }

    let near = near_functions(wasm, &parts, beyond)?;
    let mut code = [parts.code.start, addresses.start].map(|at| (at as u32).to_le_bytes()).concat();
    let (mut whole, mut stubbed, mut rest) = (CodeSection::new(), CodeSection::new(), Vec::new());
    for (function, body) in (parts.imported..).zip(&parts.bodies) {
        let body = &wasm[body.clone()];
        let (first, second): (&[u8], &[u8]) =
            if near.contains(&function) { (body, &[]) } else { (&STUB, body) };
        whole.raw(body);
        stubbed.raw(first);
        second.encode(&mut rest);
    }
    let mut head = Vec::new();
    whole.append_to(&mut head);
    code.extend(&head[..head.len() - whole.byte_len()]);
    code.extend(rest);

    let mut first = kept[..parts.code.start].to_vec();
    stubbed.append_to(&mut first);
    first.extend(&kept[parts.code.end..]);
    Ok(Split { first, code, data })
}

/// Those that can be called without passing the gate.
fn near_functions(wasm: &[u8], parts: &Parts, beyond: &Beyond) -> Result<HashSet<u32>> {
    let pointed_to = parts.table.iter().filter(|(slot, _)| !beyond.slots.contains(slot));
    let mut to_visit: Vec<u32> = pointed_to.map(|(_, function)| *function).collect();
    to_visit.extend(&parts.exported);
    let mut near = HashSet::new();
    while let Some(function) = to_visit.pop() {
        let Some(body) = parts.body(function).filter(|_| near.insert(function)) else { continue };
        for operator in
            FunctionBody::new(BinaryReader::new(&wasm[body], 0)).get_operators_reader()?
        {
            if let Operator::Call { function_index }
            | Operator::ReturnCall { function_index }
            | Operator::RefFunc { function_index } = operator?
            {
                to_visit.push(function_index);
            }
        }
    }
    Ok(near)
}
