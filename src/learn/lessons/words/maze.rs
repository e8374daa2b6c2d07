//! The lessons on mazes.

crate::text::messages! {
    carve_title() = "Carving a maze", "生成迷宫";
    carve_blurb() = "Four ways to dig, each with its own look.", "四种挖法，挖出四种风格。";
    walls() = "Walls to try", "待试的墙";
    not_carved() =
        "That maze was not carved from its seed, so these are new mazes of its size.",
        "原来的迷宫不是用种子生成的，所以这里另挖一个同样大小的。";
    path_title() = "Finding a path", "寻路";
    path_blurb() =
        "Depth-first, breadth-first and A* on one maze.",
        "在同一个迷宫里比较深度优先、广度优先和 A*。";
    depth_first() = "Depth-first", "深度优先";
    breadth_first() = "Breadth-first", "广度优先";
    a_star() = "A*", "A*";
    by_guess() = "Waiting cells, under their guesses", "待试的格子（上方是估计值）";
}

sentences! {
    dead_ends(count) = "{count} dead ends", "{count} 个死胡同";
    carved(rooms, dead_ends) =
        "All {rooms} rooms are joined, and {dead_ends} are dead ends.",
        "{rooms} 个房间全部连通，其中 {dead_ends} 个是死胡同。";

    backtracker_start() =
        "Numbered rooms lie in solid rock. Start in room 0. The stack will remember the way back.",
        "编了号的房间都埋在岩石里。从 0 号房间出发，用栈记住来时的路。";
    digs_on(room, count, next) =
        "Room {room} has {count} undug {count:neighbour|neighbours}. Dig to room {next}, and push \
         it on the stack.",
        "{room} 号旁边有 {count} 个房间没挖过。挖到 {next} 号，把它压入栈。";
    backs_up(room) =
        "There is nothing left to dig beside room {room}. Pop it, and go back one room.",
        "{room} 号旁边没有可挖的了。把它弹出栈，退回一步。";
    backtracker_end() =
        "The backtracker makes long, winding corridors.",
        "回溯法挖出的通道又长又绕。";
    which_back(room) =
        "Room {room} has nothing left to dig. Which room does the digger go back to?",
        "{room} 号旁边没有可挖的了，接下来退回几号房间？";

    dig_start() =
        "Numbered rooms lie in solid rock. Start in room 0. The calls that wait will remember \
         the way back.",
        "编了号的房间都埋在岩石里。从 0 号房间出发，来时的路由一层层调用记着。";
    dig_calls(room, next) =
        "Dig from room {room} to room {next}, and call dig for that room.",
        "从 {room} 号挖到 {next} 号，再对它调用 dig。";
    dig_returns(room) =
        "There is nothing left to dig beside room {room}, so its call returns.",
        "{room} 号旁边没有可挖的了，这一层调用返回。";
    dig_end() =
        "It is the backtracker’s maze: the call stack did the work of the array.",
        "这和回溯法挖出的迷宫一样：调用栈代替了那个数组。";
    how_many_ways(room) =
        "How many rooms can be dug from room {room} now?",
        "现在从 {room} 号可以挖向几个房间？";

    prim_start() =
        "Start in room 0, and list the walls on the rim of what is dug. They are marked with dots.",
        "从 0 号房间出发，列出已挖区域边上的墙，图中用圆点标出。";
    prim_joins(from, room) =
        "A random wall: {from}|{room}. Rock is behind it, so dig through, and list the walls of \
         room {room}.",
        "随机抽到墙 {from}|{room}。墙后是岩石，挖通它，再把 {room} 号的墙加入列表。";
    already_dug(from, room) =
        "A random wall: {from}|{room}. Room {room} is dug already, so the wall stays, or there \
         would be a loop.",
        "随机抽到墙 {from}|{room}。{room} 号已经挖过，这堵墙要留着，否则会出现环路。";
    prim_end() =
        "Prim grows a bush, with many short branches.",
        "Prim 挖出的迷宫像灌木，短岔路很多。";
    is_opened(a, b) =
        "The next wall is {a}|{b}. Is it dug through?",
        "下一堵墙是 {a}|{b}，会挖通它吗？";

    kruskal_start() =
        "Each room starts as a group of its own. The small number at its corner is its group. \
         List every wall.",
        "起初每个房间自成一组，角上的小数字是组号。先列出所有的墙。";
    merges(a, b, ours, theirs) =
        "A random wall, {a}|{b}, parts group {ours} from group {theirs}. Open it, and both \
         become group {ours}.",
        "随机抽到墙 {a}|{b}，它隔开了第 {ours} 组和第 {theirs} 组。打通它，\
         两组合并为第 {ours} 组。";
    same_group(a, b, group) =
        "Both sides of wall {a}|{b} are in group {group}. It stays, or there would be a loop.",
        "墙 {a}|{b} 两边都属于第 {group} 组，要留着，否则会出现环路。";
    kruskal_end() = "Kruskal grows everywhere at once.", "Kruskal 是各处同时生长，最后连成一片。";

    wilson_start() =
        "The maze starts as room 0. From each other room, wander at random until you meet it.",
        "起初迷宫只有 0 号房间。从其余每个房间出发随机游走，直到碰上迷宫。";
    wanders(room, next) =
        "Wander from room {room} to room {next}, and leave an arrow.",
        "从 {room} 号走到 {next} 号，留下一个箭头。";
    wanders_back(room, next) =
        "From room {room} the walk comes back to room {next}. The arrow there will be written \
         over, which erases the loop.",
        "从 {room} 号又走回了 {next} 号。那里的箭头会被改写，绕的圈就抹掉了。";
    arrives(room, next) =
        "From room {room}, the walk meets the maze at room {next}.",
        "从 {room} 号走到 {next} 号，碰上了迷宫。";
    follows(room, next) =
        "Dig along the arrow, from room {room} to room {next}.",
        "沿着箭头，从 {room} 号挖到 {next} 号。";
    wilson_end() =
        "Wilson is slow to start, but makes every possible maze equally likely.",
        "Wilson 起步慢，但每种可能的迷宫出现的机会都相等。";
    which_dug(room) =
        "Digging goes on from room {room}. To which room?",
        "接着从 {room} 号挖，会挖到几号？";

    path_cost(cells, steps) = "{cells} tried, path {steps}", "试 {cells} 格，路长 {steps}";
    depth_start() =
        "Find a way to the flag. Cells, numbered in reading order, wait on a stack: the newest is \
         tried first.",
        "找一条通往旗子的路。格子逐行编号，待试的格子放在栈里：最新的先试。";
    breadth_start() =
        "Find a way to the flag. Cells, numbered in reading order, wait in a queue: the oldest is \
         tried first.",
        "找一条通往旗子的路。格子逐行编号，待试的格子排成队列：最早的先试。";
    a_star_start() =
        "Find a way to the flag. A* guesses how long a path through each cell would be, and tries \
         the best guess first.",
        "找一条通往旗子的路。A* 会估计经过每一格的路有多长，估计值最小的先试。";
    takes_newest(cell) =
        "Take the newest cell, {cell}, from the top of the stack.",
        "从栈顶取出最新的 {cell} 号格。";
    takes_oldest(cell, steps) =
        "Take the oldest cell, {cell}, from the queue. It is {steps} {steps:step|steps} from the \
         start.",
        "从队首取出最早的 {cell} 号格，它离起点 {steps} 步。";
    takes_best(cell, steps, to_go, guess) =
        "Cell {cell} has the best guess: {steps} so far + at least {to_go} to go = {guess}.",
        "{cell} 号格的估计值最小：已走 {steps} 步 + 至少还要 {to_go} 步 = {guess}。";
    adds(cell, from) =
        "Cell {cell} is open floor. Note that we came from {from}, and let it wait its turn.",
        "{cell} 号格可以走。记下它是从 {from} 号来的，留着待试。";
    found(cells, steps) =
        "The goal! Cells tried: {cells}. Following from[] back gives a path of {steps} \
         {steps:step|steps}.",
        "到达终点！共试了 {cells} 格。沿着 from[] 倒推，路长 {steps} 步。";
    depth_end() =
        "Where there are loops, it may not be the shortest.",
        "迷宫里有环路时，它不一定是最短的。";
    breadth_end() =
        "Nearer cells always came first, so no path is shorter.",
        "总是先试较近的格子，所以这一定是最短的路。";
    a_star_end() =
        "No path is shorter, and the guess often saves work.",
        "这也是最短的路，而且靠估计常常能少试一些格子。";
    no_path() =
        "No cell is left to try, and the flag was not reached.",
        "没有格子可试了，还是没走到旗子。";
    which_taken() = "Which waiting cell is tried next?", "接下来试哪一格？";
}
