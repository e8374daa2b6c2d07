//! Choosing a game or a lesson, and getting everything that gives it out.

use super::preview::Preview;
use super::qr::{Projector, code_for};
use super::words as say;
use super::{address_of, handout, panel, text_input, tool_page};
use crate::catalog::GAMES;
use crate::game::{Kind, Options};
use crate::learn::lessons::{TOPICS, Topic};
use crate::play::store::Store;
use crate::play::{Recipe, fresh_seed};
use crate::task::Task;
use crate::text::{Problem, Text};
use crate::ui::dialogs::SetupForm;
use crate::ui::kit::message::BuilderMessage;
use crate::ui::kit::words as page;
use crate::ui::kit::*;

const ENLARGE: Icon = Icon("M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5");

pub struct Builder {
    /// The game, or the board that a lesson would work on.
    form: SetupForm,
    lesson: Option<LessonChoice>,
    is_common_board: bool,
    seed: String,
    /// Stands in while the seed's box is empty.
    spare_seed: String,
    is_locked: bool,
    /// The options of the link, or why there is none.
    task: Result<Options, Problem>,
    dealing: Option<Task<Result<Preview, Problem>>>,
    /// The last one stays until the next is ready, so that the page does not jump.
    preview: Option<Preview>,
}

#[derive(Clone, Copy)]
struct LessonChoice {
    topic: &'static Topic,
    variant: usize,
    has_chosen_board: bool,
}

impl Default for Builder {
    fn default() -> Self {
        let seed = fresh_seed();
        let mut builder = Self {
            form: form_for(GAMES[0]),
            lesson: None,
            is_common_board: true,
            spare_seed: seed.clone(),
            seed,
            is_locked: false,
            task: Ok(Options::default()),
            dealing: None,
            preview: None,
        };
        builder.rebuild();
        builder
    }
}

/// It starts on a board that fits in a lesson, and shows nothing of the teacher's own progress.
fn form_for(kind: &'static Kind) -> SetupForm {
    SetupForm::new(kind, &Options::from_query(kind.quick_start), None, &mut Store::default())
}

impl LessonChoice {
    fn of(topic: &'static Topic) -> Self {
        Self { topic, variant: 0, has_chosen_board: false }
    }

    fn options(self) -> Options {
        let mut options = Options::default().with("lesson", self.topic.name);
        if self.topic.variants.len() > 1 {
            options.set("variant", self.topic.variants[self.variant].name);
        }
        options
    }

    fn view(self) -> Node {
        let topics = TOPICS.iter().enumerate().map(|(place, topic)| {
            let is_chosen = topic.name == self.topic.name;
            option("lesson", (topic.title)(), is_chosen, BuilderMessage::Lesson(place))
        });
        let variants = self.topic.variants.iter().enumerate().map(|(variant, about)| {
            option(
                "variant",
                (about.title)(),
                variant == self.variant,
                BuilderMessage::Variant(variant),
            )
        });
        let variants = choices(say::opens_at(), variants.collect());
        let board = switch(
            el("input").on(BuilderMessage::ChooseBoard),
            say::choose_board(),
            self.has_chosen_board,
        );
        el("div.stack")
            .child(choices(say::lesson(), topics.collect()))
            .child(el("p.note").text((self.topic.blurb)()))
            .maybe((self.topic.variants.len() > 1).then_some(variants))
            .maybe(self.topic.game().map(|_| board))
    }
}

fn option(group: &str, label: Text, is_chosen: bool, message: BuilderMessage) -> Node {
    radio(el("input").on(message), group, el("span").text(label), is_chosen)
}

fn explained(control: Node, note: Text) -> Node {
    el("div").child(control).child(el("p.note").text(note))
}

impl Builder {
    fn change(&mut self, message: BuilderMessage, typed: &str) {
        match message {
            BuilderMessage::Game(place) => {
                self.use_game(GAMES[place].name);
                self.lesson = None;
            }
            BuilderMessage::Lesson(place) => {
                self.use_game(TOPICS[place].game().unwrap_or_default());
                self.lesson = Some(LessonChoice::of(TOPICS[place]));
            }
            BuilderMessage::Variant(variant) => {
                self.lesson.iter_mut().for_each(|it| it.variant = variant)
            }
            BuilderMessage::ChooseBoard => {
                self.lesson.iter_mut().for_each(|it| it.has_chosen_board ^= true)
            }
            BuilderMessage::Project => {}
            BuilderMessage::CommonBoard => self.is_common_board ^= true,
            BuilderMessage::Seed => typed.clone_into(&mut self.seed),
            BuilderMessage::FreshSeed => self.seed = fresh_seed(),
            BuilderMessage::Lock => self.is_locked ^= true,
        }
    }

    fn use_game(&mut self, name: &str) {
        let kind = GAMES.iter().find(|kind| kind.name == name && name != self.form.kind.name);
        if let Some(&kind) = kind {
            self.form = form_for(kind);
        }
    }

    /// Otherwise it is a lesson on its own example.
    fn has_board(&self) -> bool {
        self.lesson.is_none_or(|lesson| lesson.has_chosen_board)
    }

