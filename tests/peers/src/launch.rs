//! From starting the game to its first frame, and out again.

use std::process::Command;

use crate::race::race;

pub fn run() {
    let game = std::env::var_os("PLINKTON").expect("`cargo xtask bench` names the game in PLINKTON");
    let home = tempfile::tempdir().expect("there is a temporary folder");
    let launch = |renderer: &'static str| {
        let mut command = Command::new(&game);
        command.args(["--frames", "1", "--renderer", renderer]).env("PLINKTON_HOME", home.path());
        move || {
            let output = command.output().expect("the game can be started");
            assert!(
                output.status.success(),
                "{}With no display, use xvfb-run.",
                String::from_utf8_lossy(&output.stderr)
            );
        }
    };
    let [auto, cpu, wgpu] =
        race(11, [&mut launch("auto"), &mut launch("cpu"), &mut launch("wgpu")]).map(|seconds| seconds * 1e3);
    println!(
        "\nLaunch, first frame and exit take {auto:.0} ms with auto, {cpu:.0} with cpu and {wgpu:.0} with wgpu."
    );
}
