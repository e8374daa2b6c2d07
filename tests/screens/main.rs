//! The whole app, played without a browser: time, storage and input are made up.

#![cfg(not(target_arch = "wasm32"))]

mod bests;
mod clock;
mod frames;
mod routes;
mod saves;
#[path = "../common/storage.rs"]
#[allow(dead_code)]
mod storage;
mod tab;
mod workshop;
