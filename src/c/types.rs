//! C's types, with the sizes that they have on 64-bit Windows.

use super::scalar::Scalar;
use std::collections::HashMap;
use std::rc::Rc;

/// A type's number in [`Types`]. The top bit says `const`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Type(u32);

const CONST_BIT: u32 = 1 << 31;

/// The number types are in order of rank, so the common type of two is the later one.
impl Type {
    pub const BOOL: Self = Self(0);
    pub const CHAR: Self = Self(1);
    pub const SIGNED_CHAR: Self = Self(2);
    pub const UNSIGNED_CHAR: Self = Self(3);
    pub const SHORT: Self = Self(4);
    pub const UNSIGNED_SHORT: Self = Self(5);
    pub const INT: Self = Self(6);
    pub const UNSIGNED: Self = Self(7);
    pub const LONG: Self = Self(8);
    pub const UNSIGNED_LONG: Self = Self(9);
    /// This and `SIZE` are apart from `long long`, as textbooks print them with `%d` or `%ld`.
    pub const DIFFERENCE: Self = Self(10);
    pub const SIZE: Self = Self(11);
    pub const LONG_LONG: Self = Self(12);
    pub const UNSIGNED_LONG_LONG: Self = Self(13);
    pub const FLOAT: Self = Self(14);
    pub const DOUBLE: Self = Self(15);
    pub const LONG_DOUBLE: Self = Self(16);
    pub const VOID: Self = Self(17);

    #[must_use]
    pub fn plain(self) -> Self {
        Self(self.0 & !CONST_BIT)
    }

    #[must_use]
    pub fn constant(self) -> Self {
        Self(self.0 | CONST_BIT)
    }

    pub fn is_const(self) -> bool {
        self != self.plain()
    }

    pub fn is_number(self) -> bool {
        self.plain() < Self::VOID
    }

    pub fn is_integer(self) -> bool {
        self.plain() < Self::FLOAT
    }

    /// The type in which two numbers are added or compared.
    #[must_use]
    pub fn common(self, other: Self) -> Self {
        match (self.min(other), self.max(other)) {
            (Self::UNSIGNED, Self::LONG) => Self::UNSIGNED_LONG,
            (Self::SIZE, Self::LONG_LONG) => Self::UNSIGNED_LONG_LONG,
            (_, higher) => higher.max(Self::INT),
        }
    }
}

