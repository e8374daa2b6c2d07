//! The menu: a card for each game.

use super::downloads::{self, DownloadSheet, OpenDownloads};
use super::lesson::{OpenLesson, Shelf};
use super::sheets::{self, OpenSheet, SettingsSheet, SetupSheet};
use super::table::{Table, describe_merit};
use super::teacher;
use crate::games::{Game, Kind, Mode, Options};
use crate::play::{GAMES, Recipe, Record, Session};
use crate::scene::Rect;
use crate::store::Save;
use crate::task::{Task, finish};
use crate::text::{Text, common, page as say};
use crate::web::context::Context;
use crate::web::dom::{Icon, Node, button, el, icon, icon_button, tool};
use crate::web::screen::{Event, Screen};

pub struct Home {
    cards: Vec<Card>,
    lessons: Shelf,
}

struct Card {
    kind: &'static dyn Kind,
    /// A real game, part played, for the picture.
    showcase: Option<Box<dyn Game>>,
    unfinished: Option<Save>,
    /// The next level, in a game that has levels, and otherwise the player's usual set-up.
    next: Options,
    progress: Text,
}

#[derive(Clone, Copy)]
enum Action {
    Play(usize),
    Resume(usize),
    /// The card, and the mode to open the form in.
    Setup(usize, Option<usize>),
    Settings,
    Open,
}

impl Home {
    pub fn new(cx: &mut Context) -> Self {
        Self { cards: Card::all(cx), lessons: Shelf::new() }
    }
}

impl Card {
    fn all(cx: &mut Context) -> Vec<Self> {
        GAMES.iter().map(|&kind| Self::new(kind, cx)).collect()
    }

    fn new(kind: &'static dyn Kind, cx: &mut Context) -> Self {
        let game = Options::default().with("game", kind.name());
        let mut next = game.clone().and(&cx.store.usual_setup(kind));
        if kind.levels() > 0 {
            // What applies to every mode, such as no guessing, carries over to the levels.
            let shared: Vec<&str> = kind.form().fields.iter().map(|field| field.name).collect();
            next = game.clone().and(&next.only(&shared)).with("level", cx.store.next_level(kind));
        }
        let recipe = Recipe::read(&next).or_else(|_| Recipe::read(&game)).ok();
        let passed = cx.store.levels(kind);
        let progress = match passed.iter().flatten().count() {
            0 => recipe
                .as_ref()
                .and_then(|recipe| cx.store.best(recipe))
                .map(|best| say::best(describe_merit(best))),
            count => {
                let stars: usize = passed.iter().flatten().map(|&stars| usize::from(stars)).sum();
                Some(Text::list(
                    [say::passed(count, passed.len())]
                        .into_iter()
                        .chain((stars > 0).then(|| say::stars(stars))),
                ))
            }
        };
        Self {
            kind,
            showcase: showcase(kind, &game),
            unfinished: cx.store.latest(kind, &|_| true).filter(|save| !save.finished),
            next: recipe.map_or(game, |recipe| recipe.setup_options()),
            progress: progress.unwrap_or_default(),
        }
    }

    fn view(&self, place: usize, cx: &Context) -> Node {
        let words = self.kind.words();
        let picture = self.showcase.as_ref().map(|game| {
            let mut scene = cx.scene(game.size());
            game.draw(&mut scene);
            Node::picture(scene, Rect::from(game.size()).shrunk(-game.border()))
        });
        let main =
            if self.unfinished.is_some() { Action::Resume(place) } else { Action::Play(place) };
        let cover = el("button.cover").attr("type", "button").on(main);
        let cover = cover.maybe(picture).child(el("span.card-title").text(&words.title));

        let play = match (words.levels, self.next.get("level")) {
            (Some(name), Some(level)) => say::dotted(name, common::level_number(level)),
            _ => say::play(),
        };
        let play =
            button(if self.unfinished.is_some() { "button" } else { "button.primary" }, play);
        let resume =
            self.unfinished.as_ref().map(|_| button("button.primary", say::resume()).on(main));
        let other_modes = self.kind.form().modes.into_iter().enumerate().skip(1).take(1);
        let mode = |(mode, other): (usize, Mode)| {
            button("button", other.label).on(Action::Setup(place, Some(mode)))
        };
        let actions = el("div.row")
            .maybe(resume)
            .child(play.on(Action::Play(place)))
            .children(other_modes.map(mode))
            .child(
                button("button", say::set_up())
                    .label(say::set_up_game(&words.title))
                    .on(Action::Setup(place, None)),
            );
        el("div.card")
            .attr("role", "group")
            .label(words.title)
            .attr("data-game", self.kind.name())
            .attr("part", "card")
            .child(cover)
            .child(el("p").text(words.blurb))
            .child(el("p.note").text(&self.progress))
            .child(actions)
    }
}

fn showcase(kind: &dyn Kind, game: &Options) -> Option<Box<dyn Game>> {
    let (options, moves) = kind.showcase();
    let recipe = Recipe::read(&Options::from_query(options).and(game)).ok()?;
    let record = Record::of_moves(recipe, moves.to_owned());
    Some(finish(Session::replay(record, "")).ok()?.game().copy())
}

impl Screen for Home {
    fn view(&self, cx: &Context) -> Node {
        let name = el(if cx.host.is_page { "h1" } else { "h2" })
            .attr("tabindex", -1)
            .attr("data-main", "")
            .text(say::name());
        let masthead = el("div.masthead")
            .child(el("span.logo").child(icon(Icon::CODE)))
            .child(el("div.titles").child(name).child(el("p").text(say::tagline())))
            .child(icon_button(Icon::GEAR, say::settings()).on(Action::Settings));
        let cards = self.cards.iter().enumerate().map(|(place, card)| card.view(place, cx));
        let open = tool("button", Icon::FOLDER, say::open_board()).on(Action::Open);
        let sections = el("div.page")
            .child(masthead)
            .child(el("div.cards").children(cards))
            .child(self.lessons.view(cx))
            .child(teacher::home_section(cx))
            .child(el("div.row.quiet").child(open).maybe(downloads::offer(cx)));
        el("div.home").child(sections)
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> bool {
        if let Some((lesson, _)) = event.action::<OpenLesson>() {
            cx.go(lesson.address());
            return true;
        }
        match (event, event.action().map(|(action, _)| action)) {
            (_, Some(Action::Play(place))) => cx.go(self.cards[place].next.clone()),
            (_, Some(Action::Resume(place))) => {
                self.cards[place]
                    .unfinished
                    .iter()
                    .for_each(|save| cx.open(Task::new(Table::resume(save.clone()))));
            }
            (_, Some(Action::Setup(place, mode))) => {
                let Card { kind, next, .. } = &self.cards[place];
                let options = cx.store.usual_setup(*kind).and(next);
                let sheet = SetupSheet::new(*kind, &options, mode, &mut cx.store);
                cx.push(Box::new(sheet));
            }
            (_, Some(Action::Settings)) => cx.push(Box::new(SettingsSheet::new(false))),
            (_, Some(Action::Open)) => cx.push(Box::new(OpenSheet::default())),
            _ if event.action::<OpenDownloads>().is_some() => cx.push(Box::new(DownloadSheet)),
            (Event::File(bytes), _) => sheets::open_dropped(bytes, cx),
            // An import, or another tab, may have changed the progress meanwhile.
            (Event::Uncovered | Event::Shown, _) => self.cards = Card::all(cx),
            _ => return teacher::handle_home(event, cx),
        }
        true
    }

    fn title(&self) -> Text {
        say::name()
    }

    fn address(&self) -> Option<Options> {
        Some(Options::default())
    }
}
