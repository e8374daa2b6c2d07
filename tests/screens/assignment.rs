//! An assignment's three screens: the builder, the pupil's side and the marks.

use crate::sums::{SUMS, printing, sums, word};
use crate::tab::{Computer, MINES, Tab, open};
use glass_arcade::internals::c::File;
use glass_arcade::internals::classroom::coursework::{Assignment, HandIn};
use glass_arcade::internals::game::Options;
use glass_arcade::internals::play::store::Storage;
use glass_arcade::internals::ui::kit::coursework_message::{MarksMessage, PupilMessage};
use glass_arcade::internals::ui::kit::workshop_message::EditMessage;
use glass_arcade::internals::ui::kit::{Effect, Event, Message};
use serde_json::Value;

/// The sums, and then a game for 10 points.
fn link() -> String {
    let assignment = Assignment::read(&format!("{SUMS}@item game\n@options {MINES}\n")).unwrap();
    format!("assignment={}", assignment.for_pupils().pack())
}

impl Tab {
    fn tell(&mut self, message: impl Into<Message>, text: &str) -> &mut Self {
        let message = message.into();
        self.turn(|app| app.send(Event::Message(&message, text)));
        self
    }

    fn sign_in(&mut self, name: &str, id: &str) -> &mut Self {
        self.fill("Name", Some(name)).fill("Student ID", Some(id)).click("Start")
    }

    fn item(&mut self, place: usize) -> &mut Self {
        self.tell(PupilMessage::Open(place), "")
    }

    fn drop_file(&mut self, name: &str, text: &str) -> &mut Self {
        self.turn(|app| app.send(Event::Files(&[File::new(name, text)])));
        self
    }

    fn hand_in(&mut self) -> String {
        let text = self.click("Hand in").value_by_id("hand-in");
        self.click("Close");
        text
    }

    fn given_out(&self) -> Assignment {
        Assignment::find(&self.value_by_id("task-link")).unwrap().unwrap()
    }

    fn reported(&self) -> Value {
        let detail = |effect: &Effect| match effect {
            Effect::Emit("arcade-mark", detail) => serde_json::from_str(detail).ok(),
            _ => None,
        };
        self.effects.iter().rev().find_map(detail).unwrap()
    }
}

#[test]
fn a_game_stays_on_its_task_counts_tries_and_keeps_the_best() {
    let mut tab = open(&link());
    tab.sign_in("Ann", "01").item(1).shows("Goal: win. Try 1.");
    tab.click("More");
    for way_out in ["New game", "Set up", "Hint", "Undo", "Saved games", "Open a board"] {
        assert!(!tab.has(way_out), "{way_out}");
    }
    tab.click("More")
        .click_cell(1, 1)
        .click("Try again")
        .click_cell(1, 5)
        .press("^z KeyF")
        .shows("Try 2.");
    tab.reload();
    tab.click("Continue").click_cell(5, 1).shows("Reached!");
    tab.press("KeyN")
        .click_cell(1, 1)
        .click("Back to the assignment")
        .shows("1 of 2 done, 10 of 19 points");
    let answers = HandIn::first_in(&tab.hand_in()).unwrap().answers.unwrap();
    assert_eq!((answers.len(), answers[0].item, answers[0].tries), (1, 2, 3));
    tab.computer.open("game=mines").click("Saved games").shows("no saved games");
}

#[test]
fn the_browsers_back_button_returns_to_the_list() {
    let mut tab = open(&link());
    tab.sign_in("Ann", "01").item(0).tell(EditMessage::Text, &printing("a + b"));
    let before = tab.history.pop().unwrap();
    tab.set_address(before);
    tab.shows("1 of 2 done, 9 of 19 points");
    tab.reload();
    tab.item(1).reload();
    let before = tab.history.pop().unwrap();
    tab.set_address(before);
    assert!(tab.has("Hand in"));
}

