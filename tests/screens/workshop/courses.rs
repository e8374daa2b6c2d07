//! A course in the workshop, other exercises, and the Learn page.

use super::*;
use glass_arcade::Language::English;
use glass_arcade::internals::learn::course::{Exercise, Pair, Stage, Tests, saved_work};
use glass_arcade::internals::learn::workshop::Program;
use glass_arcade::internals::task::{Budget, finish};
use glass_arcade::internals::text::Text;
use glass_arcade::internals::ui::workshop;
use std::cell::Cell;
use std::rc::Rc;

fn solution(stage: &str) -> String {
    Stage::find("tictactoe", stage).unwrap().solution(English).files[0].text.clone()
}

impl Tab {
    fn check(&mut self, code: &str) -> &mut Self {
        self.write(code).click("Check").wait(2000);
        self
    }
}

#[test]
fn the_learners_code_and_progress_go_on_and_outlast_a_reload() {
    let mut tab = Computer::default().open("course=next");
    assert_eq!(tab.address.to_query(), "course=tictactoe&stage=menu");
    tab.click("Check").wait(2000);
    tab.shows("1 of 3 checks passed.");
    assert!(!tab.has("Next stage"));
    tab.check(&solution("menu").replace("Quit", "Farewell")).click("Next stage");
    assert!(tab.code().contains("Farewell") && tab.code().contains("TODO: print all nine"));
    let code = tab.code() + "// mine\n";
    tab.write(&code).reload();
    assert_eq!(tab.code(), code);
    assert!(tab.has("1. The menu (done)") && tab.has("2. Print the board"));

    tab.click("Back").shows("1 of 9 done");
    assert!(tab.has("Next: Tic-tac-toe · Print the board"));
    tab.click("Back").shows("1 stage done so far.");
}

#[test]
fn hints_come_one_by_one_and_end_in_the_answer() {
    let mut tab = Computer::default().open("course=tictactoe&stage=5");
    assert!(!tab.text().contains("Ask in the same order") && !tab.has("Show the answer"));
    tab.click("Hint 1").shows("Ask in the same order");
    assert!(!tab.click("Hint 2").text().contains("DRAW ;"));
    let answer = tab.click("Show the answer").marked("tabindex").into_iter().map(text_of);
    assert!(answer.into_iter().any(|text| text.contains("return  DRAW;")));
}

#[test]
fn the_debugger_opens_in_the_learners_function_on_the_failing_case() {
    let mut tab = Computer::default().open("course=tictactoe&stage=lines");
    let code = solution("lines").replace("a != EMPTY && ", "");
    tab.check(&code).shows("This line was missed.");
    assert_eq!(tab.values("data-symbol", "data-symbol")[9..].join(","), ",,,X,X,X,O,O,");
    tab.click("Debug this case").shows("case_board");
    let line = code.lines().nth(tab.line() as usize - 1).unwrap();
    assert!(line.contains("for (int i = 0;"), "{line}");
    tab.click("Over").click("Over");
    assert!(code.lines().nth(tab.line() as usize - 1).unwrap().contains("is_line"));
    assert_eq!(tab.code(), code);
}

#[test]
fn the_debugger_passes_over_what_only_sets_the_scene() {
    let mut tab = Computer::default().open("course=maze&stage=tail");
    tab.click("Check").wait(5000);
    tab.click("Debug this case");
    let code = tab.code();
    assert_eq!(code.lines().nth(tab.line() as usize - 1), Some("    body[0] = to;"));
}

#[test]
fn the_debugger_goes_straight_to_a_crash() {
    let mut tab = Computer::default().open("course=tictactoe&stage=move");
    let code = solution("move").replace("row < 1 ||", "row < 0 ||");
    tab.check(&code).click("Debug this case").wait(100);
    tab.shows("It crashed at line");
    assert!(code.lines().nth(tab.line() as usize - 1).unwrap().contains("!= EMPTY"));
}

#[test]
fn starting_again_or_pasting_over_loses_nothing() {
    let mut tab = Computer::default().open("course=tictactoe");
    let starter = tab.code();
    tab.write("int main() { /* first */ }").click("Start this again");
    assert_eq!(tab.code(), starter);
    tab.write("int main() { /* second */ }");
    tab.turn(|app| app.send(Event::File(b"int main() { /* pasted */ }")));
    assert!(tab.code().contains("pasted") && tab.has("Check"));
    let kept = tab.app.cx.env.store.programs().into_iter();
    let kept: Vec<_> = kept.map(|it| Program::unpack(&it.packed).unwrap().files).collect();
    assert!(
        kept.len() == 2 && kept[0][0].text.contains("second") && kept[1][0].text.contains("first")
    );
}

