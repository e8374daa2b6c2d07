//! A program at one of its stops: its variables, for sentences and pictures to read.

use super::expression::Reader;
use super::program::{DRIVER, LISTING};
use super::run::Stop;
use super::script::{Script, cut};
use super::topic::Picture;
use super::words;
use crate::board::{Cell, Grid, Size};
use crate::c::{Machine, StackFrame, Value, Variable};
use crate::text::{Say, Text};

/// `MAX` in `arcade.h`.
const MAX_SIDE: usize = 48;
/// No array of a lesson's is longer, and no stack is deeper.
const MAX_ITEMS: usize = 4 * MAX_SIDE * MAX_SIDE;

#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub machine: &'a Machine,
    pub script: &'a Script,
    pub picture: &'a Picture,
    pub globals: &'a [Variable],
    /// Those in scope as the line began. By its end, their block may have ended.
    pub locals: &'a [Variable],
    pub stop: &'a Stop,
    pub earlier: &'a [Stop],
}

/// The calls in the listing and in its driver, the innermost first.
pub fn frames(machine: &Machine) -> impl Iterator<Item = StackFrame> {
    machine.stack().filter(|frame| frame.file == LISTING || frame.file == DRIVER)
}

impl Moment<'_> {
    pub fn number(&self, expression: &str) -> Option<i64> {
        Reader { moment: self, rest: expression }.expression(0)
    }

    pub fn holds(&self, condition: &str) -> bool {
        self.number(condition).is_some_and(|value| value != 0)
    }

    /// A number that could be an index or a count. An edited listing may hold any.
    pub fn index(&self, expression: &str) -> Option<usize> {
        as_index(self.number(expression)?)
    }

    pub fn variable(&self, expression: &str) -> Option<Variable> {
        Reader { moment: self, rest: expression }.variable()
    }

    pub fn size(&self) -> Size {
        let side = |name| self.index(name).unwrap_or(1).clamp(1, MAX_SIDE);
        Size::new(side("rows"), side("cols"))
    }

    /// The cell that an expression such as `r,c` names, if it is on the board.
    pub fn cell(&self, expression: &str) -> Option<Cell> {
        let (row, col) = cut(expression, ",");
        Some(Cell::new(self.index(row)?, self.index(col)?)).filter(|&it| self.size().contains(it))
    }

    /// The cell with this number in reading order.
    pub fn numbered(&self, expression: &str) -> Option<Cell> {
        let size = self.size();
        self.index(expression).filter(|&it| it < size.count()).map(|it| size.cell(it))
    }

    /// The number in an array at these indices. A struct's members count as indices too.
    pub fn element(&self, array: &Option<Variable>, indices: &[usize]) -> Option<i64> {
        let mut variable = array.clone()?;
        for &index in indices {
            variable = self.machine.part(&variable, index as u32)?;
        }
        if let Value::Integer(number) = self.machine.value(&variable) { Some(number) } else { None }
    }

    /// The two members of a struct in an array, such as a `Cell`'s or a `Wall`'s.
    pub fn pair(&self, array: &Option<Variable>, index: usize) -> Option<Cell> {
        let member = |place| as_index(self.element(array, &[index, place])?);
        Some(Cell::new(member(0)?, member(1)?))
    }

    /// An array with a number for each cell, whether it has rows or not. What is missing is 0.
    pub fn grid(&self, name: &str) -> Grid<i64> {
        let (array, size) = (self.variable(name), self.size());
        let has_rows = self.element(&array, &[0, 0]).is_some();
        Grid::from_fn(size, |cell| {
            let (by_row, flat) = ([cell.row, cell.col], [size.index(cell)]);
            self.element(&array, if has_rows { &by_row } else { &flat }).unwrap_or(0)
        })
    }

    /// What `read` finds in each unfinished call in the listing, the oldest first.
    pub fn calls(&self, read: &dyn Fn(&Moment) -> Option<usize>) -> Vec<usize> {
        let frames = self.machine.stack().take(MAX_ITEMS).filter(|frame| frame.file == LISTING);
        let mut found: Vec<_> =
            frames.filter_map(|it| read(&Moment { locals: &it.variables, ..*self })).collect();
        found.reverse();
        found
    }

    /// Every stop so far, and this one last.
    pub fn stops(&self) -> impl Iterator<Item = &Stop> {
        self.earlier.iter().chain([self.stop])
    }

    pub fn says(&self, sentence: &str) -> bool {
        self.stop.words.iter().any(|words| names(words, sentence))
    }

    /// It has no answer if the learner has changed the line that said it.
    pub(super) fn times_said(&self, sentence: &str) -> Option<i64> {
        let says = |stop: &&Stop| stop.words.iter().any(|words| names(words, sentence));
        let is_lost = self.script.lost.iter().any(|mark| names(mark.words, sentence));
        (!is_lost).then(|| self.stops().filter(says).count() as i64)
    }

    pub(super) fn find(&self, name: &str, is_callers: bool) -> Option<Variable> {
        let caller = if is_callers { frames(self.machine).nth(1)?.variables } else { Vec::new() };
        let locals = if is_callers { &caller } else { self.locals };
        locals.iter().rev().chain(self.globals).find(|it| it.name == name).cloned()
    }

    /// A name that is no variable of the program's.
    pub(super) fn fact(&self, name: &str) -> Option<i64> {
        let marks = self.script.driver.first()?.marks.iter().filter(|mark| mark.kind == "let");
        match (name, marks.map(|mark| cut(mark.words, " ")).find(|(known, _)| *known == name)) {
            (_, Some((_, meaning))) => self.number(meaning),
            ("old", _) => self.stop.old,
            // Below the listing lie the machine's own start, and `main`.
            ("calls", _) => Some(self.stop.depth as i64 - 2),
            ("most", _) if self.find(name, false).is_none() => {
                self.stops().filter_map(|stop| *stop.kept.first()?).max()
            }
            _ => (self.picture.fact)(self, name),
        }
    }

    /// A value as a sentence has it: `r,c` is a cell, `'m` a character, `+n` has a sign, and `?n`
    /// is yes or no.
    pub fn spell(&self, word: &str) -> Option<String> {
        let number = |expression| self.number(expression);
        Some(match (word.split_at_checked(1)?, cut(word, ",")) {
            (("'", rest), _) => char::from(number(rest)?.clamp(32, 126) as u8).to_string(),
            (("+", rest), _) => signed(number(rest)?),
            (("?", rest), _) => if number(rest)? == 0 { "no" } else { "yes" }.to_owned(),
            (_, (_, "")) => number(word)?.to_string(),
            (_, (row, col)) => format!("({}, {})", number(row)?, number(col)?),
        })
    }

    /// Fills in `name: VALUE VALUE name: VALUE`.
    pub fn say(&self, words: &str) -> Option<Text> {
        let (mut text, mut values) = (Text::default(), Vec::new());
        for word in words.rsplit(' ') {
            let Some(name) = word.strip_suffix(':') else {
                values.insert(0, self.spell(word)?);
                continue;
            };
            let values = std::mem::take(&mut values);
            let values: Vec<_> = values.iter().map(|value| value as &dyn Say).collect();
            text = words::sentence(name, &values).then(text);
        }
        Some(text)
    }
}

fn names(words: &str, sentence: &str) -> bool {
    words.split(' ').any(|word| word.strip_suffix(':') == Some(sentence))
}

pub fn as_index(number: i64) -> Option<usize> {
    usize::try_from(number).ok().filter(|&index| index <= MAX_ITEMS)
}

pub fn signed(score: i64) -> String {
    let sign = ["−", "", "+"][(score.signum() + 1) as usize];
    format!("{sign}{}", score.unsigned_abs())
}
