//! A game that is an item. It counts the tries and keeps the best.

use super::*;
use crate::classroom::coursework::Tries;
use crate::play::controller::{Controller, Timing};
use crate::play::store::{Save, Store};
use crate::play::{Session, route};
use crate::ui::game::task::SetTask;
use crate::ui::game::{GameScreen, Start};
use crate::ui::kit::message::GameMessage;

pub struct ItemGame {
    item: Item,
    desk: Desk,
    tries: Tries,
    screen: GameScreen,
    /// The game saves here, so that it neither meets nor leaves saves and bests in the browser.
    scratch: Store,
    dealing: Option<route::Opening>,
}

impl ItemGame {
    /// Takes up the try that was on the board, unless the teacher has changed the item since.
    pub async fn open(item: Item, desk: Desk, mut tries: Tries) -> Result<Self, Problem> {
        let best = judge(item.clone(), tries.best.clone(), String::new()).await;
        tries.best_credit = best.credit;
        let controller = match Session::load(&tries.current).await {
            Ok(session) if item.admits(&session.record()).is_ok() => {
                Controller::from_save(Save::of(&session)).await?
            }
            _ => {
                tries.current.clear();
                deal(item.clone()).await?
            }
        };
        let (screen, scratch) = (GameScreen::new(controller, Start::Play), Store::default());
        let mut game = Self { item, desk, tries, screen, scratch, dealing: None };
        game.brief();
        Ok(game)
    }

    fn brief(&mut self) {
        let number = self.tries.count + u32::from(self.tries.current.is_empty());
        let is_done = self.tries.best_credit == FULL;
        let state = if is_done { say::goal_reached() } else { say::try_number(number) };
        self.screen.task = Some(SetTask::Item { brief: self.item.demand().then(state), is_done });
    }

    /// Gives the event to the game, with no help allowed.
    fn pass_on(&mut self, event: Event, cx: &mut Context) -> Change {
        let allowed = std::mem::replace(&mut cx.env.allows_assist, false);
        std::mem::swap(&mut cx.env.store, &mut self.scratch);
        let known_effects = cx.effects.len();
        let change = self.screen.update(event, cx);
        std::mem::swap(&mut cx.env.store, &mut self.scratch);
        cx.env.allows_assist = allowed;
        if cx.effects[known_effects..].iter().any(|effect| matches!(effect, Effect::Keep(_))) {
            self.keep(cx);
        }
        change
    }

    /// A try counts from its first move.
    fn keep(&mut self, cx: &mut Context) {
        let controller = self.screen.controller();
        let Some(session) = controller.map(|it| it.session()).filter(|it| it.moves() > 0) else {
            return;
        };
        let (credit, record) = (self.item.goal.credit(session), session.record().to_line());
        // Another tab may have done better meanwhile.
        let stored = self.desk.tries(&self.item, &mut cx.env.store);
        let tries = &mut self.tries;
        if stored.best != tries.best && stored.best_credit > tries.best_credit {
            (tries.best, tries.best_credit) = (stored.best, stored.best_credit);
        }
        tries.count = tries.count.max(stored.count).saturating_add(tries.current.is_empty().into());
        if credit >= tries.best_credit {
            (tries.best, tries.best_credit) = (record.clone(), credit);
        }
        tries.current = record;
        self.desk.keep_tries(&self.item, tries, &mut cx.env);
        self.brief();
    }
}

async fn deal(item: Item) -> Result<Controller, Problem> {
    Ok(Controller::new(Session::start(item.recipe()?).await?, Timing::Continuous))
}

impl Screen for ItemGame {
    fn view(&self, cx: &Context) -> Node {
        self.screen.view(cx)
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        match event {
            Event::Message(Message::Game(GameMessage::TryAgain), _) => {
                self.keep(cx);
                self.dealing = Some(Task::new(deal(self.item.clone())));
            }
            Event::File(_) => return Change::None,
            _ if self.dealing.is_none() => return self.pass_on(event, cx),
            _ => {}
        }
        match cx.env.work_on(&mut self.dealing) {
            Some(Ok(controller)) => {
                (self.screen, self.scratch) =
                    (GameScreen::new(controller, Start::Play), Store::default());
                self.tries.current.clear();
                self.brief();
                self.pass_on(Event::Uncovered, cx);
                cx.guard.screen_changed(cx.env.now);
                cx.focus(MAIN_CONTROL);
            }
            Some(Err(problem)) => cx.notify(problem.text),
            None => {}
        }
        Change::Page
    }

    fn title(&self) -> Text {
        self.item.heading()
    }

    fn needs(&self, cx: &Context) -> Needs {
        if self.dealing.is_some() { Needs::Work } else { self.screen.needs(cx) }
    }

    fn paint(&mut self, surface: &Surface, cx: &Context) -> Option<BoardFrame> {
        self.screen.paint(surface, cx)
    }

    fn wants_music(&self, cx: &Context) -> bool {
        self.screen.wants_music(cx)
    }
}
