use super::*;
use glass_arcade::internals::learn::workshop::highlight::{Kind, Lexer};
use glass_arcade::internals::learn::workshop::indent::{Action, edit};
use glass_arcade::internals::ui::kit::Effect;

/// `text` has a `‹` and a `›` around what is selected, and so has the result.
fn after(action: Action, text: &str) -> String {
    let [before, selected, rest] = text.split(['‹', '›']).collect::<Vec<_>>()[..] else {
        panic!()
    };
    let change = edit(action, before, selected, rest);
    let mut units: Vec<u16> = [before, selected, rest].concat().encode_utf16().collect();
    units.splice(change.range, change.text.encode_utf16());
    units.insert(change.selection.end, '›' as u16);
    units.insert(change.selection.start, '‹' as u16);
    String::from_utf16(&units).unwrap()
}

#[test]
fn lines_are_indented_as_they_are_typed() {
    for (action, text, expected) in [
        (Action::NewLine, "  😀();‹›", "  😀();\n  ‹›"),
        (Action::NewLine, "if (x) { // 注‹›", "if (x) { // 注\n    ‹›"),
        (Action::NewLine, "x; // {‹›", "x; // {\n‹›"),
        (Action::NewLine, "a\n\t{‹›}", "a\n\t{\n\t\t‹›\n\t}"),
        (Action::NewLine, "f() {‹›\n  x;", "f() {\n  ‹›\n  x;"),
        (Action::NewLine, "f() {‹›\n\tx;", "f() {\n\t‹›\n\tx;"),
        (Action::CloseBrace, "{\n  {\n    ‹›", "{\n  {\n  }‹›"),
        (Action::CloseBrace, "{\n        ‹›", "{\n    }‹›"),
        (Action::CloseBrace, "    {1‹›", "    {1}‹›"),
        (Action::Tab, "a;‹›// b", "a;    ‹›// b"),
        (Action::Tab, "‹a\nb›", "‹    a\n    b›"),
        (Action::Indent, "a‹b\nc\n›d", "‹    ab\n    c\n›d"),
        (Action::Outdent, "      a‹›b", "  a‹›b"),
        (Action::Outdent, "‹›  a", "‹›a"),
    ] {
        assert_eq!(after(action, text), expected);
    }
}

#[test]
fn colouring_keeps_every_character_of_unfinished_text() {
    let mut lexer = Lexer::default();
    for line in ["printf(\"你好\\", "'\\中", "#", "int a； /* 一"] {
        assert_eq!(lexer.pieces(line).iter().map(|it| it.1).collect::<String>(), line);
    }
    assert_eq!(lexer.pieces("if */if"), [(Kind::Comment, "if */"), (Kind::Keyword, "if")]);
}

#[test]
fn a_problem_is_marked_after_a_pause_and_run_takes_the_caret_there() {
    let mut tab = with_code("int main() {\n    /*😀*/ return x;\n}");
    assert!(tab.marked("data-problem").is_empty());
    tab.wait(700);
    assert_eq!(tab.marked("data-problem").into_iter().map(text_of).collect::<String>(), "2");
    assert!(tab.app.cx.announcement.starts_with("Line 2: "));
    tab.click("Run").shows("It does not compile.");
    assert_eq!(tab.effects.iter().filter(|it| **it == Effect::Caret(31)).count(), 1);
    tab.write("int main() {}").wait(700);
    assert!(tab.marked("data-problem").is_empty());
}

#[test]
fn only_the_lines_near_the_view_are_coloured() {
    let mut tab = with_code(&(1..=5000).map(|line| format!("int v{line};\n")).collect::<String>());
    let has = |tab: &Tab, line: u32| tab.text().contains(&format!(" v{line};"));
    assert!(has(&tab, 1) && !has(&tab, 3000));
    tab.send(EditMessage::Scrolled(2999 * 24), "");
    assert!(!has(&tab, 1) && has(&tab, 3000) && has(&tab, 3060));
}

#[test]
fn text_past_the_limit_is_refused_and_the_program_stays() {
    let mut tab = with_code("int kept;");
    tab.write(&"x".repeat(300_001)).shows("A program may have 300 kB");
    assert_eq!(tab.code(), "int kept;");
}

#[test]
fn undo_goes_back_through_every_file_a_line_of_typing_at_a_time() {
    let mut tab = with_code("int a; /* 蛇 */");
    tab.write("int ab; /* 蛇 */").write("int abc; /* 蛇 */");
    tab.send(KeepMessage::AddHeader("b.h".into()), "");
    tab.wait(3000);
    tab.write("x").write("x;").write("x;\n").write("x;\ny");
    tab.click("main.c");
    let mut press = |key| tab.send(WorkshopMessage::Shortcut(Some(1)), key).code();
    let undone = ["Control+z"; 4].map(&mut press);
    assert_eq!(undone, ["x;", "", "int abc; /* 蛇 */", "int a; /* 蛇 */"]);
    assert_eq!(["Control+y"; 5].map(&mut press)[2..], ["x;", "x;\ny", "x;\ny"]);
    assert!(tab.effects.contains(&Effect::Caret(5)));
    tab.click("Undo").reload();
    assert_eq!(tab.click("b.h").code(), "x;");
}

#[test]
fn an_empty_file_that_was_just_made_takes_the_caret() {
    let mut tab = with_code("int kept;");
    tab.example("New program");
    assert_eq!(tab.effects.iter().filter(|it| **it == Effect::Caret(0)).count(), 1);
    tab.click("Add a file").fill("File name", Some("game.h")).click("Create");
    assert_eq!(tab.effects.iter().filter(|it| **it == Effect::Caret(0)).count(), 2);
}
