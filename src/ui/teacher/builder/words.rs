//! The builder.

crate::text::messages! {
    library() = "Drafts and the ready unit", "草稿与现成作业";
    blank() = "New assignment", "新建作业";
    ready_unit() = "Four weeks, ready to edit", "现成的四周作业，可以修改";
    drafts() = "Your drafts", "我的草稿";
    duplicate() = "Copy", "复制";
    size(items, points) = "{items} {items:item|items}, {points} points", "{items} 道题，共 {points} 分";
    no_assignment() = "There is no assignment in that.", "里面没有作业。";

    write() = "1. Write", "1. 出题";
    title() = "Title", "作业标题";
    instructions() = "Instructions", "作业说明";
    add_an_item() = "Add an item", "添加题目";
    worth(kind, points) = "{kind} · {points} {points:point|points}", "{kind} · {points} 分";
    raise(item) = "Move up {item}", "上移 {item}";
    remove(item) = "Remove {item}", "删除 {item}";
    bring_back(item) = "Bring back {item}", "恢复“{item}”";
    which() = "Which", "内容";
    item_title() = "The item’s title", "题目名称";
    points() = "Points", "分值";
    goal() = "Goal", "目标";
    win() = "Win", "获胜";
    draw() = "Draw or win", "不输";
    reach_a_score() = "Reach a score", "达到分数";
    score() = "Score", "目标分数";
    games(all) = "In how many of {all} games", "{all} 局中至少几局达标";
    common() = "The same board for everyone", "全班使用同一棋盘";
    another_board() = "Another board", "换一个棋盘";
    one_of_many() = "An example: each try gets another board.", "仅为示例，每次尝试的棋盘都不同。";
    has_luck() = "A pupil may have to guess on such a board.", "这样的棋盘可能需要猜，运气会影响成绩。";
    statement() = "What the program must do", "题目描述";
    starter() = "Starter code", "初始代码";
    input(case) = "Input {case}", "输入 {case}";
    output(case) = "Output {case}", "期望输出 {case}";
    hide_case(case) = "Hide case {case}", "隐藏用例 {case}";
    remove_case(case) = "Remove case {case}", "删除用例 {case}";
    add_case() = "Add a case", "添加用例";
    try_cases() = "Try a solution", "试做并核对用例";
    hidden_note() =
        "Hidden cases are not in what pupils get. Without any, printing the answers would pass.",
        "隐藏用例不会发给学生。如果没有隐藏用例，直接打印答案也能得分。";

    give_out() = "2. Give it out", "2. 发给学生";
    expects_nothing(case) =
        "Case {case} has no output, so only a program that prints nothing passes it.",
        "用例 {case} 没有填期望输出，程序什么都不输出才算通过。";
    link() = "Link", "链接";
    link_note() =
        "The link holds the assignment. After a change, send the new one: pupils keep their work.",
        "作业内容就在链接里。修改后请重新发送链接，学生已做的不会丢失。";
    long_link() =
        "A chat may cut a link this long. Send the file for pupils, which opens it.",
        "链接较长，聊天软件可能会截断。建议发送学生版文件，双击即可打开。";
    preview() = "Preview as a pupil", "以学生身份预览";
    a_pupil() = "Preview", "预览";
    project() = "Enlarge for the class", "放大投屏";
    save_for_pupils() = "File for pupils", "学生版文件";
    scorm() = "SCORM package", "SCORM 课件包";
    scorm_note() =
        "A platform takes its score from the pupil’s browser, without hidden cases.",
        "教学平台记录的分数来自学生的浏览器，不含隐藏用例。";
    in_a_page() = "Put it in a course page", "嵌入课程网页";
    iframe() = "Iframe, for a learning platform", "iframe 代码（用于教学平台）";
    needs_embed() =
        "It needs embed.html, from Download on the menu, beside the script.",
        "需要把 embed.html（可在菜单的“下载”中获取）放在脚本旁边。";
    element() = "Element, for a page that allows scripts", "元素代码（用于允许脚本的网页）";

    mark_it() = "3. Mark it", "3. 批改";
    own_copy_note() =
        "This draft, with its hidden cases, is only in this browser. Save your copy to mark elsewhere.",
        "草稿和隐藏用例只保存在这个浏览器里。要在别处批改，请保存教师版文件。";
    go_to_marks() = "Mark hand-ins", "批改这份作业";
    save_own_copy() = "Save your copy", "保存教师版文件";
    own_copy_name(title) = "{title}_teacher.txt", "{title}_教师版.txt";
}
