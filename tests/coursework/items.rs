//! What each kind of item is worth, and the ready unit.

use crate::*;
use glass_arcade::Game;
use glass_arcade::internals::learn::lessons::{Lesson, Work};
use glass_arcade::internals::learn::workshop::Program;
use glass_arcade::internals::task::Budget;

fn item(fields: &str) -> Item {
    assignment(&format!("@item {fields}")).items.remove(0)
}

fn verdict(item: &Item, work: &str) -> Verdict {
    finish(judge(item.clone(), work.to_owned(), "unseen".to_owned()))
}

fn record(game: &str, options: &[(&str, &str)], moves: &str) -> String {
    let mut game = Game::new(game, options).unwrap();
    moves.split(';').for_each(|typed| game.play(typed).unwrap());
    game.record()
}

#[test]
fn a_game_counts_only_on_its_board_and_without_help() {
    let task = item("game\n@options game=mines&seed=1&board=*..../...../..*../...../....*");
    let credit = |board, moves| {
        verdict(&task, &record("mines", &[("seed", "1"), ("board", board)], moves)).credit
    };
    let board = "*..../...../..*../...../....*";
    assert_eq!(credit(board, "1 5;5 1"), FULL);
    assert_eq!(credit(board, "1 5"), 0);
    assert_eq!(credit(board, "1 5;1 1;undo;5 1"), 0);
    assert_eq!(credit("*..../.....", "1 5;2 1"), 0);
    assert_eq!(verdict(&task, "ga1.nonsense").credit, 0);
}

#[test]
fn a_score_earns_its_share() {
    let options = [("seed", "1"), ("board", "#######/SOOO..E/#######")];
    let task = item(
        "game\n@points 8\n@goal 40\n@options game=maze&seed=1&board=%23%23%23%23%23%23%23/SOOO..E/%23%23%23%23%23%23%23",
    );
    assert_eq!(
        verdict(&task, &record("maze", &options, "right;right;right")).points(&task),
        Tenths(60)
    );
}

#[test]
fn a_bot_earns_its_share_of_the_target_and_an_endless_one_ends() {
    let task = item("bot\n@options game=tictactoe\n@goal draw\n@games 20");
    let starter = verdict(&task, &task.exercise(Language::English).starter.pack());
    let reached = starter.credit / 50;
    assert!((1..20).contains(&reached), "{reached}");
    assert_eq!(english(&starter.note), format!("Reached in {reached} of 20 games."));
    let quitter = verdict(&task, &Program::from_text("int main(void) { return 0; }").pack());
    assert!(quitter.credit == 0 && english(quitter.note).contains("stopped before"));
    let endless = verdict(&task, &Program::from_text("int main(void) { for (;;) {} }").pack());
    assert!(endless.credit == 0 && english(endless.note).contains("endless loop"));
}

#[test]
fn questions_earn_a_share_each() {
    let task = item("lesson\n@options lesson=flood-fill&variant=queue&seed=1");
    let lesson = finish(Lesson::open(task.options.clone())).unwrap();
    let questions = finish(lesson.questions(&mut Budget::unlimited()));
    let mut work =
        Work { answers: questions.iter().map(|it| it.answer.clone()).collect(), source: None };
    assert_eq!(verdict(&task, &work.pack()).credit, FULL);
    work.answers[0] = "99,99".into();
    let wrong = verdict(&task, &work.pack());
    assert!(wrong.credit < FULL);
    assert_eq!(wrong.failed, [questions[0].text.clone()]);
}

#[test]
fn a_hunt_counts_once_it_is_mended() {
    let task = item("hunt\n@options lesson=bug-hunt&variant=four-neighbours");
    let listing = task.variant().unwrap().1.listing(Language::English);
    let credit = |source: String| {
        verdict(&task, &Work { answers: Vec::new(), source: Some(source) }.pack()).credit
    };
    assert_eq!((credit(listing.replace("d < 4", "d < 8")), credit(listing)), (FULL, 0));
}

#[test]
fn a_stage_comes_without_its_answer() {
    let task = item("stage\n@options course=tictactoe&stage=board");
    let (stage, language) = (task.stage().unwrap(), Language::English);
    assert_eq!(task.exercise(language).hints.len() + 1, stage.exercise(language).hints.len());
    assert_eq!(verdict(&task, &stage.solution(language).pack()).credit, FULL);
    assert!(verdict(&task, &stage.starter(language).pack()).report.is_some_and(|it| !it.passed()));
}

#[test]
fn a_board_that_is_won_at_once_is_never_dealt() {
    let mut replaced = 0;
    for seed in 0..40 {
        let task = item(&format!(
            "game\n@options game=mines&rows=6&cols=6&mines=2&start=open&at=3,3&seed={seed}"
        ));
        let session = finish(task.deal()).unwrap();
        assert_eq!(session.status(), glass_arcade::Status::Playing);
        replaced += usize::from(session.recipe().seed != seed.to_string());
    }
    assert!(replaced > 0);
    let hopeless = item("game\n@options game=mines&rows=3&cols=4&mines=3&start=open&at=2,2&seed=1");
    assert!(english(finish(hopeless.deal()).err().unwrap().text).contains("won before"));
}

/// For each week's own exercise, the changes that turn its starter into a solution.
const SOLUTIONS: [&[(&str, &str)]; 4] = [
    &[(
        "    return 0;",
        "for (int c = 0; c < cols; c++) { int n = 0; for (int r = 0; r < rows; r++) n += board[r][c] == '*'; \
         printf(\"%d \", n); } return 0;",
    )],
    &[
        ("return 0;", "return row >= 0 && row < rows && col >= 0 && col < cols;"),
        (
            "return -1;",
            "int n = -1; for (int i = 0; i < 9; i++) n += inside(row + i / 3 - 1, col + i % 3 - 1); return n;",
        ),
    ],
    &[(
        "return -1;",
        "if (row < 0 || row >= rows || col < 0 || col >= cols || map[row][col] != '.') return 0; map[row][col] = 'x'; \
         return 1 + area(row - 1, col) + area(row + 1, col) + area(row, col - 1) + area(row, col + 1);",
    )],
    &[
        (
            "return head;",
            "struct Node *node = malloc(sizeof *node); node->x = x; node->next = head; return node;",
        ),
        (
            "*head) {\n",
            "*head) { while (head->next->next) head = head->next; free(head->next); head->next = NULL;",
        ),
    ],
];

#[test]
fn every_week_of_the_unit_can_be_set_and_solved() {
    for language in [Language::English, Language::Chinese] {
        let weeks = ready_unit(language);
        assert_eq!(weeks.len(), 4);
        for (week, changes) in weeks.iter().zip(SOLUTIONS) {
            assert_eq!((week.check(), week.points()), (Ok(()), 100), "{}", week.title);
            assert!(!week.to_text().contains(['«', '|', '»']));
            for game in
                week.items.iter().filter(|item| item.has_common_board() && item.kind == Kind::Game)
            {
                assert_eq!(
                    Some(&*finish(game.deal()).unwrap().recipe().seed),
                    game.options.get("seed")
                );
            }
            let own = week.items.iter().find(|item| item.kind == Kind::Exercise).unwrap();
            let solution = changes
                .iter()
                .fold(own.starter.clone(), |code, (old, new)| code.replacen(old, new, 1));
            let credit = |source: &str| verdict(own, &Program::from_text(source).pack()).credit;
            assert_eq!((credit(&own.starter), credit(&solution)), (0, FULL), "{}", week.title);
        }
    }
}
