//! The simulation through its public API.

mod currents;
mod determinism;
mod fixture;
mod obstacles;
mod players;
mod properties;
mod rules;
mod traps;
mod walls;
