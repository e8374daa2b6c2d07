//! From an address to the screen that it names.

use crate::game::{Choice, Declaration, Options, Word, Written};
use crate::play::daily::DAILY;
use crate::play::route::{self, Arrival, RECORD, SAVED};
use crate::play::store::Save;
use crate::play::{GAME, SEED};
use crate::task::Task;
use crate::text::{Problem, Text};
use crate::ui::game::{GameScreen, Start};
use crate::ui::home::Home;
use crate::ui::kit::{Context, Opening, Screen, settings};
#[cfg(feature = "classroom")]
use crate::ui::pupil;

const WATCH: Choice<bool> = Choice::switch("watch", Text::default, false);
const LESSON: Written = Written("lesson");
const VARIANT: Written = Written("variant");
const COURSE: Written = Written("course");
const STAGE: Written = Written("stage");
const TASK: Written = Written("task");

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Builder,
    Checker,
    Learn,
    Marks,
    Workshop,
}

const TOOL: Choice<Option<Tool>> = Choice {
    name: "tool",
    label: Text::default,
    default: None,
    words: &[
        Word("builder", Some(Tool::Builder), Text::default),
        Word("checker", Some(Tool::Checker), Text::default),
        Word("learn", Some(Tool::Learn), Text::default),
        Word("marks", Some(Tool::Marks), Text::default),
        Word("workshop", Some(Tool::Workshop), Text::default),
    ],
};

/// Every option that is not a game's own.
pub fn declarations() -> Vec<&'static dyn Declaration> {
    let places: &[&dyn Declaration] = &[
        &GAME, &SEED, &DAILY, &SAVED, &RECORD, &WATCH, &LESSON, &VARIANT, &COURSE, &STAGE, &TOOL,
        &TASK,
    ];
    #[cfg(feature = "learn")]
    let places = &[places, &[&crate::ui::workshop::CODE, &crate::ui::workshop::PROGRAM]].concat();
    #[cfg(feature = "classroom")]
    let places = &[places, &pupil::OPTIONS[..]].concat();
    [places, settings::ALL].concat()
}

#[derive(Clone, Default)]
pub struct Router {
    #[cfg(feature = "classroom")]
    tools: std::rc::Rc<std::cell::RefCell<crate::ui::teacher::Tools>>,
}

impl Router {
    pub fn open(
        &mut self,
        address: &Options,
        arrival: Arrival,
        cx: &mut Context,
    ) -> Result<Opening, Problem> {
        address.check_whole()?;
        match TOOL.read(address)? {
            tool if tool.is_some()
                || [LESSON.0, COURSE.0, "assignment"].iter().any(|name| address.has(name)) =>
            {
                self.open_later(tool, address, cx)
            }
            _ if route::names_a_game(address) => {
                let opening = route::open(address, arrival, &mut cx.env)?;
                let watches = WATCH.read(address)? && address.has(RECORD.0);
                #[cfg(feature = "classroom")]
                if !watches && crate::ui::game::task::names_a_task(address, cx) {
                    return Ok(game_screen(opening, Start::Task));
                }
                Ok(game_screen(opening, if watches { Start::Watch } else { Start::Play }))
            }
            _ => Ok(Task::ready(Ok(Box::new(Home::new())))),
        }
    }

    #[cfg(not(feature = "learn"))]
    fn open_later(&self, _: Option<Tool>, _: &Options, _: &Context) -> Result<Opening, Problem> {
        Err(needs_whole_arcade())
    }

    /// All that is no game lies in the program's second part, which may have to be unpacked first.
    #[cfg(feature = "learn")]
    fn open_later(
        &self,
        tool: Option<Tool>,
        address: &Options,
        cx: &mut Context,
    ) -> Result<Opening, Problem> {
        let (router, address) = (self.clone(), address.clone());
        let opening = cx.with_second_part(move |cx| router.open_tool(tool, &address, cx));
        Ok(Task::new(async move { opening.await?.await }))
    }

    /// Without a `tool`, it is a course, an assignment or a lesson.
    #[cfg(feature = "learn")]
    fn open_tool(
        &self,
        tool: Option<Tool>,
        address: &Options,
        cx: &mut Context,
    ) -> Result<Opening, Problem> {
        #[cfg(feature = "classroom")]
        let tools = &mut *self.tools.borrow_mut();
        #[cfg(feature = "classroom")]
        let assignment = address.get(pupil::ASSIGNMENT.0);
        match tool {
            None if address.has(COURSE.0) => crate::ui::workshop::open_course(address, cx),
            Some(Tool::Learn) => Ok(Task::ready(Ok(Box::new(crate::ui::home::Learn::new())))),
            #[cfg(feature = "classroom")]
            None if assignment.is_some() => pupil::open(address, cx),
            None => Ok(crate::ui::lesson::open(address)),
            Some(Tool::Workshop) => crate::ui::workshop::open(address, cx),
            #[cfg(feature = "classroom")]
            Some(Tool::Builder) => {
                Ok(Task::ready(Ok(tools.builder(assignment.unwrap_or_default(), cx))))
            }
            #[cfg(feature = "classroom")]
            Some(Tool::Marks) => {
                Ok(Task::ready(Ok(tools.marks(assignment.unwrap_or_default(), cx))))
            }
            #[cfg(feature = "classroom")]
            Some(Tool::Checker) => Ok(Task::ready(Ok(tools.checker(address.get(TASK.0))))),
            #[cfg(not(feature = "classroom"))]
            Some(_) => Err(needs_whole_arcade()),
        }
    }

    /// A snapshot is a save, or else a query.
    pub fn reopen(&mut self, snapshot: &str, cx: &mut Context) -> Result<Opening, Problem> {
        match Save::from_text(snapshot) {
            Some(save) => Ok(game_screen(route::resume(save), Start::Play)),
            None => self.open(&Options::from_query(snapshot), Arrival::Afresh, cx),
        }
    }
}

pub fn game_screen(opening: route::Opening, start: Start) -> Opening {
    Task::new(
        async move { Ok(Box::new(GameScreen::new(opening.await?, start)) as Box<dyn Screen>) },
    )
}

#[cfg(not(feature = "classroom"))]
fn needs_whole_arcade() -> Problem {
    crate::play::other_script("glass-arcade.js")
}
