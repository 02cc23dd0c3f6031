//! The close of the campaign.

use audio_api::{Mood, Note, Sound, Voice};
use plinkton_app::Screen;
use plinkton_campaign::stages;

use crate::{DEVICES, Device, User};

fn surfacing(device: Device) -> User {
    let mut user = User::new(device);
    user.win_the_campaign();
    assert_eq!((user.screen(), user.focus()), (Screen::Results, "Surface"));
    user.choose(&["Surface"]);
    assert_eq!(user.app.status().to_string(), "Plinkton · The end");
    user
}

#[test]
fn each_device_can_skip_the_ending_at_once() {
    for device in DEVICES {
        let mut user = surfacing(device);
        user.back();
        assert_eq!(user.screen(), Screen::Title);
        let mut user = surfacing(device);
        user.choose(&["Credits"]);
        assert_eq!(user.screen(), Screen::Credits);
        user.back();
        assert_eq!(user.screen(), Screen::Title);
    }
}

#[test]
fn each_boss_calls_on_the_way_up_and_the_scale_rings_and_the_medals_are_counted() {
    let mut user = surfacing(Device::Keys);
    user.app.cues().for_each(drop);
    user.wait(40.0);
    let calls = [Voice::Song, Voice::Toll, Voice::Growl, Voice::Chime, Voice::Grumble, Voice::Song];
    let cues: Vec<_> = user.app.cues().collect();
    let (called, peal) = cues.split_at(calls.len());
    assert_eq!(called.iter().map(|cue| cue.sound).collect::<Vec<_>>(), calls.map(Sound::Call));
    assert!(peal.iter().map(|cue| cue.note).eq(Note::all()));
    assert_eq!(user.app.mix().mood, Mood::Majestic);
    assert!(user.shows(&format!("3 / {} medals", 3 * stages().len())));
}
