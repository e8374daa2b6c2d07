//! Assignments, hand-ins and marks.

pub(crate) use crate::classroom::words::{name, student_id};

crate::text::messages! {
    assignment() = "Assignment", "作业";
    a_game() = "Game", "游戏";
    a_lesson() = "Lesson’s questions", "算法问答";
    a_hunt() = "Bug hunt", "改错题";
    a_stage() = "Course stage", "课程关卡";
    a_bot() = "Bot", "自动玩家";
    an_exercise() = "C exercise", "C 语言编程题";
    bot_for(game) = "A bot for {game}", "{game}自动玩家";
    numbered(place, title) = "{place}. {title}", "{place}. {title}";
    goal_win() = "win", "获胜";
    goal_draw() = "draw or win", "不输";
    goal_score(score) = "score {score}", "得到 {score} 分";
    game_demand(goal) = "Goal: {goal}.", "目标：{goal}。";
    bot_demand(goal, games, all) =
        "Make the bot {goal} in {games} of {all} games.",
        "让程序在 {all} 局中至少有 {games} 局{goal}。";
    bot_advice() =
        "The program already plays, though not well. Improve it, and run it to watch. When you go \
         back to the assignment, it plays its games and you see how it did.",
        "这个程序已经能玩，但水平不高。请改进它，点“运行”可以观战。\
         返回作业页面时，它会自动玩完规定的局数并显示结果。";
    lesson_demand() =
        "Step through the lesson. Your first answer to each question counts.",
        "单步执行并回答问题，每题以第一次回答为准。";
    hunt_demand() = "Find the bug and mend it.", "找出错误并改正。";
    example_input() = "For the input", "样例输入";
    example_output() = "it should print", "样例输出";
    code_demand() = "Make the program pass its checks.", "让程序通过全部检查。";

    no_items() = "Add at least one item.", "请至少添加一道题。";
    in_item(place, problem) = "Item {place}: {problem}", "第 {place} 题：{problem}";
    bad_games(most) = "The target must be from 1 to {most} games.", "达标局数应在 1 到 {most} 之间。";
    no_score() = "The score to reach must be above 0.", "目标分数必须大于 0。";
    no_cases() = "It needs a case that pupils can see.", "至少需要一组学生可见的用例。";
    no_output() = "Fill in the output that a case should give.", "请填写用例的期望输出。";
    over_at_once() =
        "These boards are won before the first move. Choose a harder one.",
        "这样的棋盘一开局就赢了，请加大难度。";
    assignment_damaged() =
        "The assignment is damaged or cut off. Ask for its whole link, or for it as a file.",
        "作业链接不完整或已损坏。请重新获取完整的链接或作业文件。";
    newer() = "This was made by a newer Glass Arcade.", "这是用更新版本的玻璃游戏厅生成的。";
    bad_field(name, value) =
        "The assignment cannot be read at “@{name} {value}”.",
        "作业文件中的“@{name} {value}”无法识别。";
    too_large(items, cases, size) =
        "An assignment may have {items} items, {cases} cases for each, and {size} MB.",
        "一份作业最多 {items} 道题，每题最多 {cases} 组用例，总共不超过 {size} MB。";
    hand_in_damaged() =
        "A hand-in is damaged or cut off. Ask for it as a file.",
        "有一份提交不完整或已损坏，请让学生以文件形式重交。";

    unfinished() = "Unfinished", "未下完";
    scored(score) = "Scored {score}", "得了 {score} 分";
    checks_passed(passed, count) = "{passed} of {count} checks passed", "通过 {passed}/{count} 项检查";
    answers_right(right, count) = "{right} of {count} right", "答对 {right}/{count} 题";
    games_reached(reached, all) = "Reached in {reached} of {all} games.", "{all} 局中达标 {reached} 局。";
    does_not_compile() = "Does not compile", "编译未通过";
    too_much_work() = "It takes too long to run.", "运行时间过长。";

    which_assignment() =
        "No draft in this browser is known to go with these. Add your own copy of the assignment, \
         or paste its link.",
        "在这个浏览器里没有找到对应的作业。请加入教师版作业文件，或粘贴作业链接。";
    by_another_draft(title) =
        "These hand-ins are for another of your drafts, “{title}”, and were marked by that.",
        "这些提交属于你的另一份草稿“{title}”，已按那一份批改。";
    use_mark() =
        "These are an assignment’s hand-ins. Give them to arcade mark.",
        "这些是作业的提交，请用 arcade mark 批改。";
    no_hand_ins() = "No hand-in was found.", "没有找到学生的提交。";
    pupils_copy() =
        "This is the pupils’ copy of the assignment, so no hidden case was run. For those, give \
         your own copy by itself.",
        "当前使用的是学生版作业，没有运行隐藏用例。如需运行，请单独加入教师版文件。";
    too_many_hand_ins(count, size) =
        "Mark at most {count} hand-ins at once, with {size} MB of work in all.",
        "一次最多批改 {count} 份提交，总共不超过 {size} MB。";
    too_much_for_a_list() =
        "The limit on a list’s work was reached. Mark the rest separately.",
        "已达到单次批改的运算量上限，其余的请分批批改。";
    stopped() = "Stopped: some answers are not marked.", "已停止，部分答案尚未批改。";
    nothing_in(file) = "{file} has no hand-in.", "{file} 里没有提交。";
    nameless() = "It is not known whose this is:", "无法确定提交者：";
    for_another(name) = "{name} handed in another assignment.", "{name} 交的是另一份作业。";
    which_item(file, places) =
        "{file} was left out: end its name with the number of a program to write ({places}), as in \
         007_Name_2.c.",
        "{file} 未批改：请在文件名末尾写上编程题的题号（{places}），如 007_姓名_2.c。";
    whose_file(file) =
        "{file} was left out: its path has no name or ID.",
        "{file} 未批改：路径里没有姓名或学号。";
    missing() = "Not handed in.", "未交。";
    not_listed() = "Not on the roster.", "不在名单中。";
    shared_id() = "Another name has this ID.", "学号与他人重复。";
    shared_name() = "Another row has this name.", "姓名与另一行相同。";
    handed_in_as(name, id) = "Handed in as {name} {id}.", "提交时填的是 {name} {id}。";

    total() = "Total", "总分";
    hand_ins() = "Hand-ins", "提交次数";
    remarks() = "Remarks", "备注";
    out_of(title, points) = "{title} ({points})", "{title}（{points} 分）";
    tally(count, rows) = "{count} of {rows} handed in.", "共 {rows} 人，已交 {count} 人。";
    failed_by(count, item, check) = "{item} · {check} ({count} failed)", "{item} · {check}（{count} 人未通过）";
    alike(item, names) = "Alike in {item}: {names}", "{item} 程序雷同：{names}";
    what_a_mark_proves() =
        "A mark shows that these moves and this code work. It cannot show who made them: the \
         solutions are public, and names, tries and times are what the pupil’s browser says.",
        "分数只能说明这些走法和代码是对的，不能证明是本人完成的：参考答案是公开的，\
         姓名、尝试次数和时间都来自学生的浏览器。";
}
