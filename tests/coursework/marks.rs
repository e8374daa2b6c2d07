//! From a class's hand-ins to its rows.

use crate::sums::{hand_in, printing, sums, word};
use crate::*;
use glass_arcade::internals::classroom::sheet::to_csv;
use glass_arcade::internals::task::Task;
use std::cell::Cell;

#[test]
fn credit_is_by_the_case_and_hidden_cases_count() {
    let chat =
        [word("1", "Ann", 1, "a + b"), word("2", "Bo", 2, "a * b"), word("3", "Cy", 3, "oops")];
    let marks = marked(&sums(), &[("", &chat.join("\n"))], &[]);
    assert_eq!(rows(&marks, Policy::Best), ["1 Ann 9", "2 Bo 6", "3 Cy 0"]);
    let failed: Vec<_> = marks.most_failed(Policy::Best).iter().map(english).collect();
    assert_eq!(failed, ["1. Add · Test 3 (1 failed)", "1. Add · Does not compile (1 failed)"]);
    let more = marked(
        &sums(),
        &[("", &[&*chat[2], &chat[1], &word("4", "Di", 4, "b * a")].join(" "))],
        &[],
    );
    assert_eq!(english(&more.most_failed(Policy::Best)[0]), "1. Add · Test 3 (2 failed)");

    let by_link = marked(&sums().for_pupils(), &[("", &chat[1])], &[]);
    assert_eq!(rows(&by_link, Policy::Best), ["2 Bo 9"]);
    assert!(english(&by_link.notes[0]).contains("no hidden case"));
    let mut handwritten = sums();
    handwritten.secret.clear();
    assert_eq!(marked(&handwritten, &[("", &chat[1])], &[]).notes, []);
}

#[test]
fn the_best_or_the_latest_counts_and_a_quoted_copy_is_no_second_hand_in() {
    let (early, late) = (word("1", "Ann", 1, "a + b"), word("１", "ann ", 2, "a * b"));
    let mail = format!("{late}\n> {early}\n> > {}\n{early}", &late[..late.len() - 30]);
    let marks = marked(&sums(), &[("", &mail)], &[]);
    assert_eq!(
        (rows(&marks, Policy::Best), rows(&marks, Policy::Latest)),
        (vec!["1 Ann 9".into()], vec!["1 Ann 6".into()])
    );
    assert_eq!(marks.rows[0].hand_ins, 2);
}

#[test]
fn the_roster_shows_who_is_missing_and_no_doubt_is_silent() {
    let roster =
        [("01", "Ann"), ("02", "Bo"), ("03", "Cy"), ("04", "Di"), ("05", "Di"), ("06", "Ed")];
    let sent = [("01", "An"), ("01", "Bo"), ("", "Cy"), ("05", "Di"), ("", "Di"), ("99", "Zed")];
    let chat: Vec<_> = sent.iter().map(|(id, name)| word(id, name, 1, "a + b")).collect();
    assert_eq!(
        rows(&marked(&sums(), &[("", &chat.join(" "))], &roster), Policy::Best),
        [
            "01 Ann 9 Handed in as An 01.",
            "02 Bo 9 Handed in as Bo 01.",
            "03 Cy 9",
            "04 Di - Not handed in.",
            "05 Di 9",
            "06 Ed - Not handed in.",
            "Di 9 Another row has this name.",
            "99 Zed 9 Not on the roster.",
        ]
    );
}

#[test]
fn an_endless_loop_or_a_damaged_hand_in_costs_only_its_own_row() {
    let endless = hand_in("1", "Ann", 1, "int main(void) { for (;;) {} }").to_word();
    let cut = word("2", "Bo", 2, "a + b");
    let stray = HandIn { assignment: "other".into(), ..hand_in("4", "Di", 4, "") }.to_word();
    let chat = [&endless, &cut[..cut.len() - 40], &cut[..20], &stray, &word("3", "Cy", 3, "a + b")];
    let marks = marked(&sums(), &[("", &chat.join("\n")), ("photo.txt", "nothing")], &[]);
    let damaged = "2 Bo - A hand-in is damaged or cut off. Ask for it as a file.";
    assert_eq!(rows(&marks, Policy::Best), ["1 Ann 0", damaged, "3 Cy 9"]);
    let notes: String = marks.notes.iter().map(english).collect();
    for note in ["photo.txt has no hand-in", "not known whose", "Di handed in another"] {
        assert!(notes.contains(note), "{notes}");
    }
}

#[test]
fn a_stopped_marking_gives_no_marks_that_it_has_not_earned() {
    let chat = [word("1", "Ann", 1, "a + b"), word("2", "Bo", 2, "b + a")].join("\n");
    let progress = Rc::new(Progress::default());
    let mut marking =
        Task::new(mark(sums().into(), vec![File::new("", chat)], Vec::new(), progress.clone()));
    let marks = loop {
        progress.is_stopped.set(progress.done.get() == 1 || progress.is_stopped.get());
        if let Some(marks) = marking.advance() {
            break marks.unwrap();
        }
    };
    assert_eq!(rows(&marks, Policy::Best), ["1 Ann 9", "2 Bo -"]);
    assert!(english(&marks.notes[0]).starts_with("Stopped"));
}

