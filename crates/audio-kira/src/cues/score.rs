//! What each sound is made of. Pitches are steps of the scale: 0 is G3, 1 A, 2 B, 3 D, 4 E, 5 is G4.

use audio_api::{Cue, Sound, Timbre};

use crate::parts::Figure;
use crate::synth::{PAD, RING, ROUGH, THUMP, Tone, WOOD, pitch, shepard, struck};

/// Calls `play` with each tone of a cue, at full strength and in the centre.
pub(super) fn perform(cue: &Cue, play: &mut dyn FnMut(Tone)) {
    let step = i32::from(cue.note.step());
    let hertz = cue.note.hertz();
    let on = |timbre, step| struck(timbre, pitch(step));
    match cue.sound {
        Sound::Eat(timbre) => play(on(timbre, step).gain(0.27)),
        Sound::Bounce(timbre) => play(on(timbre, step).gain(0.085).length(0.35).dull(0.5)),
        Sound::WallBounce => {
            play(
                Tone::new(WOOD, hertz)
                    .envelope(0.002, 0.045)
                    .band(0.25, [420.0, 200.0], 0.02)
                    .dull(0.6)
                    .gain(0.12),
            );
        }
        Sound::Hurt => {
            play(Tone::new(ROUGH, hertz / 2.0).envelope(0.002, 0.17).glide(4.0, 0.07).width(0.4).gain(0.26));
            play(thump(-7, 0.13).band(0.5, [1_300.0, 220.0], 0.06).gain(0.33));
        }
        Sound::Dash => {
            play(Tone::breath([260.0, 2_100.0], 0.035, 0.085).gain(0.2));
            play(Tone::new(THUMP, pitch(3)).envelope(0.02, 0.075).glide(-17.0, 0.05).gain(0.14));
        }
        Sound::DashReady => {
            play(on(Timbre::Drop, 10).length(0.4).gain(0.05));
            play(on(Timbre::Drop, 13).length(0.7).gain(0.06).after(0.055));
        }
        Sound::Carom => {
            play(Tone::new(RING, hertz).envelope(0.0012, 0.7).width(0.35).gain(0.28));
            play(thump(-5, 0.05).band(0.5, [2_600.0, 1_200.0], 0.009).gain(0.2));
        }
        Sound::Shatter => shatter(step, play),
        Sound::Explode(timbre) => {
            play(on(timbre, step).length(0.8).gain(0.22));
            let puff = Tone::new(THUMP, hertz / 2.0).envelope(0.003, 0.04).glide(7.0, 0.015);
            play(puff.band(0.7, [hertz * 4.0, hertz], 0.07).gain(0.08));
        }
        Sound::Warning => {
            // Sonar: slow to speak, so that it is never taken for a bite.
            let ping = Tone::new(PAD, pitch(6)).envelope(0.03, 0.11).glide(-1.0, 0.03);
            play(ping.gain(0.17));
            play(ping.gain(0.12).length(1.4).after(0.2));
        }
        Sound::ClockTick => {
            play(
                Tone::new(WOOD, pitch(11)).envelope(0.0008, 0.024).band(0.2, [2_200.0; 2], 0.005).gain(0.17),
            );
        }
        Sound::Win => {
            tune(Timbre::Bell, &[5, 8, 10, 12, 13, 15], 0.085, &mut |tone| play(tone.length(1.6).gain(0.15)));
            chord(&[-5, 3, 7], &mut |tone| play(tone.envelope(0.25, 1.0).gain(0.13)));
        }
        Sound::Lose => {
            tune(Timbre::Pluck, &[7, 5, 4, 2], 0.19, &mut |tone| play(tone.length(1.3).dull(0.7).gain(0.19)));
            chord(&[-6, -1, 0], &mut |tone| {
                play(tone.envelope(0.12, 0.8).glide(1.0, 0.2).after(0.6).gain(0.11))
            });
        }
        Sound::Medal => {
            play(on(Timbre::Marimba, step - 5).gain(0.1));
            tune(Timbre::Glass, &[step - 2, step], 0.07, &mut |tone| play(tone.length(1.6).gain(0.15)));
        }
        Sound::Call(voice) => super::voices::call(voice, step, play),
        Sound::Wound => {
            play(on(Timbre::Glass, step).band(0.5, [2_800.0, 900.0], 0.04).length(0.8).gain(0.27));
            play(thump(-5, 0.035).gain(0.2));
        }
        Sound::Trick => {
            // From the note's place in the middle octave, so that it is never shrill.
            let first = 6 + step % 5;
            tune(Timbre::Bell, &[first, first + 3, first + 5], 0.06, &mut |tone| {
                play(tone.after(0.09).gain(0.1))
            });
        }
        Sound::Bumper => {
            play(on(Timbre::Pluck, step).glide(-5.0, 0.004).length(0.6).gain(0.15));
            play(thump(-5, 0.04).gain(0.08));
        }
        Sound::Outgrow => {
            let first = 5 + step % 5;
            tune(Timbre::Drop, &[first, first + 2, first + 5], 0.05, &mut |tone| play(tone.gain(0.08)));
        }
        Sound::Armor => {
            let root = step % 5;
            tune(Timbre::Bell, &[root, root + 5, root + 10], 0.035, &mut |tone| {
                play(tone.length(1.3).gain(0.08))
            });
        }
        Sound::Organ(part) => {
            // The start of its figure in the music, quickly.
            let figure = Figure::of(part);
            for (index, &(_, step)) in figure.notes.iter().take(3).enumerate() {
                play(figure.tone(figure.register + step).after(0.06 * index as f32).gain(0.1));
            }
        }
        Sound::Descend => descend(play),
        Sound::MenuMove => play(on(Timbre::Drop, 8).length(0.3).gain(0.09)),
        Sound::MenuAccept => tune(Timbre::Marimba, &[8, 10], 0.065, &mut |tone| play(tone.gain(0.14))),
        Sound::MenuBack => {
            tune(Timbre::Marimba, &[5, 3], 0.065, &mut |tone| play(tone.length(0.6).dull(0.5).gain(0.12)));
        }
        // Also any sound newer than this crate: a plain note is better than silence.
        _ => play(on(Timbre::Pluck, step).length(0.3).dull(0.5).gain(0.13)),
    }
}

