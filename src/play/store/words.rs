//! Saved data.

crate::text::messages! {
    unavailable() =
        "This browser is not saving your progress: its storage is blocked or full. You can play \
         on, and export your data from Settings.",
        "浏览器的存储被禁用或已满，进度无法保存。你可以继续玩，也可以在“设置”里导出数据。";
    damaged() =
        "Some saved data was damaged. It has been kept aside, and the rest is fine.",
        "部分存档已损坏，已另行保留；其余数据不受影响。";
    newer() =
        "Some saved data comes from a newer version of Glass Arcade. It has been left as it is.",
        "部分存档来自更新版本的 Glass Arcade，已原样保留。";
    file_too_large(megabytes) =
        "The file is too large: the limit is {megabytes} MB.",
        "文件太大，上限是 {megabytes} MB。";
    file_unreadable() = "The file could not be read.", "无法读取这个文件。";
    not_a_data_file() =
        "This is not a file that Export made: it has no line “Glass Arcade data”.",
        "这不是通过“导出”得到的文件：里面没有“Glass Arcade data”这一行。";
    too_many_entries(most) =
        "The file has more than {most} entries.",
        "文件中的条目超过了 {most} 条。";
    file_newer() =
        "The file comes from a newer version of Glass Arcade. Nothing was imported.",
        "这个文件来自更新版本的 Glass Arcade，未导入任何内容。";
    line_damaged(line) =
        "Line {line} of the file is damaged. Nothing was imported.",
        "文件第 {line} 行已损坏，未导入任何内容。";
    entries_missing(count) =
        "The file should have exactly {count} entries, so it was cut off or edited. Nothing was \
         imported.",
        "文件应当正好有 {count} 条记录，可能被截断或修改过，未导入任何内容。";
    imported(count) = "Imported {count} {count:entry|entries}.", "已导入 {count} 条记录。";
    parted_on_import(count) =
        "{count} {count:game has|games have} gone another way here. Both ways are in Saved games.",
        "有 {count} 局与本机的走法不同，两种走法都保留在“存档”里。";
    parted() =
        "This board has also been played another way. Both games are kept in Saved games.",
        "这个棋盘还有另一种走法。两局都保留在“存档”里。";
    caught_up() =
        "This game had gone further elsewhere, and is now up to date.",
        "这一局在别处又往下玩过，现已同步到最新进度。";
}
