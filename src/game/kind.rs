//! A game before it is dealt: all that the arcade has to know about it, as one table.

use super::{Action, Declaration, Game, Mode, Number, Options, Reader, Setup, Values};
use crate::scene::{Colour, Point};
use crate::text::{Phrase, Problem, Text, common, excerpt};

/// One entry in the catalog. Start from [`Kind::new`], and set whatever else the game has.
pub struct Kind {
    /// The value of the `game` option, and the name of its folder and its Cargo feature.
    pub name: &'static str,
    pub words: &'static Words,
    /// Reads and checks its options.
    pub read: fn(&mut Reader) -> Result<Setup, Problem>,
    /// Alternative ways to choose a board, such as a level or a size.
    pub modes: &'static [Mode],
    /// The options that apply in every mode.
    pub options: &'static [&'static dyn Declaration],
    /// Its moves other than cells and directions.
    pub actions: &'static [Action],
    /// What it draws with, beyond the theme's own. The first is the accent of its buttons.
    pub colours: &'static [Colour],
    /// How far the drawing reaches beyond the cells, in cells.
    pub border: f32,
    /// The options and the moves, as a record writes them, of the picture on the home page.
    /// Without a seed, the picture changes at every visit.
    pub showcase: (&'static str, &'static str),
    /// The options of a short game, where the defaults give none.
    pub quick_start: &'static str,
    /// What the menu starts for a new player, given the room for a board in CSS pixels. It may be
    /// empty. The defaults cannot serve, since they are what old links mean.
    pub first_game: fn(Point) -> Options,
    /// More set-ups that are one press away on its card, each with its label.
    pub shortcuts: &'static [(Phrase, &'static str)],
    /// The set-up of its daily board, if it has one. Once released, it can never change.
    pub daily: &'static str,
    /// The option that a form leaves out while the others are as given, if there is one.
    pub moot: fn(&Options) -> Option<&'static str>,
    /// The TypeScript for what [`Game::fields`] adds to the state.
    pub field_types: &'static str,
    /// Milliseconds from one move of the built-in player to the next, unless the game is timed.
    pub autoplay_millis: u32,
    /// Whether the clock is part of the result. If so it is shown, and a pause hides the board.
    pub is_race: bool,
    /// Whether the setting for a fixed size of cell applies to it.
    pub takes_cell_size: bool,
    /// Whether the music plays for those who have not said that they want it.
    pub has_music: bool,
    /// Players' own board files, if the page can open such files.
    pub files: Option<FileFormat>,
    /// Raised when a change of rules would make old records play differently.
    pub rules_version: usize,
    #[cfg(not(target_arch = "wasm32"))]
    pub terminal: super::terminal::Terminal,
    #[cfg(feature = "learn")]
    pub bots: BotTerms,
    /// What a teacher is first offered as the goal of a pupil, and of a bot: `win`, `draw` or a score.
    #[cfg(feature = "classroom")]
    pub goals: [&'static str; 2],
}

/// What a game tells a bot, and how long it lets one play.
#[cfg(feature = "learn")]
pub struct BotTerms {
    /// The state's fields, or else the options, that a bot is told after the board. Bots count on
    /// these and on their order, so a list must never change.
    pub facts: &'static [&'static str],
    /// More moves than sensible play needs, on a board of so many cells.
    pub enough_moves: fn(usize) -> usize,
}

/// What front ends say about a game.
pub struct Words {
    pub title: Phrase,
    /// One line for its card.
    pub blurb: Phrase,
    /// The rules in brief, a paragraph each.
    pub rules: &'static [Phrase],
    /// What to do, in a line or two, with each device.
    pub prompt_keys: Phrase,
    pub prompt_touch: Phrase,
    /// The moves that can be typed.
    pub moves: Phrase,
    /// The labels of the switches for the built-in player and the overlay, where it has those.
    /// Set them only if the game answers `Question::Plan` and `Question::Overlay`.
    pub autoplay: Option<Phrase>,
    pub overlay: Option<Phrase>,
    /// What a `Mark::Chance` is the chance of, where its solvers give any.
    pub hazard: Option<Phrase>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Touch,
}

pub struct FileFormat {
    /// The options give what the file may leave out.
    pub read: fn(&[u8], &Options) -> Result<Opened, Problem>,
    /// Says which files it takes.
    pub note: Phrase,
    /// What a file may leave out, and the player is then asked for.
    pub missing: Number,
}

pub enum Opened {
    /// A whole board, as the options that play it.
    Playable(Options),
    /// A game in progress whose secrets are unknown. It can be studied, but takes no moves.
    Position(Box<dyn Game>),
}

impl Kind {
    pub const fn new(
        name: &'static str,
        words: &'static Words,
        read: fn(&mut Reader) -> Result<Setup, Problem>,
    ) -> Self {
        Self {
            name,
            words,
            read,
            modes: &[],
            options: &[],
            actions: &[],
            colours: &[],
            border: 0.15,
            showcase: ("", ""),
            quick_start: "",
            first_game: |_| Options::default(),
            shortcuts: &[],
            daily: "",
            moot: |_| None,
            field_types: "",
            autoplay_millis: 130,
            is_race: false,
            takes_cell_size: false,
            has_music: false,
            files: None,
            rules_version: 1,
            #[cfg(not(target_arch = "wasm32"))]
            terminal: super::terminal::Terminal::PLAIN,
            #[cfg(feature = "learn")]
            bots: BotTerms { facts: &[], enough_moves: |cells| 1000 * cells },
            #[cfg(feature = "classroom")]
            goals: ["win"; 2],
        }
    }

    /// Checks the options and fills in the defaults.
    pub fn set_up(&self, options: &Options) -> Result<Setup, Problem> {
        let mut reader = Reader::new(options, self.modes)?;
        let setup = (self.read)(&mut reader)?;
        Ok(Setup { options: reader.into_full(), ..setup })
    }

    /// Every option that it reads, apart from `seed`.
    pub fn declarations(&self) -> impl Iterator<Item = &'static dyn Declaration> {
        self.modes.iter().flat_map(|mode| mode.options).chain(self.options).copied()
    }

    pub fn option_names(&self) -> Vec<&'static str> {
        self.declarations().map(Declaration::name).collect()
    }

    /// How many levels it has. Where there are any, they are its first mode.
    pub fn levels(&self) -> usize {
        match self.declarations().next().map(|first| first.describe().values) {
            Some(Values::Levels(count)) => count,
            _ => 0,
        }
    }

    pub fn title(&self) -> Text {
        (self.words.title)()
    }

    pub fn prompt(&self, device: Device) -> Text {
        match device {
            Device::Keyboard => (self.words.prompt_keys)(),
            Device::Touch => (self.words.prompt_touch)(),
        }
    }

    /// What a right click or a long press does, if anything.
    pub fn cell_action(&self) -> Option<&'static Action> {
        self.actions.iter().find(|action| action.takes_cell)
    }

    /// The refusal of something that is no move in this game.
    pub fn no_such_move(&self, typed: &str) -> Problem {
        Problem::new("bad-move", common::no_such_move(excerpt(typed)).then((self.words.moves)()))
    }
}
