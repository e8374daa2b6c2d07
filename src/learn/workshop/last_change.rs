//! "When did this last change?": going back through a run, a little at a time.

use crate::c::{History, Limit, Location, Machine, Pause, Value, Variable};

/// Recent steps are searched first, in stretches that double up to about one snapshot's worth.
const FIRST_STRETCH: u64 = 512;
const MAX_STRETCH: u64 = 1 << 19;
const STEPS_IN_A_SLICE: u64 = 500;

pub struct Found {
    pub variable: Variable,
    /// How many steps had run before the one that changed it. `None` if none did.
    pub step: Option<u64>,
    /// Where the run was when the search began.
    pub origin: u64,
}

pub struct Search {
    found: Found,
    value: Value,
    /// A plain local variable does not exist while there are fewer calls than this.
    depth: usize,
    /// The stretch that is being searched, and how far it has been.
    start: u64,
    end: u64,
    next: u64,
}

impl Search {
    pub fn new(variable: Variable, machine: &Machine) -> Self {
        let (origin, value) = (machine.steps(), machine.value(&variable));
        let is_owner = |frame: crate::c::StackFrame| {
            frame.variables.iter().any(|own| own.location == variable.location)
        };
        let depth = match variable.location {
            Location::Register(..) => {
                machine.depth() - machine.stack().position(is_owner).unwrap_or(0)
            }
            Location::Memory(_) => 0,
        };
        let start = origin.saturating_sub(FIRST_STRETCH);
        let found = Found { variable, step: None, origin };
        Self { found, value, depth, start, end: origin, next: start }
    }

    /// Does one slice of the work, and says whether the search is over.
    pub fn advance(&mut self, history: &mut History) -> bool {
        if self.next == self.start {
            history.go_to(self.start);
        }
        for step in self.next..self.end.min(self.next + STEPS_IN_A_SLICE) {
            let machine = history.machine();
            if machine.depth() < self.depth || !self.is_same(machine.value(&self.found.variable)) {
                self.found.step = Some(step);
            }
            self.next =
                if history.run(Limit::step(step + 1)) == Pause::Step { step + 1 } else { self.end };
        }
        if self.next < self.end {
            return false;
        } else if self.found.step.is_some() || self.start == 0 {
            return true;
        }
        let stretch = (2 * (self.end - self.start)).min(MAX_STRETCH);
        (self.start, self.end) = (self.start.saturating_sub(stretch), self.start);
        self.next = self.start;
        false
    }

    /// Not a number differs even from itself, so reals are compared by their bits.
    fn is_same(&self, value: Value) -> bool {
        match (value, self.value) {
            (Value::Real(one), Value::Real(other)) => one.to_bits() == other.to_bits(),
            (one, other) => one == other,
        }
    }

    pub fn origin(&self) -> u64 {
        self.found.origin
    }

    pub fn finish(self) -> Found {
        self.found
    }
}
