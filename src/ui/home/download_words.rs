//! The arcade's own files, offered for download.

crate::text::messages! {
    title() = "Download", "下载";
    introduction() =
        "Take the arcade with you. These files need no account and no network.",
        "把游戏厅带走。这些文件不需要账号，也不需要联网。";
    single_file() =
        "The whole arcade in one file. Open it with a double click.",
        "整个游戏厅都在这一个文件里，双击即可打开。";
    script() =
        "For your own page. Put it beside the page, and add these two lines:",
        "用于你自己的网页。把它放在网页旁边，再加上这两行：";
    frame() =
        "For a site that takes only an iframe. Put it beside glass-arcade.js.",
        "用于只允许 iframe 的网站。把它放在 glass-arcade.js 旁边。";
    two_lines() = "Two lines of HTML", "两行 HTML";
}
