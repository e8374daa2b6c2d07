//! A game before it is dealt: what it is called, and how it is set up.

use super::{Form, Game, Options, Status};
use crate::task::Task;
use crate::text::{Problem, Text, common};
use std::rc::Rc;

/// One entry in the arcade's list of games.
pub trait Kind: Sync {
    /// The value of the `game` option.
    fn name(&self) -> &'static str;

    /// The options that it reads, apart from `seed`.
    fn option_names(&self) -> &'static [&'static str];

    /// Checks the options and fills in the defaults.
    fn setup(&self, options: &Options) -> Result<Rc<dyn Setup>, Problem>;

    fn form(&self) -> Form;

    fn words(&self) -> Words;

    /// What to do, in a line or two, with the device in hand.
    fn prompt(&self, device: Device) -> Text;

    /// The options and the moves, as a record writes them, of the picture on the home page.
    fn showcase(&self) -> (&'static str, &'static str);

    /// Raised when a change of rules would make old records play differently.
    fn rules_version(&self) -> usize {
        1
    }

    /// How many levels the `level` option offers.
    fn levels(&self) -> usize {
        0
    }

    /// Whether the music plays in this game for those who have not said that they want it.
    fn has_music(&self) -> bool {
        false
    }

    /// The reader of players' own board files, if this game has such files.
    fn file_reader(&self) -> Option<FileReader> {
        None
    }

    /// The refusal of something that is no move in this game.
    fn no_such_move(&self, typed: &str) -> Problem {
        let typed = crate::text::excerpt(typed);
        Problem::new("bad-move", common::no_such_move(typed).then(self.words().moves))
    }
}

/// What front ends say about a game.
pub struct Words {
    pub title: Text,
    /// One line for its card.
    pub blurb: Text,
    /// The rules in brief, a paragraph each.
    pub rules: Vec<Text>,
    /// The moves that can be typed.
    pub moves: Text,
    /// The label of the switch for [`Coach::plan`](super::Coach::plan).
    pub pilot: Text,
    /// The label of the switch for [`Coach::overlay`](super::Coach::overlay), if there is one.
    pub overlay: Option<Text>,
    /// What its levels are called, if it has any.
    pub levels: Option<Text>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Touch,
}

/// Checked options. With a seed, they fix a game.
pub trait Setup {
    /// The options in full, defaults included, so that equal set-ups give equal options.
    fn options(&self) -> Options;

    fn deal(&self, seed: &str) -> Task<Result<Box<dyn Game>, Problem>>;

    /// "Level 3", "Expert", "21 × 31".
    fn title(&self) -> Text;

    fn level(&self) -> Option<usize> {
        None
    }

    /// Something to know about this board in particular.
    fn tip(&self) -> Option<Text> {
        None
    }

    /// Where to go after this result, best first. The same set-up again is always offered too.
    fn offers(&self, _result: Status) -> Vec<Offer> {
        Vec::new()
    }

    /// An option that matters enough for a switch beside the board: whether it is on, and the
    /// set-up that has it the other way.
    fn switch(&self) -> Option<(bool, Offer)> {
        None
    }

    /// Options to add so that a seed gives everyone the same board.
    fn common_board(&self) -> Options {
        Options::default()
    }

    /// The headings of the tally, where results are counted over a series rather than ranked.
    fn tally_labels(&self) -> Option<[Text; 3]> {
        None
    }
}

pub struct Offer {
    pub label: Text,
    pub options: Options,
}

/// Reads a board file. The options give what the file may leave out.
pub type FileReader = fn(&[u8], &Options) -> Result<Opened, Problem>;

pub enum Opened {
    /// A whole board, as the options that play it.
    Playable(Options),
    /// A game in progress whose secrets are unknown. It can be studied, but takes no moves.
    Position(Box<dyn Game>),
}