#[test]
fn a_list_that_runs_out_of_work_keeps_the_marks_so_far_and_says_why() {
    let marked_with = |chat: &str, slices| {
        let progress = Rc::new(Progress { slices: Cell::new(slices), ..Progress::default() });
        let files = vec![File::new("", chat)];
        let marks = finish(mark(sums().into(), files, Vec::new(), progress.clone()));
        (marks.unwrap(), progress.slices.get())
    };
    let (ann, bo) = (word("1", "Ann", 1, "a + b"), word("2", "Bo", 2, "b + a"));
    let (_, for_ann) = marked_with(&ann, 0);
    let (marks, _) = marked_with(&[ann, bo].join("\n"), MAX_SLICES - for_ann);
    assert_eq!(rows(&marks, Policy::Best), ["1 Ann 9", "2 Bo -"]);
    assert!(english(&marks.notes[0]).starts_with("The limit on a list’s work"));
}

#[test]
fn a_list_has_a_limit() {
    let chat: String = (0..=MAX_HAND_INS).map(|_| "GlassHandIn1x ").collect();
    let marking = mark(sums().into(), vec![File::new("", chat)], Vec::new(), Rc::default());
    assert_eq!(finish(marking).err().unwrap().code, "list-too-long");
}

#[test]
fn c_files_are_placed_by_their_paths() {
    let (right, wrong) = (printing("a + b"), printing("a * b"));
    let files = [("class/001_张三.c", &*right), ("class/002_李四/main.c", &wrong)];
    assert_eq!(rows(&marked(&sums(), &files, &[]), Policy::Best), ["001 张三 9", "002 李四 6"]);

    let mut two = sums();
    two.add(two.items[0].clone());
    let files = [
        ("001_张三_1.c", &*right),
        ("001_张三_2.c", &wrong),
        ("002_李四/第2题.c", &right),
        ("003_王五/item1/main.c", &right),
        ("004_赵六.c", &right),
    ];
    let marks = marked(&two, &files, &[]);
    assert_eq!(rows(&marks, Policy::Best), ["001 张三 15", "002 李四 9", "003 王五 9"]);
    assert!(english(&marks.notes[0]).starts_with("004_赵六.c was left out"));
}

#[test]
fn renamed_copies_are_alike_and_short_answers_are_not() {
    let long = "#include <stdio.h>\nint total(int *values, int count) { int sum = 0; \
        for (int i = 0; i < count; i++) { int left = values[i]; while (left > 0) { sum++; left--; } \
        while (left < 0) { sum--; left++; } } return sum; }\n\
        int main(void) { int values[2], count = 0; while (count < 2 && scanf(\"%d\", &values[count]) == 1) count++; \
        if (count != 2) return 1; printf(\"%d\\n\", total(values, count)); return 0; }";
    let copy = long.replace("values", "xs").replace("sum", "s").replace("; ", ";\n");
    let sources = [long, &printing("a + b"), &copy, &printing("a + b")];
    let chat: Vec<_> = ["Ann", "Bo", "Cy", "Di"]
        .iter()
        .zip(sources)
        .map(|(name, source)| hand_in("", name, 1, source).to_word())
        .collect();
    let lines = marked(&sums(), &[("", &chat.join(" "))], &[]).alike_lines();
    assert_eq!(lines.iter().map(english).collect::<Vec<_>>(), ["Alike in 1. Add: Ann, Cy"]);
}

#[test]
fn the_export_keeps_ids_and_names_as_text() {
    let marks = marked(
        &sums(),
        &[("", &word("007", "=1+1", 1, "a * b"))],
        &[("007", "=1+1"), ("008", "李四")],
    );
    let csv = to_csv(&marks.to_cells(Policy::Best, Language::English));
    let lines: Vec<_> = csv.trim_start_matches('\u{feff}').lines().collect();
    assert_eq!(lines[0], "Student ID,Name,1. Add (9),Total (9),Hand-ins,Remarks");
    assert!(lines[1].contains("007\"") && lines[1].ends_with(",'=1+1,6,6,1,"), "{csv}");
    assert!(lines[2].ends_with(",李四,,,0,Not handed in."), "{csv}");
}

#[test]
fn a_roster_that_went_through_excel_still_matches_exactly() {
    let chat = [word("007", "Ann Lee", 1, "a + b"), word("008", "张三", 2, "a + b")].join(" ");
    let marks = marked(&sums(), &[("", &chat)], &[("7", "Lee, Ann"), ("8", "张 三")]);
    assert_eq!(rows(&marks, Policy::Best), ["7 Lee, Ann 9", "8 张 三 9"]);
}

