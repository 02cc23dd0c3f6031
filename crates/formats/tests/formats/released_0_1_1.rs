//! The files of release 0.1.1. Nothing blesses them: if a test here fails, the code is wrong.

use plinkton_formats::pack::{Bundle, Clash};
use plinkton_formats::{Link, Linked, Replay, Settings, Store};
use plinkton_text::Language;
use xxhash_rust::xxh3::Xxh3;

use crate::support::{repo, sample};

fn text(name: &str) -> String {
    String::from_utf8(sample(&format!("release-0.1.1/{name}"))).unwrap()
}

fn replay_names() -> Vec<String> {
    let name = |line: &str| format!("release-0.1.1/replays/{}", line.split(' ').next().unwrap());
    text("replays/ends.txt").lines().map(name).collect()
}

#[test]
fn no_file_is_changed_or_removed() {
    let formats =
        "level-2.toml level-2-rooms.toml level-2-versus.toml replay-2.replay progress-2.json window-1.json";
    let own = ["replays/ends.txt", "settings.json", "reef.zip", "link.txt"]
        .map(|name| format!("release-0.1.1/{name}"));
    let mut seal = Xxh3::new();
    formats
        .split(' ')
        .map(String::from)
        .chain(own)
        .chain(replay_names())
        .for_each(|name| seal.update(&sample(&name)));
    assert_eq!(
        seal.digest(),
        10_222_858_155_783_319_754,
        "restore the samples from git; this number never changes"
    );
}

#[test]
fn every_replay_ends_as_it_did() {
    for (name, stored) in replay_names().iter().zip(text("replays/ends.txt").lines()) {
        let world = Replay::from_bytes(&sample(name)).and_then(|replay| replay.verify());
        let world = world.unwrap_or_else(|error| panic!("{name}: {error}"));
        let outcome = format!("{:?}", world.outcome()).to_lowercase();
        let end = format!(" {} {outcome} {} {:016x}", world.ticks(), world.score(), world.hash());
        assert!(stored.ends_with(&end), "{stored} is now{end}");
    }
}

#[test]
fn its_settings_its_link_and_its_pack_open_whole() {
    let mut settings = Settings::from_bytes(&sample("settings-1.json")).unwrap();
    settings.language = "pt-BR".into();
    assert_eq!(Settings::from_bytes(text("settings.json").as_bytes()), Ok(settings));

    let link = Link::read(text("link.txt").trim()).unwrap();
    let Some(Link { level: Linked::Carried(source), seed: Some(7) }) = link else { panic!("{link:?}") };
    assert_eq!(source.load().unwrap().level.name, "Straight Up");

    let home = tempfile::tempdir().unwrap();
    let bundle = Bundle::open(&repo("tests/samples/release-0.1.1/reef.zip")).unwrap();
    let pack = Store::in_folder(home.path()).library().install(bundle, Clash::KeepBoth).unwrap().pack;
    assert_eq!(Vec::from_iter(pack.levels.iter().map(|level| &level.name)), ["reef/two", "reef/one"]);
    Language::named("de").unwrap().speak();
    assert_eq!(pack.about.phrasebook.say(&pack.about.title), "Das Riff");
}
