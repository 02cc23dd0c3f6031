//! Plays through real ALSA into a real PulseAudio server, which comes and goes.
#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;
mod system;

use std::io::{ErrorKind, Read};
use std::os::unix::net::{UnixListener, UnixStream};
use std::process::Command;
use std::time::Instant;

use audio_api::{Audio, AudioBackend, AudioError, Cue, DevicePolicy, Mix, Note, Notice, Sound, Timbre};
use audio_kira::Kira;

use common::{cents, level_at, samples, strongest};
use system::{System, isolated, processor_seconds, until};

const NO_DEVICE: &str = "no sound device, playing silently";
const LOST: &str = "lost the sound device, playing silently";
const BACK: &str = "sound is back";
/// Seconds, generous for a busy machine.
const PATIENCE: u64 = 40;

/// Does with sound what the game does: a bite on A4 now and then, and each notice on stderr.
struct Game {
    audio: Box<dyn Audio>,
    frames: u32,
    notices: Vec<Notice>,
}

impl Game {
    fn start(policy: DevicePolicy) -> Self {
        Self { audio: Kira.open(policy).unwrap(), frames: 0, notices: Vec::new() }
    }

    fn frame(&mut self) {
        if self.frames.is_multiple_of(30) {
            self.audio.play(Cue::new(Sound::Eat(Timbre::Pluck)).note(Note::new(6)));
        }
        self.frames += 1;
        let mut mix = Mix::default();
        mix.music = 0.0;
        for notice in self.audio.update(&mix) {
            eprintln!("{notice}");
            self.notices.push(notice);
        }
    }

    fn play_until(&mut self, what: &str, mut done: impl FnMut(&Self) -> bool) {
        until(what, PATIENCE, || {
            self.frame();
            done(self)
        });
    }

    fn await_notices(&mut self, count: usize) {
        self.play_until("a notice", |game| game.notices.len() >= count);
    }

    /// Plays through several attempts to reopen the device. A thread that spins would take a whole core.
    fn assert_no_spin(&mut self) {
        let began = Instant::now();
        let used = processor_seconds();
        self.play_until("time to pass", |_| began.elapsed().as_secs() >= 3);
        let share = (processor_seconds() - used) / began.elapsed().as_secs_f32();
        println!("{:.1}% of a core", share * 100.0);
        assert!(share < 0.15, "{share} of a core");
    }

    /// A busy machine may drop a buffer, so this waits for one whole, true note.
    fn assert_heard(&mut self, system: &System) {
        let microphone = system.listen();
        self.play_until("a second of sound", |_| microphone.heard().len() > samples(1.0));
        self.play_until("an A4 from the server", |game| {
            game.frames.is_multiple_of(10)
                && microphone.heard().rchunks_exact(samples(0.1)).take(3).any(|sound| {
                    level_at(sound, 440.0) > -24.0 && cents(440.0, strongest(sound)).abs() < 10.0
                })
        });
    }
}

#[test]
fn no_device_means_one_line_and_no_spinning() {
    isolated(&[NO_DEVICE], |_| {
        let mut game = Game::start(DevicePolicy::Optional);
        game.await_notices(1);
        game.assert_no_spin();
    });
}

#[test]
fn a_broken_alsa_configuration_means_one_line_too() {
    isolated(&[NO_DEVICE], |system| {
        system.replace_alsa_config("pcm.default { type ");
        Game::start(DevicePolicy::Optional).await_notices(1);
        assert!(Kira.devices().is_err());
    });
}

#[test]
fn a_device_that_swallows_sound_does_not_make_it_spin() {
    isolated(&[], |system| {
        system.replace_alsa_config("pcm.default { type null }");
        Game::start(DevicePolicy::Required).assert_no_spin();
    });
}

#[test]
fn a_required_device_that_is_missing_is_an_error() {
    isolated(&[], |_| assert!(matches!(Kira.open(DevicePolicy::Required), Err(AudioError::NoDevice(_)))));
}

#[test]
fn sound_returns_after_the_server_is_stopped_and_restarted() {
    isolated(&[LOST, BACK], |system| {
        let server = system.start_server();
        let mut game = Game::start(DevicePolicy::Required);
        game.assert_heard(system);
        drop(server);
        game.await_notices(1);
        game.assert_no_spin();

        let _server = system.start_server();
        game.await_notices(2);
        game.assert_heard(system);
        drop(game);
    });
}

#[test]
fn a_machine_that_stutters_keeps_its_device() {
    isolated(&[], |system| {
        let _server = system.start_server();
        let mut game = Game::start(DevicePolicy::Required);
        game.assert_heard(system);
        // Freezes this very process, again and again, for longer than any buffer.
        let script =
            "for i in $(seq 25); do kill -STOP $PPID; sleep 0.12; kill -CONT $PPID; sleep 0.08; done";
        let mut freezer = Command::new("sh").args(["-c", script]).spawn().unwrap();
        game.play_until("the stutter to end", |_| freezer.try_wait().unwrap().is_some());
        assert!(freezer.wait().unwrap().success());
        game.assert_heard(system);
        drop(game);
    });
}

#[test]
fn sound_starts_when_a_first_device_appears() {
    isolated(&[NO_DEVICE, BACK], |system| {
        let mut game = Game::start(DevicePolicy::Optional);
        game.await_notices(1);
        let _server = system.start_server();
        game.await_notices(2);
        game.assert_heard(system);
        drop(game);
    });
}

#[test]
fn a_server_that_never_answers_holds_up_neither_frames_nor_quitting() {
    isolated(&[], |system| {
        let listener = UnixListener::bind(system.socket()).unwrap();
        let mut game = Game::start(DevicePolicy::Optional);
        // ALSA first only knocks, to learn whether a server is there.
        let speaks = |caller: &UnixStream| (&*caller).read_exact(&mut [0]).is_ok();
        let mut caller = listener.incoming().map(Result::unwrap).find(speaks).unwrap();
        game.play_until("some frames", |game| game.frames >= 5);
        drop(game);
        // The first call is still waiting for its answer, so the game cannot have waited for it.
        caller.set_nonblocking(true).unwrap();
        assert_eq!(caller.read_to_end(&mut Vec::new()).unwrap_err().kind(), ErrorKind::WouldBlock);
    });
}

#[test]
fn the_list_of_devices_has_a_default_only_while_one_works() {
    isolated(&[], |system| {
        let defaults =
            || Kira.devices().unwrap().into_iter().filter(|device| device.is_default).collect::<Vec<_>>();
        assert_eq!(defaults(), []);
        let _server = system.start_server();
        let [default] = &defaults()[..] else { panic!("there should be one default") };
        assert!(default.to_string().ends_with("48000 Hz, 2 channels (default)"), "{default}");
    });
}
