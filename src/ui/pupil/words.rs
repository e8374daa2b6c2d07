//! The pupil's side of an assignment.

crate::text::messages! {
    who_are_you() =
        "Your name and ID go into your hand-in. The same ones bring back your work on this computer.",
        "姓名和学号会写进提交内容。下次在这台电脑上填同样的姓名和学号，就能接着做。";
    name_needed() = "Type your name first.", "请先填写姓名。";
    resume_as(name) = "Continue as {name}", "我是{name}，继续";
    save() = "Save", "保存";
    from_a_hand_in() = "Go on from a hand-in file", "从提交文件继续";
    no_whole_hand_in() = "There is no whole hand-in in that.", "里面没有完整的提交内容。";
    correct_name() = "Edit name", "修改姓名";
    keeps_the_work() =
        "The work stays, under the corrected name. If it is somebody else’s work, leave \
         the name as it is, save, and choose “Not you?”.",
        "修改后，已做的题目会保留。如果这是别人的作业，请不要修改，直接保存，再点“换人”。";
    not_you() = "Not you?", "换人";
    not_kept() =
        "This page cannot keep your work. Hand in before you leave it.",
        "这个页面无法保存进度，离开前请先交作业。";

    done() = "Done", "已完成";
    points(points, all) = "{points}/{all}", "{points}/{all} 分";
    standing(done, items, points, all) =
        "{done} of {items} done, {points} of {all} points",
        "已完成 {done}/{items} 题，{points}/{all} 分";
    only_an_estimate() =
        "These points are an estimate: your teacher also runs your code on other cases.",
        "这里的分数仅供参考，老师批改时还会用别的用例运行你的程序。";
    try_number(number) = "Try {number}.", "第 {number} 次尝试。";
    goal_reached() = "Reached!", "已达成！";

    hand_in() = "Hand in", "交作业";
    send_it() =
        "Your teacher does not have it yet: send them this text, or the file. You can hand in again.",
        "还差一步：把下面的文本或文件发给老师。之后还可以重交。";
    page_has_the_score() =
        "This course page has been told your score. If your teacher collects the work too, send \
         them this text, or the file.",
        "分数已告知课程页面。如果老师还要收作业，请把下面的文本或文件发给老师。";
    your_hand_in() = "Your hand-in", "提交内容";
    too_long_for_a_chat() =
        "A chat may cut a text this long. The file is safer.",
        "文本较长，聊天软件可能会截断，建议发文件。";
}
