//! `arcade run`: a series of games, and what a bot did wrong.

pub(super) use crate::learn::bots::words::*;

crate::text::messages! {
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
    no_seed(name) =
        "arcade run plays the seeds from --first-seed on, so it takes no option {name}.",
        "arcade run 从 --first-seed 起依次使用各个种子，不能再给 {name} 选项。";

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
    crashed(status) =
        "It crashed ({status}). Look for an index beyond an array, a missing & in scanf, or an \
         error message above.",
        "它崩溃了（{status}）。请检查数组是否越界、scanf 是否漏了 &，并查看上面有没有报错信息。";
    not_compiled(file) = "The bot “{file}” does not compile.", "程序“{file}”没有通过编译。";
    not_started(command) =
        "The bot “{command}” could not be started. Check that it is compiled, and give its path, \
         such as ./mybot.",
        "无法启动程序“{command}”。请确认已经编译，并写出路径，例如 ./mybot。";
}
