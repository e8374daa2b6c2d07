//! Checking a class's hand-ins.

crate::text::messages! {
    name() = "Name", "姓名";
    student_id() = "Student ID", "学号";
    mark() = "Mark", "成绩";
    games() = "Games", "局数";
    in_doubt() = "In doubt", "存疑";
    valid() = "Valid", "是否有效";
    on_task() = "On task", "符合任务";
    result() = "Result", "结果";
    seconds() = "Seconds", "用时（秒）";
    assisted() = "Assisted", "使用辅助";
    same_as() = "Same as", "与谁相同";
    problem() = "Problem", "问题";
    watch() = "Watch", "回放";
    yes() = "yes", "是";
    no() = "no", "否";
    unfinished() = "unfinished", "未完成";
    won() = "won", "胜";
    lost() = "lost", "负";
    drawn() = "drawn", "平";
    link_too_long() = "The link is too long for a spreadsheet.", "链接太长，表格放不下。";

    tally(valid, rows) = "Valid: {valid} of {rows}.", "共 {rows} 份，有效 {valid} 份。";
    what_it_proves() =
        "A record proves legal play and no more: not who played, nor the time, nor that no help \
         was used.",
        "对局记录只能证明每一步都合乎规则，不能证明是谁玩的、用时是否属实，\
         也不能证明没有借助外力。";

    other_task(given, wanted) =
        "This is not the task: the record has {given}, but the task has {wanted}.",
        "这不是布置的任务：记录里是 {given}，而任务是 {wanted}。";
    without_option(name) = "no “{name}”", "“未设置 {name}”";
    assisted_against_the_task() =
        "This is not the task: the game was assisted, but the task has assist=off.",
        "这不是布置的任务：本局使用了辅助，而任务要求 assist=off。";
    empty_list() =
        "The list has no hand-ins. Give one name and one record or link a row.",
        "名单里没有内容。请每行填写一个姓名和一条对局记录或链接。";
    too_many_rows(lines, cells) =
        "The list is too long: the limit is {lines} lines, with {cells} cells in all.",
        "名单太长，上限是 {lines} 行，总共 {cells} 个单元格。";
    empty_roster() =
        "The roster has no names. Give a name a row, with its student ID if you like.",
        "花名册里没有姓名。请每行填写一个姓名，可以带上学号。";
    too_much_work() =
        "Not replayed: the game, or the list up to it, takes more work than one check allows.",
        "未回放：这一局或它之前的名单，计算量超出了一次批改的上限。";

    pasted_text() = "Pasted text", "粘贴的文字";
    and_more(file, count) = "{file} and {count} more", "{file} 及另外 {count} 个文件";
    how_read(file, how) = "{file}: {how}", "{file}：{how}";
    read_as(encoding) = "Read as {encoding}.", "按 {encoding} 编码读取。";
    names_from(column) = "Names from column {column}.", "姓名取自“{column}”列。";
    ids_from(column) = "Student IDs from column {column}.", "学号取自“{column}”列。";
    no_columns() =
        "Names from the text, its sender or the file’s name.",
        "姓名取自正文、发件人或文件名。";
    no_such_column(wanted, columns) =
        "There is no column “{wanted}”. There are: {columns}.",
        "没有“{wanted}”这一列。现有的列是：{columns}。";
    check_name(line, file) =
        "Check the name: {file}, line {line}.",
        "请核对姓名：{file}，第 {line} 行。";
    doubts(count) = "{count} {count:name is|names are} in doubt.", "有 {count} 个姓名存疑。";
}
