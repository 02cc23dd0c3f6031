//! The simulation through its public API.

mod crowds;
mod currents;
mod determinism;
mod fast;
mod fixture;
mod handling;
mod obstacles;
mod players;
mod properties;
mod queries;
mod rules;
mod seams;
mod shapes;
mod sliding;
mod space;
mod traps;
mod twins;
mod versus;
mod walls;
