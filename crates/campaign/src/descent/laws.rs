//! The laws of the sea that Pressure and the Daily Descent change.

use toml::{Value, toml};

use super::rooms::{Draft, scale};

/// One change to every room of a Descent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Law {
    /// Threats are faster.
    Undertow,
    /// Pearls cost more.
    Greed,
    /// A hit knocks off a third.
    Brittle,
    /// Nothing can be outgrown.
    Stubborn,
    /// Every loose threat hunts.
    Hunted,
    /// What is loose sinks.
    Sinking,
    /// The whole sea turns.
    Gyre,
    /// Food flees.
    Shy,
    /// Threats are smaller and faster.
    Minnows,
    /// Pearls are free, and a hit knocks off half.
    Glass,
    /// Whatever is loose swims in circles.
    Waltz,
    /// Food is half as large again.
    Plenty,
}

impl Law {
    /// Pressure 1 to 5. Each keeps those before it.
    pub const PRESSURES: &[Self] =
        &[Self::Undertow, Self::Greed, Self::Brittle, Self::Stubborn, Self::Hunted];
    /// Those of the Daily Descent, which take turns.
    pub(super) const ODD: &[Self] =
        &[Self::Sinking, Self::Gyre, Self::Shy, Self::Minnows, Self::Glass, Self::Waltz, Self::Plenty];

    /// What the messages about it call it.
    pub fn name(self) -> &'static str {
        [
            "undertow", "greed", "brittle", "stubborn", "hunted", "sinking", "gyre", "shy", "minnows",
            "glass", "waltz", "plenty",
        ][self as usize]
    }

    pub(super) fn apply(self, room: &mut Draft) {
        match self {
            Self::Undertow => room.hurry(1.15),
            Self::Greed => room.price *= 1.5,
            Self::Brittle => room.set("player", "toll", 0.33),
            Self::Stubborn => room.set("player", "outgrow", 0.0),
            Self::Hunted => room.hazards().for_each(|group| _ = group.entry("chase").or_insert(45.into())),
            Self::Sinking => room.add("current", toml! { velocity = [0, 45] ignore = "player" }),
            Self::Gyre => room.add("current", toml! { radius = 800 swirl = 110 }),
            Self::Shy => room.food().for_each(|group| group.extend(toml! { chase = -120 speed = [70, 110] })),
            Self::Minnows => {
                room.hurry(1.25);
                room.hazards().for_each(|group| scale(group, "radius", 0.7));
            }
            Self::Glass => {
                room.price = 0.0;
                room.set("player", "toll", 0.5);
            }
            Self::Waltz => room.hazards().for_each(|group| _ = group.insert("turn".into(), Value::from(60))),
            Self::Plenty => room.food().for_each(|group| scale(group, "radius", 1.5)),
        }
    }
}
