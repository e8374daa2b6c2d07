//! What Minesweeper's solvers say: chances, hints, and the review of a lost game.

crate::text::messages! {
    numbers_clash(cell) =
        "No layout of mines fits this position. Check the number at {cell} and those linked to it.",
        "没有任何布雷方式符合这个局面。请检查{cell}的数字以及与它相关的数字。";
    count_clashes(mines) =
        "No layout with {mines} {mines:mine|mines} fits this position. Check the number of mines.",
        "这个局面不可能恰好有 {mines} 颗雷。请检查雷数。";

    number_at(number, cell) = "{number} at {cell}", "{cell}的 {number}";
    crowded(name, number) =
        "The {name} touches only {number} unopened \
         {number:cell, so that is a mine|cells, so they are all mines}.",
        "{name} 周围只有 {number} 格没翻开，所以{number:这一格就是雷|它们都是雷}。";
    satisfied(name, number) =
        "The {name} already touches {number} known {number:mine|mines}, so its other neighbours \
         are safe.",
        "{name} 周围已经确定有 {number} 颗雷，所以其余的邻格都安全。";
    contained(name, needs, other) =
        "The {name} still needs {needs} {needs:mine|mines}, and every cell where {needs:it|they} \
         could be also touches the {other}. That is all the second number needs, so its other \
         neighbours are safe.",
        "{name} 还差 {needs} 颗雷，而可能有雷的格子都挨着{other}。后一个数字正好因此凑满，\
         所以它其余的邻格都安全。";
    overflows(name, needs, other, shared, own) =
        "The {name} still needs {needs} mines. The {other} needs only {shared}, so the cells that \
         they share can hold no more than that. So the first number's \
         {own:one other cell is a mine|other cells are all mines}.",
        "{name} 还差 {needs} 颗雷。{other} 只差 {shared} 颗，两者共用的格子里不可能更多，\
         所以前一个数字剩下的{own:那一格必定是雷|格子必定都是雷}。";
    fills(name, shared) =
        "The shared cells must then hold {shared}, which is all that the {name} needs, so its \
         other neighbours are safe.",
        "这样共用的格子里一定有 {shared} 颗雷，正好凑满{name}，所以它其余的邻格都安全。";
    group(numbers, cell) =
        "Look at the {numbers} marked numbers together, and suppose that {cell} were a mine.",
        "把标出的 {numbers} 个数字放在一起看，假设{cell}是雷。";
    too_many(name) =
        "Follow that from one number to the next, and the {name} ends up with too many mines. So \
         the cell is safe.",
        "顺着这些数字逐个推下去，{name} 周围的雷就会太多。所以那一格是安全的。";
    too_few(name) =
        "Follow that from one number to the next, and the {name} has no room for its mines. So \
         the cell is safe.",
        "顺着这些数字逐个推下去，{name} 周围就放不下足够的雷。所以那一格是安全的。";
    no_way() =
        "However the other mines were placed, one of those numbers would be wrong. So the cell is \
         safe.",
        "那么其余的雷无论怎么放，总有一个数字对不上。所以那一格是安全的。";
    needs_count() = "This needs the mine count.", "这一步要用到总雷数。";
    all_found(mines) =
        "The board has {mines} {mines:mine, and it is|mines, and all are} accounted for, so every \
         other cell is safe.",
        "全部 {mines} 颗雷都已找到，所以其余的格子都安全。";
    mines_to_find(left) =
        "Besides any that are already certain, {left} {left:mine is|mines are} left.",
        "除去已经确定的雷，还剩 {left} 颗。";
    none_to_spare() =
        "The marked numbers need that many, so the cells that touch no number are safe.",
        "标出的数字至少就需要这么多，所以不挨着数字的格子都安全。";
    wrong_total(cell) =
        "With a mine at {cell}, every way to satisfy the numbers gives a different total, so that \
         cell is safe.",
        "如果{cell}是雷，无论怎样满足各个数字，雷数都对不上，所以那一格是安全的。";
    reveal_it(cell) = "Reveal {cell}.", "请翻开{cell}。";
    flag_it(cell) =
        "Flag {cell}: it leads to a safe cell.",
        "请在{cell}插旗，由此可以推出安全的格子。";
    wrong_flag(cell) =
        "The flag on {cell} is wrong: take it off.",
        "{cell}的旗插错了，请把它拔掉。";
    best_guess(cell, percent) =
        "No cell is certainly safe. The best guess is {cell}, with a {percent}% chance of a mine.",
        "没有哪一格能确定安全。最好猜{cell}，它是雷的概率为 {percent}%。";
    rough_guess(cell, percent) =
        "This position is too tangled to work out in full, and no safe cell was found. Try \
         {cell}: its chance of a mine is estimated at {percent}%.",
        "局面太复杂，没能算完，也没有找到安全的格子。可以试试{cell}，\
         估计它是雷的概率约为 {percent}%。";
    unflag_first() = "Take its flag off first.", "请先拔掉那里的旗。";

    first_is_safe(cell) =
        "The first cell is never a mine. A corner, such as {cell}, is the likeliest to open an \
         area.",
        "第一格一定不是雷。角上的格子最容易翻开一片，比如{cell}。";
    first_opens(cell) =
        "The first cell always opens an area. Start away from the edges, such as at {cell}.",
        "第一格一定会翻开一片。最好离边缘远一点，比如{cell}。";
    first_is_guess(cell, percent) =
        "Nothing is certain yet: every cell has a {percent}% chance of a mine. A corner, such as \
         {cell}, is the likeliest to open an area.",
        "现在还什么都不能确定：每一格是雷的概率都是 {percent}%。角上的格子最容易翻开一片，\
         比如{cell}。";

    exact_chances() =
        "The exact chance of a mine in each cell. Flags are ignored.",
        "每一格是雷的精确概率，不考虑插的旗。";
    partial_chances() =
        "Partial answer: this position is too tangled to work out in full. 0% and 100% are \
         proved, and the rest are estimates.",
        "结果不完整：局面太复杂，没能算完。0% 和 100% 是确定的，其余只是估计。";
    no_risk_yet() =
        "The first cell is never a mine, whichever you choose.",
        "无论选哪一格，第一格都不会是雷。";
    opens_safe() = "Opening cells that are proved safe.", "正在翻开确定安全的格子。";
    takes_guess(cell) =
        "No safe cell was found, so it guesses {cell}.",
        "没有找到安全的格子，只好猜{cell}。";

    first_cell_lost() =
        "That was bad luck: nothing was known before the first cell.",
        "只是运气不好：翻第一格之前没有任何线索。";
    certain_mine(cell) =
        "The mine at {cell} could have been known.",
        "{cell}的雷本来是可以推出来的。";
    not_forced(cell) =
        "No guess was needed: {cell} was certainly safe.",
        "当时不必猜：{cell}肯定安全。";
    forced() =
        "A guess was forced: no cell was certainly safe.",
        "当时只能猜：没有哪一格能确定安全。";
    bad_luck(percent) =
        "Yours had a {percent}% chance of a mine, and none was much safer. Bad luck.",
        "你选的格子是雷的概率为 {percent}%，别的格子也好不了多少，只是运气不好。";
    safer_guess(percent, cell, least) =
        "Yours had a {percent}% chance of a mine, but {cell} had only {least}%.",
        "你选的格子是雷的概率为 {percent}%，而{cell}只有 {least}%。";
    cannot_tell() =
        "The position was too tangled to tell whether a guess was forced.",
        "局面太复杂，无法判断当时是否只能猜。";
    trusted_flag(cell, percent) =
        "The chord trusted the flag at {cell}, which had a {percent}% chance of being right.",
        "这次连开相信了{cell}的旗，而那面旗插对的概率是 {percent}%。";
    other_cells(percent) =
        "Each unmarked cell has {percent}%.",
        "其余未标出的格子都是 {percent}%。";
    chances_without_guessing() =
        "Chances as if the mines lay at random. This board needs no guess, so look for a tick.",
        "概率按随机布雷计算。这个棋盘无需猜测，请找打勾的格子。";
}
