//! Not an API: a small module that unpacks the game's own.
//!
//! Brotli makes that a fifth smaller than gzip does. Many static hosts serve only gzip, and not every browser lets a
//! script use its Brotli decoder.

use wasm_bindgen::prelude::*;

/// `None` if the bytes are damaged or cut short.
#[wasm_bindgen]
pub fn unpack(mut packed: &[u8]) -> Option<Vec<u8>> {
    let mut module = Vec::new();
    brotli_decompressor::BrotliDecompress(&mut packed, &mut module).ok().map(|()| module)
}
