//! The lessons: here what they share, and in a file each what they say.

pub mod bugs;
pub mod maze;
pub mod mines;
pub mod random;
pub mod snake;
pub mod stepper;
pub mod tictactoe;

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

    call_stack() = "Call stack, newest last", "调用栈（最新的在最后）";
    array(name) = "The array {name}[]", "数组 {name}[]";
    stack() = "Stack, top last", "栈（栈顶在最后）";
    queue() = "Queue, front first", "队列（队首在最前）";
}
