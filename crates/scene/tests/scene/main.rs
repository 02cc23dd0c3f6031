//! The scene from outside: levels go in as text, and frames and cues come out.

mod allocation;
mod bosses;
mod camera;
mod company;
mod creatures;
mod cues;
mod descent;
mod fates;
mod feel;
mod fixture;
mod hud;
mod look;
mod marks;
mod organs;
mod outlines;
mod shapes;
mod streams;
mod walls;
mod weight;
