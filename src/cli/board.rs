//! A game as the terminal shows it: the board with numbered edges, and how it stands.

use crate::board::Cell;
use crate::games::{Game, Mark, Stat, Status};
use crate::play::Session;
use crate::text::{Language, Text, cli as say, common};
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
        lines.push(figures(game.figures(millis)));
    } else {
        lines.extend([game.headline(), figures(game.results(millis))]);
    }
    if let Some(hint) = session.hint() {
        let next = hint.moves.first().map(|next| say::suggested(next.to_string()));
        lines.push(hint.text.clone().then(next.unwrap_or_default()));
    }
    let lines = lines.iter().filter(|line| !line.is_empty()).map(|line| line.get(language));
    grid(game, marks) + &lines.collect::<Vec<_>>().join("\n")
}

/// "Minesweeper · Level 3 (seed 7)".
pub fn title(session: &Session) -> Text {
    let recipe = session.recipe();
    let seed = recipe.seed.replace(char::is_control, "\u{fffd}");
    say::title(recipe.kind.words().title, recipe.setup.title(), seed)
}

fn figures(figures: Vec<Stat>) -> Text {
    let labelled = figures.into_iter().map(|figure| common::labelled(figure.label, figure.value));
    labelled.reduce(say::beside).unwrap_or_default()
}

fn grid(game: &dyn Game, marks: &[(Cell, Mark)]) -> String {
    let size = game.size();
    let digits = |number: usize| number.to_string().len();
    let (margin, is_steered) = (digits(size.rows), game.focus().is_some());
    // Where cells are typed, each column needs its number. Otherwise square cells matter more.
    let width = if is_steered { 2 } else { digits(size.cols) + 1 };
    let (rows, cols) = window(game, margin + 2);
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
            let symbol = game.symbol(cell);
            let is_marked = coloured && marks.contains(&(cell, Mark::Good));
            let style = if is_marked { style_of(symbol).reverse() } else { style_of(symbol) };
            text += &" ".repeat(width - 1);
            text += &paint(&symbol.to_string(), &style);
        }
        text.push('\n');
    }
    text
}

/// The rows and columns to show: on a terminal that is too small, those around the head.
fn window(game: &dyn Game, margin: usize) -> (Range<usize>, Range<usize>) {
    let size = game.size();
    let (Some(focus), Some((height, width))) = (game.focus(), Term::stdout().size_checked()) else {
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

fn style_of(symbol: char) -> Style {
    let style = Style::new();
    match symbol {
        '.' | '0' => style.dim(),
        '#' | '1' => style.blue(),
        '2' | 'a' | 'q' => style.green(),
        '3' => style.red(),
        '4'..='8' => style.magenta(),
        'Q' => style.green().bold(),
        'O' | 'F' => style.yellow().bold(),
        '*' => style.red().bold(),
        _ => style.cyan().bold(),
    }
}
