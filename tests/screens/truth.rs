//! Marks, chances, stars, bests and messages are true of the position on show.

use crate::bests::win_beginner;
use crate::tab::{Computer, FIRST_PUZZLE, MINES, open};
use glass_arcade::internals::game::Question;
use glass_arcade::internals::play::Session;
use glass_arcade::internals::scene::marks::Mark;
use glass_arcade::internals::task::finish;

fn marks(record: &str, question: Question) -> Vec<Mark> {
    let session = finish(Session::load(record)).unwrap();
    let advice = finish(session.game().ask(question).unwrap()).unwrap();
    advice.marks.into_iter().map(|(_, mark)| mark).collect()
}

#[test]
fn a_guess_never_wears_the_tick_of_a_proved_cell() {
    let mut tab = open("game=mines&board=*...*.*/......./.......");
    assert_eq!(marks(&tab.play("2 2;2 4").record(), Question::Hint), [Mark::Guess]);
    let wide = open("game=tictactoe&rows=9&cols=9&opponent=human").play("5 5").record();
    assert_eq!(marks(&wide, Question::Hint), [Mark::Guess]);
}

#[test]
fn a_lost_chord_is_judged_by_the_flag_that_it_trusted() {
    let mut tab = open("game=mines&board=*../.../..*");
    tab.play("1 2;flag 1 3;1 2").shows("which had a 20.0% chance of being right");
    assert!(!tab.text().contains("Bad luck"));
}

#[test]
fn chances_label_the_frontier_and_say_the_rest_once() {
    let mut tab = open("game=mines&board=*..../...../..*../...../....*");
    tab.play("1 2").click("Chances").shows("Each unmarked cell has 10.5%");
    assert_eq!(marks(&tab.record(), Question::Overlay).len(), 5);
    let mut tab = open("game=mines&preset=expert&start=no-guess&seed=1");
    tab.play("8 8").click("Chances").shows("as if the mines lay at random");
}

#[test]
fn restart_in_a_puzzle_is_a_fresh_try_and_the_stars_shown_are_those_kept() {
    let mut tab = open("game=maze&level=1");
    tab.play("right;right").click("Restart").play(FIRST_PUZZLE).shows("3 of 3 stars");
    tab.click("Menu").shows("1 of 30 passed, 3 stars");
    assert!(!tab.has("Continue"));
    open("game=maze&level=1").play("hint").play(FIRST_PUZZLE).shows("1 of 3 stars");
}

#[test]
fn a_tap_that_cannot_be_walked_to_gives_the_real_reason() {
    let mut tab = open("game=maze&board=%23%23%23%23%23/S.O.E/%23%23%23%23%23");
    tab.click_cell(1, 3).shows("That is a wall");
    tab.click_cell(2, 5).shows("without eating");
    open("game=maze&board=SE.").click_cell(1, 3).shows("Neither head has a clear way");
}

#[test]
fn a_best_is_not_a_time_where_there_is_no_race() {
    let mut tab = open("game=maze&board=S.E");
    tab.play("right;right").click("Play again").play("right;right").shows("0 points in 2 steps");
}

#[test]
fn finishing_somebody_elses_link_earns_nothing() {
    let record =
        open("game=maze&level=1").play(FIRST_PUZZLE.strip_suffix(";right").unwrap()).record();
    let mut tab = open(&format!("record={record}"));
    tab.play("right").shows("sets no best and passes no level");
    assert!(!tab.click("Menu").text().contains("passed"));
}

#[test]
fn a_second_go_at_the_same_mines_sets_no_best() {
    let mut tab = open(MINES);
    tab.play("1 1").click("Play again").play("1 5;5 1").shows("played before");
}

#[test]
fn the_clock_of_a_race_runs_while_its_board_can_be_studied() {
    for (keys, way) in [("KeyP", "Replay"), ("KeyP", "Share"), ("KeyR", "Help")] {
        let mut tab = open(MINES);
        tab.play("1 5").press(keys).click(way).wait(4000);
        tab.press("Escape").shows("Time 4 s");
    }
}

#[test]
fn the_best_to_beat_is_on_show_and_the_statistics_replay_it_at_its_pace() {
    let computer = Computer::default();
    win_beginner(&computer, 20);
    let mut tab = win_beginner(&computer, 10);
    tab.click("Play again").shows("Best 10.0 s");
    tab.click("Statistics").shows("Games 2 Win rate 100% Wins in a row 2");
    tab.shows("2 results, from 20.0 s to 10.0 s");
    tab.click("Replay: Beginner").click("Play").wait(9000);
    tab.shows("Move 1 of");
    tab.wait(2000);
    tab.shows("Every safe cell is open");
}

#[test]
fn the_music_switch_says_where_music_plays_unasked() {
    open("").click("Settings").shows("music plays only in: Maze");
}
