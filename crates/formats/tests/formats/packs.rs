//! The library on disk: listing, sharing, updating and removing packs.

use std::{
    fs,
    path::{Path, PathBuf},
};

use plinkton_formats::{
    Store,
    pack::{Bundle, Clash, Installed, Kind, Library, Pack, PackError},
};
use tempfile::TempDir;

use crate::support::png;

pub(crate) const LEVEL: &[u8] = b"format = 1\n[[group]]\nkind = 'collect'\n";
pub(crate) const BROKEN: &[u8] = b"format = 1\ntotl = 3\n";

pub(crate) fn with_sprite(name: &str) -> Vec<u8> {
    [LEVEL, format!("sprite = '{name}'\n").as_bytes()].concat()
}

pub(crate) fn dot() -> Vec<u8> {
    png(1, 1, png::ColorType::Grayscale, &[9])
}

/// A folder with the game's own in it, as `data`.
pub(crate) struct Home(TempDir);

impl Home {
    pub(crate) fn with(files: &[(&str, &[u8])]) -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        home.write(files);
        home
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, files: &[(&str, &[u8])]) {
        for (name, bytes) in files {
            fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
            fs::write(self.path(name), bytes).unwrap();
        }
    }

    pub(crate) fn library(&self) -> Library {
        Store::in_folder(self.path("data")).library()
    }

    pub(crate) fn install(&self, name: &str) -> Result<Installed, PackError> {
        self.library().install(Bundle::open(&self.path(name))?, Clash::Replace)
    }

    /// The name of every level, in the order of play.
    pub(crate) fn levels(&self) -> Vec<String> {
        self.library().packs().into_iter().flat_map(|pack| pack.levels).map(|level| level.name).collect()
    }

    /// Every file and empty folder below a folder.
    pub(crate) fn files(&self, folder: &str) -> Vec<String> {
        fn list(folder: &Path, above: &str, all: &mut Vec<String>) {
            for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
                let name = format!("{above}{}", entry.file_name().display());
                let before = all.len();
                list(&entry.path(), &format!("{name}/"), all);
                all.extend((all.len() == before).then_some(name));
            }
        }
        let mut all = Vec::new();
        list(&self.path(folder), "", &mut all);
        all.sort();
        all
    }
}

#[test]
fn a_pack_holds_only_what_belongs_to_it_and_plays_in_its_own_order() {
    let home = Home::with(&[
        ("src/pack.toml", b"name = 'The Reef'\nauthor = 'Ada'\nlevels = ['Z.toml', 'deep']"),
        ("src/a10.toml", LEVEL),
        ("src/a2.toml", &with_sprite("art\\fish.png")),
        ("src/z.toml", LEVEL),
        ("src/more/deep.toml", LEVEL),
        ("src/art/fish.png", &dot()),
        ("src/art/unused.png", &dot()),
        ("src/README.md", b"Hello"),
        ("src/passwords.txt", b"hunter2"),
        ("src/Cargo.toml", b"[package]"),
        ("src/.git/old.toml", LEVEL),
    ]);
    Pack::of_folder(&home.path("src")).unwrap().write_zip(&home.path("reef.zip"), |_| {}).unwrap();
    let wanted =
        ["README.md", "a10.toml", "a2.toml", "art/fish.png", "more/deep.toml", "pack.toml", "z.toml"];
    let zip = zip::ZipArchive::new(fs::File::open(home.path("reef.zip")).unwrap()).unwrap();
    assert_eq!(zip.file_names().map(Result::unwrap).collect::<Vec<_>>(), wanted);

    let Installed { pack, broken, .. } = home.install("reef.zip").unwrap();
    assert_eq!((&*pack.about.title, &*pack.about.author, broken.len()), ("The Reef", "Ada", 0));
    assert_eq!(home.files("data/levels/reef"), wanted);
    assert_eq!(home.levels(), ["reef/z", "reef/deep", "reef/a2", "reef/a10"]);
    assert_eq!(home.library().open("REEF/Deep").unwrap().place.next.unwrap(), "reef/a2");
    assert!(home.library().open("reef/../reef/z").is_err() && home.library().open("../data/z").is_err());
}