/// Three octaves down the scale, in triplets, to the very tone that it began on.
fn descend(play: &mut dyn FnMut(Tone)) {
    const STEPS: i64 = 15;
    play(thump(-5, 0.3).glide(24.0, 0.04).gain(0.14));
    for step in 0..=STEPS {
        let decay = if step == STEPS { 0.8 } else { 0.15 };
        let tone = shepard(-step).envelope(0.012, decay).glide(2.0, 0.012);
        play(tone.after(step as f32 / 6.0).gain(0.24));
    }
}

/// A drum that drops into its note.
fn thump(step: i32, decay: f32) -> Tone {
    Tone::new(THUMP, pitch(step)).envelope(0.002, decay).glide(12.0, 0.022)
}

/// A crack on the body's note, then shards that scatter to both sides.
fn shatter(step: i32, play: &mut dyn FnMut(Tone)) {
    play(struck(Timbre::Glass, pitch(step)).band(0.55, [3_600.0, 1_300.0], 0.035).length(0.7).gain(0.24));
    for (above, after, pan, gain) in [(5, 0.035, -0.35, 0.08), (8, 0.075, 0.4, 0.06), (7, 0.13, -0.15, 0.04)]
    {
        let shard = step + above;
        let shard = if shard > 18 { shard - 5 } else { shard };
        play(struck(Timbre::Glass, pitch(shard)).length(0.3).after(after).pan(pan).gain(gain));
    }
}

/// Notes `apart` seconds apart, swaying from side to side.
pub(super) fn tune(timbre: Timbre, steps: &[i32], apart: f32, play: &mut dyn FnMut(Tone)) {
    for (index, &step) in steps.iter().enumerate() {
        let sway = if index % 2 == 0 { -0.06 } else { 0.06 };
        play(struck(timbre, pitch(step)).after(apart * index as f32).pan(sway * index as f32));
    }
}

fn chord(steps: &[i32], play: &mut dyn FnMut(Tone)) {
    for &step in steps {
        play(Tone::new(PAD, pitch(step)).width(0.7));
    }
}
