//! The foot of the page: where the run is, its timeline, and the buttons that step through it.

use super::*;
use crate::c::Ending;
use crate::learn::workshop::{Mode, Stride, Wait};

pub(super) const STEP_OVER: &str = ".step-buttons > :nth-child(2)";
const BACK: Icon = Icon("M19 15a7 7 0 0 0-14-2m0-5v5h5m2 6v.1");
const OVER: Icon = Icon("M5 15a7 7 0 0 1 14-2m0-5v5h-5m-2 6v.1");
const INTO: Icon = Icon("M12 3v11m-4-4 4 4 4-4m-4 10v.1");
const OUT: Icon = Icon("M12 15V4M8 8l4-4 4 4m-4 12v.1");

impl Workshop {
    pub(super) fn status(&self) -> Text {
        let Some(run) = self.current_run() else { return Text::default() };
        let (file, line) = run.machine().place();
        let place = match &self.program().files[..] {
            [only] if only.name == file => say::line(line),
            _ => say::line_of(file, line),
        };
        // A phone has no room for the list beside a running program, and nobody reads it out.
        let count = run.findings.iter().filter(|finding| finding.after_step.is_some()).count();
        let faults = if count > 0 { say::faults(count) } else { Text::default() };
        match (run.mode, run.machine().ending()) {
            (Mode::Searching, _) => say::searching(),
            (Mode::Running(_), _) if run.wait == Wait::Key => say::waiting().then(faults),
            (Mode::Running(_), _) => say::running().then(faults),
            (_, Some(Ending::Exited(code))) => say::exited(code).then(faults),
            (_, Some(Ending::Waiting)) => say::input_ran_out(place),
            (_, Some(Ending::Stopped)) => say::crashed(place),
            (Mode::Over, None) => say::stopped(),
            (Mode::Paused, None) => say::paused(place),
        }
    }

    pub(super) fn debugger(&self) -> Node {
        let is_at_rest = |run: &&Run| self.memory.is_some() || run.mode == Mode::Over;
        let run = self.current_run().filter(is_at_rest);
        let status = self.remark.clone().unwrap_or_else(|| self.status());
        el("div.debugger")
            .child(el("p.run-status").text(status))
            .maybe(run.map(timeline))
            .maybe(run.map(|run| self.steps(run)))
    }

    fn steps(&self, run: &Run) -> Node {
        // A button that is only marked as disabled keeps the focus while a step is under way.
        let step = |picture, label, keys: &str, is_possible: bool, message| {
            let button = tool("button", picture, label).attr("title", keys);
            button.state("aria-disabled", !is_possible).on(message)
        };
        let go = |picture, label, keys, stride| {
            step(picture, label, keys, self.can_go_on(), DebugMessage::Go(stride))
        };
        el("div.step-buttons")
            .child(step(
                BACK,
                say::step_back(),
                "F7",
                run.machine().steps() > 0,
                DebugMessage::Back,
            ))
            .child(go(OVER, say::step_over(), "F10", Stride::Over))
            .child(go(INTO, say::step_into(), "F11", Stride::Into))
            .child(go(OUT, say::step_out(), "Shift+F11", Stride::Out))
    }
}

fn timeline(run: &Run) -> Node {
    let step = run.machine().steps();
    el("input.timeline")
        .attr("type", "range")
        .attr("max", run.furthest)
        .attr("value", step)
        .label(say::timeline())
        .attr("aria-valuetext", say::step_of(step, run.furthest))
        .on(DebugMessage::Scrub)
}
