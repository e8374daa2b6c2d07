//! The music and the effects, as samples. Every sound is a list of plucked notes.

mod score;

pub use score::{Cue, Sound, music};

/// Samples a second: enough for these soft tones, and quick to compute.
pub const RATE: usize = 16_000;

#[derive(Clone, Copy, Debug)]
struct Note {
    /// Semitones above the C two octaves below middle C.
    pitch: u8,
    /// When it starts and how long it rings, in milliseconds.
    start: usize,
    length: usize,
    volume: f32,
}

/// Mixes `notes` into `millis` of sound. What rings past the end wraps round to the start, so a
/// tune loops without a seam.
fn mix(notes: &[Note], millis: usize) -> Vec<f32> {
    const LOWEST_C: f32 = 65.406;
    const SEMITONE: f32 = 1.059_463_1;
    const ATTACK_SAMPLES: f32 = 60.0;
    let mut samples = vec![0.0; millis * RATE / 1000];
    let total = samples.len();
    for note in notes {
        let frequency = (0..note.pitch).fold(LOWEST_C, |frequency, _| frequency * SEMITONE);
        let (first, count) = (note.start * RATE / 1000, note.length * RATE / 1000);
        for at in 0..count {
            let left = 1.0 - at as f32 / count as f32;
            let loudness = (at as f32 / ATTACK_SAMPLES).min(1.0) * left * left * left;
            samples[(first + at) % total] +=
                note.volume * loudness * wave(at as f32 * frequency / RATE as f32);
        }
    }
    samples
}

/// Two parabolas, which sound like a sine with a little warmth. One cycle is 1.
fn wave(phase: f32) -> f32 {
    let across = 2.0 * (phase - phase.floor()) - 1.0;
    4.0 * across * (1.0 - across.abs())
}
