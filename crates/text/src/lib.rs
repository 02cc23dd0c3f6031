//! Not an API: the words that the game shows a player, for its other crates. It may change in any release.
//!
//! Each message in `locales/en` is a function here, which answers in the [`Language`] that its thread speaks. One
//! without variables allocates nothing.
//!
//! ```
//! use plinkton_text::{self as text, Language};
//!
//! assert_eq!(text::main_menu(), "Main menu");
//! assert_eq!([text::hits(1), text::hits(2)], ["1 hit", "2 hits"]);
//! assert_eq!(text::best_of(text::Number(12_480)), "Best 12,480");
//! Language::named("de_DE.UTF-8").unwrap().speak();
//! assert_eq!(text::Number(12_480).to_string(), "12.480");
//! ```

mod catalogue;
mod figures;
mod language;
mod phrasebook;
#[cfg(test)]
mod tests;

mod messages {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

pub use figures::{Clock, Number};
pub use language::Language;
pub use messages::*;
pub use phrasebook::{Phrasebook, Phrases, key_phrases};
