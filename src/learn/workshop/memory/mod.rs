//! A paused program's memory as figures: values, grids, boxes, and the arrows between them.

mod arrays;
mod heap;

use super::{Run, words as say};
use crate::c::{Location, Machine, Target, Value, Variable};
use crate::text::Text;

const MAX_FRAMES: usize = 12;
/// The values that one picture may hold. With more, a step would be slow to show.
const MAX_SLOTS: usize = 2400;
const MAX_STRING_CHARACTERS: i64 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Read,
    Written,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Plain,
    /// Zero, `NULL` or a blank, which a board has many of.
    Empty,
    Unset,
    /// A pointer to what was freed, or to nothing at all.
    Dangling,
    /// Not part of its array, though an index led there.
    Outside,
    /// Room that an index outside the array has added to the grid.
    Absent,
}

/// One number or pointer.
pub struct Slot {
    pub variable: Option<Variable>,
    pub text: Text,
    pub look: Look,
    /// What the last step did with it.
    pub access: Option<Access>,
    /// The address that its arrow leads to.
    pub arrow: Option<i64>,
}

pub struct Grid {
    /// The indices of the rows and the columns that are shown.
    pub rows: Vec<i64>,
    pub columns: Vec<i64>,
    /// Row after row.
    pub slots: Vec<Slot>,
}

pub enum Figure {
    Slot(Slot),
    Grid(Grid),
    /// An array's elements, named by their indices.
    List(Vec<Named>),
    Record(Vec<Named>),
    Freed,
    /// There was no room for it.
    LeftOut,
}

pub struct Named {
    pub name: Text,
    /// Where arrows find it.
    pub address: Option<i64>,
    pub figure: Figure,
    /// Whether only a part of the array is shown.
    pub is_cut: bool,
}

pub struct Frame {
    pub function: String,
    pub line: u32,
    pub variables: Vec<Named>,
}

#[derive(Default)]
pub struct Memory {
    /// The innermost call first.
    pub frames: Vec<Frame>,
    pub has_more_frames: bool,
    pub globals: Vec<Named>,
    /// In the order in which their pointers chain them.
    pub heap: Vec<Named>,
    pub has_more_blocks: bool,
    /// The addresses that arrows lead to.
    pub targets: Vec<i64>,
    /// How many cells its grids have in all.
    pub cells: usize,
}

impl Memory {
    pub fn of(run: &Run) -> Self {
        let machine = run.machine();
        let (leads, targets) = (Vec::new(), Vec::new());
        let mut drawer = Drawer { run, machine, room: MAX_SLOTS, leads, targets, cells: 0 };
        let mut stack = machine.stack();
        let frames = stack.by_ref().take(MAX_FRAMES).map(|frame| Frame {
            variables: drawer.variables(&frame.variables),
            function: frame.function,
            line: frame.line,
        });
        let frames = frames.collect();
        let globals = drawer.variables(&machine.globals());
        // The heap has room of its own, or two large boards would crowd out the snake.
        drawer.room = MAX_SLOTS / 4;
        let (heap, has_more_blocks) = drawer.heap();
        let (has_more_frames, Drawer { targets, cells, .. }) = (stack.next().is_some(), drawer);
        Self { frames, has_more_frames, globals, heap, has_more_blocks, targets, cells }
    }

    /// In words, where an arrow leads, if that is in the picture.
    pub fn name_at(&self, address: i64) -> Option<Text> {
        let holds = |named: &&Named| named.address.is_some_and(|it| is_same_object(it, address));
        if let Some(place) = self.heap.iter().position(|block| holds(&block)) {
            return Some(say::block(place + 1));
        }
        let locals = self.frames.iter().flat_map(|frame| &frame.variables);
        let whole = locals.chain(&self.globals).find(holds)?;
        let part = whole.figure.part_at(address).filter(|_| whole.address != Some(address));
        Some(part.map_or_else(|| whole.name.clone(), |part| Text::of(&part.name)))
    }
}

impl Figure {
    fn part_at(&self, address: i64) -> Option<&Variable> {
        let is_it = |slot: &&Slot| slot.address() == Some(address);
        match self {
            Self::Slot(slot) => Some(slot).filter(is_it)?.variable.as_ref(),
            Self::Grid(grid) => grid.slots.iter().find(is_it)?.variable.as_ref(),
            Self::List(parts) | Self::Record(parts) => {
                parts.iter().find_map(|part| part.figure.part_at(address))
            }
            Self::Freed | Self::LeftOut => None,
        }
    }
}

impl Slot {
    pub fn address(&self) -> Option<i64> {
        address_of(self.variable.as_ref()?)
    }
}

/// A pointer that was drawn, and that may lead to the heap.
#[derive(Clone)]
struct Lead {
    name: String,
    /// Where the object that it points into begins.
    start: i64,
    is_freed: bool,
}

struct Drawer<'a> {
    run: &'a Run,
    machine: &'a Machine,
    /// How many more slots may be drawn.
    room: usize,
    leads: Vec<Lead>,
    targets: Vec<i64>,
    cells: usize,
}

/// An address keeps its object in its upper half, however far it strays.
fn is_same_object(one: i64, other: i64) -> bool {
    one >> 32 == other >> 32
}

fn address_of(variable: &Variable) -> Option<i64> {
    if let Location::Memory(address) = variable.location { Some(address) } else { None }
}

