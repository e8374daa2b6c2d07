//! What is said of a game as a whole, and of its record.

crate::text::messages! {
    off_the_board(rows, cols) =
        "That cell is off the board. Rows run from 1 to {rows}, and columns from 1 to {cols}.",
        "这一格不在棋盘内。行的范围是 1 到 {rows}，列的范围是 1 到 {cols}。";
    game_over() =
        "The game is over. Undo, restart or start a new game.",
        "本局已结束。可以撤销、重来或开始新游戏。";
    nothing_to_undo() = "There is no move to undo.", "没有可以撤销的步骤。";
    nothing_to_redo() = "There is no move to redo.", "没有可以重做的步骤。";
    assist_off() =
        "Help is switched off here (assist=off): there is no undo, restart or hint.",
        "这里已关闭辅助功能（assist=off），不能撤销、重来或使用提示。";
    too_many_moves(most) = "A game can have at most {most} moves.", "一局最多只能有 {most} 步。";
    busy() = "The last move is still being worked out.", "上一步还在计算中。";

    paused() = "Paused", "已暂停";
    continued() = "Continuing.", "已继续。";
    undone() = "Undone.", "已撤销。";
    restarted() = "Restarted.", "已重来。";
    trapped() = "Trapped: there is no way out from here.", "被困住了：从这里已经走不出去。";
    replaced() = "Another game was opened first.", "已经打开了另一局游戏。";
    other_script(script) =
        "This script holds only one game. Load {script} for that.",
        "这个脚本只包含一个游戏。请改为加载 {script}。";

    record_empty() =
        "There is no record here. A record starts with “ga1.”.",
        "这里没有对局记录。记录以“ga1.”开头。";
    not_a_record(typed) =
        "“{typed}” is not a record. A record starts with “ga1.”.",
        "“{typed}”不是对局记录。记录以“ga1.”开头。";
    record_cut_off() =
        "The record is cut off: its end is missing. Copy the whole of it again.",
        "对局记录被截断了，缺少结尾。请重新完整复制。";
    record_damaged() =
        "The record is damaged: its checksum does not match. Copy it again.",
        "对局记录已损坏：校验和不符。请重新复制。";
    record_unreadable(part) =
        "The record is damaged: “{part}” cannot be read.",
        "对局记录已损坏：无法读取“{part}”。";
    record_newer() =
        "The record comes from a newer version of Glass Arcade.",
        "这条记录来自更新版本的 Glass Arcade。";
    record_too_long(most) =
        "The record is too long: the limit is {most} characters.",
        "对局记录太长，上限是 {most} 个字符。";
    record_illegal(number, reason) =
        "Move {number} of the record is not legal. {reason}",
        "记录中的第 {number} 步不合规则。{reason}";
    no_hints() = "This game has no hints.", "这个游戏没有提示。";
    play_again() = "Play again", "再来一局";
}
