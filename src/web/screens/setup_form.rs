//! The controls for a game's options, built from its `Form`.

use crate::games::{Control, Field, Form, Kind, Mode, Options};
use crate::store::Store;
use crate::text::{Text, common, page as say};
use crate::web::dom::{Node, choices, el, labelled, radio, stars};
use crate::web::screen::Event;

pub struct SetupForm {
    pub kind: &'static dyn Kind,
    form: Form,
    mode: usize,
    values: Options,
    /// The stars with which each level was passed, if it was.
    levels: Vec<Option<u8>>,
}

#[derive(Clone)]
enum Change {
    Mode(usize),
    Typed(&'static str),
    Chosen(&'static str, String),
}

impl SetupForm {
    /// Starts from `values`. Without a `mode`, it takes the first that they belong to.
    pub fn new(
        kind: &'static dyn Kind,
        values: &Options,
        mode: Option<usize>,
        store: &mut Store,
    ) -> Self {
        let form = kind.form();
        let fitting = form
            .modes
            .iter()
            .position(|mode| mode.fields.iter().any(|field| values.has(field.name)));
        Self {
            kind,
            mode: mode.or(fitting).unwrap_or(0),
            form,
            values: values.clone(),
            levels: store.levels(kind),
        }
    }

    fn fields(&self) -> impl Iterator<Item = &Field> {
        self.form.modes[self.mode].fields.iter().chain(&self.form.fields)
    }

    fn value(&self, field: &Field) -> &str {
        self.values.get(field.name).unwrap_or(field.usual)
    }

    /// The game and the options as they are filled in, not yet checked.
    pub fn options(&self) -> Options {
        let filled = self.fields().filter(|field| !self.value(field).is_empty());
        filled.fold(Options::default().with("game", self.kind.name()), |all, field| {
            all.with(field.name, self.value(field))
        })
    }

    /// Tells whether the event was a change to this form.
    pub fn handle(&mut self, event: &Event) -> bool {
        match event.action() {
            Some((Change::Mode(mode), _)) => self.mode = mode,
            Some((Change::Chosen(name, value), _)) => self.values.set(name, &value),
            Some((Change::Typed(name), value)) => {
                // A default that was worked out from the old size may not suit the new one.
                let automatic =
                    self.fields().filter(|field| field.usual.is_empty()).map(|field| field.name);
                let later: Vec<&str> =
                    automatic.filter(|_| matches!(name, "rows" | "cols")).collect();
                self.values = self.values.without(&later).with(name, value);
            }
            None => return false,
        }
        true
    }

    pub fn view(&self) -> Node {
        let mode = |(place, mode): (usize, &Mode)| {
            radio(
                el("input").on(Change::Mode(place)),
                "mode",
                el("span").text(&mode.label),
                place == self.mode,
            )
        };
        let modes = choices(say::mode(), self.form.modes.iter().enumerate().map(mode).collect());
        el("div.fields")
            .maybe((self.form.modes.len() > 1).then_some(modes))
            .children(self.fields().map(|field| self.control(field)))
    }

    fn control(&self, field: &Field) -> Node {
        let (name, value) = (field.name, self.value(field));
        let option = |word: String, label: Node| {
            let is_chosen = word == value;
            radio(
                el("input").attr("value", &word).on(Change::Chosen(name, word)),
                name,
                label,
                is_chosen,
            )
        };
        match &field.control {
            Control::Number { range, step } => {
                let input = el("input")
                    .attr("type", "number")
                    .attr("name", name)
                    .attr("inputmode", "numeric");
                let input =
                    input.attr("min", range.start()).attr("max", range.end()).attr("step", step);
                let input = input
                    .attr("placeholder", say::automatic())
                    .attr("value", value)
                    .on(Change::Typed(name));
                labelled(field.label.clone(), input)
            }
            Control::Choice(words) => {
                let options = words
                    .iter()
                    .map(|(word, label)| option((*word).to_owned(), el("span").text(label)));
                choices(field.label.clone(), options.collect())
            }
            Control::Level => {
                let options = (1..)
                    .zip(&self.levels)
                    .map(|(level, &passed)| option(level.to_string(), level_label(level, passed)));
                choices(field.label.clone(), options.collect()).attr("data-levels", "")
            }
        }
    }
}

fn level_label(level: usize, passed: Option<u8>) -> Node {
    let spoken: Text =
        if passed.is_some() { say::level_passed(level) } else { common::level_number(level) };
    el("span")
        .flag("data-passed", passed.is_some())
        .child(el("span").attr("aria-hidden", "true").text(level))
        .child(el("span.unseen").text(spoken))
        .maybe(passed.filter(|&count| count > 0).map(stars))
}
