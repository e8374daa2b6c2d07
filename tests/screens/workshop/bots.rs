use super::*;

fn as_bot(code: &str) -> Tab {
    let mut tab = with_code(code);
    tab.click("More").click("A bot for Tic-tac-toe").click("Close").click("Run").wait(3000);
    tab
}

#[test]
fn a_starter_bot_plays_on_the_board_and_then_beside_the_built_in_player() {
    let mut tab = Computer::default().open(WORKSHOP);
    tab.example("A bot for Minesweeper").click("Run").wait(100);
    tab.shows("1 move.");
    tab.click("Play 20 games").shows("Games 20 20");
    assert!(tab.app.cx.announcement.starts_with("Of 20 games"));
    tab.send(BotMessage::Worst, "").wait(60_000);
    tab.shows("Your bot lost");
    assert!(tab.click("Back").code().contains("starter bot"));
}

#[test]
fn a_bot_that_goes_wrong_is_told_where() {
    let start = "#include <stdio.h>\nint main() {\n";
    for (body, explanation) in [
        ("int *p = 0; return *p; }", "It crashed at main.c:3."),
        ("for (;;) getchar(); }", "waits for more input at main.c:3"),
        ("fprintf(stderr, \"<thinking>\\n\"); puts(\"9 9\"); }", "<thinking>"),
        ("puts(\"9 9\"); }", "Move 1, “9 9”, is not legal."),
    ] {
        as_bot(&[start, body].concat()).shows(explanation);
    }
}
