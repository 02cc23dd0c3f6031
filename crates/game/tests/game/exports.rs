//! `plinkton export`.

use std::fs;

use plinkton_tests::{Game, Home};

use crate::{home, json, refusal, results};

/// Records a bite of this radius coming to a player who presses nothing, and gives the tick that it is eaten at.
fn record_bite(home: &Home, radius: u32) -> usize {
    let food = format!(
        "[[group]]\nkind = 'collect'\ntotal = 1\nat = [600, 450]\nradius = {radius}\nspeed = 200\ndirection = 0\n"
    );
    home.write("bite.toml", format!("format = 1\n[goal]\nsurvive = 60\n{food}"));
    let state = json(&mut home.command("simulate bite.toml --ticks 180 --record run.replay"));
    state["events"][0]["tick"].as_u64().unwrap() as usize
}

fn left_channel(home: &Home, args: &str) -> Vec<i16> {
    results(home.command("export run.replay -o run.wav").args(args.split_whitespace()));
    hound::WavReader::open(home.path("run.wav")).unwrap().samples().step_by(2).map(Result::unwrap).collect()
}

#[test]
fn a_wav_sounds_each_bite_on_time_and_the_small_one_higher() {
    let home = home();
    let crossings = [9, 40].map(|radius| {
        let start = record_bite(&home, radius) * 400;
        let samples = left_channel(&home, "--no-music");
        assert!(samples[..start].iter().all(|&sample| sample == 0));
        assert!(samples[start..start + 800].iter().any(|&sample| sample > 500));
        samples[start..start + 9600].windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count()
    });
    assert!(crossings[0] > 2 * crossings[1], "{crossings:?}");
    assert!(left_channel(&home, "")[..24_000].iter().any(|&sample| sample != 0), "there is no music");
}

#[test]
fn a_gif_moves_at_the_speed_of_the_run() {
    let home = home();
    record_bite(&home, 20);
    results(&mut home.command("export run.replay -o run.gif --size 160x90 --from 24 --to 144"));
    let decoder = gif::DecodeOptions::new().read_info(fs::File::open(home.path("run.gif")).unwrap()).unwrap();
    assert_eq!((decoder.width(), decoder.height()), (160, 90));
    let frames: Vec<_> = decoder.into_iter().map(Result::unwrap).collect();
    assert_eq!(frames.iter().map(|frame| frame.delay).sum::<u16>(), 104);
    assert!(frames.iter().all(|frame| frame.buffer.iter().any(|&index| Some(index) != frame.transparent)));
}

#[test]
fn a_failed_or_interrupted_export_leaves_no_file_and_spoils_none() {
    let home = home();
    results(&mut home.command("simulate level.toml --record run.replay"));
    fs::create_dir(home.path("out")).unwrap();
    home.write("out/old.gif", "precious");
    let files = || fs::read_dir(home.path("out")).unwrap().count();

    refusal(&mut home.command("export run.replay -o out/new.mp4"), 1, &[".gif or .wav"]);
    refusal(&mut home.command("export run.replay -o out/old.gif --from 9 --to 8"), 1, &["after --to 8"]);
    refusal(&mut home.command("export run.replay -o out/old.gif --from 99999"), 1, &["the last tick"]);
    refusal(&mut home.command("export level.toml -o out/old.gif"), 1, &["level.toml"]);
    refusal(
        home.command("export run.replay -o out/old.gif --renderer wgpu").env("WGPU_BACKEND", "metal"),
        1,
        &["wgpu"],
    );
    let mut export = Game::start(&mut home.command("export run.replay -o out/old.gif --renderer cpu"));
    export.wait_until("a draft", || (files() == 2).then_some(()));
    export.signal("INT");
    assert_eq!(export.end().code(), Some(1));

    assert_eq!((files(), fs::read_to_string(home.path("out/old.gif")).unwrap()), (1, "precious".into()));
}
