//! The renderers that this build has.

use anyhow::Result;
use render_api::{AUTO, Backend, Offscreen};

pub(crate) fn renderers() -> Vec<Box<dyn Backend>> {
    list(true)
}

/// What `auto` tries. The CPU renderer is quicker than a driver that only imitates a GPU.
pub(crate) fn automatic() -> Vec<Box<dyn Backend>> {
    list(cfg!(not(feature = "cpu")))
}

#[cfg_attr(not(feature = "wgpu"), allow(unused_variables))]
fn list(allow_software: bool) -> Vec<Box<dyn Backend>> {
    vec![
        #[cfg(feature = "wgpu")]
        Box::new(render_wgpu::WgpuBackend::new().allow_software(allow_software)),
        #[cfg(feature = "cpu")]
        Box::new(render_cpu::CpuBackend::new()),
    ]
}

/// Starts a renderer that needs no window, and says why any before it was passed over.
pub(crate) fn offscreen(name: &str) -> Result<Box<dyn Offscreen>> {
    let backends = if name == AUTO { automatic() } else { renderers() };
    let started = render_api::start(&backends, name, |backend| backend.offscreen())?;
    for failure in &started.failures {
        crate::say(format_args!("plinkton: {failure}; using {}", started.name));
    }
    Ok(started.renderer)
}
