//! The lesson on Snake.

crate::text::messages! {
    title() = "Moving a snake", "蛇的移动";
    blurb() = "Three ways to store it, and what a move costs.", "三种存法，走一步各要写几次。";
    shift() = "Shift an array", "数组平移";
    grid() = "Number the cells", "给格子标数";
    ring() = "Ring buffer", "环形缓冲区";
    wound_back() =
        "The game is over, so this starts a few moves before its end.",
        "本局已结束，所以从结束前几步开始。";
}

sentences! {
    writes(count) = "{count} {count:write|writes}", "写入 {count} 次";

    moves(cell) = "The head is to move to {cell}.", "蛇头要走到 {cell}。";
    eats(cell) =
        "The head is to move to {cell} and eat, so the tail will stay where it is.",
        "蛇头要走到 {cell} 并吃掉食物，所以蛇尾不动。";

    shift_start() =
        "An array holds the row and column of each part, head first. The numbers on the snake are \
         its indices.",
        "数组从蛇头起，存着每一节的行和列。蛇身上的数字就是数组下标。";
    copied(to, from, writes) =
        "Part {to} takes the place of part {from}. Writes so far: {writes}.",
        "第 {to} 节移到第 {from} 节的位置。累计写入 {writes} 次。";
    head_written(writes) =
        "Last of all, the head gets its new cell. Writes so far: {writes}.",
        "最后写入蛇头的新位置。累计写入 {writes} 次。";
    shift_end(ticks, writes) =
        "Moves: {ticks}. Writes: {writes}. Every part is copied on every move, so a longer snake \
         costs more.",
        "走 {ticks} 步，写入 {writes} 次。每走一步都要复制每一节，蛇越长越费事。";
    which_place(part) =
        "Which cell does part {part} move to? Its row comes first.",
        "第 {part} 节会移到哪一格？（先行后列）";

    grid_start() =
        "The board itself holds the snake. Its cells are numbered in the order in which the head \
         came to them.",
        "直接把蛇存在棋盘上：按蛇头走过的先后，给每一格编号。";
    wiped(cell, writes) =
        "The tail has the smallest number. Set {cell} to 0. Writes so far: {writes}.",
        "蛇尾的数最小，把 {cell} 清成 0。累计写入 {writes} 次。";
    tail_found(number, cell) =
        "The new tail is the neighbour that holds {number}: {cell}.",
        "旁边写着 {number} 的那一格就是新的蛇尾：{cell}。";
    head_numbered(number, writes) =
        "The head’s new cell gets the next number, {number}. Writes so far: {writes}.",
        "在蛇头的新位置写上下一个数 {number}。累计写入 {writes} 次。";
    grid_end(ticks, writes) =
        "Moves: {ticks}. Writes: {writes}. Only the head and the tail ever change, and a crash \
         is easy to spot.",
        "走 {ticks} 步，写入 {writes} 次。每步只改蛇头和蛇尾，判断碰撞也很方便。";
    which_wiped() =
        "Which cell is set to 0 next? Its row comes first.",
        "接下来哪一格被清成 0？（先行后列）";

    ring_start() =
        "The middle of a snake never really moves. So leave each part in its slot, and only note \
         where head and tail are.",
        "其实蛇的中段根本没动。所以每一节都留在原来的位置，只记下蛇头和蛇尾的下标。";
    tail_moved(tail) =
        "tail moves on to slot {tail}. The old slot is just forgotten: nothing is written to the \
         array.",
        "tail 前进到 {tail} 号。原来的位置不用管，不必写数组。";
    head_moved(head, writes) =
        "head moves on to slot {head}, and the new cell goes there. Writes so far: {writes}.",
        "head 前进到 {head} 号，写入新的位置。累计写入 {writes} 次。";
    wrapped(writes) =
        "Past the last slot, % brings head round to slot 0. Writes so far: {writes}.",
        "到了数组末尾，% 让 head 绕回 0 号。累计写入 {writes} 次。";
    ring_end(ticks, writes) =
        "Moves: {ticks}. Writes: {writes}. That is one a move, however long the snake. The game \
         does it this way.",
        "走 {ticks} 步，写入 {writes} 次。蛇再长，每步也只写一次。游戏用的就是这个方法。";
    which_slot() = "Which slot is the new head written to?", "新的蛇头会写到几号位置？";
}
