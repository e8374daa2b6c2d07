//! What goes out and what comes back, through all that chats and mails do to text.

use crate::sums::{SUMS, hand_in, printing, sums};
use crate::*;
use glass_arcade::internals::board::Random;
use glass_arcade::internals::task::Budget;

fn found(text: &str) -> Vec<HandIn> {
    finish(HandIn::find_all(text, &mut usize::MAX.clone(), &mut Budget::unlimited()))
}

#[test]
fn any_text_comes_back_from_a_file_and_from_a_link() {
    let pieces = ["@", "@@", "@item game", "\n", "\n", " ", "a", "雷", "<b>", "%", "\"", "\t"];
    let mut random = Random::new("texts");
    for _ in 0..300 {
        let mut text =
            || (0..random.below(6)).map(|_| pieces[random.below(pieces.len())]).collect::<String>();
        let mut made = sums();
        (made.text, made.items[0].starter) = (text(), text());
        made.items[0].cases[1] = Case { input: text(), output: text(), is_hidden: true };
        assert_eq!(Assignment::read(&made.to_text()).as_ref(), Ok(&made));
        let chat = format!("See https://example.org/#assignment={}. Thanks", made.pack());
        assert_eq!(Assignment::find(&chat), Some(Ok(made)));
    }
}

#[test]
fn a_file_saved_on_windows_is_the_same_assignment() {
    assert_eq!(Assignment::read(&SUMS.replace('\n', "\r\n")), Ok(sums()));
}

#[test]
fn pupils_get_no_hidden_case_and_no_secret() {
    let given = Assignment::unpack(&sums().for_pupils().pack()).unwrap().to_text();
    assert!(given.contains("2 2") && !given.contains("77") && !given.contains("unseen"), "{given}");
}

#[test]
fn a_bad_assignment_is_refused_with_its_cause() {
    let refusal =
        |text: &str| english(Assignment::read(text).and_then(|it| it.check()).unwrap_err().text);
    for (old, new, cause) in [
        ("assignment 1", "assignment 2", "newer"),
        ("assignment 1", "assignment 1 (copy)", "damaged"),
        ("@points 9", "@points many", "@points many"),
        ("@points", "@pionts", "@pionts"),
        ("@id sums", "@id a.b", "@id a.b"),
        ("@item exercise", "@item game\n@options game=chess", "Item 1"),
        ("@item exercise", "@item hunt\n@options lesson=flood-fill&variant=queue", "variant"),
        ("@item exercise", "@item game\n@number 4\n@item game\n@number 4", "@number 4"),
    ] {
        assert!(refusal(&SUMS.replace(old, new)).contains(cause), "{new}");
    }
    assert!(refusal(&SUMS.replace("@input", "@hidden-input")).contains("pupils can see"));
    assert!(refusal(&[SUMS, &"@item game\n".repeat(MAX_ITEMS)].concat()).contains("40 items"));
    let word = sums().pack();
    for length in 0..word.len() {
        assert_eq!(Assignment::unpack(&word[..length]).unwrap_err().code, "bad-assignment");
    }
}

#[test]
fn a_hand_in_survives_wrapping_quoting_and_markup() {
    let sent = hand_in("007", "张三 <b>&", 5, &printing("a + b"));
    let word = sent.to_word();
    assert!(word.bytes().all(|byte| byte.is_ascii_alphanumeric()));
    let breaks = [
        "\r\n",
        "\n> > ",
        " ",
        "<br>\n&gt;&nbsp;",
        "<wbr/>",
        "</p><p class=\"a\">",
        "=\r\n",
        "=0D=0A=3E ",
        "\\n",
        "%0A",
        "&#8203;",
        "\u{200b}",
        "-\n",
    ];
    for between in breaks {
        for width in [1, 7, 72] {
            let lines: Vec<_> =
                word.as_bytes().chunks(width).map(|it| str::from_utf8(it).unwrap()).collect();
            let text = format!("老师好 <a <{}>sent from my phone", lines.join(between));
            assert_eq!(found(&text), std::slice::from_ref(&sent), "{between:?} {width}");
        }
    }
    assert_eq!(found(&word.repeat(2)).len(), 2);
}

#[test]
fn damage_is_always_seen_and_never_reaches_the_next_hand_in() {
    let (sent, next) =
        (hand_in("1", "Ann", 5, &printing("a")), hand_in("2", "Bo", 6, &printing("b")));
    let word = sent.to_word();
    let name_ends = word.find("Zz").unwrap() + 2;
    for place in "GlassHandIn".len()..word.len() {
        let other = if &word[place..=place] == "x" { "y" } else { "x" };
        for damaged in
            [word[..place].to_owned(), [&word[..place], other, &word[place + 1..]].concat()]
        {
            let [first, second] =
                found(&format!("{damaged}\n{}", next.to_word())).try_into().unwrap();
            assert_eq!(second, next);
            assert!(first.answers.is_err() || first == sent, "{place}");
            assert!(
                place < name_ends || (first.answers.is_err() && first.pupil == sent.pupil),
                "{place}"
            );
        }
    }
}

#[test]
fn what_earlier_releases_wrote_is_still_marked_the_same() {
    for line in include_str!("../data/golden/coursework.jsonl").lines() {
        let golden: serde_json::Value = serde_json::from_str(line).unwrap();
        let field = |name: &str| golden[name].as_str().unwrap();
        let assignment = Assignment::unpack(field("assignment")).unwrap();
        let marks = marked(&assignment, &[("", field("handIn"))], &[]);
        assert_eq!(rows(&marks, Policy::Best), [field("row")]);
        if golden["file"].is_string() {
            assert_eq!(Assignment::find(field("link")), Some(Ok(assignment.for_pupils())));
            assert_eq!(Assignment::read(field("file")), Ok(assignment));
        }
    }
}
