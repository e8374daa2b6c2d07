//! Line icons on a square of 24 units.

use super::{Node, el};

/// The `d` of an SVG path.
#[derive(Clone, Copy)]
pub struct Icon(pub &'static str);

impl Icon {
    pub const BACK: Self = Self("M19 12H5m6-6-6 6 6 6");
    pub const CLOSE: Self = Self("m6 6 12 12M18 6 6 18");
    pub const UP: Self = Self("m6 15 6-6 6 6");
    pub const DOWN: Self = Self("m6 9 6 6 6-6");
    pub const LEFT: Self = Self("m15 6-6 6 6 6");
    pub const RIGHT: Self = Self("m9 6 6 6-6 6");
    pub const PLUS: Self = Self("M12 5v14M5 12h14");
    pub const MINUS: Self = Self("M5 12h14");
    pub const MORE: Self = Self("M5 11.5v1m7-1v1m7-1v1");
    pub const PLAY: Self = Self("M8 5v14l11-7z");
    pub const PAUSE: Self = Self("M9 5v14m6-14v14");
    pub const FAST: Self = Self("m5 6 6 6-6 6m8-12 6 6-6 6");
    pub const UNDO: Self = Self("M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4");
    pub const REDO: Self = Self("m16 5 4 4-4 4m4-4H10a5 5 0 0 0 0 10h4");
    pub const RESTART: Self = Self("M4.5 13a7.5 7.5 0 1 0 2-6L4 9.5m0-5v5h5");
    pub const HINT: Self = Self("M10 21h4m-5-4c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z");
    pub const EYE: Self = Self("M2 12c5-9 15-9 20 0-5 9-15 9-20 0m10-2a2 2 0 1 0 .01 0");
    pub const ROBOT: Self = Self("M5 8h14v11H5zm7 0V4m-3 8v2m6-2v2M2 12v3m20-3v3");
    pub const CODE: Self = Self("m8 7-5 5 5 5m8-10 5 5-5 5M13.5 5l-3 14");
    pub const HELP: Self = Self("M8 8.5a4 4 0 1 1 6 3.4c-1.5.9-2 1.5-2 3.1m0 4.5v.1");
    pub const SLIDERS: Self =
        Self("M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0");
    pub const GEAR: Self = Self("m12 3 8 4.5v9L12 21l-8-4.5v-9zm0 6a3 3 0 1 0 .01 0");
    pub const SHARE: Self = Self("M12 15V4M8 8l4-4 4 4M5 13v7h14v-7");
    pub const SAVE: Self = Self("M12 4v11m-4-4 4 4 4-4M5 20h14");
    pub const LINK: Self = Self("m9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1");
    pub const FOLDER: Self = Self("M3 6h6l2 2h10v11H3z");
    pub const LIST: Self = Self("M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1");
    pub const CHART: Self = Self("M4 4v16h16M8 15l4-5 3 3 5-7");
    pub const KEYS: Self = Self("M3 7h18v11H3zm4 4h.1m4.9 0h.1m4.9 0h.1M8 15h8");
    pub const TICK: Self = Self("m5 13 4.5 4.5L19 7");
    pub const STAR: Self =
        Self("m12 3 2.7 5.9 6.3.7-4.7 4.3 1.3 6.3L12 17l-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z");
}

pub fn icon(icon: Icon) -> Node {
    el("svg.icon")
        .attr("viewBox", "0 0 24 24")
        .attr("aria-hidden", "true")
        .child(el("path").attr("d", icon.0))
}
