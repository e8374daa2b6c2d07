//! What is said where a host may have blocked something without a word.

crate::text::messages! {
    no_file(name) =
        "No {name} in your downloads? Some apps and frames block them.",
        "没有下载到 {name}？有些应用和内嵌页面会拦截下载。";
    no_tab() =
        "No new tab? Some apps and frames block them.",
        "没有打开新标签页？有些应用和内嵌页面会拦截。";
    copy_instead() = "Copy this instead", "可以改为复制这段文本";
}
