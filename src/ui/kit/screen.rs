//! What a screen is, and what can happen to one.

use super::{BoardEvent, Context, Key, Message, Node};
use crate::board::{Cell, Size};
use crate::game::Options;
use crate::play::controller::Request;
use crate::scene::{Rect, Scene};
use crate::text::Text;

pub trait Screen {
    /// Describes the whole screen as it is now.
    fn view(&self, cx: &Context) -> Node;

    fn update(&mut self, event: Event, cx: &mut Context) -> Change;

    /// For the browser's tab, or the heading of a dialog.
    fn title(&self) -> Text;

    /// The options that open this screen, if it has an address of its own.
    fn address(&self) -> Option<Options> {
        None
    }

    /// A dialog lies over the screen below. It gets a frame, a heading and a way to close.
    fn is_dialog(&self) -> bool {
        false
    }

    /// Whether the view has a main heading when it is the whole page. If not, it is given one.
    fn has_main_heading(&self) -> bool {
        false
    }

    /// When it next needs [`Event::Frame`].
    fn needs(&self, _cx: &Context) -> Needs {
        Needs::Nothing
    }

    /// Draws the board that the view has made room for, if it has one.
    fn paint(&mut self, _surface: &Surface, _cx: &Context) -> Option<BoardFrame> {
        None
    }

    fn wants_music(&self, _cx: &Context) -> bool {
        false
    }

    /// The game that is being played here, for the host's calls.
    fn controller(&mut self) -> Option<&mut crate::play::controller::Controller> {
        None
    }
}

/// What an event changed, and so what has to be drawn again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    /// It was not used. A key then goes on to the host page, which a used one never does.
    None,
    /// Only the picture on the board.
    Picture,
    Page,
}

impl Change {
    pub fn page_if(has_changed: bool) -> Self {
        if has_changed { Self::Page } else { Self::None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Needs {
    Nothing,
    /// A frame at this time.
    FrameAt(f64),
    /// Every frame, for as long as the element is in sight.
    Animation,
    /// As many as it can get, in sight or not.
    Work,
}

impl Needs {
    pub fn work_if(is_busy: bool) -> Self {
        if is_busy { Self::Work } else { Self::Nothing }
    }
}

#[derive(Clone, Copy)]
pub enum Event<'a> {
    /// A control was used. The text is what it holds, if it holds any.
    Message(&'a Message, &'a str),
    Key(&'a Key),
    Board(BoardEvent),
    /// A file was chosen or dropped, or text was pasted outside any text box.
    File(&'a [u8]),
    /// Files were chosen, dropped or pasted where there is a `files_button`.
    #[cfg(feature = "classroom")]
    Files(&'a [crate::c::File]),
    /// The host has called the element.
    Call(&'a Request),
    /// Time has passed. Long work stops when the environment's time for it does.
    Frame,
    /// Another screen now lies on this one.
    Covered,
    /// It is on top, for the first time or again.
    Uncovered,
    /// The tab was hidden, or the element scrolled out of sight or is about to go.
    Hidden,
    Shown,
    /// The keyboard's focus has left the element.
    Blurred,
}

/// The room that the page has given a board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Surface {
    /// The number that its node has.
    pub board: u32,
    /// In CSS pixels.
    pub extent: crate::scene::Point,
    /// Device pixels to a CSS pixel.
    pub ratio: f32,
    pub has_focus: bool,
    /// Whether more than the picture may have changed since the last frame.
    pub is_page_new: bool,
    /// For the element's first frame, whatever cannot be seen should wait.
    pub is_in_a_hurry: bool,
}

pub struct BoardFrame {
    /// In CSS pixels.
    pub scene: Scene,
    pub grid: GridChanges,
    /// Whether a finger that slides here is for the board, rather than for scrolling the page.
    pub takes_slides: bool,
}

/// What has changed in the transparent grid that screen readers see. Places count its cells in
/// reading order.
#[derive(Debug, Default)]
pub struct GridChanges {
    /// Its label, and the cell of the board that it starts at.
    pub heading: Option<(String, Cell)>,
    pub labels: Vec<(usize, String)>,
    /// The one cell that Tab stops at.
    pub tab_stop: Option<usize>,
    /// Where it lies, in CSS pixels.
    pub place: Option<Rect>,
    /// The size of the whole board, and of the part that the grid holds.
    pub sizes: (Size, Size),
}
