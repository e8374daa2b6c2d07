//! Lines of C on the page, and the functions that they call.

use crate::learn::lessons::words::stepper as say;
use crate::learn::workshop::highlight::{Kind, Lexer};
use crate::text::Text;
use crate::ui::kit::message::LessonMessage;
use crate::ui::kit::*;

/// The name and the text of each function outside the listing. As a screen, it shows one of them.
#[derive(Clone, Default)]
pub struct Functions {
    pub all: Vec<(String, String)>,
    pub shown: usize,
}

impl Functions {
    pub fn at(self, shown: usize) -> Self {
        Self { shown, ..self }
    }

    /// Fills `line` with `text`. Keywords and comments are set apart, and a call is a button.
    pub fn coloured(&self, line: Node, text: &str, lexer: &mut Lexer) -> Node {
        let line = lexer.pieces(text).into_iter().fold(line, |line, (kind, piece)| {
            match (kind, self.all.iter().position(|(name, _)| name == piece)) {
                (Kind::Keyword, _) => line.child(el("b").text(piece)),
                (Kind::Comment, _) => line.child(el("i").text(piece)),
                (Kind::Function, Some(place)) => {
                    let call = el("button.lesson-call").attr("type", "button").text(piece);
                    line.child(
                        call.attr("aria-haspopup", "dialog").on(LessonMessage::Function(place)),
                    )
                }
                _ => line.text(piece),
            }
        });
        // The line break makes the listing real text, which can be copied into an editor.
        line.text('\n')
    }
}

/// The box that holds lines of code.
pub fn frame(lines: Node) -> Node {
    el("pre.lesson-code")
        .attr("tabindex", 0)
        .attr("role", "group")
        .label(say::listing())
        .attr("part", "listing")
        .child(lines.attr("translate", "no"))
}

impl Screen for Functions {
    fn view(&self, _cx: &Context) -> Node {
        let (mut others, mut lexer) = (self.clone(), Lexer::default());
        others.all[self.shown].0.clear();
        let lines = self.all[self.shown].1.split('\n');
        frame(el("code").children(lines.map(|it| others.coloured(el("span.line"), it, &mut lexer))))
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        let Event::Message(Message::Lesson(LessonMessage::Function(place)), _) = event else {
            return Change::None;
        };
        cx.push(self.clone().at(*place));
        Change::Page
    }

    fn title(&self) -> Text {
        Text::of(self.all[self.shown].0.clone() + "()")
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
