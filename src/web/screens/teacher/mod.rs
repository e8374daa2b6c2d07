//! The teacher's two tools: the builder sets a task, and the checker marks what comes back.

mod builder;
mod checker;
mod handout;
mod kept;
mod list_box;
mod preview;
mod qr;
mod results;

use crate::games::Options;
use crate::text::{Problem, Text, page, teacher as say};
use crate::web::context::Context;
use crate::web::dom::{Icon, Node, el, icon, icon_button};
use crate::web::screen::{Event, Screen};
use builder::Builder;
use checker::CheckerScreen;
use kept::Kept;
use std::cell::RefCell;
use std::rc::Rc;

thread_local! {
    // The browser's Back button opens an address afresh. A half-filled form, or a class's
    // results, must still be there when it does.
    static BUILDER: Rc<RefCell<Builder>> = Rc::default();
    static CHECKER: Rc<RefCell<CheckerScreen>> = Rc::default();
}

#[derive(Clone, Copy)]
enum Tool {
    Builder,
    Checker,
}

const TOOLS: &[(&str, Tool)] = &[("builder", Tool::Builder), ("checker", Tool::Checker)];

/// The tool that the option `tool` names, if there is that option.
pub fn open(address: &Options) -> Result<Option<Box<dyn Screen>>, Problem> {
    Ok(address.choice("tool", TOOLS)?.map(|tool| match tool {
        Tool::Builder => Kept::screen(BUILDER.with(Rc::clone), None),
        Tool::Checker => checker_for(address.get("task")),
    }))
}

/// Without a `task`, the checker keeps the one that it had.
fn checker_for(task: Option<&str>) -> Box<dyn Screen> {
    let checker = CHECKER.with(Rc::clone);
    if let Some(task) = task {
        checker.borrow_mut().set_task(task);
    }
    Kept::screen(checker, None)
}

fn address_of(tool: &str) -> Options {
    Options::default().with("tool", tool)
}

#[derive(Clone, Copy)]
struct OpenTool(&'static str);

/// The part of the home page that leads here. [`handle_home`] takes its clicks.
pub fn home_section(cx: &Context) -> Node {
    let entry = |tool, picture, title: Text, blurb: Text| {
        let words = el("span").child(el("strong").text(title)).child(el("span.note").text(blurb));
        let entry = el("button.teacher-entry").attr("type", "button").on(OpenTool(tool));
        entry.child(icon(picture)).child(words)
    };
    el("section.teacher-home")
        .child(el(if cx.host.is_page { "h2" } else { "h3" }).text(say::for_teachers()))
        .child(entry("builder", Icon::SHARE, say::builder(), say::builder_blurb()))
        .child(entry("checker", TICK, say::checker(), say::checker_blurb()))
}

pub fn handle_home(event: &Event, cx: &mut Context) -> bool {
    event.action().map(|(OpenTool(tool), _)| cx.go(address_of(tool))).is_some()
}

const TICK: Icon = Icon("m5 13 4.5 4.5L19 7");

#[derive(Clone, Copy)]
struct Back;

/// A tool's page: a bar, whose button sends [`Back`], and a body that scrolls.
fn tool_page(title: Text, body: Node, cx: &Context) -> Node {
    let heading = el(if cx.host.is_page { "h1" } else { "h2" }).attr("tabindex", -1);
    let bar = el("div.bar")
        .attr("part", "bar")
        .child(icon_button(Icon::BACK, page::back()).on(Back))
        .child(el("div.titles").child(heading.attr("data-main", "").text(title)));
    el("div.teacher").child(bar).child(el("div.teacher-body").child(body))
}

fn panel(heading: Text) -> Node {
    el("div.teacher-panel").child(el("h2").text(heading))
}

fn text_input(value: &str, placeholder: Text) -> Node {
    el("input")
        .attr("type", "text")
        .attr("autocapitalize", "off")
        .attr("spellcheck", "false")
        .attr("placeholder", placeholder)
        .attr("value", value)
}
