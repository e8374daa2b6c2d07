//! Games that can be taken up again. Each board has a save of its own.

use super::Store;
use crate::board::Cell;
use crate::game::notation::{parse_cell, write_cell};
use crate::game::{Kind, Options, Status};
use crate::play::{Recipe, Record, Session, checksum};
use crate::text::Problem;

/// How many boards of each game are kept. Finished ones make room first, then the oldest.
const MAX_SAVES: usize = 20;

/// A record, with the moves that could be redone and the view.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Save {
    pub record: String,
    pub undone: String,
    pub finished: bool,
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
        let finished = session.status() != Status::Playing;
        Self {
            record: session.record().to_line(),
            undone: session.undone(),
            finished,
            ..Self::default()
        }
    }

    pub async fn open(&self) -> Result<Session, Problem> {
        Session::replay(Record::read(&self.record)?, &self.undone).await
    }

    pub fn to_text(&self) -> String {
        Options::default()
            .with("stamp", self.stamp)
            .with("finished", u8::from(self.finished))
            .with("origin", &self.origin)
            .with("cursor", self.cursor.map(write_cell).unwrap_or_default())
            .with("zoom", self.zoom.unwrap_or_default())
            .with("record", &self.record)
            .with("undone", &self.undone)
            .to_query()
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let fields = Options::from_query(text);
        Some(Self {
            record: fields.get("record")?.to_owned(),
            undone: fields.get("undone")?.to_owned(),
            finished: fields.get("finished")? == "1",
            stamp: fields.get("stamp")?.parse().ok()?,
            origin: fields.get("origin")?.to_owned(),
            cursor: parse_cell(fields.get("cursor")?),
            zoom: fields.get("zoom")?.parse().ok().filter(|&zoom| zoom > 0),
        })
    }
}

impl Store {
    pub fn save(&mut self, recipe: &Recipe, save: &Save) {
        let key = save_key(recipe);
        if self.read(&key).is_none() {
            self.make_room(recipe.kind);
        }
        self.write(&key, &save.to_text());
    }

    /// The save of this very board.
    pub fn saved(&mut self, recipe: &Recipe) -> Option<Save> {
        self.save_at(&save_key(recipe))
    }

    /// Whether the player has been here before: whether this board has a save that is assisted,
    /// or that `record` does not carry on. Playing it afresh is then a restart by another name.
    pub fn has_other_try(&mut self, record: &Record) -> bool {
        // A link to the same board names the first cell, which the game that it came from did not.
        let plain = Recipe::read(&record.recipe.options().without(&["at"])).ok();
        let is_shared = record.recipe.options().has("at");
        if is_shared && plain.is_some_and(|plain| self.saved(&plain).is_some()) {
            return true;
        }
        match self.saved(&record.recipe).map(|save| Record::read(&save.record)) {
            Some(Ok(earlier)) => earlier.assisted || !record.continues(&earlier),
            Some(Err(_)) => {
                self.put_save_aside(&record.recipe);
                false
            }
            None => false,
        }
    }

    /// The newest save of this game that is `wanted`.
    pub fn latest(&mut self, kind: &Kind, wanted: &dyn Fn(&Save) -> bool) -> Option<Save> {
        self.saves(kind)
            .into_iter()
            .map(|(_, save)| save)
            .filter(wanted)
            .max_by_key(|save| save.stamp)
    }

    /// Keeps a save that would not open out of harm's way.
    pub fn put_save_aside(&mut self, recipe: &Recipe) {
        self.put_aside(&save_key(recipe));
    }

    pub(super) fn save_at(&mut self, key: &str) -> Option<Save> {
        Save::from_text(&self.read(key)?)
    }

    fn saves(&mut self, kind: &Kind) -> Vec<(String, Save)> {
        let keys = self.keys(&["game.", kind.name, "."].concat());
        keys.into_iter().filter_map(|key| self.save_at(&key).map(|save| (key, save))).collect()
    }

    fn make_room(&mut self, kind: &Kind) {
        let saves = self.saves(kind);
        let least_needed = saves.iter().min_by_key(|(_, save)| (!save.finished, save.stamp));
        if let Some((key, _)) = least_needed.filter(|_| saves.len() >= MAX_SAVES) {
            self.remove(key);
        }
    }
}

fn save_key(recipe: &Recipe) -> String {
    format!("game.{}.{}", recipe.kind.name, checksum(&recipe.options().to_query()))
}
