//! Words that every game uses.

super::messages! {
    cell(row, col) = "row {row}, column {col}", "第 {row} 行第 {col} 列";
    labelled(place, content) = "{place}: {content}", "{place}：{content}";
    up() = "up", "上";
    down() = "down", "下";
    left() = "left", "左";
    right() = "right", "右";
    size(rows, cols) = "{rows} × {cols}", "{rows} × {cols}";
    level_number(level) = "Level {level}", "第 {level} 关";
    next_level() = "Next level", "下一关";
    score() = "Score", "得分";
    time() = "Time", "用时";
    seconds(seconds) = "{seconds} s", "{seconds} 秒";
    moves() = "Moves", "步数";
    empty() = "empty", "空";
    food() = "food", "食物";
    wall() = "wall", "墙";
    body() = "body", "蛇身";

    open_ways(ways) = "Open: {ways}.", "可走方向：{ways}。";
    no_open_way() = "No way is open.", "无路可走。";
    so_far(count, way) = "{count} {way}", "向{way} {count} 格";
    food_is(where_to) = "Food: {where_to}.", "食物：{where_to}。";

    no_such_move(typed) = "“{typed}” is not a move.", "“{typed}”不是有效的走法。";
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
}

/// "2 up, 5 right": the way from one cell to another, as the crow flies.
pub fn bearing(from: crate::board::Cell, to: crate::board::Cell) -> super::Text {
    let vertical = if to.row < from.row { up() } else { down() };
    let horizontal = if to.col < from.col { left() } else { right() };
    let legs = [(from.row.abs_diff(to.row), vertical), (from.col.abs_diff(to.col), horizontal)];
    super::Text::list(legs.iter().filter(|leg| leg.0 > 0).map(|(count, way)| so_far(count, way)))
}

pub fn ways(open: &[crate::board::Direction]) -> super::Text {
    if open.is_empty() { no_open_way() } else { open_ways(super::Text::list(open)) }
}
