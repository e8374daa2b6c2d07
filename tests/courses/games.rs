//! Each course's last program is a whole game, which can be won and lost.

use crate::ENGLISH;
use glass_arcade::internals::c::{Ending, Limit, Machine, Pause, Settings, Value};
use glass_arcade::internals::learn::course::Course;

/// The course's last solution, waiting for its first input.
pub fn start(course: &str, seed: u64) -> Machine {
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

#[test]
fn minesweeper_is_won_with_flags_and_chords_and_lost_on_a_mine() {
    let holds = |machine: &Machine, array: &str, (row, column): (u32, u32)| {
        let row = machine.part(&machine.variable(array).unwrap(), row).unwrap();
        machine.value(&machine.part(&row, column).unwrap())
    };
    // From the top left corner, wherever the cursor was.
    let press = |machine: &mut Machine, (row, column): (u32, u32), key: &str| {
        let [down, right] =
            [("s", row), ("d", column)].map(|(key, to)| key.repeat(to as usize - 1));
        let now = |name| machine.value(&machine.variable(name).unwrap());
        let (Value::Integer(y), Value::Integer(x)) = (now("cursor_row"), now("cursor_col")) else {
            unreachable!()
        };
        let home = "w".repeat(y as usize - 1) + &"\x1b[D".repeat(x as usize - 1);
        send(machine, &[&home, &down, &right, key].concat())
    };
    let cells = || (1..=9).flat_map(|row| (1..=9).map(move |column| (row, column)));
    let mines = |machine: &Machine| -> Vec<(u32, u32)> {
        cells().filter(|&cell| holds(machine, "mine", cell) == Value::Integer(1)).collect()
    };
    let begin = || {
        let mut machine = start("mines", 7);
        send(&mut machine, "");
        let first = mines(&machine)[0];
        assert_eq!(press(&mut machine, first, " "), Pause::Input);
        assert_eq!(mines(&machine).len(), 10);
        machine
    };

    let mut lost = begin();
    let mine = mines(&lost)[0];
    assert_eq!(press(&mut lost, mine, " "), Pause::Ended(Ending::Exited(0)));
    assert!(lost.output().ends_with("Boom! That was a mine.\n"));

    let mut won = begin();
    for mine in mines(&won) {
        press(&mut won, mine, "f ");
    }
    for cell in cells() {
        if won.ending().is_none() && holds(&won, "shown", cell) == Value::Integer(b'#'.into()) {
            press(&mut won, cell, "  ");
        }
    }
    assert!(won.output().ends_with("You win!\n"), "{:#?}", won.console().screen());
}
