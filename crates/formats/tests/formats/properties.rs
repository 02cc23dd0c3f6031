//! The three readers on seeded random changes to the samples.

use plinkton_formats::{Progress, Replay, RunResult, Settings};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

use crate::{
    oracles,
    parts::Parts,
    support::{sample, win},
};

/// Values at and past the edges of what keys allow.
const VALUES: &[&str] = &[
    "0",
    "-0.0",
    "1",
    "-1",
    "0.001",
    "3",
    "4",
    "33",
    "360",
    "450",
    "900",
    "2000",
    "3000",
    "20000",
    "99999",
    "1e-40",
    "3e38",
    "4294967295",
    "18446744073709551615",
    "nan",
    "inf",
    "[]",
    "{}",
    "true",
    "null",
    "\"\\u001b\"",
];

#[derive(Clone, Debug)]
enum Change {
    Number(Index, &'static str),
    Byte(Index, u8),
    DropLine(Index),
    Cut(Index),
}

fn changes() -> impl Strategy<Value = Vec<Change>> {
    let change = prop_oneof![
        12 => (any::<Index>(), select(VALUES)).prop_map(|(at, value)| Change::Number(at, value)),
        2 => any::<(Index, u8)>().prop_map(|(at, byte)| Change::Byte(at, byte)),
        4 => any::<Index>().prop_map(Change::DropLine),
        1 => any::<Index>().prop_map(Change::Cut),
    ];
    vec(change, 1..4)
}

fn apply(changes: &[Change], bytes: &mut Vec<u8>) {
    for change in changes {
        let (Change::Number(at, _) | Change::Byte(at, _) | Change::DropLine(at) | Change::Cut(at)) = change;
        let at = at.index(bytes.len() + 1);
        let next = |from: usize, found: fn(&u8) -> bool| {
            bytes[from..].iter().position(found).map_or(bytes.len(), |n| from + n)
        };
        let (range, replacement) = match change {
            Change::Number(_, value) => {
                let start = next(at, u8::is_ascii_digit);
                (start..next(start, |byte| !byte.is_ascii_digit() && *byte != b'.'), value.as_bytes())
            }
            Change::Byte(_, byte) => (at..bytes.len().min(at + 1), std::slice::from_ref(byte)),
            Change::DropLine(_) => {
                let start = next(at, |&byte| byte == b'\n');
                (start..next(bytes.len().min(start + 1), |&byte| byte == b'\n'), &[][..])
            }
            Change::Cut(_) => (at..bytes.len(), &[][..]),
        };
        bytes.splice(range, replacement.iter().copied());
    }
}

fn changed(name: &str, changes: &[Change]) -> Vec<u8> {
    let mut bytes = sample(name);
    apply(changes, &mut bytes);
    bytes
}

fn runs() -> impl Strategy<Value = Vec<(u8, RunResult)>> {
    let run = |(place, score, ticks, [unhurt, par, assisted]): (u8, u64, u64, [bool; 3])| {
        let mut run = win(score, ticks);
        run.medals.unhurt = unhurt;
        run.medals.par = par;
        run.assisted = assisted;
        (place, run)
    };
    vec((0..5_u8, 0..9_u64, 0..9_u64, any::<[bool; 3]>()).prop_map(run), 0..8)
}

fn progress<'a>(runs: impl IntoIterator<Item = &'a (u8, RunResult)>) -> Progress {
    let mut progress = Progress::default();
    for (place, run) in runs {
        match place {
            0 => progress.record_endless(run),
            1 | 2 => progress.record_daily(&place.to_string(), run),
            3 => {
                progress.record_depth("cell:0", run.score as u32 % 5, run.ticks as u32 % 17);
                progress.record_found(&(run.score % 7).to_string());
                progress.record_descent("cell:0", run)
            }
            _ => progress.record_level(&place.to_string(), run),
        };
    }
    progress
}

#[test]
fn the_sample_that_is_changed_gets_as_far_as_the_simulation() {
    assert!(oracles::is_small(&oracles::load(&sample("level-1.toml")).unwrap().level));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_changed_level_is_refused_or_safe_to_simulate(changes in changes()) {
        oracles::level(&changed("level-1.toml", &changes));
    }

    #[test]
    fn a_changed_replay_with_a_right_checksum_is_refused_or_safe_to_play(changes in changes(), part in 0..3, format in 1..=2) {
        let mut parts = Parts::of(&sample(&format!("replay-{format}.replay"))).unwrap();
        match part {
            0 => apply(&changes, &mut parts.header),
            1 => parts.edit_level(|text| apply(&changes, text)),
            _ => apply(&changes, &mut parts.body),
        }
        oracles::replay(&parts.to_bytes());
    }

    #[test]
    fn a_changed_save_is_refused_or_sound(changes in changes()) {
        oracles::save(&changed("settings-1.json", &changes));
        oracles::save(&changed("progress-1.json", &changes));
    }

    #[test]
    fn noise_is_refused_by_every_reader(bytes in vec(any::<u8>(), 0..200)) {
        oracles::level(&bytes);
        oracles::replay(&bytes);
        oracles::save(&bytes);
        prop_assert!(oracles::load(&bytes).is_err());
        prop_assert!(Replay::from_bytes(&bytes).is_err());
        prop_assert!(Settings::from_bytes(&bytes).is_err() && Progress::from_bytes(&bytes).is_err());
    }

    #[test]
    fn merging_two_copies_is_as_if_one_had_played_all_runs(ours in runs(), theirs in runs()) {
        let mut merged = progress(&ours);
        merged.merge(&Progress::from_bytes(&progress(&theirs).to_bytes()).unwrap());
        prop_assert_eq!(merged, progress(theirs.iter().chain(&ours)));
    }
}
