//! "When did this last change?": the form that asks it, and the answer.

use super::*;
use crate::c::Value;
use crate::learn::workshop::{Found, Mode, find_variable};
use crate::text::excerpt;

impl Workshop {
    pub(super) fn watch_form(&self) -> Node {
        let name = el("input")
            .attr("type", "text")
            .label(say::variable())
            .attr("placeholder", say::click_or_name())
            .attr("autocapitalize", "off")
            .attr("spellcheck", "false")
            .attr("value", &self.watched.0)
            .on(DebugMessage::Watch);
        let ask = el("button").attr("type", "submit").text(say::last_change());
        el("form.pane-head.watch").on(DebugMessage::LastChange).child(name).child(ask)
    }

    pub(super) fn look_for_last_change(&mut self, cx: &mut Context) {
        let Some(run) = self.run.as_mut().filter(|run| run.mode != Mode::Searching) else { return };
        if run.is_running() {
            run.pause();
        }
        let (name, picked) = &self.watched;
        let variable = picked.clone().or_else(|| find_variable(run.machine(), name));
        let refusal = match variable.map(|it| (run.machine().value(&it), it)) {
            None if name.trim().is_empty() => say::pick_a_value(),
            None => say::no_such_variable(excerpt(name)),
            Some((Value::Array(_) | Value::Record(_), _)) => say::pick_a_part(excerpt(name)),
            Some((_, variable)) => {
                // The name may mean something else, or nothing, at the line that is found.
                self.watched.1 = Some(variable.clone());
                self.remark = None;
                return run.begin_search(variable);
            }
        };
        cx.announce(&refusal);
        self.remark = Some(refusal);
    }

    pub(super) fn tell_of(&mut self, found: &Found, cx: &mut Context) {
        self.arrive(cx);
        let name = excerpt(&found.variable.name);
        let remark = match (found.step, &self.run) {
            (Some(_), Some(run)) => say::changed_here(name, run.machine().place().1),
            _ => say::never_changed(name),
        };
        cx.announce(&remark);
        self.remark = Some(remark);
    }
}
