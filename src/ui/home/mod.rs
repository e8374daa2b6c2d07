//! The menu: a card for each game, and the ways to the lessons and the teacher's tools.

#[cfg(feature = "arcade")]
mod about;
mod card;
#[cfg(feature = "arcade")]
mod downloads;
#[cfg(feature = "learn")]
mod learn;
#[cfg(feature = "learn")]
mod learn_words;

#[cfg(feature = "learn")]
pub use learn::Learn;

use super::dialogs::{self, OpenDialog, SavesDialog, SettingsDialog, SetupDialog};
use super::kit::message::HomeMessage;
use super::kit::{words as say, *};
use crate::catalog::GAMES;
use crate::game::Options;
use crate::play::route;
use crate::text::Text;
use card::Card;

pub struct Home {
    cards: Vec<Card>,
    #[cfg(feature = "learn")]
    stages_done: usize,
}

impl Home {
    pub fn new() -> Self {
        Self {
            cards: GAMES.iter().map(|&kind| Card::new(kind)).collect(),
            #[cfg(feature = "learn")]
            stages_done: 0,
        }
    }

    fn act(&mut self, message: HomeMessage, cx: &mut Context) {
        match message {
            HomeMessage::Resume(place) => {
                if let Some(save) = self.cards[place].unfinished.clone() {
                    cx.navigate(Navigation::Play(route::resume(save)));
                }
            }
            HomeMessage::Play(place) => cx.go(self.cards[place].main_game(cx.room())),
            HomeMessage::Setup(place) => {
                let card = &self.cards[place];
                let last = cx.env.store.last_setup(card.kind);
                let is_own = last != Options::default() && !last.has("level");
                let current = if is_own { last } else { card.main_game(cx.room()) };
                let dialog = SetupDialog::new(card.kind, &current, cx);
                cx.push(dialog);
            }
            HomeMessage::Saves => {
                let dialog = SavesDialog::new(cx);
                cx.push(dialog);
            }
            #[cfg(feature = "arcade")]
            HomeMessage::Statistics(place) => {
                let dialog = dialogs::StatisticsDialog::new(self.cards[place].kind, cx);
                cx.push(dialog);
            }
            #[cfg(feature = "arcade")]
            HomeMessage::About => cx.push(about::AboutDialog),
            HomeMessage::Settings => cx.push(SettingsDialog::new(false)),
            HomeMessage::Open => cx.push(OpenDialog::default()),
            #[cfg(feature = "arcade")]
            HomeMessage::Downloads => cx.push(downloads::DownloadDialog),
        }
    }
}

impl Screen for Home {
    fn view(&self, cx: &Context) -> Node {
        let name = cx.heading(1).attr("tabindex", -1).attr("data-main", "").text(say::name());
        let masthead = el("div.masthead")
            .child(el("span.logo").child(icon(Icon::CODE)))
            .child(el("div.titles").child(name).child(el("p").text(say::tagline())))
            .child(icon_button(Icon::GEAR, say::settings()).on(HomeMessage::Settings));
        let cards = self.cards.iter().enumerate().map(|(place, card)| card.view(place, cx));
        let page = el("div.page").child(masthead).child(el("div.cards").children(cards));
        #[cfg(feature = "learn")]
        let page = page.child(learn::home_section(self.stages_done, cx));
        #[cfg(feature = "classroom")]
        let page = page.child(super::teacher::home_section(cx));

        let open = tool("button", Icon::FOLDER, say::open_board()).on(HomeMessage::Open);
        let foot = el("div.row.quiet")
            .child(tool("button", Icon::LIST, say::saved_games()).on(HomeMessage::Saves))
            .child(open);
        #[cfg(feature = "arcade")]
        let foot = foot.maybe(downloads::offer(cx)).child(about::offer());
        el("div.home").child(page.child(foot))
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        match event {
            Event::Message(Message::Home(message), _) => self.act(*message, cx),
            Event::File(bytes) => dialogs::open_dropped(bytes, cx),
            // An import, or another tab, may have changed the progress meanwhile.
            Event::Uncovered | Event::Shown => {
                self.cards.iter_mut().for_each(|card| card.read_progress(cx));
                #[cfg(feature = "learn")]
                {
                    let done = cx.env.store.all_done();
                    self.stages_done = done.iter().filter(|it| it.starts_with("course.")).count();
                }
            }
            _ => return Change::None,
        }
        Change::Page
    }

    fn title(&self) -> Text {
        say::name()
    }

    fn address(&self) -> Option<Options> {
        Some(Options::default())
    }

    fn has_main_heading(&self) -> bool {
        true
    }
}
