//! The real binary, run as a player or a script would run it.

#![cfg(target_os = "linux")]

mod commands;
mod editing;
mod exports;
mod machines;
mod packs;
mod playing;
mod together;

use std::process::Command;

use plinkton_tests::{Home, TWO_BITES};

/// A fresh folder with `level.toml` in it.
fn home() -> Home {
    let home = Home::new(env!("CARGO_BIN_EXE_plinkton"));
    home.write("level.toml", TWO_BITES);
    home
}

/// What a command that has to succeed prints.
#[track_caller]
fn results(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn json(command: &mut Command) -> serde_json::Value {
    serde_json::from_str(&results(command.arg("--json"))).unwrap()
}

/// The messages of a command that has to fail with this status, and to mention all of `causes`.
#[track_caller]
fn refusal(command: &mut Command, status: i32, causes: &[&str]) -> String {
    let output = command.output().unwrap();
    let messages = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(status), "{command:?}: {messages}");
    assert!(causes.iter().all(|cause| messages.contains(cause)), "{command:?}: {messages}");
    messages
}
