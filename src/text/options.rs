//! The names of options, and what is wrong with a value.

super::messages! {
    bad_value(name, value, allowed) =
        "{name}={value} is not allowed: {name} must be {allowed}.",
        "{name}={value} 无效：{name} 必须是{allowed}。";
    no_game(allowed) =
        "The option game is missing: it must be {allowed}.",
        "缺少选项 game：它必须是{allowed}。";
    only(number) = "{number} on this board", " {number}（就这个棋盘而言）";
    whole_number(least, most) =
        "a whole number from {least} to {most}",
        " {least} 到 {most} 之间的整数";
    odd_number(least, most) =
        "an odd number from {least} to {most}",
        " {least} 到 {most} 之间的奇数";
    one_of(choices) = "one of {choices}", " {choices} 之一";
    a_cell(rows, cols) =
        "ROW,COL with a row from 1 to {rows} and a column from 1 to {cols}",
        "“行,列”，行在 1 到 {rows} 之间，列在 1 到 {cols} 之间";
    short_text(most) = "text of at most {most} characters", "不超过 {most} 个字符的文本";
    conflict(one, other) =
        "The options {one} and {other} cannot be given together. Choose one.",
        "选项 {one} 和 {other} 不能同时使用，请只保留一个。";
    unknown(name, game, known) =
        "{game} has no option called {name}. Its options are {known}.",
        "{game} 没有名为 {name} 的选项。可用的选项有：{known}。";
    too_many(most, megabytes) =
        "There are too many options, or they are too long: the limit is {most} options and \
         {megabytes} MB.",
        "选项太多或太长：最多 {most} 个，总共不超过 {megabytes} MB。";
    not_a_pair(word) =
        "“{word}” is not an option. Write options as name=value.",
        "“{word}”不是选项。选项要写成“名称=值”。";
    bad_board(reason) = "The option board is not allowed: {reason}.", "选项 board 无效：{reason}。";
    board_symbol(row, symbol, allowed) =
        "row {row} has “{symbol}”, and only {allowed} may be used",
        "第 {row} 行含有“{symbol}”，只能使用 {allowed}";
    board_ragged(row, length, wanted) =
        "row {row} has {length} cells, but the first row has {wanted}",
        "第 {row} 行有 {length} 格，而第一行有 {wanted} 格";
    board_size(least, most) =
        "it needs from {least} to {most} rows and columns, with / between the rows",
        "行数和列数都必须在 {least} 到 {most} 之间，各行用 / 分隔";

    rows() = "Rows", "行数";
    cols() = "Columns", "列数";
    level() = "Level", "关卡";
}
