//! The lessons: here what they share, and in a file each what they say.

use crate::text::{Say, Text, template};

/// As `messages!`, for the sentences that marks in the C files ask for by name.
macro_rules! sentences {
    ($($name:ident($($value:ident),*) = $english:literal, $chinese:literal;)*) => {
        $(const _: () = {
            let names = concat!($(stringify!($value), " "),*);
            $crate::text::template::check($english, $chinese, names)
        };)*
        pub(super) const SENTENCES: &str = concat!($(
            "\n", stringify!($name), ":", $english, "\0", $chinese, "\0", $(stringify!($value), " ",)*
        )*);
    };
}

pub mod bugs;
pub mod maze;
pub mod mines;
pub mod random;
pub mod snake;
pub mod stepper;
pub mod tictactoe;

/// Each sentence's name and its template.
pub fn sentences() -> impl Iterator<Item = (&'static str, &'static str)> {
    const FILES: [&str; 6] = [
        bugs::SENTENCES,
        maze::SENTENCES,
        mines::SENTENCES,
        random::SENTENCES,
        snake::SENTENCES,
        tictactoe::SENTENCES,
    ];
    FILES.iter().flat_map(|file| file.split('\n')).filter_map(|line| line.split_once(':'))
}

pub fn sentence(name: &str, values: &[&dyn Say]) -> Text {
    let found = sentences().find(|(known, _)| *known == name);
    found.map(|(_, text)| template::fill(text, values)).unwrap_or_default()
}

/// The sentence of a mark that has no values.
pub fn plain(words: &str) -> Text {
    sentence(words.trim_end_matches(':'), &[])
}

crate::text::messages! {
    too_large(rows, cols) =
        "This lesson has room for {rows} × {cols} at most, so it uses a smaller board.",
        "本课最多只能容纳 {rows} × {cols}，所以换用了较小的棋盘。";
    unsuitable() =
        "That board has nothing to show in this lesson, so it uses another.",
        "原来的棋盘不适合演示本课，所以换了一个。";
    wrong_game(lesson, game, given) =
        "lesson={lesson} is about game={game}, not {given}.",
        "lesson={lesson} 讲的是 game={game}，而不是 {given}。";

    runs(code) = "This runs: {code}", "执行：{code}";
    in_line(line) = "Line {line}:", "第 {line} 行：";
    in_our_code(code) = "In the lesson’s own code, at “{code}”:", "在本课自带的代码“{code}”处：";
    never_ends() =
        "The program ran on and on, so it was stopped here. Is there a loop that never ends?",
        "程序一直不结束，只好在这里停下。是不是有死循环？";
    too_deep(calls) =
        "More than {calls} calls are waiting, and the stack is going to overflow. What should end \
         the recursion?",
        "已有 {calls} 多层调用没有返回，栈迟早会溢出。递归靠什么结束？";
    wants_input() =
        "The program waits for input, and a lesson has none to give.",
        "程序在等待输入，而课堂里没有输入可给。";
    not_so() = "It was not so when the program ran.", "运行下来，还没有做到。";
    not_freed() = "Some memory was never freed.", "还有内存没有释放。";

    call_stack() = "Call stack, newest last", "调用栈（最新的在最后）";
    array(name) = "The array {name}[]", "数组 {name}[]";
    stack() = "Stack, top last", "栈（栈顶在最后）";
    queue() = "Queue, front first", "队列（队首在最前）";
}
