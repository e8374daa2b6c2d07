//! Words that every game uses.

super::messages! {
    cell(row, col) = "row {row}, column {col}", "第 {row} 行第 {col} 列";
    up() = "up", "上";
    down() = "down", "下";
    left() = "left", "左";
    right() = "right", "右";
}
