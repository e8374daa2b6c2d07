//! What holds for every stage of every course.

use crate::{ENGLISH, assert_none, check, complaint, stage, stages};
use glass_arcade::Language;
use glass_arcade::internals::c::{Ending, Outcome, Settings, Status};
use glass_arcade::internals::learn::course::{Block, C_TOPICS, COURSES, Picture, Tests};
use glass_arcade::internals::learn::lessons::TOPICS;
use glass_arcade::internals::learn::workshop::Program;

#[test]
fn a_starter_runs_but_fails() {
    let mut faults = Vec::new();
    for stage in stages() {
        let starter = stage.starter(ENGLISH);
        let run = Outcome::of(starter.compile(), Settings::default(), b"", 20_000);
        if matches!(run.status, Status::Refused | Status::Ended(Ending::Stopped)) {
            faults.push(format!("{}: {}", stage.key(), run.problems[0].show(ENGLISH)));
        } else if !starter.mentions("TODO") || complaint(stage, &starter, "").is_none() {
            faults.push(format!("{}: there is nothing to do", stage.key()));
        }
    }
    assert_none(&faults);
}

#[test]
fn a_solution_passes_in_either_language_and_on_unseen_cases() {
    let mut faults = Vec::new();
    for stage in stages() {
        for (language, seed) in [(ENGLISH, ""), (Language::Chinese, "unseen")] {
            let solution = stage.solution(language);
            assert!(!solution.mentions("TODO") && !solution.mentions("«"), "{}", stage.key());
            faults.extend(complaint(stage, &solution, seed).map(|it| stage.key() + ": " + &it));
        }
    }
    assert_none(&faults);
}

#[test]
fn a_stage_has_a_picture_a_task_hints_and_topics_in_both_languages() {
    assert!(COURSES.iter().all(|course| (7..=10).contains(&course.stages().len())));
    for stage in stages() {
        let (exercise, key) = (stage.exercise(ENGLISH), stage.key());
        let has = |wanted: fn(&Block) -> bool| exercise.statement.iter().any(wanted);
        assert!(has(|it| matches!(it, Block::Picture(_))), "{key}");
        assert!(has(|it| matches!(it, Block::Task(_))), "{key}");
        assert!(!stage.topics().is_empty() && !stage.name().contains('-'), "{key}");
        let [_, _, .., Block::Code(answer)] = &exercise.hints[..] else { panic!("{key}") };
        assert!(answer.get(ENGLISH).contains('{'), "{key}");

        let blocks = exercise.statement.iter().chain(&exercise.hints);
        let prose = blocks.filter_map(|block| match block {
            Block::Prose(text) | Block::Task(text) => Some(text),
            _ => None,
        });
        for text in prose.chain([&exercise.title]) {
            for words in [text.get(ENGLISH), text.get(Language::Chinese)] {
                let is_whole = !words.is_empty() && words.matches('`').count() % 2 == 0;
                assert!(is_whole && !words.contains("``"), "{key}: {text:?}");
            }
        }
    }
}

#[test]
fn topics_name_lessons_that_exist() {
    for lesson in C_TOPICS.iter().flat_map(|topic| topic.lessons) {
        assert!(TOPICS.iter().any(|topic| topic.name == *lesson), "{lesson}");
    }
}

#[test]
fn a_failure_has_both_boards_on_the_smallest_case() {
    let stage = stage("tictactoe", "move");
    let mut program = stage.solution(ENGLISH);
    program.files[0].text =
        program.files[0].text.replace("[row - 1][col - 1]", "[col - 1][row - 1]");
    let report = check(&Tests::Stage(stage), &program, "");
    let failure = report.first_failure().unwrap();
    assert_eq!(failure.case.as_ref().unwrap().input, "1 2\n");
    let lines = |picture: &Option<Picture>| picture.as_ref().unwrap().lines();
    assert_eq!(lines(&failure.yours), [" . [.] . ", "[X] O  . ", " .  .  . "]);
    assert_eq!(lines(&failure.right), [" . [X] . ", "[.] O  . ", " .  .  . "]);
}

#[test]
fn a_case_with_fewer_marks_is_shown_before_a_fixed_one_with_more() {
    let stage = stage("tictactoe", "draw");
    let mut program = stage.solution(ENGLISH);
    // This is wrong whenever the top left cell is empty and the centre is not.
    let mistake = "if (board[0][0] == EMPTY && board[1][1] != EMPTY) return DRAW;\n char mark =";
    program.files[0].text = program.files[0].text.replacen("char mark =", mistake, 1);
    let report = check(&Tests::Stage(stage), &program, "");
    let board = report.first_failure().unwrap().case.as_ref().unwrap().given_text("case_board");
    assert!(board.replace(' ', "").len() < " OXXOOOXX".trim().len(), "{board:?}");
}

#[test]
fn whatever_is_handed_in_gets_the_same_list_of_checks() {
    for stage in stages() {
        let tests = Tests::Stage(stage);
        let reports = ["", "int main(void) { return 0 }", "int main(void) { return 0; }"]
            .map(|text| check(&tests, &Program::from_text(text), ""));
        for report in &reports {
            assert!(!report.passed(), "{}", stage.key());
            assert_eq!(report.checks.len(), reports[0].checks.len());
        }
    }
    let told = |text| complaint(stage("tictactoe", "menu"), &Program::from_text(text), "").unwrap();
    assert!(told("int main(void) { return 0 }").contains("does not compile"));
    assert!(told("int main(void) { return 0; }").contains("cannot call your function"));
}