#[test]
fn an_import_joins_progress_and_keeps_both_versions_of_a_stage() {
    let mut home = Computer::default().open("course=tictactoe");
    home.check(&solution("menu"));
    let mut school = Computer::default().open("course=tictactoe&stage=board");
    school.check(&solution("board")).click("1. The menu").write("// later").wait(10);
    let file = school.app.cx.env.store.export();
    home.turn(|app| app.cx.env.store.import(file.as_bytes())).unwrap();
    home.reload();
    assert!(home.has("1. The menu (done)") && home.has("2. Print the board (done)"));
    assert_eq!(home.code(), "// later");
    assert_eq!(home.app.cx.env.store.programs().len(), 2);
}

#[test]
fn back_from_a_lesson_returns_to_where_it_was_opened() {
    let mut tab = Computer::default().open("course=tictactoe&stage=lines");
    let lessons = tab.marked("part").into_iter().map(text_of);
    let lesson = lessons.into_iter().find(|label| label.starts_with("Lesson: ")).unwrap();
    tab.click(&lesson).wait(100);
    assert_eq!(tab.address.get("lesson"), Some("win-check"));
    tab.send(Message::Back, "");
    assert_eq!(tab.address.get("stage"), Some("lines"));
}

#[test]
fn learn_has_the_courses_then_the_topics_and_then_the_rest() {
    let text = Computer::default().open("tool=learn").text();
    let places = ["Courses", "Three files", "Lessons", "Recursion", "Going further", "inimax"];
    assert!(places.map(|words| text.find(words).expect(words)).is_sorted(), "{text}");
    Computer::default().open("course=tictactoe&stage=12").shows("menu, board, move");
}

fn doubling() -> Exercise {
    Exercise {
        title: Text::of("Double it"),
        statement: Vec::new(),
        hints: Vec::new(),
        starter: Program::from_text(
            "int main() {\n int n;\n scanf(\"%d\", &n);\n printf(\"%d\", n);\n}",
        ),
        tests: Tests::Pairs(vec![Pair { input: "4".into(), output: "8".into() }]),
    }
}

#[test]
fn a_callers_exercise_is_kept_under_its_key_and_out_of_the_list() {
    let (mut tab, tries) = (Computer::default().open("tool=learn"), Rc::new(Cell::new(0)));
    let open = |tab: &mut Tab, key: &str| {
        let tries = tries.clone();
        let count = Box::new(move |_: &_, _: &mut _| tries.set(tries.get() + 1));
        tab.turn(|app| {
            let screen = workshop::exercise(doubling(), key, count, &mut app.cx);
            app.cx.push(screen);
        });
    };
    open(&mut tab, "work.one");
    let answer = tab.code().replace(", n)", ", 2 * n)");
    tab.click("Check").shows("should be “8”");
    tab.check(&answer).shows("Every check passed.");
    assert_eq!((tries.get(), tab.address.get("tool")), (2, Some("learn")));
    tab.click("Back").shows("Going further");
    open(&mut tab, "work.one.more");
    assert_ne!(tab.code(), answer);
    let store = &mut tab.app.cx.env.store;
    assert_eq!(saved_work(store, "work.one").unwrap().files[0].text, answer);
    assert!(store.is_done("work.one") && store.programs().is_empty());
}

#[test]
fn inspecting_an_answer_starts_at_its_case_and_saves_nothing() {
    let (mut tab, exercise) = (Computer::default().open("tool=learn"), doubling());
    let report = finish(exercise.tests.check(&exercise.starter, "", &mut Budget::unlimited()));
    tab.turn(|app| {
        let screen = workshop::inspect(doubling(), exercise.starter, Some(report), &mut app.cx);
        app.cx.push(screen);
    });
    assert_eq!(tab.line(), 3);
    assert_eq!(tab.click("Over").click("Over").console(), "4\n4");
    tab.write("changed");
    assert_eq!(tab.app.cx.env.store.export(), "Glass Arcade data 0\n");
}
