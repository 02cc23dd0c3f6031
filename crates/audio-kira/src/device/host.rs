//! Reaching the system's sound without a word on stderr.

use std::thread;

use audio_api::{AudioError, DeviceInfo};
use cpal::traits::{DeviceTrait, HostTrait};
use cpal::{Device, Host};

/// Stops ALSA printing its errors on this thread. They still come back as error values.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
pub(super) fn hush() {
    use std::ffi::{c_char, c_int};

    // The alsa crate's safe handler formats each message into a buffer, and libasound crashes on long ones.
    type Text = *const c_char;
    extern "C" fn ignore(_: Text, _: c_int, _: Text, _: c_int, _: Text, _: *mut alsa_sys::__va_list_tag) {}

    // SAFETY: this stores a pointer in a thread-local, to a function that lives forever and touches nothing.
    unsafe { alsa_sys::snd_lib_error_set_local(Some(ignore)) };
}

#[cfg(not(target_os = "linux"))]
pub(super) fn hush() {}

/// An error as a clause for the middle of a line.
pub(super) fn cause(error: cpal::Error) -> String {
    match error.kind() {
        cpal::ErrorKind::DeviceNotAvailable => "none is connected".into(),
        _ => error.to_string().replace(char::is_control, " ").trim_end_matches(['.', ' ']).into(),
    }
}

/// Made anew each time: ALSA looks for a sound server only as it loads its configuration.
/// `cpal::default_host` would panic on a broken one.
fn host() -> Result<Host, String> {
    hush();
    let id = cpal::available_hosts().into_iter().next().ok_or("this system has no sound")?;
    cpal::host_from_id(id).map_err(cause)
}

pub(super) fn default_device() -> Result<Device, String> {
    host()?.default_output_device().ok_or_else(|| "there is no default output".into())
}

/// The default output first, if it can be opened, then the others that the system names.
pub(crate) fn list() -> Result<Vec<DeviceInfo>, AudioError> {
    let find = || {
        let host = host()?;
        let default = host.default_output_device();
        let mut found = Vec::new();
        if let Some(device) = &default
            && let Ok(config) = device.default_output_config()
        {
            let name =
                format!("{}, {} Hz, {} channels", name(device), config.sample_rate(), config.channels());
            found.push(DeviceInfo::new(name, true));
        }
        let default_id = default.and_then(|device| device.id().ok());
        for device in host.output_devices().map_err(cause)?.filter(|device| device.id().ok() != default_id) {
            let info = DeviceInfo::new(name(&device), false);
            if !found.contains(&info) {
                found.push(info);
            }
        }
        Ok(found)
    };
    // On its own thread, which leaves the caller's ALSA handler and COM mode as they were.
    let thread =
        thread::Builder::new().spawn(find).map_err(|error| AudioError::Backend(error.to_string()))?;
    thread.join().unwrap_or_else(|_| Err("the sound driver crashed".into())).map_err(AudioError::NoDevice)
}

fn name(device: &Device) -> String {
    device.description().map_or_else(|_| "unnamed".into(), |description| description.name().into())
}
