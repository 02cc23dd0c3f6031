//! Plinkton's software renderer.
