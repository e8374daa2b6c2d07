//! Snake: its rules and its autopilot.

#![cfg(not(target_arch = "wasm32"))]

#[path = "../common/asking.rs"]
mod asking;
mod modes;
mod pilot;
mod rules;
mod support;
mod takeover;
