//! The teacher's tools. The builder sets an assignment, and `marks` judges its hand-ins. The checker
//! replays bare records, and passes hand-ins on.

mod builder;
mod checker;
mod handout;
mod kept;
mod marks;
mod qr;
mod words;

use super::kit::{words as page, *};
use crate::game::Options;
use crate::text::Text;
use builder::Builder;
use checker::CheckerScreen;
use kept::Kept;
use marks::MarksScreen;
use words as say;

/// A text box lays out all that it holds, so a longer paste is kept out of it.
const MAX_SHOWN_BYTES: usize = 30_000;

/// The browser's Back button opens an address afresh. A class's results must still be there
/// when it does, so the tools outlive their place among the screens.
#[derive(Default)]
pub struct Tools {
    marks: Option<Kept<MarksScreen>>,
    checker: Option<Kept<CheckerScreen>>,
}

impl Tools {
    /// `assignment` is the id of a draft, a packed assignment, or empty.
    pub fn builder(&self, assignment: &str, cx: &mut Context) -> Box<dyn Screen> {
        Box::new(Builder::open(assignment, cx))
    }

    pub fn marks(&mut self, assignment: &str, cx: &mut Context) -> Box<dyn Screen> {
        let marks = self.marks.get_or_insert_default().clone();
        marks.0.borrow_mut().name(assignment, cx);
        Box::new(marks)
    }

    /// Without a `task`, it keeps the one that it had.
    pub fn checker(&mut self, task: Option<&str>) -> Box<dyn Screen> {
        let checker = self.checker.get_or_insert_default().clone();
        if let Some(task) = task {
            checker.0.borrow_mut().set_task(task);
        }
        Box::new(checker)
    }
}

fn address_of(tool: &str) -> Options {
    Options::default().with("tool", tool)
}

/// The part of the home page that leads here.
pub fn home_section(cx: &Context) -> Node {
    let entry = |tool, picture, title: Text, blurb: Text| {
        let words = el("span").child(el("strong").text(title)).child(el("span.note").text(blurb));
        let entry = el("button.teacher-entry").attr("type", "button");
        entry.on(Message::Go(address_of(tool))).child(icon(picture)).child(words)
    };
    el("section.teacher-home")
        .child(cx.heading(2).text(say::for_teachers()))
        .child(entry("builder", Icon::SHARE, say::builder(), say::builder_blurb()))
        .child(entry("checker", Icon::TICK, say::checker(), say::checker_blurb()))
}

/// A tool's page: a bar, and a body that scrolls.
fn tool_page(title: Text, body: Node, cx: &Context) -> Node {
    let heading = cx.heading(1).attr("tabindex", -1);
    let bar = el("div.bar")
        .attr("part", "bar")
        .child(back_button(page::back()))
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

fn paste_area(selector: &'static str, text: &str) -> Node {
    el(selector)
        .attr("rows", 5)
        .attr("data-max-paste", MAX_SHOWN_BYTES)
        .attr("spellcheck", "false")
        .attr("value", text)
}

fn progress_bar(words: Text, done: usize, total: usize) -> Node {
    labelled(words, el("progress").attr("max", total.max(1)).attr("value", done))
}
