//! A player's figures over a series of games.

use super::Fault;
use super::words as say;
use crate::cli::output::Output;
use crate::game::Status;
use crate::json::Json;
use crate::play::Session;
use crate::text::{Language, Problem, Text};
use console::{Alignment, pad_str};

#[derive(Default)]
pub struct Tally {
    won: u64,
    lost: u64,
    drawn: u64,
    moves: u64,
    score: u64,
    /// The first fault of each kind, with the number of games that it cost.
    faults: Vec<(Problem, u64)>,
    worst: Option<Worst>,
}

struct Worst {
    /// Lower is worse: the result, the score, and then a quick defeat or a slow win.
    rank: (u8, usize, i64),
    seed: String,
    record: String,
}

impl Tally {
    pub fn add(&mut self, session: &Session, fault: Fault) {
        let (moves, score) = (session.moves(), session.game().facts().score);
        let (count, rank) = match session.status() {
            Status::Playing => (&mut self.lost, (0, score, moves as i64)),
            Status::Lost => (&mut self.lost, (1, score, moves as i64)),
            Status::Drawn => (&mut self.drawn, (2, score, 0)),
            Status::Won => (&mut self.won, (3, score, -(moves as i64))),
        };
        *count += 1;
        self.moves += moves as u64;
        self.score += score as u64;
        if self.worst.as_ref().is_none_or(|worst| rank < worst.rank) {
            let (seed, record) = (session.recipe().seed.clone(), session.record().to_line());
            self.worst = Some(Worst { rank, seed, record });
        }
        let Some(fault) = fault else { return };
        match self.faults.iter_mut().find(|(known, _)| known.code == fault.code) {
            Some((_, count)) => *count += 1,
            None => self.faults.push((fault, 1)),
        }
    }

    pub fn has_met(&self, fault: &Problem) -> bool {
        self.faults.iter().any(|(known, _)| known.code == fault.code)
    }

    fn games(&self) -> u64 {
        self.won + self.lost + self.drawn
    }

    fn mean(&self, sum: u64) -> f64 {
        sum as f64 / self.games().max(1) as f64
    }

    /// These are a bot's figures if there are the built-in player's to put `beside` them.
    pub fn report(&self, beside: Option<&Self>, output: Output) -> String {
        if output.json {
            let mut fields = self.fields();
            if let (Some(built_in), Some(Worst { seed, record, .. })) = (beside, &self.worst) {
                let worst = vec![("seed", Json::text(seed)), ("record", Json::text(record))];
                fields.push(("builtIn", Json::Object(built_in.fields())));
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
            Some(built_in) => vec![self.cells(say::bot()), built_in.cells(say::built_in())],
            None => vec![self.cells(say::built_in())],
        };
        lines.extend(rows.into_iter().map(|row| table_row(row, output.language)));
        for (fault, count) in &self.faults {
            lines.push(say::fault_count(count, fault.code).get(output.language).to_owned());
        }
        if let (Some(_), Some(worst)) = (beside, &self.worst) {
            lines.push(say::worst(&worst.seed, &worst.record).get(output.language).to_owned());
        }
        lines.join("\n") + "\n"
    }

    fn fields(&self) -> Vec<(&'static str, Json)> {
        let count = |count: u64| Json::Number(count as i64);
        let faults = self.faults.iter().map(|(fault, games)| (fault.code, count(*games)));
        vec![
            ("games", count(self.games())),
            ("won", count(self.won)),
            ("lost", count(self.lost)),
            ("drawn", count(self.drawn)),
            ("meanMoves", Json::Float(self.mean(self.moves))),
            ("meanScore", Json::Float(self.mean(self.score))),
            ("faults", Json::Object(faults.collect())),
        ]
    }

    fn cells(&self, name: Text) -> [Text; 7] {
        let mean = |sum| Text::of(format!("{:.1}", self.mean(sum)));
        let won = Text::of(format!("{} ({:.1}%)", self.won, 100.0 * self.mean(self.won)));
        let [games, lost, drawn] = [self.games(), self.lost, self.drawn].map(Text::of);
        [name, games, won, lost, drawn, mean(self.moves), mean(self.score)]
    }
}

fn table_row(cells: [Text; 7], language: Language) -> String {
    const WIDTHS: [usize; 7] = [9, 7, 15, 7, 7, 12, 12];
    let padded = cells.iter().zip(WIDTHS).enumerate().map(|(column, (cell, width))| {
        let side = if column == 0 { Alignment::Left } else { Alignment::Right };
        pad_str(cell.get(language), width, side, None)
    });
    padded.collect::<Vec<_>>().join(" ")
}
