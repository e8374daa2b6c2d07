//! The browser: DOM, canvas, input, frames, sound and storage.
//!
//! Each `<glass-arcade>` has a wasm instance of its own, and so one `App`. Everything that happens
//! reaches the top `Screen` as an `Event`; the screen then describes its DOM afresh, and only the
//! differences are applied.

mod app;
mod board;
mod canvas;
mod context;
mod dom;
mod exports;
mod input;
mod platform;
mod route;
mod screen;
mod screens;
mod settings;
mod speaker;
