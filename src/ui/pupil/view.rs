//! The assignment's page: its instructions, and then either the name's form or the items.

use super::*;
use crate::classroom::coursework::MAX_NAME_CHARACTERS;
use crate::ui::kit::words as page;

impl PupilScreen {
    pub(super) fn page(&self, cx: &Context) -> Node {
        let heading = cx.heading(1).attr("tabindex", -1);
        let heading = heading.flag("data-main", self.form.is_none()).text(self.title());
        let bar = el("div.bar.pupil-bar")
            .attr("part", "bar")
            .maybe(self.address.is_none().then(|| back_button(page::back())))
            .child(el("div.titles").child(heading))
            .child(icon_button(Icon::GEAR, page::settings()).on(PupilMessage::Settings));
        let text = Some(self.assignment.text.trim()).filter(|text| !text.is_empty());
        let column = el("div.pupil")
            .maybe(text.map(|text| el("p.pupil-text").text(text)))
            .maybe((!cx.env.store.is_lasting()).then(|| el("p.warning").text(say::not_kept())))
            .child(match &self.form {
                Some(form) => self.name_form(form),
                None => self.items(),
            });
        let hand_in = tool("button.primary", Icon::SHARE, say::hand_in()).on(PupilMessage::HandIn);
        let foot = el("div.pupil-foot").child(el("p").text(self.standing())).child(hand_in);
        el("div.teacher")
            .child(bar)
            .child(el("div.teacher-body").child(column))
            .maybe(self.form.is_none().then_some(foot))
    }

    fn name_form(&self, form: &Pupil) -> Node {
        let input = |value: &str, message: PupilMessage| {
            let input = el("input").attr("type", "text").attr("maxlength", MAX_NAME_CHARACTERS);
            // The browser would offer the last pupil's name to the next.
            input.attr("autocomplete", "off").attr("value", value).on(message)
        };
        let is_new = self.desk.is_none();
        let resume = self.last.as_ref().filter(|_| is_new).map(|desk| {
            button("button", say::resume_as(&desk.pupil.name)).on(PupilMessage::Resume)
        });
        let submit = el("button.primary").text(if is_new { page::start() } else { say::save() });
        el("form.teacher-panel")
            .on(PupilMessage::SignIn)
            .child(el("p").text(if is_new { say::who_are_you() } else { say::keeps_the_work() }))
            .child(labelled(
                class::name(),
                input(&form.name, PupilMessage::Name).attr("data-main", ""),
            ))
            .child(labelled(class::student_id(), input(&form.id, PupilMessage::Id)))
            .maybe(self.problem.as_ref().map(alert))
            .child(el("div.row").child(submit.attr("type", "submit")).maybe(resume))
            .maybe(is_new.then(|| el("div.row.quiet").child(file_button(say::from_a_hand_in()))))
    }

    fn items(&self) -> Node {
        let who =
            self.desk.as_ref().map(|Desk { pupil, .. }| [&*pupil.name, " ", &pupil.id].concat());
        let changes = [
            button("button", say::correct_name()).on(PupilMessage::CorrectName),
            button("button", say::not_you()).on(PupilMessage::Leave),
        ];
        let who = el("div.row.quiet.pupil-who")
            .child(el("strong").text(who.unwrap_or_default().trim()))
            .children(changes.into_iter().filter(|_| !self.is_named));
        let items = self.assignment.items.iter().enumerate().map(|(at, item)| self.item(at, item));
        el("div.stack")
            .child(who)
            .child(el("ol.entries").children(items))
            .child(el("p.note").text(say::only_an_estimate()))
    }

    fn item(&self, place: usize, item: &Item) -> Node {
        let verdict = self.verdict(place);
        let is_done = verdict.is_some_and(|verdict| verdict.credit == FULL);
        let note = match verdict {
            _ if self.checking.is_some() && self.under_check.0 == place => page::working(),
            Some(verdict) if is_done => page::dotted(say::done(), &verdict.note),
            Some(verdict) => item.demand().then(verdict.note.clone()),
            None => item.demand(),
        };
        let words = el("span.pupil-words")
            .child(el("strong").text(item.heading()))
            .child(el("span.note").text(note));
        let points = verdict.map(|verdict| verdict.points(item)).unwrap_or_default();
        let badge = if is_done { icon(Icon::TICK) } else { el("span").text(place + 1) };
        let entry = el("button.pupil-item")
            .attr("type", "button")
            .flag("data-done", is_done)
            .on(PupilMessage::Open(place))
            .child(el("span.pupil-badge").child(badge))
            .child(words)
            .child(el("span.pupil-points").text(say::points(points, item.points)));
        el("li").child(entry)
    }
}
