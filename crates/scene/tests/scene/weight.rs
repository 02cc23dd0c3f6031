//! Growing shows and sounds as a gain: armour, and threats that turn into food.

use audio_api::Sound;
use sim_core::EventKind;

use crate::fixture::{Fixture, TRUE_SIZE};

const MEAL: &str = "{ kind = 'collect', at = [800, 450], radius = 40, speed = 0 }";

fn times(run: &Fixture, sound: Sound) -> usize {
    run.cues.iter().filter(|cue| cue.sound == sound).count()
}

#[test]
fn armour_is_announced_once_and_its_hit_is_no_hurt() {
    let threat = "{ kind = 'avoid', at = [1200, 450], radius = 30, speed = 200, direction = 180 }";
    let mut run = Fixture::tuned("player = { armor = 1 }", &format!("{MEAL}, {threat}"));
    let vignette = |run: &Fixture| run.frame(TRUE_SIZE).backdrop.vignette;
    let calm = vignette(&run);
    assert!(run.ticks(100).says("armoured") && times(&run, Sound::Armor) == 1);
    run.until(EventKind::Hit).ticks(2);
    assert_eq!(run.world.player().unwrap().health(), 3);
    assert_eq!((times(&run, Sound::Wound), times(&run, Sound::Hurt), vignette(&run)), (1, 0, calm));

    let mut bare = Fixture::tuned("player = { armor = 10 }", threat);
    bare.until(EventKind::Hit).ticks(2);
    assert!(times(&bare, Sound::Hurt) == 1 && vignette(&bare) != calm);
}

#[test]
fn an_outgrown_threat_is_named_and_heard() {
    let threat = "{ kind = 'avoid', at = [1100, 450], radius = 9.5, speed = 0 }";
    let mut run = Fixture::tuned("player = { outgrow = 0.5 }", &format!("{MEAL}, {threat}"));
    assert!(run.until(EventKind::Outgrow).says("outgrown") && times(&run, Sound::Outgrow) == 1);
}
