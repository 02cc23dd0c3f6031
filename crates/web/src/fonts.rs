//! The typefaces for Chinese and Japanese, which are larger than the game and so are fetched on need.

use plinkton_text::{self as words, Language};
use wasm_bindgen::prelude::*;

use crate::Game;

const CHINESE: &str = "NotoSansCJKsc-Bold-subset.otf";
const JAPANESE: &str = "NotoSansCJKjp-Bold-subset.otf";

#[wasm_bindgen]
impl Game {
    /// The files that could help, the likeliest first. The page fetches the first that it has not tried.
    #[wasm_bindgen(js_name = wantedFonts)]
    pub fn wanted_fonts(&self) -> Vec<String> {
        let mut lacking = self.app.font().lacking();
        lacking.retain(|letter| matches!(letter, '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}'));
        let has_kana = lacking.iter().any(|letter| matches!(letter, 'ぁ'..='ヿ'));
        let files: &[_] = match Language::spoken().tag() {
            "ja" if lacking.is_empty() => &[JAPANESE],
            "zh-Hans" if lacking.is_empty() => &[CHINESE],
            _ if lacking.is_empty() => &[],
            tag if tag == "ja" || has_kana => &[JAPANESE, CHINESE],
            _ => &[CHINESE, JAPANESE],
        };
        files.iter().map(|&file| file.into()).collect()
    }

    /// Takes one of them, or no bytes if it could not be fetched.
    #[wasm_bindgen(js_name = addFont)]
    pub fn add_font(&mut self, bytes: Vec<u8>) {
        if self.app.font().add_fallback(bytes.leak()).is_err() {
            // The player's own language may be the one that cannot be shown.
            let spoken = Language::spoken();
            if !words::no_typeface().chars().all(|letter| self.app.font().has(letter)) {
                Language::ENGLISH.speak();
            }
            self.app.notify(words::no_typeface());
            spoken.speak();
        }
    }
}
