//! What must hold for any C program.

use glass_arcade::internals::c::{
    File, History, Limit, Machine, Outcome, Pause, Settings, compile,
};
use glass_arcade::internals::text::Language;

const STEPS: u64 = 300;

/// It is refused with a message, or it runs, can be looked into, and replays exactly.
pub fn check_program(source: &[u8]) {
    let name = if source.starts_with(b"//") { "a.cpp" } else { "a.c" };
    let program = match compile(&[File::new(name, source)]) {
        Ok(program) => program,
        Err(problems) => return assert!(!problems[0].show(Language::Chinese).is_empty()),
    };
    let mut machine = Machine::new(program, Settings::default());
    machine.type_bytes("1 -2.5\n蛇\x1b[Aw\n".as_bytes());
    machine.end_input();
    let mut history = History::new(machine);
    if history.run(Limit { step: STEPS, effort: 100_000, ..Limit::NONE }) == Pause::Effort {
        return;
    }
    let outcome = Outcome::so_far(history.machine());
    assert!(outcome.problems.iter().all(|problem| problem.line > 0 && !problem.message.is_empty()));
    history.go_to(outcome.steps / 2);
    look_into(history.machine());
    history.step();
    history.run(Limit::step(STEPS));
    assert_eq!(Outcome::so_far(history.machine()), outcome);
}

fn look_into(machine: &Machine) {
    let locals = machine.stack().take(3).flat_map(|frame| frame.variables);
    let blocks = machine.heap().take(3).map(|block| block.variable);
    for variable in locals.chain(machine.globals()).chain(blocks) {
        for it in machine.part(&variable, 0).iter().chain([&variable]) {
            assert!(!machine.type_name(it).is_empty());
            let _ = (machine.value(it), machine.target(it));
        }
    }
}
