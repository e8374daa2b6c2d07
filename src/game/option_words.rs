//! The names of options, and what is wrong with a value.

crate::text::messages! {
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

// What `arcade analyze` says.
#[cfg(not(target_arch = "wasm32"))]
crate::text::messages! {
    as_in_the_file(number) = "{number}, as in the file", " {number}（与文件一致）";
    no_diagram(symbols) =
        "There is no board in this file. Draw one with a line for each row, using {symbols}",
        "文件里没有棋盘。请每行写一排格子，使用这些符号：{symbols}";
    diagram_size(least, most) =
        "The board must have from {least} to {most} rows and columns.",
        "棋盘的行数和列数都必须在 {least} 到 {most} 之间。";
    stray_symbol(line, symbol, symbols) =
        "Line {line} has “{symbol}”. A board may use only {symbols}",
        "第 {line} 行含有“{symbol}”。棋盘只能使用这些符号：{symbols}";
    ragged(line, length, wanted) =
        "Line {line} has a row of {length} {length:cell|cells}, but the first row has {wanted}. \
         Write an empty cell as a full stop, not as a space.",
        "第 {line} 行有一排是 {length} 格，而第一排有 {wanted} 格。空格子请写成英文句点，\
         不要用空格。";
    empty_field(line) =
        "Line {line} is not divided as the first row is. Write an empty cell as a full stop.",
        "第 {line} 行的分隔方式与第一排不同。空格子请写成英文句点。";
}
