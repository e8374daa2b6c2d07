//! Snake: its rules and its autopilot.

mod pilot;
mod rules;
mod support;
mod takeover;
