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
    speed(speed) = "Speed {speed}", "速度 {speed}";
    progress() = "Progress", "进度";
    so_far(step, steps) = "{step} of {steps}", "第 {step} 步，共 {steps} 步";
    variants() = "Parts of this lesson", "本课的各个部分";
    finished() = "finished", "已完成";
    listing() = "The C code", "C 代码";
    variables() = "Variables", "变量";
    at_line(number, code) = "Line {number}: {code}", "第 {number} 行：{code}";

    zoom_in() = "Enlarge the picture", "放大图示";
    zoom_out() = "Show the whole picture", "显示完整图示";
    picture() = "The picture", "图示";

    edit() = "Edit", "修改代码";
    stop_editing() = "Done", "改好了";
    reset() = "Reset", "还原";
    take_back() = "Undo reset", "撤销还原";
    download() = "Download", "下载";
    running() = "Running…", "正在运行……";
    too_long(bytes) =
        "A listing may have {bytes} bytes at most. The workshop takes longer programs.",
        "这里的代码最多 {bytes} 字节。更长的程序请到 C 语言工坊里写。";
    not_compiled() =
        "It does not compile, so the picture is the original’s.",
        "编译没有通过，图示还是原来的代码的。";
    stops_at(step) = "It stops at step {step}.", "程序停在了第 {step} 步。";

    question(place, count) = "Question {place}/{count}", "问题 {place}/{count}";
    yes() = "Yes", "会";
    no() = "No", "不会";
    right(answer) = "Right: {answer}.", "答对了：{answer}。";
    wrong(given, answer) = "You said {given}, but it is {answer}.", "你选了 {given}，答案是 {answer}。";
    score(right, count) = "Right at the first try: {right} of {count}.", "{count} 题中一次答对 {right} 题。";

    hunt_prompt() =
        "Step through to see it go wrong, and then Edit to mend it. For a hint, pick the line \
         that you suspect.",
        "先单步运行，看它怎么出错，再点“修改代码”改正。需要提示时，点一下你怀疑的那一行。";
    mend_prompt() = "Each change is run and checked as you type.", "每改一处，都会自动运行并检查。";
    not_there(line) = "Not line {line}.", "不是第 {line} 行。";
    found(line) = "Yes, line {line}!", "对，就是第 {line} 行！";
    now_mend() = "Now Edit, and mend it.", "现在点“修改代码”把它改对。";
    mended() = "Mended! Every check passes.", "改对了！全部检查通过。";
    not_mended() = "Not mended yet.", "还没有改对。";
    passed() = "Passed:", "通过：";
    failed() = "Failed:", "未通过：";
    next_bug() = "Next bug", "下一个 Bug";
}
