//! Which keys or buttons do what.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Controls that one action can have.
const MOST_CONTROLS: usize = 4;

/// Something that a key or a button can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Action {
    /// Swim up.
    Up,
    /// Swim down.
    Down,
    /// Swim left.
    Left,
    /// Swim right.
    Right,
    /// Hold to aim, release to dash.
    Dash,
    /// Pause or resume.
    Pause,
    /// Start the level again.
    Retry,
}

impl Action {
    /// Every action, in the order to list them in.
    pub const ALL: &[Self] =
        &[Self::Up, Self::Down, Self::Left, Self::Right, Self::Dash, Self::Pause, Self::Retry];
}

/// Whether this control always pauses a run and cancels a rebinding, whatever is bound. Not offered: it is for the
/// game's own screens.
#[doc(hidden)]
pub fn is_way_out(name: &str) -> bool {
    matches!(name, "Escape" | "Start")
}

/// The controls of one device, by name: keys by their place (`KeyW`, `Space`) and buttons of the mouse
/// (`MouseRight`), or a gamepad's buttons (`South`).
///
/// A control has at most one action.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings(BTreeMap<Action, Vec<String>>);

impl Bindings {
    /// The keys that the game starts with.
    pub fn default_keys() -> Self {
        Self::in_order([
            &["KeyW", "ArrowUp"],
            &["KeyS", "ArrowDown"],
            &["KeyA", "ArrowLeft"],
            &["KeyD", "ArrowRight"],
            &["Space"],
            &["Escape", "KeyP"],
            &["KeyR"],
        ])
    }

    /// The gamepad buttons that the game starts with.
    pub(crate) fn default_pad() -> Self {
        Self::in_order([
            &["DPadUp"],
            &["DPadDown"],
            &["DPadLeft"],
            &["DPadRight"],
            &["South", "RightTrigger2"],
            &["Start"],
            &["North"],
        ])
    }

    fn in_order(controls: [&[&str]; 7]) -> Self {
        let owned = controls.map(|names| names.iter().map(|&name| name.to_owned()).collect());
        Self(Action::ALL.iter().copied().zip(owned).collect())
    }

    /// The controls of an action. The first is the one to show in a prompt.
    pub fn controls(&self, action: Action) -> &[String] {
        self.0.get(&action).map_or(&[], Vec::as_slice)
    }

    /// What a control does.
    pub fn action(&self, control: &str) -> Option<Action> {
        self.0.iter().find(|(_, names)| names.iter().any(|name| name == control)).map(|(&action, _)| action)
    }

    /// Makes `control` the first of `action`. If another action had it, the two swap, so none is left without.
    pub fn bind(&mut self, action: Action, control: &str) {
        let names = self.0.entry(action).or_default();
        if let Some(at) = names.iter().position(|name| name == control) {
            return names.swap(0, at);
        }
        let replaced: Vec<String> = names.splice(..names.len().min(1), [control.to_owned()]).collect();
        for (_, names) in self.0.iter_mut().filter(|(other, _)| **other != action) {
            if let Some(at) = names.iter().position(|name| name == control) {
                names.splice(at..=at, replaced.clone());
            }
        }
    }

    /// Without what no device sends or what is bound twice, and with a default for each action left without.
    pub(super) fn repaired(self, defaults: Self) -> Self {
        let is_name = |name: &String| {
            (1..=40).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_graphic())
        };
        let mut repaired = Self(BTreeMap::new());
        for (source, only_fills) in [(self, false), (defaults.clone(), true)] {
            for (action, names) in source.0 {
                if only_fills && !repaired.controls(action).is_empty() {
                    continue;
                }
                let is_free = |name: &String| action == Action::Pause || !is_way_out(name);
                for name in names.into_iter().filter(is_name).filter(is_free) {
                    if repaired.action(&name).is_none() && repaired.controls(action).len() < MOST_CONTROLS {
                        repaired.0.entry(action).or_default().push(name);
                    }
                }
            }
        }
        // An action whose defaults are all taken gets the first back, which may leave its taker in the same need.
        while let Some(&action) = Action::ALL.iter().find(|&&action| repaired.controls(action).is_empty()) {
            let first = &defaults.controls(action)[0];
            repaired.0.values_mut().for_each(|names| names.retain(|name| name != first));
            repaired.0.insert(action, vec![first.clone()]);
        }
        repaired
    }
}
