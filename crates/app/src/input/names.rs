//! What keys and buttons are called on screen.

use std::collections::BTreeMap;

use plinkton_formats::{Action, Bindings, Settings, printable};
use plinkton_text as words;

use super::{Device, bindings};

/// Names physical keys as the player's layout does. A platform tells that only when a key is pressed.
#[derive(Default)]
pub(crate) struct Names(BTreeMap<String, String>);

impl Names {
    pub(crate) fn learn(&mut self, key: &str, label: &str) {
        let mut letters = label.chars();
        let (Some(letter), None) = (letters.next(), letters.next()) else { return };
        // The capital of ß is two letters, and is not what its key shows.
        let capital = Some(letter.to_uppercase()).filter(|capital| capital.len() == 1);
        let letter = capital.and_then(|mut capital| capital.next()).unwrap_or(letter);
        let is_known = self.0.get(key).is_some_and(|known| known.starts_with(letter));
        if !is_known && !letter.is_whitespace() && !letter.is_control() && !key.starts_with("Numpad") {
            self.0.insert(key.to_owned(), printable(&letter.to_string()));
        }
    }

    /// The name of a key or a button. A key that has not been pressed yet is named as on a US keyboard.
    pub(crate) fn of<'a>(&'a self, control: &'a str) -> &'a str {
        let listed = || words::control(control);
        let plain = || control.strip_prefix("Key").or_else(|| control.strip_prefix("Digit"));
        self.0.get(control).map(String::as_str).or_else(listed).or_else(plain).unwrap_or(control)
    }

    /// The name of an action's first control.
    pub(crate) fn first<'a>(&'a self, bindings: &'a Bindings, action: Action) -> &'a str {
        bindings.controls(action).first().map_or("", |control| self.of(control))
    }

    /// What stands for `{move}` and `{dash}` in a hint. The first may be written into `buffer`.
    pub(crate) fn for_hints<'a>(
        &'a self,
        device: Device,
        settings: &'a Settings,
        buffer: &'a mut String,
    ) -> (&'a str, &'a str) {
        let bound = bindings(settings, device);
        let dash = self.first(bound, Action::Dash);
        match device {
            Device::Mouse => (words::move_by_mouse(), words::dash_by_mouse()),
            Device::Pad => (words::move_by_stick(), dash),
            Device::Keyboard => (self.swim_keys(bound, buffer), dash),
        }
    }

    fn swim_keys<'a>(&self, keys: &Bindings, buffer: &'a mut String) -> &'a str {
        let ways = [Action::Up, Action::Left, Action::Down, Action::Right];
        let arrows = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"].map(|arrow| keys.action(arrow));
        let is_known = |&way: &Action| keys.controls(way).first().is_some_and(|key| self.0.contains_key(key));
        // The arrows are the same in every layout, so they are offered until the letters are known.
        if arrows == ways.map(Some) && !ways.iter().all(is_known) {
            return words::move_by_arrows();
        }
        buffer.clear();
        buffer.extend(ways.into_iter().flat_map(|way| [self.first(keys, way), " "]));
        buffer.trim_end()
    }
}
