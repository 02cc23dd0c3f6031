//! The simulation through its public API.

mod crowds;
mod currents;
mod determinism;
mod fast;
mod fixture;
mod obstacles;
mod players;
mod properties;
mod rules;
mod seams;
mod traps;
mod walls;
