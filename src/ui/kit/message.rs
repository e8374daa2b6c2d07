//! All that a control can ask for: first what any screen may, and then a list a screen.

#[cfg(feature = "classroom")]
use super::coursework_message::{BuilderMessage, MarksMessage, PupilMessage};
#[cfg(feature = "learn")]
use super::workshop_message::WorkshopMessage;
use crate::board::Direction;
use crate::game::Options;
use crate::play::Command;
use crate::scene::Theme;
use crate::text::Language;

macro_rules! messages_by_screen {
    ($($(#[$condition:meta])* $screen:ident($kind:ident),)*) => {
        #[derive(Clone, Debug)]
        pub enum Message {
            /// Closes the screen on top, or goes to the menu if there is none below.
            Back,
            /// Leaves every open screen for the one at this address. None at all is the menu.
            Go(Options),
            /// Copies the text of the `copyable` with this id.
            Copy(&'static str),
            CloseNotice,
            /// Goes back to what the host's attributes name.
            Return,
            $($(#[$condition])* $screen($kind),)*
        }

        $($(#[$condition])* impl From<$kind> for Message {
            fn from(message: $kind) -> Self {
                Self::$screen(message)
            }
        })*
    };
}

messages_by_screen! {
    Home(HomeMessage),
    Game(GameMessage),
    Replay(ReplayMessage),
    Form(FormMessage),
    Dialog(DialogMessage),
    #[cfg(feature = "learn")]
    Lesson(LessonMessage),
    #[cfg(feature = "learn")]
    Workshop(WorkshopMessage),
    #[cfg(feature = "classroom")]
    Builder(BuilderMessage),
    #[cfg(feature = "classroom")]
    Pupil(PupilMessage),
    #[cfg(feature = "classroom")]
    Marks(MarksMessage),
    #[cfg(feature = "classroom")]
    Checker(CheckerMessage),
}

/// A number is the place of a game's card.
#[derive(Clone, Copy, Debug)]
pub enum HomeMessage {
    Resume(usize),
    Play(usize),
    Setup(usize),
    Saves,
    #[cfg(feature = "arcade")]
    Statistics(usize),
    #[cfg(feature = "arcade")]
    About,
    Settings,
    Open,
    #[cfg(feature = "arcade")]
    Downloads,
}

#[derive(Clone, Debug)]
pub enum GameMessage {
    Do(Command),
    Steer(Direction),
    /// A new board, of a set-up with these changes.
    Deal(Options),
    /// The same board afresh, where it has nothing to give away.
    TryAgain,
    /// Flips the set-up's prominent switch.
    Switch,
    Pause,
    Overlay,
    Autoplay,
    FastForward,
    Rescue,
    /// Switches between taps that play and taps that do the game's action on a cell.
    TapMode,
    Zoom(f32),
    More,
    /// Opens or closes the box for typed moves.
    Typing,
    Type,
    Submit,
    Setup,
    Help,
    Settings,
    Share,
    Saves,
    #[cfg(feature = "arcade")]
    Statistics,
    Replay,
    Open,
    #[cfg(feature = "learn")]
    Lessons,
    /// A lesson is about to give something away.
    #[cfg(feature = "learn")]
    Peek,
}

#[derive(Clone, Copy, Debug)]
pub enum ReplayMessage {
    Play,
    Step,
    StepBack,
    Scrub,
    Speed(f64),
}

/// From the controls for a game's options, each of which is named.
#[derive(Clone, Copy, Debug)]
pub enum FormMessage {
    Mode(usize),
    Typed(&'static str),
    Chosen(&'static str),
}

#[derive(Clone, Copy, Debug)]
pub enum DialogMessage {
    /// Something was typed in the dialog's text box, or in its number box.
    Text,
    Number,
    Submit,
    /// Saves what the dialog is about as a file.
    Save,
    /// Saves one of the arcade's own files.
    Download(&'static str),
    /// For the item at this place in the dialog's list.
    Pick(usize),
    Delete(usize),
    Language(Language),
    Theme(Option<Theme>),
    CellSize(Option<u8>),
    Effects(bool),
    Music(bool),
}

#[cfg(feature = "learn")]
#[derive(Clone, Copy, Debug)]
pub enum LessonMessage {
    /// Opens the lesson of this name on the game in progress.
    Open(&'static str),
    NewBoard,
    Choose(usize),
    Back,
    Forward,
    Scrub,
    Jump(usize),
    Play,
    Speed,
    Zoom,
    Pick(usize),
    NextQuestion,
    Answer(usize),
    /// Opens the function at this place among those outside the listing.
    Function(usize),
    Edit,
    /// Brings back the lesson's own listing, or what that has just replaced.
    Reset,
    Download,
}

#[cfg(feature = "classroom")]
#[derive(Clone, Debug)]
pub enum CheckerMessage {
    List,
    Task,
    Check,
    Filter(RowFilter),
    Page(usize),
    /// A workbook with a row for each pupil.
    ExportMarks,
    /// CSV with a row for each record.
    Export,
    Encoding,
    NameColumn,
    IdColumn,
    /// Forgets the list and the files.
    Clear,
    /// Replays this record.
    Watch(String),
}

#[cfg(feature = "classroom")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowFilter {
    All,
    NotValid,
    Identical,
    InDoubt,
}
