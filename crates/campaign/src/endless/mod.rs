//! Endless and Daily: ordinary level files, written from a seed.

use plinkton_formats::LoadedLevel;
use sim_core::level::Span;

use crate::Date;
use crate::stage::load_own;

/// Every generated body has a radius in this range.
pub(crate) const RADII: Span = Span::new(8.0, 64.0);

/// Waves that keep rising until the player loses. The level's own seed is drawn from `seed`.
pub fn endless(seed: u64) -> LoadedLevel {
    load_own("endless", &write("Endless", seed))
}

/// The [`endless`] level of a day, which is the same for everyone.
pub fn daily(date: Date) -> LoadedLevel {
    load_own("daily", &write(&format!("Daily {date}"), date.days().into()))
}

fn write(name: &str, seed: u64) -> String {
    let seed = seed as u32;
    format!(
        "format = 1\nname = \"{name}\"\nseed = {seed}\ngoal = {{ endless = true }}\n\n\
         [[group]]\nkind = \"collect\"\ntotal = 8\nevery = 6\ntimes = 600\nlifetime = 14\n\n\
         [[group]]\nkind = \"avoid\"\ntotal = 2\nevery = 6\ntimes = 100\n"
    )
}
