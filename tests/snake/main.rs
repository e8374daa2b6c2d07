//! Snake: its rules and its autopilot.

#![cfg(not(target_arch = "wasm32"))]

mod pilot;
mod rules;
mod support;
mod takeover;
