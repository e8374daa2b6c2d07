//! A game's card on the menu.

use crate::game::{Game, Kind, Options};
use crate::play::controller::describe_best;
use crate::play::daily::DAILY;
use crate::play::store::{Save, Store};
use crate::play::{Recipe, Record, Session, words};
use crate::scene::{Point, Rect};
use crate::task::finish;
use crate::text::{Text, common};
use crate::ui::kit::message::HomeMessage;
use crate::ui::kit::{words as say, *};

pub struct Card {
    pub kind: &'static Kind,
    /// A real game, part played, for the picture.
    showcase: Option<Box<dyn Game>>,
    pub unfinished: Option<Save>,
    /// What the player last chose of the options that apply in every mode.
    habits: Options,
    /// The player's last set-up, if there is one.
    own_setup: Option<Options>,
    /// Whether the main button leads to the next level.
    follows_levels: bool,
    next_level: usize,
    has_done_daily: bool,
    progress: Text,
}

impl Card {
    /// It knows nothing of the player until [`Card::read_progress`].
    pub fn new(kind: &'static Kind) -> Self {
        Self {
            kind,
            showcase: showcase(kind),
            unfinished: None,
            habits: Options::default(),
            own_setup: None,
            follows_levels: false,
            next_level: 1,
            has_done_daily: false,
            progress: Text::default(),
        }
    }

    pub fn read_progress(&mut self, cx: &mut Context) {
        let (kind, today, room) = (self.kind, cx.env.today(), cx.room());
        let (first, store) = ((kind.first_game)(room), &mut cx.env.store);
        let last = Some(store.last_setup(kind)).filter(|last| *last != Options::default());
        let last = last.and_then(|last| Recipe::read(&last.with("game", kind.name)).ok());
        let last = last.map(|recipe| recipe.setup.options.clone());
        let shared: Vec<&str> = kind.options.iter().map(|option| option.name()).collect();
        self.habits = last.as_ref().unwrap_or(&first).only(&shared);
        self.follows_levels = kind.levels() > 0
            && (first == Options::default() || last.as_ref().is_some_and(|it| it.has("level")));
        self.own_setup = last;
        self.next_level = store.next_level(kind);
        self.has_done_daily = store.has_done_daily(kind, today);
        self.unfinished = store.latest(kind, &|save| !save.finished);
        let streak = Some(store.streak(kind, today)).filter(|&days| days > 0).map(words::streak);
        let recipe = Recipe::read(&self.main_game(room));
        let progress = recipe.ok().and_then(|recipe| progress(&recipe, store));
        self.progress = Text::list(progress.into_iter().chain(streak));
    }

    /// What the main button starts, given the room for a board.
    pub fn main_game(&self, room: Point) -> Options {
        match self.own_setup.clone() {
            _ if self.follows_levels => self.level_game(),
            setup => setup.unwrap_or((self.kind.first_game)(room)).with("game", self.kind.name),
        }
    }

    fn level_game(&self) -> Options {
        self.with_habits("").with("level", self.next_level)
    }

    fn with_habits(&self, query: &str) -> Options {
        let game = Options::default().with("game", self.kind.name);
        game.and(&self.habits).and(&Options::from_query(query))
    }

    /// The other ways to start, each one press away.
    fn shortcuts(&self) -> Vec<Node> {
        let kind = self.kind;
        let go = |label, address| button("button", label).on(Message::Go(address));
        let mut all: Vec<_> = kind
            .shortcuts
            .iter()
            .map(|(label, query)| go(label(), self.with_habits(query)))
            .collect();
        if kind.levels() > 0 && !self.follows_levels {
            all.push(go(self.level_label(), self.level_game()));
        }
        if !kind.daily.is_empty() {
            let label = if self.has_done_daily { say::daily_done() } else { say::daily() };
            all.push(go(label, Options::default().with("game", kind.name).with(DAILY.0, "today")));
        }
        all
    }

    fn level_label(&self) -> Text {
        let name = self.kind.modes.first().and_then(|mode| mode.label);
        say::dotted(name.unwrap_or(say::play)(), common::level_number(self.next_level))
    }

    pub fn view(&self, place: usize, cx: &Context) -> Node {
        let (kind, title) = (self.kind, self.kind.title());
        let picture = self.showcase.as_ref().map(|game| picture(kind, game.as_ref(), cx));
        let play = HomeMessage::Play(place);
        let resume = self.unfinished.as_ref().map(|_| HomeMessage::Resume(place));
        let cover = el("button.cover")
            .attr("type", "button")
            .on(resume.unwrap_or(play))
            .maybe(picture)
            .child(el("span.card-title").text(&title));

        let label = if self.follows_levels { self.level_label() } else { say::play() };
        let set_up = button("button", say::set_up()).label(say::set_up_game(&title));
        let actions = el("div.row")
            .maybe(resume.map(|resume| button("button.primary", say::resume()).on(resume)))
            .child(
                button(if resume.is_some() { "button" } else { "button.primary" }, label).on(play),
            )
            .child(set_up.on(HomeMessage::Setup(place)));
        let shortcuts = el("div.row.shortcuts").children(self.shortcuts());
        #[cfg(feature = "arcade")]
        let shortcuts = shortcuts.child(
            button("button", say::statistics())
                .label(common::labelled(say::statistics(), &title))
                .on(HomeMessage::Statistics(place)),
        );
        el("div.card")
            .attr("role", "group")
            .label(title)
            .themed(Some(kind))
            .attr("part", "card")
            .child(cover)
            .child(el("p").text((kind.words.blurb)()))
            .child(el("p.note").text(&self.progress))
            .child(actions)
            .child(shortcuts)
    }
}

/// The levels passed, or else the best at this set-up.
fn progress(recipe: &Recipe, store: &mut Store) -> Option<Text> {
    let levels = store.levels(recipe.kind);
    let passed = levels.iter().flatten().count();
    let stars: usize = levels.iter().flatten().map(|&stars| usize::from(stars)).sum();
    Some(match (passed, stars) {
        (0, _) => words::best(describe_best(recipe.kind, store.best(recipe)?)),
        (_, 0) => say::passed(passed, levels.len()),
        _ => Text::list([say::passed(passed, levels.len()), say::stars(stars)]),
    })
}

pub fn picture(kind: &Kind, game: &dyn Game, cx: &Context) -> Node {
    let mut scene = cx.scene(game.size());
    game.draw(&mut scene);
    Node::picture(scene, Rect::from(game.size()).shrunk(-kind.border))
}

pub fn showcase(kind: &Kind) -> Option<Box<dyn Game>> {
    let (options, moves) = kind.showcase;
    let recipe = Recipe::read(&Options::from_query(options).with("game", kind.name)).ok()?;
    let record = Record::of_moves(recipe, moves.to_owned());
    Some(finish(Session::replay(record, "")).ok()?.game().copy())
}
