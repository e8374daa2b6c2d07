//! What every game promises, and the parts that all games share.

#![cfg(not(target_arch = "wasm32"))]

mod api;
#[path = "../common/asking.rs"]
mod asking;
mod browser;
mod camera;
mod damage;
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
mod sounds;
#[path = "../common/storage.rs"]
mod storage;
mod store;
mod support;
mod transfer;
mod views;
