//! The notes of the tune and of each effect.

use super::{Note, mix};

/// The kind of sound that a move makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Tap,
    Sweep,
    Flag,
    Step,
    Eat,
    Swap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Move(Cue),
    Refused,
    Won,
    Lost,
    Drawn,
}

impl Sound {
    pub fn samples(self) -> Vec<f32> {
        // The pitches, the milliseconds between them, how long each rings, and how loud it is.
        let (pitches, gap, length, volume): (&[u8], usize, usize, f32) = match self {
            Self::Move(Cue::Tap) => (&[43], 0, 90, 0.2),
            Self::Move(Cue::Sweep) => (&[36, 40, 43, 48], 45, 160, 0.14),
            Self::Move(Cue::Flag) => (&[45, 50], 40, 80, 0.16),
            Self::Move(Cue::Step) => (&[26], 0, 50, 0.12),
            Self::Move(Cue::Eat) => (&[43, 48, 52], 45, 140, 0.18),
            Self::Move(Cue::Swap) => (&[38, 31], 55, 100, 0.18),
            Self::Refused => (&[17], 0, 110, 0.2),
            Self::Won => (&[36, 40, 43, 48, 43, 52], 105, 520, 0.17),
            Self::Lost => (&[27, 23, 20, 12], 120, 420, 0.24),
            Self::Drawn => (&[36, 36], 160, 300, 0.18),
        };
        let note = |(place, &pitch)| Note { pitch, start: place * gap, length, volume };
        mix(&pitches.iter().enumerate().map(note).collect::<Vec<_>>(), pitches.len() * gap + length)
    }
}

/// Eight bars on a five-note scale. 0 is a rest.
const MELODY: [[u8; 6]; 8] = [
    [33, 0, 36, 40, 0, 38],
    [36, 0, 33, 31, 0, 0],
    [28, 31, 33, 36, 0, 40],
    [38, 0, 0, 0, 31, 0],
    [40, 0, 43, 45, 0, 43],
    [40, 38, 36, 38, 0, 0],
    [36, 0, 33, 31, 28, 31],
    [33, 0, 0, 0, 0, 0],
];
/// The root of each bar's chord.
const BASS: [u8; 8] = [9, 5, 12, 7, 9, 14, 5, 9];
const BEAT_MILLIS: usize = 380;

/// The background music, to be played in a loop.
pub fn music() -> Vec<f32> {
    let mut notes = Vec::new();
    for (bar, (melody, root)) in MELODY.iter().zip(BASS).enumerate() {
        let start = |beat: usize| (bar * melody.len() + beat) * BEAT_MILLIS;
        for (beat, &pitch) in melody.iter().enumerate().filter(|(_, pitch)| **pitch > 0) {
            notes.push(Note { pitch, start: start(beat), length: 1000, volume: 0.06 });
        }
        for (beat, above) in [(0, 0), (2, 7), (4, 12)] {
            notes.push(Note {
                pitch: root + above,
                start: start(beat),
                length: 1300,
                volume: 0.05,
            });
        }
    }
    mix(&notes, MELODY.as_flattened().len() * BEAT_MILLIS)
}
