//! Any bytes as settings and as progress: refused in printable words, or in range and stable when saved again.
#![no_main]

#[allow(dead_code)]
#[path = "../../../crates/formats/tests/formats/oracles.rs"]
mod oracles;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| oracles::save(bytes));
