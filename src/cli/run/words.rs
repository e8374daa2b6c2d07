//! `arcade run`: a series of games, and what a bot did wrong.

crate::text::messages! {
    bot() = "Bot", "你的程序";
    built_in() = "Built-in", "内置玩家";
    games() = "Games", "局数";
    won() = "Won", "胜";
    lost() = "Lost", "负";
    drawn() = "Drawn", "平";
    moves() = "Mean moves", "平均步数";
    score() = "Mean score", "平均得分";
    progress(player, played, games) =
        "{player}: {played} of {games} played.",
        "{player}：已完成 {played}/{games} 局。";
    fault_count(count, code) =
        "Lost to {code}: {count} {count:game|games}.",
        "因 {code} 判负：{count} 局。";
    worst(seed, record) =
        "The bot's worst game was seed {seed}. Open its record in the arcade to watch it, or give \
         it to arcade replay:\n{record}",
        "程序表现最差的一局是种子 {seed}。可以在游戏页面中打开这条记录观看，或交给 arcade replay：\
         \n{record}";
    no_seed() =
        "arcade run plays the seeds from --first-seed on, so it takes no option seed.",
        "arcade run 从 --first-seed 起依次使用各个种子，不能再给 seed 选项。";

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
    not_flushing(seconds) =
        "Its move did not arrive within {seconds} s, but only once its input was closed. End each \
         move with a line break and flush it: fflush(stdout) in C, flush=True in Python. If it is \
         just slow, raise --timeout.",
        "它的走法没有在 {seconds} 秒内送到，直到输入关闭后才出现。请在每一步后换行并刷新输出：\
         C 用 fflush(stdout)，Python 用 flush=True。如果只是算得慢，请调大 --timeout。";
    hangs(seconds) =
        "It gave no move within {seconds} s. Look for an endless loop, for reading more than one \
         board (a scanf format must not end in a space or \\n), or for a missing flush. If it is \
         just slow, raise --timeout.",
        "它在 {seconds} 秒内没有给出走法。请检查是否有死循环、是否读了棋盘之外的内容（scanf \
         的格式串不能以空格或 \\n 结尾）、是否忘了刷新输出（flush）。如果只是算得慢，\
         请调大 --timeout。";
    quit() =
        "It stopped before the game was over. Keep reading boards and answering until the input \
         ends.",
        "对局还没结束，它就退出了。请循环读取棋盘并作答，直到输入结束。";
    crashed(status) =
        "It crashed ({status}). Look for an index beyond an array, a missing & in scanf, or an \
         error message above.",
        "它崩溃了（{status}）。请检查数组是否越界、scanf 是否漏了 &，并查看上面有没有报错信息。";
    no_move(number, line, moves) =
        "For move {number} it printed “{line}”, which is not a move that a bot can make. {moves} \
         Print all else to standard error.",
        "第 {number} 步它输出了“{line}”，这不是程序可用的走法。{moves}其他内容请写到标准错误。";
    illegal(number, line, reason) =
        "Move {number}, “{line}”, is not legal. {reason}",
        "第 {number} 步“{line}”不合规则。{reason}";
    not_started(command) =
        "The bot “{command}” could not be started. Check that it is compiled, and give its path, \
         such as ./mybot.",
        "无法启动程序“{command}”。请确认已经编译，并写出路径，例如 ./mybot。";
}
