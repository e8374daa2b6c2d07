//! Laying the mines, which waits for the first reveal so that it can be kind to it.

use super::layout::Layout;
use super::no_guess;
use super::options::Start;
use super::rules::Field;
use super::words as say;
use crate::board::{Cell, Random, Size};
use crate::text::Problem;
use std::cell::RefCell;
use std::rc::Rc;

type Dealt = Result<Rc<Layout>, Problem>;

pub struct Dealer {
    size: Size,
    mines: usize,
    start: Start,
    seed: String,
    /// Undo and restart ask for the same layout again, and dealing can be long work.
    latest: RefCell<Option<(Cell, Dealt)>>,
}

impl Dealer {
    pub fn new(size: Size, mines: usize, start: Start, seed: &str) -> Self {
        Self { size, mines, start, seed: seed.to_owned(), latest: RefCell::new(None) }
    }

    /// The board before any move.
    pub fn field(&self) -> Field {
        Field::new(self.size, self.mines)
    }

    pub fn start(&self) -> Start {
        self.start
    }

    /// The layout for a game whose first reveal is `first`.
    pub async fn layout(&self, first: Cell) -> Dealt {
        if let Some((cell, dealt)) = self.latest.borrow().clone()
            && cell == first
        {
            return dealt;
        }
        let dealt = self.deal(first).await.map(Rc::new);
        self.latest.replace(Some((first, dealt.clone())));
        dealt
    }

    async fn deal(&self, first: Cell) -> Result<Layout, Problem> {
        let mut random = Random::new(&self.seed);
        let spared = match self.start {
            Start::Any => Vec::new(),
            Start::Safe => vec![first],
            Start::Open => self.size.around(first).chain([first]).collect(),
            Start::NoGuess => {
                let layout = no_guess::deal(self.size, self.mines, first, &mut random).await;
                return layout.ok_or_else(|| self.no_fair_board());
            }
        };
        Ok(Layout::random(self.size, self.mines, &spared, &mut random))
    }

    fn no_fair_board(&self) -> Problem {
        let has_twins = no_guess::has_twins(self.size, self.mines);
        let text = if has_twins { say::odd_mines_need_guess() } else { say::no_fair_board() };
        Problem::new("no-guess-impossible", text)
    }
}
