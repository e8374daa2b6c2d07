//! A player's figures, as a table or as JSON.

use super::words as say;
use crate::cli::output::Output;
use crate::json::Json;
use crate::learn::bots::{Tally, Worst};
use crate::text::{Language, Text};
use console::{Alignment, pad_str};

fn mean(tally: &Tally, sum: u64) -> f64 {
    sum as f64 / tally.games().max(1) as f64
}

/// These are a bot's figures if there are the built-in player's to put `beside` them.
pub fn report(tally: &Tally, beside: Option<&Tally>, output: Output) -> String {
    if output.json {
        let mut fields = fields_of(tally);
        if let (Some(built_in), Some(Worst { seed, record, .. })) = (beside, &tally.worst) {
            let worst = vec![("seed", Json::text(seed)), ("record", Json::text(record))];
            fields.push(("builtIn", Json::Object(fields_of(built_in))));
            fields.push(("worst", Json::Object(worst)));
        }
        return format!("{}\n", Json::Object(fields));
    }
    let headings = [
        Text::default(),
        say::games(),
        say::won(),
        say::lost(),
        say::drawn(),
        say::moves(),
        say::score(),
    ];
    let mut lines = vec![table_row(headings, output.language)];
    let rows = match beside {
        Some(built_in) => vec![cells(tally, say::bot()), cells(built_in, say::built_in())],
        None => vec![cells(tally, say::built_in())],
    };
    lines.extend(rows.into_iter().map(|row| table_row(row, output.language)));
    for (fault, count) in &tally.faults {
        lines.push(say::fault_count(count, fault.code).get(output.language).to_owned());
    }
    if let (Some(_), Some(worst)) = (beside, &tally.worst) {
        lines.push(say::worst(&worst.seed, &worst.record).get(output.language).to_owned());
    }
    lines.join("\n") + "\n"
}

fn fields_of(tally: &Tally) -> Vec<(&'static str, Json)> {
    let count = |count: u64| Json::Number(count as i64);
    let faults = tally.faults.iter().map(|(fault, games)| (fault.code, count(*games)));
    vec![
        ("games", count(tally.games())),
        ("won", count(tally.won)),
        ("lost", count(tally.lost)),
        ("drawn", count(tally.drawn)),
        ("meanMoves", Json::Float(mean(tally, tally.moves))),
        ("meanScore", Json::Float(mean(tally, tally.score))),
        ("faults", Json::Object(faults.collect())),
    ]
}

fn cells(tally: &Tally, name: Text) -> [Text; 7] {
    let shown_mean = |sum| Text::of(format!("{:.1}", mean(tally, sum)));
    let won = Text::of(format!("{} ({:.1}%)", tally.won, 100.0 * mean(tally, tally.won)));
    let [games, lost, drawn] = [tally.games(), tally.lost, tally.drawn].map(Text::of);
    [name, games, won, lost, drawn, shown_mean(tally.moves), shown_mean(tally.score)]
}

fn table_row(cells: [Text; 7], language: Language) -> String {
    const WIDTHS: [usize; 7] = [9, 7, 15, 7, 7, 12, 12];
    let padded = cells.iter().zip(WIDTHS).enumerate().map(|(column, (cell, width))| {
        let side = if column == 0 { Alignment::Left } else { Alignment::Right };
        pad_str(cell.get(language), width, side, None)
    });
    padded.collect::<Vec<_>>().join(" ")
}
