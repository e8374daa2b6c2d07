//! Linking: after the last file, everything that is used must have a definition.

use super::Checker;
use super::names::did_you_mean;
use crate::c::limits::{MAX_MEMORY_BYTES, MAX_PROBLEMS};
use crate::c::machine::library;
use crate::c::problem::{Code, Mistake};
use crate::c::source::Span;
use crate::c::tree::{Meaning, Symbol};
use crate::c::words::meaning as say;
use crate::text::{Text, excerpt};

impl Checker<'_> {
    pub fn link(&mut self) -> Vec<Mistake> {
        let mut mistakes = Vec::new();
        let mut bytes = 0_u64;
        for at in 0..self.symbols.len() {
            let symbol = &self.symbols[at];
            let is_function = self.types.signature(symbol.of_type).is_some();
            match (&symbol.meaning, symbol.first_use) {
                (Meaning::Variable, _) => {
                    bytes +=
                        u64::from(self.types.size(symbol.of_type).unwrap_or(0).max(symbol.extent));
                    if bytes > MAX_MEMORY_BYTES as u64 {
                        let message = say::too_large(excerpt(&symbol.name), MAX_MEMORY_BYTES >> 20);
                        return vec![Mistake { code: Code::TooLarge, span: symbol.span, message }];
                    }
                }
                (Meaning::Unknown, Some(span)) if mistakes.len() < MAX_PROBLEMS => {
                    match library::find(&symbol.name).filter(|_| is_function) {
                        Some(number) => {
                            let of_type = self.library_type(library::entry(number).1.signature);
                            self.symbols[at].of_type = of_type;
                            self.symbols[at].meaning = Meaning::Library(number);
                        }
                        None => mistakes.push(self.undefined(symbol, span, is_function)),
                    }
                }
                _ => {}
            }
        }
        mistakes
    }

    fn suggest_function(&self, typed: &str, others: &[&str]) -> Text {
        let defined = self.symbols.iter().filter(|it| matches!(it.meaning, Meaning::Function(_)));
        did_you_mean(typed, &mut defined.map(|symbol| &*symbol.name).chain(others.iter().copied()))
    }

    fn undefined(&self, symbol: &Symbol, span: Span, is_function: bool) -> Mistake {
        let name = excerpt(&symbol.name);
        if !is_function {
            return Mistake {
                code: Code::Undeclared,
                span,
                message: say::undefined_variable(name),
            };
        }
        if let Some(need) = library::headers::name_needs(&symbol.name) {
            let message = say::unsupported_function(name, need);
            return Mistake { code: Code::Unsupported, span, message };
        }
        let advice = self.suggest_function(&symbol.name, &library::names());
        let advice = if advice.is_empty() { say::define_it() } else { advice };
        let instead = library::headers::instead_of_turbo_c(&symbol.name);
        let advice = advice.then(instead.map(say::from_turbo_c).unwrap_or_default());
        let message = say::undefined_function(name).then(advice);
        Mistake { code: Code::UndefinedFunction, span, message }
    }

    /// The symbol of `main`. Without one, a function with a name like it takes the blame.
    pub fn main(&self) -> Result<u32, Mistake> {
        let is_defined = |symbol: &Symbol| matches!(symbol.meaning, Meaning::Function(_));
        let is_main = |it: &Symbol| matches!(&*it.name, "main" | "_tmain") && is_defined(it);
        if let Some(main) = self.symbols.iter().position(is_main) {
            return Ok(main as u32);
        }
        if let Some(start) = self.symbols.iter().find(|it| it.name.ends_with("WinMain")) {
            let message = say::unsupported_function(&*start.name, library::headers::windowing());
            return Err(Mistake { code: Code::Unsupported, span: start.span, message });
        }
        let is_near = |it: &&Symbol| !did_you_mean(&it.name, &mut ["main"].into_iter()).is_empty();
        let (span, message) = match self.symbols.iter().filter(|it| is_defined(it)).find(is_near) {
            Some(near) => (near.span, say::no_main().then(say::misspelt_main(&*near.name))),
            None => (Span::default(), say::no_main()),
        };
        Err(Mistake { code: Code::UndefinedFunction, span, message })
    }
}
