//! Judges a mended listing by what it does, on cases that the learner has not seen.

use super::program::{Given, SLICE, explained, trouble};
use super::run::MAX_EFFORT;
use super::script::Script;
use super::topics::bug_hunt;
use super::{Variant, words as say};
use crate::c::{Pause, Value};
use crate::task::Budget;
use crate::text::{Language, Text};

/// A hunt's file defines these, and names them in the same order.
const FUNCTIONS: [&str; 2] = ["is_mended", "is_whole"];

#[derive(Clone, Debug)]
pub struct Check {
    pub name: Text,
    pub failure: Option<Text>,
}

impl Variant {
    /// A hunt's checks of `source`. The cases are drawn from `seed`.
    pub async fn check(&self, source: &str, seed: &str, budget: &mut Budget) -> Vec<Check> {
        let script = Script::read(self.source, Language::English).edited(source);
        let (given, mut checks) = (bug_hunt::given(seed), Vec::new());
        for (name, function) in script.checks.0.split_terminator(':').zip(FUNCTIONS) {
            let failure = failure(&script, &given, function, budget).await;
            checks.push(Check { name: say::sentence(name.trim(), &[]), failure });
        }
        checks
    }
}

async fn failure(
    script: &Script,
    given: &Given,
    function: &str,
    budget: &mut Budget,
) -> Option<Text> {
    let entry = "\nint run_check(void) { srand(seed); return ";
    let mut machine =
        match script.start(given, &[script.checks.1, entry, function, "(); }"].concat()) {
            Ok(machine) => machine,
            Err(problems) => return Some(problems.first().map(explained).unwrap_or_default()),
        };
    machine.call("run_check", &[]);
    loop {
        let pause = machine.run(SLICE);
        match (trouble(&machine, pause, MAX_EFFORT), pause) {
            (Some(trouble), _) => return Some(trouble),
            (_, Pause::Returned(Value::Integer(1))) => {
                return machine.heap().next().map(|_| say::not_freed());
            }
            (_, Pause::Returned(_) | Pause::Ended(_)) => return Some(say::not_so()),
            _ => budget.spend(SLICE.effort as usize).await,
        }
    }
}
