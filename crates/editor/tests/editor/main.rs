//! The editor, used without a window.

mod author;
mod blundering;
mod editing;
mod files;
mod inspecting;
mod languages;
mod trying;

use author::Author;
use plinkton_formats::LevelSource;
use sim_core::level::Level;

const POND: &str = "\
# A pond
format = 2
name = 'Pond'
player = { at = [200, 450] }

# The bite
[[group]]
name = 'bite'
kind = 'collect'
radius   = 20  # a mouthful
speed = 0
at = [ 600, 450 ]
";

impl Author {
    fn level(&self) -> Level {
        let text = self.editor.text();
        let loaded = LevelSource::from_text("level.toml", &text).load();
        Level::clone(&loaded.unwrap_or_else(|errors| panic!("{errors}\n{text}")).level)
    }

    #[track_caller]
    fn assert_has(&self, part: &str) {
        assert!(self.editor.text().contains(part), "no `{part}` in\n{}", self.editor.text());
    }
}
