//! The lesson screen: progress, editing, questions, hunts, and the ways in and out.

use crate::tab::{Computer, Tab, attribute, open};
use glass_arcade::internals::game::Options;
use glass_arcade::internals::learn::lessons::{Lesson, Question, TOPICS, Work};
use glass_arcade::internals::task::{Budget, finish};
use glass_arcade::internals::ui::kit::*;
use glass_arcade::internals::ui::lesson::assigned;

const FLOOD: &str = "lesson=flood-fill";
const CODE: &str = "Code of listing.c";

fn find<'a>(node: &'a Node, selector: &str) -> Option<&'a Node> {
    let inner = || node.0.children.iter().find_map(|child| find(child, selector));
    (node.0.selector == selector).then_some(node).or_else(inner)
}

/// Uses the innermost control whose words hold `words`.
fn click_on(tab: &mut Tab, words: &str) {
    fn search(node: &Node, words: &str) -> Option<Message> {
        let own = || node.0.message.clone().filter(|_| crate::tab::text_of(node).contains(words));
        node.0.children.iter().find_map(|child| search(child, words)).or_else(own)
    }
    let message = search(&tab.page, words).unwrap_or_else(|| panic!("{words}: {}", tab.text()));
    tab.turn(|app| app.send(Event::Message(&message, "")));
}

fn change(tab: &mut Tab, old: &str, new: &str) {
    if tab.has("Edit") {
        tab.click("Edit");
    }
    let text = tab.typed_in(CODE);
    assert!(text.contains(old));
    tab.fill(CODE, Some(&text.replace(old, new))).wait(700);
    tab.turn(|_| ());
}

fn ends(tab: &Tab) -> Vec<serde_json::Value> {
    let detail = |effect: &Effect| match effect {
        Effect::Emit("arcade-end", detail) => serde_json::from_str(detail).ok(),
        _ => None,
    };
    tab.effects.iter().filter_map(detail).collect()
}

fn lesson(query: &str) -> Lesson {
    finish(Lesson::open(Options::from_query(query))).unwrap()
}

fn choice(question: &Question, is_right: bool) -> String {
    let choice = question.choices.iter().find(|it| question.is_right(it) == is_right).unwrap();
    format!("({})", choice.replace(',', ", "))
}

#[test]
fn what_is_finished_stays_so_after_a_reload_and_on_another_example() {
    let mut tab = open(FLOOD);
    let done = |tab: &mut Tab| TOPICS[2].done(&mut tab.app.cx.env.store);
    let has_tick =
        |tab: &Tab| find(find(&tab.page, "div.lesson-variants").unwrap(), "svg.icon").is_some();
    assert!(!has_tick(&tab));
    tab.press("End").reload();
    assert!(has_tick(&tab) && done(&mut tab) == 1);
    tab.click("Another example");
    assert!(has_tick(&tab) && !tab.app.cx.env.store.is_done("lesson.flood-fill"));
    click_on(&mut tab, "Queue");
    assert!(tab.press("End").app.cx.env.store.is_done("lesson.flood-fill"));
}

#[test]
fn an_edit_runs_survives_a_reload_and_can_be_reset_and_taken_back() {
    let mut tab = open(FLOOD);
    let original = tab.press("End").text();
    change(&mut tab, "int y = r - 1", "int y = r");
    let edited = tab.click("Done").text();
    assert_ne!(edited, original);
    tab.reload();
    assert_eq!(tab.press("End").text(), edited);
    assert_eq!(tab.click("Reset").text().replace("Undo reset ", ""), original);
    assert_eq!(tab.click("Undo reset").text(), edited);
    tab.click("Reset").reload();
    assert_eq!(tab.press("End").text(), original);
}

#[test]
fn what_goes_wrong_in_an_edit_is_explained_and_finishes_nothing() {
    let mut tab = open(FLOOD);
    change(&mut tab, "= 1;", "= 1");
    tab.shows("Line 2:");
    tab.reload();
    tab.press("End").shows("does not compile");
    change(&mut tab, "= 1", "= 1; while (1);");
    tab.press("End").shows("never ends");
    assert!(ends(&tab).is_empty());
    tab.fill(CODE, Some(&" ".repeat(30_000))).shows("20000 bytes at most");
    assert!(tab.typed_in(CODE).contains("while (1)"));
}

