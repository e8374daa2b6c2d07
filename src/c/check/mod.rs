//! The fourth phase: names are looked up and types are checked. The parser calls it for each
//! piece that it reads, since C cannot be parsed without knowing which names are types.

mod access;
mod calls;
mod conversions;
mod formats;
mod link;
mod names;
mod operators;
mod references;

use super::limits::{MAX_EXPRESSION_DEPTH, MAX_PIECES, MAX_PROBLEMS};
use super::problem::{Checked, Code, Mistake, refuse};
use super::source::{Sources, Span};
use super::tree::{Body, Expression, Label, Node, Piece, Symbol, Tree};
use super::types::{Type, Types};
use super::words::syntax;
use crate::text::Text;
use std::cell::Cell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

/// What a name stands for.
#[derive(Clone, Copy, Debug)]
pub enum Binding {
    Local(u32),
    Global(u32, Type),
    Typedef(Type),
    Enumerator(i64),
    /// A parameter of a prototype, which a later parameter's length may mention.
    Parameter(Type),
}

#[derive(Default)]
pub struct Scope {
    pub names: HashMap<Rc<str>, (Binding, Span)>,
    pub tags: HashMap<Rc<str>, Type>,
}

/// The function that is being read. Outside functions it is the code that fills the globals.
#[derive(Default)]
pub struct Function {
    pub symbol: Option<u32>,
    pub body: Body,
    /// The number of its outermost scope, which is 1 unless it stands inside another function.
    pub first_scope: usize,
    /// Whether its variables are globals in all but name, for the functions inside it to use.
    pub shares_variables: bool,
    /// The labels by name: where each was first mentioned, and whether it has been placed.
    pub labels: HashMap<Rc<str>, (Label, Span, bool)>,
}

/// What belongs to the `.c` file that is being read.
#[derive(Default)]
pub struct FileState {
    pub scopes: Vec<Scope>,
    pub headers: Vec<String>,
    pub is_cpp: bool,
    /// The functions that it declares anywhere. These hide the library's from its first line on.
    pub own_functions: HashSet<Rc<str>>,
    /// The names that were used without a declaration, and have had their warning.
    pub undeclared: HashSet<Rc<str>>,
}

pub struct Checker<'a> {
    pub sources: &'a Sources,
    pub types: Types,
    pub symbols: Vec<Symbol>,
    /// Each function's symbol and body.
    pub bodies: Vec<(u32, Body)>,
    /// What each global starts with.
    pub initialisers: Vec<(u32, Vec<Piece>)>,
    pub warnings: Vec<Mistake>,
    pub function: Function,
    pub file: FileState,
    /// Inside `sizeof`, where a name is only mentioned and needs no definition.
    pub is_unevaluated: bool,
    /// The depth of the deepest expression so far.
    pub deepest: Cell<u16>,
    /// How many pieces of program have been made, as macros and `[0 ... 99]` can multiply them.
    pieces_made: Cell<usize>,
    /// The symbols that all files share, by name and by whether they are functions.
    shared: HashMap<(Rc<str>, bool), u32>,
    texts: HashMap<Vec<u8>, u32>,
}

impl<'a> Checker<'a> {
    pub fn new(sources: &'a Sources) -> Self {
        Self {
            sources,
            types: Types::default(),
            symbols: Vec::new(),
            bodies: Vec::new(),
            initialisers: Vec::new(),
            warnings: Vec::new(),
            function: Function::default(),
            file: FileState::default(),
            is_unevaluated: false,
            deepest: Cell::new(0),
            pieces_made: Cell::new(0),
            shared: HashMap::new(),
            texts: HashMap::new(),
        }
    }

    /// A header is read once for each file that includes it, but gets each warning only once.
    pub fn warn(&mut self, code: Code, span: Span, message: Text) {
        let is_new = !self.warnings.iter().any(|known| (known.code, known.span) == (code, span));
        if is_new && self.warnings.len() < MAX_PROBLEMS && !self.sources.file(span).is_library {
            self.warnings.push(Mistake { code, span, message });
        }
    }

    /// What takes long to compile counts as several pieces.
    pub fn count_pieces(&self, count: usize, span: Span) -> Checked<()> {
        self.pieces_made.set(self.pieces_made.get() + count);
        if self.pieces_made.get() > MAX_PIECES {
            return refuse(Code::TooLarge, span, syntax::too_many_pieces(MAX_PIECES));
        }
        Ok(())
    }

    pub fn make(&self, node: Node, of_type: Type, span: Span) -> Checked<Tree> {
        self.count_pieces(1 + self.file.scopes.len() / 32, span)?;
        let depth = node.children().iter().map(|child| child.depth + 1).max().unwrap_or(0);
        if depth > MAX_EXPRESSION_DEPTH {
            let most = u32::from(MAX_EXPRESSION_DEPTH);
            return refuse(Code::TooLarge, span, syntax::expression_too_long(most));
        }
        self.deepest.set(self.deepest.get().max(depth));
        let (of_type, is_const) = (of_type.plain(), of_type.is_const());
        Ok(Box::new(Expression { node, of_type, span, depth, is_const, is_bracketed: false }))
    }

    pub fn constant(&self, value: i64, of_type: Type, span: Span) -> Checked<Tree> {
        self.make(Node::Constant(value), of_type, span)
    }

    /// An expression as the learner wrote it.
    pub fn quote(&self, expression: &Expression) -> String {
        self.sources.quote(expression.span)
    }

    /// Refuses an expression, with a message that is given its text and its type.
    pub fn wrong<T>(&self, it: &Expression, message: fn(String, String) -> Text) -> Checked<T> {
        refuse(Code::Type, it.span, message(self.quote(it), self.types.name(it.of_type)))
    }

    pub fn new_label(&mut self) -> Label {
        self.function.body.label_count += 1;
        self.function.body.label_count - 1
    }
}
