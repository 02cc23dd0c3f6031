//! Keeping the screen on while a gamepad is in use, which systems do not count as activity.

use std::sync::mpsc::{SyncSender, sync_channel};
use std::time::Duration;

/// How long after a gamepad's last event the screen may sleep again.
const GRACE: Duration = Duration::from_secs(120);

/// Asking the system can be slow, and on Windows the answer belongs to a thread, so it has its own.
#[derive(Default)]
pub(crate) struct Awake(Option<SyncSender<()>>);

impl Awake {
    pub(crate) fn stir(&mut self) {
        let stirs = self.0.get_or_insert_with(|| {
            let (stirs, stirred) = sync_channel(1);
            std::thread::spawn(move || {
                while stirred.recv().is_ok() {
                    let mut wish = keepawake::Builder::default();
                    let hold = wish.display(true).app_name("Plinkton").reason("A gamepad is in use").create();
                    if let Err(cause) = &hold {
                        return crate::log(&format!("the screen cannot be kept awake: {cause}"));
                    }
                    while stirred.recv_timeout(GRACE).is_ok() {}
                }
            });
            stirs
        });
        let _ = stirs.try_send(());
    }
}
