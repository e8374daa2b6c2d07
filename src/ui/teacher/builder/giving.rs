//! The builder's other panels: every way to give the assignment out, and the way to its marks.

use super::*;
use crate::classroom::coursework::words as class;
use crate::ui::pupil::SAFE_IN_A_CHAT;
use crate::ui::teacher::panel;
use crate::ui::teacher::qr::code_for;

const ENLARGE: Icon = Icon("M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5");

impl Builder {
    pub(super) fn giving_out(&self, cx: &Context) -> Node {
        let ways = match self.problem() {
            Some(problem) => alert(problem),
            None => self.ways_out(cx),
        };
        let marks = address_of("marks").with(ASSIGNMENT.0, &self.draft.id);
        let buttons = el("div.row")
            .child(tool("button", Icon::TICK, say::go_to_marks()).on(Message::Go(marks)))
            .child(
                tool("button", Icon::SAVE, say::save_own_copy()).on(BuilderMessage::SaveOwnCopy),
            );
        el("div.stack")
            .child(panel(say::give_out()).state("aria-busy", self.dealing.is_some()).child(ways))
            .child(
                panel(say::mark_it()).child(el("p.note").text(say::own_copy_note())).child(buttons),
            )
    }

    fn problem(&self) -> Option<Text> {
        let undealt = self.draft.items.iter().enumerate().find_map(|(place, item)| {
            Some(class::in_item(place + 1, &self.board_of(item)?.as_ref().err()?.text))
        });
        self.draft.check().err().map(|problem| problem.text).or(undealt)
    }

    /// A case that was added and then forgotten would cost every pupil its points.
    fn blank_case(&self) -> Option<Text> {
        self.draft.items.iter().enumerate().find_map(|(place, item)| {
            let case = item.cases.iter().position(|case| case.output.trim().is_empty())?;
            Some(class::in_item(place + 1, say::expects_nothing(case + 1)))
        })
    }

    fn ways_out(&self, cx: &Context) -> Node {
        let options = self.for_pupils();
        let (link, script) = (cx.link(&options), cx.platform.script_address());
        let code = match code_for(&link) {
            Err(refusal) => el("p.note").text(refusal),
            Ok(code) => el("div.code")
                .child(code)
                .child(tool("button", ENLARGE, say::project()).on(BuilderMessage::Project)),
        };
        let buttons = el("div.stack")
            .child(tool("button.primary", Icon::EYE, say::preview()).on(BuilderMessage::Preview))
            .child(
                tool("button", Icon::SAVE, say::save_for_pupils())
                    .on(BuilderMessage::SaveForPupils),
            )
            .child(tool("button", Icon::SAVE, say::scorm()).on(BuilderMessage::Scorm))
            .child(el("p.note").text(say::scorm_note()));
        let iframe = handout::iframe(
            script.as_deref(),
            &cx.platform.link_base(),
            &options,
            self.draft.heading().get(language()),
        );
        let element = script.as_ref().map(|script| handout::element(script, &options));
        let snippets = el("div.stack")
            .child(copyable("task-iframe", say::iframe(), &iframe))
            .maybe((!cx.is_page && script.is_some()).then(|| el("p.note").text(say::needs_embed())))
            .maybe(element.map(|element| copyable("task-element", say::element(), &element)));
        el("div.stack")
            .maybe(handout::out_of_reach(&link).map(|text| el("p.warning").text(text)))
            .maybe(self.blank_case().map(|text| el("p.warning").text(text)))
            .child(copyable("task-link", say::link(), &link))
            .child(el("p.note").text(if link.len() > SAFE_IN_A_CHAT {
                say::long_link()
            } else {
                say::link_note()
            }))
            .child(el("div.pictures").child(buttons).child(code))
            .child(el("details").child(el("summary").text(say::in_a_page())).child(snippets))
    }
}
