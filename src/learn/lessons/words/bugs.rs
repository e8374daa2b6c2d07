//! The bug hunt. A hunt's title tells what is seen, never what causes it.

crate::text::messages! {
    title() = "Bug hunt", "找 Bug";
    blurb() = "Twelve real mistakes. Find each, and mend it.", "十二个常见错误，找出来，再改对。";
    no_seed() = "Same board", "棋盘不变";
    in_loop() = "Equal dice", "点数全同";
    four() = "Left closed", "漏翻格子";
    food() = "Bare edges", "边上没食物";
    shuffle() = "Unfair shuffle", "洗牌不匀";
    overwrite() = "Stolen cell", "棋子被盖";
    endless() = "Frozen", "程序卡死";
    bounds() = "Stale marks", "清不干净";
    scanf() = "Crash on input", "输入就崩";
    assign() = "No draw", "没有平局";
    deep() = "Endless flood", "翻个没完";
    use_after_free() = "Late crash", "结束就崩";
}

sentences! {
    no_seed_symptom() =
        "Every time the program is started, it deals the very same board.",
        "每次启动程序，发出来的棋盘都一模一样。";
    no_seed_start() =
        "Start the program three times, on three different days.",
        "在三个不同的日子，各启动一次程序。";
    run_lays(run, cell) =
        "Run {run} lays a mine at {cell}.",
        "第 {run} 次运行，在 {cell} 放了一颗雷。";
    no_seed_end() = "Three runs, and three identical boards.", "运行三次，三个棋盘完全相同。";
    no_seed_mended() =
        "Each run now has a seed of its own, and so a board of its own.",
        "现在每次运行都有自己的种子，棋盘也就各不相同。";
    no_seed_decoy() =
        "rand() does its job, but always starts from the same place. What should main do before \
         it gets here?",
        "rand() 本身没错，只是每次都从同一处开始。在这之前，main 应该先做什么？";
    no_seed_nudge() =
        "Something is missing. Pick the line in main that runs too soon without it.",
        "程序少了一句。请在 main 里选出缺了它就不该执行的那一行。";
    no_seed_why() =
        "The mines are laid before anything has called srand, so rand() always starts from the \
         seed 1.",
        "布雷之前没有调用 srand，所以 rand() 总是从种子 1 开始。";
    no_seed_check() = "Starts on different days deal different boards", "不同的日子启动，棋盘不同";
    no_seed_rest() = "Every board has 4 × 4 cells and 3 mines", "每个棋盘都是 4 × 4 格、3 颗雷";

    in_loop_symptom() =
        "Five dice are thrown, and they always come out all alike.",
        "掷五个骰子，点数却总是全都一样。";
    in_loop_start() =
        "Throw five dice. The whole loop takes far less than a second.",
        "掷五个骰子。整个循环用时远远不到一秒。";
    seeds(now) =
        "The clock reads {now}, and that becomes the seed.",
        "时钟的读数是 {now}，用它作种子。";
    in_loop_end() = "All five dice are the same.", "五个骰子的点数完全相同。";
    in_loop_mended() =
        "Each number now follows from the one before, so the dice can differ.",
        "现在每个数都接着上一个往下算，点数就不再总是一样了。";
    in_loop_decoy() =
        "This does give 1 to 6. But why does rand() return the same number every time?",
        "这一行确实能得到 1 到 6。可是 rand() 为什么每次都返回同一个数？";
    in_loop_nudge() =
        "Which line runs five times, when once would be right?",
        "哪一行本该只执行一次，却执行了五次？";
    in_loop_why() =
        "The clock does not change within a second, so each srand starts the same numbers again. \
         Seed once, before the loop.",
        "一秒之内时钟不变，每次 srand 都让随机数从头再来。种子只该在循环之前设一次。";
    in_loop_check() = "The five dice are seldom all alike", "五个骰子很少全都一样";
    in_loop_rest() =
        "At another time they differ, and show 1 to 6",
        "换个时间点数会变，而且都在 1 到 6 之间";

    four_symptom() =
        "A click opens an area, but some cells next to a zero stay closed.",
        "点一下能翻开一片，但有些紧挨着 0 的格子没翻开。";
    four_end(count) =
        "{count} safe {count:cell touches|cells touch} a zero and stayed closed.",
        "有 {count} 个安全格挨着 0，却没有翻开。";
    four_mended() =
        "Now every cell around a zero is open, the corners too.",
        "现在 0 周围的格子都翻开了，斜角上的也不例外。";
    four_decoy() =
        "The tables list all eight neighbours. Are all eight used?",
        "表里列全了八个邻格。八个都用上了吗？";
    four_nudge() =
        "Run it to the end. The missed cells touch a zero only at a corner. How many neighbours \
         are looked at?",
        "运行到最后看看：漏掉的格子都只和 0 斜着相邻。程序一共看了几个邻格？";
    four_why() =
        "The loop stops after up, down, left and right. In Minesweeper a cell has eight \
         neighbours.",
        "循环只看了上下左右就停了，而扫雷里每格有八个邻格。";
    four_check() = "Every cell of the area opens", "该翻开的格子都翻开了";
    four_rest() = "No other cell opens", "没有多翻别的格子";

    food_symptom() =
        "The food never lands on the last row or the last column.",
        "食物从不出现在最后一行或最后一列。";
    food_start() =
        "Place food 1000 times on an empty field, and count where it lands.",
        "在空场地上放 1000 次食物，统计每格落了几次。";
    food_placed(count, cell) =
        "Food number {count} lands on {cell}.",
        "第 {count} 个食物落在 {cell}。";
    food_end() =
        "After 1000 tries, the last row and the last column are still at 0.",
        "放了 1000 次，最后一行和最后一列仍然是 0。";
    food_mended() = "Now every cell gets its share.", "现在每一格都有机会了。";
    food_decoy() =
        "This only keeps food off the snake, and here the field is empty. Which values can r and \
         c have?",
        "这一行只是不让食物落在蛇身上，而现在场地是空的。r 和 c 能取到哪些值？";
    food_nudge() =
        "The last row is row 4. What is the largest value that r can get?",
        "最后一行是第 4 行。r 最大能取到几？";
    food_why() =
        "rand() % n already stops at n − 1. Taking 1 off again loses the last row, and the last \
         column.",
        "rand() % n 最大本来就是 n − 1，再减 1 就丢掉了最后一行和最后一列。";
    food_short() = "Some cells at the edge are still at 0.", "边上还有一些格子是 0。";
    food_check() = "Food can land on every cell", "食物能落到每一格";
    food_rest() = "It never lands on the snake, or off the field", "不会落在蛇身上或场地外";

    shuffle_symptom() =
        "Four directions have 24 orders, but some orders turn up far more often than others.",
        "四个方向有 24 种排列，可有些排列出现得明显更多。";
    ways_start() =
        "The calls of rand() can go many ways, all equally likely. Try each, and count the \
         orders.",
        "几次 rand() 合起来有许多种等可能的结果。每种都试一遍，统计各种排列的次数。";
    swapped(i, j) =
        "The first run swaps way[{i}] with way[{j}].",
        "第一遍：交换 way[{i}] 和 way[{j}]。";
    tallied(run) = "Counted so far: {run}.", "已统计 {run} 种。";
    ways_end(most, least) =
        "One order came up {most} times, and another only {least}.",
        "有的排列出现了 {most} 次，有的只有 {least} 次。";
    shuffle_mended(runs, each) =
        "{runs} ways and 24 orders: each order gets exactly {each}.",
        "{runs} 种结果分给 24 种排列，每种正好 {each} 次。";
    shuffle_decoy() =
        "The swap itself is right. How is the partner, j, chosen?",
        "交换本身没错。交换的对象 j 是怎么选的？";
    shuffle_nudge() =
        "256 ways cannot be shared evenly among 24 orders. Which line makes it 4 × 4 × 4 × 4?",
        "256 种结果没法平均分给 24 种排列。是哪一行造成了 4 × 4 × 4 × 4？";
    shuffle_why() =
        "Swapping with any of the four disturbs places that were settled. Choose only from i \
         onward: 4 × 3 × 2 × 1 is 24.",
        "和任意位置交换，会打乱已经定好的位置。只该从 i 往后选：4 × 3 × 2 × 1 正好是 24。";
    shuffle_check() = "All 24 orders are equally likely", "24 种排列机会均等";
    shuffle_rest() = "Each direction is still there once", "四个方向不多不少";

    overwrite_symptom() =
        "A player can put a mark on top of the other player’s mark.",
        "玩家可以把棋子下在对方的棋子上。";
    overwrite_start() =
        "Two players take turns. Watch the fourth move.",
        "两人轮流落子，注意看第四步。";
    aims(side, cell) = "{side} asks for {cell}.", "{side} 想下在 {cell}。";
    marks(side, cell) = "{cell} was free, and now holds {side}.", "{cell} 是空的，{side} 落子。";
    overwrite_end(side, cell) =
        "{side} has replaced the X at {cell}!",
        "{side} 把 {cell} 的 X 盖掉了！";
    overwrite_mended(side, cell) =
        "{cell} is taken, so the move is refused, and it is still the turn of {side}.",
        "{cell} 已经有棋子，这一步被拒绝，仍然轮到 {side}。";
    overwrite_decoy() =
        "This line does the damage, but it should never have been reached. Which check let the \
         move through?",
        "棋子确实是这一行盖掉的，但程序本不该走到这里。是哪个判断放行了？";
    overwrite_nudge() =
        "Which line is meant to refuse a taken cell? Try it with O to move, and an X in the cell.",
        "哪一行负责拒绝已有棋子的格子？假设轮到 O，而格子里是 X，代进去试试。";
    overwrite_why() =
        "It refuses only the player’s own marks. Any cell that is not free must be refused.",
        "它只拒绝了玩家自己的棋子。只要格子不是空的，就都该拒绝。";
    overwrite_check() =
        "A taken cell is refused, and nothing changes",
        "已有棋子的格子被拒绝，局面不变";
    overwrite_rest() =
        "A free cell on the board is played, and the turn passes",
        "棋盘上的空格能落子，然后轮到对方";

    endless_symptom() =
        "Asked for 6 mines on 2 × 3 cells, the program freezes.",
        "要求在 2 × 3 的棋盘上布 6 颗雷，程序就卡死了。";
    endless_start() =
        "The player asks for 6 mines. The ring marks the first click.",
        "玩家要求布 6 颗雷。圆圈是第一次点击的位置。";
    endless_mended() =
        "Only 5 cells are free, so 6 mines are refused at once.",
        "只有 5 格能放雷，所以 6 颗雷的要求立刻被拒绝。";
    endless_decoy() =
        "This is where it spins, but the loop is right whenever the mines fit. What should have \
         turned 6 away?",
        "程序确实卡在这里，但只要雷放得下，循环就没问题。是哪一行本该拦下 6 颗雷？";
    endless_nudge() =
        "Count the cells that can take a mine. Which line claims that there is room for 6?",
        "数一数有几格能放雷。是哪一行认为放得下 6 颗？";
    endless_why() =
        "The check forgets the cell that is kept clear. With more mines than free cells, trying \
         again never ends.",
        "这个判断忘了有一格不能放雷。雷比空格还多时，重试永远不会结束。";
    endless_check() = "Too many mines are refused", "雷太多时会拒绝";
    endless_rest() = "Mines that fit are all laid", "放得下的雷都布好了";

    bounds_symptom() =
        "A new game starts with old marks on the board, and sometimes crashes.",
        "新的一局开始时，棋盘上还留着旧棋子，有时还会崩溃。";
    bounds_start() =
        "The last game has filled the board. Empty it for the next.",
        "上一局把棋盘下满了，现在清空它。";
    emptied(cell) = "{cell} is emptied.", "清空 {cell}。";
    marks_left(count) = "Marks left on the board: {count}.", "棋盘上还剩 {count} 个棋子。";
    bounds_decoy() =
        "3 × 3 is the right size. Which indices does such an array have?",
        "3 × 3 的大小没错。这样的数组有哪些下标？";
    bounds_nudge() =
        "Which cell is emptied first? Which should be?",
        "最先清空的是哪一格？本该是哪一格？";
    bounds_why() =
        "An array of 3 has the indices 0, 1 and 2. Both loops miss 0, and run on to 3.",
        "长度为 3 的数组，下标是 0、1、2。两层循环都漏掉了 0，又多走到了 3。";
    bounds_check() = "No index leaves the array", "下标没有越界";
    bounds_rest() = "All nine cells are emptied", "九个格子都清空了";

    scanf_symptom() =
        "As soon as a move is typed, the program crashes.",
        "一输入坐标，程序就崩溃。";
    scanf_start() = "It is the turn of X.", "轮到 X 落子。";
    scanf_prompt(row, col) =
        "The player types {row} {col}, and presses Enter.",
        "玩家输入 {row} {col}，按下回车。";
    scanf_read(r, c) = "r is now {r}, and c is {c}.", "现在 r 是 {r}，c 是 {c}。";
    scanf_decoy() =
        "Starting at 0 does no harm. How is scanf told where to put each number?",
        "初值是 0 没有问题。scanf 怎么知道该把数存到哪里？";
    scanf_nudge() =
        "r and c are both read. Are they treated alike?",
        "r 和 c 都要读入，两者的写法一样吗？";
    scanf_why() =
        "scanf needs the address of each variable. Given the value of c, it writes to address 0.",
        "scanf 要的是变量的地址。传入 c 的值，它就会往 0 号地址里写。";
    scanf_check() = "A move is read without a crash", "读入坐标时不崩溃";
    scanf_rest() = "It is the cell that was typed", "得到的正是输入的那一格";

    assign_symptom() =
        "A full board is never a draw, and the mark in the corner vanishes.",
        "棋盘下满了也不判平局，角上的棋子还不见了。";
    assign_start() = "Every cell is taken. Ask is_full.", "每一格都有棋子了，调用 is_full 看看。";
    assign_wipes(cell, mark) =
        "{cell} is tested, and its {mark} is gone!",
        "只是判断了一下 {cell}，它的 {mark} 就没了！";
    assign_free(cell) =
        "{cell} counts as free, so the answer is 0.",
        "{cell} 被当成了空格，于是返回 0。";
    assign_end() = "The game goes on, though it should be a draw.", "本该是平局，对局却还在继续。";
    assign_mended() = "The board is full, so it is a draw.", "棋盘已满，判为平局。";
    assign_decoy() =
        "0 is the right answer for a free cell. But was the cell free?",
        "遇到空格返回 0 没错。可这一格原来是空的吗？";
    assign_nudge() =
        "This function should only look. Which line changes the board?",
        "这个函数只该看，不该改。哪一行改动了棋盘？";
    assign_why() =
        "= assigns, and == compares. This stores a dot, and a dot is not 0, so the test is \
         always true.",
        "= 是赋值，== 才是比较。这一行存入了一个点，它不是 0，所以条件永远成立。";
    assign_check() = "A full board gives 1, and any other 0", "下满时返回 1，否则返回 0";
    assign_rest() = "The board is left as it was", "棋盘保持原样";

    deep_symptom() =
        "A click on a zero opens a few cells, and then the program crashes.",
        "点到 0，刚翻开几格，程序就崩溃了。";
    opened_again(cell) =
        "Open {cell} again. The stack grows by another call.",
        "又翻了一次 {cell}，调用栈再深一层。";
    deep_decoy() =
        "This stops the flood at a number. What stops it at a zero that is open already?",
        "这一行让泛洪在数字处停下。遇到已经翻开的 0，靠什么停下？";
    deep_nudge() =
        "Watch the call stack. Which test lets one cell in again and again?",
        "看看调用栈。是哪个判断让同一格一次次进来？";
    deep_why() =
        "It asks whether the cell is on the board, but not whether it is still hidden, so the \
         calls never end.",
        "它只判断格子在不在棋盘上，没判断是否已经翻开，所以递归永远不会结束。";

    free_symptom() =
        "When the game is over and the snake is freed, the program crashes.",
        "游戏结束、释放蛇身时，程序崩溃了。";
    free_start() =
        "The snake is a linked list of four parts, each from malloc.",
        "蛇是一条四节的链表，每一节都是 malloc 得来的。";
    free_begins() = "p starts at the head.", "p 从蛇头开始。";
    freed() =
        "free gives this part back, and its next with it.",
        "free 归还了这一节，连同它里面的 next。";
    free_end() = "free_snake has returned.", "free_snake 返回了。";
    free_decoy() =
        "The list does end in NULL. Does p ever get that far?",
        "链表确实以 NULL 结尾。p 走得到那里吗？";
    free_nudge() =
        "After free, which line still reads that part?",
        "free 之后，哪一行还在读这一节？";
    free_why() =
        "p->next lies in the part that was just freed. Copy it to another variable before the \
         free.",
        "p->next 就在刚释放的那一节里。应该在 free 之前，先把它存进另一个变量。";
    free_check() =
        "Every part is freed, and none is used afterwards",
        "每一节都释放了，释放后也没再用";
    free_rest() = "It works for one part, and for none", "只有一节或一节都没有时也正确";
}
