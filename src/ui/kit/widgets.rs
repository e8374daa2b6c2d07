//! The controls that many screens use.

use super::words as say;
use super::{Icon, Message, Node, el, icon};
use crate::game::Stat;
use crate::text::{Say, Text};

/// A button with words on it. `selector` is `button` with its classes.
pub fn button(selector: &'static str, label: Text) -> Node {
    el(selector).attr("type", "button").attr("part", "button").text(label)
}

/// A button with an icon and words.
pub fn tool(selector: &'static str, picture: Icon, label: Text) -> Node {
    el(selector)
        .attr("type", "button")
        .attr("part", "button")
        .child(icon(picture))
        .child(el("span").text(label))
}

pub fn icon_button(picture: Icon, label: Text) -> Node {
    el("button.round")
        .attr("type", "button")
        .label(&label)
        .attr("title", label)
        .child(icon(picture))
}

/// The slim bar at the top of a screen. More buttons may follow.
pub fn top_bar(back: Node, title: Text, subtitle: Text) -> Node {
    let heading = el("div.titles").child(el("h2").text(title)).child(el("p").text(subtitle));
    el("div.bar").attr("part", "bar").child(back).child(heading)
}

/// A control under its label.
pub fn labelled(label: Text, control: Node) -> Node {
    el("label.field").child(el("span").text(label)).child(control)
}

/// A row of [`radio`] buttons under a label.
pub fn choices(label: Text, radios: Vec<Node>) -> Node {
    el("fieldset.field").child(el("legend").text(label)).child(el("div.choices").children(radios))
}

/// One of a group of choices. `input` is `el("input")` with its message.
pub fn radio(input: Node, group: &str, label: Node, checked: bool) -> Node {
    let input = input.attr("type", "radio").attr("name", group).flag("checked", checked);
    el("label.choice").child(input).child(label)
}

/// An on-off switch. `input` is `el("input")` with its message.
pub fn switch(input: Node, label: Text, on: bool) -> Node {
    let input = input.attr("type", "checkbox").attr("role", "switch").flag("checked", on);
    el("label.switch").child(el("span").text(label)).child(input)
}

/// A slider from 0 to `max`.
pub fn slider(label: Text, value: usize, max: usize) -> Node {
    el("input").attr("type", "range").attr("max", max).attr("value", value).label(label)
}

/// A button that lets the user choose a file, which then arrives as `Event::File`.
pub fn file_button(label: Text) -> Node {
    el("label.button.file")
        .child(icon(Icon::FOLDER))
        .text(label)
        .child(el("input").attr("type", "file"))
}

/// The same for many files, which arrive as `Event::Files`. So do those dropped beside it.
#[cfg(feature = "classroom")]
pub fn files_button(label: Text) -> Node {
    let input = el("input").attr("type", "file").attr("multiple", "").attr("data-files", "");
    el("label.button.file").child(icon(Icon::FOLDER)).text(label).child(input)
}

/// Text that can always be selected, even where the clipboard is out of reach.
pub fn copyable(id: &'static str, label: Text, text: &str) -> Node {
    let copy = button("button", say::copy()).on(Message::Copy(id));
    let area = el("textarea.copyable")
        .attr("id", id)
        .attr("readonly", "")
        .attr("rows", 2)
        .attr("value", text);
    el("div.copy-row").child(labelled(label, area)).child(copy.attr("aria-describedby", id))
}

/// What went wrong, read out as soon as it appears.
pub fn alert(text: impl Say) -> Node {
    el("p.problem").attr("role", "alert").text(text)
}

/// Three stars, of which `count` are lit.
pub fn stars(count: u8) -> Node {
    let star = |place| icon(Icon::STAR).flag("data-lit", place < count);
    el("span.stars").attr("role", "img").label(say::stars(count)).children((0..3).map(star))
}

pub fn stats(selector: &'static str, stats: &[Stat]) -> Node {
    let stat =
        |stat: &Stat| el("div").child(el("dt").text(&stat.label)).child(el("dd").text(&stat.value));
    el(selector).children(stats.iter().map(stat))
}

pub fn back_button(label: Text) -> Node {
    icon_button(Icon::BACK, label).on(Message::Back)
}

/// The foot of a dialog's form, which stays in view: what is wrong, and the button that submits it.
pub fn form_end(problem: Option<&Text>, label: Text) -> Node {
    let submit = el("button.primary").attr("type", "submit").text(label);
    el("div.sheet-end").maybe(problem.map(alert)).child(submit)
}

/// A game's board at the `stage`, and what goes beside it.
pub fn play_area(stage: Node, side: Node) -> Node {
    el("div.play").child(stage).child(side)
}
