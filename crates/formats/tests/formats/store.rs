//! The store, on disks and among processes that misbehave.

use std::{
    env, fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use plinkton_formats::{AtomicFile, Notice, Progress, SaveError, Settings, Store};
use tempfile::TempDir;

use crate::support::win;

fn new_store() -> (TempDir, Store) {
    let home = tempfile::tempdir().unwrap();
    let store = Store::in_folder(home.path());
    (home, store)
}

fn names(folder: &Path) -> Vec<String> {
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> = names.filter(|name| name != ".lock").collect();
    names.sort();
    names
}

/// Progress in which every level has the score `generation`, so that a mixture of two would show.
fn generation(generation: u64) -> Progress {
    let mut progress = Progress::default();
    for level in 0..24 {
        progress.record_level(&format!("level-{level}"), &win(generation, 1));
    }
    progress
}

#[test]
fn what_is_saved_is_loaded() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::in_folder(home.path().join("not/yet"));
    assert_eq!((store.load_settings(), store.load_progress()), Default::default());
    assert_eq!(names(home.path()), [""; 0], "loading makes no folder");
    let mut settings = Settings::default();
    settings.high_contrast = true;
    assert_eq!([store.save_settings(&settings), store.save_progress(&mut generation(1))], [[], []]);
    assert_eq!((store.load_settings(), store.load_progress()), ((settings, vec![]), (generation(1), vec![])));
}

#[test]
fn a_damaged_file_is_kept_aside_and_the_backup_stands_in() {
    let (home, store) = new_store();
    let file = home.path().join("progress.json");
    assert_eq!([1, 2].map(|number| store.save_progress(&mut generation(number))), [[], []]);
    for damage in ["first", "second"] {
        fs::write(&file, damage).unwrap();
        let (progress, notices) = store.load_progress();
        let [Notice::SetAside { kept_as, .. }, Notice::Restored { .. }] = &notices[..] else {
            panic!("{notices:?}")
        };
        assert_eq!((progress, fs::read_to_string(kept_as).unwrap()), (generation(1), damage.to_owned()));
        assert_eq!(store.load_progress(), (generation(1), vec![]));
    }
    assert_eq!(fs::read_to_string(home.path().join("progress.json.damaged-1")).unwrap(), "first");
}

#[test]
fn saving_never_overwrites_a_newer_file_or_backup() {
    let (home, store) = new_store();
    let newer = r#"{"format": 2}"#;
    for name in ["settings.json", "settings.backup.json"] {
        fs::write(home.path().join(name), newer).unwrap();
    }
    let notices = store.save_settings(&Settings::default());
    assert_eq!(notices.len(), 2);
    for notice in notices {
        let Notice::SetAside { why: SaveError::Newer(2), kept_as, .. } = notice else { panic!("{notice}") };
        assert_eq!(fs::read_to_string(kept_as).unwrap(), newer);
    }
}

// Permissions do not bind root, so these put something in the way instead.
#[test]
fn a_folder_that_cannot_be_changed_is_still_read() {
    let (home, store) = new_store();
    fs::write(home.path().join("progress.backup.json"), generation(1).to_bytes()).unwrap();
    fs::write(home.path().join("progress.json"), "damaged").unwrap();
    fs::create_dir(home.path().join(".lock")).unwrap();
    let (progress, notices) = store.load_progress();
    assert_eq!(progress, generation(1));
    assert!(matches!(notices[..], [Notice::NotRead { .. }, Notice::Restored { .. }]), "{notices:?}");
    let mut progress = generation(2);
    assert!(matches!(store.save_progress(&mut progress)[..], [Notice::NotSaved { .. }]));
    assert_eq!(
        (progress, fs::read(home.path().join("progress.json")).unwrap()),
        (generation(2), b"damaged".into())
    );
}

#[test]
fn a_file_that_cannot_be_read_is_left_alone() {
    let (home, store) = new_store();
    fs::create_dir(home.path().join("settings.json")).unwrap();
    assert!(matches!(store.load_settings().1[..], [Notice::NotRead { .. }]));
    assert!(matches!(store.save_settings(&Settings::default())[..], [Notice::NotSaved { .. }]));
    assert_eq!(names(home.path()), ["settings.json"]);
}

