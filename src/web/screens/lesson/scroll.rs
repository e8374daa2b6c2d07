//! Keeping what matters in view. `scrollIntoView` would scroll the host's page as well.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// What has changed since the page was last painted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Step,
    /// Another program is on show, so its picture comes first.
    Program,
    /// A bug was found, and its fix has appeared.
    Fix,
}

pub fn follow(change: Change, root: &Element) {
    let find = |selector: &str| {
        root.query_selector(selector).ok().flatten().map(JsCast::unchecked_into::<HtmlElement>)
    };
    let pair = |outer: &str, inner: &str| find(outer).zip(find(&[outer, " ", inner].concat()));
    if let Some((listing, line)) = pair(".lesson-code", "[aria-current]") {
        let (top, height) = (line.offset_top(), line.offset_height());
        let (above, room) = (top - listing.scroll_top(), listing.client_height());
        if above < height || above + 2 * height > room {
            listing.set_scroll_top(top + (height - room) / 2);
        }
    }
    if let Some((row, item)) = pair(".lesson-store ol", "[data-current]") {
        row.set_scroll_left(item.offset_left() + (item.offset_width() - row.client_width()) / 2);
    }
    match (change, pair(".lesson-body", ".lesson-hunt")) {
        (Change::Program, Some((body, _))) => body.set_scroll_top(0),
        (Change::Fix, Some((body, fix))) => body.set_scroll_top(fix.offset_top()),
        _ => {}
    }
}
