//! Lists `levels/NN-name.toml` as the array behind `LEVELS`.

use std::{env, error::Error, fmt::Write, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    // Watching the folder notices files that are added, renamed or removed.
    println!("cargo::rerun-if-changed=levels");
    let mut files = Vec::new();
    for entry in fs::read_dir("levels")? {
        files.push(entry?.file_name().to_string_lossy().into_owned());
    }
    files.sort();

    let mut names = Vec::new();
    let mut rows = String::new();
    // Editors keep hidden lock and backup files beside the one being edited.
    for file in files.iter().filter(|file| !file.starts_with('.')) {
        let Some(stem) = file.strip_suffix(".toml") else { continue };
        match level_name(stem) {
            None => println!("cargo::error=levels/{file} must be named like 01-first-bites.toml"),
            Some(name) if names.contains(&name) => {
                println!("cargo::error=two files in levels/ are named {name}")
            }
            Some(name) => {
                names.push(name);
                let path = format!("/levels/{file}");
                writeln!(rows, "({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),")?;
            }
        }
    }
    fs::write(PathBuf::from(env::var("OUT_DIR")?).join("levels.rs"), format!("&[\n{rows}]\n"))?;
    Ok(())
}

/// What follows the two digits that give a level its place.
fn level_name(stem: &str) -> Option<&str> {
    let (place, name) = stem.split_once('-')?;
    (place.len() == 2 && place.bytes().all(|byte| byte.is_ascii_digit()) && !name.is_empty()).then_some(name)
}
