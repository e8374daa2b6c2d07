//! Declaring names, and finding them again.

use super::{Binding, Checker, Scope};
use crate::c::lex::Token;
use crate::c::machine::library::{self, headers};
use crate::c::problem::{Checked, Code, refuse};
use crate::c::source::Span;
use crate::c::tree::{Local, Meaning, Node, Symbol, Tree};
use crate::c::types::{Kind, Length, Type};
use crate::c::words::meaning as say;
use crate::text::{Text, excerpt};
use std::rc::Rc;

/// Names that mean that a `.cpp` file is real C++.
const CPP_NAMES: &str = "cout cin cerr endl string vector map set list queue deque stack pair \
    std class template namespace new delete this operator public private protected try throw \
    swap sort ifstream ofstream fstream stringstream static_cast using";

impl Checker<'_> {
    pub fn open_scope(&mut self) {
        self.file.scopes.push(Scope::default());
    }

    pub fn close_scope(&mut self, end: Span) {
        for (binding, _) in self.file.scopes.pop().unwrap_or_default().names.into_values() {
            if let Binding::Local(local) = binding
                && let Some(local) = self.function.body.locals.get_mut(local as usize)
            {
                local.scope = local.scope.to(end);
            }
        }
    }

    pub fn find(&self, name: &str) -> Option<Binding> {
        self.file.scopes.iter().rev().find_map(|scope| Some(scope.names.get(name)?.0))
    }

    pub fn find_tag(&self, name: &str) -> Option<Type> {
        self.file.scopes.iter().rev().find_map(|scope| scope.tags.get(name).copied())
    }

    /// The type that a name stands for, if it does.
    pub fn find_type(&self, name: &str) -> Option<Type> {
        match self.find(name) {
            Some(Binding::Typedef(of_type)) => Some(of_type),
            None if name == "bool" => Some(Type::BOOL),
            None if self.file.is_cpp => self.find_tag(name),
            _ => None,
        }
    }

    pub fn bind(&mut self, name: &Token, binding: Binding) -> Checked<()> {
        let Some(scope) = self.file.scopes.last_mut() else { return Ok(()) };
        let Some((old, first)) = scope.names.insert(name.text.clone(), (binding, name.span)) else {
            return Ok(());
        };
        let may_repeat = match (old, binding) {
            (Binding::Global(old, _), Binding::Global(new, _)) => old == new,
            (Binding::Typedef(old), Binding::Typedef(new)) => self.are_compatible(old, new),
            _ => false,
        };
        // Our headers hold more than the real ones may, so a learner's name wins over theirs.
        if self.sources.file(name.span).is_library && !self.sources.file(first).is_library {
            self.file.scopes.last_mut().map(|it| it.names.insert(name.text.clone(), (old, first)));
        } else if !may_repeat && !self.sources.file(first).is_library {
            return self.defined_twice(name, first);
        }
        Ok(())
    }

    pub fn defined_twice<T>(&self, name: &Token, first: Span) -> Checked<T> {
        let (file, line) = (&self.sources.file(first).name, self.sources.line(first));
        refuse(Code::Type, name.span, say::defined_twice(excerpt(&name.text), file, line))
    }

    pub fn new_local(&mut self, name: &str, of_type: Type, span: Span) -> u32 {
        let is_in_memory = self.types.scalar(of_type).is_none();
        let local = Local {
            name: name.into(),
            of_type,
            scope: span,
            is_in_memory,
            takes_copies: false,
            known_value: None,
        };
        self.function.body.locals.push(local);
        self.function.body.locals.len() as u32 - 1
    }

    pub fn local(&self, local: u32, span: Span) -> Checked<Tree> {
        match self.function.body.locals.get(local as usize) {
            Some(variable) => self.make(Node::Local(local), variable.of_type, span),
            // The length of an array that the function around this one has declared.
            None => {
                refuse(Code::Unsupported, span, say::enclosing_variable(self.sources.quote(span)))
            }
        }
    }

    pub fn new_symbol(&mut self, name: &str, of_type: Type, meaning: Meaning, span: Span) -> u32 {
        self.symbols.push(Symbol {
            name: name.into(),
            of_type,
            meaning,
            span,
            first_use: None,
            owner: None,
            has_initialiser: false,
            known_value: None,
            extent: 0,
        });
        self.symbols.len() as u32 - 1
    }

    /// The symbol that a declaration of a global or a function is about.
    pub fn symbol_for(&mut self, name: &Token, of_type: Type, is_static: bool) -> u32 {
        let is_function = self.types.signature(of_type).is_some();
        let in_file = self.file.scopes.first().and_then(|scope| scope.names.get(&name.text));
        if let Some(&(Binding::Global(symbol, known), _)) = in_file
            && self.types.signature(known).is_some() == is_function
        {
            return symbol;
        }
        let key = (name.text.clone(), is_function);
        let was_called = is_function && self.file.undeclared.contains(&name.text);
        let is_shared = !is_static || was_called;
        if let Some(&symbol) = self.shared.get(&key).filter(|_| is_shared) {
            return symbol;
        }
        let symbol = self.new_symbol(&name.text, of_type, Meaning::Unknown, name.span);
        if is_shared {
            self.shared.insert(key, symbol);
        }
        symbol
    }

    pub fn global(&mut self, symbol: u32, of_type: Type, span: Span) -> Checked<Tree> {
        if !self.is_unevaluated {
            self.symbols[symbol as usize].first_use.get_or_insert(span);
        }
        self.make(Node::Global(symbol), of_type, span)
    }

    /// A string literal. Its bytes include the zero at its end.
    pub fn text(&mut self, bytes: Vec<u8>, element: Type, span: Span) -> Checked<Tree> {
        let count = bytes.len() as u32 / self.types.size(element).unwrap_or(1);
        let of_type = self.types.of(Kind::Array(element, Length::Fixed(count)));
        let symbol = self.texts.get(&bytes).copied().unwrap_or_else(|| {
            let symbol = self.new_symbol("", of_type, Meaning::Text(bytes.clone()), span);
            self.texts.insert(bytes, symbol);
            symbol
        });
        self.global(symbol, of_type, span)
    }

    pub fn identifier(&mut self, name: &Token, is_called: bool) -> Checked<Tree> {
        let span = name.span;
        let has_it = |scope: &Scope| scope.names.contains_key(&name.text);
        let first = self.function.first_scope;
        match (self.find(&name.text), &*name.text) {
            (Some(Binding::Local(_)), text)
                if first > 1 && !self.file.scopes.iter().skip(first).any(has_it) =>
            {
                refuse(Code::Unsupported, span, say::enclosing_variable(excerpt(text)))
            }
            (Some(Binding::Local(local)), _) => self.local(local, span),
            (Some(Binding::Global(symbol, of_type)), _) => self.global(symbol, of_type, span),
            (Some(Binding::Enumerator(value)), _) => self.constant(value, Type::INT, span),
            (Some(Binding::Parameter(of_type)), _) => self.make(Node::Operand, of_type, span),
            (Some(Binding::Typedef(_)), text) => refuse(Code::Syntax, span, say::is_a_type(text)),
            (None, "true" | "false") => {
                self.warn_of_bool(span);
                self.constant(name.is("true").into(), Type::INT, span)
            }
            (None, "__func__" | "__FUNCTION__" | "__PRETTY_FUNCTION__") => {
                let function = self.function.symbol.map(|it| &self.symbols[it as usize].name);
                let text = format!("{}\0", function.map_or("", |name| name));
                self.text(text.into_bytes(), Type::CHAR, span)
            }
            (None, _) => self.undeclared_function(name, is_called),
        }
    }

    pub fn warn_of_bool(&mut self, span: Span) {
        if !self.file.is_cpp && self.file.undeclared.insert("bool".into()) {
            self.warn(Code::NonStandard, span, say::bool_without_header());
        }
    }

    fn undeclared_function(&mut self, name: &Token, is_called: bool) -> Checked<Tree> {
        let is_own = self.file.own_functions.contains(&name.text);
        let elsewhere = self.shared.get(&(name.text.clone(), true));
        let elsewhere = elsewhere.map(|&symbol| &self.symbols[symbol as usize]);
        let defined = elsewhere.filter(|symbol| matches!(symbol.meaning, Meaning::Function(_)));
        let known_type = defined.map(|symbol| symbol.of_type);
        let entry = library::find(&name.text).filter(|_| !is_own).map(library::entry);
        let (of_type, warning) = match (entry, known_type) {
            (Some((header, entry)), _) if headers::declares(&self.file.headers, header, entry) => {
                (known_type.unwrap_or_else(|| self.library_type(entry.signature)), None)
            }
            _ if !is_called || (!is_own && self.is_cpp_name(&name.text)) => {
                return self.undeclared(name);
            }
            (Some((header, entry)), None) => {
                let warning = say::missing_header(&*name.text, header);
                (self.library_type(entry.signature), Some(warning))
            }
            (_, known_type) => {
                let of_type = self.implicit_type(known_type);
                (of_type, Some(say::implicit_declaration(excerpt(&name.text))))
            }
        };
        if let Some(warning) = warning
            && self.file.undeclared.insert(name.text.clone())
        {
            self.warn(Code::ImplicitDeclaration, name.span, warning);
        }
        let symbol = self.symbol_for(name, of_type, false);
        self.global(symbol, of_type, name.span)
    }

    pub fn is_cpp_name(&self, name: &str) -> bool {
        let is_cpp = self.file.is_cpp || self.file.headers.iter().any(|it| headers::is_cpp(it));
        is_cpp && CPP_NAMES.split_whitespace().any(|known| known == name)
    }

    /// Refuses a name that stands for nothing, with the best advice that fits.
    pub fn undeclared<T>(&self, name: &Token) -> Checked<T> {
        let (text, shown) = (&*name.text, excerpt(&name.text));
        if self.is_cpp_name(text) {
            return refuse(Code::Unsupported, name.span, say::needs_cpp(shown));
        }
        if let Some(need) = headers::name_needs(text) {
            return refuse(Code::Unsupported, name.span, say::unsupported_function(shown, need));
        }
        let visible = self.file.scopes.iter().flat_map(|scope| scope.names.keys());
        let has_ended = |local: &&Local| *local.name == *text;
        let advice = if self.find_tag(text).is_some() {
            say::write_struct(&shown)
        } else if let Some(local) = self.function.body.locals.iter().rfind(has_ended) {
            say::out_of_scope(&shown, self.sources.line(local.scope))
        } else if let Some(header) = headers::that_defines(text) {
            say::add_header(header)
        } else {
            let keywords = ["int", "char", "float", "double", "void", "return", "break", "else"];
            did_you_mean(text, &mut visible.map(Rc::as_ref).chain(keywords))
        };
        refuse(Code::Undeclared, name.span, say::undeclared(shown).then(advice))
    }
}

/// Suggests the name that is one slip of the finger away, or says nothing.
pub fn did_you_mean(typed: &str, names: &mut dyn Iterator<Item = &str>) -> Text {
    let is_near = |name: &&str| {
        let (typed, name) = (typed.as_bytes(), name.as_bytes());
        let is_same = |(left, right): &(&u8, &u8)| left.eq_ignore_ascii_case(right);
        let start = typed.iter().zip(name).take_while(is_same).count();
        let (typed_rest, name_rest) = (&typed[start..], &name[start..]);
        let end = typed_rest.iter().rev().zip(name_rest.iter().rev()).take_while(is_same).count();
        match (&typed_rest[..typed_rest.len() - end], &name_rest[..name_rest.len() - end]) {
            ([], []) => typed != name,
            ([] | [_], [] | [_]) => typed.len() > 2,
            ([first, second], [third, fourth]) => (first, second) == (fourth, third),
            _ => false,
        }
    };
    let rank = |name: &&str| (!name.eq_ignore_ascii_case(typed), name.to_string());
    names.filter(is_near).min_by_key(rank).map(say::did_you_mean).unwrap_or_default()
}
