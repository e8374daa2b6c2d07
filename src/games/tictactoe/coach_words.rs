//! What Tic-tac-toe's search has to say.

crate::text::messages! {
    wins_now(cell) = "Play {cell}: it completes a line.", "下在{cell}，就连成一线了。";
    wins_within(cell, moves) =
        "Play {cell}: it wins within {moves} moves, this one included, whatever the replies.",
        "下在{cell}：无论对方怎么应，连这一步在内，{moves} 步之内必胜。";
    blocks(cell, other) =
        "Play {cell}, or {other} completes a line there.",
        "下在{cell}，否则 {other} 就会在那里连成一线。";
    draws(cell) =
        "Play {cell}: it holds the draw, and no move forces a win.",
        "下在{cell}可以守和；没有哪一步能保证获胜。";
    holds(cell) =
        "Play {cell}: it is proved to hold at least a draw.",
        "下在{cell}：已证明至少可以守和。";
    loses(cell, other, moves) =
        "Whatever you play, {other} can win within {moves} {moves:move|moves}. Hold out at {cell}.",
        "无论怎么下，{other} 都能在 {moves} 步之内获胜。可以下在{cell}，尽量周旋。";
    promising(cell) =
        "Try {cell}. It looks strongest, but there are too many ways to play on to prove it.",
        "试试{cell}。这一步看起来最有力，但变化太多，无法证明。";

    overlay(side) =
        "How the game ends for {side} after a move in each cell, if both sides then play \
         perfectly.",
        "{side} 下在各格之后，双方都不失误时的结果。";
    overlay_gaps(count) =
        "{count} {count:cell is|cells are} left blank: the search could not prove the result.",
        "有 {count} 格未能证明结果，因此留空。";

    forged_reply(number) =
        "Move {number} is not the one that the computer makes there, so the record was altered.",
        "第 {number} 步不是电脑会走的那一步，记录被改动过。";
    best_cannot_lose() =
        "This record shows a win against “best” on 3×3, where it never loses.",
        "这份记录在 3×3 棋盘上赢了“最强”对手，而它在这种棋盘上是不会输的。";
    uneven_marks(crosses, noughts) =
        "No game leads to {crosses} X and {noughts} O. X moves first, so it has as many marks as \
         O, or one more.",
        "对局中不可能出现 {crosses} 个 X 和 {noughts} 个 O。X 先手，棋子数应与 O 相同或多一个。";
    played_past_the_end() =
        "No game leads to this board: a line would have ended it before the last move.",
        "对局中不可能出现这个局面：最后一步之前就已经有一方连成一线了。";
}
