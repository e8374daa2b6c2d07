//! The `arcade` command.

crate::text::messages! {
    menu_entry(number, title, blurb) =
        "  {number}. {title}: {blurb}",
        "  {number}. {title}：{blurb}";
    choose(last) =
        "Type a number from 1 to {last}, with any options (such as: 1 preset=beginner), or 0 to \
         leave.",
        "请输入 1 到 {last} 选择游戏，后面可以加选项（例如：1 preset=beginner）；输入 0 退出。";
    not_on_the_menu() = "That is not on the menu.", "菜单里没有这一项。";
    json_needs_command() =
        "--json needs a command, such as: arcade play mines --json",
        "--json 要和命令一起使用，例如：arcade play mines --json";

    listed_stage(names, title, topics) = "{names}{title} ({topics})", "{names}{title}（{topics}）";
    would_overwrite(path) =
        "{path} is there already, with other contents. Choose another folder.",
        "{path} 已经存在，而且内容不同。请换一个文件夹。";
    check_passed(name) = "passed  {name}", "通过    {name}";
    check_failed(name) = "FAILED  {name}", "未通过  {name}";
    checks_passed(passed, all) = "{passed} of {all} checks passed.", "{all} 项检查，通过 {passed} 项。";

    title(game, setup, seed) = "{game} · {setup} (seed {seed})", "{game} · {setup}（种子 {seed}）";
    beside(left, right) = "{left}   {right}", "{left}   {right}";
    more_help() =
        "Type help for the rules, or quit to leave.",
        "输入 help 查看规则，输入 quit 退出。";
    commands() =
        "new deals a new board, record prints the game so far as one line, and quit leaves.",
        "new 开始新的一局，record 把本局输出为一行对局记录，quit 退出。";
    assists() =
        "undo, redo, restart and hint mark the game as assisted.",
        "undo（撤销）、redo（重做）、restart（重来）和 hint（提示）会把本局标记为使用过辅助。";
    suggested(next) = "To follow the hint, type: {next}", "按提示走，请输入：{next}";
    trapped() = "There is no longer a way to win from here.", "从这里已经无法获胜了。";
    record_is(record) = "Record: {record}", "对局记录：{record}";
    what_next() =
        "Type new for another game, or quit to leave.",
        "输入 new 再来一局，输入 quit 退出。";
    was_assisted() = "This game was assisted.", "本局使用过辅助。";

    seed_heading(seed) = "Seed {seed}", "种子 {seed}";
    board_is_open(option) =
        "This board depends on the first move. Give that as an option, such as {option}.",
        "这种棋盘取决于第一步，请用选项给出，例如 {option}。";

    no_analysis(game, others) =
        "{game} has no board to analyze. These games have: {others}. To see its built-in player, \
         try: arcade run {game}",
        "{game} 没有可供分析的棋盘。可以分析的游戏有：{others}。想看内置玩家的表现，请用：\
         arcade run {game}";
    no_such_analysis_option(name, game, known) =
        "arcade analyze {game} has no option called {name}. Its options are {known}.",
        "arcade analyze {game} 没有名为 {name} 的选项。可用的选项有：{known}。";

    cannot_read(name, reason) = "Cannot read “{name}”: {reason}.", "无法读取“{name}”：{reason}。";
    cannot_write(name, reason) =
        "Cannot write to “{name}”: {reason}.",
        "无法写入“{name}”：{reason}。";
    too_large(name, most) =
        "“{name}” is too large: the limit is {most} bytes.",
        "“{name}”太大，上限是 {most} 字节。";
    no_assignment(name) =
        "{name} is no assignment. Give the file that “Save your copy” writes, or the link.",
        "{name} 不是作业。请给出“保存教师版文件”得到的文件，或作业链接。";
    not_text(name) =
        "“{name}” is a workbook or an archive, not text. Save it as CSV or plain text first.",
        "“{name}”是工作簿或压缩包，不是文本。请先另存为 CSV 或纯文本。";
    line_too_long(most) =
        "The line is too long: the limit is {most} bytes.",
        "这一行太长，上限是 {most} 字节。";
    not_a_pair(word) =
        "“{word}” is not an option. Write options as name=value.",
        "“{word}”不是选项。选项要写成“名称=值”。";
}
