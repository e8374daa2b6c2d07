//! Tic-tac-toe's options: the board, the length of a line and the opponent.

use super::game::Match;
use super::opponent::Opponent;
use super::rules::{Board, Side};
use crate::board::Size;
use crate::games::options::word_for;
use crate::games::{Device, Field, Form, Game, Kind, Options, Setup, Words};
use crate::task::Task;
use crate::text::{Problem, Text, tictactoe as say};
use std::ops::RangeInclusive;
use std::rc::Rc;

const SIDES: RangeInclusive<usize> = 3..=15;
const MAX_LINE: usize = 5;
const OPPONENTS: &[(&str, Option<Opponent>)] = &[
    ("human", None),
    ("random", Some(Opponent::Random)),
    ("fair", Some(Opponent::Fair)),
    ("best", Some(Opponent::Best)),
];
/// The computer's side, by who moves first.
const FIRST: &[(&str, Side)] = &[("player", Side::O), ("computer", Side::X)];

#[derive(Clone, Copy)]
struct Table {
    size: Size,
    line: usize,
    opponent: Option<Opponent>,
    computer_side: Side,
}

pub struct TicTacToe;

impl Kind for TicTacToe {
    fn name(&self) -> &'static str {
        "tictactoe"
    }

    fn option_names(&self) -> &'static [&'static str] {
        &["rows", "cols", "line", "opponent", "first"]
    }

    fn setup(&self, options: &Options) -> Result<Rc<dyn Setup>, Problem> {
        let rows = options.number("rows", SIDES)?.unwrap_or(3);
        let cols = options.number("cols", SIDES)?.unwrap_or(3);
        let size = Size::new(rows, cols);
        let line = read_line(options, size)?;
        let opponent = options.choice("opponent", OPPONENTS)?.unwrap_or(Some(Opponent::Fair));
        let computer_side = options.choice("first", FIRST)?.unwrap_or(Side::O);
        if opponent.is_none() && computer_side == Side::X {
            return Err(options.refuse("first", say::first_needs_computer()));
        }
        Ok(Rc::new(Table { size, line, opponent, computer_side }))
    }

    fn form(&self) -> Form {
        let opponents =
            OPPONENTS.iter().map(|&(word, opponent)| (word, name_of(opponent))).collect();
        let first = vec![("player", say::first_player()), ("computer", say::first_computer())];
        Form::simple(vec![
            Field::choice("opponent", say::opponent(), opponents, "fair"),
            Field::choice("first", say::first(), first, "player"),
            Field::rows(SIDES, "3"),
            Field::cols(SIDES, "3"),
            Field::number("line", say::line(), 3..=MAX_LINE, ""),
        ])
    }

    fn words(&self) -> Words {
        Words {
            title: say::title(),
            blurb: say::blurb(),
            rules: vec![say::rule_goal(), say::rule_sizes()],
            moves: say::moves(),
            pilot: say::pilot(),
            overlay: Some(say::overlay()),
            levels: None,
        }
    }

    fn prompt(&self, device: Device) -> Text {
        match device {
            Device::Keyboard => say::prompt_keys(),
            Device::Touch => say::prompt_touch(),
        }
    }

    fn showcase(&self) -> (&'static str, &'static str) {
        ("rows=3&cols=5&opponent=human", "c2c1b2d2b1e3")
    }
}

/// The `line` option for a board of this size.
pub fn read_line(options: &Options, size: Size) -> Result<usize, Problem> {
    let longest = size.rows.max(size.cols).min(MAX_LINE);
    Ok(options.number("line", 3..=longest)?.unwrap_or(size.rows.min(size.cols).min(MAX_LINE)))
}

fn name_of(opponent: Option<Opponent>) -> Text {
    match opponent {
        None => say::human(),
        Some(Opponent::Random) => say::random(),
        Some(Opponent::Fair) => say::fair(),
        Some(Opponent::Best) => say::best(),
    }
}

impl Setup for Table {
    fn options(&self) -> Options {
        Options::default()
            .with("rows", self.size.rows)
            .with("cols", self.size.cols)
            .with("line", self.line)
            .with("opponent", word_for(OPPONENTS, &self.opponent))
            .with("first", word_for(FIRST, &self.computer_side))
    }

    fn deal(&self, seed: &str) -> Task<Result<Box<dyn Game>, Problem>> {
        let game = Match {
            board: Board::new(self.size, self.line),
            computer: self.opponent.map(|opponent| (opponent, self.computer_side)),
            seed: seed.to_owned(),
            moves: Vec::new(),
        };
        Task::new(async { Ok(Box::new(game) as Box<dyn Game>) })
    }

    fn title(&self) -> Text {
        let who = self.opponent.map_or(say::human(), |_| say::against(name_of(self.opponent)));
        if self.size.count() == 9 { who } else { Text::list([say::in_a_row(self.line), who]) }
    }

    fn tally_labels(&self) -> Option<[Text; 3]> {
        Some(match self.opponent {
            Some(_) => [say::first_player(), say::draws(), say::first_computer()],
            None => [Text::of('X'), say::draws(), Text::of('O')],
        })
    }
}
