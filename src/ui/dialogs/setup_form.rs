//! The controls for a game's options, built from their declarations.

use crate::game::{Declaration, Description, Kind, Options, Values};
use crate::play::store::Store;
use crate::text::{Text, common};
use crate::ui::kit::message::FormMessage;
use crate::ui::kit::{Node, choices, el, labelled, radio, stars, words as say};

/// Each option's buttons are a group under its name, so this is a name that no option can have.
const MODE_GROUP: &str = "form:mode";

pub struct SetupForm {
    pub kind: &'static Kind,
    mode: usize,
    values: Options,
    /// The boxes that the player has typed in.
    typed: Vec<&'static str>,
    /// The stars with which each level was passed, if it was.
    levels: Vec<Option<u8>>,
}

impl SetupForm {
    /// Starts from `values`. Without a `mode`, it takes the first that they belong to.
    pub fn new(
        kind: &'static Kind,
        values: &Options,
        mode: Option<usize>,
        store: &mut Store,
    ) -> Self {
        let fitting = kind
            .modes
            .iter()
            .position(|mode| mode.label.is_some() && mode.used_by(values).is_some());
        Self {
            kind,
            mode: mode.or(fitting).unwrap_or(0),
            values: values.clone(),
            typed: Vec::new(),
            levels: store.levels(kind),
        }
    }

    /// The options on show, each with its name.
    fn fields(&self) -> Vec<(&'static str, Description)> {
        let of_mode = self.kind.modes.get(self.mode).map_or(&[][..], |mode| mode.options);
        let describe = |option: &&dyn Declaration| (option.name(), option.describe());
        let shared = self.kind.options.iter().map(describe);
        // What can be chosen with one press comes before what has to be typed.
        let (words, numbers): (Vec<_>, Vec<_>) =
            shared.partition(|(_, field)| matches!(field.values, Values::Words(_)));
        let all = of_mode.iter().map(describe).chain(words).chain(numbers);
        let moot = (self.kind.moot)(&self.values);
        all.filter(|(name, field)| !matches!(field.values, Values::Text) && moot != Some(name))
            .collect()
    }

    /// The game and the options as they are filled in, not yet checked.
    pub fn options(&self) -> Options {
        let mut options = Options::default().with("game", self.kind.name);
        for (name, field) in self.fields() {
            match self.values.get(name).unwrap_or(&field.suggested) {
                "" if is_size(name) => options.set(name, &field.suggested),
                "" => {}
                value => options.set(name, value),
            }
        }
        options
    }

    pub fn update(&mut self, message: FormMessage, value: &str) {
        match message {
            FormMessage::Mode(mode) => self.mode = mode,
            FormMessage::Chosen(name) => self.values.set(name, value),
            FormMessage::Typed(name) => {
                // A default that was worked out from the old size may not suit the new one.
                for (other, field) in self.fields() {
                    if field.suggested.is_empty() && is_size(name) && !self.typed.contains(&other) {
                        self.values = self.values.without(&[other]);
                    }
                }
                self.typed.push(name);
                self.values.set(name, value);
            }
        }
    }

    pub fn view(&self) -> Node {
        let mut modes = Vec::new();
        for (place, label) in self.kind.modes.iter().map_while(|mode| mode.label).enumerate() {
            let input = el("input").on(FormMessage::Mode(place));
            modes.push(radio(input, MODE_GROUP, el("span").text(label()), place == self.mode));
        }
        el("div.fields")
            .maybe((modes.len() > 1).then(|| choices(say::mode(), modes)))
            .children(self.fields().into_iter().map(|(name, field)| self.control(name, field)))
    }

    fn control(&self, name: &'static str, field: Description) -> Node {
        let value = self.values.get(name).unwrap_or(&field.suggested);
        let option = |word: &str, label: Node| {
            let input = el("input").attr("value", word).on(FormMessage::Chosen(name));
            radio(input, name, label, word == value)
        };
        match field.values {
            Values::Numbers { min, max, step } => {
                let input = el("input")
                    .attr("type", "number")
                    .attr("name", name)
                    .attr("inputmode", "numeric")
                    .attr("min", min)
                    .attr("max", max)
                    .attr("step", step)
                    .attr(
                        "placeholder",
                        if is_size(name) { Text::of(&field.suggested) } else { say::automatic() },
                    )
                    .attr("value", value);
                labelled(field.label, input.on(FormMessage::Typed(name)))
            }
            Values::Words(words) => {
                let options =
                    words.iter().map(|(word, label)| option(word, el("span").text(label)));
                choices(field.label, options.collect())
            }
            Values::Levels(_) => {
                let level = |(level, &passed): (usize, _)| {
                    option(&level.to_string(), level_label(level, passed))
                };
                choices(field.label, (1..).zip(&self.levels).map(level).collect())
                    .attr("data-levels", "")
            }
            Values::Text => Node::default(),
        }
    }
}

fn is_size(name: &str) -> bool {
    matches!(name, "rows" | "cols")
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
