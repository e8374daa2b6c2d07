//! The lessons on Tic-tac-toe.

crate::text::messages! {
    win_title() = "Who has won?", "判断胜负";
    win_blurb() =
        "Check the rows, the columns and the diagonals.",
        "检查每一行、每一列和每条斜线。";
    played_out() =
        "The board was empty, so random moves were played on it.",
        "棋盘是空的，所以先随机下了一局。";
    minimax_title() = "Minimax", "极小化极大算法";
    minimax_blurb() =
        "How a computer looks ahead, and what it can skip.",
        "电脑怎样往后算，哪些又可以不算。";
    plain() = "Minimax", "完整搜索";
    alpha_beta() = "Alpha-beta", "α-β 剪枝";
    plain_empty() = "Empty board", "空棋盘";
    alpha_beta_empty() = "Empty, α-β", "空棋盘剪枝";
    taken_back() =
        "The game is over, so its last three marks were taken back.",
        "本局已结束，所以退回了最后三步。";
}

sentences! {
    win_start(need) =
        "Look at every line of {need} cells: rows, then columns, then diagonals. C counts rows \
         and columns from 0.",
        "逐一检查每条 {need} 格的线：先横，再竖，最后斜。注意 C 语言的行号和列号从 0 开始。";
    across(cell) = "The row from {cell}.", "从 {cell} 横着看。";
    downward(cell) = "The column from {cell}.", "从 {cell} 竖着看。";
    down_right(cell) = "The diagonal from {cell}, down to the right.", "从 {cell} 往右下看。";
    down_left(cell) = "The diagonal from {cell}, down to the left.", "从 {cell} 往左下看。";
    is_empty(cell) = "{cell} is empty, so this line is no win.", "{cell} 是空的，这条线不成。";
    differs(cell, mark, first) =
        "{cell} is {mark}, not {first}, so this line is no win.",
        "{cell} 是 {mark} 而不是 {first}，这条线不成。";
    matches(cell, mark, count) =
        "{cell} is {mark}: {count} so far.",
        "{cell} 是 {mark}，已有 {count} 个。";
    wins(side, need, lines) =
        "{side} has {need} in a row, and wins. Lines checked: {lines}.",
        "{side} 连成 {need} 子，获胜。共检查了 {lines} 条线。";
    drawn(lines) =
        "None of the {lines} lines is complete, and the board is full: a draw. Always look for a \
         winner first.",
        "{lines} 条线都没连成，棋盘也满了：平局。一定要先判胜负，再判平局。";
    goes_on(lines) =
        "None of the {lines} lines is complete, so the game goes on.",
        "{lines} 条线都没连成，对局继续。";
    which_looked() =
        "Which cell is looked at next? Its row comes first.",
        "接下来检查哪一格？（先行后列）";

    positions(count) = "{count} nodes", "{count} 节点";

    minimax_start() =
        "Try every move and every reply: each position is a node of this tree. A win for X scores \
         +1, a win for O −1, and a draw 0.",
        "把每一步和每种应对都试一遍，每个局面是树上的一个节点。X 赢记 +1，O 赢记 −1，平局记 0。";
    pruning_start() =
        "The same search, but it skips moves that cannot change the answer.",
        "还是同样的搜索，但会跳过不可能改变结果的走法。";
    wants_most() = "X is to move, and wants the highest score.", "轮到 X，它要选最高分。";
    wants_least() = "O is to move, and wants the lowest score.", "轮到 O，它要选最低分。";
    tries_cell(side, cell) = "{side} tries {cell}.", "{side} 试下 {cell}。";
    x_wins() = "X has a line: the score is +1.", "X 连成一线，得分 +1。";
    o_wins() = "O has a line: the score is −1.", "O 连成一线，得分 −1。";
    no_one_wins() = "The board is full: a draw, so the score is 0.", "棋盘已满，平局，得分 0。";
    stepped_over(count, score) =
        "We skip ahead while that call searches {count} {count:position|positions}. It returns \
         {score}.",
        "这次调用搜索了 {count} 个局面，过程略去，结果是 {score}。";
    cut_off(side, rival, score, left) =
        "Cut off! Here {side} is sure of {score} or better, and {rival} can do as well elsewhere. \
         Moves skipped: {left}.",
        "剪枝！{side} 在这里已经能保证 {score}，而 {rival} 另有不比这差的选择，\
         剩下的 {left} 种走法不用再试。";
    passes_up(side, score) =
        "The best that {side} found here is {score}. That score goes back up the tree.",
        "{side} 在这里找到的最好结果是 {score}，把它返回给上一层。";
    improves(score, side) =
        "{score} is the best so far for {side}, so best keeps it.",
        "对 {side} 来说，{score} 是目前最好的结果，记入 best。";
    at_most(score) =
        "Moves were skipped, so it is only a limit: the true score is {score} or lower.",
        "因为跳过了一些走法，它只是上限：真实得分不高于 {score}。";
    at_least(score) =
        "Moves were skipped, so it is only a limit: the true score is {score} or higher.",
        "因为跳过了一些走法，它只是下限：真实得分不低于 {score}。";
    which_score(side) =
        "{side} has nothing more to try here. Which score does this call return?",
        "{side} 在这里试完了，这次调用返回几分？";
    minimax_end(side, cell, score, count) =
        "After {count} positions, {side} picks {cell}, which scores {score}.",
        "搜索了 {count} 个局面后，{side} 选择 {cell}，得分 {score}。";
    x_can_win() = "With best play, X wins.", "双方都不失误的话，X 获胜。";
    o_can_win() = "With best play, O wins.", "双方都不失误的话，O 获胜。";
    ends_drawn() = "With best play, it is a draw.", "双方都不失误的话，是平局。";
}
