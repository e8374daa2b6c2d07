//! Minesweeper.

crate::text::messages! {
    title() = "Minesweeper", "扫雷";
    blurb() =
        "Read the numbers, find the mines, open all the rest.",
        "看数字，找地雷，翻开其余所有格子。";
    rule_goal() =
        "Open every cell that has no mine. A number tells how many of the eight cells around it \
         are mines.",
        "翻开所有没有雷的格子即可获胜。数字表示它周围八格里有几颗雷。";
    rule_flags() =
        "Flag the mines that you have worked out. When a number has all its flags, reveal it \
         again to open its other neighbours: that is a chord.",
        "确定是雷的格子可以插旗。数字周围的旗插够以后，再点这个数字，就能一次翻开其余邻格，\
         这叫“连开”。";
    prompt_keys() =
        "Click or K reveals. Right-click or J flags. Arrows move the cursor.",
        "单击或按 K 翻开，右击或按 J 插旗，方向键移动光标。";
    prompt_touch() = "Tap to reveal. Press and hold to flag.", "轻点翻开，长按插旗。";
    prompt_flag_mode() =
        "Flag mode: a tap sets or lifts a flag. Switch it off to reveal.",
        "插旗模式：轻点插旗或拔旗。关闭后才能翻开格子。";
    moves() =
        "Type ROW COL to reveal, such as 3 4, or flag ROW COL to flag.",
        "输入“行 列”翻开，例如 3 4；输入“flag 行 列”插旗。";
    autoplay() = "Autoplay", "自动扫雷";
    overlay() = "Chances", "概率";

    campaign() = "Campaign", "闯关";
    presets() = "Classic", "经典";
    custom() = "Custom", "自定义";
    difficulty() = "Difficulty", "难度";
    beginner() = "Beginner", "初级";
    intermediate() = "Intermediate", "中级";
    expert() = "Expert", "高级";
    mines() = "Mines", "雷数";
    custom_title(size, mines) = "{size}, {mines} {mines:mine|mines}", "{size}，{mines} 颗雷";
    start() = "First reveal", "第一步";
    start_safe() = "Never a mine", "一定不是雷";
    start_open() = "Opens an area", "一定翻开一片";
    start_no_guess() = "No guessing, ever", "全程无需猜测";
    start_any() = "Anything", "不作保证";
    start_needs_room(rows, cols) =
        "safe or any, since an opening would leave no room for a mine on {rows} × {cols}",
        " safe 或 any，因为 {rows} × {cols} 的棋盘留出开局区域后就放不下雷了";
    no_guess() = "No guessing", "无猜模式";
    offer_no_guess() = "Play without guessing", "改用无猜模式";
    odd_mines_need_guess() =
        "On a board two cells across, an odd number of mines always forces a guess. Choose an \
         even number, or switch off “No guessing”.",
        "棋盘只有两行或两列时，雷数为奇数就一定得猜。请改用偶数，或关闭无猜模式。";
    no_fair_board() =
        "No board without a guess was found from this cell. Try another cell, another size or \
         fewer mines.",
        "从这一格开始没能生成无猜棋盘。请换一格、换个尺寸，或减少雷数。";
    board_mines() = "it needs at least one mine and one safe cell", "至少要有一颗雷和一个安全格";

    flagged_cell() =
        "That cell has a flag. Take the flag off first.",
        "这一格插着旗，请先把旗拔掉。";
    already_open() = "That cell is open, so it needs no flag.", "这一格已经翻开，不用插旗。";
    flags_do_not_match(number, flags) =
        "This {number} has {flags} {flags:flag|flags} around it. A chord needs exactly {number}.",
        "这个 {number} 周围有 {flags} 面旗，正好有 {number} 面才能连开。";
    nothing_to_open() =
        "There is nothing left to open around that cell.",
        "这一格周围已经没有可翻开的格子。";
    only_a_position() =
        "This is only a position: its mines are unknown, so it cannot be played.",
        "这只是一个局面，雷的位置未知，所以不能继续玩。";
    needs_mine_count() =
        "This position does not say how many mines it has. Fill in “Total mines”, or in the \
         arcade command add mines=N.",
        "这个局面没有说明总雷数，请填写“总雷数”；如果用的是 arcade 命令，请加上 mines=N。";

    hidden() = "hidden", "未翻开";
    flag() = "flag", "旗";
    wrong_flag() = "wrong flag", "插错的旗";
    mine() = "mine", "雷";
    mine_hit() = "the mine that went off", "踩到的雷";
    nearby(count) = "{count} {count:mine|mines} nearby", "周围有 {count} 颗雷";
    opened(count, cell, content) =
        "Opened {count} {count:cell|cells}. At {cell}: {content}.",
        "翻开了 {count} 格。{cell}：{content}。";
    flagged(cell, left) =
        "Flagged {cell}. Mines left: {left}.",
        "在{cell}插了旗。未排除的雷：{left}。";
    unflagged(cell, left) =
        "Took the flag off {cell}. Mines left: {left}.",
        "拔掉了{cell}的旗。未排除的雷：{left}。";
    exploded(cell) = "There was a mine at {cell}.", "{cell}是一颗雷。";
    chord_exploded(number, flag, mine) =
        "The chord on {number} opened every neighbour without a flag. The flag at {flag} was \
         wrong, so it opened the mine at {mine}.",
        "在{number}连开时，没插旗的邻格都被翻开了。{flag}的旗插错了，所以翻到了{mine}的雷。";
    cleared() = "Every safe cell is open.", "所有安全格都已翻开。";

    won() = "Cleared!", "恭喜过关！";
    won_campaign() = "You won the whole campaign!", "恭喜通关！";
    lost() = "You hit a mine", "踩到雷了";
    mines_left() = "Mines left", "未排除的雷";
    bbbv() = "3BV", "3BV";
    bbbv_rate() = "3BV/s", "3BV/秒";
    clicks() = "Reveals + flags + chords", "翻开 + 插旗 + 连开";
    efficiency() = "Efficiency", "效率";

    flag_mode() = "Flag mode", "插旗模式";
    does_flag() = "Flag", "插旗";
    hazard() = "a mine", "有雷";
}

// What `arcade analyze` says.
#[cfg(not(target_arch = "wasm32"))]
crate::text::messages! {
    layout(mines, bbbv) =
        "{mines} {mines:mine|mines}. 3BV, the fewest reveals that clear it: {bbbv}.",
        "共 {mines} 颗雷。3BV（扫清所需的最少点击数）：{bbbv}。";
    chances_key() =
        "0% is proved safe, and * is proved a mine.",
        "0% 表示确定安全，* 表示确定是雷。";
}
