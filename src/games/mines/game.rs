//! Minesweeper as the arcade plays it: the rules, joined to a dealer.

use super::deal::Dealer;
use super::layout::Layout;
use super::options::Start;
use super::rules::{Field, Outcome, Refusal, Square};
use super::words as say;
use crate::board::Cell;
use crate::game::{self, Action, AnyMove, Rules};
use crate::task::finish;
use crate::text::Problem;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// On an open number, this is a chord.
    Reveal(Cell),
    Flag(Cell),
}

pub const FLAG: Action = Action {
    letter: 'F',
    words: &["flag", "f", "插旗"],
    key: "KeyJ",
    help: say::does_flag,
    label: say::flag_mode,
    icon: "M6 21V4l13 5-13 5",
    takes_cell: true,
    tap_prompt: say::prompt_flag_mode,
};

impl game::Move for Move {
    fn pack(self) -> AnyMove {
        match self {
            Self::Reveal(cell) => cell.pack(),
            Self::Flag(cell) => FLAG.at(cell),
        }
    }

    fn unpack(any: AnyMove) -> Option<Self> {
        let cell = any.cell()?;
        [Self::Reveal(cell), Self::Flag(cell)].into_iter().find(|next| next.pack() == any)
    }
}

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
    /// How many of the clicks were of these two kinds.
    pub(super) flaggings: usize,
    pub(super) chords: usize,
}

impl Rules for Mines {
    type Move = Move;

    fn play(&mut self, next: Move) -> Result<(), Problem> {
        let is_chord = matches!(next, Move::Reveal(cell) if matches!(self.field.square(cell), Square::Open(_)));
        self.last = Some(match next {
            Move::Reveal(cell) => (cell, self.reveal(cell)?),
            Move::Flag(cell) => (cell, self.field.flag(cell)?),
        });
        self.clicks += 1;
        self.flaggings += usize::from(matches!(next, Move::Flag(_)));
        self.chords += usize::from(is_chord);
        Ok(())
    }
}

impl Mines {
    /// A new game. Without a `layout`, the mines wait for the first reveal if they have to.
    pub(super) async fn deal(
        dealer: Dealer,
        layout: Option<Rc<Layout>>,
        level: Option<usize>,
        at: Option<Cell>,
    ) -> Result<Self, Problem> {
        let mut game = Self { layout, level, ..Self::showing(dealer.field()) };
        if game.layout.is_none() && (at.is_some() || dealer.start() == Start::Any) {
            game.layout = Some(dealer.layout(at.unwrap_or_default()).await?);
        }
        game.dealer = Some(Rc::new(dealer));
        if let Some(cell) = at {
            game.play(Move::Reveal(cell))?;
        }
        Ok(game)
    }

    /// A game with no mines laid and no dealer: as it is, a position to study.
    pub fn showing(field: Field) -> Self {
        Self {
            field,
            dealer: None,
            layout: None,
            level: None,
            first: None,
            last: None,
            clicks: 0,
            flaggings: 0,
            chords: 0,
        }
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
