//! The keyboard: one script for `scanf` and `getch`, the end of input, and live keys.

use crate::{EXITED, WAITING, in_main, output, run, run_files};
use glass_arcade::internals::c::{
    File, Key, Keyboard, Limit, MILLISECOND, Machine, Pause, Settings, compile,
};

#[test]
fn one_script_feeds_scanf_and_getch_and_only_lines_are_echoed() {
    let source = in_main(
        r#"int n; printf("n? "); scanf("%d", &n); while (kbhit()) printf("%d ", getch()); printf("%d", getchar());"#,
    );
    let outcome = run(&source, "12\r\nw\n");
    assert_eq!((outcome.status, &*outcome.output), (EXITED, "n? 119 13 10"));
    assert_eq!(outcome.screen, ["n? 12", "119 13 10"]);
}

#[test]
fn an_arrow_is_224_and_then_its_code_however_it_is_written() {
    let source = in_main(r#"while (_kbhit()) printf("%d ", _getch());"#);
    let outcome = run_files(&[File::new("a.c", source)], b"\xe0H\x1b[D\xc3\xa0P\x1b");
    assert_eq!(outcome.output, "224 72 224 75 224 80 27 ");
}

#[test]
fn stdio_gets_one_end_of_file_and_then_the_run_is_waiting() {
    let sum = r#"int n, sum = 0; while (scanf("%d", &n) == 1) sum += n; printf("%d", sum);"#;
    assert_eq!(output(sum, "1 2\n3"), "6");
    for last in ["getchar();", "getch();", "scanf(\"%d\", &n);", "system(\"pause>nul\");"] {
        let outcome = run(&in_main(&format!("{sum}{last} puts(\"never\");")), "4\n");
        assert_eq!((outcome.status, &*outcome.output), (WAITING, "4"), "{last}");
    }
}

#[test]
fn what_is_no_number_stays_in_the_input() {
    assert_eq!(
        output(
            r#"int n; printf("%d ", scanf("%d", &n)); printf("%c%d", getchar(), atoi(""));"#,
            ",\n"
        ),
        "0 ,0"
    );
}

#[test]
fn windows_ways_of_reading_work() {
    let read = r#"char name[9], mark; int n; scanf_s("%s %c", name, 9, &mark, 1); fflush(stdin); scanf_s("%d", &n);
        system("echo Bye&pause"); printf("%s %c %d", name, mark, n);"#;
    assert_eq!(output(read, "Li x junk\n5\n "), "Bye\nPress any key to continue . . . \nLi x 5");
}

#[test]
fn typed_chinese_reaches_a_gbk_program_in_gbk() {
    let source = in_main(
        r#"char name[9]; gets(name); printf("%d %d", strlen(name), strcmp(name, "李雷"));"#,
    );
    let outcome =
        run_files(&[File::new("a.c", encoding_rs::GBK.encode(&source).0)], "李雷\n".as_bytes());
    assert_eq!(outcome.screen, ["李雷", "4 0"]);
}

const POLL: &str = r#"for (int i = 0; i < 40; i++, Sleep(50)) {
    if (GetAsyncKeyState(VK_UP) & 0x8000) printf("u"); else if (GetAsyncKeyState('A') & 1) printf("a");
}"#;

#[test]
fn a_script_presses_keys_for_a_program_that_polls() {
    assert_eq!(output(&format!("{POLL} putchar(getch());"), "\x1b[Aaxa"), "uaax");
}

fn live(statements: &str) -> Machine {
    let program = compile(&[File::new("a.c", in_main(statements))]).unwrap();
    Machine::new(program, Settings { keyboard: Keyboard::Live, ..Settings::default() })
}

#[test]
fn a_live_key_is_down_for_a_moment_and_newly_pressed_once() {
    let mut machine = live(POLL);
    machine.press(Key::UP, 120 * MILLISECOND);
    machine.press(Key::Character('a'), 520 * MILLISECOND);
    machine.run(Limit::NONE);
    assert_eq!(machine.output(), "uua");
}

#[test]
fn the_key_that_ends_a_pause_is_not_pressed_in_the_game_too() {
    let mut machine = live(&format!("system(\"pause>nul\"); {POLL}"));
    machine.press(Key::UP, 120 * MILLISECOND);
    machine.press(Key::Character('a'), 520 * MILLISECOND);
    machine.run(Limit::NONE);
    assert_eq!(machine.output(), "a");
}

#[test]
fn a_machine_says_what_it_waits_for_and_a_line_can_be_mended() {
    let mut machine = live(r#"int a, b; Sleep(500); scanf("%d %d", &a, &b); printf("%d", a + b);"#);
    let Pause::Time(time) = machine.run(Limit { time: MILLISECOND, ..Limit::NONE }) else {
        panic!()
    };
    assert_eq!(time / MILLISECOND, 500);
    for typed in "19\x08\r2\r".chars() {
        assert_eq!(machine.run(Limit::NONE), Pause::Input);
        machine.press(Key::Character(typed), 0);
    }
    machine.run(Limit::NONE);
    assert_eq!(machine.console().screen(), ["1", "2", "3"]);
}
