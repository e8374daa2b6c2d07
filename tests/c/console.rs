//! The console: wide characters, the cursor, colours, `system`, and pretended time.

use crate::{HEADERS, clean, in_main, output, run, run_files};
use glass_arcade::internals::c::{File, Limit, Machine, Outcome, Settings, compile};

const GOTO: &str =
    "#define GOTO(x, y) SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), (COORD){x, y})\n";

fn screen(statements: &str) -> Vec<String> {
    clean(run(&in_main(&format!("{GOTO}{statements}")), "")).screen
}

#[test]
fn symbols_are_wide_in_a_chinese_program_unless_the_switch_says_otherwise() {
    let draw = r#"printf("■■■"); GOTO(2, 0); printf("x");"#;
    assert_eq!(screen(draw), ["■■x"]);
    assert_eq!(screen(&format!("{draw} // 墙")), ["■x ■"]);
    let compiled = compile(&[File::new("a.c", in_main(&format!("{GOTO}{draw}")))]);
    let wide = Settings { wide_symbols: Some(true), ..Settings::default() };
    assert_eq!(Outcome::of(compiled, wide, b"", 99).screen, ["■x ■"]);
}

#[test]
fn one_space_erases_a_whole_wide_character() {
    assert_eq!(
        screen(r#"printf("蛇蛇|"); GOTO(0, 0); printf(" "); GOTO(3, 0); printf(" ");"#),
        ["    |"]
    );
}

#[test]
fn positions_off_the_screen_are_ignored_and_rows_wrap_and_scroll() {
    assert_eq!(screen(r#"GOTO(1, 1); GOTO(-1, 0); GOTO(120, 0); printf("a");"#), ["", " a"]);
    assert_eq!(screen(r#"printf("%121s", "ab");"#)[1], "b");
    let small = r#"system("MODE con cols=4 lines=2"); GOTO(0, 2); printf("1\nabc蛇");"#;
    assert_eq!(screen(small), ["abc", "蛇"]);
}

#[test]
fn output_has_all_that_was_printed_and_the_screen_what_is_left() {
    let outcome = clean(run(&in_main(r#"puts("old"); system("CLS"); printf("a\tb\rc\n\n");"#), ""));
    assert_eq!(
        (&*outcome.output, outcome.screen),
        ("old\na\tb\rc\n\n", vec!["c       b".to_owned()])
    );
}

#[test]
fn ansi_codes_move_and_erase() {
    assert_eq!(
        screen(r#"printf("old\033[2J\033[2;3Habcd\033[2D\033[K\033[A\033[31mz\033[0m");"#),
        ["    z", "  ab"]
    );
}

#[test]
fn colours_and_the_cursor_are_kept() {
    let source = in_main(
        r#"HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE); CONSOLE_CURSOR_INFO cursor = {1, FALSE};
        printf("a"); system("color 1E & title Snake"); SetConsoleTextAttribute(out, FOREGROUND_RED); printf("b");
        printf("\033[0;1;32;44mc"); SetConsoleCursorInfo(out, &cursor);"#,
    );
    let mut machine =
        Machine::new(compile(&[File::new("a.c", source)]).unwrap(), Settings::default());
    machine.run(Limit::NONE);
    let console = machine.console();
    assert_eq!(
        console.cells(0).iter().map(|cell| cell.colours).collect::<Vec<_>>(),
        [0x1e, 0x04, 0x1a]
    );
    assert_eq!((console.is_cursor_shown, &*console.title), (false, "Snake"));
}

#[test]
fn the_usual_way_to_clear_without_cls_works() {
    let clear = r#"HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE); CONSOLE_SCREEN_BUFFER_INFO info; DWORD count;
        COORD home = {0, 0}; printf("one\ntwo"); GetConsoleScreenBufferInfo(out, &info);
        FillConsoleOutputCharacter(out, ' ', info.dwSize.X * info.dwSize.Y, home, &count);
        FillConsoleOutputAttribute(out, info.wAttributes, count, home, &count);
        GOTO(0, 0); printf("%d %d %d", info.dwSize.X, info.dwCursorPosition.X, info.dwCursorPosition.Y);"#;
    assert_eq!(screen(clear), ["120 3 1"]);
}

#[test]
fn wide_and_narrow_printing_mix_in_either_encoding() {
    let source = in_main(
        r#"wprintf(L"%lc%3ls", L'●', L"蛇"); printf("食%lc", L'★'); putchar("雷"[0]); printf("%s", "雷" + 1);"#,
    );
    for bytes in [source.as_bytes(), &encoding_rs::GBK.encode(&source).0] {
        assert_eq!(clean(run_files(&[File::new("a.c", bytes)], b"")).output, "●  蛇食★雷");
    }
    assert_eq!(
        output(
            r#"printf("%c", 219); printf("%c%c%c", 201, 205, 187); printf("%c%c", 0xa1, 0xf6);"#,
            ""
        ),
        "█╔═╗■"
    );
}

#[test]
fn time_is_pretended() {
    let waits = r#"while (clock() != 1000); Sleep(59000); DWORD began = GetTickCount(); system("cls");
        printf("%d %d", (int)time(NULL), GetTickCount() - began);"#;
    assert_eq!(output(waits, ""), "60 30");
}

#[test]
fn threads_take_turns() {
    let source = format!(
        "{HEADERS}int is_done;
        DWORD WINAPI tick(LPVOID mark) {{ for (int i = 0; i < 3; i++) printf(mark), Sleep(*(char *)mark == 'a' ? 20 : 30); return is_done = 1; }}
        int main() {{
            HANDLE a = CreateThread(NULL, 0, tick, \"a\", 0, NULL), b = CreateThread(NULL, 0, tick, \"b\", 0, NULL);
            printf(\"%d\", WaitForSingleObject(a, 5) == WAIT_TIMEOUT);
            while (!is_done);
            return WaitForSingleObject(b, INFINITE);
        }}"
    );
    assert_eq!(clean(run(&source, "")).output, "ab1abab");
}
