//! All that the workshop's controls can ask for.

use crate::c::{File, Key, Variable};
use crate::learn::workshop::download::Flavour;
use crate::learn::workshop::{Stride, Symbols};

#[derive(Clone, Debug)]
pub enum WorkshopMessage {
    Edit(EditMessage),
    Debug(DebugMessage),
    Keep(KeepMessage),
    Exercise(ExerciseMessage),
    Bot(BotMessage),
    Show(Pane),
    Open(Dialog),
    /// A key by its name, such as `Shift+F11`, with the line that the editor's caret is on.
    Shortcut(Option<u32>),
}

/// What a small screen shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    Task,
    Code,
    Console,
    Memory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Programs,
    More,
    NewFile,
    /// For the file that is open.
    File,
    Link,
    ConsoleText,
}

#[derive(Clone, Debug)]
pub enum EditMessage {
    Text,
    /// The editor has scrolled down by so many pixels.
    Scrolled(u32),
    Undo,
    Redo,
    ChooseFile(usize),
    Breakpoint(u32),
    /// Goes to the problem at this place in the list.
    Problem(usize),
}

#[derive(Clone, Debug)]
pub enum DebugMessage {
    Run,
    /// Starts the program, and pauses before its first step.
    Start,
    /// The host's call with this number wants a whole run, with the text as its input.
    RunFor(u32),
    Go(Stride),
    Pause,
    Stop,
    Back,
    Scrub,
    Press(Key),
    /// A key on the console, by the browser's name for it.
    NamedKey,
    Typed,
    Fit,
    Pick(Box<Variable>),
    Watch,
    LastChange,
}

/// About programs and their files.
#[derive(Clone, Debug)]
pub enum KeepMessage {
    Receive(Vec<File>),
    Example(usize),
    Blank,
    Resume(String),
    AskToDelete(Option<String>),
    Delete(String),
    Name,
    BotFor(&'static str),
    Symbols(Symbols),
    Download(Flavour),
    FileName,
    AddFile,
    AddHeader(String),
    RenameFile,
    DeleteFile,
    Reset,
}

#[derive(Clone, Copy, Debug)]
pub enum ExerciseMessage {
    Check,
    Hint,
    /// For the check at this place.
    ShowFailure(usize),
    Debug,
    StartAgain {
        with_own_code: bool,
    },
    /// Copies the program into the workshop, and goes there.
    Keep,
}

#[derive(Clone, Copy, Debug)]
pub enum BotMessage {
    Again,
    Pause,
    Series,
    StopSeries,
    Worst,
}

macro_rules! into_message {
    ($($part:ident($kind:ident),)*) => {$(
        impl From<$kind> for super::Message {
            fn from(message: $kind) -> Self {
                WorkshopMessage::$part(message).into()
            }
        }
    )*};
}

into_message! {
    Edit(EditMessage),
    Debug(DebugMessage),
    Keep(KeepMessage),
    Exercise(ExerciseMessage),
    Bot(BotMessage),
    Show(Pane),
    Open(Dialog),
}