#[test]
fn a_call_opens_its_function_and_the_download_has_them_all() {
    let mut tab = open(FLOOD);
    tab.click("hidden").shows("not yet open?");
    tab.click("inside").shows("Is this cell on the board?");
    tab.press("Escape Escape").click("Download");
    let Some(Effect::DownloadBytes(name, bytes)) =
        tab.effects.iter().rfind(|it| matches!(it, Effect::DownloadBytes(..)))
    else {
        panic!("no download")
    };
    assert_eq!(name, "flood-fill-recursion.c");
    let text = String::from_utf8_lossy(bytes);
    assert!(["int inside(", "void reveal(", "int main("].iter().all(|part| text.contains(part)));
}

#[test]
fn a_hunt_ends_when_it_is_mended_and_not_when_its_line_is_found() {
    let mut tab = open("lesson=bug-hunt&variant=four-neighbours");
    click_on(&mut tab, "dr[] =");
    tab.shows("Not line 1.");
    click_on(&mut tab, "d < ");
    tab.shows("Yes, line 8!");
    change(&mut tab, "d < 4", "d < 5");
    tab.shows("Not mended yet.");
    assert!(ends(&tab).is_empty());
    change(&mut tab, "d < 5", "d <= 7");
    tab.shows("Mended!");
    assert!(matches!(&ends(&tab)[..], [end] if end["wrongPicks"] == 1 && end["complete"] == false));
    tab.click("Next bug").shows("deals the very same board");
}

#[test]
fn an_assignment_holds_at_each_question_and_keeps_the_first_answers() {
    let (computer, query) = (Computer::default(), "lesson=flood-fill&variant=queue&seed=3");
    let questions = finish(lesson(query).questions(&mut Budget::unlimited()));
    let start = || {
        let mut tab = computer.open("lesson=random");
        tab.turn(|app| {
            let screen = assigned(lesson(query), "item", &mut app.cx);
            app.cx.push(screen);
        });
        tab
    };
    let mut tab = start();
    assert!(!tab.has("Edit"));
    tab.press("End End").shows(&format!("{}  / ", questions[0].step + 1));
    tab.click(&choice(&questions[0], false)).shows("You said");
    assert!(!tab.press("ArrowLeft").has(&choice(&questions[0], true)));
    let mut tab = start();
    for question in &questions[1..] {
        tab.press("End").click(&choice(question, true)).shows("Right:");
    }
    tab.shows("first try: 2 of 3");
    let answers = Work::load(&mut tab.app.cx.env.store, "item").answers;
    let marks: Vec<_> =
        questions.iter().zip(&answers).map(|(it, given)| it.is_right(given)).collect();
    assert_eq!(marks, [false, true, true]);
    tab.click("Back").shows("Random numbers");
}

#[test]
fn the_browsers_back_leads_to_the_game_and_only_its_own_board_counts_as_help() {
    for (options, is_helped) in [("preset=beginner", true), ("rows=40&cols=40&mines=300", false)] {
        let mut tab = open(&format!("game=mines&{options}&start=open&seed=7"));
        let board = tab.play("5 5").state()["board"].clone();
        tab.click("How does this work?");
        click_on(&mut tab, "Flood fill");
        click_on(&mut tab, "Queue");
        let before = tab.history.pop().unwrap();
        tab.set_address(before);
        assert_eq!((&tab.state()["board"], &tab.state()["assisted"]), (&board, &is_helped.into()));
    }
}

#[test]
fn a_picture_too_fine_for_a_phone_is_enlarged_around_the_step() {
    let width = |tab: &Tab| {
        attribute(find(&tab.page, "div.lesson-sheet").unwrap(), "--x").map(str::to_owned)
    };
    assert_eq!(width(&open(FLOOD)), None);
    for query in ["lesson=minimax", "lesson=flood-fill&preset=expert&start=open"] {
        let mut tab = open(query);
        assert!(width(&tab).unwrap().parse::<u32>().unwrap() > 360);
        assert!(find(&tab.page, "div.lesson-focus").is_some());
        assert_eq!(width(tab.click("Show the whole picture")), None);
    }
}
