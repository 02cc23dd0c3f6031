//! Not an API: the words that the game shows a player, for its other crates. It may change in any release.
//!
//! Each message of `locales/en.ftl` and `en.editor.ftl` is a function here. One without variables allocates nothing.
//!
//! ```
//! use plinkton_text as text;
//!
//! assert_eq!(text::main_menu(), "Main menu");
//! assert_eq!([text::hits(1), text::hits(2)], ["1 hit", "2 hits"]);
//! assert_eq!(text::best_of(text::Number(12_480)), "Best 12,480");
//! ```

mod catalogue;
mod figures;

mod messages {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

pub use figures::{Clock, Number};
pub use messages::*;
