//! The samples of the effects and the music.

use glass_arcade::internals::sound::{Cue, RATE, Sound, music};

/// It can be heard, it does not clip, and there is no click where it starts, ends or loops.
fn assert_clean(samples: &[f32]) {
    assert!(samples.iter().all(|sample| sample.abs() < 1.0));
    assert!(samples.iter().any(|sample| sample.abs() > 0.05));
    assert!(samples[0].abs() < 0.01 && samples[samples.len() - 1].abs() < 0.01);
}

#[test]
fn effects_are_short_clean_and_all_different() {
    let moves = [Cue::Tap, Cue::Sweep, Cue::Flag, Cue::Step, Cue::Eat, Cue::Swap].map(Sound::Move);
    let others = [Sound::Refused, Sound::Won, Sound::Lost, Sound::Drawn];
    let all: Vec<Vec<f32>> = moves.into_iter().chain(others).map(Sound::samples).collect();
    for (place, samples) in all.iter().enumerate() {
        assert_clean(samples);
        assert!(samples.len() < 2 * RATE && !all[..place].contains(samples));
    }
}

#[test]
fn the_music_loops_without_a_click() {
    let samples = music();
    assert_clean(&samples);
    assert!(samples.len() > 10 * RATE);
}