const NUMBERS: [(&str, Scalar); 17] = [
    ("bool", Scalar::Bool),
    ("char", Scalar::I8),
    ("signed char", Scalar::I8),
    ("unsigned char", Scalar::U8),
    ("short", Scalar::I16),
    ("unsigned short", Scalar::U16),
    ("int", Scalar::I32),
    ("unsigned", Scalar::U32),
    ("long", Scalar::I32),
    ("unsigned long", Scalar::U32),
    ("ptrdiff_t", Scalar::I64),
    ("size_t", Scalar::U64),
    ("long long", Scalar::I64),
    ("unsigned long long", Scalar::U64),
    ("float", Scalar::F32),
    ("double", Scalar::F64),
    ("long double", Scalar::F64),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Length {
    Fixed(u32),
    Unknown,
    /// Worked out as the program runs, and kept in the local variable with this number.
    Variable(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    pub returns: Type,
    /// `None` for `f()`, which says nothing of them.
    pub parameters: Option<Vec<Type>>,
    pub is_variadic: bool,
    /// C++'s default values of the last parameters.
    pub defaults: Vec<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Number,
    Void,
    Pointer(Type),
    Array(Type, Length),
    Function(Rc<Signature>),
    /// A struct or a union, by its number.
    Record(u32),
}

/// Where a bit-field lies in the integer that holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits {
    pub shift: u8,
    pub width: u8,
}

#[derive(Clone, Debug)]
pub struct Member {
    /// Empty for a struct or union whose own members are used directly.
    pub name: Rc<str>,
    pub of_type: Type,
    pub offset: u32,
    pub bits: Option<Bits>,
}

#[derive(Clone, Debug)]
pub struct Record {
    pub name: String,
    pub is_union: bool,
    /// `None` until the closing brace.
    pub members: Option<Rc<[Member]>>,
}

#[derive(Debug)]
struct Entry {
    kind: Kind,
    size: Option<u32>,
    alignment: u32,
    depth: usize,
    /// C++'s reference is a pointer that is followed wherever it is named.
    is_reference: bool,
}

#[derive(Debug)]
pub struct Types {
    entries: Vec<Entry>,
    known: HashMap<Kind, Type>,
    records: Vec<Record>,
}

impl Default for Types {
    fn default() -> Self {
        let entry = |kind, size| Entry {
            kind,
            size: Some(size),
            alignment: size,
            depth: 0,
            is_reference: false,
        };
        let numbers = NUMBERS.iter().map(|(_, scalar)| entry(Kind::Number, scalar.size()));
        let entries = numbers.chain([entry(Kind::Void, 1)]).collect();
        Self { entries, known: HashMap::new(), records: Vec::new() }
    }
}

impl Types {
    fn entry(&self, of_type: Type) -> &Entry {
        &self.entries[of_type.plain().0 as usize]
    }

    /// The one type of this kind. An array that is too large has the size `u32::MAX`.
    pub fn of(&mut self, kind: Kind) -> Type {
        if let Some(&known) = self.known.get(&kind) {
            return known;
        }
        let (size, alignment, depth) = match kind {
            Kind::Pointer(target) => (Some(8), 8, self.depth(target)),
            Kind::Array(element, length) => {
                let size = match length {
                    Length::Fixed(count) => self.size(element).map(|it| it.saturating_mul(count)),
                    _ => None,
                };
                (size, self.alignment(element), self.depth(element))
            }
            Kind::Function(ref signature) => (Some(1), 1, self.depth(signature.returns)),
            _ => (None, 1, 0),
        };
        let made = Type(self.entries.len() as u32);
        let (depth, is_reference) = (depth + 1, false);
        self.entries.push(Entry { kind: kind.clone(), size, alignment, depth, is_reference });
        self.known.insert(kind, made);
        made
    }

    pub fn pointer_to(&mut self, target: Type) -> Type {
        self.of(Kind::Pointer(target))
    }

    pub fn new_reference(&mut self, target: Type) -> Type {
        let (kind, depth) = (Kind::Pointer(target), self.depth(target) + 1);
        self.entries.push(Entry { kind, size: Some(8), alignment: 8, depth, is_reference: true });
        Type(self.entries.len() as u32 - 1)
    }

    pub fn is_reference(&self, of_type: Type) -> bool {
        self.entry(of_type).is_reference
    }

    pub fn new_record(&mut self, name: String, is_union: bool) -> Type {
        self.records.push(Record { name, is_union, members: None });
        self.of(Kind::Record(self.records.len() as u32 - 1))
    }

    pub fn complete_record(&mut self, record: Type, members: Vec<Member>, size: u32, align: u32) {
        let depth = members.iter().map(|member| self.depth(member.of_type)).max().unwrap_or(0);
        let entry = &mut self.entries[record.plain().0 as usize];
        (entry.size, entry.alignment, entry.depth) = (Some(size), align, depth + 1);
        if let Kind::Record(number) = entry.kind {
            self.records[number as usize].members = Some(members.into());
        }
    }

    /// A struct without a tag is known by the first name that `typedef` gives it.
    pub fn name_record(&mut self, record: Type, name: &str) {
        if let Kind::Record(number) = *self.kind(record)
            && !self.records[number as usize].name.contains(' ')
            && matches!(&*self.records[number as usize].name, "struct" | "union")
        {
            name.clone_into(&mut self.records[number as usize].name);
        }
    }

    pub fn kind(&self, of_type: Type) -> &Kind {
        &self.entry(of_type).kind
    }

    /// `None` if it is not known yet, or only as the program runs.
    pub fn size(&self, of_type: Type) -> Option<u32> {
        self.entry(of_type).size
    }

    pub fn alignment(&self, of_type: Type) -> u32 {
        self.entry(of_type).alignment
    }

    /// How many types it is made of, one inside another.
    pub fn depth(&self, of_type: Type) -> usize {
        self.entry(of_type).depth
    }

    pub fn scalar(&self, of_type: Type) -> Option<Scalar> {
        match self.kind(of_type) {
            Kind::Number => Some(NUMBERS[of_type.plain().0 as usize].1),
            Kind::Pointer(_) => Some(Scalar::U64),
            _ => None,
        }
    }

    pub fn target(&self, pointer: Type) -> Option<Type> {
        if let Kind::Pointer(target) = *self.kind(pointer) { Some(target) } else { None }
    }

    pub fn array(&self, array: Type) -> Option<(Type, Length)> {
        if let Kind::Array(item, length) = *self.kind(array) { Some((item, length)) } else { None }
    }

    pub fn signature(&self, function: Type) -> Option<&Rc<Signature>> {
        if let Kind::Function(signature) = self.kind(function) { Some(signature) } else { None }
    }

    pub fn record(&self, record: Type) -> Option<&Record> {
        let Kind::Record(number) = *self.kind(record) else { return None };
        Some(&self.records[number as usize])
    }

    pub fn members(&self, record: Type) -> &[Member] {
        self.record(record).and_then(|record| record.members.as_deref()).unwrap_or_default()
    }

    /// Whether it is an array whose size is worked out as the program runs.
    pub fn is_variable(&self, of_type: Type) -> bool {
        self.array(of_type).is_some_and(|(element, length)| {
            matches!(length, Length::Variable(_)) || self.is_variable(element)
        })
    }

    /// The type as a programmer would write it, such as `int [3][3]`.
    pub fn name(&self, of_type: Type) -> String {
        let (mut inner, mut around) = (of_type, String::new());
        let base = loop {
            let kind = self.kind(inner);
            if around.starts_with(['*', '&']) && matches!(kind, Kind::Array(..) | Kind::Function(_))
            {
                around = format!("({around})");
            }
            (inner, around) = match kind {
                Kind::Number => break NUMBERS[inner.plain().0 as usize].0,
                Kind::Void => break "void",
                Kind::Record(number) => break &self.records[*number as usize].name,
                Kind::Pointer(target) => {
                    let sign = if self.is_reference(inner) { '&' } else { '*' };
                    (*target, format!("{sign}{around}"))
                }
                Kind::Array(item, Length::Fixed(count)) => (*item, format!("{around}[{count}]")),
                Kind::Array(item, _) => (*item, format!("{around}[]")),
                Kind::Function(signature) => (signature.returns, format!("{around}()")),
            };
        };
        let qualifier = if inner.is_const() { "const " } else { "" };
        format!("{qualifier}{base} {around}").trim_end().to_owned()
    }
}
