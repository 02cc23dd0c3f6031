//! What the music is: the level's own or its boss's, and the song that a run writes over that.

use audio_api::{Mix, Mood, Part, Song, Timbre};
use sim_core::level::{self, Palette, Species};
use sim_core::{BEAT_TICKS, Mutation, Outcome, World};

use super::Ear;
use crate::beat;
use crate::fight::{Fight, species};

/// The multiplier at which the music is thickest.
const FULL_RUN: u32 = 8;
/// A boss's music is this thick from the start, and thickens as the boss weakens.
const BOSS_INTENSITY: f32 = 0.7;

pub(crate) fn mix(world: &World, fight: Option<&Fight>, ear: &Ear) -> Mix {
    let mut mix = Mix::default();
    mix.song = song(world, ear);
    (mix.mood, mix.timbre) = of_level(world);
    if world.level().style.is_silent {
        mix.music = 0.0;
    }
    if world.outcome() == Outcome::Lost {
        return mix;
    }
    mix.intensity = ((world.streak().multiplier() - 1) as f32 / (FULL_RUN - 1) as f32).min(1.0);
    if let Some(fight) = fight.filter(|fight| !fight.is_won) {
        mix.mood = of_boss(species(fight.group(world)));
        mix.intensity = mix.intensity.max(1.0 - (1.0 - BOSS_INTENSITY) * fight.share());
    }
    mix
}

fn song(world: &World, ear: &Ear) -> Option<Song> {
    let player = world.player().filter(|_| beat::is_kept(world))?;
    let mut song = Song::default();
    song.tune = ear.tune.by_beat();
    song.bass = ear.note(player.radius());
    for (seat, organ) in song.parts.iter_mut().zip(world.organs()) {
        *seat = Some((part(organ.mutation), organ.rank));
    }
    song.beats = world.room_ticks() as f64 / BEAT_TICKS as f64;
    song.drops = world.descent().map_or(0, |descent| descent.depth() - 1);
    song.is_encore = world.is_over();
    Some(song)
}

pub(super) fn part(mutation: Mutation) -> Part {
    Part::new(mutation as u8)
}

pub(super) fn of_level(world: &World) -> (Mood, Timbre) {
    let style = &world.level().style;
    let (mood, timbre) = match style.palette {
        Palette::Kelp => (Mood::Drifting, Timbre::Marimba),
        Palette::Twilight => (Mood::Deep, Timbre::Pluck),
        Palette::Abyss => (Mood::Radiant, Timbre::Glass),
        _ => (Mood::Sunlit, Timbre::Bell),
    };
    (mood, style.timbre.map_or(timbre, instrument))
}

/// A lesser creature that a level makes a boss borrows the music of its nearest kin.
fn of_boss(species: Option<Species>) -> Mood {
    match species {
        Some(Species::Hermit | Species::Crab | Species::Clam) => Mood::Scuttling,
        Some(Species::Siphonophore | Species::Eel | Species::Minnow) => Mood::Shimmering,
        Some(Species::BellJelly) => Mood::Tolling,
        Some(Species::Whale) => Mood::Majestic,
        _ => Mood::Lurking,
    }
}

pub(super) fn instrument(timbre: level::Timbre) -> Timbre {
    match timbre {
        level::Timbre::Glass => Timbre::Glass,
        level::Timbre::Marimba => Timbre::Marimba,
        level::Timbre::Pluck => Timbre::Pluck,
        level::Timbre::Drop => Timbre::Drop,
        _ => Timbre::Bell,
    }
}
