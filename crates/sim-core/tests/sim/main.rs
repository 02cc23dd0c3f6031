//! The simulation through its public API.

mod determinism;
mod fixture;
mod obstacles;
mod properties;
mod rules;
mod traps;
mod walls;
