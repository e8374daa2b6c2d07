//! The names of the Tic-tac-toe course's checks, and what they say of a mistake.

crate::text::messages! {
    blurb() =
        "Start here: loops, arrays and functions, up to a computer that fights back.",
        "从这里开始：循环、数组和函数，最后写出一个会还手的电脑。";

    shows_choices() = "Shows the choices", "列出各个选项";
    returns_choice() = "Returns the choice", "返回玩家的选择";
    asks_again() = "Asks again after a wrong one", "选错了会再问";
    choice_missing(choice) =
        "The menu does not show the choice {choice}. Print a line for each one.",
        "菜单里没有选项 {choice}。每个选项都要打印出来。";
    other_choice() =
        "`menu` should return the first 0, 1 or 2 that is typed. Read just once each time round.",
        "`menu` 应该返回最先输入的 0、1 或 2。每一轮循环只能读一次。";
    no_choice(choice) =
        "`menu` returned {choice}, which is not on the menu. Keep asking while the choice is \
         below 0 or above 2.",
        "`menu` 返回了 {choice}，可菜单里没有这一项。只要小于 0 或者大于 2，就得继续问。";

    full_board() = "Prints a full board", "打印下满的棋盘";
    with_gaps() = "Leaves room for empty cells", "空格子也占位置";
    marks_counted(right, yours) =
        "The board has {right} marks, but {yours} came out. Print each cell once, with `%c`, \
         and both loops going from 0 to `SIZE - 1`.",
        "棋盘上有 {right} 个子，却打印出了 {yours} 个。每格用 `%c` 打印一次，\
         两层循环都从 0 到 `SIZE - 1`。";
    not_three_lines() =
        "The marks should be on three lines. Print `\\n` once after each row.",
        "棋子应该排成三行。每打印完一行，输出一个 `\\n`。";
    crooked() =
        "The columns are not straight. Every cell must take the same width, an empty one too.",
        "各列没有对齐。每个格子的宽度要一样，空格子也不例外。";
    mirrored() =
        "Rows and columns have changed places. The row comes first: `board[row][col]`.",
        "行和列弄反了。行在前，列在后：`board[row][col]`。";
    board_changed() =
        "The board was changed, but this function should only look at it.",
        "棋盘被改动了，而这个函数只该读取它。";

    places_mark() = "Places the mark", "把棋子放对位置";
    refuses_outside() = "Refuses a cell off the board", "不接受棋盘外的位置";
    refuses_taken() = "Refuses a cell that is taken", "不接受已有棋子的位置";
    refuses_letters() = "Gets past what is no number", "输入的不是数也不出错";
    nothing_placed() =
        "No mark was placed. After a bad move, ask again until a good one comes.",
        "没有落子。输入不合要求时要重新问，直到能落子为止。";
    overwritten() =
        "A mark was overwritten. Use a cell only if it is `EMPTY`.",
        "原有的棋子被盖掉了。格子是 `EMPTY` 才能落子。";
    other_mark() =
        "Place the parameter `mark`, which may be X or O.",
        "要放的是参数 `mark`，它可能是 X，也可能是 O。";
    other_cell(row, column, first, second) =
        "The mark is in the wrong cell. Typing {row} {column} means `board[{first}][{second}]`.",
        "棋子放错了位置。输入 {row} {column} 对应的是 `board[{first}][{second}]`。";

    rows() = "Rows", "横线";
    columns() = "Columns", "竖线";
    diagonals() = "Diagonals", "对角线";
    no_line() = "No line yet", "还没连成线";
    line_missed() =
        "This line was missed. Is it tested at all, and can `winner` return before it gets \
         there, say for three empty cells?",
        "这条线没有被发现。检查过它吗？`winner` 会不会提前返回了，比如遇到三个空格子的时候？";
    line_imagined() =
        "That side has no line here. All three cells of one line must be equal, and the mark to \
         return is in one of those three.",
        "这一方并没有连成线。同一条线上的三格必须全都相等，返回的棋子也要取自这三格。";
    not_the_mark() =
        "Return the mark from a cell of the line that won, or `EMPTY` if there is none.",
        "应该返回连成的那条线上的棋子；没有连线就返回 `EMPTY`。";

    goes_on() = "A game that goes on", "还没下完";
    a_win() = "A win", "一方获胜";
    a_draw() = "A draw", "平局";
    not_over() =
        "This game is not over. One empty cell, anywhere on the board, means `PLAYING`.",
        "这一局还没结束。只要棋盘上还有一个空格子，就该返回 `PLAYING`。";
    empty_is_true() =
        "`EMPTY` is no outcome. It is a space, not 0, so test `winner(board) != EMPTY`.",
        "不该返回 `EMPTY`。它是空格，不是 0，所以判断时要写 `winner(board) != EMPTY`。";
    zero_for_nought() =
        "Your code has the digit `'0'`. The mark is the capital letter `'O'`.",
        "你的代码里有数字 `'0'`，而棋子是大写字母 `'O'`。";
    draw_missed() =
        "The board is full and has no line, so it is a `DRAW`.",
        "棋盘下满了，又没有连线，应该返回 `DRAW`。";
    win_before_draw() =
        "This is a win, not a draw. Ask `winner` before you look for empty cells.",
        "这是获胜，不是平局。先调用 `winner`，再找空格子。";
    win_missed() =
        "There is a line. Return what `winner` gives, unless that is `EMPTY`.",
        "已经有人连成线了。只要 `winner` 的结果不是 `EMPTY`，就返回它。";

    plays_game() = "Plays a game to its end", "下完整整一局";
    shows_last_move() = "Shows the last move", "显示最后一步";
    stopped_early() =
        "The game stopped too soon. Go on while `outcome(board)` is `PLAYING`.",
        "这一局结束得太早了。只要 `outcome(board)` 是 `PLAYING`，就要继续。";
    not_in_turn() =
        "The sides did not take turns. X begins, and `mark` changes once after each move.",
        "双方没有轮流下。X 先走，每走一步 `mark` 换一次。";
    return_outcome() =
        "The game was played well, but `play` should return its outcome.",
        "过程没错，但 `play` 应该返回这一局的结果。";
    last_board_missing() =
        "The last move is never shown. Call `print_board` after `take_turn`.",
        "最后一步没有显示出来。要在 `take_turn` 之后调用 `print_board`。";

    seeds() = "Seeds with the time", "用时间作种子";
    one_empty_cell() = "Fills one empty cell", "只下一个空格子";
    any_empty_cell() = "Can choose any empty cell", "每个空格子都可能选中";
    joins_in() = "Plays in a game for one", "单人游戏里电脑会应战";
    no_reply() =
        "The computer did not reply. `play` must call `take_turn`, and pass `players` on.",
        "电脑没有应战。`play` 里要调用 `take_turn`，并把 `players` 原样传给它。";
    same_numbers() =
        "Started five seconds later, the game gets the same numbers. Give `srand` the time.",
        "晚五秒启动游戏，得到的随机数还是一样。请把当前时间传给 `srand`。";
    no_move() =
        "No O was placed. If a cell is taken, try another.",
        "没有下出 O。选中的格子有棋子，就要另选一个。";
    too_many_changes() =
        "Exactly one O should be added, and nothing else. Take back each mark that you only \
         try, and return once you have played.",
        "棋盘上应该只多出一个 O。试放的棋子要拿走，落子之后要立即返回。";
    always_the_same() =
        "In 200 calls the same cell was chosen every time. Use `rand`, and keep `srand` out of \
         this function.",
        "调用了 200 次，每次选的都是同一格。要用 `rand`，而且不要在这个函数里调用 `srand`。";
    never_chosen(row, column) =
        "In 200 calls, `board[{row}][{column}]` was never chosen. The picture counts each cell. \
         Choose the row and the column apart, each from 0 to 2.",
        "调用了 200 次，`board[{row}][{column}]` 一次也没被选中（图中是各格的次数）。\
         行号和列号要分别随机，范围都是 0 到 2。";

    moves_once() = "Makes one move", "只走一步";
    takes_win() = "Takes a win", "能赢就赢";
    blocks() = "Blocks X", "堵住 X";
    wins_first() = "Wins rather than blocks", "先赢后堵";
    own_win_missed() =
        "O could have won at once. Try an O in every empty cell.",
        "O 本可以直接获胜。请在每个空格子里试放一个 O。";
    block_missed() =
        "X wins at its next move. Try an X in every empty cell, and put the O where it wins.",
        "X 下一步就要赢了。在每个空格子里试放 X，它在哪里能赢，O 就下在哪里。";
    blocked_instead() =
        "O blocked, but could have won. Finish the search for a win before you look for a block.",
        "O 明明能赢，却去堵了对方。把能赢的格子全找完，再找要堵的。";

    functions_moved() = "game.c has the functions", "函数在 game.c 里";
    header_declares() = "game.h declares them", "声明在 game.h 里";
    not_moved(name) = "`{name}` is not in game.c yet.", "`{name}` 还没有搬到 game.c。";
    main_moved() = "`main` should stay in main.c.", "`main` 应该留在 main.c 里。";
    body_in_header() =
        "game.h has a function's body. A header only declares, and bodies go in game.c.",
        "game.h 里出现了函数体。头文件只放声明，函数体要放在 game.c 里。";
    source_included() =
        "Include game.h, not game.c. Each `.c` file is compiled by itself.",
        "应该包含 game.h，而不是 game.c。每个 `.c` 文件是单独编译的。";
    size_not_in_header() =
        "Both files need `SIZE`, so its `#define` belongs in game.h.",
        "两个文件都要用 `SIZE`，所以它的 `#define` 应该放在 game.h 里。";
    declare_it() = "Declare it in game.h.", "请在 game.h 里声明它。";
    play_undeclared() = "game.h should declare `play`.", "game.h 里应该有 `play` 的声明。";
}