impl Drawer<'_> {
    /// Boards come last, or they would push the score out of view and leave the snake no room.
    fn variables(&mut self, variables: &[Variable]) -> Vec<Named> {
        let machine = self.machine;
        let is_board = move |variable: &&Variable| machine.type_name(variable).contains("][");
        let all = variables.iter().take(MAX_SLOTS / 10);
        let shown = all.clone().filter(|it| !is_board(it)).chain(all.filter(is_board));
        shown.map(|variable| self.named(Text::of(&variable.name), variable, true)).collect()
    }

    /// `is_whole` says that it is an object of its own, and no part of a larger one.
    fn named(&mut self, name: Text, variable: &Variable, is_whole: bool) -> Named {
        let (figure, is_cut) = match self.machine.value(variable) {
            Value::Array(_) | Value::Record(_) if self.room == 0 => (Figure::LeftOut, false),
            Value::Array(length) => self.array(variable, length, is_whole),
            Value::Record(count) => (Figure::Record(self.members(variable, count)), false),
            _ => (Figure::Slot(self.slot(variable.clone(), self.is_character(variable))), false),
        };
        Named { name, address: address_of(variable), figure, is_cut }
    }

    fn members(&mut self, record: &Variable, count: u32) -> Vec<Named> {
        let machine = self.machine;
        let members = (0..count).filter_map(|number| machine.part(record, number));
        let named = members.take(self.room).map(|member| {
            let name = member.name.rsplit(['.', '>']).next().unwrap_or_default();
            self.named(Text::of(name), &member, false)
        });
        named.collect()
    }

    fn is_character(&self, variable: &Variable) -> bool {
        matches!(self.machine.type_name(variable).as_str(), "char" | "const char")
    }

    fn slot(&mut self, variable: Variable, is_character: bool) -> Slot {
        self.room = self.room.saturating_sub(1);
        let mut arrow = None;
        let (text, look) = match self.machine.value(&variable) {
            Value::Integer(0x20) if is_character => (Text::of("' '"), Look::Empty),
            Value::Integer(code @ 0x21..0x7f) if is_character => {
                (Text::of(format!("'{}'", char::from(code as u8))), Look::Plain)
            }
            Value::Integer(0) => (Text::of(0), Look::Empty),
            Value::Integer(number) => (Text::of(number), Look::Plain),
            Value::Real(number) => (Text::of(real(number)), Look::Plain),
            Value::Pointer(pointer) => {
                arrow = Some(pointer).filter(|&pointer| pointer != 0);
                self.targets.extend(arrow);
                self.pointer(&variable, pointer)
            }
            _ => (Text::of('?'), Look::Unset),
        };
        let access = self.access_at(variable.location);
        Slot { variable: Some(variable), text, look, access, arrow }
    }

    fn pointer(&mut self, variable: &Variable, pointer: i64) -> (Text, Look) {
        let name = variable.name.clone();
        match self.machine.target(variable) {
            Some(Target::Null) => (Text::of("NULL"), Look::Empty),
            Some(Target::Function(function)) => (Text::of(function), Look::Plain),
            Some(Target::Freed) => {
                self.leads.push(Lead { name, start: pointer, is_freed: true });
                (say::dangling(), Look::Dangling)
            }
            Some(Target::Object { variable, start, .. }) => {
                self.leads.push(Lead { name, start, is_freed: false });
                (Text::of(self.string_at(&variable).unwrap_or("●".to_owned())), Look::Plain)
            }
            // A `HANDLE` or a `FILE *` is only a number, and there is nothing wrong with that.
            _ if i32::try_from(pointer).is_ok() => (Text::of(pointer), Look::Plain),
            _ => (say::dangling(), Look::Dangling),
        }
    }

    /// A literal has no figure of its own, so a pointer to characters shows how they begin.
    fn string_at(&self, first: &Variable) -> Option<String> {
        let byte = |count| match self.machine.value(&self.machine.neighbour(first, count)?) {
            Value::Integer(code) if code != 0 => Some(code as u8),
            _ => None,
        };
        let bytes: Vec<u8> = (0..MAX_STRING_CHARACTERS).map_while(byte).collect();
        let text = crate::c::Encoding::Mixed.decode(&bytes).replace('\n', "\\n");
        (self.is_character(first) && !bytes.is_empty()).then(|| format!("\"{text}\""))
    }

    fn access_at(&self, location: Location) -> Option<Access> {
        let covers = |touch: &&crate::c::Touch| match (touch.location, location) {
            (Location::Memory(start), Location::Memory(address)) => {
                u64::try_from(address.wrapping_sub(start)).is_ok_and(|offset| offset < touch.size)
            }
            (touched, location) => touched == location,
        };
        let is_written =
            self.run.touches.iter().filter(covers).map(|touch| touch.is_write).max()?;
        Some(if is_written { Access::Written } else { Access::Read })
    }
}

/// With six decimals at most, as `%f` has. Rust's own way would add 10 kB to the download.
fn real(number: f64) -> String {
    let (sign, size) = (if number < 0.0 { "-" } else { "" }, number.abs());
    if !size.is_finite() {
        return [sign, if size.is_nan() { "nan" } else { "inf" }].concat();
    }
    let is_plain = size == 0.0 || (1e-4..1e12).contains(&size);
    let exponent = if is_plain { 0.0 } else { libm::floor(libm::log10(size)) };
    let millionths = libm::round(size / libm::pow(10.0, exponent) * 1e6) as u64;
    let decimals = format!("{:06}", millionths % 1_000_000);
    let decimals = &decimals[..decimals.trim_end_matches('0').len().max(1)];
    let power = if is_plain { String::new() } else { format!("e{}", exponent as i32) };
    format!("{sign}{}.{decimals}{power}", millionths / 1_000_000)
}
