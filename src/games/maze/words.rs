//! Maze treasure.

crate::text::messages! {
    title() = "Maze treasure", "迷宫探宝";
    blurb() =
        "A two-headed snake hunts golden fruit. Can it still get out?",
        "双头蛇进迷宫寻宝，吃饱了还出得去吗？";
    story() =
        "A hungry snake with a head at each end has found a maze full of golden fruit. The \
         corridors are too narrow to turn round in.",
        "一条两端各长一个头的蛇，饿着肚子钻进了藏满金果的迷宫。通道太窄，它没法掉头。";
    rule_goal() =
        "Eat as much as you can, then bring either head to the exit. Each meal makes the snake \
         longer, so it can block its own way. More food ranks first, then fewer steps.",
        "尽量多吃，再让任意一个头到达出口。每吃一个，身体就长一格，可能会堵住自己的路。\
         成绩先比食物多，再比步数少。";
    rule_heads() =
        "You steer the head that is awake. Swap to wake the other one. Steering back towards the \
         neck slides the snake backward, as far as the next fork or fruit.",
        "你控制的是醒着的那个头，“换头”可以叫醒另一个。朝脖子的方向按，蛇会向后退，\
         直到遇上岔路或金果。";
    prompt_keys() =
        "A hungry two-headed snake: eat the fruit, then get out. Arrows steer, and Space swaps \
         heads.",
        "饥饿的双头蛇：吃掉金果，再走出迷宫。方向键移动，空格键换头。";
    prompt_touch() =
        "A hungry two-headed snake: eat the fruit, then get out. Swipe, or tap where to go.",
        "饥饿的双头蛇：吃掉金果，再走出迷宫。滑动屏幕，或点你想去的地方。";
    moves() =
        "Type up, down, left or right, or w, s, a or d, or swap.",
        "请输入 up、down、left、right（或 w、s、a、d），或输入 swap 换头。";
    autoplay() = "Show me", "看演示";

    puzzles() = "Puzzles", "谜题";
    free_play() = "Free play", "自由探索";
    food() = "Food", "食物";
    carve() = "Carved by", "生成算法";
    backtracker() = "Backtracker", "回溯法";
    food_allowed(most) =
        "a whole number from 0 to {most}, the floor tiles of this maze",
        " 0 到 {most} 之间的整数（这个迷宫只有这么多空地）";
    board_doors() =
        "it needs exactly one entrance S and one exit E",
        "必须恰好有一个入口 S 和一个出口 E";
    board_closed() =
        "there is no way from the entrance S to the exit E",
        "从入口 S 到出口 E 没有通路";

    wall_in_the_way(way) = "There is a wall that way ({way}).", "{way}边是墙。";
    snake_in_the_way(way) =
        "The snake is in its own way ({way}). Swap to lead with the other head.",
        "{way}边被蛇身挡住了，可以换另一个头来带路。";
    tapped_wall() = "That is a wall.", "那里是墙。";
    no_way_there() =
        "Neither head has a clear way there from here.",
        "从现在的位置，两个头都没有通向那里的路。";
    food_in_the_way() =
        "Neither head can get there without eating on the way.",
        "两个头都没法在不吃食物的情况下走到那里。";
    floor() = "floor", "空地";
    entrance() = "entrance", "入口";
    exit() = "exit", "出口";
    leading_head() = "leading head", "领路的头";
    far_head() = "far head", "另一个头";
    head_at(cell) = "Head at {cell}.", "蛇头在{cell}。";
    ate(score) = "Ate. Score {score}.", "吃到了，得分 {score}。";
    swapped() = "The other head leads.", "已换另一个头领路。";
    exit_is(where_to) = "Exit: {where_to}.", "出口：{where_to}。";
    out(eaten, food, steps) =
        "Out with {eaten} of {food} food, in {steps} {steps:step|steps}.",
        "吃到 {food} 个食物中的 {eaten} 个，共走 {steps} 步。";
    won() = "You got out!", "到达终点！";
    steps() = "Steps", "步数";

    swap() = "Swap heads", "换头";
    backed_up() = "Backed up.", "已后退。";
    handed_over() =
        "The other head leads now. Choose its way, or swap back.",
        "现在由另一个头带路。请为它选择方向，或把头换回来。";
}

// What `arcade analyze` says.
#[cfg(not(target_arch = "wasm32"))]
crate::text::messages! {
    bad_maze(reason) = "This maze cannot be played: {reason}.", "这个迷宫无法使用：{reason}。";
    route(food, steps) =
        "{food} food in {steps} {steps:step|steps}.",
        "吃到 {food} 个食物，共 {steps} 步。";
    route_is_best() = "No route is better.", "已证明没有更好的路线。";
    route_is_unproved() =
        "This is the best route found, but it is not proved the best.",
        "这是找到的最好路线，但未能证明它最优。";
}
