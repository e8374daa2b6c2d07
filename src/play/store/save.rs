//! One game as it is stored, and whether it carries another on.

use crate::board::Cell;
use crate::game::notation::{parse_cell, write_cell};
use crate::game::{Options, Status};
use crate::play::{Record, Session, moves_text};
use crate::text::Problem;

/// Whose achievement a game is. Unlike the assisted mark, this is no part of its record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    #[default]
    Own,
    /// The board has been played elsewhere too. It passes a level, but sets no best.
    SecondTry,
    /// Its first moves came in a link or a file. It counts for nothing.
    Borrowed,
}

impl Standing {
    /// Whether `session` is the player's own first try, with no help.
    pub fn is_unaided(self, session: &Session) -> bool {
        self == Self::Own && !session.is_assisted()
    }

    /// A win with help, or at a second try, still passes the level, for at most one star.
    pub fn stars_kept(self, session: &Session, earned: u8) -> u8 {
        match self {
            Self::Borrowed => 0,
            _ if self.is_unaided(session) => earned,
            _ => earned.min(1),
        }
    }
}

const STANDINGS: [Standing; 3] = [Standing::Own, Standing::SecondTry, Standing::Borrowed];

/// A record, with the moves that could be redone and the view.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Save {
    /// Tells it from other saves of its board. The first has none. It is in the key, not the text.
    pub id: String,
    pub record: String,
    pub undone: String,
    /// From [`Session::pace`].
    pub pace: String,
    pub finished: bool,
    pub is_won: bool,
    pub standing: Standing,
    /// When it was saved, in milliseconds since 1970.
    pub stamp: u64,
    /// A checksum of the address from which the player came to this game.
    pub origin: String,
    pub cursor: Option<Cell>,
    /// Pixels to a cell, if the player has zoomed.
    pub zoom: Option<usize>,
}

impl Save {
    pub fn of(session: &Session) -> Self {
        Self {
            record: session.record().to_line(),
            undone: session.undone(),
            pace: session.pace().to_text(),
            finished: session.status() != Status::Playing,
            is_won: session.status() == Status::Won,
            ..Self::default()
        }
    }

    pub async fn open(&self) -> Result<Session, Problem> {
        let session = Session::replay(Record::read(&self.record)?, &self.undone).await?;
        Ok(session.paced(&self.pace))
    }

    pub fn to_text(&self) -> String {
        Options::default()
            .with("stamp", self.stamp)
            .with("finished", u8::from(self.finished))
            .with("won", u8::from(self.is_won))
            .with("standing", self.standing as u8)
            .with("origin", &self.origin)
            .with("cursor", self.cursor.map(write_cell).unwrap_or_default())
            .with("zoom", self.zoom.unwrap_or_default())
            .with("record", &self.record)
            .with("undone", &self.undone)
            .with("pace", &self.pace)
            .to_query()
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let fields = Options::from_query(text);
        let finished = fields.get("finished")? == "1";
        let standing =
            fields.get("standing").and_then(|place| STANDINGS.get(place.parse::<usize>().ok()?));
        Some(Self {
            id: String::new(),
            record: fields.get("record")?.to_owned(),
            undone: fields.get("undone")?.to_owned(),
            pace: fields.get("pace").unwrap_or_default().to_owned(),
            finished,
            // A finished save that does not say may be a win, and is guarded as one.
            is_won: fields.get("won").map_or(finished, |won| won == "1"),
            standing: standing.copied().unwrap_or_default(),
            stamp: fields.get("stamp")?.parse().ok()?,
            origin: fields.get("origin")?.to_owned(),
            cursor: parse_cell(fields.get("cursor")?),
            zoom: fields.get("zoom")?.parse().ok().filter(|&zoom| zoom > 0),
        })
    }

    /// Whether this holds all that `earlier` does, so that nothing is lost if it takes its place.
    /// Both are of one board.
    pub fn continues(&self, earlier: &Self) -> bool {
        let ((moves, mark), (earlier_moves, earlier_mark)) = (self.play(), earlier.play());
        let goes_on = earlier.undone.is_empty()
            && (mark, self.standing) == (earlier_mark, earlier.standing)
            && moves_text::continues(moves, earlier_moves);
        goes_on || self.is_same_play(earlier)
    }

    /// Whether the two differ at most in their clocks and views.
    pub fn is_same_play(&self, other: &Self) -> bool {
        (self.play(), &self.undone, self.standing) == (other.play(), &other.undone, other.standing)
    }

    /// The record's moves and its assisted mark. They are read as text, since a one-game script
    /// has to merge the saves of games that it does not hold.
    fn play(&self) -> (&str, &str) {
        let mut fields = self.record.rsplit('.');
        let (mark, moves) = (fields.nth(1), fields.nth(1));
        (moves.and_then(|moves| moves.get(1..)).unwrap_or_default(), mark.unwrap_or_default())
    }
}
