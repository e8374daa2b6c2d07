//! The language: standard C against the system's compiler, and what Windows compilers let pass.

use crate::{EXITED, assert_same_as_native, clean, codes, in_main, output, run, run_files};
use glass_arcade::internals::c::File;
use std::fs;

#[test]
fn standard_programs_print_what_the_systems_compiler_makes_them_print() {
    for name in ["expressions", "aggregates", "control", "macros", "library"] {
        assert_same_as_native(
            name,
            &fs::read_to_string(format!("tests/c/programs/{name}.c")).unwrap(),
        );
    }
}

#[test]
fn the_benchmarks_programs_are_right() {
    for (name, expected) in
        [("linked", "49923\n"), ("minimax", "549946 0\n"), ("neighbours", "70669\n")]
    {
        let source = fs::read_to_string(format!("tests/data/c-speed/{name}.c")).unwrap();
        assert_eq!(clean(run(&source, "")).output, expected);
    }
}

#[test]
fn sizes_and_random_numbers_are_those_of_64_bit_windows() {
    let sizes = "printf(\"%d %d %d %d %d \", sizeof(long), sizeof(void *), sizeof(wchar_t), (char)255, RAND_MAX);";
    let random = "for (int i = 0; i < 3; i++) printf(\"%d \", rand());";
    assert_eq!(output(&format!("{sizes}{random}"), ""), "4 8 2 -1 32767 41 18467 6334 ");
}

#[test]
fn old_and_sloppy_c_runs_with_warnings() {
    let source = r#"
        #include "stdio.h"
        #pragma comment(lib, "winmm.lib")
        float half(int n);
        void wait(int time, int unused);
        void wait(int time) {}
        depth;
        bool is_done = false;
        scale(a, b) double b; { return a * b; }
        float half(float n) { return n / 2; }
        void show() { printf("%d %.1f %s ", scale(2, 1.5), half(3), (char *)name()); return 1; }
        char *name() { return "Li"; }
        int rest() { return; }
        void main() { show(); rest(); wait(1, 2); if (!depth++) main(); }"#;
    let outcome = run(source, "");
    assert_eq!((outcome.status, &*outcome.output), (EXITED, "3 1.5 Li 3 1.5 Li "));
    assert!(
        codes(&outcome).iter().all(|code| ["non-standard", "implicit-declaration"].contains(code))
    );
}

#[test]
fn a_learners_own_names_win_over_the_librarys() {
    let source = "#include <math.h>\n#include <unistd.h>\n#include <windows.h>\n#include <time.h>
        int index[2], y1, clock; typedef enum { NO, YES } BOOL;
        int round(int a, int b) { return a + b; }
        int max(int a, int b) { return 7; }
        void pause() {} void div() {}
        int main() { pause(); div(); return round(1, 2) + max(1, 2) + min(1, 2) + clock - 11; }";
    clean(run(source, ""));
}

#[test]
fn c_in_a_cpp_file_may_use_a_little_of_cpp() {
    let source = r#"#include <bits/stdc++.h>
        #include <Windows.h>
        using namespace std;
        const int N = 3;
        struct Node { Node *next; int cells[N]; };
        enum Way { UP, DOWN };
        int began = clock();
        int main() {
            Node node = {}; Way way = DOWN; bool is_up = way == UP; COORD at; int i = 1;
            static int first = rand();
            at = {1, 0};
            SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), {at.X, at.Y});
            printf("%ld %d %d %.1f %d", (long(2.9)), is_up, max(i++, node.cells[2]), min(1.5, 2.5), first);
            return i - 2;
        }"#;
    assert_eq!(clean(run_files(&[File::new("game.CPP", source)], b"")).screen, [" 2 0 1 1.5 41"]);
}

#[test]
fn c_in_a_cpp_file_may_have_references_defaults_and_new() {
    let file = File::new("game.cpp", include_str!("programs/mixed.cpp"));
    let expected = ["2 1 7 9 12 4 6", "7 0.5 2 0.5 2 1.0", "0 4 5 0 3 1"];
    assert_eq!(clean(run_files(&[file], b"")).screen, expected);
}

