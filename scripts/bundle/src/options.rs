//! The element's options, as the arcade declares them. The shell has to know their names before
//! any wasm has run, so this program asks the library.

use glass_arcade::internals::catalog::GAMES;
use glass_arcade::internals::game::{Declaration, Values};
use glass_arcade::internals::ui;
use std::collections::BTreeSet;

pub struct ElementOption {
    pub name: &'static str,
    /// The TypeScript types that it can be set to, in any game.
    types: BTreeSet<String>,
}

impl ElementOption {
    pub fn type_text(&self) -> String {
        self.types.iter().map(String::as_str).collect::<Vec<_>>().join(" | ")
    }
}

/// Each name once.
pub fn all() -> Vec<ElementOption> {
    let of_games = GAMES.iter().flat_map(|kind| kind.declarations());
    let mut options: Vec<ElementOption> = Vec::new();
    for declared in ui::app::declarations().into_iter().chain(of_games) {
        let (name, types) = (declared.name(), types_of(declared));
        match options.iter_mut().find(|known| known.name == name) {
            Some(known) => known.types.extend(types),
            None => options.push(ElementOption { name, types }),
        }
    }
    options
}

fn types_of(option: &dyn Declaration) -> BTreeSet<String> {
    // A property may be set to a number, and is read back as the attribute's text.
    let number = || ["number".to_owned(), "string".to_owned()].into();
    let quoted = |word: &str| format!("\"{word}\"");
    match option.describe().values {
        Values::Words(words) if words.iter().any(|(word, _)| word.parse::<u32>().is_ok()) => {
            number()
        }
        Values::Words(words) => words.iter().map(|(word, _)| quoted(word)).collect(),
        Values::Numbers { .. } | Values::Levels(_) => number(),
        Values::Text if option.name() == "game" => GAMES.iter().map(|it| quoted(it.name)).collect(),
        Values::Text => ["string".to_owned()].into(),
    }
}

/// The two lists that `www/bundle.d.ts` promises the shell.
pub fn for_shell() -> String {
    let names: Vec<&str> = all().iter().map(|option| option.name).collect();
    let lasting = ui::kit::settings::names();
    format!("const OPTIONS = {names:?};\nconst LASTING_OPTIONS = {lasting:?};\n")
}
