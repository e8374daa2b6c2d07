//! A game as the terminal shows it: the board with numbered edges, and how it stands.

use super::words as say;
use crate::board::Cell;
use crate::game::{Game, Kind, Stat, Status};
use crate::play::Session;
use crate::scene::marks::Mark;
use crate::text::{Language, Text, common};
use console::{Style, Term};
use std::env;
use std::io::{self, IsTerminal};
use std::ops::Range;

/// The lines that the figures, the messages and the prompt need around the board.
const OTHER_LINES: usize = 7;

/// The board, with what just happened and the figures below it.
pub fn picture(session: &Session, language: Language) -> String {
    let (game, millis) = (session.game(), session.millis());
    let marks = session.hint().map_or(&[][..], |hint| &hint.marks);
    let mut lines = vec![game.summary()];
    if session.status() == Status::Playing {
        lines.push(figures(game.stats(millis)));
    } else {
        let ending = game.ending(millis);
        lines.extend([ending.headline, figures(ending.stats)]);
    }
    if let Some(hint) = session.hint() {
        let next = session.hinted_move().map(say::suggested);
        lines.push(hint.text.clone().then(next.unwrap_or_default()));
    }
    let lines = lines.iter().filter(|line| !line.is_empty()).map(|line| line.get(language));
    grid(session.recipe().kind, game, marks) + &lines.collect::<Vec<_>>().join("\n")
}

/// "Minesweeper · Level 3 (seed 7)".
pub fn title(session: &Session) -> Text {
    let recipe = session.recipe();
    let seed = recipe.seed.replace(char::is_control, "\u{fffd}");
    say::title(recipe.kind.title(), recipe.setup.title.clone(), seed)
}

fn figures(figures: Vec<Stat>) -> Text {
    let labelled = figures.into_iter().map(|figure| common::labelled(figure.label, figure.value));
    labelled.reduce(say::beside).unwrap_or_default()
}

fn grid(kind: &Kind, game: &dyn Game, marks: &[(Cell, Mark)]) -> String {
    let size = game.size();
    let digits = |number: usize| number.to_string().len();
    let (margin, is_steered) = (digits(size.rows), game.facts().head.is_some());
    let (rows, cols) = window(game, margin + 2);
    let symbol = |cell| {
        let mut text = String::new();
        game.symbol(cell).write(&mut text);
        text
    };
    let shown = rows.clone().flat_map(|row| cols.clone().map(move |col| Cell::new(row, col)));
    let widest = shown.map(|cell| symbol(cell).chars().count()).max().unwrap_or(1);
    // Where cells are typed, each column needs its number. Otherwise square cells matter more.
    let width = 1 + if is_steered { widest } else { widest.max(digits(size.cols)) };
    let (edge, coloured) = (Style::new().dim(), wants_colour());
    let paint =
        |text: &str, style: &Style| style.apply_to(text).force_styling(coloured).to_string();

    let mut numbers = " ".repeat(margin);
    for col in cols.clone() {
        let room = margin + (col - cols.start + 1) * width - numbers.len();
        if (!is_steered || col == 0 || col % 5 == 4) && room > digits(col + 1) {
            numbers += &format!("{:>room$}", col + 1);
        }
    }
    let mut text = paint(&numbers, &edge) + "\n";
    for row in rows {
        text += &paint(&format!("{:>margin$}", row + 1), &edge);
        for cell in cols.clone().map(|col| Cell::new(row, col)) {
            let symbol = symbol(cell);
            let is_marked =
                coloured && [Mark::Good, Mark::Guess].iter().any(|&it| marks.contains(&(cell, it)));
            let style = style_of(kind, &symbol);
            let style = if is_marked { style.reverse() } else { style };
            text += &" ".repeat(width - symbol.chars().count());
            text += &paint(&symbol, &style);
        }
        text.push('\n');
    }
    text
}

/// The rows and columns to show: on a terminal that is too small, those around the head.
fn window(game: &dyn Game, margin: usize) -> (Range<usize>, Range<usize>) {
    let size = game.size();
    let (Some(focus), Some((height, width))) = (game.facts().head, Term::stdout().size_checked())
    else {
        return (0..size.rows, 0..size.cols);
    };
    let around = |centre: usize, room: usize, length: usize| {
        let shown = room.max(21).min(length);
        let start = centre.saturating_sub(shown / 2).min(length - shown);
        start..start + shown
    };
    (
        around(focus.row, usize::from(height).saturating_sub(OTHER_LINES), size.rows),
        around(focus.col, usize::from(width).saturating_sub(margin) / 2, size.cols),
    )
}

fn wants_colour() -> bool {
    let refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    io::stdout().is_terminal() && !refused && console::colors_enabled()
}

fn style_of(kind: &Kind, symbol: &str) -> Style {
    let listed = kind.terminal.styles.iter().find(|(symbols, _)| symbols.contains(symbol));
    Style::from_dotted_str(listed.map_or("cyan.bold", |(_, style)| style))
}