#[test]
fn the_next_pupil_starts_afresh_and_the_last_ones_work_waits() {
    let computer = Computer::default();
    let mut ann = computer.open(&link());
    ann.click("Start").shows("Type your name first.");
    ann.sign_in("An", "01").item(0).tell(EditMessage::Text, &printing("a + b")).click("Back");
    ann.click("Edit name").fill("Name", Some("Ann")).click("Save").shows("9 of 19");

    let mut bo = computer.open(&link());
    assert!(bo.has("Continue as Ann"));
    bo.sign_in("Bo", "02").shows("0 of 19");
    bo.item(0).tell(EditMessage::Text, &printing("0")).click("Back").shows("4.5 of 19");
    bo.click("Not you?").sign_in(" Ann", "01").shows("9 of 19");
    assert!(!computer.open("tool=workshop").text().contains("a + b"));
}

#[test]
fn a_hand_in_takes_the_work_to_another_computer() {
    let mut lab = open(&link());
    lab.sign_in("Ann", "01").item(0).tell(EditMessage::Text, &printing("a + b")).click("Back");
    lab.item(1).click_cell(1, 5).click_cell(5, 1).press("Escape");
    let (text, mut home) = (lab.hand_in(), open(&link()));
    home.turn(|app| app.send(Event::File(&text.as_bytes()[..text.len() - 20])));
    home.shows("no whole hand-in");
    home.turn(|app| app.send(Event::File(text.as_bytes())));
    home.shows("2 of 2 done");
    home.item(1).click_cell(1, 1).press("Escape").shows("2 of 2 done");
}

#[test]
fn a_mistyped_name_that_is_corrected_finds_the_earlier_work() {
    let mut tab = open(&link());
    tab.sign_in("Ann Lee", "01").item(0).tell(EditMessage::Text, &printing("a + b")).click("Back");
    tab.click("Not you?").sign_in("An", "01").shows("0 of 19");
    tab.item(1).click_cell(1, 5).click_cell(5, 1).press("Escape");
    tab.click("Edit name").fill("Name", Some("Ann Lee")).click("Save").shows("19 of 19");
    tab.click("Not you?").sign_in("ann lee", "０１").shows("19 of 19");
}

#[test]
fn a_hand_in_file_replaces_only_the_answers_that_it_betters() {
    let [mut lab, mut home] = [open(&link()), open(&link())];
    lab.sign_in("Ann", "01").item(0).tell(EditMessage::Text, &printing("0")).click("Back");
    lab.item(1).click_cell(1, 5).click_cell(5, 1).press("Escape").shows("14.5 of 19");
    home.sign_in("Ann", "01").item(0).tell(EditMessage::Text, &printing("a + b")).click("Back");
    home.item(1).click_cell(1, 1).press("Escape").shows("9 of 19");
    let text = home.hand_in();
    lab.click("Not you?").turn(|app| app.send(Event::File(text.as_bytes())));
    lab.shows("19 of 19");
}

#[test]
fn the_previews_hand_in_can_be_marked_and_its_desk_is_offered_to_nobody() {
    let mut tab = open("tool=builder");
    tab.turn(|app| app.send(Event::File(SUMS.as_bytes())));
    tab.click("Preview as a pupil").item(0).tell(EditMessage::Text, &printing("a * b"));
    let text = tab.click("Back").hand_in();
    tab.click("Back").click("Mark hand-ins").drop_file("a.txt", &text).shows("2 of 3 checks");
    assert!(!tab.computer.open(&link()).has("Continue as Preview"));
}

#[test]
fn a_roster_keeps_short_ids_through_an_edit() {
    let (mut tab, label) =
        (open(&format!("tool=marks&{}", link())), "An ID and a name on each line");
    tab.drop_file("a.txt", &word("7", "An", 1, "a + b")).click("Roster");
    tab.drop_file("class.csv", "Name,Student ID\nAnn,7\nBo,8");
    let edited = tab.typed_in(label) + "009 Cy Young";
    tab.fill(label, Some(&edited)).click("Use this roster").shows("Handed in as An 7");
    tab.shows("No whole hand-in from: Bo, Cy Young.");
}

