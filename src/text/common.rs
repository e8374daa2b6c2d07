//! Words that every game uses.

crate::text::messages! {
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


    sentence(words) = "{words}.", "{words}。";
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
