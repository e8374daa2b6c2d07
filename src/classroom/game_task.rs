//! The task that a teacher set, to compare hand-ins with.

use super::documents::unescape;
use super::words as say;
use crate::game::{Options, Secrets};
use crate::play::{ASSIST, Recipe, Record};
use crate::text::{Problem, Text, excerpt};

#[derive(Clone, Debug)]
pub struct GameTask {
    /// The game and its whole set-up, with the seed if the task names one.
    wanted: Options,
    allows_assist: bool,
}

impl GameTask {
    /// Reads the options of a task, such as those of its link. Unknown names are ignored.
    pub fn read(options: &Options) -> Result<Self, Problem> {
        let recipe = Recipe::read(options)?;
        let has_seed = Recipe::seed_option(options).is_some();
        // A puzzle is the same whatever the seed.
        let has_seed = has_seed && recipe.setup.secrets == Secrets::Dealt;
        Ok(Self {
            wanted: if has_seed { recipe.options() } else { recipe.setup_options() },
            allows_assist: ASSIST.read(options)?,
        })
    }

    pub fn from_link(link: &str) -> Result<Self, Problem> {
        Self::read(&Self::options_in(link))
    }

    /// A link that was copied from a page's source has `&amp;` for each `&`, once or twice over.
    pub fn options_in(link: &str) -> Options {
        Options::from_link(&unescape(&unescape(link.trim())))
    }

    /// The first way in which `record` is not this task.
    pub fn mismatch(&self, record: &Record) -> Option<Problem> {
        let recipe = &record.recipe;
        let given = if self.wanted.has("seed") { recipe.options() } else { recipe.setup_options() };
        let mut names = self.wanted.iter().chain(given.iter()).map(|(name, _)| name);
        let text = match names.find(|name| self.wanted.get(name) != given.get(name)) {
            Some(name) => say::other_task(option(&given, name), option(&self.wanted, name)),
            None if record.assisted && !self.allows_assist => say::assisted_against_the_task(),
            None => return None,
        };
        Some(Problem::new("not-the-task", text))
    }
}

fn option(options: &Options, name: &str) -> Text {
    match options.get(name) {
        Some(value) => Text::of([name, "=", &excerpt(value)].concat()),
        None => say::without_option(name),
    }
}
