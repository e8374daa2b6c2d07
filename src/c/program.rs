//! A compiled program: instructions for a register machine, and where each came from.

use super::encoding::Encoding;
use super::problem::Problem;
use super::scalar::{Comparison, Operator, Scalar};
use super::source::{Sources, Span};
use super::tree::{Cases, Local, Meaning, Symbol};
use super::types::{Bits, Type, Types};
use std::rc::Rc;

/// A slot in a call's frame, for a variable or a partial result.
pub type Register = u16;

/// What a register holds in place of a value that was never set. As a `double` it is a NaN that
/// no calculation gives, and as a pointer it leads nowhere.
pub const UNSET: i64 = 0xfff4_c0de_5eed_0bad_u64 as i64;

/// Copying unset memory is no fault, but using it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    Use,
    Copy,
}

/// The operands of `int` arithmetic, which is common enough to have instructions of its own.
#[derive(Clone, Copy, Debug)]
pub struct Operands {
    pub to: Register,
    pub left: Register,
    pub right: Register,
}

#[derive(Clone, Copy, Debug)]
pub struct Call {
    /// Gets the result. For a struct, it already holds the address to copy that to.
    pub to: Register,
    /// The first argument. The called function's frame begins here.
    pub first: Register,
    pub count: u16,
    pub is_used: bool,
}

#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub enum Instruction {
    /// A statement or a condition begins. Only here does a debugger stop.
    Step,
    Constant {
        to: Register,
        value: i64,
    },
    Copy {
        to: Register,
        from: Register,
    },
    /// The value is about to be used, so it must have been set.
    Check {
        value: Register,
    },
    Convert {
        to: Register,
        from: Register,
        source: Scalar,
        target: Scalar,
    },
    Add(Operands),
    Subtract(Operands),
    Multiply(Operands),
    Divide(Operands),
    Remainder(Operands),
    AddConstant {
        to: Register,
        left: Register,
        right: i32,
    },
    Calculate(Operator, Scalar, Operands),
    Jump {
        target: u32,
    },
    JumpIf {
        comparison: Comparison,
        left: Register,
        right: Register,
        target: u32,
    },
    JumpIfConstant {
        comparison: Comparison,
        left: Register,
        right: i32,
        target: u32,
    },
    Switch {
        value: Register,
        table: u32,
    },
    /// The address of an element. For a pointer, `limit` only keeps the sum from wrapping.
    Index {
        is_array: bool,
        to: Register,
        base: Register,
        index: Register,
        stride: u32,
        limit: u32,
    },
    /// The same, where the stride or the limit is known only as the program runs.
    IndexVariable {
        to: Register,
        base: Register,
        index: Register,
        stride: Register,
        limit: Option<Register>,
    },
    Load {
        scalar: Scalar,
        usage: Usage,
        to: Register,
        address: Register,
        offset: u32,
    },
    Store {
        scalar: Scalar,
        from: Register,
        address: Register,
        offset: u32,
    },
    LoadBits {
        scalar: Scalar,
        bits: Bits,
        to: Register,
        address: Register,
        offset: u32,
    },
    StoreBits {
        scalar: Scalar,
        bits: Bits,
        from: Register,
        address: Register,
        offset: u32,
    },
    CopyBytes {
        to: Register,
        from: Register,
        size: u32,
    },
    /// Fills a variable with zeros.
    Clear {
        address: Register,
        size: u32,
    },
    /// Marks a variable as never set.
    Forget {
        address: Register,
        size: u32,
    },
    /// Makes room for a local variable, until its function returns.
    Allocate {
        to: Register,
        size: u32,
    },
    /// The same for an array of variable length, in place of the one that `to` may hold.
    AllocateVariable {
        to: Register,
        size: Register,
    },
    Call {
        call: Call,
        function: u32,
    },
    CallLibrary {
        call: Call,
        number: u16,
    },
    CallPointer {
        call: Call,
        callee: Register,
    },
    Return {
        value: Register,
    },
    ReturnRecord {
        address: Register,
        size: u32,
    },
    ReturnNothing,
    /// Puts `argc`, `argv` and an empty environment in three registers.
    Arguments {
        first: Register,
    },
    Exit {
        code: Register,
    },
    /// The end of a program without `main`, whose functions are called one by one.
    Idle,
}

#[derive(Clone, Copy, Debug)]
pub struct Subscript {
    pub span: Span,
    pub register: Register,
    /// 0 if it is not known before the program runs.
    pub stride: u32,
    /// `&a[n]` may point just past the end.
    pub may_pass_end: bool,
}

/// How the source reaches a place in memory, so that a message can spell it with its values.
#[derive(Clone, Debug, Default)]
pub struct Access {
    /// The pointer that leads there, if one does.
    pub pointer: Option<Span>,
    /// What the subscripts follow, and the register that holds its address.
    pub base: Span,
    pub base_register: Register,
    pub subscripts: Vec<Subscript>,
    /// The base and its subscripts together.
    pub whole: Span,
}

#[derive(Clone, Debug)]
pub enum Detail {
    None,
    Access(Rc<Access>),
    /// The two sides of a copy or a calculation.
    Pair(Rc<[Access; 2]>),
    /// The type of the variable that is allocated.
    Variable(Type),
    /// A library call's arguments, and what its result is taken to point to.
    Call(Rc<[Span]>, Option<Type>),
}

/// The place in the source that an instruction stands for.
#[derive(Clone, Debug)]
pub struct Site {
    pub span: Span,
    pub detail: Detail,
}

#[derive(Debug)]
pub struct Function {
    pub symbol: u32,
    pub entry: u32,
    pub parameter_count: u16,
    /// The parameters come first, and each variable's position is its register.
    pub locals: Vec<Local>,
    /// The register that points to the arguments for `...`.
    pub rest: Option<Register>,
}

#[derive(Debug)]
pub struct Program {
    pub(super) code: Vec<Instruction>,
    pub(super) sites: Vec<Site>,
    /// The last one fills the globals and calls `main`.
    pub(super) functions: Vec<Function>,
    /// The cases of each `switch`, with positions in the code for labels.
    pub(super) switches: Vec<Cases>,
    pub(super) symbols: Vec<Symbol>,
    pub(super) types: Types,
    pub(super) sources: Sources,
    pub(super) encoding: Encoding,
    pub(super) has_chinese: bool,
    /// What compiles, but is probably wrong.
    pub warnings: Vec<Problem>,
}

impl Program {
    /// Whether it can ask for a key without waiting for one, as by `kbhit` or in another thread.
    pub fn polls_keyboard(&self) -> bool {
        let polls = |name: &str| {
            ["kbhit", "KeyState", "ConsoleInput", "Thread", "thread", "thrd_"]
                .iter()
                .any(|it| name.contains(it))
        };
        self.symbols
            .iter()
            .any(|symbol| matches!(symbol.meaning, Meaning::Library(_)) && polls(&symbol.name))
    }
}

/// A pointer is an object's identity above an offset. The offset is counted from the middle of
/// its range, so that a pointer that strays to either side still names its own object.
pub const OFFSET_ZERO: u32 = 1 << 31;

pub fn address(identity: u32) -> i64 {
    i64::from(identity) << 32 | i64::from(OFFSET_ZERO)
}

/// The first objects are the symbols, after one that stands for NULL.
pub fn symbol_address(symbol: u32) -> i64 {
    address(symbol + 1)
}
