//! Pausing, looking inside, calling one function, and going back.

use glass_arcade::internals::board::Random;
use glass_arcade::internals::c::{
    Build, Ending, File, History, Key, Keyboard, Limit, Location, MILLISECOND, Machine, Outcome,
    Pause, Settings, Target, Value,
};

fn machine(source: &str) -> Machine {
    let program =
        Build { needs_main: false, ..Build::default() }.compile(&[File::new("game.c", source)]);
    Machine::new(program.unwrap(), Settings { keyboard: Keyboard::Live, ..Settings::default() })
}

fn run_to_line(machine: &mut Machine, line: u32) {
    machine.start();
    while machine.place().1 != line {
        assert_eq!(machine.step().0, Pause::Step);
    }
}

const LIST: &str = "#include <stdlib.h>
struct Part { int x; struct Part *next; };
int grid[2][3] = {{1, 2, 3}, {4, 5, 6}};
int sum(struct Part *part, int row) {
  int unset, total = part->x;
  grid[row][0] = grid[0][2];
  return total;
}
int main() {
  struct Part *gone = malloc(sizeof *gone), *head = malloc(sizeof *head);
  free(gone);
  head->x = 7, head->next = gone;
  int result = sum(head, 1);
  free(head);
  return result;
}";

#[test]
fn a_paused_program_shows_its_stack_variables_and_heap() {
    let mut machine = machine(LIST);
    run_to_line(&mut machine, 6);
    let stack: Vec<_> = machine.stack().collect();
    assert_eq!(
        stack.iter().map(|it| (&*it.function, it.line)).collect::<Vec<_>>(),
        [("sum", 6), ("main", 13)]
    );
    let described =
        stack[0].variables.iter().map(|it| format!("{} {}", machine.type_name(it), it.name));
    assert_eq!(
        described.collect::<Vec<_>>(),
        ["struct Part * part", "int row", "int unset", "int total"]
    );
    assert_eq!(machine.value(&stack[0].variables[2]), Value::Unset);

    let grid = &machine.globals()[0];
    assert_eq!(
        (machine.type_name(grid), machine.value(grid)),
        ("int [2][3]".to_owned(), Value::Array(2))
    );
    let next = machine.member(&stack[0].variables[0], "next").unwrap();
    assert_eq!((&*next.name, machine.target(&next)), ("part->next", Some(Target::Freed)));
    let heap: Vec<_> = machine.heap().collect();
    assert_eq!(
        (heap.len(), heap[0].line, machine.type_name(&heap[0].variable)),
        (1, 10, "struct Part".to_owned())
    );
    assert_eq!(machine.value(&machine.part(&heap[0].variable, 0).unwrap()), Value::Integer(7));
}

#[test]
fn a_step_says_what_it_read_and_wrote() {
    let mut machine = machine(LIST);
    run_to_line(&mut machine, 5);
    let (grid, total) = (machine.variable("grid").unwrap(), machine.variable("total").unwrap());
    let cell = |row, col| machine.part(&machine.part(&grid, row).unwrap(), col).unwrap().location;
    let expected = [(cell(0, 2), false), (cell(1, 0), true)];
    assert_eq!(machine.step().1.last().unwrap().location, total.location);
    let touches: Vec<(Location, bool)> =
        machine.step().1.iter().map(|it| (it.location, it.is_write)).collect();
    assert_eq!(touches, expected);
}

#[test]
fn a_variable_can_be_set() {
    let mut machine = machine(LIST);
    run_to_line(&mut machine, 7);
    machine.set_value(&machine.variable("total").unwrap(), Value::Real(3.9)).unwrap();
    assert_eq!(machine.run(Limit::NONE), Pause::Ended(Ending::Exited(3)));
}

#[test]
fn one_function_can_be_called_on_a_board_with_chosen_random_numbers() {
    let mut machine = machine(
        "#include <stdlib.h>\nint bonus = 10;\ndouble lay(char board[][3], int size) { board[rand() % size][rand() % size]++; return bonus + board[0][0]; }",
    );
    let board = machine.new_argument("lay", 0, 3).unwrap();
    let cell = |machine: &Machine, row, col| {
        machine.part(&machine.part(&board, row).unwrap(), col).unwrap()
    };
    machine.set_value(&cell(&machine, 0, 0), Value::Integer(5)).unwrap();
    assert_eq!(machine.call("lay", &[]), None);
    for round in 1..3 {
        machine.supply_random(&[2, 4]);
        machine.call("lay", &[board.pointer().unwrap(), Value::Integer(3)]).unwrap();
        assert_eq!(machine.run(Limit::NONE), Pause::Returned(Value::Real(15.0)));
        assert_eq!(machine.value(&cell(&machine, 2, 1)), Value::Integer(round));
    }
}