#[test]
fn references_and_new_are_checked_as_pointers_and_malloc_are() {
    for (statements, code) in [
        ("int *p = new int[2]; p[2] = 0; delete[] p;", "out-of-bounds"),
        ("int *p = new int; int &r = *p; delete p; r = 1;", "use-after-free"),
        ("int *p = new int; p = 0;", "leak"),
        ("int n; int &r = n; r++;", "uninitialised"),
        ("int &r = 1;", "type"),
        ("char c; int &r = c;", "type"),
        ("const int n = 1; const int &r = n; r = 2;", "type"),
        ("int *p = new Cell;", "undeclared"),
    ] {
        let file = File::new("game.cpp", format!("int main() {{ {statements} }}"));
        assert_eq!(codes(&run_files(&[file], b"")), [code], "{statements}");
    }
}

#[test]
fn a_function_inside_main_runs_as_with_gcc_and_shares_its_variables() {
    let source = in_main(
        r#"const int size = 2;
        for (int n = 1; ; n++) {
            int row[size] = {n};
            int add(int more) { row[1] += more; return row[0] + row[1]; }
            add(2);
            printf("%d", add(n));
            if (n == 2) break;
        }"#,
    );
    let outcome = run(&source, "");
    assert_eq!((codes(&outcome), &*outcome.output), (vec!["non-standard"], "46"));
}

#[test]
fn a_number_read_into_too_small_a_variable_still_arrives() {
    let outcome = run(&in_main(r#"char cell; scanf("%d", &cell); printf("%d", cell);"#), "7\n");
    assert_eq!(
        (codes(&outcome), &*outcome.output),
        (vec!["format-mismatch", "out-of-bounds"], "7")
    );
}

#[test]
fn calls_that_only_arrange_the_window_do_nothing() {
    let calls = r#"SendMessage(GetConsoleWindow(), WM_SYSCOMMAND, SC_MAXIMIZE, 0);
        keybd_event(VK_SHIFT, 0, KEYEVENTF_KEYUP, 0);
        ShellExecute(NULL, _T("open"), "rules.txt", NULL, NULL, SW_SHOWNORMAL);
        printf("on");"#;
    assert_eq!(output(calls, ""), "on");
}

#[test]
fn a_snake_that_counts_on_odd_garbage_still_places_its_food() {
    let source = in_main(
        "struct { int x, y; } *food = malloc(8);
        while (food->x % 2 != 0) food->x = rand() % 52 + 2;
        printf(\"%d %d\", food->x, food->y);
        free(food);",
    );
    let outcome = run(&source, "");
    assert_eq!((codes(&outcome), &*outcome.output), (vec!["uninitialised"; 2], "44 0"));
}

#[test]
fn a_missing_stdafx_is_taken_to_hold_what_games_put_there() {
    let source =
        "#include \"stdafx.h\"\nint main() { COORD at = {0}; srand(time(0)); return kbhit(); }";
    clean(run(source, ""));
}

#[test]
fn several_files_share_globals_and_keep_their_statics() {
    let files = [
        File::new(
            "src/main.c",
            "#include <Game.H>\n#include \"game.h\"\nstatic int own = 1;\nint main() { up(); return score + own - 3; }",
        ),
        File::new(
            "src/game.c",
            "#include \"game.h\"\nstatic int own = 2;\nvoid up(void) { score += own; }",
        ),
        File::new(
            "src/game.h",
            "#pragma once\nstruct Point { int x; };\nint score;\nvoid up(void);",
        ),
    ];
    let outcome = run_files(&files, b"");
    assert_eq!((outcome.status, codes(&outcome)), (EXITED, vec!["non-standard"]));
    assert_eq!((&*outcome.problems[0].file, outcome.problems[0].line), ("src/game.h", 3));

    let whole = File::new("main.c", "#include \"part.c\"\nint main() { return zero(); }");
    clean(run_files(
        &[
            File::new("part.c", "Count zero() { return 0; }"),
            File::new("main.c", [b"typedef int Count;\n", &whole.bytes[..]].concat()),
        ],
        b"",
    ));
}

#[test]
fn each_file_keeps_its_own_encoding() {
    // The second byte of 運 in GBK is a backslash.
    let gbk =
        encoding_rs::GBK.encode("char *old() { return \"贪吃蛇■運\"; } // 運\r\nint 分数 = 3;").0;
    let utf8 = "\u{feff}#include <stdio.h>\n#include <string.h>\nchar *old(); extern int 分数;\n\
        int\u{a0}main()\u{3000}{\u{200b} printf(\"%s\", old()); printf(\"扫雷 %d %d %d\", strlen(old()), strlen(\"扫雷\"), 分数); }";
    let outcome = run_files(&[File::new("旧.c", gbk), File::new("新.c", utf8)], b"");
    assert_eq!(clean(outcome).output, "贪吃蛇■運扫雷 10 6 3");
}
