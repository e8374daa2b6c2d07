//! A series of games, and what a bot did wrong.

crate::text::messages! {
    bot() = "Bot", "你的程序";
    built_in() = "Built-in", "内置玩家";
    games() = "Games", "局数";
    won() = "Won", "胜";
    lost() = "Lost", "负";
    drawn() = "Drawn", "平";
    moves() = "Mean moves", "平均步数";
    score() = "Mean score", "平均得分";
    forfeited(player, seed, reason) =
        "{player} lost seed {seed}. {reason}",
        "{player}在种子 {seed} 这一局被判负。{reason}";
    move_limit(most) =
        "It had not finished after {most} {most:move|moves}, and may be going round in circles. \
         --max-moves sets this limit.",
        "走了 {most} 步仍未结束，可能在原地绕圈。可以用 --max-moves 调整上限。";
    stuck() = "It found no move to make.", "它找不到可走的一步。";
    circles(visits) =
        "It is going round in circles: the same position came up {visits} times. Let it remember \
         where it has been.",
        "它在原地绕圈：同一个局面出现了 {visits} 次。请让程序记住走过的地方。";
    floods(most) =
        "It printed {most} bytes without finishing a move. Print one move and a line break for \
         each board, and all else to standard error.",
        "它输出了 {most} 字节，却没有给出完整的一步。每读到一个棋盘，请只输出一步并换行，\
         其他内容请写到标准错误。";
    not_reading() =
        "It is not reading its input. Read the whole of each board before printing one move.",
        "它没有读取输入。请先读完整个棋盘，再输出一步。";
    quit() =
        "It stopped before the game was over. Keep reading boards and answering until the input \
         ends.",
        "对局还没结束，它就退出了。请循环读取棋盘并作答，直到输入结束。";
    no_move(number, line, moves) =
        "For move {number} it printed “{line}”, which is not a move that a bot can make. {moves} \
         Print all else to standard error.",
        "第 {number} 步它输出了“{line}”，这不是程序可用的走法。{moves}其他内容请写到标准错误。";
    illegal(number, line, reason) =
        "Move {number}, “{line}”, is not legal. {reason}",
        "第 {number} 步“{line}”不合规则。{reason}";

    exited(code) =
        "It ended with exit code {code} before the game was over.",
        "对局还没结束，它就以退出码 {code} 退出了。";
    crashed_at(file, line) = "It crashed at {file}:{line}.", "它在 {file} 第 {line} 行崩溃了。";
    reads_on(file, line) =
        "It gave no move, and waits for more input at {file}:{line}. Read only one board before \
         each move. A scanf format must not end in a space or \\n.",
        "它没有给出走法，还在 {file} 第 {line} 行等待输入。每走一步之前只能读一个棋盘，\
         scanf 的格式串也不能以空格或 \\n 结尾。";
    thinks_on(file, line) =
        "Its time for a move ran out at {file}:{line}. Look for an endless loop, or search less \
         deeply.",
        "执行到 {file} 第 {line} 行时，这一步的时间用完了。请检查是否有死循环，或者减小搜索深度。";
    no_line_break() =
        "It printed no line break after its move. End each move with \\n.",
        "它输出走法后没有换行。请在每一步后面输出 \\n。";
}
