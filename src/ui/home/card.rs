//! A game's card on the menu.

use crate::game::{Game, Kind, Options};
use crate::play::store::{Save, Store};
use crate::play::{Recipe, Record, Session};
use crate::scene::Rect;
use crate::task::finish;
use crate::text::{Text, common};
use crate::ui::game::describe_best;
use crate::ui::kit::message::HomeMessage;
use crate::ui::kit::{words as say, *};

pub struct Card {
    pub kind: &'static Kind,
    /// A real game, part played, for the picture.
    showcase: Option<Box<dyn Game>>,
    pub unfinished: Option<Save>,
    /// The next level, in a game that has levels, and otherwise the player's last set-up.
    pub next: Options,
    progress: Text,
}

impl Card {
    /// It knows nothing of the player until [`Card::read_progress`].
    pub fn new(kind: &'static Kind) -> Self {
        let game = Options::default().with("game", kind.name);
        let showcase = showcase(kind, &game);
        Self { kind, showcase, unfinished: None, next: game, progress: Text::default() }
    }

    pub fn read_progress(&mut self, store: &mut Store) {
        let kind = self.kind;
        let game = Options::default().with("game", kind.name);
        let mut next = store.last_setup(kind);
        if kind.levels() > 0 {
            // What applies to every mode carries over to the levels.
            let shared: Vec<&str> = kind.options.iter().map(|option| option.name()).collect();
            next = next.only(&shared).with("level", store.next_level(kind));
        }
        let Ok(recipe) = Recipe::read(&next.and(&game)).or_else(|_| Recipe::read(&game)) else {
            return;
        };
        self.next = recipe.setup_options();
        self.progress = progress(&recipe, store).unwrap_or_default();
        self.unfinished = store.latest(kind, &|_| true).filter(|save| !save.finished);
    }

    pub fn view(&self, place: usize, cx: &Context) -> Node {
        let (kind, title) = (self.kind, self.kind.title());
        let picture = self.showcase.as_ref().map(|game| {
            let mut scene = cx.scene(game.size());
            game.draw(&mut scene);
            Node::picture(scene, Rect::from(game.size()).shrunk(-kind.border))
        });
        let play = Message::Go(self.next.clone());
        let resume = self.unfinished.as_ref().map(|_| HomeMessage::Resume(place));
        let cover = el("button.cover")
            .attr("type", "button")
            .on(resume.map_or(play.clone(), Message::from))
            .maybe(picture)
            .child(el("span.card-title").text(&title));

        let mode = |place: usize| kind.modes.get(place).and_then(|mode| mode.label);
        let label = match (mode(0), self.next.get("level")) {
            (Some(name), Some(level)) => say::dotted(name(), common::level_number(level)),
            _ => say::play(),
        };
        let set_up = button("button", say::set_up()).label(say::set_up_game(&title));
        let actions = el("div.row")
            .maybe(resume.map(|resume| button("button.primary", say::resume()).on(resume)))
            .child(
                button(if resume.is_some() { "button" } else { "button.primary" }, label).on(play),
            )
            .maybe(
                mode(1).map(|name| button("button", name()).on(HomeMessage::Setup(place, Some(1)))),
            )
            .child(set_up.on(HomeMessage::Setup(place, None)));
        el("div.card")
            .attr("role", "group")
            .label(title)
            .themed(Some(kind))
            .attr("part", "card")
            .child(cover)
            .child(el("p").text((kind.words.blurb)()))
            .child(el("p.note").text(&self.progress))
            .child(actions)
    }
}

/// The levels passed, or else the best at this set-up.
fn progress(recipe: &Recipe, store: &mut Store) -> Option<Text> {
    let levels = store.levels(recipe.kind);
    let passed = levels.iter().flatten().count();
    let stars: usize = levels.iter().flatten().map(|&stars| usize::from(stars)).sum();
    Some(match (passed, stars) {
        (0, _) => say::best(describe_best(recipe.kind, store.best(recipe)?)),
        (_, 0) => say::passed(passed, levels.len()),
        _ => Text::list([say::passed(passed, levels.len()), say::stars(stars)]),
    })
}

fn showcase(kind: &Kind, game: &Options) -> Option<Box<dyn Game>> {
    let (options, moves) = kind.showcase;
    let recipe = Recipe::read(&Options::from_query(options).and(game)).ok()?;
    let record = Record::of_moves(recipe, moves.to_owned());
    Some(finish(Session::replay(record, "")).ok()?.game().copy())
}
