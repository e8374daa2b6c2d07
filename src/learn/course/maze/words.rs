//! The names of the maze course's checks, and what they say of a mistake.

crate::text::messages! {
    blurb() =
        "Carve a maze by recursion, and lead a snake with two heads through it.",
        "用递归挖出迷宫，再带一条双头蛇走出去。";

    draws_all() = "Draws every cell", "画出每一格";
    not_drawn() =
        "Call `draw_cell` for every cell, with the row first and `maze[row][col]` last. Both \
         loops start at 0.",
        "每一格都要调用 `draw_cell`，参数依次是行号、列号和 `maze[row][col]`；两层循环都从 0 开始。";

    keeps_ways() = "Keeps all four", "四个方向都还在";
    any_order() = "Any order can come out", "每种顺序都可能出现";
    way_lost() =
        "A number was lost. Swap through a third variable, and call `rand` just once for a swap.",
        "有个数被覆盖了。交换要借助第三个变量，随机选出的下标也要先存起来。";
    one_order() =
        "Every call gave the same order. Use `rand`, but `srand` does not belong here. A helper \
         that swaps needs pointers.",
        "每次得到的顺序都一样。要用 `rand`，但不要在这里调用 `srand`；自己写交换函数的话，要传指针。";
    few_orders(count) =
        "600 calls gave {count} of the 24 orders. A number must be able to stay where it is, or go \
         to any other place: `rand() % (i + 1)` is from 0 to `i`.",
        "调用了 600 次，24 种顺序只出现了 {count} 种。每个数都要有机会留在原位，\
         或换到任何位置：`rand() % (i + 1)` 的范围才是 0 到 `i`。";

    one_path() = "One path to every room", "每个房间恰有一条路";
    varies() = "A new maze each time", "每次都不一样";
    not_a_door() =
        "The marked cell should stay `WALL`. Open a door only if there is a room beyond it.",
        "标出的格子应该还是 `WALL`。对面有房间，才能开门。";
    room_missed() =
        "The marked room was never dug. Call `carve(beyond)`, and then try the other ways too.",
        "标出的房间没有挖到。要调用 `carve(beyond)`，回来后还要接着试别的方向。";
    cut_off() =
        "No path leads to the marked room. Make the door `FLOOR` too.",
        "标出的房间走不到。门也要改成 `FLOOR`。";
    circle() =
        "Paths run in circles. Open a door only if the room beyond is still `WALL`.",
        "路绕成了圈。对面的房间还是 `WALL`，才能开门。";
    same_maze() =
        "Two mazes came out the same. Take the ways in their shuffled order.",
        "两次挖出的迷宫一模一样。要按打乱后的顺序试方向。";

    open_cells() = "Floor, food and the exit", "空地、食物和出口";
    walls() = "Walls and the edge", "墙和边界";
    own_body() = "The snake itself", "蛇自己";
    is_open() =
        "This cell is open. Only a `WALL` blocks, or a part with the same row and the same column. \
         Only the first `length` points of `body` are the snake.",
        "这一格可以走。挡路的只有 `WALL`，以及行号、列号都相同的蛇身；`body` 里只有前 `length` 个元素是蛇。";
    is_closed() = "A wall is there, or it is outside the array.", "那里是墙，或者已经出了数组。";
    is_snake() =
        "The snake is there, which `maze` does not show. Compare every part, up to `body[length - 1]`.",
        "那里是蛇身，从 `maze` 里看不出来。每一节都要比较，直到 `body[length - 1]`。";

    follows() = "The body follows", "蛇身跟上";
    grows() = "Eats and grows", "吃了会变长";
    keeps_exit() = "The exit stays", "出口不会消失";
    erases() = "Erases the tail", "擦掉蛇尾";
    other_length() = "`length` grows by 1 on food, and only then.", "只有吃到食物，`length` 才加 1。";
    not_followed() =
        "Each part takes the place of the one before it. Copy from the tail forwards, once \
         `length` is right, and set `body[0]` last.",
        "每一节都要挪到前一节的位置。先改好 `length`，再从蛇尾往前复制，最后才改 `body[0]`。";
    food_stays() =
        "Eaten food becomes `FLOOR`, and nothing else in `maze` changes.",
        "吃掉的食物要改成 `FLOOR`，`maze` 的其他格子不变。";
    not_erased() =
        "This is the screen after the step. Draw `FLOOR` over the old tail, before the parts move.",
        "图中是走完这一步的屏幕。要趁各节还没挪，在旧的蛇尾处画上 `FLOOR`。";

    reverses() = "Reverses the snake", "把蛇倒过来";
    swapped_twice() =
        "Nothing changed. A loop that goes too far swaps each pair twice, so go on only while \
         `i < length / 2`.",
        "蛇没有变化。循环走过了头，换过的又会换回去，条件应该是 `i < length / 2`。";
    not_reversed() =
        "Swap `body[i]` with `body[length - 1 - i]`, through a third `Point`.",
        "要借助第三个 `Point`，交换 `body[i]` 和 `body[length - 1 - i]`。";

    leaves() = "At the exit", "到了出口";
    goes_on() = "One way is open", "还有一条路";
    stuck() = "Stuck", "被困住了";
    goal() =
        "At the exit, a `length` of `GOAL` or more wins, and less loses.",
        "到了出口，`length` 大于或等于 `GOAL` 就赢，否则就输。";
    either_head() =
        "One head can still move. Try all four ways, at both ends.",
        "有一个头还能走。两端的四个方向都要试。";
    only_look() =
        "The snake was changed, but `outcome` should only look at it.",
        "蛇被改动了，而 `outcome` 只该读取它。";
    wedged() = "Neither head can move, so the game is `LOST`.", "两个头都动不了，应该返回 `LOST`。";
}
