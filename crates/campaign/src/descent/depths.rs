//! How each depth differs from the one above.

pub(super) struct Depth {
    pub(super) palette: &'static str,
    /// The factors on the speed of threats, on the radius of food, and on a boss's health and speed.
    pub(super) pace: f64,
    pub(super) food: f64,
    pub(super) boss: f64,
    /// How many hunters stray into a room in each wave, and how many blows each takes.
    pub(super) strays: [u32; 2],
    /// What a pearl costs, as a share of all the mass that can be put on.
    pub(super) price: f64,
}

pub(super) const DEPTHS: [Depth; 4] = [
    Depth { palette: "lagoon", pace: 0.9, food: 1.0, boss: 0.7, strays: [1, 1], price: 0.2 },
    Depth { palette: "kelp", pace: 1.25, food: 0.8, boss: 1.0, strays: [5, 2], price: 0.26 },
    Depth { palette: "twilight", pace: 1.5, food: 0.6, boss: 1.0, strays: [8, 4], price: 0.32 },
    Depth { palette: "abyss", pace: 1.8, food: 0.45, boss: 1.3, strays: [11, 6], price: 0.38 },
];
