//! A game as links, as a record and as a file: for sharing it, or handing it in.

use crate::game::notation::write_cell;
use crate::game::{AnyMove, Kind, Options};
use crate::play::Session;
use crate::text::Text;
use crate::ui::kit::message::DialogMessage;
use crate::ui::kit::{words as say, *};

pub struct ShareDialog {
    kind: &'static Kind,
    board: Options,
    board_text: String,
    record: String,
}

impl ShareDialog {
    pub fn new(session: &Session) -> Self {
        let (recipe, game) = (session.recipe(), session.game());
        let mut board = recipe.options();
        // Where the first move decided the board, the link has to make that move too.
        if let Some(first) = game.facts().opening.and_then(AnyMove::cell) {
            board.set("at", &write_cell(first));
        }
        Self {
            kind: recipe.kind,
            board,
            board_text: game.to_text(),
            record: session.record().to_line(),
        }
    }
}

impl Screen for ShareDialog {
    fn view(&self, cx: &Context) -> Node {
        let whole_game = cx.link(&Options::default().with("record", &self.record));
        let save = tool("button", Icon::SAVE, say::save_file()).on(DialogMessage::Save);
        el("div.stack")
            .child(copyable("board-link", say::same_board(), &cx.link(&self.board)))
            .child(copyable("game-link", say::whole_game(), &whole_game))
            .child(copyable("record", say::record(), &self.record))
            .child(el("p.note").text(say::record_note()))
            .child(el("div.row").child(save))
            .child(copyable("board-text", say::board_as_text(), &self.board_text))
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        if let Event::Message(Message::Dialog(DialogMessage::Save), _) = event {
            let name = [self.kind.name, "-record.txt"].concat();
            cx.perform(Effect::Download(name, [&self.record, "\n"].concat()));
        }
        Change::None
    }

    fn title(&self) -> Text {
        say::share()
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