#[test]
fn a_case_that_was_left_blank_is_pointed_out() {
    let mut tab = open("tool=builder");
    tab.click("C exercise").fill("Output 1", Some("4")).click("Add a case");
    tab.shows("Item 2: Case 2 has no output");
    assert!(!tab.fill("Output 2", Some("5")).text().contains("has no output"));
}

#[test]
fn a_host_names_the_pupil_hears_the_score_and_gives_back_the_hand_in() {
    let attributes = format!("{}&save=course&pupil=Ann&studentid=007", link());
    let mut tab = Computer::default().embed(&attributes);
    assert!(!tab.has("Not you?") && tab.reported()["score"] == 0);
    tab.item(1).click_cell(1, 5).click_cell(5, 1).reload();
    assert_eq!(
        (&tab.reported()["score"], &tab.reported()["handedIn"]),
        (&52.into(), &false.into())
    );
    let report = tab.click("Hand in").reported();
    assert_eq!((&report["points"], &report["handedIn"]), (&"10".into(), &true.into()));
    let word = report["handIn"].as_str().unwrap();
    Computer::default().embed(&format!("{attributes}&handin={word}")).shows("10 of 19");
    Computer::default().embed(&link()).shows("cannot keep your work");
}

#[test]
fn the_builder_starts_on_a_fair_board_that_a_reload_keeps() {
    let mut tab = open("tool=builder");
    let first = tab.given_out();
    assert_eq!(first.items[0].options.only(&["start", "at"]).to_query(), "start=no-guess&at=5,5");
    tab.fill("Title", Some("Week 1")).reload();
    assert_eq!(tab.given_out(), Assignment { title: "Week 1".into(), ..first.clone() });
    assert_ne!(tab.click("Another board").given_out().items, first.items);
    assert!(!tab.click("The same board for everyone").given_out().items[0].has_common_board());
}

#[test]
fn a_board_that_cannot_be_played_gets_no_link() {
    let mut tab = open("tool=builder");
    tab.click("Custom").fill("Mines", Some("999")).shows("Item 1");
    assert!(!tab.has("Preview as a pupil"));
    tab.fill("Rows", Some("3")).fill("Columns", Some("4")).fill("Mines", Some("3"));
    tab.shows("won before the first move");
    tab.reload();
    tab.shows("won before the first move");
}

#[test]
fn every_kind_of_item_can_be_added_previewed_moved_and_brought_back() {
    let mut tab = open("tool=builder");
    for kind in ["Lesson’s questions", "Bug hunt", "Course stage", "Bot", "C exercise"] {
        tab.click(kind);
    }
    tab.shows("Item 6: Fill in the output");
    tab.fill("Output 1", Some("4"))
        .click("Add a case")
        .fill("Output 2", Some("77"))
        .click("Hide case 2");
    assert_eq!(tab.given_out().items[5].cases.len(), 1);
    tab.click("Preview as a pupil");
    for place in 0..6 {
        assert!(!tab.item(place).has("Hand in"), "{place}");
        assert!(tab.click("Back").has("Hand in"), "{place}");
    }
    tab.click("Back").click("Move up 6. C exercise").click("Remove 5. C exercise");
    assert_eq!(tab.given_out().items.len(), 5);
    let numbers: Vec<_> =
        tab.click("Bring back C exercise").given_out().items.iter().map(|it| it.number).collect();
    assert_eq!(numbers, [1, 2, 3, 4, 6, 5]);
}

#[test]
fn a_week_of_the_unit_becomes_a_draft_beside_the_others() {
    let mut tab = open("tool=builder");
    tab.fill("Title", Some("Mine")).click("Drafts and the ready unit");
    tab.click("Week 3: recursion 4 items, 100 points").fill("Title", Some("Recursion"));
    tab.click("Drafts and the ready unit").shows("Recursion 4 items");
    assert_eq!(tab.click("Mine 1 item, 10 points").given_out().title, "Mine");
}

