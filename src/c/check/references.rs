//! C++'s references, for C in a `.cpp` file. Each is a pointer whose `&` and `*` are left unsaid.

use super::Checker;
use crate::c::problem::Checked;
use crate::c::source::Span;
use crate::c::tree::{Node, Piece, Tree};
use crate::c::types::Type;

impl Checker<'_> {
    pub fn follow_reference(&mut self, named: Tree) -> Checked<Tree> {
        let span = named.span;
        if self.types.is_reference(named.of_type) {
            self.dereference(named, span)
        } else {
            Ok(named)
        }
    }

    /// A reference to a `const` may also be given a value, and then refers to a copy.
    pub(super) fn bind_reference(&mut self, mut place: Tree, reference: Type) -> Checked<Tree> {
        let (target, span) = (self.types.target(reference).unwrap_or(Type::VOID), place.span);
        let is_same = self.are_compatible(place.of_type, target);
        if target.is_const() && !(is_same && place.is_place()) {
            let value = self.fit(place, target)?;
            place =
                self.unnamed_variable(target, vec![Piece { offset: 0, bits: None, value }], span)?;
        } else if !is_same {
            return self.cannot_convert(&place, reference);
        }
        let address = self.address_of(place, span)?;
        self.convert(address, reference)
    }

    /// A local variable that is filled where it stands, as a compound literal is.
    pub fn unnamed_variable(
        &mut self,
        of_type: Type,
        pieces: Vec<Piece>,
        span: Span,
    ) -> Checked<Tree> {
        let local = self.new_local("", of_type, span);
        self.function.body.locals[local as usize].is_in_memory = true;
        self.make(Node::Literal(self.local(local, span)?, pieces), of_type, span)
    }
}
