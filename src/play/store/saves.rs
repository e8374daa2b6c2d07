//! The games that can be taken up again.
//!
//! A save is replaced only by its own continuation, or at the player's word. Where two histories
//! of one board part, each gets an entry of its own.

use super::{Save, Store};
use crate::game::Kind;
use crate::play::{Recipe, checksum};

/// How many lost or drawn games of each kind are kept. Others stay until the player deletes them.
const MAX_SPENT: usize = 20;

/// Where a save can go without destroying anything.
pub struct Place {
    pub id: String,
    /// Whether that is beside another history of its board, which somebody else wrote.
    pub parts_ways: bool,
}

impl Store {
    /// `own` is the save that this player last wrote, or came from. While nobody else has touched
    /// that, even an undo may replace it, unless it is a win.
    pub fn place_for(&mut self, recipe: &Recipe, save: &Save, own: Option<&Save>) -> Place {
        let board = board_key(recipe);
        let mut is_own_intact = false;
        if let Some(own) = own
            && let Some(stored) = self.save_at(&key_of(&board, &own.id))
        {
            is_own_intact = stored.is_same_play(own);
            if is_own_intact && (!stored.is_won || save.is_same_play(&stored)) {
                return Place { id: stored.id, parts_ways: false };
            }
        }
        let place = self.place_among(&board, save);
        Place { parts_ways: place.parts_ways && !is_own_intact, ..place }
    }

    /// Writes a save under its id, which [`Store::place_for`] gives.
    pub fn save(&mut self, recipe: &Recipe, save: &Save) {
        self.write(&key_of(&board_key(recipe), &save.id), &save.to_text());
        if save.finished && !save.is_won {
            self.make_room(recipe.kind);
        }
    }

    pub fn delete(&mut self, recipe: &Recipe, id: &str) {
        self.remove(&key_of(&board_key(recipe), id));
    }

    /// The newest save of this very board.
    pub fn saved(&mut self, recipe: &Recipe) -> Option<Save> {
        self.saves_of_board(recipe).into_iter().max_by_key(|save| save.stamp)
    }

    pub fn saved_as(&mut self, recipe: &Recipe, id: &str) -> Option<Save> {
        self.save_at(&key_of(&board_key(recipe), id))
    }

    pub fn saves_of_board(&mut self, recipe: &Recipe) -> Vec<Save> {
        self.saves_under(&board_key(recipe))
    }

    pub fn saves(&mut self, kind: &Kind) -> Vec<Save> {
        self.saves_under(&kind_key(kind))
    }

    /// The newest save of this game that is `wanted`.
    pub fn latest(&mut self, kind: &Kind, wanted: &dyn Fn(&Save) -> bool) -> Option<Save> {
        self.saves(kind).into_iter().filter(wanted).max_by_key(|save| save.stamp)
    }

    /// Keeps a save that would not open out of harm's way.
    pub fn put_save_aside(&mut self, recipe: &Recipe, id: &str) {
        self.put_aside(&key_of(&board_key(recipe), id));
    }

    /// Adds an imported save, and tells whether it parts ways with one that is here.
    pub(super) fn merge_save(&mut self, key: &str, payload: &str, save: &Save) -> bool {
        let (board, _) = split_key(key);
        let mut place = Place { id: split_key(key).1.to_owned(), parts_ways: false };
        if !place.id.is_empty() || self.read(key).is_some() {
            if self.saves_under(board).iter().any(|here| here.continues(save)) {
                return false;
            }
            place = self.place_among(board, save);
        }
        self.write(&key_of(board, &place.id), payload);
        place.parts_ways
    }

    /// That of a save which this one continues, or else a free one.
    fn place_among(&mut self, board: &str, save: &Save) -> Place {
        let others = self.saves_under(board);
        if let Some(earlier) = others.iter().find(|other| save.continues(other)) {
            return Place { id: earlier.id.clone(), parts_ways: false };
        }
        let mut id = String::new();
        while others.iter().any(|other| other.id == id) {
            id = checksum(&[&id[..], &save.record].concat());
        }
        Place { id, parts_ways: !others.is_empty() }
    }

    fn save_at(&mut self, key: &str) -> Option<Save> {
        let save = Save::from_text(&self.read(key)?)?;
        Some(Save { id: split_key(key).1.to_owned(), ..save })
    }

    fn saves_under(&mut self, start: &str) -> Vec<Save> {
        self.keys(start).iter().filter_map(|key| self.save_at(key)).collect()
    }

    fn make_room(&mut self, kind: &Kind) {
        let mut spent = Vec::new();
        for key in self.keys(&kind_key(kind)) {
            let save = self.save_at(&key).filter(|save| save.finished && !save.is_won);
            spent.extend(save.map(|save| (save.stamp, key)));
        }
        if let Some((_, oldest)) = spent.iter().min().filter(|_| spent.len() > MAX_SPENT) {
            self.remove(oldest);
        }
    }
}

fn kind_key(kind: &Kind) -> String {
    ["game.", kind.name, "."].concat()
}

fn board_key(recipe: &Recipe) -> String {
    kind_key(recipe.kind) + &checksum(&recipe.options().to_query())
}

fn key_of(board: &str, id: &str) -> String {
    [board, if id.is_empty() { "" } else { "." }, id].concat()
}

/// The board's key, and the id.
fn split_key(key: &str) -> (&str, &str) {
    key.rsplit_once('.').filter(|_| key.split('.').count() > 3).unwrap_or((key, ""))
}
