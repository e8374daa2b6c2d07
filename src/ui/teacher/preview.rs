//! A picture of what the pupils will see, dealt from the very options that the link holds.

use super::words as say;
use crate::board::Size;
use crate::game::Options;
use crate::learn::lessons::{Lesson, Step};
use crate::play::{Recipe, Session};
use crate::scene::Rect;
use crate::text::{Problem, Text};
use crate::ui::kit::words as page;
use crate::ui::kit::*;

/// Of a larger board, only a corner is drawn. More would be slow, and too fine to see.
const MAX_SIDE: usize = 51;

pub struct Preview {
    pub title: Text,
    note: Text,
    subject: Subject,
}

enum Subject {
    Game(Session),
    Lesson(Step),
}

impl Preview {
    pub async fn of(options: Options) -> Result<Self, Problem> {
        if options.has("lesson") {
            return Ok(Self::of_lesson(Lesson::open(options).await?).await);
        }
        let recipe = Recipe::read(&options)?;
        let title = page::dotted(recipe.kind.title(), recipe.setup.title.clone());
        let session = Session::start(recipe).await?;
        let size = session.game().size();
        let mut note = if options.has("seed") { Text::default() } else { say::one_of_many() };
        if size.rows.max(size.cols) > MAX_SIDE {
            note = note.then(say::only_a_corner());
        }
        Ok(Self { title, note, subject: Subject::Game(session) })
    }

    /// A lesson's first step is often an empty board, so a later one is shown.
    async fn of_lesson(lesson: Lesson) -> Self {
        let step = lesson.glimpse(lesson.first_variant, 20).await;
        Self { title: (lesson.topic.title)(), note: lesson.note, subject: Subject::Lesson(step) }
    }

    pub fn view(&self, cx: &Context) -> Node {
        let picture = match &self.subject {
            Subject::Lesson(step) => Node::picture(step.scene.clone(), step.bounds),
            Subject::Game(session) => {
                let game = session.game();
                let Size { rows, cols } = game.size();
                let shown = Size::new(rows.min(MAX_SIDE), cols.min(MAX_SIDE));
                let mut scene = cx.scene(shown);
                game.draw(&mut scene);
                Node::picture(scene, Rect::from(shown).shrunk(-session.recipe().kind.border))
            }
        };
        let caption = el("figcaption")
            .child(el("strong").text(&self.title))
            .child(el("p.note").text(&self.note));
        el("figure.preview").child(picture).child(caption)
    }
}
