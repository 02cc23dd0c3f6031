//! Telling a player who has no terminal why the game has ended.

/// Not offered: shows the message in a box, if the game was started by a click on a system where its output is lost.
#[doc(hidden)]
pub fn alert(message: &str) {
    if is_unheard() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title(plinkton_text::game()).set_description(message).show();
    }
}

#[cfg(windows)]
fn is_unheard() -> bool {
    std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null()
}

/// The Finder has launchd start an app. Other desktops keep a program's output in their journal.
#[cfg(unix)]
fn is_unheard() -> bool {
    cfg!(target_os = "macos") && std::os::unix::process::parent_id() == 1
}
