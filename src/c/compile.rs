//! Takes source files through every phase, to a program or to the reasons why there is none.

use super::check::Checker;
use super::encoding::{Encoding, is_chinese};
use super::lex::{Token, check_spelling};
use super::limits::MAX_PROBLEMS;
use super::lower::{Output, lower};
use super::machine::library::headers::{PRELUDE, PRELUDE_NAMES};
use super::parse::parse;
use super::preprocess::{Files, Unit, preprocess};
use super::problem::{Checked, Code, Mistake, Problem};
use super::program::Program;
use super::source::{File, Sources, extension};
use super::words::meaning::needs_cpp;
use std::rc::Rc;

pub type Compiled = Result<Rc<Program>, Vec<Problem>>;

/// How to compile.
#[derive(Clone, Copy)]
pub struct Build<'a> {
    /// Reads a header that is not among the files, given its path.
    pub find: &'a dyn Fn(&str) -> Option<Vec<u8>>,
    /// Without `main`, a program's functions can still be called one by one.
    pub needs_main: bool,
}

impl Default for Build<'_> {
    fn default() -> Self {
        Self { find: &|_| None, needs_main: true }
    }
}

/// Compiles a whole program whose headers are among its files.
pub fn compile(files: &[File]) -> Compiled {
    Build::default().compile(files)
}

impl Build<'_> {
    pub fn compile(self, listed: &[File]) -> Compiled {
        let mut files = Files::new(self.find);
        let units = preprocess_all(&mut files, listed);
        let sources = files.sources;
        let units = units.map_err(|mistake| problems(&sources, vec![*mistake]))?;
        let mut check = Checker::new(&sources);
        let output =
            self.translate(units, &mut check).map_err(|mistakes| problems(&sources, mistakes))?;

        let Checker { types, symbols, warnings, .. } = check;
        let Output { code, sites, functions, switches } = output;
        let encoding =
            sources.all().iter().fold(Encoding::Ascii, |all, source| all.with(source.encoding));
        let has_chinese = matches!(encoding, Encoding::Gbk | Encoding::Mixed)
            || sources.all().iter().any(|source| source.text.contains(is_chinese));
        let warnings =
            warnings.into_iter().map(|warning| Problem::new(&sources, warning)).collect();
        Ok(Rc::new(Program {
            code,
            sites,
            functions,
            switches,
            symbols,
            types,
            sources,
            encoding,
            has_chinese,
            warnings,
        }))
    }

    fn translate(self, units: Vec<Unit>, check: &mut Checker) -> Result<Output, Vec<Mistake>> {
        let refuse_if_any =
            |mistakes: Vec<Mistake>| if mistakes.is_empty() { Ok(()) } else { Err(mistakes) };
        refuse_if_any(units.iter().find_map(real_cpp).into_iter().collect())?;
        refuse_if_any(misspellings(&units, check.sources))?;
        let mut mistakes = Vec::new();
        for unit in units {
            mistakes.append(&mut parse(unit, check));
            // After a mistake of syntax the checker may be left in the middle of anything.
            if mistakes.iter().any(|it| it.code != Code::Undeclared && it.code != Code::Type)
                || check.function.symbol.is_some()
            {
                break;
            }
        }
        refuse_if_any(mistakes)?;
        refuse_if_any(check.link())?;
        let main = if self.needs_main {
            Some(check.main().map_err(|it| vec![it])?)
        } else {
            check.main().ok()
        };
        lower(check, main).map_err(|mistake| vec![*mistake])
    }
}

fn preprocess_all(files: &mut Files, listed: &[File]) -> Checked<Vec<Unit>> {
    let nothing = [File::new("main.c", "")];
    let listed = if listed.is_empty() { &nothing } else { listed };
    let numbers = listed.iter().map(|file| files.add(file)).collect::<Checked<Vec<u32>>>()?;
    let is_header = |file: &File| matches!(&*extension(&file.name), "h" | "hpp");
    let mut units = Vec::new();
    for (file, number) in listed.iter().zip(numbers) {
        if !is_header(file) || listed.iter().all(is_header) {
            let is_cpp = matches!(&*extension(&file.name), "cpp" | "cc" | "cxx");
            units.push((number, preprocess(files, number, is_cpp)));
        }
    }
    // A `.c` file that another includes is a header in all but name.
    if units.iter().any(|(number, _)| !files.included.contains(number)) {
        units.retain(|(number, _)| !files.included.contains(number));
    }
    let mut units = units.into_iter().map(|(_, unit)| unit).collect::<Checked<Vec<Unit>>>()?;
    let mut own_tokens = units
        .iter()
        .flat_map(|unit| &unit.tokens)
        .filter(|it| !files.sources.file(it.span).is_library);
    if own_tokens.any(|token| PRELUDE_NAMES.contains(&&*token.text)) {
        let prelude = files.library_file("prelude.c", PRELUDE);
        units.push(preprocess(files, prelude, false)?);
    }
    Ok(units)
}

/// What is plainly C++ is named first, so that good C++ before it is not taken for bad C.
fn real_cpp(unit: &Unit) -> Option<Mistake> {
    let is_sign = |pair: &&[Token]| {
        matches!((&*pair[0].text, &*pair[1].text), ("cout", "<<") | ("cin", ">>"))
    };
    let word = &unit.tokens.windows(2).find(is_sign).filter(|_| unit.is_cpp)?[0];
    Some(Mistake { code: Code::Unsupported, span: word.span, message: needs_cpp(&*word.text) })
}

/// The first stray character of each line. Chinese punctuation seldom comes alone, and the learner
/// may as well mend it all at once.
fn misspellings(units: &[Unit], sources: &Sources) -> Vec<Mistake> {
    let mut mistakes: Vec<Mistake> = Vec::new();
    let line = |mistake: &Mistake| (mistake.span.file, sources.line(mistake.span));
    for mistake in
        units.iter().flat_map(|unit| &unit.tokens).filter_map(|token| check_spelling(token).err())
    {
        let is_new = mistakes.iter().all(|known| line(known) != line(&mistake));
        if mistakes.is_empty() || (is_new && mistake.code == Code::ChinesePunctuation) {
            mistakes.push(*mistake);
        }
        if mistakes.len() >= MAX_PROBLEMS || mistakes[0].code != Code::ChinesePunctuation {
            break;
        }
    }
    mistakes
}

/// One cause can show in several functions or files, and is told only once.
fn problems(sources: &Sources, mistakes: Vec<Mistake>) -> Vec<Problem> {
    let mut problems: Vec<Problem> = Vec::new();
    for problem in
        mistakes.into_iter().take(MAX_PROBLEMS).map(|mistake| Problem::new(sources, mistake))
    {
        let is_same = |known: &Problem| match (known.code, problem.code) {
            (Code::ChinesePunctuation, _) => false,
            (Code::Undeclared, Code::Undeclared) => known.excerpt[1] == problem.excerpt[1],
            _ => known.message == problem.message,
        };
        if !problems.iter().any(is_same) {
            problems.push(problem);
        }
    }
    problems
}
