//! Every problem code, each with a mended twin that gets none. The cases are in `problems.txt`.

use crate::{EXITED, HEADERS, STOPPED, clean, codes, in_main, run, run_files};
use glass_arcade::internals::c::{Code, File, Outcome, Settings, Status, compile};
use glass_arcade::internals::json::Json;
use glass_arcade::internals::text::Language;
use std::collections::BTreeSet;

/// The program with the first or the second of each «wrong¦mended».
fn version(source: &str, side: usize) -> String {
    let choose = |(at, piece): (usize, &str)| {
        if at % 2 == 0 { piece } else { piece.split('¦').nth(side).unwrap() }.to_owned()
    };
    source.split(['«', '»']).enumerate().map(choose).collect()
}

fn message(outcome: &Outcome, language: Language) -> String {
    let Json::Object(fields) = outcome.problems[0].to_json(language) else { unreachable!() };
    let Json::String(message) = &fields[4].1 else { unreachable!() };
    message.clone()
}

#[test]
fn each_mistake_gets_its_one_problem_and_its_mended_twin_none() {
    let (mut seen, mut failures) = (BTreeSet::new(), Vec::new());
    for case in include_str!("problems.txt").split("\n== ").skip(1) {
        let (head, body) = case.split_once('\n').unwrap();
        let (code, words) = head.split_once(": ").unwrap();
        let source = if body.contains("main") { format!("{HEADERS}{body}") } else { in_main(body) };
        let line_with = |mark| source.lines().position(|line| line.contains(mark));
        let line = line_with("// here").or(line_with("«")).unwrap() as u32 + 1;
        let (wrong, mended) = (run(&version(&source, 0), ""), run(&version(&source, 1), ""));
        let is_right = codes(&wrong) == [code]
            && wrong.problems[0].line == line
            && message(&wrong, Language::English).contains(words)
            && message(&wrong, Language::Chinese).contains(|it| ('一'..='鿿').contains(&it));
        if !is_right || (mended.status, mended.problems.len()) != (EXITED, 0) {
            let shown =
                wrong.problems.iter().chain(&mended.problems).map(|it| it.show(Language::English));
            failures.push(format!("{head}, at line {line}\n{}", shown.collect::<String>()));
            continue;
        }
        let kind = wrong.problems[0].code;
        let status = match () {
            () if kind <= Code::TooLarge => Status::Refused,
            () if kind >= Code::NullPointer => STOPPED,
            () => EXITED,
        };
        assert_eq!(wrong.status, status, "{head}");
        assert_eq!(!wrong.problems[0].stack.is_empty(), status == STOPPED, "{head}");
        seen.insert(kind);
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert_eq!(seen.len(), Code::TooMuchOutput as usize + 1);
}

#[test]
fn a_problem_is_shown_with_its_place_marked() {
    let source = "int main() {\n    char board[9][9] = {0}; int x = 8, y = 2;\n    if (board[x + 1][y] == '1') x++;\n}";
    let problem = &run(source, "").problems[0];
    assert_eq!(problem.column, 15);
    let english = [
        "game.c:3: board[9][2] is outside the array. Its rows go from 0 to 8.",
        "    3 |     if (board[x + 1][y] == '1') x++;",
        "      |               ^^^^^ x is 8 here\n",
    ];
    assert_eq!(problem.show(Language::English), english.join("\n"));
    assert!(
        problem
            .show(Language::Chinese)
            .starts_with("game.c:3: board[9][2] 越界了。行下标只能从 0 到 8。")
    );
}

#[test]
fn what_windows_lets_pass_is_reported_once_a_line_and_runs_on() {
    let source = in_main(
        "int grid[2][2] = {1, 2, 3, 4}, after = 5;
        for (int i = 2; i < 9; i++) printf(\"%d\", grid[0][i]);
        grid[2][0] = 9;
        grid[0][3] = 7;
        printf(\" %d %d\", grid[1][1], after);",
    );
    let outcome = run(&source, "");
    assert_eq!((outcome.status, &*outcome.output), (EXITED, "3400000 7 5"));
    assert_eq!(codes(&outcome), ["out-of-bounds"; 3]);

    let strict = Settings { is_strict: true, ..Settings::default() };
    let outcome = Outcome::of(compile(&[File::new("a.c", source)]), strict, b"", u64::MAX);
    assert_eq!((outcome.status, &*outcome.output, outcome.problems.len()), (STOPPED, "", 1));
}

#[test]
fn a_crash_has_its_call_stack_with_recursion_folded() {
    let source =
        "int down(int n) {\nif (n) return down(n - 1);\nreturn 1 / n;\n}\nint main() { down(4); }";
    let stack = run(source, "").problems.remove(0).stack;
    let calls: Vec<_> = stack.iter().map(|it| (&*it.function, it.line, it.times)).collect();
    assert_eq!(calls, [("down", 3, 5), ("main", 5, 1)]);
}

#[test]
fn a_line_of_another_file_is_cited_with_that_file() {
    let list = "#include <stdlib.h>\nint *make() { return malloc(4); }\nint sign() {}
        int *local() { int n = 0; int *p = &n; return p; }\nvoid drop(int *p) { free(p); }";
    for (body, english, chinese) in [
        (
            "int *p = make(); free(p); *p = 1;",
            "line 2 (list.c), and freed on line 3.",
            "第 2 行（list.c）",
        ),
        ("int *p = make(); drop(p); free(p);", "on line 5 (list.c).", "第 5 行（list.c）"),
        ("int *p = make(); p[1] = 0; free(p);", "from line 2 (list.c)", "第 2 行（list.c）"),
        ("return *local();", "of line 4 (list.c),", "第 4 行（list.c）"),
        ("return sign();", "but line 3 (main.c) uses", "第 3 行（main.c）"),
    ] {
        let heads = "#include <stdlib.h>\nint *make(), *local(), sign(); void drop(int *);";
        let main = File::new("main.c", format!("{heads}\nint main() {{ {body} }}"));
        let outcome = run_files(&[main, File::new("list.c", list)], b"");
        for (language, words) in [(Language::English, english), (Language::Chinese, chinese)] {
            let told = message(&outcome, language);
            assert!(told.contains(words), "{told}");
        }
    }
}

#[test]
fn a_fault_inside_qsort_belongs_to_its_call() {
    let compare = "int compare(const void *a, const void *b) { return 0; }";
    let outcome = run(
        &format!(
            "#include <stdlib.h>\n{compare}\nint main() {{ int a[2] = {{0}};\nqsort(a, 4, 4, compare); }}"
        ),
        "",
    );
    assert_eq!((codes(&outcome), outcome.problems[0].line), (vec!["out-of-bounds"], 4));
}

#[test]
fn scanf_without_an_address_warns_and_then_crashes() {
    let outcome = run(&in_main("int n; scanf(\"%d\", n);"), "5\n");
    assert_eq!(
        (outcome.status, codes(&outcome)),
        (STOPPED, vec!["missing-address", "null-pointer"])
    );
}

#[test]
fn separate_mistakes_in_separate_functions_are_all_told() {
    let outcome =
        run("void a() { x = 1; }\nvoid b() { int n; n.y = 1; }\nint main() { x = 2; }", "");
    assert_eq!(codes(&outcome), ["undeclared", "type"]);
}

#[test]
fn idioms_that_look_like_mistakes_get_no_problem() {
    clean(run(include_str!("programs/idioms.c"), "abc\n"));
}

#[test]
fn real_cpp_is_unsupported_and_says_so() {
    for source in [
        "#include <iostream>\nusing namespace std;\nint main() { cout << 1; }",
        "#include <iostream>\nint main() { std::cout << 1; }",
        "class Snake { public: int x; };\nint main() {}",
        "struct Snake { void move() {} };\nint main() {}",
        "#include <vector>\nusing namespace std;\nvector<int> body;\nint main() {}",
        "#include <iostream>\nint main() { std::cout << R\"(\n)\"; }",
        "#include <string>\nint main() { std::string name; }",
        "int main() { int row[2]; for (int cell : row) {} }",
        "struct Snake { int length = 3; };\nint main() {}",
        "struct Snake { int &length; };\nint main() {}",
        "int speed;\nvoid wait(int time = speed) {}\nint main() {}",
        "int main() { int *p = new int[2]{1, 2}; }",
    ] {
        let outcome = run_files(&[File::new("game.cpp", source)], b"");
        assert_eq!(codes(&outcome), ["unsupported"], "{source}");
        assert!(message(&outcome, Language::English).contains("C++"));
    }
}
