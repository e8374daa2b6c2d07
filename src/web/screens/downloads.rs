//! The arcade's own files, so that a teacher never needs Rust.

use crate::text::{Text, downloads as say, page};
use crate::web::context::Context;
use crate::web::dom::{Icon, Node, button, copyable, el, tool};
use crate::web::exports::shell;
use crate::web::platform::download;
use crate::web::screen::{Event, Screen};

const DOWNLOAD: Icon = Icon("M12 4v11m-4-4 4 4 4-4M5 20h14");
const TWO_LINES: &str = "<script src=\"glass-arcade.js\"></script>\n\
                         <glass-arcade game=\"mines\" preset=\"beginner\"></glass-arcade>";

pub struct DownloadSheet;

/// The action of [`offer`].
#[derive(Clone)]
pub struct OpenDownloads;

#[derive(Clone, Copy)]
enum Action {
    Save(&'static str),
    Copy,
}

/// The button that leads here. A guest has none, since its host's bundler may have rewritten the script.
pub fn offer(cx: &Context) -> Option<Node> {
    cx.host.is_page.then(|| tool("button", DOWNLOAD, say::title()).on(OpenDownloads))
}

fn file(name: &'static str, purpose: Text) -> Node {
    let save = tool("button", DOWNLOAD, Text::of(name)).on(Action::Save(name));
    el("div.field").child(el("div.row").child(save)).child(el("p").text(purpose))
}

impl Screen for DownloadSheet {
    fn view(&self, _cx: &Context) -> Node {
        let copy = button("button", page::copy()).on(Action::Copy);
        el("div.stack")
            .child(el("p.note").text(say::introduction()))
            .child(file("glass-arcade.html", say::single_file()))
            .child(file("glass-arcade.js", say::script()))
            .child(copyable("two-lines", say::two_lines(), TWO_LINES, copy))
            .child(file("embed.html", say::frame()))
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> bool {
        match (event.action(), shell()) {
            (Some((Action::Save(name), _)), Some(shell)) => download(name, &shell.own_file(name)),
            (Some((Action::Copy, _)), _) => cx.copy("two-lines"),
            _ => return false,
        }
        true
    }

    fn title(&self) -> Text {
        say::title()
    }

    fn is_sheet(&self) -> bool {
        true
    }
}
