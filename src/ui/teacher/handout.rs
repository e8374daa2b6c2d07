//! The snippets that put an assignment on a course page, the file that opens it, and whether its
//! address will reach the pupils.

use super::words as say;
use crate::classroom::sheet::escape;
use crate::game::Options;
use crate::text::Text;
use crate::ui::kit::settings::SAVE;

/// An embed keeps nothing without a store. This is the arcade's own, so that a pupil finds the same
/// work by the link and in the frame.
fn saving(task: &Options) -> Options {
    Options::default().with(SAVE.0, "arcade").and(task)
}

pub fn element(script: &str, task: &Options) -> String {
    let mut html = ["<script", &attribute("src", script), "></script>\n<glass-arcade"].concat();
    saving(task).iter().for_each(|(name, value)| html += &attribute(name, value));
    html + "></glass-arcade>"
}

/// Without a `script`, the arcade is the one file at `page`, and has no other beside it.
pub fn iframe(script: Option<&str>, page: &str, task: &Options, title: &str) -> String {
    let embed = script.map(|script| {
        let path = script.split(['?', '#']).next().unwrap_or_default();
        [path.trim_end_matches(|c| c != '/'), "embed.html"].concat()
    });
    let source = saving(task).to_link_from(embed.as_deref().unwrap_or(page));
    let rest = r#" width="100%" height="600" allow="clipboard-write"></iframe>"#;
    ["<iframe", &attribute("src", &source), &attribute("title", title), rest].concat()
}

/// A page that goes on to `link`, for where a link is too long to send.
pub fn page(link: &str, title: &str) -> String {
    let (title, onward) = (escape(title), attribute("content", &["0;url=", link].concat()));
    format!(
        "<!doctype html><meta charset=\"utf-8\"><title>{title}</title>\n\
         <meta http-equiv=\"refresh\"{onward}>\n<a{}>{title}</a>\n",
        attribute("href", link)
    )
}

fn attribute(name: &str, value: &str) -> String {
    [" ", name, "=\"", &escape(value), "\""].concat()
}

/// A warning, if only this computer can open `address`.
pub fn out_of_reach(address: &str) -> Option<Text> {
    let Some(rest) = address.strip_prefix("https://").or(address.strip_prefix("http://")) else {
        return Some(say::opened_from_file().then(say::put_it_online()));
    };
    let host = rest.split(['/', ':']).next().unwrap_or_default();
    let is_number = host.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
    let is_this_computer = matches!(host, "localhost" | "0.0.0.0")
        || host.ends_with(".localhost")
        || (is_number && host.starts_with("127."))
        || rest.starts_with("[::1]");
    is_this_computer.then(|| say::opened_from_localhost().then(say::put_it_online()))
}
