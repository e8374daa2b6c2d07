//! Minesweeper as the arcade plays it: the rules, joined to a dealer.

use super::deal::Dealer;
use super::layout::Layout;
use super::rules::{Field, Outcome, Refusal, Square};
use super::setup::Minesweeper;
use crate::board::Cell;
use crate::games::{Best, Controls, Game, Kind, Move, Status};
use crate::task::{Task, finish};
use crate::text::{Problem, mines as say};
use std::rc::Rc;

#[derive(Clone)]
pub struct Mines {
    pub(super) field: Field,
    /// Lays the mines at the first reveal, if they are not there from the start.
    pub(super) dealer: Option<Rc<Dealer>>,
    pub(super) layout: Option<Rc<Layout>>,
    pub(super) level: Option<usize>,
    /// The reveal that decided the layout.
    pub(super) first: Option<Cell>,
    pub(super) last: Option<(Cell, Outcome)>,
    pub(super) clicks: usize,
}

impl Mines {
    /// A game with no mines laid and no dealer: as it is, a position to study.
    pub fn showing(field: Field) -> Self {
        Self { field, dealer: None, layout: None, level: None, first: None, last: None, clicks: 0 }
    }

    fn reveal(&mut self, cell: Cell) -> Result<Outcome, Problem> {
        let layout = match (&self.layout, &self.dealer) {
            (Some(layout), _) => layout.clone(),
            // A refused reveal must not decide the layout.
            _ if self.field.square(cell) == Square::Flag => return Err(Refusal::Flagged.into()),
            (None, Some(dealer)) => {
                let layout = finish(dealer.layout(cell))?;
                self.first = Some(cell);
                self.layout.insert(layout).clone()
            }
            (None, None) => return Err(Problem::new("only-a-position", say::only_a_position())),
        };
        Ok(self.field.reveal(cell, &layout)?)
    }
}

impl Game for Mines {
    fn status(&self) -> Status {
        self.field.status()
    }

    fn play(&mut self, next: Move) -> Result<(), Problem> {
        self.last = Some(match next {
            Move::Pick(cell) => (cell, self.reveal(cell)?),
            Move::Flag(cell) => (cell, self.field.flag(cell)?),
            _ => return Err(Minesweeper.no_such_move(&next.to_string())),
        });
        self.clicks += 1;
        Ok(())
    }

    fn copy(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }

    fn controls(&self) -> Controls {
        Controls::Cursor { flags: true }
    }

    fn layout(&self) -> Option<Vec<String>> {
        self.layout.as_deref().map(Layout::rows)
    }

    fn merit(&self, millis: u64) -> Option<Best> {
        (self.status() == Status::Won).then_some(Best { cost: millis, ..Best::default() })
    }

    fn preparation(&self, next: Move) -> Option<Task<()>> {
        let (Move::Pick(cell), None) = (next, &self.layout) else { return None };
        let dealer = self.dealer.clone().filter(|_| self.field.square(cell) != Square::Flag)?;
        // The dealer remembers the result, and `play` then finds it there.
        Some(Task::new(async move { drop(dealer.layout(cell).await) }))
    }

    fn opening(&self) -> Option<Move> {
        self.first.map(Move::Pick)
    }

    fn is_a_race(&self) -> bool {
        true
    }

    fn has_begun(&self) -> bool {
        self.field.opened() > 0
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Flagged => Self::new("cell-flagged", say::flagged_cell()),
            Refusal::AlreadyOpen => Self::new("cell-open", say::already_open()),
            Refusal::NothingToOpen => Self::new("nothing-to-open", say::nothing_to_open()),
            Refusal::FlagsDoNotMatch { number, flags } => {
                Self::new("flags-do-not-match", say::flags_do_not_match(number, flags))
            }
        }
    }
}
