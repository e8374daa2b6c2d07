//! What all the courses say.

crate::text::messages! {
    stage_of_course(course, number) = "{course}, stage {number}", "{course} 第 {number} 节";
    at_line(file, line, message) = "{file}, line {line}: {message}", "{file} 第 {line} 行：{message}";
    in_driver(message) =
        "In the check's own code, which uses yours: {message}",
        "检查程序用到你的代码时出了错：{message}";
    not_compiled() = "The program does not compile yet.", "程序还不能通过编译。";
    cannot_call() =
        "The check cannot call your function. Keep its name and its parameters as they were \
         given.",
        "检查程序调用不了你的函数。函数名和参数请保持原样。";
    global_changed(name) =
        "The check needs `{name}` with the name and the size that it was given.",
        "检查要用到 `{name}`，它的名字和大小请保持原样。";
    endless(function, line) =
        "A loop never ends. It was still running in `{function}`, at line {line}. What should \
         make its condition false?",
        "程序陷入了死循环，停下时正在执行 `{function}` 的第 {line} 行。循环条件靠什么才能变成假？";
    seeded_again() =
        "Take `srand` out: in a loop, it makes `rand` give the same number again and again.",
        "请去掉这里的 `srand`：把它写在循环里，`rand` 每次得到的都是同一个数。";
    letter_unread() =
        "`scanf` leaves unread what is no number, and fails on it again and again.",
        "`scanf` 不会取走不是数字的内容，所以每次都卡在同一个地方。";
    runaway(function) =
        "The recursion never ends: `{function}` is called again and again. Each call must \
         leave less for the next one to do.",
        "递归停不下来：`{function}` 被一层又一层地调用。每调用一次，剩下要做的事都得变少才行。";
    still_waiting(function, line) =
        "All the input has been read, but `{function}` is still waiting for more at line \
         {line}. Does it refuse good input, or read once too often?",
        "输入已经全部读完，`{function}` 却还在第 {line} 行等着。是拒绝了正确的输入，还是多读了一次？";
    constant_restored(directive) =
        "The checks run with `{directive}`, so write the name, not your own value.",
        "检查时用的是 `{directive}`，所以代码里要写宏名，不要写死你改过的值。";

    given() = "Given", "调用前";
    typed() = "Typed", "输入";
    yours() = "Yours", "你的结果";
    right() = "Right", "正确结果";

    free_cells_only() = "Puts food on free cells", "食物放在空格子里";
    any_free_cell() = "Can choose any free cell", "每个空格子都有机会";
    cell_taken() =
        "The marked cell was not free. Food may go only where there is nothing, not even the snake.",
        "标出的格子不是空的。有墙、有蛇、有别的东西的地方，都不能放食物。";
    food_counted(right, yours) =
        "{right} {right:cell|cells} should get food, not {yours}.",
        "应该放下 {right} 个食物，实际放了 {yours} 个。";
    choose_again() = "If a cell is taken, choose again.", "选中的格子有东西，就要重选。";
    stop_in_time() =
        "Does the loop stop in time, and is the stand-in line gone?",
        "是循环多走了，还是 `TODO` 下面临时的那一行没删？";
    not_food() = "The cell should hold `FOOD`.", "这一格里应该放 `FOOD`。";
    cell_never_chosen() =
        "In 50 calls the marked cell was never chosen. Look at the range after `rand() %` and at \
         the test that refuses a cell, and do not call `srand` here.",
        "调用了 50 次，标出的格子一次也没选中。请检查 `rand() %` 的范围和重选的条件，也不要在这里调用 `srand`。";

    pair(number) = "Test {number}", "测试 {number}";
    line_differs(line, yours, right) =
        "Line {line} of the output is “{yours}”, but should be “{right}”.",
        "输出的第 {line} 行是“{yours}”，应该是“{right}”。";
    line_missing(line, right) =
        "The output ends too soon. Line {line} should be “{right}”.",
        "输出不完整，第 {line} 行应该是“{right}”。";
    line_too_many(line, yours) =
        "The output should have ended, but has a line {line}: “{yours}”.",
        "输出多了第 {line} 行：“{yours}”。";

    output() = "Printing", "输出";
    input() = "Input", "输入";
    conditions() = "Conditions", "分支";
    loops() = "Loops", "循环";
    functions() = "Functions", "函数";
    arrays() = "Arrays", "数组";
    bounds() = "Bounds and bugs", "越界与调试";
    random() = "Random numbers", "随机数";
    recursion() = "Recursion", "递归";
    pointers() = "Pointers", "指针";
    structs() = "Structs", "结构体";
    lists() = "Linked lists", "链表";
    console() = "Cursor and colours", "光标与颜色";
    keys() = "Keys", "按键";
    headers() = "Header files", "头文件";
}