#[test]
fn copies_that_save_at_once_lose_nothing() {
    let (_home, store) = new_store();
    thread::scope(|scope| {
        for copy in 0..4 {
            let store = store.clone();
            scope.spawn(move || {
                for level in 0..5 {
                    // Forgetting all earlier runs means that no later save can make up for a lost one.
                    let mut progress = Progress::default();
                    progress.record_level(&format!("{copy}-{level}"), &win(1, 1));
                    assert_eq!(store.save_progress(&mut progress), []);
                }
            });
        }
    });
    let (progress, _) = store.load_progress();
    assert!((0..20).all(|run| progress.level(&format!("{}-{}", run / 5, run % 5)).medals.finish));
}

#[test]
fn an_unfinished_file_leaves_nothing_and_spoils_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.gif");
    fs::write(&path, "old").unwrap();
    for (commit, want) in [(false, "old"), (true, "new")] {
        let mut file = AtomicFile::create(&path).unwrap();
        file.write_all(b"new").and_then(|()| file.flush()).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        if commit {
            file.commit().unwrap()
        } else {
            drop(file)
        }
        assert_eq!(
            (names(folder.path()), fs::read_to_string(&path).unwrap()),
            (vec!["run.gif".into()], want.into())
        );
    }
}

const CHILD: &str = "PLINKTON_TEST_CHILD";

/// Makes `command` run the current test again, as a child whose store is in `home`.
fn as_child<'a>(command: &'a mut Command, home: &Path) -> &'a mut Command {
    let test = thread::current().name().unwrap().to_owned();
    command.args([&test, "--exact", "--nocapture"]).env(CHILD, "1").env("PLINKTON_HOME", home)
}

fn child_store() -> Option<Store> {
    env::var_os(CHILD).map(|_| Store::locate().unwrap())
}

fn score(progress: &Progress) -> u64 {
    progress.level("level-0").bests.unassisted_score().unwrap()
}

#[test]
fn killed_at_200_moments_it_reopens_with_the_old_or_the_new_save() {
    if let Some(store) = child_store() {
        // This ends with the kill or, should the parent die first, when there is nobody to print to.
        for next in score(&store.load_progress().0) + 1.. {
            println!("\nsaving {next}");
            assert_eq!(store.save_progress(&mut generation(next)), []);
        }
    }
    let (home, store) = new_store();
    assert_eq!(store.save_progress(&mut generation(0)), []);
    let mut interrupted = 0;
    for kill in 0..200_u64 {
        let mut command = Command::new(env::current_exe().unwrap());
        let mut child = as_child(&mut command, home.path()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut begun = lines.filter_map(|line| line.strip_prefix("saving ")?.parse::<u64>().ok());
        let first = begun.next().expect("the child starts saving");
        thread::sleep(Duration::from_micros(xxhash_rust::xxh3::xxh3_64(&kill.to_le_bytes()) % 12_000));
        child.kill().and_then(|()| child.wait()).unwrap();
        let last = begun.last().unwrap_or(first);

        interrupted += names(home.path()).iter().filter(|name| name.starts_with(".saving-")).count();
        let (progress, notices) = store.load_progress();
        assert!(
            notices.is_empty() && [last - 1, last].contains(&score(&progress)),
            "kill {kill}: {notices:?}"
        );
        assert_eq!(progress, generation(score(&progress)));
        assert_eq!(names(home.path()), ["progress.backup.json", "progress.json"]);
    }
    assert!(interrupted > 0, "no kill came in the middle of a write");
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_reported_and_spoils_nothing() {
    if let Some(store) = child_store() {
        return assert!(matches!(store.save_progress(&mut generation(2))[..], [Notice::NotSaved { .. }]));
    }
    let (home, store) = new_store();
    assert_eq!(store.save_progress(&mut generation(1)), []);
    // A limit on the size of files makes a write fail half way, as a full disk does.
    let mut shell = Command::new("sh");
    shell.args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\" \"$@\""]).arg(env::current_exe().unwrap());
    let output = as_child(&mut shell, home.path()).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{output:?}");
    assert_eq!(names(home.path()), ["progress.backup.json", "progress.json"]);
    assert_eq!(store.load_progress(), (generation(1), vec![]));
}
