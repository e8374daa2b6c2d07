//! What Snake's autopilot has to say.

crate::text::messages! {
    go(way) = "Go {way}.", "向{way}走。";
    food_in(ticks) =
        "This route reaches the food in {ticks} {ticks:step|steps}.",
        "沿这条路线走 {ticks} 步就能吃到食物。";
    biding_time() = "The food has to wait for now.", "暂时先不去吃食物。";
    promise() =
        "From here, the autopilot is sure to fill the field.",
        "从现在的局面起，自动驾驶一定能填满场地。";
    odd_field() =
        "Both sides of this field are odd, so the autopilot does its best, with no promise.",
        "场地的行数和列数都是奇数，自动驾驶会尽力而为，但不作保证。";
    recovering() =
        "The autopilot is steering back to its safe pattern. Until then, there is no promise.",
        "自动驾驶正在回到安全的走法，在此之前不作保证。";
    chasing() =
        "With portals, the autopilot only chases the food, with no promise.",
        "有传送门时，自动驾驶只会追着食物走，不作保证。";
    no_way_out() =
        "The snake is shut in: every move is fatal.",
        "蛇已经被困住了，往哪边走都会撞上。";
}
