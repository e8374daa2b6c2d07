//! Snake.

crate::text::messages! {
    title() = "Snake", "贪吃蛇";
    blurb() = "Eat, grow, and keep out of your own way.", "越吃越长，别撞到自己。";
    rule_goal() =
        "Steer the snake to the food. Each meal adds 1 to its length and 10 points. Fill the \
         whole field to win.",
        "控制蛇去吃食物。每吃一个，身体长一格，得 10 分。填满整个场地即可获胜。";
    rule_crash() =
        "A wall or the snake's own body ends the game. At the speed “step” there is no clock: one \
         key is one move.",
        "撞到墙或自己的身体，游戏就结束。速度选“单步”时没有时间压力：按一次键走一步。";
    rule_modes() =
        "The other modes put five fruit on the field at once, or rocks to steer round, or two \
         portals: go into one, and you come out of the other. The autopilot can fill the field in \
         every mode but Portals, where it only chases the food.",
        "其他玩法：“多个水果”同时有五个食物；“石头”要绕开障碍；“传送门”从一个门进，从另一个门出。\
         自动驾驶在“传送门”里只会追着食物走，在其余玩法里都能填满场地。";
    prompt_keys() =
        "Arrows or WASD steer, and start the snake. Space pauses.",
        "按方向键或 WASD 开始并转向，空格键暂停。";
    prompt_touch() =
        "Swipe, or use the arrows, to start and to steer.",
        "滑动屏幕或点方向按钮开始并转向。";
    moves() =
        "Type up, down, left or right, or w, s, a or d.",
        "请输入 up、down、left、right，或 w、s、a、d。";
    autoplay() = "Autopilot", "自动驾驶";

    speed() = "Speed", "速度";
    speed_step() = "Step", "单步";
    speed_allowed() = "a whole number from 1 to 9, or step", " 1 到 9 之间的整数，或 step";
    speed_title(speed) = "Speed {speed}", "速度 {speed}";
    step_title() = "Step by step", "单步模式";
    walls() = "Edges", "边界";
    walls_solid() = "Walls", "围墙";
    walls_wrap() = "Joined", "可穿越";
    mode() = "Mode", "玩法";
    mode_classic() = "Classic", "经典";
    mode_fruit() = "Several fruit", "多个水果";
    mode_rocks() = "Rocks", "石头";
    mode_portals() = "Portals", "传送门";
    mode_title(mode, speed) = "{mode} · {speed}", "{mode} · {speed}";
    rocks_tip() = "A rock ends the game, as a wall does.", "撞到石头和撞墙一样，游戏就会结束。";
    portals_tip() =
        "Go into one portal, and you come out of the other, still going the same way.",
        "从一个传送门进去，就会从另一个出来，方向不变。";

    rock() = "rock", "石头";
    portal_to(cell) = "portal to {cell}", "通往{cell}的传送门";
    portal_lies(where_to) = "Nearest portal: {where_to}.", "最近的传送门：{where_to}。";
    hit_rock() = "The snake hit a rock.", "蛇撞到了石头。";
    into_the_neck() = "The snake cannot turn straight back into its neck.", "蛇不能直接掉头。";
    head() = "head", "蛇头";
    head_at(cell, way) = "Head at {cell}, going {way}.", "蛇头在{cell}，向{way}。";
    ate(score) = "Ate. Score {score}.", "吃到了，得分 {score}。";
    hit_wall() = "The snake hit the wall.", "蛇撞到了墙。";
    hit_body() = "The snake ran into itself.", "蛇撞到了自己。";
    filled() = "The snake fills the whole field.", "蛇填满了整个场地。";
    won() = "You filled the field!", "恭喜通关！";
    lost() = "Game over", "游戏结束";
    length() = "Length", "长度";
    tutorial_field() = "Tutorial 18 × 28", "教程 18 × 28";
}
