//! What the Learn page says.

crate::text::messages! {
    learn() = "Learn C", "学 C 语言";
    start() = "Write your first game", "写出你的第一个游戏";
    go_on() = "Go on to your next stage", "接着学下一节";
    so_far(count) = "{count} {count:stage|stages} done so far.", "已经完成了 {count} 节。";
    everything() = "All courses and lessons", "全部课程与算法课堂";
    workshop() = "Run your own C game", "运行你自己的 C 语言游戏";
    workshop_blurb() =
        "Paste it into the C workshop and play it. When it goes wrong, step backwards and see why.",
        "粘贴到 C 语言工坊里就能玩。出了错，还能一步步倒回去找原因。";

    courses() = "Courses", "课程";
    courses_blurb() =
        "Write a whole game, one function at a time, with checks that show what went wrong.",
        "一次写一个函数，最后写出完整的游戏。哪里写错了，检查会指给你看。";
    next_stage(course, stage) = "Next: {course} · {stage}", "下一节：{course} · {stage}";
    stages_done(done, all) = "{done} of {all} done", "已完成 {done} / {all}";
    done() = " (done)", "（已完成）";

    lessons() = "Lessons", "算法课堂";
    lessons_blurb() =
        "Step through the C code behind each game, a line at a time.",
        "一行一行地运行每个游戏背后的 C 代码。";
    needed_in() = "Use it in:", "会用在：";
    further() = "Going further", "更进一步";
    further_blurb() = "Algorithms that no course needs.", "课程里用不到，但值得一看的算法。";
}
