//! The timeline, playing from it, and the pilots.

use glam::Vec2;
use plinkton_editor::{Practice, Wish};
use sim_core::level::Layer;

use crate::{Author, POND};

impl Author {
    fn play(&mut self) -> Practice {
        self.press("F5");
        (0..20).for_each(|_| self.wait(0.01));
        let Some(Wish::Play(practice)) = self.wishes.pop() else { panic!("nothing is played") };
        *practice
    }
}

#[test]
fn a_second_phase_shows_on_the_timeline_and_is_played_from_there() {
    let mut author = Author::of(POND);
    author.choose(&["Ring", "Food"]);
    author.drag(&[[1200.0, 450.0], [1400.0, 450.0]]);
    author.add_key("after");

    author.wait_for("Goal met");
    assert!(author.mentions("food, after bite") && author.mentions("bite gone"));
    let groups =
        |practice: &Practice| practice.world.obstacles().layer(Layer::Play).map(|body| body.group).max();
    let start = author.play();
    assert_eq!((start.world.ticks(), groups(&start)), (0, Some(0)));

    let gone = author.frame.texts().find(|text| text.string == "bite gone").unwrap().min;
    author.drag_pixels(&[gone + Vec2::new(40.0, -30.0)]);
    author.pose("timeline");
    let later = author.play();
    assert!(later.world.ticks() > 120 && later.world.is_gone("bite") && groups(&later) == Some(1));

    // Running there and seeking there are the same.
    author.press("Home");
    author.press("Space");
    (0..6).for_each(|_| author.wait(0.2));
    let run = author.play().world;
    author.press("ArrowRight");
    author.press("ctrl+KeyZ");
    assert!(run.ticks() > 100 && run.hash() == author.play().world.hash());
}

#[test]
fn the_pilots_rate_a_level_and_give_a_par() {
    let mut author = Author::of(POND);
    author.choose(&["Pilots try it"]);
    author.wait_for("Winnable, and easy");
    assert!(author.mentions("20 wins in 20") && author.mentions("Nothing hurt them"));
    let button =
        author.words().into_iter().find(|words| words.starts_with("Set the par")).unwrap().to_owned();
    author.choose(&[&button]);
    assert_eq!(
        button,
        format!("Set the par to {}", plinkton_text::Number(author.level().style.par.unwrap()))
    );
    assert!(!author.mentions("has changed since"));
    author.drag(&[[600.0, 450.0], [700.0, 450.0]]);
    assert!(author.mentions("has changed since"));
}

#[test]
fn the_pilots_tell_of_a_level_that_cannot_be_won_and_where_it_hurts() {
    let ambush = "[[group]]\nkind = 'avoid'\nshape = 'star'\nradius = 200\nspeed = 900\ndirection = 180\nat = [460, 450]\n";
    let mut author =
        Author::of(format!("{}{ambush}", POND.replace("at = [200, 450]", "at = [200, 450], health = 1")));
    author.press("F6");
    author.wait_for("No pilot won");
    author.pose("pilots");
    assert!(author.mentions("1 hit a game") && !author.mentions("Set the par"));
}

#[test]
fn waves_that_the_pilot_is_too_quick_for_are_reached_without_it() {
    let mut author = Author::of(format!(
        "{POND}[goal]\nleftovers_drift = false\n[[group]]\nkind = 'avoid'\narrive = 15\ntimes = 3\nevery = 2\n"
    ));
    author.wait_for("untick Pilot plays");
    author.pose("waves");
    author.choose(&["Pilot plays"]);
    author.drag_pixels(&[author.find("0:20")]);
    let world = author.play().world;
    assert_eq!(world.obstacles().layer(Layer::Play).filter(|body| body.group == 1).count(), 3);
}
