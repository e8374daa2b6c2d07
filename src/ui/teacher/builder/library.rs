//! The teacher's drafts, and the ready unit.

use super::*;
use crate::classroom::coursework::ready_unit;
use crate::ui::kit::words as page;

pub struct Library {
    /// The id of the draft that lies below.
    current: String,
    drafts: Vec<Assignment>,
    weeks: Vec<Assignment>,
    /// The draft whose Delete has been pressed once.
    doomed: Option<usize>,
}

impl Library {
    pub fn new(current: &str, cx: &mut Context) -> Self {
        let (drafts, weeks) = (drafts::all(&mut cx.env.store), ready_unit(cx.language()));
        Self { current: current.to_owned(), drafts, weeks, doomed: None }
    }
}

fn entry(assignment: &Assignment) -> Node {
    el("button.entry")
        .attr("type", "button")
        .child(el("span").text(assignment.heading()))
        .child(el("span.note").text(say::size(assignment.items.len(), assignment.points())))
}

impl Screen for Library {
    fn view(&self, _cx: &Context) -> Node {
        let draft = |(place, draft): (usize, &Assignment)| {
            let address = address_of("builder").with(ASSIGNMENT.0, &draft.id);
            let delete =
                if self.doomed == Some(place) { page::confirm_delete() } else { page::delete() };
            el("li")
                .child(entry(draft).on(Message::Go(address)))
                .child(button("button", say::duplicate()).on(BuilderMessage::Duplicate(place)))
                .child(button("button", delete).on(BuilderMessage::Delete(place)))
        };
        let week = |(place, week)| el("li").child(entry(week).on(BuilderMessage::TakeWeek(place)));
        let fresh = tool("button.primary", Icon::PLUS, say::blank()).on(BuilderMessage::Blank);
        el("div.stack")
            .child(el("div.row").child(fresh).child(file_button(page::choose_file())))
            .child(el("h3").text(say::ready_unit()))
            .child(el("ul.entries").children(self.weeks.iter().enumerate().map(week)))
            .child(el("h3").text(say::drafts()))
            .child(el("ul.entries").children(self.drafts.iter().enumerate().map(draft)))
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Change {
        match event {
            Event::Message(Message::Builder(message), _) => match *message {
                BuilderMessage::Blank => start_on(&blank(), cx),
                BuilderMessage::TakeWeek(place) => {
                    start_on(&self.weeks[place].clone().renewed(), cx)
                }
                BuilderMessage::Duplicate(place) => {
                    start_on(&self.drafts[place].clone().renewed(), cx)
                }
                BuilderMessage::Delete(place) if self.doomed.take() == Some(place) => {
                    let gone = self.drafts.remove(place);
                    drafts::delete(&gone.id, &mut cx.env.store);
                    cx.announce(&page::deleted());
                    cx.focus(MAIN_CONTROL);
                    if gone.id == self.current {
                        cx.go(address_of("builder"));
                    }
                }
                BuilderMessage::Delete(place) => {
                    self.doomed = Some(place);
                    cx.guard.screen_changed(cx.env.now);
                }
                _ => {}
            },
            Event::File(bytes) => open_file(bytes, cx),
            _ => return Change::None,
        }
        Change::Page
    }

    fn title(&self) -> Text {
        say::library()
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
