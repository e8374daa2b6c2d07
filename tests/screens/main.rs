//! The whole app, played without a browser: time, storage and input are made up.

#![cfg(not(target_arch = "wasm32"))]

mod assignment;
mod bests;
mod checker;
mod choices;
mod clock;
mod daily;
mod frames;
mod hosts;
mod lessons;
mod mouse;
mod parting;
mod routes;
mod saves;
#[path = "../common/storage.rs"]
#[allow(dead_code)]
mod storage;
#[path = "../common/sums.rs"]
mod sums;
mod tab;
mod tasks;
mod touch;
mod truth;
mod typing;
mod workshop;
