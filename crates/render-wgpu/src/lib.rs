//! Plinkton's GPU renderer: instanced sprites on wgpu.