#[test]
fn the_checker_leads_to_marks_by_the_draft_with_its_hidden_cases() {
    let computer = Computer::default();
    computer.open("tool=builder").turn(|app| app.send(Event::File(SUMS.as_bytes())));
    let mut tab = computer.open("tool=checker");
    tab.drop_file("chat.txt", &word("01", "Ann", 1, "a * b")).shows("2 of 3 checks passed");
    assert_eq!(tab.address.get("tool"), Some("marks"));
    tab.click("Roster")
        .fill("An ID and a name on each line", Some("01 Ann\n02 Bo"))
        .click("Use this roster");
    tab.shows("1 of 2 handed in. No whole hand-in from: Bo.");

    tab.tell(MarksMessage::Open(0, 0), "").shows("490");
    tab.shows("Test 3");
    let before = tab.history.pop().unwrap();
    tab.set_address(before);
    tab.shows("2 of 3 checks passed");
}

#[test]
fn marks_ask_for_an_assignment_that_is_not_here_and_trust_none_among_the_hand_ins() {
    let mut tab = open("tool=marks");
    let easier = SUMS.replace("@output 77", "@output 490");
    let files = [File::new("a.txt", word("01", "Ann", 1, "a * b")), File::new("b.txt", easier)];
    tab.turn(|app| app.send(Event::Files(&files)));
    tab.shows("no hidden case was run");
    tab.drop_file("sums.txt", SUMS).shows("2 of 3 checks passed");

    let mut tab = open("tool=marks");
    tab.drop_file("a.txt", &word("01", "Ann", 1, "a * b")).shows("No draft in this browser");
    tab.set_address(Options::from_query("tool=marks").with("assignment", sums().pack()));
    tab.shows("2 of 3 checks passed");
}

#[test]
fn what_earlier_releases_stored_or_left_with_a_platform_opens_whole() {
    let lines = include_str!("../data/golden/coursework.jsonl").lines();
    let lines = lines.map(|line| serde_json::from_str::<Value>(line).unwrap());
    let stored: Vec<_> = lines.filter(|line| line["entries"].is_object()).collect();
    assert!(!stored.is_empty());
    for golden in stored {
        let (field, computer) = (|name: &str| golden[name].as_str().unwrap(), Computer::default());
        for (key, entry) in golden["entries"].as_object().unwrap() {
            computer.browser.set(key, entry.as_str().unwrap());
        }
        let saved = computer.open("tool=builder").click("Save your copy").effects.pop();
        let Some(Effect::Download(_, copy)) = saved else { panic!("nothing was saved") };
        assert_eq!(Assignment::read(&copy), Assignment::read(field("file")));

        let (sent, address) = (
            HandIn::first_in(field("handIn")).unwrap(),
            Options::from_link(field("link")).to_query(),
        );
        let mut lab = computer.open(&address);
        lab.click(&format!("Continue as {}", sent.pupil.name));
        let resumed = format!("{address}&save=course&pupil=Ann&handin={}", field("suspendData"));
        for mut tab in [lab, Computer::default().embed(&resumed)] {
            assert_eq!(tab.reported()["points"], field("points"));
            assert_eq!(HandIn::first_in(&tab.hand_in()).unwrap().answers, sent.answers);
        }
    }
}

#[test]
fn every_kind_of_answer_opens_from_its_cell_and_leaves_nothing_behind() {
    let golden = include_str!("../data/golden/coursework.jsonl").lines().nth(1).unwrap();
    let (golden, mut tab): (Value, _) = (serde_json::from_str(golden).unwrap(), open("tool=marks"));
    for name in ["file", "handIn"] {
        tab.drop_file(name, golden[name].as_str().unwrap());
    }
    let shown = ["490", "Move 0 of 2", "Flood fill", "Mended!", "Print the board", "A bot for"];
    for (place, words) in shown.into_iter().enumerate() {
        tab.tell(MarksMessage::Open(0, place), "").shows(words);
        assert!(!tab.has("Export for Excel") && tab.click("Back").has("Export for Excel"));
    }
    assert_eq!(tab.app.cx.env.store.export(), "Glass Arcade data 0\n");
}