#[test]
fn packing_refuses_what_a_friend_could_not_play() {
    let no_room =
        [LEVEL, b"total = 900\nradius = 40\n[[wall]]\nat = [800, 450]\nsize = [1600, 900]\n"].concat();
    for (file, bytes, cause) in [
        ("b.toml", BROKEN, "b.toml: Line 2"),
        ("b.toml", &no_room, "b.toml: Line"),
        ("b.toml", &with_sprite("gone.png"), "the sprite cannot be used"),
        ("pack.toml", b"levels = ['a', 'typo']", "\"typo\", and there is no such level"),
        ("b.toml", &with_sprite(".art/a.png"), ".art/a.png is hidden"),
        ("pack.toml", b"autor = 'Ada'", "unknown key `autor`"),
        ("pack.toml", b"\nname = ", "pack.toml: line 2"),
    ] {
        let home = Home::with(&[("a.toml", LEVEL), (file, bytes), (".art/a.png", &dot())]);
        let packed =
            Pack::of_folder(&home.path("")).and_then(|pack| pack.write_zip(&home.path("a.zip"), |_| {}));
        let error = packed.unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert_eq!(home.files("").len(), 3);
    }
}

#[test]
fn an_update_replaces_the_whole_pack_and_a_failed_one_changes_nothing() {
    let home = Home::with(&[("1/reef/a.toml", LEVEL), ("2/REEF/b.toml", LEVEL), ("3/reef/c.toml", BROKEN)]);
    assert!(!home.install("1/reef").unwrap().is_update && home.install("2/REEF").unwrap().is_update);
    assert!(matches!(home.install("3/reef"), Err(PackError::Broken(_))));
    assert!(matches!(home.install("data/levels/reef"), Err(PackError::InLibrary)));
    assert_eq!(home.files("data"), ["levels/reef/b.toml", "removed/reef/a.toml"]);

    // As a crash between the two renames of an update leaves it.
    fs::rename(home.path("data/levels/reef"), home.path("data/levels/.replaced-reef")).unwrap();
    assert_eq!(home.levels(), ["reef/b"]);
    home.library().uninstall("Reef").unwrap();
    assert_eq!(home.files("data/levels"), [""; 0]);
}

#[test]
fn nothing_replaces_or_deletes_the_players_own_levels() {
    let home = Home::with(&[("data/levels/mine/own.toml", LEVEL), ("data/levels/stray.toml", LEVEL)]);
    home.write(&[("Mine/a.toml", LEVEL), ("mine .toml", LEVEL), ("loose/b.toml", LEVEL)]);
    for name in ["Mine", "mine .toml", "loose"] {
        home.install(name).unwrap();
    }
    assert_eq!(home.levels(), ["mine/own", "loose-shared/b", "Mine-shared/mine", "loose/stray"]);
    let library = home.library();
    assert_eq!(library.packs()[0].kind, Kind::Own);
    for name in ["mine", "MINE", "loose", "", ".", "..", "mine/own"] {
        assert!(library.uninstall(name).is_err(), "{name}");
    }
    for _ in 0..2 {
        library.remove_level("mine/own").unwrap();
        home.write(&[("data/levels/mine/own.toml", LEVEL)]);
    }
    assert_eq!(home.files("data/removed"), ["Mine-shared/a.toml", "own-2.toml", "own.toml"]);
}

#[test]
fn a_lone_level_is_a_pack_with_its_pictures_and_a_manifest_stands_for_its_folder() {
    let home = Home::with(&[
        ("x/pool.toml", &with_sprite("fish.png")),
        ("x/fish.png", &dot()),
        ("x/b.toml", BROKEN),
    ]);
    home.install("x/pool.toml").unwrap();
    assert!(matches!(home.install("x/b.toml"), Err(PackError::Broken(_))));
    assert_eq!(home.files("data/levels"), ["pool/fish.png", "pool/pool.toml"]);
    home.write(&[("x/pack.toml", b"format = 1\nname = 'X'"), ("y/pack.toml", LEVEL)]);
    home.install("x/pack.toml").unwrap();
    home.install("y/pack.toml").unwrap();
    assert_eq!(home.levels(), ["pack/pack-2", "pool/pool", "x/b", "x/pool"]);
}

#[test]
fn sharing_adds_the_ending_and_then_replaces_nothing() {
    let home = Home::with(&[("a.toml", LEVEL), ("a.toml.zip", b"precious")]);
    let zip = home.library().share_level(&home.path("a.toml"), &home.path("a.toml")).unwrap();
    assert_eq!(zip, home.path("a.toml-2.zip"));
}

#[cfg(unix)]
#[test]
fn a_link_in_a_folder_is_refused() {
    let home = Home::with(&[("reef/a.toml", LEVEL), ("secret.txt", b"")]);
    std::os::unix::fs::symlink(home.path("secret.txt"), home.path("reef/README.txt")).unwrap();
    let link = PackError::Link("README.txt".into());
    assert_eq!(home.install("reef").unwrap_err(), link);
    assert_eq!(Pack::of_folder(&home.path("reef")).unwrap_err(), link);
}
