//! The marks' screen.

crate::text::messages! {
    marks() = "Marks", "成绩";
    marks_of(title) = "Marks for {title}", "{title} 成绩";
    hand_ins() = "Hand-ins", "学生的提交";
    paste_here() =
        "Paste a chat or mails, or drop files, zips or a folder of C files. Nothing leaves this device.",
        "粘贴群聊或邮件，或拖入文件、压缩包、C 源文件夹。所有内容只在本机处理。";
    mark() = "Mark", "开始批改";
    choose_files() = "Choose files", "选择文件";
    taken(count) = "{count} {count:file or paste|files and pastes} so far.", "已加入 {count} 份文件或文本。";
    clear() = "Clear", "清空";
    roster() = "Roster", "学生名单";
    roster_of(count) = "Roster of {count}", "学生名单（{count} 人）";
    roster_here() = "An ID and a name on each line", "每行一个学号和姓名";
    use_roster() = "Use this roster", "使用这份名单";

    marking(done, total) = "Marked {done} of {total} answers…", "已批改 {done}/{total} 题…";
    stop() = "Stop", "停止";
    nothing_from(names) = "No whole hand-in from: {names}.", "没有收到完整提交：{names}。";
    and_more(count) = "And {count} more.", "另有 {count} 条。";
    which_counts() = "Of several hand-ins", "多次提交时";
    best() = "Best", "取最高分";
    latest() = "Latest", "取最后一次";
    export() = "Export for Excel", "导出 Excel";
    table() = "Table of marks", "成绩表";
    not_marked() = "Not marked", "未批改";
    tries(count) = "{count} tries", "尝试 {count} 次";
    answer_of(name, item) = "{name}, {item}", "{name}，{item}";
    points_of(name, place) = "{name}, item {place}:", "{name}，第 {place} 题：";
    out_of(points) = "of {points} points.", "分，满分 {points}。";
    more_rows() = "Show more rows", "显示更多";
    most_failed() = "Failed most often", "错得最多的检查";
    alike() = "Programs that differ only in names and layout", "除命名和排版外相同的程序";
}
