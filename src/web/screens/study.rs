//! A position from a file: its chances and its best move, with nothing to play.

use crate::games::{Advice, Game, Kind};
use crate::task::Task;
use crate::text::{Text, page as say};
use crate::web::board::{BoardView, Extras};
use crate::web::context::Context;
use crate::web::dom::{Icon, Node, el, icon_button, top_bar};
use crate::web::screen::{Event, Needs, Screen};

pub struct Study {
    kind: &'static dyn Kind,
    game: Box<dyn Game>,
    board: BoardView,
    advising: Option<Task<Advice>>,
    advice: Advice,
}

#[derive(Clone)]
struct Back;

impl Study {
    pub fn new(kind: &'static dyn Kind, game: Box<dyn Game>) -> Self {
        let (overlay, hint) = (game.overlay(), game.hint());
        let advising = Task::new(async move {
            let mut advice = match overlay {
                Some(overlay) => overlay.await,
                None => Advice::default(),
            };
            match hint.await {
                Ok(hint) => {
                    advice.marks.extend(hint.marks);
                    advice.text = hint.text.then(advice.text);
                }
                Err(problem) => advice.text = problem.text,
            }
            advice
        });
        let advice = Advice { text: say::working(), ..Advice::default() };
        Self { kind, board: BoardView::new(game.as_ref()), game, advising: Some(advising), advice }
    }
}

impl Screen for Study {
    fn view(&self, _cx: &Context) -> Node {
        let message =
            el("div.message").attr("data-tone", "advice").child(el("p").text(&self.advice.text));
        let stage = el("div.stage").child(Node::widget(&self.board.element));
        el("div.table")
            .attr("data-game", self.kind.name())
            .child(top_bar(
                icon_button(Icon::BACK, say::back()).on(Back),
                self.kind.words().title,
                self.title(),
            ))
            .child(el("div.play").child(stage).child(el("div.side").child(message)))
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> bool {
        match event {
            Event::Action(..) => cx.pop(),
            Event::Key(key) if key.plain() == "Escape" => cx.pop(),
            _ => return self.board.browse(event, self.game.as_ref(), cx),
        }
        true
    }

    fn has_main_heading(&self) -> bool {
        false
    }

    fn title(&self) -> Text {
        say::analysis()
    }

    fn needs(&self, _cx: &Context) -> Needs {
        if self.advising.is_some() { Needs::Work } else { Needs::Nothing }
    }

    fn frame(&mut self, cx: &mut Context) {
        if let Some(advice) = cx.work_on(&mut self.advising) {
            cx.announce(&advice.text);
            self.advice = advice;
        }
    }

    fn paint(&mut self, cx: &Context) {
        let extras = Extras { marks: &self.advice.marks, ..Extras::default() };
        self.board.paint(self.game.as_ref(), &say::board_of(self.kind.words().title), &extras, cx);
    }
}
