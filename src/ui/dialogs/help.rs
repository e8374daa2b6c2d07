//! A game's rules and keys, and its board as text.

use crate::game::{Controls, Kind};
use crate::play::controller::Controller;
use crate::text::Text;
use crate::ui::kit::{words as say, *};

pub struct HelpDialog {
    kind: &'static Kind,
    controls: Controls,
    allows_assist: bool,
    /// There is none while a pause hides the board.
    board: Option<String>,
}

impl HelpDialog {
    pub fn new(controller: &Controller) -> Self {
        let session = controller.session();
        let board = (!controller.hides_board()).then(|| session.game().to_text());
        Self {
            kind: session.recipe().kind,
            controls: controller.controls(),
            board,
            allows_assist: session.allows_assist(),
        }
    }

    fn keys(&self) -> Node {
        let mut keys = el("dl.keys").child(key(say::key_arrows(), say::does_move()));
        if self.controls == Controls::Cursor {
            let names = Text::list([Text::of("K"), Text::of("Enter"), say::key_space()]);
            keys = keys.child(key(names, say::does_pick()));
        } else if self.kind.actions.iter().all(|action| action.key != "Space") {
            keys = keys.child(key(say::key_space(), say::pause()));
        }
        for action in self.kind.actions {
            let name = match action.key {
                "Space" => say::key_space(),
                code => Text::of(code.trim_start_matches("Key")),
            };
            keys = keys.child(key(name, (action.help)()));
        }
        let listed = if self.allows_assist { &KEYS[..] } else { &KEYS[ASSISTING..] };
        keys.children(listed.iter().map(|(name, does)| key(Text::of(name), does())))
    }
}

/// The keys of every game. So many of them, at the start, assist.
const ASSISTING: usize = 3;
const KEYS: [(&str, crate::text::Phrase); 12] = [
    ("H", say::hint),
    ("Ctrl+Z", say::undo),
    ("Ctrl+Y", say::redo),
    ("P", say::pause),
    ("R", say::does_read),
    ("T", say::board_as_text),
    ("/", say::type_a_move),
    ("+ −", say::does_zoom),
    ("N", say::does_next),
    ("F2", say::new_game),
    ("F", say::set_up),
    ("Esc", say::menu),
];

fn key(name: Text, does: Text) -> Node {
    el("div")
        .child(el("dt").child(el("kbd").attr("translate", "no").text(name)))
        .child(el("dd").text(does))
}

impl Screen for HelpDialog {
    fn view(&self, cx: &Context) -> Node {
        let words = self.kind.words;
        let board =
            self.board.as_ref().map(|board| copyable("board-text", say::board_as_text(), board));
        el("div.stack")
            .children(words.rules.iter().map(|rule| el("p").text(rule())))
            .child(el("p").text(self.kind.prompt(cx.device)))
            .child(el("p").text((words.moves)()))
            .maybe(self.allows_assist.then(|| el("p").text(say::costs_a_best())))
            .child(el("h3").text(say::keys()))
            .child(self.keys())
            .maybe(board)
    }

    fn update(&mut self, _event: Event, _cx: &mut Context) -> Change {
        Change::None
    }

    fn title(&self) -> Text {
        say::how_to_play(self.kind.title())
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
