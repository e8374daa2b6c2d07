//! The arcade's own files, so that a teacher never needs Rust.

use crate::catalog::GAMES;
use crate::text::Text;
use crate::ui::kit::message::{DialogMessage, HomeMessage};
use crate::ui::kit::*;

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
    two_lines_label() = "Two lines of HTML", "两行 HTML";
}

pub struct DownloadDialog;

/// The button that leads here. A guest has none, since its host's bundler may have rewritten the
/// script.
pub fn offer(cx: &Context) -> Option<Node> {
    cx.is_page.then(|| tool("button", Icon::SAVE, title()).on(HomeMessage::Downloads))
}

fn file(name: &'static str, purpose: Text) -> Node {
    let save = tool("button", Icon::SAVE, Text::of(name)).on(DialogMessage::Download(name));
    el("div.field").child(el("div.row").child(save)).child(el("p").text(purpose))
}

impl Screen for DownloadDialog {
    fn view(&self, _cx: &Context) -> Node {
        let two_lines = format!(
            "<script src=\"glass-arcade.js\"></script>\n<glass-arcade game=\"{}\"></glass-arcade>",
            GAMES[0].name
        );
        el("div.stack")
            .child(el("p.note").text(introduction()))
            .child(file("glass-arcade.html", single_file()))
            .child(file("glass-arcade.js", script()))
            .child(copyable("two-lines", two_lines_label(), &two_lines))
            .child(file("embed.html", frame()))
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        if let Event::Message(Message::Dialog(DialogMessage::Download(name)), _) = event {
            cx.perform(Effect::DownloadOwn(name));
        }
        Change::None
    }

    fn title(&self) -> Text {
        title()
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
