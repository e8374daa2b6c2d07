//! A position from a file: its chances and its best move, with nothing to play.

use crate::game::{Advice, Answer, Game, Kind, Question};
use crate::task::Task;
use crate::text::Text;
use crate::ui::board::{BoardView, Extras};
use crate::ui::kit::{words as say, *};

pub struct Study {
    kind: &'static Kind,
    game: Box<dyn Game>,
    board: BoardView,
    advising: Option<Task<Advice>>,
    advice: Advice,
}

impl Study {
    pub fn new(kind: &'static Kind, game: Box<dyn Game>) -> Self {
        let advising = Task::new(advise(game.ask(Question::Overlay), game.ask(Question::Hint)));
        let (board, advice) = (BoardView::new(kind, game.as_ref()), Advice::saying(say::working()));
        Self { kind, game, board, advising: Some(advising), advice }
    }
}

/// The hint, laid over the overlay. A position that cannot be gets only the reason.
async fn advise(overlay: Option<Answer>, hint: Option<Answer>) -> Advice {
    let mut all = Advice::default();
    for answer in [overlay, hint].into_iter().flatten() {
        match answer.await {
            Ok(advice) => {
                all.marks.extend(advice.marks);
                all.text = advice.text.then(all.text);
            }
            Err(problem) => all.text = problem.text,
        }
    }
    all
}

impl Screen for Study {
    fn view(&self, _cx: &Context) -> Node {
        let message =
            el("div.message").attr("data-tone", "advice").child(el("p").text(&self.advice.text));
        el("div.game-screen")
            .themed(Some(self.kind))
            .child(top_bar(back_button(say::back()), self.kind.title(), self.title()))
            .child(play_area(
                el("div.stage").child(self.board.node()),
                el("div.side").child(message),
            ))
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        match event {
            Event::Key(key) if key.plain() == "Escape" => cx.pop(),
            Event::Frame if self.advising.is_some() => {
                let Some(advice) = cx.env.work_on(&mut self.advising) else { return Change::None };
                cx.announce(&advice.text);
                self.advice = advice;
            }
            _ => return self.board.browse(event, self.game.as_ref(), cx),
        }
        Change::Page
    }

    fn title(&self) -> Text {
        say::analysis()
    }

    fn needs(&self, _cx: &Context) -> Needs {
        Needs::work_if(self.advising.is_some())
    }

    fn paint(&mut self, surface: &Surface, cx: &Context) -> Option<BoardFrame> {
        let extras = Extras { marks: &self.advice.marks, ..Extras::default() };
        self.board.paint(self.game.as_ref(), &extras, surface, cx)
    }
}