#[test]
fn a_crash_can_be_wound_back_to_the_write_that_caused_it() {
    let source = "int lives = 3, rounds;\nint main() {\nfor (;; rounds++) {\nif (rounds == 5000)\nlives = 0;\nif (rounds == 9000)\nreturn 9 / lives;\n}\n}";
    let mut history = History::new(machine(source));
    assert_eq!(history.run(Limit::NONE), Pause::Ended(Ending::Stopped));
    history.step_back();
    assert_eq!((history.machine().place().1, history.machine().problems().len()), (7, 0));
    let lives = history.machine().variable("lives").unwrap();
    assert_eq!(history.last_change(&lives, 100), None);
    assert!(history.last_change(&lives, u64::MAX).is_some());
    assert_eq!(
        (history.machine().place().1, history.machine().value(&lives)),
        (5, Value::Integer(3))
    );

    history.step();
    history.edit(|machine| machine.set_value(&lives, Value::Integer(2)));
    assert_eq!(history.run(Limit::NONE), Pause::Ended(Ending::Exited(4)));
    history.step_back();
    assert_eq!(history.machine().value(&lives), Value::Integer(2));
}

fn picture(machine: &Machine) -> (Outcome, u64, u32, usize) {
    (Outcome::so_far(machine), machine.time(), machine.place().1, machine.heap().count())
}

/// Plays in slices of random size with keys at random times, and then visits steps in random order.
fn assert_replays(source: &str, keys: &[Key], seed: &str) {
    let (mut random, mut history) = (Random::new(seed), History::new(machine(source)));
    let (mut seen, mut now) = (Vec::new(), 0);
    while seen.len() < 60 {
        let step = history.machine().steps() + 1 + random.below(20_000) as u64;
        while history.run(Limit { step, time: now, effort: 1 + random.below(5000) as u64 })
            != Pause::Step
        {
            now += random.below(40) as u64 * MILLISECOND;
            if random.below(12) == 0 {
                history.press(keys[random.below(keys.len())], now);
            }
        }
        seen.push((step, picture(history.machine())));
    }
    for _ in 0..40 {
        let (step, expected) = &seen[random.below(seen.len())];
        assert_eq!(history.go_to(*step), Pause::Step);
        assert!(picture(history.machine()) == *expected, "at step {step}");
    }
}

#[test]
fn any_step_of_a_game_comes_back_exactly() {
    assert_replays(
        include_str!("programs/snake.c"),
        &[Key::UP, Key::DOWN, Key::LEFT, Key::RIGHT],
        "snake",
    );
}

#[test]
fn so_does_any_step_of_a_program_with_threads_and_files() {
    let source = r#"#include <stdio.h>
        #include <conio.h>
        #include <windows.h>
        int count, key;
        DWORD WINAPI keys(LPVOID unused) { for (;;) key = getch(), printf("%c%d ", key, count); }
        int main() {
            FILE *log = fopen("log", "w");
            CreateThread(NULL, 0, keys, NULL, 0, NULL);
            for (;; Sleep(9)) {
                for (int i = 0; i < 900; i++) count += key % 3;
                fputc(key, log);
                printf("%ld %d ", ftell(log), GetAsyncKeyState('A'));
            }
        }"#;
    assert_replays(source, &[Key::Character('a'), Key::Character('b')], "threads");
}

#[test]
fn a_key_pressed_in_the_past_starts_another_future() {
    let mut history =
        History::new(machine("#include <conio.h>\nint main() { int key = getch(); return key; }"));
    for (key, time) in [('a', 900), ('b', 2000), ('c', 50)] {
        history.go_to(0);
        history.press(Key::Character(key), time * MILLISECOND);
        assert_eq!(history.run(Limit::NONE), Pause::Ended(Ending::Exited(key as i32)));
    }
}

#[test]
fn a_history_of_much_changing_memory_stays_within_its_limit() {
    let source =
        "#include <stdlib.h>\nint cells[500000];\nint main() { for (;;) cells[rand() * 15]++; }";
    let mut history = History::new(machine(source));
    history.run(Limit::step(6_000_000));
    assert!(history.bytes() <= glass_arcade::internals::c::limits::MAX_HISTORY_BYTES);
    assert_eq!((history.go_to(1_000_001), history.machine().steps()), (Pause::Step, 1_000_001));
}
