//! Choosing the next game's options.

use crate::games::{Kind, Options};
use crate::play::Recipe;
use crate::store::Store;
use crate::text::{Text, page as say};
use crate::web::context::Context;
use crate::web::dom::{Node, alert, el, labelled};
use crate::web::screen::{Event, Screen};
use crate::web::screens::setup_form::SetupForm;

pub struct SetupSheet {
    form: SetupForm,
    seed: String,
    problem: Option<Text>,
}

#[derive(Clone, Copy)]
enum Action {
    Seed,
    Start,
}

impl SetupSheet {
    pub fn new(
        kind: &'static dyn Kind,
        values: &Options,
        mode: Option<usize>,
        store: &mut Store,
    ) -> Self {
        Self { form: SetupForm::new(kind, values, mode, store), seed: String::new(), problem: None }
    }
}

impl Screen for SetupSheet {
    fn view(&self, _cx: &Context) -> Node {
        let seed = el("input")
            .attr("type", "text")
            .attr("placeholder", say::fresh_seed())
            .attr("value", &self.seed);
        // The game's own messages say more than the browser's would.
        el("form.stack")
            .attr("novalidate", "")
            .attr("data-game", self.form.kind.name())
            .on(Action::Start)
            .child(self.form.view())
            .child(labelled(say::seed(), seed.attr("autocapitalize", "off").on(Action::Seed)))
            .child(
                el("div.sheet-end")
                    .maybe(self.problem.as_ref().map(alert))
                    .child(el("button.primary").attr("type", "submit").text(say::start())),
            )
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> bool {
        match event.action() {
            Some((Action::Seed, seed)) => seed.clone_into(&mut self.seed),
            Some((Action::Start, _)) => {
                match Recipe::read(&self.form.options().with("seed", &self.seed)) {
                    Ok(recipe) => {
                        cx.store.set_usual_setup(recipe.kind, &recipe.setup.options());
                        cx.go(recipe.options());
                    }
                    Err(problem) => self.problem = Some(problem.text),
                }
            }
            None if self.form.handle(event) => self.problem = None,
            None => return false,
        }
        true
    }

    fn title(&self) -> Text {
        say::set_up_game(self.form.kind.words().title)
    }

    fn is_sheet(&self) -> bool {
        true
    }
}
