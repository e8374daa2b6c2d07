//! What the maze's solver has to say, and the tips of its puzzles.

crate::text::messages! {
    go(way) = "Go {way}.", "向{way}走。";
    swap_and_go(way) = "Swap heads, then go {way}.", "先换头，再向{way}走。";
    best_from_here(food, steps) =
        "The best finish from here is {food} food in {steps} {steps:step|steps} in all.",
        "从这里出发，最好的结果是吃到 {food} 个食物，全程 {steps} 步。";
    best_found(food, steps) =
        "The best route found gets out with {food} food in {steps} {steps:step|steps} in all. It \
         is not proved to be the best.",
        "目前找到的最好路线能吃到 {food} 个食物，全程 {steps} 步，但尚未证明它是最优的。";
    trapped() =
        "The snake is trapped: there is no way out from here. Undo to a position that had one.",
        "蛇被困住了，从这里已经走不出去。请撤销到还有出路的位置。";
    no_route_found() =
        "No way out was found from here, though there may be one. Try undoing the last meal.",
        "没有找到从这里出去的路，但也不能断定没有。可以试试撤销到上次进食之前。";

    perfect() =
        "Perfect: no route gets more food, or as much in fewer steps.",
        "完美！没有哪条路线吃得更多，吃得一样多的也不会更快。";
    could_be_shorter(steps, extra) =
        "That is the most food possible. It can be done in {steps} {steps:step|steps}, {extra} \
         fewer than yours.",
        "食物已经吃到最多了。最快只要 {steps} 步，比你少 {extra} 步。";
    could_eat_more(food, steps) =
        "The best possible is {food} food in {steps} {steps:step|steps}.",
        "最好的成绩是吃到 {food} 个食物，用 {steps} 步。";
    solver_did_better(food, steps) =
        "The solver found a route with {food} food in {steps} {steps:step|steps}. There may be a \
         better one still.",
        "求解器找到了一条吃到 {food} 个食物、用 {steps} 步的路线，也许还有更好的。";
    solver_did_no_better() =
        "The solver found nothing better than your route, but could not prove that it is the best.",
        "求解器没有找到比你更好的路线，但也未能证明你的就是最优。";

    tip_walk() = "Each meal adds a tile to the snake.", "每吃一个，蛇就长一格。";
    tip_back_out() =
        "The snake cannot turn round. To leave a dead end, swap heads and back out.",
        "蛇不能掉头。进了死胡同，就换另一个头退出来。";
    tip_both_eat() =
        "Both heads can eat. Send whichever is nearer.",
        "两个头都能吃，哪个近就派哪个去。";
    tip_leave_backwards() =
        "Either head can take the exit, so there is no need to swap back.",
        "哪个头到出口都算过关，不必非得换回来。";
    tip_trap() =
        "Before a head enters a dead end, see that the other has room to pull it out.",
        "一个头钻进死胡同之前，先看看另一个头有没有地方把它拉出来。";
    tip_order() =
        "The nearest fruit is not always the one to take. Some need a short snake.",
        "最近的金果不一定要先吃，有些只有趁蛇还短时才吃得到。";
    tip_leave_food() = "Not every fruit can be had.", "不是每个金果都吃得到。";
    targets(food, steps) =
        "Two stars for {food} food, and three if you take only {steps} steps.",
        "吃到 {food} 个食物得两颗星，只用 {steps} 步则得三颗星。";
}
