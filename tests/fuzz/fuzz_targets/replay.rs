//! Replays that are changed inside their compression and sealed again, so that they get past the checksum.
#![no_main]

#[allow(dead_code)]
#[path = "../../../crates/formats/tests/formats/oracles.rs"]
mod oracles;
#[allow(dead_code)]
#[path = "../../../crates/formats/tests/formats/parts.rs"]
mod parts;

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use parts::Parts;

fuzz_target!(|bytes: &[u8]| oracles::replay(bytes));

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let changed = match Parts::of(&data[..size]).filter(|_| !seed.is_multiple_of(8)) {
        Some(mut parts) => {
            match seed % 8 {
                1..=3 => mutate(&mut parts.header),
                4..=5 => parts.edit_level(mutate),
                _ => {
                    let length = parts.body.len();
                    mutate(&mut parts.body);
                    parts.body.resize(length, 0);
                }
            }
            parts.to_bytes()
        }
        None => {
            let mut bytes = data[..size.saturating_sub(8)].to_vec();
            mutate(&mut bytes);
            parts::sealed(bytes)
        }
    };
    let size = changed.len().min(max_size);
    data[..size].copy_from_slice(&changed[..size]);
    size
});

fn mutate(bytes: &mut Vec<u8>) {
    let size = bytes.len();
    let room = bytes.len() + 64;
    bytes.resize(room, 0);
    let size = fuzzer_mutate(bytes, size, room);
    bytes.truncate(size);
}
