//! What the workshop says of programs, their files and their memory.

crate::text::messages! {
    hello() = "My program", "我的程序";
    small_snake() = "A small Snake", "小小贪吃蛇";
    broken_list() = "A linked list that crashes", "会崩溃的链表";
    bot_for(game) = "A bot for {game}", "{game}机器人";

    too_large(kilobytes, files) =
        "That is too large. A program may have {kilobytes} kB of text, in at most {files} files.",
        "内容太大了。一个程序最多 {kilobytes} kB、{files} 个文件。";
    bad_name(name) =
        "“{name}” cannot be a file's name. It must end in .c, .h or .cpp, and have none of \\ : * \
         ? \" < > |.",
        "“{name}”不能用作文件名。文件名要以 .c、.h 或 .cpp 结尾，并且不能含有 \\ : * ? \" < > |。";
    name_taken(name) =
        "There is a file called “{name}” already.",
        "已经有一个名为“{name}”的文件了。";
    damaged() =
        "This program is damaged. If it came in a link, the link may have been cut short.",
        "这个程序已损坏。如果它来自链接，可能是链接没有复制完整。";
    newer() =
        "This program comes from a newer version of the arcade. Reload the page to update it.",
        "这个程序来自更新版本的游戏厅，请刷新页面后再试。";
    not_text(name) =
        "“{name}” is not text, so it cannot be C.",
        "“{name}”不是文本文件，不可能是 C 代码。";
    no_source() =
        "There is no .c, .h or .cpp file among those. If you have a zip, unpack it first.",
        "其中没有 .c、.h 或 .cpp 文件。如果是压缩包，请先解压。";

    dangling() = "dangling", "野指针";
    block(number) = "block {number}", "第 {number} 块";
    block_from(line) = "line {line}", "第 {line} 行分配";
}
