//! A bot's command, as `cmd` needs it.

/// `cmd` takes the slash of `./mybot` for a switch, so the program's path gets backslashes. Its
/// arguments stay as they were typed.
pub fn with_backslashes(command: &str) -> String {
    let mut is_quoted = false;
    let ends_the_program = |letter: char| {
        is_quoted ^= letter == '"';
        letter.is_whitespace() && !is_quoted
    };
    let command = command.trim_start();
    let end = command.find(ends_the_program).unwrap_or(command.len());
    let (program, arguments) = command.split_at(end);
    program.replace('/', "\\") + arguments
}

#[test]
fn only_the_path_of_the_program_changes() {
    for (typed, run) in [
        ("./mybot", r".\mybot"),
        (" ../bots/mybot.exe /fast a/b", r"..\bots\mybot.exe /fast a/b"),
        (r#""./my bots/蛇" 1/2"#, r#"".\my bots\蛇" 1/2"#),
        ("python bots/tictactoe.py", "python bots/tictactoe.py"),
    ] {
        assert_eq!(with_backslashes(typed), run);
    }
}
