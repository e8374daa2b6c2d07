//! Choosing the next game's options.

use super::setup_form::SetupForm;
use crate::game::{Kind, Options};
use crate::play::Recipe;
use crate::text::Text;
use crate::ui::kit::message::DialogMessage;
use crate::ui::kit::{words as say, *};

pub struct SetupDialog {
    form: SetupForm,
    seed: String,
    problem: Option<Text>,
}

impl SetupDialog {
    /// Opens at the set-up `current`. Its other modes hold what they last held.
    pub fn new(kind: &'static Kind, current: &Options, cx: &mut Context) -> Self {
        let mode_of =
            |options: &Options| kind.modes.iter().position(|mode| mode.used_by(options).is_some());
        // What a link alone can choose, such as a layout, must not become the player's habit.
        let is_for_links = mode_of(current).is_some_and(|mode| kind.modes[mode].label.is_none());
        let current = if is_for_links { cx.env.store.last_setup(kind) } else { current.clone() };
        let values =
            (kind.first_game)(cx.room()).and(&cx.env.store.last_values(kind)).and(&current);
        let form =
            SetupForm::new(kind, &values, Some(mode_of(&current).unwrap_or(0)), &mut cx.env.store);
        Self { form, seed: String::new(), problem: None }
    }

    fn start(&mut self, cx: &mut Context) {
        match Recipe::read(&self.form.options().with("seed", &self.seed)) {
            Ok(recipe) => {
                cx.env.store.set_last_setup(recipe.kind, &recipe.setup.options);
                cx.go(recipe.options());
            }
            Err(problem) => self.problem = Some(problem.text),
        }
    }
}

impl Screen for SetupDialog {
    fn view(&self, _cx: &Context) -> Node {
        let seed = el("input")
            .attr("type", "text")
            .attr("placeholder", say::fresh_seed())
            .attr("autocapitalize", "off")
            .attr("value", &self.seed);
        // The game's own messages say more than the browser's would.
        el("form.stack")
            .attr("novalidate", "")
            .themed(Some(self.form.kind))
            .on(DialogMessage::Submit)
            .child(self.form.view())
            .child(labelled(say::seed(), seed.on(DialogMessage::Text)))
            .child(form_end(self.problem.as_ref(), say::start()))
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        match event {
            Event::Message(Message::Dialog(DialogMessage::Text), seed) => {
                seed.clone_into(&mut self.seed)
            }
            Event::Message(Message::Dialog(DialogMessage::Submit), _) => self.start(cx),
            Event::Message(Message::Form(message), value) => {
                self.form.update(*message, value);
                self.problem = None;
            }
            _ => return Change::None,
        }
        Change::Page
    }

    fn title(&self) -> Text {
        say::set_up_game(self.form.kind.title())
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
