//! A game that a teacher has set. It says so, and every way to a new game is another try at it.

use super::{GameScreen, Start};
use crate::game::Options;
use crate::play::{SEED, route};
use crate::task::Task;
use crate::text::Text;
use crate::ui::kit::message::GameMessage;
use crate::ui::kit::*;

/// The seed that the player last dealt for themselves while help was switched off.
const OWN_SEED: &str = "own-seed";

crate::text::messages! {
    this_is_the_task() =
        "This board is your task. No other counts.",
        "这个棋盘就是本次任务，换了棋盘不算。";
    try_again() = "Try again", "再试一次";
    to_the_list() = "Back to the assignment", "返回作业";
}

pub enum SetTask {
    /// A link with a seed and `assist=off`.
    Link,
    /// An item of an assignment, whose screen lies around this one and deals the next try.
    Item { brief: Text, is_done: bool },
}

/// The page's address follows its game, so a seed in it may be one that the player dealt.
pub fn names_a_task(address: &Options, cx: &mut Context) -> bool {
    let seed = address.get(SEED.0).filter(|seed| !seed.is_empty() && !cx.env.allows_assist);
    seed.is_some() && seed != cx.env.store.setting(OWN_SEED).as_deref()
}

impl GameScreen {
    pub(super) fn is_task(&self) -> bool {
        self.task.is_some()
    }

    pub(super) fn is_item(&self) -> bool {
        matches!(self.task, Some(SetTask::Item { .. }))
    }

    pub(super) fn begin_task(&mut self, start: Start, cx: &mut Context) {
        let session = self.controller.session();
        if start == Start::Task {
            self.task = Some(SetTask::Link);
        } else if !cx.env.allows_assist && session.moves() == 0 {
            cx.env.store.set_setting(OWN_SEED, &session.recipe().seed);
        }
    }

    /// Whether the message was one that would have left the task.
    pub(super) fn stay_on_task(&self, message: &GameMessage, cx: &mut Context) -> bool {
        match (message, &self.task) {
            (GameMessage::Deal(_), Some(_)) => {
                cx.navigate(Navigation::Send(GameMessage::TryAgain.into()));
            }
            (GameMessage::TryAgain, Some(SetTask::Link)) => {
                let dealing = route::deal(self.controller.session().recipe().clone());
                let opening = Task::new(async { Ok(dealing.await?.into_another_try()) });
                cx.navigate(Navigation::PlayTask(opening));
            }
            (GameMessage::Setup, Some(SetTask::Item { .. })) => {}
            _ => return false,
        }
        true
    }

    pub(super) fn task_line(&self) -> Option<Node> {
        Some(el("p.task-brief").text(match self.task.as_ref()? {
            SetTask::Link => this_is_the_task(),
            SetTask::Item { brief, .. } => brief.clone(),
        }))
    }

    /// What the end of the game offers in place of other boards.
    pub(super) fn task_steps(&self) -> Option<Node> {
        let again = |look| button(look, try_again()).on(GameMessage::TryAgain);
        let back = |look| button(look, to_the_list()).on(Message::Back);
        let share = tool("button", Icon::SHARE, words::share()).on(GameMessage::Share);
        Some(el("div.row").children(match self.task.as_ref()? {
            SetTask::Link => [again("button.primary"), share],
            SetTask::Item { is_done: true, .. } => [back("button.primary"), again("button")],
            SetTask::Item { .. } => [again("button.primary"), back("button")],
        }))
    }
}
