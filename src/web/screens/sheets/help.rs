//! A game's rules and keys, and its board as text.

use crate::games::{Controls, Kind};
use crate::play::Session;
use crate::text::{Text, page as say};
use crate::web::context::Context;
use crate::web::dom::{Node, button, copyable, el};
use crate::web::screen::{Event, Screen};

pub struct HelpSheet {
    kind: &'static dyn Kind,
    controls: Controls,
    /// There is none while a pause hides the board.
    board: Option<String>,
}

#[derive(Clone)]
struct CopyBoard;

impl HelpSheet {
    pub fn new(session: &Session, is_veiled: bool) -> Self {
        Self {
            kind: session.recipe().kind,
            controls: session.game().controls(),
            board: (!is_veiled).then(|| session.game().to_text()),
        }
    }

    fn keys(&self, cx: &Context) -> Vec<(Text, Text)> {
        let mut keys = vec![(say::key_arrows(), say::does_move())];
        match self.controls {
            Controls::Cursor { flags } => {
                keys.push((
                    Text::list([Text::of("K"), Text::of("Enter"), say::key_space()]),
                    say::does_pick(),
                ));
                keys.extend(flags.then(|| (Text::of("J"), say::does_flag())));
            }
            Controls::Steps { swaps: true } => keys.push((say::key_space(), say::swap())),
            _ => keys.push((say::key_space(), say::pause())),
        }
        let helping = [("H", say::hint()), ("Ctrl+Z", say::undo()), ("Ctrl+Y", say::redo())];
        let always = [
            ("P", say::pause()),
            ("R", say::does_read()),
            ("T", say::board_as_text()),
            ("+ −", say::does_zoom()),
            ("N", say::does_next()),
            ("F", say::set_up()),
            ("Esc", say::menu()),
        ];
        let others = helping.into_iter().filter(|_| cx.settings.assist).chain(always);
        keys.extend(others.map(|(key, does)| (Text::of(key), does)));
        keys
    }
}

impl Screen for HelpSheet {
    fn view(&self, cx: &Context) -> Node {
        let words = self.kind.words();
        let paragraphs = words.rules.into_iter().chain([self.kind.prompt(cx.device), words.moves]);
        let key = |(key, does)| {
            el("div").child(el("dt").child(el("kbd").text(key))).child(el("dd").text(does))
        };
        el("div.stack")
            .children(paragraphs.map(|text| el("p").text(text)))
            .child(el("h3").text(say::keys()))
            .child(el("dl.keys").children(self.keys(cx).into_iter().map(key)))
            .maybe(self.board.as_ref().map(|board| {
                copyable(
                    "board-text",
                    say::board_as_text(),
                    board,
                    button("button", say::copy()).on(CopyBoard),
                )
            }))
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> bool {
        event.action::<CopyBoard>().map(|_| cx.copy("board-text")).is_some()
    }

    fn title(&self) -> Text {
        say::how_to_play(self.kind.words().title)
    }

    fn is_sheet(&self) -> bool {
        true
    }
}
