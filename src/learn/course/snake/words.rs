//! The names of the Snake course's checks, and what they say of a mistake.

crate::text::messages! {
    blurb() =
        "A game that moves by itself: the cursor, keys and a loop, and then a linked list.",
        "写一个自己会动的游戏：光标、按键、游戏循环，最后用上链表。";

    walls_round() = "Walls round an empty map", "四周是墙，里面是空的";
    edge() =
        "Only the edge is `WALL`. The last row is `ROWS - 1`, and the last column `COLS - 1`.",
        "最外一圈才是 `WALL`。最后一行是 `ROWS - 1`，最后一列是 `COLS - 1`。";
    untouched() =
        "Nothing in `map` was set. Assign with `=`, and declare no `map` of your own.",
        "`map` 一格也没有变。赋值要用 `=`，也不要在函数里另外定义一个 `map`。";
    use_names() =
        "`map` holds numbers, not the symbols of the picture. Write `WALL` and `EMPTY`.",
        "`map` 里存的是整数，不是图中的符号。请直接写 `WALL` 和 `EMPTY`。";
    left_over() =
        "The last game is still there. Make each cell inside `EMPTY`.",
        "上一局的东西还在。里面的每一格都要改成 `EMPTY`。";

    right_place() = "Draws in the right place", "画在正确的位置";
    five_looks() = "Five looks", "五种样子";
    invisible() =
        "No wall can be seen. Choose by `what`, and call `colour` before `printf`.",
        "屏幕上看不到墙。要按 `what` 来画，而且先调用 `colour`，再 `printf`。";
    other_place(x, y) =
        "This cell is at `gotoxy({x}, {y})`: twice the column, and then the row.",
        "这一格在 `gotoxy({x}, {y})`：先是列号的两倍，再是行号。";
    too_wide(name) =
        "`{name}` takes more than two columns. Is a `break` missing?",
        "`{name}` 占了不止两列。是不是漏了 `break`？一个汉字就占两列。";
    not_covered(name) =
        "`{name}` leaves the old letters showing: the check printed zjzj there first. Fill two \
         columns, even for a blank.",
        "检查程序事先在每行写了 zjzj，`{name}` 没能盖住前两个字母。就算是空白，也要占满两列。";
    stained(name) =
        "After `{name}`, an `EMPTY` cell gets its background. Set the colour for `EMPTY` too.",
        "画完 `{name}` 再画 `EMPTY`，空格子沾上了它的背景色。画 `EMPTY` 时也要设置颜色。";
    alike(one, other) = "`{one}` and `{other}` look the same.", "`{one}` 和 `{other}` 看起来一样。";

    tail_moves() = "The tail moves up", "蛇尾跟上";
    coiled() = "A coiled snake", "蛇盘起来时";
    empty_old_tail() =
        "Just one cell should change: the old tail's, to `EMPTY`.",
        "地图上只该变一格：旧的蛇尾变成 `EMPTY`。";
    end_astray(end, row, column) =
        "`{end}` should now be at row {row}, column {column}.",
        "现在 `{end}` 应该在第 {row} 行第 {column} 列。";
    one_greater() =
        "Look all four ways for the old tail's number plus 1.",
        "四个方向都要找，找的是旧蛇尾的编号加 1。";

    reads_keys() = "Reads a key", "读到按键";
    steers() = "Steers", "转向";
    waits() =
        "`read_key` is waiting for a key. Ask `_kbhit()` first, and read each key just once.",
        "`read_key` 在等按键。要先用 `_kbhit()` 判断，而且一个键只能读一次。";
    second_number() =
        "224 only says that an arrow follows. Call `_getch` again.",
        "224 只表示后面跟着方向键，还要再调用一次 `_getch`。";
    key_in_char() =
        "In a `char`, 224 becomes -32. Keep the key in an `int`.",
        "224 存进 `char` 就变成了 -32。按键要存在 `int` 里。";
    other_key() =
        "Return the table's letter for an arrow, any other key as it is, and 0 for no key.",
        "方向键要返回表中对应的字母，其他键原样返回，没有按键就返回 0。";
    keep_way() =
        "`way` should stay. Only the four letters change it, and never to the opposite way. In a \
         `switch`, each `case` needs its `break`.",
        "`way` 不该变。只有那四个字母能改变方向，而且不能掉头。用 `switch` 的话，别漏了 `break`。";
    turn() = "This key should turn the snake, as in the table.", "这个键应该让蛇转向，请对照表格。";

    runs_on() = "Ticks until the game is over", "一拍一拍走到结束";
    draws_ticks() = "Draws each tick", "每一拍都重画";
    stopped_early() =
        "`play` returned while `state` was still `PLAYING`.",
        "`state` 还是 `PLAYING`，`play` 就返回了。";
    deaf() =
        "Esc did not end the game. Call `check_keys`, and go on only while `state == PLAYING`.",
        "按 Esc 没能结束游戏。要调用 `check_keys`，并且只在 `state == PLAYING` 时继续。";
    rest() =
        "The speed is wrong. Each tick needs one `step()` and one `Sleep(delay)`, with a capital S.",
        "速度不对。每一拍要有一次 `step()` 和一次 `Sleep(delay)`，S 要大写。";
    not_drawn() =
        "The snake moves unseen. Call `refresh` inside the loop.",
        "蛇在走，画面却没变。要在循环里调用 `refresh`。";

    moves() = "Moves", "前进";
    eats() = "Eats", "吃食物";
    hits_wall() = "Hits a wall", "撞墙";
    bites() = "Bites itself", "咬到自己";
    chases() = "Follows its tail", "追着蛇尾走";
    move_both() = "On an empty cell, both ends move once.", "前方是空格子，头尾各移动一次。";
    grow() =
        "On food the head moves and the tail stays, and `eat()` is called once.",
        "前方是食物：蛇头前进，蛇尾不动，再调用一次 `eat()`。";
    crashed_on_food() =
        "The snake ate, and then `state` became `LOST`. Go on with `else if`, since the cell \
         ahead holds the head by then.",
        "蛇吃到了食物，`state` 却变成了 `LOST`。这时前方那格已经是蛇头了，后面的判断要用 `else if`。";
    crash() =
        "This is a crash, so `state` should be `LOST`. The body is any number above 0, and the \
         tail is ahead only if both row and column match.",
        "这一步撞上了，`state` 应该是 `LOST`。大于 0 的格子都是蛇身；行号、列号都相同，才是蛇尾。";
    tail_leaves() =
        "The tail leaves in time, so this is no crash. Move the tail before the head.",
        "蛇尾会及时让开，这不算撞上。要先移蛇尾，再移蛇头。";

    speeds_up() = "Speeds up", "逐级加速";
    pauses() = "Pauses", "暂停";
    stairs() =
        "The delay drops by 40 at every fifth meal. Divide by 5 before you multiply.",
        "每吃满五个才减 40。要先除以 5，再做乘法。";
    floor() = "The delay stops at 120.", "减到 120 就不能再减了。";
    still_paused() =
        "Space did not end the pause. Call `read_key` each time round, and compare with `' '`.",
        "按了空格，暂停却没有结束。每一轮循环都要调用 `read_key`，再和 `' '` 比较。";
    woke_early() =
        "`pause_game` returned before Space was pressed. Read keys in a loop.",
        "还没按空格，`pause_game` 就返回了。要用循环反复读键。";

    adds_nodes() = "Builds the list", "接上结点";
    not_linked() =
        "The cells were added one by one, from the tail. From `tail_node`, `next` should lead \
         through them all, and end at `head_node`.",
        "检查程序从蛇尾起一节一节地添加。从 `tail_node` 出发，顺着 `next` 应该走遍每一节，最后停在 `head_node`。";
    drop_first() = "`tail_node` should move on by one node.", "`tail_node` 应该往后移一个结点。";
    unmarked() =
        "The map must still have `BODY` under the snake, and `EMPTY` where it has left.",
        "地图也要更新：蛇所在的格子是 `BODY`，离开的格子是 `EMPTY`。";
    no_numbers() =
        "The cells have no numbers now, so `step` must know the tail by its place.",
        "格子里已经没有编号了，`step` 要靠位置来认出蛇尾。";
}
