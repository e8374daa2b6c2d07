//! The blocks from `malloc`, in an order that makes a linked list a chain.

use super::{Drawer, Figure, Lead, Named, address_of, say};
use crate::c::{Block, Value};
use crate::text::Text;

const MAX_BLOCKS: usize = 48;
/// The blocks among which a pointer's own is looked for.
const MAX_KNOWN_BLOCKS: usize = 2000;

struct Drawn {
    named: Named,
    /// Where its pointers lead.
    targets: Vec<i64>,
}

impl Drawer<'_> {
    /// The blocks, and whether there are more than those.
    pub(super) fn heap(&mut self) -> (Vec<Named>, bool) {
        let mut blocks: Vec<Block> = self.machine.heap().take(MAX_KNOWN_BLOCKS).collect();
        let mut drawn: Vec<Drawn> = Vec::new();
        let mut leads: Vec<Lead> = self.leads.drain(..).rev().collect();
        while drawn.len() < MAX_BLOCKS {
            let named = match leads.pop() {
                Some(lead) if drawn.iter().any(|it| it.named.address == Some(lead.start)) => {
                    continue;
                }
                Some(Lead { start, is_freed: true, .. }) => {
                    let (name, address) = (Text::default(), Some(start));
                    Named { name, address, figure: Figure::Freed, is_cut: false }
                }
                Some(Lead { name, start, .. }) => {
                    let is_it = |block: &Block| address_of(&block.variable) == Some(start);
                    let Some(place) = blocks.iter().position(is_it) else { continue };
                    self.block(blocks.remove(place), &name)
                }
                None if blocks.is_empty() => break,
                None => self.block(blocks.remove(0), "?"),
            };
            drawn.push(Drawn { named, targets: self.leads.iter().map(|it| it.start).collect() });
            leads.extend(self.leads.drain(..).rev());
        }
        (chained(drawn), !blocks.is_empty())
    }

    /// Its parts are named after the pointer that led to it.
    fn block(&mut self, Block { mut variable, line, .. }: Block, pointer: &str) -> Named {
        let is_array = matches!(self.machine.value(&variable), Value::Array(_));
        variable.name = [if is_array { "" } else { "*" }, pointer].concat();
        self.named(say::block_from(line), &variable, true)
    }
}

/// Each block after one that points to it. A local pointer into the middle of a list is met before
/// the list's head, and must not cut the chain in two.
fn chained(mut rest: Vec<Drawn>) -> Vec<Named> {
    let mut ordered = Vec::new();
    let mut next: Vec<i64> = Vec::new();
    while !rest.is_empty() {
        let is_pointed_to = |block: &Drawn| {
            let address = block.named.address.unwrap_or_default();
            rest.iter().any(|other| other.targets.contains(&address))
        };
        let place = match next.pop() {
            Some(address) => rest.iter().position(|it| it.named.address == Some(address)),
            None => Some(rest.iter().position(|it| !is_pointed_to(it)).unwrap_or(0)),
        };
        if let Some(block) = place.map(|place| rest.remove(place)) {
            next.extend(block.targets.iter().rev());
            ordered.push(block.named);
        }
    }
    ordered
}
