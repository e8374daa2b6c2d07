//! The stepper's controls, and the ways into it.

crate::text::messages! {
    lessons() = "Lessons", "算法课堂";
    how() = "How does this work?", "这是怎么做到的？";
    on_this_board() =
        "See the code run on this board. Your game will wait as it is.",
        "看看代码在这个棋盘上怎样运行。你的对局会原样保留。";
    gives_away() = "Counts as help", "算作使用辅助";
    back_to_game() = "Back to the game", "返回游戏";
    back_to_menu() = "Back to the menu", "返回菜单";
    new_board() = "Another example", "换一个例子";

    step() = "Step", "单步";
    step_back() = "Step back", "后退一步";
    play() = "Play", "播放";
    pause() = "Pause", "暂停";
    speed() = "Speed", "速度";
    progress() = "Progress", "进度";
    so_far(step, steps) = "{step} of {steps}", "第 {step} 步，共 {steps} 步";
    variants() = "Parts of this lesson", "本课的各个部分";
    finished() = "finished", "已完成";
    listing() = "The C code", "C 代码";
    variables() = "Variables", "变量";
    at_line(number, code) = "Line {number}: {code}", "第 {number} 行：{code}";

    hunt_prompt() =
        "Run the program to see it go wrong. Then pick the line that is to blame.",
        "先运行程序，看它怎么出错，再点出有问题的那一行。";
    not_there(line) = "Not line {line}.", "不是第 {line} 行。";
    found(line) = "Yes, line {line}!", "对，就是第 {line} 行！";
    faulty() = "The bug", "错误的写法";
    mended() = "The fix", "正确的写法";
    run_mended() = "Run with the fix", "运行改正后的程序";
    next_bug() = "Next bug", "下一个 Bug";
}
