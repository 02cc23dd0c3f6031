//! Any bytes as a level: refused in printable words, or safe to simulate.
#![no_main]

#[allow(dead_code)]
#[path = "../../../crates/formats/tests/formats/oracles.rs"]
mod oracles;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| oracles::level(bytes));
