//! Finding an adapter.

use std::fmt;
use std::sync::Arc;

use pollster::block_on;
use render_api::{RenderError, Window};
use wgpu::Backends;

/// A graphics card and the API that reaches it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Adapter {
    /// What its maker calls it.
    pub name: String,
    /// The API, as `WGPU_BACKEND` names it.
    pub api: &'static str,
    /// The driver's name and version, if it says.
    pub driver: String,
    /// Whether it only imitates a GPU on the processor.
    pub is_software: bool,
}

impl Adapter {
    pub(crate) fn of(adapter: &wgpu::Adapter) -> Self {
        let info = adapter.get_info();
        Self {
            api: info.backend.to_str(),
            driver: format!("{} {}", info.driver, info.driver_info).trim().to_owned(),
            is_software: info.device_type == wgpu::DeviceType::Cpu,
            // A browser keeps it to itself.
            name: if info.name.is_empty() { "an unnamed adapter".into() } else { info.name },
        }
    }
}

impl fmt::Display for Adapter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} on {}{}", self.name, self.api, if self.is_software { ", software" } else { "" })
    }
}

/// Which adapters will do.
#[derive(Clone, Debug)]
pub(crate) struct Wishes {
    /// Empty for all.
    pub(crate) apis: String,
    pub(crate) software: bool,
}

pub(crate) struct Found {
    pub(crate) adapter: wgpu::Adapter,
    pub(crate) surface: Option<wgpu::Surface<'static>>,
}

/// Native APIs come first. OpenGL's driver is slow to load, so it is left alone when they have a real GPU.
const TIERS: [(Backends, &str); 2] = [(Backends::PRIMARY, NATIVE), (Backends::GL, "OpenGL")];
const NATIVE: &str = if cfg!(windows) {
    "Direct3D 12 or Vulkan"
} else if cfg!(target_vendor = "apple") {
    "Metal"
} else {
    "Vulkan"
};

impl Wishes {
    /// Gives what `make` makes of the best adapter that it can use. If it fails, the other APIs are tried.
    pub(crate) fn start<T>(
        &self,
        window: Option<&Arc<dyn Window>>,
        make: impl Fn(Found) -> Result<T, RenderError>,
    ) -> Result<T, RenderError> {
        first_that_works(|left| {
            let found = self.find(window, left)?;
            Ok((found.adapter.get_info().backend, make(found)))
        })
    }

    pub(crate) fn find(
        &self,
        window: Option<&Arc<dyn Window>>,
        left: Backends,
    ) -> Result<Found, RenderError> {
        let mut imitation = None;
        let mut causes = Vec::new();
        for (apis, name) in self.tiers()?.into_iter().filter(|(apis, _)| apis.intersects(left)) {
            match request(apis & left, window) {
                Ok(found) if !Adapter::of(&found.adapter).is_software => return Ok(found),
                Ok(found) if self.software => imitation = imitation.or(Some(found)),
                Ok(_) => causes.push(format!("{name} has only a software driver")),
                Err(cause) => causes.push(format!("{name} {cause}")),
            }
        }
        imitation.ok_or_else(|| self.none(&causes))
    }

    pub(crate) fn list(&self) -> Result<Vec<Adapter>, RenderError> {
        let mut adapters = Vec::new();
        let mut causes = Vec::new();
        for (apis, name) in self.tiers()? {
            adapters.extend(block_on(instance(apis, None).enumerate_adapters(apis)).iter().map(Adapter::of));
            causes.push(format!("{name} {NO_DRIVER}"));
        }
        if adapters.is_empty() { Err(self.none(&causes)) } else { Ok(adapters) }
    }

    fn tiers(&self) -> Result<Vec<(Backends, &'static str)>, RenderError> {
        let built = wgpu::Instance::enabled_backend_features();
        let wanted =
            if self.apis.trim().is_empty() { built } else { Backends::from_comma_list(&self.apis) & built };
        if wanted.is_empty() {
            let known = wgpu::Backend::ALL.into_iter().filter(|&api| built.contains(api.into()));
            let choices = known.map(wgpu::Backend::to_str).collect::<Vec<_>>().join(" or ");
            return Err(RenderError::Unavailable(format!(
                "WGPU_BACKEND is {:?}, but must be {choices}",
                self.apis
            )));
        }
        Ok(TIERS
            .map(|(apis, name)| (apis & wanted, name))
            .into_iter()
            .filter(|tier| !tier.0.is_empty())
            .collect())
    }

    fn none(&self, causes: &[String]) -> RenderError {
        let limited =
            if self.apis.is_empty() { String::new() } else { format!(" with WGPU_BACKEND={}", self.apis) };
        RenderError::Unavailable(format!(
            "no suitable graphics adapter was found{limited} ({})",
            causes.join(", and ")
        ))
    }
}

/// `attempt` chooses among the APIs that are left, and says how that went. The first failure is the one to report.
fn first_that_works<T>(
    mut attempt: impl FnMut(Backends) -> Result<(wgpu::Backend, Result<T, RenderError>), RenderError>,
) -> Result<T, RenderError> {
    let mut left = Backends::all();
    let mut first = None;
    loop {
        match attempt(left) {
            Ok((_, Ok(made))) => return Ok(made),
            Ok((api, Err(error))) => {
                first.get_or_insert(error);
                left.remove(api.into());
            }
            Err(none_left) => return Err(first.unwrap_or(none_left)),
        }
    }
}

const NO_DRIVER: &str = "has no working driver";

pub(crate) fn instance(backends: Backends, window: Option<&Arc<dyn Window>>) -> wgpu::Instance {
    let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
    descriptor.backends = backends;
    // Validation layers slow the start; `WGPU_VALIDATION=1` still asks for them.
    descriptor.flags = wgpu::InstanceFlags::empty().with_env();
    // OpenGL can present only to a display that it was told of at the start.
    descriptor.display = window.map(|window| Box::new(window.clone()) as _);
    wgpu::Instance::new(descriptor)
}

fn request(apis: Backends, window: Option<&Arc<dyn Window>>) -> Result<Found, &'static str> {
    let cause = if window.is_some() { "has no driver that can draw in this window" } else { NO_DRIVER };
    let instance = instance(apis, window);
    let surface =
        window.map(|window| instance.create_surface(window.clone())).transpose().map_err(|_| cause)?;
    block_on(best_for(&instance, surface)).ok_or(cause)
}

pub(crate) async fn best_for(
    instance: &wgpu::Instance,
    surface: Option<wgpu::Surface<'static>>,
) -> Option<Found> {
    let options = wgpu::RequestAdapterOptions {
        power_preference: wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::HighPerformance),
        compatible_surface: surface.as_ref(),
        ..Default::default()
    };
    let adapter = instance.request_adapter(&options).await.ok()?;
    Some(Found { adapter, surface })
}

#[cfg(test)]
mod tests {
    use wgpu::Backend::{Dx12, Gl, Vulkan};

    use super::*;

    #[test]
    fn an_api_whose_pipelines_fail_gives_way_to_the_next() {
        let unavailable = |cause: &str| RenderError::Unavailable(cause.into());
        let start = |working| {
            first_that_works(|left| {
                let api = [Dx12, Vulkan, Gl]
                    .into_iter()
                    .find(|&api| left.contains(api.into()))
                    .ok_or(unavailable("none"))?;
                Ok((api, Some(api).filter(|_| Some(api) == working).ok_or(unavailable(api.to_str()))))
            })
        };
        assert_eq!([Some(Vulkan), Some(Gl), None].map(start), [Ok(Vulkan), Ok(Gl), Err(unavailable("dx12"))]);
    }
}
