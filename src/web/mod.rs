//! The browser, and nothing else: this patches the DOM, paints canvases, turns the browser's events
//! into the app's, and carries out its effects.
//!
//! Each `<glass-arcade>` has a wasm instance of its own, and so one `Page` with one `App`.

mod board;
mod canvas;
mod effects;
mod exports;
mod files;
mod input;
mod page;
mod painter;
mod palette;
mod patch;
mod platform;
mod pointer;
mod speaker;
#[cfg(feature = "learn")]
mod workshop;
