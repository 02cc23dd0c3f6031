//! A sound system that belongs to one test: its own ALSA configuration, socket and PulseAudio server.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use crate::common::RATE;

/// Set only in the process that runs a test's body.
const FOLDER: &str = "PLINKTON_TEST_SOUND_FOLDER";

/// As on a desktop, there is a default device only if a server was running when ALSA read this.
const ALSA_CONFIG: &str = r#"
hook_func.pulse_load_if_running {
    lib "libasound_module_conf_pulse.so"
    func "conf_pulse_hook_load_if_running"
}
@hooks [{ func pulse_load_if_running files [ "FOLDER/running.conf" ] errors false }]
"#;

pub(crate) struct System(PathBuf);

/// A process that ends when this is dropped.
pub(crate) struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// Calls `ready` about once a frame until it is true. The limit only turns a hang into a failure.
pub(crate) fn until(what: &str, limit_seconds: u64, mut ready: impl FnMut() -> bool) {
    let began = Instant::now();
    while !ready() {
        assert!(began.elapsed().as_secs() < limit_seconds, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(16));
    }
}

/// Runs the calling test again in a process that can reach no other sound system, and runs `body` there.
/// It must write exactly one line to stderr for each of `lines`, starting with those words.
pub(crate) fn isolated(lines: &[&str], body: impl FnOnce(&System)) {
    if let Some(folder) = env::var_os(FOLDER) {
        let system = System(folder.into());
        body(&system);
        return fs::write(system.0.join("finished"), "").unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let address = |prefix: &str, name: &str| format!("{prefix}{}", path(name).display());
    fs::write(path("alsa.conf"), ALSA_CONFIG.replace("FOLDER", folder.path().to_str().unwrap())).unwrap();
    fs::write(path("running.conf"), "pcm.default { type pulse }").unwrap();
    fs::write(path("client.conf"), "autospawn = no\nenable-shm = no\n").unwrap();
    let child = Command::new(env::current_exe().unwrap())
        .args([thread::current().name().unwrap(), "--exact", "--nocapture"])
        .env_clear()
        .env("PATH", env::var_os("PATH").unwrap())
        .envs([FOLDER, "HOME", "XDG_RUNTIME_DIR"].map(|name| (name, folder.path())))
        .envs([("ALSA_CONFIG_PATH", path("alsa.conf")), ("PULSE_CLIENTCONFIG", path("client.conf"))])
        .envs(
            ["SESSION", "SYSTEM"]
                .map(|bus| (format!("DBUS_{bus}_BUS_ADDRESS"), address("unix:path=", "bus"))),
        )
        .env("PULSE_SERVER", address("unix:", "socket"))
        .stdout(File::create(path("stdout")).unwrap())
        .stderr(File::create(path("stderr")).unwrap())
        .spawn();
    let mut child = Running(child.unwrap());
    until("the test's process", 180, || child.0.try_wait().unwrap().is_some());

    let read = |name| fs::read_to_string(path(name)).unwrap_or_default();
    let stderr = read("stderr");
    println!("{}{stderr}{}", read("stdout"), read("server.log"));
    assert!(child.0.wait().unwrap().success() && path("finished").exists(), "the test's process failed");
    assert_eq!(stderr.lines().count(), lines.len(), "lines on stderr");
    for (line, start) in stderr.lines().zip(lines) {
        assert!(line.starts_with(start), "{line:?} should start with {start:?}");
    }
}

impl System {
    pub(crate) fn socket(&self) -> PathBuf {
        self.0.join("socket")
    }

    pub(crate) fn replace_alsa_config(&self, text: &str) {
        fs::write(self.0.join("alsa.conf"), text).unwrap();
    }

    pub(crate) fn start_server(&self) -> Running {
        let server = Command::new("pulseaudio")
            .args(["-n", "--daemonize=no", "--use-pid-file=no", "--realtime=no", "--high-priority=no"])
            // It ends by itself if the test is killed.
            .args(["--exit-idle-time=60", "--disable-shm", "--log-level=error"])
            // Without `norewinds` an idle null sink sleeps for two seconds at a time.
            .arg(format!(
                "--load=module-null-sink sink_name=speaker rate={RATE} format=float32le norewinds=1"
            ))
            .arg(format!(
                "--load=module-native-protocol-unix auth-anonymous=1 socket={}",
                self.socket().display()
            ))
            .stdout(Stdio::null())
            .stderr(File::create(self.0.join("server.log")).unwrap())
            .spawn();
        let server = Running(server.expect("pulseaudio must be installed"));
        let ask = || Command::new("pactl").arg("info").output().expect("pactl must be installed");
        until("the server", 40, || ask().status.success());
        server
    }

    /// Starts recording what the server plays.
    pub(crate) fn listen(&self) -> Microphone {
        let path = self.0.join("heard.raw");
        let recorder = Command::new("parec")
            .args(["--device=speaker.monitor", "--format=float32le", "--channels=1", "--latency-msec=50"])
            .arg(format!("--rate={RATE}"))
            .stdout(File::create(&path).unwrap())
            .stderr(Stdio::null())
            .spawn();
        Microphone { _recorder: Running(recorder.expect("parec must be installed")), path }
    }
}

pub(crate) struct Microphone {
    _recorder: Running,
    path: PathBuf,
}

impl Microphone {
    /// Every sample so far.
    pub(crate) fn heard(&self) -> Vec<f32> {
        fs::read(&self.path).unwrap().as_chunks().0.iter().copied().map(f32::from_le_bytes).collect()
    }
}

/// The processor time that this process has used, in seconds.
pub(crate) fn processor_seconds() -> f32 {
    let stat = fs::read_to_string("/proc/self/stat").unwrap();
    let user_and_system = stat.rsplit(')').next().unwrap().split_whitespace().skip(11).take(2);
    user_and_system.map(|hundredths| hundredths.parse::<f32>().unwrap()).sum::<f32>() / 100.0
}
