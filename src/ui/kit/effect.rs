//! What a screen can have the browser do.

use super::words as say;
use crate::play::store::words as files;
use crate::sound::Sound;
use crate::text::Text;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Dispatches an event from the element, with JSON for its detail.
    Emit(&'static str, Rc<str>),
    /// Resolves or rejects the host's call with this number, with JSON.
    Answer(u32, Result<Rc<str>, Rc<str>>),
    /// The record to show if the element should crash.
    Keep(String),
    Sound(Sound),
    /// Selects and copies the text of the box with this id.
    Copy(&'static str),
    /// Offers a file to save: its name and its text.
    Download(String, String),
    /// The same for one of the files that the build writes.
    DownloadOwn(&'static str),
    /// The same for a file that is not UTF-8.
    #[cfg(feature = "learn")]
    DownloadBytes(String, Vec<u8>),
    /// The same for a SCORM package, which has the arcade's own script in it.
    #[cfg(feature = "classroom")]
    DownloadScorm(String, crate::classroom::scorm::Package),
    /// Gives the editor the focus, with its caret after so many UTF-16 units.
    #[cfg(feature = "learn")]
    Caret(usize),
    /// Notes what has the focus, for when the layer at this depth closes.
    RememberFocus(usize),
    /// Gives it back. Like those below, this waits until the page is up to date.
    RestoreFocus(usize),
    /// Moves the focus to what this selector finds in the top layer.
    Focus(&'static str),
    /// Scrolls the first selector's element for the sake of the second's, which is inside it.
    Scroll(&'static str, &'static str, Scroll),
}

/// Where to bring something. `scrollIntoView` would scroll the host's page as well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scroll {
    ToTop,
    /// To the middle, unless it is well in view already.
    IntoView,
    ToCentreOfRow,
}

/// How something that the browser was to do has turned out. The player is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Copied,
    NotCopied,
    /// With the limit, in megabytes.
    FileTooLarge(u32),
    FileUnreadable,
}

impl Outcome {
    pub fn explain(self) -> Text {
        match self {
            Self::Copied => say::copied(),
            Self::NotCopied => say::copy_yourself(),
            Self::FileTooLarge(megabytes) => files::file_too_large(megabytes),
            Self::FileUnreadable => files::file_unreadable(),
        }
    }
}
