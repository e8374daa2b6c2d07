//! The snippets that put a task on a course page, and whether its address will reach the pupils.

use super::words as say;
use crate::game::Options;
use crate::text::Text;
use crate::ui::kit::Context;

/// The address of one of the arcade's own files. In a guest, the page may be far from them.
pub fn own_address(cx: &Context) -> String {
    let address = cx.platform.script_address().unwrap_or_else(|| cx.platform.link_base());
    address.split(['?', '#']).next().unwrap_or_default().to_owned()
}

/// The folder of `address`, with its last `/`.
fn folder(address: &str) -> &str {
    address.trim_end_matches(|c| c != '/')
}

pub fn element(address: &str, task: &Options) -> String {
    let script = [folder(address), "glass-arcade.js"].concat();
    let mut html = ["<script", &attribute("src", &script), "></script>\n<glass-arcade"].concat();
    task.iter().for_each(|(name, value)| html += &attribute(name, value));
    html + "></glass-arcade>"
}

pub fn iframe(address: &str, task: &Options, title: &str) -> String {
    // The one-file arcade may have been put up without the other files, under any name.
    let is_script = address.ends_with(".js");
    let page = if is_script { &[folder(address), "embed.html"].concat() } else { address };
    let source = task.to_link_from(page);
    let rest = r#" width="100%" height="600" allow="clipboard-write"></iframe>"#;
    ["<iframe", &attribute("src", &source), &attribute("title", title), rest].concat()
}

fn attribute(name: &str, value: &str) -> String {
    let mut html = [" ", name, "=\""].concat();
    for character in value.chars() {
        match character {
            '&' => html += "&amp;",
            '"' => html += "&quot;",
            '<' => html += "&lt;",
            '>' => html += "&gt;",
            _ => html.push(character),
        }
    }
    html + "\""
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
