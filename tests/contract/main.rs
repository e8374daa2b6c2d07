//! What every game promises, and the parts that all games share.

#![cfg(not(target_arch = "wasm32"))]

mod api;
mod camera;
mod gestures;
mod golden;
mod history;
mod limits;
mod links;
mod messages;
mod mines;
mod moves;
mod options;
mod pace;
mod records;
mod secrets;
mod setups;
mod shelf;
mod sounds;
mod store;
mod support;
mod transfer;
mod views;
