//! Making the window.

use std::sync::Arc;

use render_api::Picture;
use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Icon, Window};

use crate::Error;

const SIZE: LogicalSize<f64> = LogicalSize::new(1280.0, 720.0);

pub(crate) fn open(events: &ActiveEventLoop, is_fullscreen: bool) -> Result<Arc<Window>, Error> {
    let room =
        events.primary_monitor().map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()));
    let fit =
        room.map_or(1.0, |room| (room.width / SIZE.width).min(room.height / SIZE.height).clamp(0.4, 1.0));
    let attributes = Window::default_attributes()
        .with_title("")
        .with_inner_size(LogicalSize::new(SIZE.width * fit, SIZE.height * fit))
        .with_min_inner_size(LogicalSize::new(320, 240))
        .with_fullscreen(fullscreen(is_fullscreen))
        .with_window_icon(icon());
    // This is how X11 and Wayland desktops find the game's desktop entry.
    #[cfg(all(unix, not(target_os = "macos")))]
    let attributes =
        winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "plinkton", "plinkton");
    events.create_window(attributes).map(Arc::new).map_err(refusal)
}

pub(crate) fn fullscreen(is_on: bool) -> Option<Fullscreen> {
    is_on.then_some(Fullscreen::Borderless(None))
}

fn icon() -> Option<Icon> {
    let picture = Picture::from_png(plinkton_assets::ICON).ok()?;
    let [width, height] = picture.size();
    Icon::from_rgba(picture.into_rgba(), width, height).ok()
}

/// winit's error, without the place in winit's source that it starts with.
pub(crate) fn refusal(error: impl std::fmt::Display) -> Error {
    let text = error.to_string();
    let cause = text.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
    Error::Window(cause.map_or(&*text, |(_, cause)| cause).trim_end_matches('.').replace('\n', " "))
}
