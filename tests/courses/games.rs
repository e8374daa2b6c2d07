//! Each course's last program is a whole game, which can be won and lost.

use crate::ENGLISH;
use glass_arcade::internals::c::{Ending, Limit, Machine, Pause, Settings};
use glass_arcade::internals::learn::course::Course;

/// The course's last solution, waiting for its first input.
fn start(course: &str, seed: u64) -> Machine {
    let last = Course::find(course).unwrap().stages().last().unwrap();
    let settings = Settings { seed, is_strict: true, ..Settings::default() };
    Machine::new(last.solution(ENGLISH).compile().unwrap(), settings)
}

fn send(machine: &mut Machine, keys: &str) -> Pause {
    machine.type_bytes(keys.as_bytes());
    machine.run(Limit::step(machine.steps() + 1_000_000))
}

#[test]
fn tictactoe_is_won_by_a_fork_and_lost_by_carelessness() {
    // A move that is refused is followed by the next, so X takes its cells in this order.
    let result = |seed: u64, cells: &str| {
        let mut machine = start("tictactoe", seed);
        send(&mut machine, "1\n");
        for cell in cells.split(',') {
            send(&mut machine, &format!("{cell}\n"));
            let mut endings = ["X wins!", "O wins!", "A draw."].into_iter();
            if let Some(ending) = endings.find(|it| machine.output().contains(it)) {
                assert_eq!(send(&mut machine, "0\n"), Pause::Ended(Ending::Exited(0)));
                return ending;
            }
        }
        unreachable!("{}", machine.output())
    };
    let happens = |cells, ending| (1..20).any(|seed| result(seed * 1000, cells) == ending);
    assert!(happens("1 1,3 3,1 3,1 2,2 3,2 2,3 1,2 1,3 2", "X wins!"));
    assert!(happens("1 2,2 1,2 3,3 2,1 1,1 3,3 1,3 3,2 2", "O wins!"));
}
