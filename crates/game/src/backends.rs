//! The only place that names a renderer or a sound back end.

use anyhow::Result;
use plinkton_desktop::Backends;
use render_api::{Backend, Offscreen};

/// The game's own sound, and the renderers that its features `wgpu` and `cpu` build in.
pub fn backends() -> Backends {
    // The CPU renderer is quicker than a driver that only imitates a GPU, so `auto` passes such a driver over.
    Backends::new(list(true), Box::new(audio_kira::Kira)).automatic(list(cfg!(not(feature = "cpu"))))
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
pub(crate) fn offscreen(backends: &Backends, name: &str) -> Result<Box<dyn Offscreen>> {
    let started = render_api::start(backends.renderers_for(name), name, |backend| backend.offscreen())?;
    for failure in &started.failures {
        crate::say(format_args!("plinkton: {failure}; using {}", started.name));
    }
    Ok(started.renderer)
}
