//! Saves a picture of every screen, to look at.
//!
//! `cargo run -p plinkton-app --example screens -- FOLDER [WIDTHxHEIGHT...] [large] [contrast] [LANGUAGE]`

#[path = "../tests/app/tour.rs"]
mod tour;
#[path = "../tests/app/user.rs"]
mod user;

use std::{error::Error, fs, path::PathBuf};

use plinkton_formats::Settings;
use plinkton_text::Language;
use render_api::Backend;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let folder = PathBuf::from(arguments.next().ok_or("name a folder for the pictures")?);
    let mut settings = Settings::default();
    let mut sizes = Vec::new();
    let mut language = Language::ENGLISH;
    for argument in arguments {
        match argument.split_once('x') {
            _ if argument == "large" => settings.text_size = *Settings::TEXT_SIZE.end(),
            _ if argument == "contrast" => settings.high_contrast = true,
            _ if let Some(named) = Language::named(&argument) => language = named,
            Some((width, height)) => sizes.push([width.parse()?, height.parse()?]),
            None => {
                return Err(format!("`{argument}` is not a size, a language, `large` or `contrast`").into());
            }
        }
    }
    if sizes.is_empty() {
        sizes = vec![[1280, 720], [1280, 800], [3440, 1440], [600, 900]];
    }

    fs::create_dir_all(&folder)?;
    let mut renderer = render_cpu::CpuBackend::new().offscreen()?;
    let mut save = |name: &str, user: &mut user::User| -> Result<(), Box<dyn Error>> {
        for &[width, height] in &sizes {
            user.frame.size = [width, height];
            // The first frame tells the menus what to ease toward.
            user.serve();
            user.wait(0.4);
            fs::write(
                folder.join(format!("{width}x{height}-{name}.png")),
                renderer.capture(&user.frame)?.to_png()?,
            )?;
        }
        Ok(())
    };
    let mut outcome = Ok(());
    tour::tour(settings, |name, user| {
        if outcome.is_ok() {
            // The tour finds controls by their English names.
            user.app.set_languages(language, None);
            outcome = save(name, user);
            user.app.set_languages(Language::ENGLISH, None);
            user.serve();
        }
    });
    outcome
}
