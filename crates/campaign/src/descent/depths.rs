//! How each depth differs from the one above.

pub(super) struct Depth {
    pub(super) palette: &'static str,
    /// The factors on the speed of threats, on the radius of food, and on a boss's health and speed.
    pub(super) pace: f64,
    pub(super) food: f64,
    pub(super) boss: f64,
    /// How many hunters stray into a room in each wave, and how many blows each takes.
    pub(super) strays: u32,
    pub(super) stray_health: u32,
    /// What a pearl costs, as a share of all the mass that can be put on.
    pub(super) price: f64,
}

impl Depth {
    pub(super) fn of(d: u32) -> Self {
        let e = std::env::var("D").unwrap();
        let v: Vec<f64> = e.split(';').nth(d as usize).unwrap().split(',').map(|x| x.trim().parse().unwrap()).collect();
        Self { palette: "lagoon", pace: v[0], food: v[1], boss: v[2], strays: v[3] as u32, stray_health: v[4] as u32, price: v[5] }
    }
}
