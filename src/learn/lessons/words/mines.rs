//! The lessons on Minesweeper.

crate::text::messages! {
    lay_title() = "Laying mines", "布雷";
    lay_blurb() =
        "Try again or shuffle, then count the neighbours.",
        "重试还是洗牌？再数一数周围的雷。";
    retry() = "Try again", "重试法";
    shuffle() = "Shuffle", "洗牌法";
    count() = "Count neighbours", "数周围的雷";
    not_shuffled() =
        "This board was not dealt by one plain shuffle, so only “Count neighbours” shows its own \
         mines.",
        "这个棋盘不是一次洗牌发出来的，所以只有“数周围的雷”用的是它原本的雷。";
    other_mines() =
        "“Try again” picks cells of its own, so only “Shuffle” lays this game’s mines.",
        "“重试法”自己另外抽格子，只有“洗牌法”布出的才是这一局的雷。";
    flood_title() = "Flood fill", "泛洪填充";
    flood_blurb() = "How one click opens a whole area.", "点一下，为什么能翻开一大片。";
    recursion() = "Recursion", "递归";
    with_queue() = "Queue", "队列";
    other_start() =
        "The first cell was no zero, so the flood starts at the nearest one.",
        "第一格不是 0，所以改从最近的 0 开始。";
}

sentences! {
    tries(count) = "{count} {count:pick|picks}", "抽 {count} 次";

    retry_start(mines) =
        "To lay {mines} {mines:mine|mines}, pick any cell, and try again if it will not do. C \
         counts rows and columns from 0.",
        "要布 {mines} 颗雷：随便抽一格，不行就重抽。注意 C 语言的行号和列号从 0 开始。";
    free(pick, cell, laid) =
        "Pick {pick}: {cell} is free, so mine number {laid} goes there.",
        "第 {pick} 次：{cell} 是空的，放下第 {laid} 颗雷。";
    taken(pick, cell) =
        "Pick {pick}: {cell} already has a mine. Try again.",
        "第 {pick} 次：{cell} 已经有雷了，重抽。";
    kept_clear(pick, cell) =
        "Pick {pick}: {cell} is kept clear for the first click. Try again.",
        "第 {pick} 次：{cell} 要留给第一次点击，重抽。";
    retry_end(mines, tries) =
        "Mines: {mines}. Picks: {tries}. The fuller the board, the more picks are wasted.",
        "布 {mines} 颗雷，共抽了 {tries} 次。棋盘越满，白抽的次数就越多。";
    is_laid(cell) =
        "The next pick is {cell}. Does it get a mine?",
        "下一次抽到 {cell}，会在那里放雷吗？";
    retry_stuck(laid, mines) =
        "laid is stuck at {laid}, and will never reach {mines}. We stop here, but the program \
         would go on for ever.",
        "laid 停在 {laid}，永远到不了 {mines}。演示到此为止，而真正的程序会一直转下去。";

    shuffle_start(cards) =
        "Number the cells, and treat the {cards} that may hold a mine as a deck of cards.",
        "给格子编号，把可以放雷的 {cards} 格当成一副牌。";
    card_picked(left, card) =
        "Pick any of the {left} cards that have not been used: card {card}.",
        "从还没用过的 {left} 张牌里随便抽一张：{card} 号。";
    card_laid(card, index, cell) =
        "Swap card {card} into deck[{index}], where it cannot be picked again, and lay a mine at \
         {cell}.",
        "把 {card} 号牌换到 deck[{index}]，以后就不会再抽到它；在 {cell} 放一颗雷。";
    shuffle_end(mines) =
        "Mines: {mines}. Picks: {mines}. None is wasted, however full the board. The game deals \
         this way.",
        "布 {mines} 颗雷，只抽了 {mines} 次，棋盘再满也不会白抽。游戏用的就是这个方法。";
    which_mined(card) =
        "Which cell is card {card}? Its row comes first.",
        "{card} 号牌是哪一格？（先行后列）";

    count_start() =
        "Each safe cell shows how many of its eight neighbours are mines. Two cells are counted \
         slowly, and the rest at a stroke.",
        "每个安全格要显示周围八格里有几颗雷。我们挑两格慢慢数，其余的一步一格。";
    off_the_board(y, x) =
        "({y}, {x}) is off the board. inside() keeps us from reading outside the array.",
        "({y}, {x}) 在棋盘外。inside() 可以防止数组越界。";
    neighbour_mined(y, x, count) =
        "({y}, {x}) is a mine. That makes {count}.",
        "({y}, {x}) 是雷，现在数到 {count}。";
    neighbour_safe(y, x) = "({y}, {x}) is no mine.", "({y}, {x}) 不是雷。";
    counted(cell, count) =
        "{cell} has {count} {count:mine|mines} around it.",
        "{cell} 周围有 {count} 颗雷。";
    count_end() =
        "Every safe cell has its number. The loops pass over the cell itself too, which does no \
         harm: it is no mine.",
        "每个安全格都有了数字。循环也会经过格子自己，但它不是雷，所以不影响结果。";
    which_number(cell) = "Which number does {cell} get?", "{cell} 的数字是几？";

    deepest(calls) = "{calls} calls deep", "最深 {calls} 层";
    longest(cells) = "at most {cells} waiting", "最多 {cells} 格排队";

    clicked(cell) =
        "The player clicks {cell}: row first, and counted from 0 as in C. A zero has no mine \
         beside it, so all around it is safe.",
        "玩家点了 {cell}（先行后列，和 C 语言一样从 0 数起）。0 表示旁边没有雷，\
         所以周围都可以放心翻开。";
    opened_zero(cell) =
        "Open {cell}. It is a zero, so look for hidden cells around it.",
        "翻开 {cell}。它是 0，看看周围还有没有没翻开的格子。";
    opened_number(cell, number) =
        "Open {cell}. It shows {number}.",
        "翻开 {cell}，数字是 {number}。";
    calls(cell, caller) =
        "{cell} is hidden, so reveal calls itself for it. The call for {caller} waits on the \
         stack.",
        "{cell} 还没翻开，reveal 对它调用自己。{caller} 的这一层调用留在栈里等着。";
    stops(number) =
        "A {number} has a mine beside it, so the flood stops here. Return to the caller.",
        "数字 {number} 说明旁边有雷，不能再往外翻，返回上一层。";
    returns(cell) =
        "The loop for {cell} is over, so its call returns and leaves the stack.",
        "{cell} 的循环结束了，这一层调用返回，退出栈。";
    recursion_end(count, deepest) =
        "{count} cells are open, and the stack grew {deepest} calls deep. On a huge board it \
         could overflow.",
        "翻开了 {count} 格，调用栈最深达到 {deepest} 层。棋盘非常大时，栈可能会溢出。";
    queued(cell) =
        "Open {cell}, and put it at the back of the queue.",
        "翻开 {cell}，让它排到队尾。";
    took_zero(cell) =
        "Take {cell} from the front. It is a zero, so look for hidden cells around it.",
        "从队首取出 {cell}。它是 0，看看周围还有没有没翻开的格子。";
    took_number(cell, number) =
        "Take {cell} from the front. It shows {number}, so the flood stops here.",
        "从队首取出 {cell}。它是 {number}，不再往外翻。";
    queue_end(count, longest) =
        "The same {count} cells are open, in rings, and at most {longest} waited at once. The \
         game floods this way.",
        "同样翻开了 {count} 格，但是一圈圈向外扩散，最多只有 {longest} 格在排队。\
         游戏用的就是这个方法。";
    which_opens() = "Which cell opens next? Its row comes first.", "接下来翻开哪一格？（先行后列）";
}
