//! The programs that a learner can start from.

use super::{Document, Program, words as say};
use crate::catalog;
use crate::text::{Language, Phrase, Text};

pub struct Example {
    source: &'static str,
    title: Title,
}

enum Title {
    Own(Phrase),
    BotFor(&'static str),
}

/// The first is what the workshop opens with.
pub const EXAMPLES: [Example; 7] = [
    Example { source: include_str!("examples/hello.c"), title: Title::Own(say::hello) },
    Example { source: include_str!("examples/snake.c"), title: Title::Own(say::small_snake) },
    Example { source: include_str!("examples/list.c"), title: Title::Own(say::broken_list) },
    Example { source: include_str!("../../../bots/mines.c"), title: Title::BotFor("mines") },
    Example { source: include_str!("../../../bots/snake.c"), title: Title::BotFor("snake") },
    Example {
        source: include_str!("../../../bots/tictactoe.c"),
        title: Title::BotFor("tictactoe"),
    },
    Example { source: include_str!("../../../bots/maze.c"), title: Title::BotFor("maze") },
];

impl Example {
    pub fn title(&self) -> Text {
        match self.title {
            Title::Own(title) => title(),
            Title::BotFor(game) => {
                say::bot_for(catalog::find(game).map(|kind| kind.title()).unwrap_or_default())
            }
        }
    }

    pub fn program(&self, language: Language) -> Program {
        let bot_for = if let Title::BotFor(game) = self.title { game } else { "" };
        Program {
            name: self.title().get(language).to_owned(),
            bot_for: bot_for.to_owned(),
            ..Program::of(vec![Document::new("main.c", &translate(self.source, language))])
        }
    }
}

/// Comments and strings are written as `«English|Chinese»`.
pub fn translate(source: &str, language: Language) -> String {
    let pieces = source.split(['«', '»']).enumerate();
    let chosen = pieces.map(|(place, piece)| match place % 2 {
        0 => piece,
        _ => piece.split('|').nth(language as usize).unwrap_or(piece),
    });
    chosen.collect()
}
