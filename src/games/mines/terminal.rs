//! Minesweeper in the terminal: the 3BV of a layout, or the chances in a position.

use super::bbbv::bbbv;
use super::files::{self, BoardFile, TOTAL};
use super::layout::Layout;
use super::odds::{Chance, STEPS, Survey};
use super::rules::{Field, Square};
use super::{coach_words, words as say};
use crate::board::Cell;
use crate::game::terminal::{Analyzer, Findings, Terminal};
use crate::game::{Options, option_words};
use crate::json::Json;
use crate::task::{Budget, finish};
use crate::text::{Problem, Text};

pub const TERMINAL: Terminal = Terminal {
    styles: &[
        (".0", "dim"),
        ("1", "blue"),
        ("2", "green"),
        ("3", "red"),
        ("45678", "magenta"),
        ("F", "yellow.bold"),
        ("*", "red.bold"),
    ],
    analyzer: Some(Analyzer { options: &[TOTAL.name], max_bytes: files::MAX_BYTES, analyze }),
};

fn analyze(bytes: &[u8], options: &Options) -> Result<Findings, Problem> {
    // This refuses a count of mines that is missing or that is not the file's.
    files::open(bytes, options)?;
    let given = TOTAL.read(options)?;
    match files::read(bytes)? {
        BoardFile::Layout(layout) if given.is_some_and(|mines| mines != layout.mines()) => {
            Err(options.refuse(TOTAL.name, option_words::as_in_the_file(layout.mines())))
        }
        BoardFile::Layout(layout) => Ok(of_layout(&layout)),
        BoardFile::Position { squares, mines, known_mines } => {
            let field = Field::showing(squares, mines.or(given).unwrap_or_default());
            let (field, budget) =
                (field.with_known_mines(known_mines), &mut Budget::new(10 * STEPS));
            let survey = finish(Survey::of(&field, budget)).map_err(|why| why.problem(&field))?;
            Ok(of_position(&field, &survey))
        }
    }
}

fn of_layout(layout: &Layout) -> Findings {
    let (bbbv, rows) = (bbbv(layout), layout.rows());
    Findings {
        lines: vec![Text::of(rows.join("\n")), say::layout(layout.mines(), bbbv)],
        json: vec![("bbbv", Json::count(bbbv)), ("board", Json::rows(rows))],
    }
}

fn of_position(field: &Field, survey: &Survey) -> Findings {
    let (size, proved) = (field.size(), survey.census.exact);
    let chance = |cell| survey.chances[survey.position.spot(cell)];
    let row_of = |row| (0..size.cols).map(move |col| Cell::new(row, col));
    let value = |cell| chance(cell).map_or(Json::Null, |chance| Json::Float(chance.value()));
    let probability = (0..size.rows).map(|row| Json::List(row_of(row).map(value).collect()));

    let shown = |cell| match (field.square(cell), chance(cell)) {
        (Square::Open(number), _) => format!("{number:>5}"),
        (_, Some(Chance::Safe)) => format!("{:>5}", "0%"),
        (_, Some(Chance::Maybe(chance))) => format!("{:>4.0}%", (chance * 100.0).clamp(1.0, 99.0)),
        _ => format!("{:>5}", '*'),
    };
    let mut table: String = (1..=size.cols).map(|col| format!("{col:>5}")).collect();
    table.insert_str(0, "    ");
    for row in 0..size.rows {
        table += &format!("\n{:>3}|", row + 1);
        table.extend(row_of(row).map(shown));
    }
    let note = if proved { coach_words::exact_chances() } else { coach_words::partial_chances() };
    Findings {
        lines: vec![Text::of(table), note.then(say::chances_key())],
        json: vec![
            ("probability", Json::List(probability.collect())),
            ("proved", Json::Bool(proved)),
        ],
    }
}
