//! The names of the Minesweeper course's checks, and what they say of a mistake.

crate::text::messages! {
    blurb() =
        "Two arrays with a border, flooding by recursion, and a cursor with colours.",
        "用带边框的数组存雷区，用递归展开空白，再加上彩色的光标。";

    hides_field() = "Hides the field, inside a border", "雷区盖好，边框留空";
    clears_mines() = "Clears every mine", "清除所有的雷";
    not_hidden() =
        "Every cell of rows 1 to `ROWS` and columns 1 to `COLS` should be `HIDDEN`.",
        "第 1 到 `ROWS` 行、第 1 到 `COLS` 列的每一格都应该是 `HIDDEN`。";
    border_wrong() =
        "The field is right, but its border is not. Rows and columns 0 and 10 of `shown` should \
         be `BORDER`, and stay so.",
        "雷区对了，边框不对。`shown` 的第 0、10 行和第 0、10 列应该始终是 `BORDER`。";
    zero_is_a_character() =
        "The character `'0'` is the number 48. Here a plain number is wanted, without quotes.",
        "字符 `'0'` 的值是 48。这里要的是整数，不要加引号。";
    border_has_mines() =
        "The border of `mine` must be 0 too, since counting will look at it.",
        "`mine` 的边框也要清零，因为数雷的时候会读到它。";
    mines_left() = "Every element of `mine` should be 0.", "`mine` 的每个元素都应该是 0。";

    prints_cells() = "Prints the nine rows", "打印九行格子";
    prints_coordinates() = "Numbers the rows and columns", "标出行号和列号";
    rows_missing() =
        "The nine rows of `shown` should each be on a line, from column 1 to `COLS`. A cell is \
         a character, so print it with `%c`.",
        "`shown` 的九行应该各占一行，每行从第 1 列到第 `COLS` 列。格子里是字符，要用 `%c` 打印。";
    mirrored() =
        "Rows and columns have changed places. The row comes first.",
        "行和列弄反了。行在前，列在后。";
    column_numbers_missing() =
        "The line above the field should have the numbers 1 to 9.",
        "雷区上面一行应该是列号 1 到 9。";
    row_number_missing(row) = "Row {row} should start with its number.", "第 {row} 行开头应该是它的行号。";
    crooked() =
        "The cells are not under their column numbers. Give both the same width, and start the \
         top line with enough spaces.",
        "格子没有对准列号。两者的宽度要一样，第一行开头还要留够空格。";

    lays_exactly() = "Lays the right number", "雷的数量正确";
    lays_anywhere() = "Can use every cell", "每一格都可能有雷";
    not_zero_or_one() =
        "`mine` should hold only the numbers 0 and 1, without quotes.",
        "`mine` 里只能是整数 0 或 1，不要加引号。";
    mine_on_border() =
        "A mine is on the border. Rows and columns go from 1 to 9, so add 1 to the remainder.",
        "有雷落在了边框上。行号和列号的范围是 1 到 9，余数要再加 1。";
    too_few_mines(right, yours) =
        "There should be {right} mines, but there are {yours}. A cell that has a mine already \
         must not count.",
        "应该有 {right} 颗雷，实际只有 {yours} 颗。选中已经有雷的格子，不能算数。";
    too_many_mines(right, yours) =
        "The number of mines should be {right}, but is {yours}. Lay exactly `count` of them.",
        "应该有 {right} 颗雷，实际却有 {yours} 颗。要布的正好是 `count` 颗。";
    always_the_same() =
        "Every game gets the same mines. Use `rand`, and keep `srand` out of this function.",
        "每一局的雷都在同样的位置。要用 `rand`，而且不要在这个函数里调用 `srand`。";
    never_mined(row, column) =
        "In many games, `mine[{row}][{column}]` never got a mine. The picture counts each cell. \
         Check the range of your numbers.",
        "布了很多局，`mine[{row}][{column}]` 从来没有雷（图中是各格的次数）。请检查随机数的范围。";

    each_neighbour() = "Sees each neighbour", "八个邻格都数到";
    many_mines() = "Many mines, and the edges", "多颗雷和边角";
    neighbour_missed() =
        "A mine was missed. Add up all eight neighbours, as far as `row + 1` and `col + 1`.",
        "漏数了雷。八个邻格都要加上，一直到 `row + 1` 和 `col + 1`。";
    counted_too_much() =
        "That is too many. Start at 0, and count each of the eight neighbours just once.",
        "数多了。要从 0 开始加，八个邻格各数一次。";

    reads_cell() = "Reads a row and a column", "读入行号和列号";
    refuses_outside() = "Refuses a cell off the field", "不接受雷区外的位置";
    refuses_open() = "Refuses an open cell", "不接受已翻开的格子";
    refuses_letters() = "Gets past what is no number", "输入的不是数也不出错";
    nothing_stored() =
        "The numbers never reached the caller. Store them through the pointers, in `*row` and \
         `*col`.",
        "读到的数没有传回去。要通过指针存进 `*row` 和 `*col`。";
    outside_taken() =
        "This cell is off the field. Ask again unless both numbers are from 1 to 9.",
        "这个位置在雷区外面。两个数都在 1 到 9 之间才行，否则要重新问。";
    open_cell_taken() =
        "This cell is open already. Ask again unless it is `HIDDEN`.",
        "这一格已经翻开了。不是 `HIDDEN` 就要重新问。";
    letters_taken() =
        "The first line is not two numbers. If `scanf` does not return 2, call `skip_line` and \
         ask again.",
        "第一行输入的不是两个整数。`scanf` 的返回值不是 2，就调用 `skip_line`，再重新问。";

    opens_number() = "A number opens alone", "数字只翻开自己";
    opens_area() = "A 0 opens its area", "0 展开一片";
    number_is_no_character() =
        "`shown` holds characters. Store `'0'` plus the number.",
        "`shown` 里存的是字符，要存 `'0'` 加上雷数。";
    flood_too_small() =
        "Too little was opened. A 0 opens all eight neighbours, the diagonal ones and those \
         with numbers too.",
        "翻开得太少了。0 的八个邻格都要翻开，斜对角的和带数字的也算。";
    flood_too_large() =
        "Too much was opened. Go on to the neighbours only from a 0.",
        "翻开得太多了。只有这一格是 0，才继续翻邻格。";
    wrong_numbers() =
        "Each open cell should show its own `count_mines`, even if that is 0.",
        "每个翻开的格子都应该显示它自己周围的雷数，是 0 也要显示。";

    all_open() = "Every safe cell is open", "安全格全部翻开";
    one_left() = "One safe cell is left", "还剩一个安全格";
    flag_is_not_open() = "A safe cell has a flag", "安全格上插着旗";
    win_missed() =
        "This game is won. The cells that are still hidden or flagged all have mines.",
        "这一局已经赢了：没翻开的和插着旗的格子，下面全都是雷。";
    won_too_soon() =
        "The marked cell is safe, and still hidden. Look at the whole field before you return 1.",
        "标出的格子没有雷，却还没翻开。整个雷区都看完了，才能返回 1。";
    flag_counted() =
        "The marked cell is safe, and has a flag. A flag does not open a cell.",
        "标出的格子没有雷，却插着旗。插旗不算翻开。";

    safe_already() = "The cell has no mine", "这一格本来没有雷";
    moves_mine() = "The cell has a mine", "这一格有雷";
    mine_vanished(right, yours) =
        "The number of mines went from {right} to {yours}. The mine must go to a cell that has \
         none.",
        "雷从 {right} 颗变成了 {yours} 颗。这颗雷要挪到一个没有雷的格子里。";
    mine_added(right, yours) =
        "The number of mines went from {right} to {yours}. Lay one only if you take one away.",
        "雷从 {right} 颗变成了 {yours} 颗。去掉一颗，才能补上一颗。";
    still_mined() =
        "The cell still has a mine. If you clear it first, the new mine can land right there.",
        "这一格还是有雷。如果先把它清掉，新布的雷就可能又落回原处。";

    cursor_moves() = "The cursor moves", "光标能移动";
    cursor_stops() = "The cursor stops at the edge", "光标不出界";
    cursor_shows() = "The cursor can be seen", "看得见光标";
    numbers_coloured() = "Numbers have colours", "数字有颜色";
    cursor_astray() =
        "w goes up a row, s down, a left and d right, as far as 1 and 9. Other keys do nothing.",
        "w 向上，s 向下，a 向左，d 向右，最远到 1 和 9；按别的键不动。";
    cursor_outside(row, column) =
        "The cursor left the field, for row {row}, column {column}. Test before you move it.",
        "光标跑到了雷区外面的第 {row} 行第 {column} 列。要先判断，再移动。";
    drawn_elsewhere() =
        "Print each cell's symbol just after `gotoxy(2 * col, row)`.",
        "每个格子都要先调用 `gotoxy(2 * col, row)`，紧接着打印。";
    cursor_unseen() =
        "All the marked cells have the cursor's background. Change it only where both the row \
         and the column are the cursor's.",
        "标出的格子和光标的背景色都一样。行号和列号都与光标相同时，才换背景色。";
    colour_left_on() =
        "The colour was left on, and will stain what is printed next. End with \
         `set_colour(7, 0)`.",
        "颜色没有改回去，后面的输出也会被染色。最后要调用 `set_colour(7, 0)`。";
    same_colours() =
        "`'1'`, `'2'` and `'3'` should have three colours. They are characters, so compare with \
         quotes.",
        "`'1'`、`'2'`、`'3'` 应该是三种不同的颜色。它们是字符，比较时要加单引号。";
    invisible() =
        "A number has the same colour as its background, so nobody can see it.",
        "有个数字和背景的颜色相同，看不见了。";

    toggles() = "A flag goes on and off", "插旗和拔旗";
    chord_opens() = "A chord opens the rest", "旗插对了就翻开";
    chord_waits() = "Too few flags, or too many", "旗数不对就不动";
    chord_explodes() = "A wrong flag", "旗插错了会踩雷";
    flag_not_put() =
        "A hidden cell should get a flag. Without `else`, a second `if` takes it off again.",
        "没翻开的格子应该插上旗。少了 `else`，第二个 `if` 会马上把旗拔掉。";
    flag_not_taken() = "A `FLAG` should become `HIDDEN` again.", "`FLAG` 应该变回 `HIDDEN`。";
    open_cell_flagged() = "An open cell must stay as it is.", "已经翻开的格子不能改动。";
    mine_unnoticed() =
        "A flag is wrong, so a hidden neighbour has a mine. `chord` should return 1.",
        "有一面旗插错了，没翻开的邻格里有雷，`chord` 应该返回 1。";
    no_mine_hit() =
        "Every mine here is under a flag, so return 0. Look only at `HIDDEN` neighbours.",
        "这里的雷都插着旗，应该返回 0。只处理 `HIDDEN` 的邻格。";
    chord_too_eager() =
        "The flags around this cell do not equal its number, so do nothing and return 0.",
        "周围的旗数和这一格的数字不相等，应该什么都不做，返回 0。";
    chord_did_nothing() =
        "The flags match, but nothing was opened. The number is `shown[row][col] - '0'`.",
        "旗数正好，却什么都没翻开。这一格的数字是 `shown[row][col] - '0'`。";
    chord_differs() =
        "Call `open_cell` on each `HIDDEN` neighbour, and on no other.",
        "要对每个 `HIDDEN` 的邻格调用 `open_cell`，别的格子不要动。";
}
