//! What the controls of an assignment's three screens can ask for.

use crate::c::File;
use crate::classroom::coursework::{Goal, Kind, Policy};
use std::rc::Rc;

/// A number is the place of an item, or of whatever else is listed.
#[derive(Clone, Copy, Debug)]
pub enum BuilderMessage {
    Title,
    Text,
    Add(Kind),
    /// Opens an item for editing, or closes it.
    Toggle(usize),
    /// Changes the item that is open.
    Edit(ItemMessage),
    Raise(usize),
    Remove(usize),
    Unremove,
    TryCases,
    Preview,
    Project,
    SaveOwnCopy,
    SaveForPupils,
    Scorm,
    Library,
    Blank,
    TakeWeek(usize),
    Duplicate(usize),
    Delete(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemMessage {
    Title,
    Text,
    Points,
    /// The value is the query of a game, a lesson's part or a stage.
    Subject,
    CommonBoard,
    FreshSeed,
    Goal(Goal),
    Score,
    Games,
    Starter,
    AddCase,
    Input(usize),
    Output(usize),
    Hide(usize),
    RemoveCase(usize),
}

#[derive(Clone, Copy, Debug)]
pub enum PupilMessage {
    Name,
    Id,
    SignIn,
    /// Goes on as whoever worked here last.
    Resume,
    CorrectName,
    Leave,
    Open(usize),
    HandIn,
    SaveFile,
    Settings,
}

#[derive(Clone, Debug)]
pub enum MarksMessage {
    /// From the checker, which has found hand-ins in these.
    Take(Rc<Vec<File>>),
    Type,
    Mark,
    Stop,
    Clear,
    Roster,
    Policy(Policy),
    /// A row's answer to the item at this place.
    Open(usize, usize),
    ShowMore,
    Export,
}
