//! The workshop's screens.

pub(super) use crate::learn::workshop::words::{block, bot_for};

crate::text::messages! {
    workshop() = "C workshop", "C 语言工坊";
    a_whole_number() = "a whole number", "一个非负整数";
    no_program() =
        "run() needs the workshop. Set tool=\"workshop\" on the element.",
        "run() 只能在 C 语言工坊中使用，请给元素设置 tool=\"workshop\"。";

    code() = "Code", "代码";
    console() = "Console", "控制台";
    memory() = "Memory", "内存";
    problems() = "Problems", "问题";
    files() = "Files", "文件";
    code_of(file) = "Code of {file}", "{file} 的代码";
    paste_here() = "Paste your C here, or drop its files.", "在这里粘贴 C 代码，或把文件拖进来。";
    problem_at(line, message) = "Line {line}: {message}", "第 {line} 行：{message}";
    choose_header(name) = "Choose {name}", "选择 {name}";
    write_header(name) = "Write {name}", "新建 {name}";
    reset() = "Reset", "还原代码";

    run() = "Run", "运行";
    debug() = "Debug", "调试";
    stop() = "Stop", "停止";
    step_back() = "Step back", "后退";
    step_over() = "Over", "单步";
    step_into() = "Into", "进入";
    step_out() = "Out", "跳出";
    timeline() = "Timeline", "时间轴";
    step_of(step, steps) = "Step {step} of {steps}", "第 {step} 步，共 {steps} 步";
    line(line) = "line {line}", "第 {line} 行";
    line_of(file, line) = "line {line} of {file}", "{file} 第 {line} 行";
    running() = "Running.", "正在运行。";
    waiting() = "Waiting for input.", "正在等待输入。";
    searching() = "Looking back…", "正在往回查找…";
    paused(place) = "Paused. Next is {place}.", "已暂停，下一步：{place}。";
    stopped() = "Stopped. You can still wind it back.", "已停止，仍然可以倒回去看。";
    exited(code) =
        "It ended, with exit code {code}. You can wind it back.",
        "运行结束，返回值为 {code}。可以倒回去看。";
    crashed(place) =
        "It crashed at {place}. Step back to see how.",
        "程序崩溃了（{place}）。可以后退找原因。";
    input_ran_out(place) = "The input ran out at {place}.", "输入已经用完（{place}）。";
    faults(count) =
        "{count} {count:problem has|problems have} come up.",
        "运行中发现了 {count} 个问题。";
    not_compiled() = "It does not compile.", "编译没有通过。";
    breakpoint_set(line) = "Breakpoint at line {line}.", "已在第 {line} 行设置断点。";
    breakpoint_gone(line) = "No breakpoint at line {line}.", "已取消第 {line} 行的断点。";
    does_breakpoint() =
        "Breakpoint on this line. Or click its number",
        "在本行设置断点，也可以点行号";
    does_indent() = "More or less indentation", "增加、减少缩进";
    does_tab() =
        "Indents, once you have used the mouse. After Esc, it leaves the editor",
        "用过鼠标后，Tab 用于缩进；先按 Esc，再按 Tab 可离开编辑器";

    press_run() = "Press Run, and your program plays here.", "点“运行”，程序就会在这里跑起来。";
    fit() = "Fit it all in", "缩放到全部可见";
    console_text() = "The console as text", "控制台文本";
    type_here() = "Type here", "在这里输入";
    key_enter() = "Enter", "回车";
    too_much_input(megabytes) = "The input is over {megabytes} MB.", "输入超过了 {megabytes} MB。";
    too_much_typed(most) =
        "The console takes at most {most} characters at once.",
        "一次最多只能向控制台粘贴 {most} 个字符。";

    globals() = "Globals", "全局变量";
    heap() = "Heap, from malloc", "堆（malloc 分配）";
    more_frames() = "There are more calls below these.", "下面还有更多层调用。";
    more_blocks() = "There are more blocks than these.", "还有更多内存块没有画出。";
    in_part() = " (in part)", "（部分）";
    pointer() = "a pointer", "指针";
    points_to(name) = "points to {name}", "指向 {name}";
    freed() = "freed", "已释放";
    unset() = "never set", "未初始化";
    outside() = "out of bounds", "下标越界";
    just_read() = "just read", "刚读取";
    just_written() = "just written", "刚写入";
    variable() = "Variable", "变量";
    click_or_name() = "Click a value", "点一个值";
    last_change() = "When did this last change?", "上次何时改变？";
    pick_a_value() =
        "Click a value first, or type a name such as map[2][3].",
        "请先点一个值，或输入名字，例如 map[2][3]。";
    no_such_variable(name) = "There is no “{name}” at this line.", "在这一行找不到“{name}”。";
    pick_a_part(name) =
        "{name} holds several values. Choose one element or member.",
        "{name} 包含多个值，请选其中一个元素或成员。";
    changed_here(name, line) =
        "{name} last changed at line {line}, which is about to run.",
        "{name} 上一次是在第 {line} 行改变的，现在正要执行这一行。";
    never_changed(name) =
        "{name} has not changed since the program began.",
        "从程序开始到现在，{name} 没有变过。";

    programs() = "Your programs", "我的全部程序";
    this_program() = "This program", "当前程序";
    new_program() = "New program", "新建程序";
    open_files() = "Open files", "打开文件";
    open_folder() = "Open a folder", "打开文件夹";
    examples() = "Examples", "示例";
    where_saved() =
        "Programs are saved in this browser as you type. Export, in Settings, takes them along.",
        "程序会随时自动保存在这个浏览器里。用“设置”中的“导出”可以把它们带走。";
    lines(count) = "{count} {count:line|lines}", "{count} 行";
    just_now() = "just now", "刚刚";
    minutes_ago(count) = "{count} {count:minute|minutes} ago", "{count} 分钟前";
    hours_ago(count) = "{count} {count:hour|hours} ago", "{count} 小时前";
    days_ago(count) = "{count} {count:day|days} ago", "{count} 天前";
    other_version() = "another version", "另一个版本";
    unreadable() = "A program that cannot be read", "无法读取的程序";
    delete_program(title) = "Delete {title}", "删除{title}";
    really_delete(title) = "Delete “{title}” for good?", "确定永久删除“{title}”吗？";
    delete() = "Delete", "删除";
    spare() = "Keep", "保留";
    not_here() =
        "That program is not saved in this browser. To send one, use “Share as a link”.",
        "这个浏览器里没有保存那个程序。要把程序发给别人，请用“生成分享链接”。";
    opened_beside() =
        "Opened as a program of its own. Your other programs are kept.",
        "已作为单独的程序打开，原有的程序都还在。";
    added(names) = "Added {names}.", "已添加 {names}。";
    parted_ways() =
        "Another tab has changed this program too. Both versions are kept, in Your programs.",
        "另一个标签页也修改了这个程序。两个版本都已保留，见“我的全部程序”。";
    changed_elsewhere() =
        "This now shows the changes from your other tab.",
        "已同步另一个标签页中的修改。";

    new_file() = "Add a file", "添加文件";
    file() = "File", "文件";
    file_name() = "File name", "文件名";
    create() = "Create", "新建";
    rename() = "Rename", "重命名";
    delete_file() = "Delete this file", "删除这个文件";
    program_name() = "Name", "名称";
    download_for_windows() =
        "Download for Visual Studio or Dev-C++",
        "下载（VS、Dev-C++ 用）";
    download_as_utf8() = "Download as UTF-8", "下载（UTF-8）";
    not_gbk() =
        "GBK lacks a character in this program, so it was saved as UTF-8. Visual Studio reads \
         that, but an old Dev-C++ does not.",
        "程序里有 GBK 无法表示的字符，所以存成了 UTF-8。Visual Studio 可以正常打开，\
         旧版 Dev-C++ 会显示乱码。";
    share_link() = "Share as a link", "生成分享链接";
    program_link() = "Link to this program", "这个程序的链接";
    link_note() =
        "The whole program is inside the link. Nothing is uploaded.",
        "整个程序都装在链接里，不会上传到任何地方。";
    long_link() =
        "It is long, and a chat may cut it short. If so, send a download instead.",
        "链接较长，聊天软件可能会把它截断。遇到这种情况，请改发下载的文件。";
    runs_as() = "Runs as", "运行方式";
    console_program() = "A console program", "控制台程序";
    symbol_width() = "Width of ■ and ●", "■、● 等符号的宽度";
    two_columns() = "Two columns", "占两格";
    one_column() = "One column", "占一格";

    series(games) = "Play {games} games", "连下 {games} 局";
    series_over(bot, built_in, games) =
        "Of {games} games, your bot won {bot} and the built-in player {built_in}.",
        "共 {games} 局，你的程序胜 {bot} 局，内置玩家胜 {built_in} 局。";
    forfeits(games, reason) =
        "It forfeited {games} {games:game|games}. {reason}",
        "有 {games} 局被判负。{reason}";
    watch_worst(seed) = "Watch its worst game, seed {seed}", "观看最差的一局（种子 {seed}）";
    bot_playing(moves) =
        "Your bot has made {moves} {moves:move|moves}.",
        "你的程序已经走了 {moves} 步。";
    bot_won(moves) =
        "Your bot won, in {moves} {moves:move|moves}.",
        "你的程序赢了，共 {moves} 步。";
    bot_lost(moves) =
        "Your bot lost, after {moves} {moves:move|moves}.",
        "你的程序输了，共 {moves} 步。";
    bot_drew(moves) = "Your bot drew, after {moves} {moves:move|moves}.", "平局，共 {moves} 步。";

    task() = "Task", "任务";
    your_task() = "Your task. ", "你的任务：";
    stages() = "Stages", "课程各节";
    numbered(number, title) = "{number}. {title}", "{number}. {title}";
    done(stage) = "{stage} (done)", "{stage}（已完成）";
    marked() = " (marked)", "（已标出）";
    lesson(title) = "Lesson: {title}", "算法课堂：{title}";
    hint(number) = "Hint {number}", "提示 {number}";
    show_answer() = "Show the answer", "看答案";
    check() = "Check", "检查";
    passed() = "Passed: ", "通过：";
    failed() = "Failed: ", "未通过：";
    all_passed() = "Every check passed.", "检查全部通过。";
    some_passed(passed, all) = "{passed} of {all} checks passed.", "{all} 项检查，通过了 {passed} 项。";
    changed_since() = "The code has changed since then.", "代码后来又改过了。";
    debug_case() = "Debug this case", "调试这个例子";
    next_stage() = "Next stage", "下一节";
    code_goes_on() = "Your code goes on with you to the next stage.", "你写的代码会带到下一节。";
    play_it() = "Try it", "试一试";
    game_is_whole() = "The game is whole.", "游戏已经完整了。";
    course_done() =
        "You have finished the course, and the game is yours: play it, change it, take it home.",
        "这门课你学完了。这个游戏是你的：可以玩，可以改，也可以下载带走。";
    needs_c99() =
        "In Dev-C++ 5, add -std=c99 under Tools, Compiler Options.",
        "用 Dev-C++ 5 的话，请在“工具 → 编译选项”里加上 -std=c99。";
    keep_in_workshop() = "Go on in the workshop", "到工坊里接着改";
    other_courses() = "Other courses", "其他课程";
    start_again() = "Start this again", "重做这一题";
    start_from_model() = "Start from the course's own code", "改用课程的参考代码重做";
    copy_kept() =
        "Your earlier code is kept among the workshop's programs.",
        "原来的代码已另存到工坊的程序列表里。";
}
