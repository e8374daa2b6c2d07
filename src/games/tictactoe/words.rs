//! Tic-tac-toe.

crate::text::messages! {
    title() = "Tic-tac-toe", "三子棋";
    blurb() = "Three in a row, or five on a big board.", "三子连线，也能在大棋盘上下五子棋。";
    rule_goal() =
        "Take turns to mark a free cell. X moves first. The first to make a line, across, down or \
         diagonally, wins.",
        "双方轮流在空格落子，X 先走。先在横、竖或斜线上连成一线的一方获胜。";
    rule_sizes() =
        "A full board without a line is a draw. Larger boards can ask for four or five in a row, \
         and a longer line wins too.",
        "棋盘下满仍无人连线则为平局。较大的棋盘可以要求四子或五子连线，连得更长也算赢。";
    prompt_keys() =
        "Click a free cell, or move with the arrows and press Enter.",
        "单击空格落子，或用方向键移动后按回车。";
    prompt_touch() = "Tap a free cell.", "轻点空格落子。";
    moves() = "Type ROW COL, such as 2 2.", "请输入“行 列”，例如 2 2。";
    autoplay() = "Autoplay", "自动对弈";
    overlay() = "Outcomes", "胜负";

    line() = "In a row", "连子数";
    opponent() = "Opponent", "对手";
    human() = "Two players", "双人对战";
    random() = "Random", "随机";
    fair() = "Fair", "普通";
    best() = "Best", "最强";
    against(opponent) = "Computer: {opponent}", "电脑：{opponent}";
    in_a_row(line) = "{line} in a row", "{line} 子连线";
    first() = "First move", "先手";
    first_player() = "You", "你";
    first_computer() = "Computer", "电脑";

    first_needs_computer() =
        "player when two people play (opponent=human)",
        " player，因为双人对战（opponent=human）没有电脑";
    draws() = "Draws", "平局";

    taken(cell, side) =
        "There is already an {side} at {cell}. Choose a free cell.",
        "{cell}已经有 {side} 了，请选一个空格。";
    played(side, cell) = "{side} at {cell}.", "{side} 下在{cell}。";
    to_move(side) = "{side} to move.", "轮到 {side}。";
    has_line(side, from, to) =
        "{side} has a line from {from} to {to}.",
        "{side} 从{from}到{to}连成一线。";
    full() = "The board is full, with no line.", "棋盘已满，无人连线。";
    side_wins(side) = "{side} wins!", "{side} 获胜！";
    won() = "You win!", "你赢了！";
    lost() = "The computer wins", "电脑获胜";
    drawn() = "A draw", "平局";
    turn() = "To move", "轮到";
    you_are() = "You are", "你执";
}

// What `arcade analyze` says.
#[cfg(not(target_arch = "wasm32"))]
crate::text::messages! {
    forced_win(side) =
        "With best play, {side} wins. This is proved.",
        "双方都走最佳着法时，{side} 获胜。此结论已证明。";
    is_a_draw() =
        "With best play, it is a draw. This is proved.",
        "双方都走最佳着法时是平局。此结论已证明。";
    no_win_found() =
        "No forced win was found for either side, but a draw is not proved.",
        "没有找到任何一方的必胜走法，但也未能证明是平局。";
}
