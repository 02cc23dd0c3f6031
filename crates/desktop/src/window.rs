//! Making the window, where it was left or else where it fits.

use std::sync::Arc;

use plinkton_formats::WindowPlace;
use render_api::{Picture, Vec2};
use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{Fullscreen, Icon, Window};

use crate::Error;

/// In logical pixels.
const FIRST_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
const LEAST_SIZE: Vec2 = Vec2::new(320.0, 240.0);
/// The share of a screen that the first window may take, which leaves room for its frame and a task bar.
const FIRST_SHARE: f32 = 0.9;
/// A window is put back only if the point this far inside its corner, on its title bar, is on a screen.
const GRIP: Vec2 = Vec2::new(64.0, 16.0);

/// A display, in physical pixels.
#[derive(Clone, Copy)]
struct Screen {
    corner: Vec2,
    size: Vec2,
    scale: f32,
}

impl Screen {
    fn of(monitor: MonitorHandle) -> Self {
        Self {
            corner: Vec2::from_array(monitor.position().into()),
            size: Vec2::from_array(monitor.size().into()),
            scale: monitor.scale_factor() as f32,
        }
    }
}

/// The logical size and the position to open at. The first of the `screens` is the main one.
fn fit(left: WindowPlace, screens: &[Screen]) -> (Vec2, Option<[i32; 2]>) {
    let holds_grip = |screen: &&Screen| {
        let within =
            left.position.map(|corner| Vec2::from(corner.map(|value| value as f32)) + GRIP - screen.corner);
        within.is_some_and(|at| at.min_element() >= 0.0 && at.cmplt(screen.size).all())
    };
    let home = screens.iter().find(holds_grip);
    let room = home.or(screens.first()).map_or(Vec2::splat(4096.0), |screen| screen.size / screen.scale);
    let first = FIRST_SIZE * (room * FIRST_SHARE / FIRST_SIZE).min_element().min(1.0);
    let size = left.size.map_or(first, |size| Vec2::from(size).min(room));
    (size.max(LEAST_SIZE), home.and(left.position))
}

/// Keeps `place` up with an event of a window.
pub(crate) fn follow(place: &mut WindowPlace, window: &Window, event: &WindowEvent) {
    if window.fullscreen().is_some() || window.is_minimized() == Some(true) {
        return;
    }
    place.maximized = window.is_maximized();
    match *event {
        _ if place.maximized => {}
        WindowEvent::Resized(size) => place.size = Some(size.to_logical::<f32>(window.scale_factor()).into()),
        WindowEvent::Moved(corner) => place.position = Some(corner.into()),
        _ => {}
    }
}

pub(crate) fn open(
    events: &ActiveEventLoop,
    left: WindowPlace,
    is_fullscreen: bool,
) -> Result<Arc<Window>, Error> {
    let screens: Vec<_> =
        events.primary_monitor().into_iter().chain(events.available_monitors()).map(Screen::of).collect();
    let (size, position) = fit(left, &screens);
    let mut attributes = Window::default_attributes();
    attributes.position = position.map(|corner| PhysicalPosition::<i32>::from(corner).into());
    let attributes = attributes
        .with_title("")
        .with_inner_size(LogicalSize::new(size.x, size.y))
        .with_maximized(left.maximized)
        .with_min_inner_size(LogicalSize::new(LEAST_SIZE.x, LEAST_SIZE.y))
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

#[cfg(test)]
mod tests {
    use super::*;

    const DENSE: Screen = Screen { corner: Vec2::ZERO, size: Vec2::new(1920.0, 1080.0), scale: 2.0 };
    const BESIDE: Screen =
        Screen { corner: Vec2::new(1920.0, 0.0), size: Vec2::new(2560.0, 1440.0), scale: 1.0 };

    #[test]
    fn the_first_window_fits_the_main_screen() {
        let size = |screens: &[Screen]| fit(WindowPlace::default(), screens).0.round();
        assert_eq!(
            [size(&[DENSE, BESIDE]), size(&[BESIDE]), size(&[])],
            [Vec2::new(864.0, 486.0), FIRST_SIZE, FIRST_SIZE]
        );
    }

    #[test]
    fn a_window_comes_back_unless_its_screen_has_gone() {
        let left = WindowPlace { size: Some([2000.0, 500.0]), position: Some([2100, 40]), maximized: false };
        assert_eq!(fit(left, &[DENSE, BESIDE]), (Vec2::new(2000.0, 500.0), Some([2100, 40])));
        assert_eq!(fit(left, &[DENSE]), (Vec2::new(960.0, 500.0), None));
        assert_eq!(fit(WindowPlace { size: Some([-5.0, 0.0]), ..left }, &[DENSE]).0, LEAST_SIZE);
    }
}