    fn board_options(&self) -> Result<Options, Problem> {
        let seed = if self.seed.trim().is_empty() { &self.spare_seed } else { self.seed.trim() };
        if !self.is_common_board {
            return Ok(Recipe::read(&self.form.options())?.setup_options());
        }
        let recipe = Recipe::read(&self.form.options().with("seed", seed))?;
        Ok(recipe.options().and(&recipe.setup.common_board))
    }

    fn options(&self) -> Result<Options, Problem> {
        Ok(match self.lesson {
            Some(lesson) if lesson.has_chosen_board => lesson.options().and(&self.board_options()?),
            Some(lesson) => lesson.options(),
            None if self.is_locked => self.board_options()?.with("assist", "off"),
            None => self.board_options()?,
        })
    }

    fn rebuild(&mut self) {
        self.task = self.options();
        self.dealing = self.task.clone().ok().map(|task| Task::new(Preview::of(task)));
    }

    fn deal_preview(&mut self, cx: &mut Context) {
        match cx.env.work_on(&mut self.dealing) {
            Some(Ok(preview)) => self.preview = Some(preview),
            // A board that cannot be dealt here could not be dealt for the pupils either.
            Some(Err(problem)) => self.task = Err(problem),
            None => {}
        }
    }

    fn link(&self, cx: &Context) -> String {
        self.task.as_ref().map(|task| cx.link(task)).unwrap_or_default()
    }

    fn task_title(&self) -> Text {
        self.preview.as_ref().map_or_else(page::name, |preview| preview.title.clone())
    }

    fn choosing(&self) -> Node {
        let game = |(place, kind): (usize, &&Kind)| {
            let is_chosen = self.lesson.is_none() && kind.name == self.form.kind.name;
            option("subject", kind.title(), is_chosen, BuilderMessage::Game(place))
        };
        let mut subjects: Vec<Node> = GAMES.iter().enumerate().map(game).collect();
        let first_lesson = BuilderMessage::Lesson(0);
        subjects.push(option("subject", say::a_lesson(), self.lesson.is_some(), first_lesson));
        let lock = switch(el("input").on(BuilderMessage::Lock), say::lock(), self.is_locked);
        panel(say::choose())
            .child(choices(say::subject(), subjects))
            .maybe(self.lesson.map(LessonChoice::view))
            .maybe(self.has_board().then(|| self.board_controls()))
            .maybe(self.lesson.is_none().then(|| explained(lock, say::lock_note())))
    }

    fn board_controls(&self) -> Node {
        let common = switch(
            el("input").on(BuilderMessage::CommonBoard),
            say::common(),
            self.is_common_board,
        );
        let seed = text_input(&self.seed, Text::of(&self.spare_seed)).on(BuilderMessage::Seed);
        let seed = el("div.copy-row")
            .child(labelled(page::seed(), seed))
            .child(icon_button(Icon::RESTART, say::another_board()).on(BuilderMessage::FreshSeed));
        el("div.stack")
            .child(self.form.view())
            .child(common)
            .maybe(self.is_common_board.then_some(seed))
    }

    fn giving_out(&self, task: &Options, cx: &Context) -> Node {
        let (address, link) = (&handout::own_address(cx), cx.link(task));
        let code = match code_for(&link) {
            Err(refusal) => el("p.warning").text(refusal),
            Ok(code) => el("div.code")
                .child(code)
                .child(tool("button", ENLARGE, say::project()).on(BuilderMessage::Project)),
        };
        let iframe = handout::iframe(address, task, self.task_title().get(language()));
        let check = tool("button.primary", Icon::TICK, say::go_to_checker())
            .on(Message::Go(address_of("checker").with("task", &link)));
        el("div.stack")
            .maybe(handout::out_of_reach(&link).map(|text| el("p.warning").text(text)))
            .child(
                el("div.pictures").maybe(self.preview.as_ref().map(|it| it.view(cx))).child(code),
            )
            .child(copyable("task-link", say::link(), &link))
            .maybe(self.lesson.is_none().then(|| {
                el("div.onward").child(el("p.note").text(say::hand_in_note())).child(check)
            }))
            .child(copyable("task-iframe", say::iframe(), &iframe))
            .child(copyable("task-element", say::element(), &handout::element(address, task)))
    }
}

impl Screen for Builder {
    fn view(&self, cx: &Context) -> Node {
        let result = match &self.task {
            Ok(task) => self.giving_out(task, cx),
            Err(problem) => alert(&problem.text),
        };
        let columns = el("div.builder")
            .themed(Some(self.form.kind))
            .child(self.choosing())
            .child(panel(say::give_out()).state("aria-busy", self.dealing.is_some()).child(result));
        tool_page(self.title(), columns, cx)
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        match event {
            Event::Message(Message::Builder(BuilderMessage::Project), _) => {
                cx.push(Projector { title: self.task_title(), link: self.link(cx) });
            }
            Event::Message(Message::Builder(message), typed) => {
                self.change(*message, typed);
                self.rebuild();
            }
            Event::Message(Message::Form(message), typed) => {
                self.form.update(*message, typed);
                self.rebuild();
            }
            Event::Frame => {}
            _ => return Change::None,
        }
        self.deal_preview(cx);
        Change::Page
    }

    fn title(&self) -> Text {
        say::builder()
    }

    fn address(&self) -> Option<Options> {
        Some(address_of("builder"))
    }

    fn needs(&self, _cx: &Context) -> Needs {
        Needs::work_if(self.dealing.is_some())
    }
}
