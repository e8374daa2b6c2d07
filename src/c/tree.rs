//! A program as the parser and the checker leave it: a tree in which every expression has a
//! type, and every conversion is written out.

use super::scalar::Operator;
use super::source::Span;
use super::types::{Bits, Type};
use std::rc::Rc;

pub type Tree = Box<Expression>;

#[derive(Debug)]
pub struct Expression {
    pub node: Node,
    /// Never `const`: see `is_const`.
    pub of_type: Type,
    pub span: Span,
    pub depth: u16,
    pub is_const: bool,
    pub is_bracketed: bool,
}

#[derive(Debug)]
pub enum Node {
    Constant(i64),
    Local(u32),
    /// A global, a function or a string literal, by its number among the symbols.
    Global(u32),
    Dereference(Tree),
    /// An array or a pointer, and an index.
    Index(Tree, Tree),
    /// A struct, and the offset of the member.
    Member(Tree, u32, Option<Bits>),
    /// A compound literal: a variable without a name, and what it is filled with.
    Literal(Tree, Vec<Piece>),
    AddressOf(Tree),
    Convert(Tree),
    Binary(Operator, Tree, Tree),
    /// A pointer, and a number of elements to move it by.
    Offset(Tree, Tree),
    And(Tree, Tree),
    Or(Tree, Tree),
    Choice(Tree, Tree, Tree),
    Comma(Tree, Tree),
    Assign(Tree, Tree),
    /// `+=`, `++` and their kind. `result` is made of `OldValue` and `Operand`.
    Update {
        target: Tree,
        operand: Option<Tree>,
        result: Tree,
        gives_old: bool,
    },
    OldValue,
    Operand,
    /// The function, its arguments, and the local that takes the result if that is a struct.
    Call(Tree, Vec<Expression>, Option<u32>),
    /// GCC's `({ ... })`, and its value.
    Block(Vec<Statement>, Option<Tree>),
}

impl Expression {
    pub fn constant(&self) -> Option<i64> {
        if let Node::Constant(value) = self.node { Some(value) } else { None }
    }

    /// Whether it names a variable or a part of one.
    pub fn is_place(&self) -> bool {
        match &self.node {
            Node::Member(whole, ..) => whole.is_place(),
            Node::Local(_) | Node::Global(_) | Node::Literal(..) => true,
            Node::Dereference(_) | Node::Index(..) => true,
            _ => false,
        }
    }

    /// Whether it may pass on a value that was never set. What is calculated never does.
    pub fn may_be_unset(&self) -> bool {
        match &self.node {
            Node::Convert(inner) => inner.may_be_unset(),
            Node::Constant(_) | Node::AddressOf(_) | Node::Binary(..) | Node::Offset(..) => false,
            Node::And(..) | Node::Or(..) | Node::Update { .. } => false,
            _ => true,
        }
    }

    /// Itself, without the conversions that the checker put around it.
    pub fn unconverted(&self) -> &Self {
        if let Node::Convert(inner) = &self.node { inner.unconverted() } else { self }
    }
}

impl Node {
    pub fn children(&self) -> Vec<&Expression> {
        match self {
            Self::Constant(_) | Self::Local(_) | Self::Global(_) => Vec::new(),
            Self::OldValue | Self::Operand => Vec::new(),
            Self::Dereference(only) | Self::AddressOf(only) | Self::Convert(only) => vec![only],
            Self::Member(only, ..) => vec![only],
            Self::Index(left, right) | Self::Offset(left, right) => vec![left, right],
            Self::And(left, right) | Self::Or(left, right) => vec![left, right],
            Self::Comma(left, right) | Self::Assign(left, right) => vec![left, right],
            Self::Binary(_, left, right) => vec![left, right],
            Self::Choice(condition, yes, no) => vec![condition, yes, no],
            Self::Update { target, operand, result, .. } => {
                [&**target, &**result].into_iter().chain(operand.as_deref()).collect()
            }
            Self::Call(callee, arguments, _) => arguments.iter().chain([&**callee]).collect(),
            Self::Literal(variable, pieces) => {
                pieces.iter().map(|piece| &*piece.value).chain([&**variable]).collect()
            }
            Self::Block(_, value) => value.as_deref().into_iter().collect(),
        }
    }
}

/// One value of an initialiser, and where in the variable it goes.
#[derive(Debug)]
pub struct Piece {
    pub offset: u32,
    pub bits: Option<Bits>,
    pub value: Tree,
}

pub type Label = u32;

#[derive(Debug)]
pub enum Statement {
    Expression(Tree),
    /// A local variable begins. An array of variable length has its size in bytes.
    Declare {
        local: u32,
        size: Option<Tree>,
        pieces: Option<Vec<Piece>>,
    },
    Block(Vec<Statement>),
    /// A whole chain of `else if`, so that a long one is not a deep one.
    If(Vec<(Tree, Statement)>, Option<Box<Statement>>),
    Loop(Box<Loop>),
    Switch(Box<Switch>),
    Label(Label),
    Case(Label),
    /// `goto`, `break` or `continue`.
    Goto(Label, Span),
    Return(Option<Tree>, Span),
}

#[derive(Debug)]
pub struct Loop {
    pub condition: Tree,
    pub advance: Option<Tree>,
    pub body: Statement,
    pub tests_first: bool,
    pub next: Label,
    pub exit: Label,
}

#[derive(Debug)]
pub struct Switch {
    pub value: Tree,
    pub cases: Cases,
    pub body: Statement,
    pub exit: Label,
}

#[derive(Debug, Default)]
pub struct Cases {
    /// The lowest and the highest value of each, in order.
    pub ranges: Vec<(i64, i64, Label)>,
    pub default: Option<Label>,
}

#[derive(Clone, Debug)]
pub struct Local {
    /// Empty for one that the compiler made.
    pub name: Rc<str>,
    pub of_type: Type,
    /// From its name to the end of its block.
    pub scope: Span,
    /// A variable whose address is never taken lives in a register, which is much faster.
    pub is_in_memory: bool,
    /// Whether it is ever given a copy of something that may be unset.
    pub takes_copies: bool,
    /// The value of a `const` integer, which C++ takes for an array's length.
    pub known_value: Option<i64>,
}

#[derive(Debug, Default)]
pub struct Body {
    pub locals: Vec<Local>,
    pub parameters: Vec<u32>,
    /// The local that points to the arguments for `...`.
    pub rest: Option<u32>,
    pub statements: Vec<Statement>,
    pub label_count: u32,
    pub closing_brace: Span,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// Only declared so far.
    Unknown,
    Variable,
    Text(Vec<u8>),
    /// By its number among the bodies.
    Function(u32),
    /// By its number in the library.
    Library(u16),
}

/// Something that has one address for the whole run.
#[derive(Clone, Debug)]
pub struct Symbol {
    pub name: Rc<str>,
    pub of_type: Type,
    pub meaning: Meaning,
    /// Where it is defined, or else declared.
    pub span: Span,
    pub first_use: Option<Span>,
    /// For a `static` variable in a function: that function's symbol.
    pub owner: Option<u32>,
    pub has_initialiser: bool,
    pub known_value: Option<i64>,
    /// A struct's last array may be given more elements than its type says.
    pub extent: u32,
}
