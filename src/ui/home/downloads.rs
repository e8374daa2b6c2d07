//! The arcade's own files, so that a teacher never needs Rust.

use super::download_words as say;
use crate::catalog::GAMES;
use crate::text::Text;
use crate::ui::kit::message::{DialogMessage, HomeMessage};
use crate::ui::kit::*;

pub struct DownloadDialog;

/// The button that leads here. A guest has none, since its host's bundler may have rewritten the
/// script.
pub fn offer(cx: &Context) -> Option<Node> {
    cx.is_page.then(|| tool("button", Icon::SAVE, say::title()).on(HomeMessage::Downloads))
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
            .child(el("p.note").text(say::introduction()))
            .child(file("glass-arcade.html", say::single_file()))
            .child(file("glass-arcade.js", say::script()))
            .child(copyable("two-lines", say::two_lines(), &two_lines))
            .child(file("embed.html", say::frame()))
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        if let Event::Message(Message::Dialog(DialogMessage::Download(name)), _) = event {
            cx.perform(Effect::DownloadOwn(name));
        }
        Change::None
    }

    fn title(&self) -> Text {
        say::title()
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
