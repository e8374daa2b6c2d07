//! A game as links, as a record and as a file: for sharing it, or handing it in.

use crate::games::notation::write_cell;
use crate::games::{Move, Options};
use crate::play::Session;
use crate::text::{Text, page as say};
use crate::web::context::Context;
use crate::web::dom::{Icon, Node, button, copyable, el, tool};
use crate::web::platform::download;
use crate::web::screen::{Event, Screen};

pub struct ShareSheet {
    board: Options,
    board_text: String,
    record: String,
}

#[derive(Clone, Copy)]
enum Action {
    Copy(&'static str),
    Save,
}

impl ShareSheet {
    pub fn new(session: &Session) -> Self {
        let mut board = session.recipe().options();
        // Where the first move decided the board, the link has to make that move too.
        if let Some(Move::Pick(first)) = session.game().opening() {
            board.set("at", &write_cell(first));
        }
        Self { board, board_text: session.game().to_text(), record: session.record().to_line() }
    }
}

pub fn save_record(game: &str, record: &str) {
    download(&[game, "-record.txt"].concat(), &[record, "\n"].concat());
}

impl Screen for ShareSheet {
    fn view(&self, cx: &Context) -> Node {
        let field = |id, label, text: &str| {
            copyable(id, label, text, button("button", say::copy()).on(Action::Copy(id)))
        };
        el("div.stack")
            .child(field("board-link", say::same_board(), &cx.link(&self.board)))
            .child(field(
                "game-link",
                say::whole_game(),
                &cx.link(&Options::default().with("record", &self.record)),
            ))
            .child(field("record", say::record(), &self.record))
            .child(el("p.note").text(say::record_note()))
            .child(
                el("div.row").child(tool("button", Icon::SAVE, say::save_file()).on(Action::Save)),
            )
            .child(field("board-text", say::board_as_text(), &self.board_text))
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> bool {
        match event.action() {
            Some((Action::Copy(id), _)) => cx.copy(id),
            Some((Action::Save, _)) => {
                save_record(self.board.get("game").unwrap_or_default(), &self.record)
            }
            None => return false,
        }
        true
    }

    fn title(&self) -> Text {
        say::share()
    }

    fn is_sheet(&self) -> bool {
        true
    }
}
