//! The teacher's tools in the page: the builder and the checker.

crate::text::messages! {
    for_teachers() = "For teachers", "教师工具";
    builder() = "Set an assignment", "布置作业";
    builder_blurb() =
        "Games, questions and C exercises in one link, or four weeks ready to edit.",
        "把游戏、问答和编程题放进一个链接，也有现成的四周作业可用。";
    checker() = "Check hand-ins", "批改作业";
    checker_blurb() =
        "Paste or drop what your class sent. Get the marks, with each game and program to look into.",
        "粘贴或拖入学生交来的内容，得到成绩表，对局可以回放，程序可以调试。";

    code() = "QR code of the link", "链接的二维码";
    too_long_for_code(length, most) =
        "This link is too long for a QR code: it has {length} characters, and {most} fit.",
        "链接太长，无法生成二维码：共 {length} 个字符，上限是 {most} 个。";
    opened_from_file() =
        "This arcade was opened from a file, so pupils’ devices cannot follow the link.",
        "当前打开的是本地文件，学生的设备打不开这个链接。";
    opened_from_localhost() =
        "This address works only on this computer, so pupils’ devices cannot follow the link.",
        "当前地址只在本机有效，学生的设备打不开这个链接。";
    put_it_online() =
        "Put the arcade on a web server, and set the assignment there.",
        "请把游戏厅放到网站上，再从那里布置作业。";

    hand_ins() = "Hand-ins", "学生的提交";
    list_note() =
        "Paste from a spreadsheet or a chat, or drop files here: text, CSV, Excel, Word, mails or \
         a zip. Nothing leaves this device.",
        "可以从表格或群聊里粘贴，也可以拖入文本、CSV、Excel、Word、邮件或 zip 文件。\
         所有内容只在本机处理。";
    choose_files() = "Choose files", "选择文件";
    files_given(first, count) = "{count} {count:file|files}: {first}", "{count} 个文件：{first}";
    clear() = "Clear", "清空";
    how_read() = "How it was read", "读取方式";
    encoding() = "Encoding", "编码";
    name_column() = "Name column", "姓名所在列";
    id_column() = "Student ID column", "学号所在列";
    automatic() = "Automatic", "自动识别";
    list() =
        "An assignment’s hand-ins, or names with their games’ records",
        "作业的提交内容，或者姓名加对局记录";
    list_example() = "GlassHandIn1…\nName, ga1.mines.1.…", "GlassHandIn1…\n姓名，ga1.mines.1.…";
    long_list(size) =
        "A list of {size} kB is loaded, too long to show here.",
        "已载入 {size} kB 的名单，内容太长，不在此显示。";
    task_link() = "The task’s link (optional)", "任务链接（选填）";
    task_example() = "Without it, any game counts", "不填则不限游戏和棋盘";
    no_task() =
        "The task’s link names no game. Paste the link that you gave out, or leave the box empty.",
        "任务链接里没有指定游戏。请粘贴发给学生的那个链接，或者留空。";
    bad_task() = "The task’s link cannot be used.", "任务链接有误。";
    check() = "Check", "开始批改";

    results() = "Results", "批改结果";
    reading() = "Reading the list…", "正在读取名单…";
    checking(done, total) = "Checked {done} of {total}…", "已批改 {done}/{total} 份…";
    outcomes(won, lost, drawn, unfinished) =
        "Of those: {won} won, {lost} lost, {drawn} drawn, {unfinished} unfinished.",
        "其中胜 {won} 份，负 {lost} 份，平 {drawn} 份，未完成 {unfinished} 份。";
    show() = "Show", "显示";
    all() = "All", "全部";
    not_valid() = "Not valid", "无效";
    identical() = "Identical", "雷同";
    counted(label, count) = "{label} ({count})", "{label}（{count}）";
    no_such_rows() = "There are none.", "没有这样的记录。";
    rows_shown(first, last, count) =
        "{first}–{last} of {count}",
        "第 {first}–{last} 份，共 {count} 份";
    previous_page() = "Previous page", "上一页";
    next_page() = "Next page", "下一页";
    watch_game_of(name) = "Watch {name}", "回放 {name} 的对局";
    export_marks() = "Export marks for Excel", "导出 Excel 成绩表";
    marks_name() = "marks.xlsx", "成绩表.xlsx";
    export() = "Export CSV", "导出 CSV";
    csv_name() = "results.csv", "批改结果.csv";
}
