//! The calls of the creatures. Each comes to rest on notes of the scale, so that it blends with any play.

use audio_api::{Timbre, Voice};

use super::score::tune;
use crate::synth::{PAD, RING, THUMP, Tone, WOOD, pitch, struck};

pub(super) fn call(voice: Voice, step: i32, play: &mut dyn FnMut(Tone)) {
    // The slide is over by the time that the note is loud, so that what is heard of it is in tune.
    let slide = |step: i32, from: f32, seconds: f32| {
        Tone::new(PAD, pitch(step)).envelope(seconds / 2.0, seconds).glide(from, seconds / 10.0)
    };
    let knock = |step: i32, after: f32| Tone::new(WOOD, pitch(step)).envelope(0.002, 0.05).after(after);
    match voice {
        Voice::Puff => {
            play(Tone::breath([300.0, 1_100.0], 0.12, 0.12).gain(0.1));
            play(slide(step, -7.0, 0.16).gain(0.26));
        }
        Voice::Slither => {
            play(slide(step + 2, 5.0, 0.14).gain(0.22));
            play(slide(step, -4.0, 0.2).after(0.16).gain(0.22));
        }
        Voice::Knock => [(0, 0.0), (-2, 0.13)]
            .into_iter()
            .for_each(|(by, after)| play(knock(step + by, after).length(2.0).gain(0.15))),
        Voice::Clack => {
            for after in [0.0, 0.055, 0.11, 0.22] {
                play(knock(step + 5, after).length(0.8).band(0.4, [2_400.0; 2], 0.006).gain(0.16));
            }
        }
        Voice::Flutter => {
            tune(Timbre::Drop, &[10, 12, 11, 14, 13], 0.04, &mut |tone| play(tone.length(0.4).gain(0.09)))
        }
        Voice::Chirp => {
            play(slide(step, -2.0, 0.07).gain(0.26));
            play(slide(step + 3, -5.0, 0.12).after(0.11).gain(0.26));
        }
        Voice::Grumble => {
            for (by, after) in [(0, 0.0), (1, 0.09), (0, 0.18), (-2, 0.3)] {
                play(knock(step + by, after).length(2.4).dull(0.4).gain(0.15));
            }
        }
        Voice::Chime => tune(Timbre::Glass, &[15, 13, 12, 10, 8, 7], 0.05, &mut |tone| play(tone.gain(0.06))),
        Voice::Growl => {
            play(Tone::new(RING, pitch(step % 5)).envelope(0.08, 0.4).glide(7.0, 0.03).dull(0.3).gain(0.18));
            play(
                Tone::new(THUMP, pitch(step % 5 - 5))
                    .envelope(0.05, 0.35)
                    .band(0.4, [700.0, 180.0], 0.3)
                    .gain(0.12),
            );
        }
        Voice::Toll => {
            play(struck(Timbre::Bell, pitch(step)).length(2.2).gain(0.16));
            play(Tone::new(RING, pitch(step - 5)).envelope(0.004, 1.2).gain(0.09));
        }
        // Also any voice newer than this crate.
        _ => {
            play(slide(step % 5 + 3, -7.0, 0.7).width(0.8).gain(0.3));
            play(slide(step % 5, 4.0, 0.9).after(0.8).width(0.8).gain(0.28));
        }
    }
}
