//! Plinkton's WGSL shaders.
