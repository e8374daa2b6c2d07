//! The game that a lesson is about, and what the lesson has to say about it.

use crate::board::{Cell, Grid};
use crate::game::{Move, Options};
use crate::play::{Command, Recipe, Record, Session};
use crate::task::pause_if;
use crate::text::{Problem, Text};

#[derive(Default)]
pub struct Setting {
    /// The lesson's own copy, which it may wind back. A lesson that needs only a seed has none.
    pub session: Option<Session>,
    pub seed: String,
    /// The game's whole set-up.
    pub options: Options,
    /// Whether the lesson picked the board itself.
    pub is_own: bool,
    /// How what is shown differs from what was asked for.
    pub note: Text,
    /// The variant to open with.
    pub variant: usize,
}

impl Setting {
    pub async fn of(record: Record) -> Result<Self, Problem> {
        let Recipe { seed, setup, .. } = record.recipe.clone();
        let session = Some(Session::replay(record, "").await?);
        Ok(Self { session, seed, options: setup.options.clone(), ..Self::default() })
    }

    /// Minesweeper has no layout until its first reveal, so that is made in the middle if the
    /// player has not made it. Where it is refused, there is still no layout.
    pub async fn decide_layout(&mut self) {
        let Some(session) = &mut self.session else { return };
        if session.game().layout().is_none() {
            session.seek(0);
            let middle = session.game().size().centre();
            let mut progress = session.begin(Command::Play(middle.pack()));
            while progress.is_ok() && session.is_busy() {
                progress = session.advance();
                pause_if(true).await;
            }
        }
    }

    /// The board as it was dealt, in the characters of a layout.
    pub fn layout(&self) -> Option<Grid<u8>> {
        let game = self.session.as_ref()?.game();
        let rows = game.layout()?;
        Some(Grid::from_fn(game.size(), |cell: Cell| rows[cell.row].as_bytes()[cell.col]))
    }

    pub fn add_note(&mut self, note: Text) {
        self.note = std::mem::take(&mut self.note).then(note);
    }
}
