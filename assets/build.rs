//! Lists `levels/NN-name.toml`, `arenas/NN-name.toml` and `rooms/name.toml` as the arrays behind `LEVELS`, `ARENAS`
//! and `ROOMS`.

use std::{env, error::Error, fmt::Write, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    list("levels", level_name)?;
    list("arenas", level_name)?;
    list("rooms", |stem| Some(stem))
}

fn list(folder: &str, name_of: fn(&str) -> Option<&str>) -> Result<(), Box<dyn Error>> {
    // Watching the folder notices files that are added, renamed or removed.
    println!("cargo::rerun-if-changed={folder}");
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        files.push(entry?.file_name().to_string_lossy().into_owned());
    }
    files.sort();

    let mut names = Vec::new();
    let mut rows = String::new();
    // Editors keep hidden lock and backup files beside the one being edited.
    for file in files.iter().filter(|file| !file.starts_with('.')) {
        let Some(stem) = file.strip_suffix(".toml") else { continue };
        match name_of(stem) {
            None => println!("cargo::error={folder}/{file} must be named like 01-first-bites.toml"),
            Some(name) if names.contains(&name) => {
                println!("cargo::error=two files in {folder}/ are named {name}")
            }
            Some(name) => {
                names.push(name);
                let path = format!("/{folder}/{file}");
                writeln!(rows, "({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),")?;
            }
        }
    }
    fs::write(PathBuf::from(env::var("OUT_DIR")?).join(format!("{folder}.rs")), format!("&[\n{rows}]\n"))?;
    Ok(())
}

/// What follows the two digits that give a level its place.
fn level_name(stem: &str) -> Option<&str> {
    let (place, name) = stem.split_once('-')?;
    (place.len() == 2 && place.bytes().all(|byte| byte.is_ascii_digit()) && !name.is_empty()).then_some(name)
}
