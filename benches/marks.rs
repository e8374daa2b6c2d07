//! Marking takes time in step with the class, in slices too short to hold up a page.
//!
//! `cargo bench --bench marks`. With `-- FOLDER PUPILS...`, it only writes the assignment and a
//! class of each size there, for `benches/browser/marks.js` to drop on the page.

use glass_arcade::Language::English;
use glass_arcade::internals::c::File;
use glass_arcade::internals::classroom::coursework::*;
use glass_arcade::internals::classroom::roster::Pupil;
use glass_arcade::internals::task::Task;
use std::rc::Rc;
use std::time::{Duration, Instant};

const STAGES: [(&str, &str); 5] = [
    ("tictactoe", "board"),
    ("tictactoe", "lines"),
    ("tictactoe", "computer"),
    ("mines", "count"),
    ("mines", "flood"),
];

fn main() {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let items = STAGES
        .map(|(course, stage)| format!("@item stage\n@options course={course}&stage={stage}\n"));
    let text = format!("Glass Arcade assignment 1\n@id bench\n@secret unseen\n{}", items.concat());
    let assignment = Assignment::read(&text).unwrap();
    let class = |pupils| (0..pupils).map(|pupil| hand_in(&assignment, pupil)).collect::<String>();
    if let [folder, sizes @ ..] = &words[..] {
        std::fs::write(format!("{folder}/assignment.txt"), &text).unwrap();
        for size in sizes {
            std::fs::write(format!("{folder}/{size}.txt"), class(size.parse().unwrap())).unwrap();
        }
        return;
    }
    println!("{:>7} {:>10} {:>11} {:>22}", "pupils", "ms", "ms a pupil", "99th pct. slice, ms");
    for pupils in [60, 600] {
        let [whole, slice] =
            time(&assignment, class(pupils), pupils).map(|time| time.as_secs_f64() * 1e3);
        println!("{pupils:>7} {whole:>10.0} {:>11.1} {slice:>22.2}", whole / pupils as f64);
    }
}

/// Five programs, of which no two in the class are the same text, so that each has to be run. One
/// answer in ten is the unfinished starter, and one in fifty never ends.
fn hand_in(assignment: &Assignment, pupil: usize) -> String {
    let answer = |item: &Item| {
        let (stage, lot) = (item.stage().unwrap(), (pupil * 7 + item.number as usize) % 50);
        let mut program =
            if lot % 10 == 1 { stage.starter(English) } else { stage.solution(English) };
        let text = &mut program.files[0].text;
        if lot == 0 {
            *text = text.replace(") {\n    ", ") {\n    for (;;) {}\n    ");
        }
        *text += &format!("int pupil_{pupil};\n");
        Answer { item: item.number, tries: 0, work: program.pack() }
    };
    let answers = Ok(assignment.items.iter().map(answer).collect());
    let pupil = Pupil { name: format!("Pupil {pupil}"), id: format!("{pupil:04}") };
    HandIn { assignment: assignment.id.clone(), pupil, stamp: 1, answers }.to_word() + "\n"
}

/// The whole time, and the 99th percentile of its slices.
fn time(assignment: &Assignment, chat: String, pupils: usize) -> [Duration; 2] {
    let files = vec![File::new("", chat)];
    let mut marking = Task::new(mark(assignment.clone().into(), files, Vec::new(), Rc::default()));
    let (mut slices, mut marks) = (Vec::new(), None);
    while marks.is_none() {
        let start = Instant::now();
        marks = marking.advance();
        slices.push(start.elapsed());
    }
    let marks = marks.unwrap().unwrap();
    let totals: Vec<_> =
        marks.rows.iter().map(|row| marks.total(row, Policy::Best).unwrap()).collect();
    assert!(totals.len() == pupils && totals.contains(&Tenths(500)));
    slices.sort();
    [slices.iter().sum(), slices[slices.len() * 99 / 100]]
}