#[test]
fn without_a_roster_rows_follow_the_ids_and_a_repeated_name_is_remarked_on() {
    let sent = [("10", "Cy"), ("9", "Bo"), ("2", "Ann"), ("", "Bo"), ("10", "Cyd")];
    let chat: Vec<_> = sent.iter().map(|(id, name)| word(id, name, 1, "a + b")).collect();
    assert_eq!(
        rows(&marked(&sums(), &[("", &chat.join(" "))], &[]), Policy::Best),
        [
            "Bo 9 Another row has this name.",
            "2 Ann 9",
            "9 Bo 9",
            "10 Cy 9",
            "10 Cyd 9 Another name has this ID."
        ]
    );
}

#[test]
fn a_mail_with_the_work_attached_needs_no_note() {
    let mail = format!(
        "From: ann@example.org\nSubject: Sums\nContent-Type: multipart/mixed; boundary=b\n\n\
         --b\nContent-Type: text/plain\n\nHere it is.\n\
         --b\nContent-Type: text/plain; name=ann.txt\n\n{}\n--b--\n",
        word("1", "Ann", 1, "a + b")
    );
    let marks = marked(&sums(), &[("ann.eml", &mail)], &[]);
    assert_eq!((rows(&marks, Policy::Best), marks.notes.len()), (vec!["1 Ann 9".into()], 0));
}

#[test]
fn hand_ins_find_their_own_draft_or_link() {
    let other = || Assignment { id: "other".into(), title: "Other".into(), ..sums() };
    let by = |named, drafts, text: &str| {
        let files = vec![File::new("", text)];
        let marks = finish(mark(Known { named, drafts }, files, Vec::new(), Rc::default()));
        marks.map(|it| (rows(&it, Policy::Best), it.notes.iter().map(english).collect::<String>()))
    };
    let sent = word("1", "Ann", 1, "a * b");
    let (found, notes) = by(Some(other()), vec![other(), sums()], &sent).unwrap();
    assert!(found == ["1 Ann 6"] && notes.contains("another of your drafts, “Sums”"), "{notes}");
    let chat = format!("#assignment={}\n{sent}", sums().for_pupils().pack());
    assert_eq!(by(None, vec![other()], &chat).unwrap().0, ["1 Ann 9"]);
    assert_eq!(by(None, vec![other()], &sent).unwrap_err().code, "bad-assignment");
}

#[test]
fn a_second_copy_of_a_c_file_is_a_second_hand_in() {
    let (right, wrong) = (printing("a + b"), printing("a * b"));
    let files = [("001_张三.c", &*right), ("001_张三(1).c", &wrong), ("20240002.c", &right)];
    let marks = marked(&sums(), &files, &[("001", "张三"), ("20240002", "李四")]);
    assert_eq!(rows(&marks, Policy::Best), ["001 张三 9", "20240002 李四 9"]);
    assert_eq!(rows(&marks, Policy::Latest)[0], "001 张三 6");
}

#[test]
fn a_folder_may_name_the_item_but_a_week_or_a_class_does_not() {
    let (right, mut two) = (printing("a + b"), sums());
    two.add(two.items[0].clone());
    let placed = ["第1题/001_张三.c", "Q2/001_张三/main.c", "002_李四_2 (1).c"];
    let unplaced = ["week1/003_王五.c", "2班/004_赵六.c", "005_孙七_hw1.c", "1/006_周八_3.c"];
    let files: Vec<_> = placed.iter().chain(&unplaced).map(|&name| (name, &*right)).collect();
    let marks = marked(&two, &files, &[]);
    assert_eq!(rows(&marks, Policy::Best), ["001 张三 18", "002 李四 9"]);
    assert_eq!(marks.notes.len(), unplaced.len());
}

#[test]
fn what_an_ide_adds_to_a_pupils_folder_needs_no_note() {
    let names = ["P1/P1/源.c", "P1/P1.sln", "P1/P1/P1.vcxproj", "P1/x64/Debug/P1.log", "P1.exe"];
    let (paths, right) = (names.map(|name| ["001_张三/", name].concat()), printing("a + b"));
    let marks = marked(&sums(), &paths.each_ref().map(|path| (&**path, &*right)), &[]);
    assert_eq!((rows(&marks, Policy::Best), marks.notes.len()), (vec!["001 张三 9".into()], 0));
}

#[test]
fn a_pupil_who_is_listed_twice_has_one_row() {
    let file = File::new("", "007 张三\n007 张三\n李四\n李四");
    assert_eq!(finish(read_roster(&[file])).unwrap().len(), 3);
}

#[test]
fn what_a_roster_leaves_out_comes_from_the_first_hand_in() {
    let sent = [("01", "Ann"), ("01", "Bo"), ("03", "Cy"), ("04", "Cy")];
    let chat: Vec<_> = sent.iter().map(|(id, name)| word(id, name, 1, "a + b")).collect();
    assert_eq!(
        rows(&marked(&sums(), &[("", &chat.join(" "))], &[("01", ""), ("", "Cy")]), Policy::Best),
        ["01 Ann 9 Handed in as Bo 01.", "03 Cy 9 Handed in as Cy 04."]
    );
}
