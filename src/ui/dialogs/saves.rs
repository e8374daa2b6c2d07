//! Every saved game, to open or to delete.

use crate::catalog::GAMES;
use crate::play::daily::Date;
use crate::play::store::Save;
use crate::play::{Recipe, Record, route};
use crate::text::{Text, common};
use crate::ui::kit::message::DialogMessage;
use crate::ui::kit::{words as say, *};

/// The list grows by so many at a time.
const PAGE: usize = 30;

pub struct SavesDialog {
    /// Newest first.
    saves: Vec<Save>,
    shown: usize,
    /// The place of the save whose Delete has been pressed once.
    doomed: Option<usize>,
}

impl SavesDialog {
    pub fn new(cx: &mut Context) -> Self {
        let mut saves: Vec<Save> = Vec::new();
        for save in GAMES.iter().flat_map(|kind| cx.env.store.saves(kind)) {
            saves.insert(saves.partition_point(|other| other.stamp > save.stamp), save);
        }
        Self { saves, shown: PAGE, doomed: None }
    }

    fn row(&self, place: usize, cx: &Context) -> Option<Node> {
        let save = &self.saves[place];
        let record = Record::read(&save.record).ok()?;
        let Recipe { kind, setup, seed } = &record.recipe;
        let title = common::labelled(kind.title(), &setup.title);
        let status = match (save.finished, save.is_won) {
            (false, _) => say::unfinished(),
            (true, true) => say::was_won(),
            (true, false) => say::was_finished(),
        };
        let date = Text::of(Date::at(save.stamp, cx.platform.minutes_ahead()).to_string());
        let facts =
            Text::list([status, say::move_count(record.length()), date, say::seed_is(seed)]);
        let open = el("button.entry")
            .attr("type", "button")
            .on(DialogMessage::Pick(place))
            .child(el("b").text(&title))
            .child(el("span.note").text(facts));
        let delete = if self.doomed == Some(place) { say::confirm_delete() } else { say::delete() };
        Some(el("li").child(open).child(button("button", delete).on(DialogMessage::Delete(place))))
    }

    fn delete(&mut self, place: usize, cx: &mut Context) {
        let save = self.saves.remove(place);
        if let Ok(record) = Record::read(&save.record) {
            cx.env.store.delete(&record.recipe, &save.id);
        }
        cx.announce(&say::deleted());
    }
}

impl Screen for SavesDialog {
    fn view(&self, cx: &Context) -> Node {
        let rows = (0..self.saves.len().min(self.shown)).filter_map(|place| self.row(place, cx));
        let has_more = self.saves.len() > self.shown;
        el("div.stack")
            .maybe(self.saves.is_empty().then(|| el("p").text(say::no_saves())))
            .child(el("ul.entries").children(rows))
            .maybe(has_more.then(|| button("button", say::older()).on(DialogMessage::Submit)))
            .child(el("p.note").text(say::saves_note()))
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        let Event::Message(Message::Dialog(message), _) = event else { return Change::None };
        match (*message, self.doomed.take()) {
            (DialogMessage::Pick(place), _) => {
                cx.navigate(Navigation::Play(route::resume(self.saves[place].clone())));
            }
            (DialogMessage::Delete(place), Some(it)) if it == place => self.delete(place, cx),
            (DialogMessage::Delete(place), _) => self.doomed = Some(place),
            _ => self.shown += PAGE,
        }
        Change::Page
    }

    fn title(&self) -> Text {
        say::saved_games()
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
