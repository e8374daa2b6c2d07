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

    no_daily(game) = "{game} has no daily board.", "{game}没有每日一局。";
    daily_allowed() = "a date such as 2027-01-31", "日期，如 2027-01-31";
    daily_title(date) = "Daily {date}", "每日一局 {date}";
    streak(days) = "{days} {days:day|days} in a row", "已连续 {days} 天";
    with_help() = "with help", "用过辅助";
    new_best() = "A new personal best!", "刷新个人纪录！";
    best(result) = "Your best: {result}", "个人纪录：{result}";
    points_in(score, moves) =
        "{score} points in {moves} {moves:step|steps}",
        "{score} 分，{moves} 步";
    no_best_when_assisted() =
        "An assisted game sets no personal best.",
        "用过辅助的对局不计入个人纪录。";
    one_star_when_assisted() =
        "With help or undo, one star is kept. Play it again without, to keep them all.",
        "用过提示或撤销，只记一颗星。不靠辅助再玩一次，就能全部记下。";
    no_best_at_second_try() =
        "This board has been played before, so it sets no personal best.",
        "这个棋盘之前玩过，不计入个人纪录。";
    no_best_when_borrowed() =
        "This game began in a link or a file, so it sets no best and passes no level.",
        "这一局是从链接或文件接着玩的，不计入个人纪录，也不算过关。";
    stars(count) = "{count} of 3 stars.", "获得 {count} 颗星（满分 3 颗）。";
}
