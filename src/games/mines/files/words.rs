//! Why a Minesweeper board file cannot be read.

crate::text::messages! {
    on_line(line, problem) = "Line {line}: {problem}", "文件第 {line} 行：{problem}";
    no_board() =
        "There is no board here. A text grid, MBF, MBF in hex or a .mine file can be read.",
        "没有找到棋盘。可以读取文本网格、MBF、十六进制 MBF 或 .mine 文件。";
    foreign_replay(ending, program) =
        "This is a replay ({ending}) from {program}, which the arcade cannot play. Open its board \
         instead, saved as MBF or as a text grid.",
        "这是 {program} 的录像文件（{ending}），这里无法播放。请把它的棋盘另存为 MBF 或文本网格，\
         再打开。";
    file_too_large(most) = "A board file can be at most {most} MB.", "棋盘文件不能超过 {most} MB。";
    too_many_lines(most, rows) =
        "The file has more than {most} lines, but a board has at most {rows} rows.",
        "文件超过了 {most} 行，而棋盘最多只有 {rows} 行。";
    board_too_large(rows, cols, most) =
        "This board is {rows} × {cols}, but a side can be at most {most} cells.",
        "这个棋盘是 {rows} × {cols}，但每边最多 {most} 格。";
    needs_both_kinds() =
        "A layout needs at least one mine and one safe cell.",
        "布局中至少要有一颗雷和一个安全格。";
    second_board() =
        "a second board starts here. Give one board at a time.",
        "这里出现了第二个棋盘。每次只能读取一个。";
    stray_symbol(symbol, line) =
        "“{symbol}” in “{line}” is not a cell. A layout has * and . and a position has 0–8, H and \
         F.",
        "“{line}”中的“{symbol}”不是格子。布局用 * 和 . 表示，局面用 0–8、H 和 F 表示。";
    uneven_gaps() =
        "the gaps are uneven, so a blank may be a cell. Write a symbol for every cell.",
        "间隔不一致，空白处可能也是格子。请给每一格都写上符号。";
    other_length(length, line, expected) =
        "this row has {length} {length:cell|cells}, but line {line} has {expected}.",
        "这一行有 {length} 格，而第 {line} 行有 {expected} 格。";
    other_size(rows, cols, found_rows, found_cols) =
        "this gives a width of {cols} and a height of {rows}, but the grid is {found_cols} wide \
         and {found_rows} high.",
        "这里写的是宽 {cols}、高 {rows}，但网格宽 {found_cols}、高 {found_rows}。";
    other_mine_count(stated, found) =
        "The file gives the number of mines as {stated}, but its layout has {found}.",
        "文件写明有 {stated} 颗雷，但布局中有 {found} 颗。";
    the_files_count(mines) = "{mines}, as the file says", " {mines}，与文件一致";
    too_many_mines(mines, hidden) =
        "The file gives the number of mines as {mines}, but there is only room for {hidden}.",
        "文件写明有 {mines} 颗雷，但最多只放得下 {hidden} 颗。";
    miscounted(cell, shown, count) =
        "{cell} shows “{shown}” but touches {count} {count:mine|mines}. Correct it, or write \
         hidden cells as H if this is a position.",
        "棋盘{cell}写的是“{shown}”，但周围有 {count} 颗雷。请改正；如果这是局面，\
         请用 H 表示未翻开的格子。";
    mark_in_position(cell) =
        "{cell} could be a mine or a hidden cell. In a position, write M for a known mine and H \
         for a hidden cell.",
        "棋盘{cell}既可能是雷，也可能是未翻开的格子。在局面中，请用 M 表示已知的雷，\
         用 H 表示未翻开的格子。";
    no_room(cell, number, room) =
        "no layout fits, as {cell} shows {number} but touches {room} hidden {room:cell|cells}.",
        "没有符合的布局：棋盘{cell}是 {number}，但周围只有 {room} 个未翻开的格子。";
    mbf_length(mines, expected, found) =
        "This is no text grid, and no complete MBF board: with a mine count of {mines}, that has \
         {expected} bytes, not {found}.",
        "这不是文本网格，也不是完整的 MBF 棋盘：{mines} 颗雷应有 {expected} 字节，\
         实际是 {found} 字节。";
    mbf_outside(cell, rows, cols) =
        "This MBF board is {rows} × {cols}, but has a mine at {cell}.",
        "这个 MBF 棋盘是 {rows} × {cols}，却有一颗雷在{cell}。";
    mbf_twice(cell) = "This MBF board has two mines at {cell}.", "这个 MBF 棋盘在{cell}有两颗雷。";
    hex_odd() =
        "This is no text grid, and as MBF in hex it has half a byte too many or too few.",
        "这不是文本网格；按十六进制 MBF 来读，又多了或少了半个字节。";

    open_note() =
        "Choose, drop or paste a record, or a Minesweeper board: a text grid, MBF, hex MBF or \
         .mine.",
        "选择、拖入或粘贴对局记录，或扫雷棋盘：文本网格、MBF、十六进制 MBF 或 .mine 文件。";
    total_mines() = "Total mines, for a position that does not say", "总雷数（局面未注明时填写）";
}
