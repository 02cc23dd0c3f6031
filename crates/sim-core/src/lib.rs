//! Plinkton's deterministic simulation: obstacles, Separating Axis Test collisions and elastic bounces.
