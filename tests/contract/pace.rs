//! Ticks and queued turns.

use crate::support::start;
use glass_arcade::internals::board::Direction::{self, Down, Left, Right, Up};
use glass_arcade::internals::game::{Controls, Move, Status};
use glass_arcade::internals::play::{Command, Ticker, Turns};

#[test]
fn the_speed_is_the_same_at_every_refresh_rate() {
    for speed in 1..=9 {
        let session = start(&format!("game=snake&speed={speed}"));
        let Controls::Timed { period, .. } = session.game().controls() else { panic!() };
        for hertz in [30, 60, 144, 165] {
            let mut ticker = Ticker::default();
            let frames = (0..=60 * hertz).map(|frame| f64::from(frame) * 1e3 / f64::from(hertz));
            let ticks: Vec<usize> = frames.map(|now| ticker.ticks(now, period.into())).collect();
            let a_minute = ticks.iter().sum::<usize>() as u32;
            assert_eq!(a_minute, 60_000 / period + 1, "speed {speed} at {hertz} Hz");
            assert_eq!((a_minute / 60, ticks.iter().max()), (2 + 2 * speed, Some(&1)));
        }
    }
}

#[test]
fn a_minute_away_brings_no_burst() {
    let mut ticker = Ticker::default();
    let ticks = [0.0, 60_000.0, 60_016.0, 60_050.0].map(|now| ticker.ticks(now, 50.0));
    assert_eq!(ticks, [1, 1, 0, 1]);
}

#[test]
fn a_ticker_waits_for_its_start() {
    let mut ticker = Ticker::starting_at(500.0);
    assert_eq!([0.0, 499.0, 500.0, 500.0].map(|now| ticker.ticks(now, 50.0)), [0, 0, 1, 0]);
}

/// The next three ticks of a snake that is heading left when `keys` are pressed.
fn ticks_after(keys: &[Direction]) -> [Direction; 3] {
    let (mut turns, mut heading) = (Turns::default(), Left);
    keys.iter().for_each(|&way| turns.push(way, heading));
    [(); 3].map(|()| {
        heading = turns.next(heading);
        heading
    })
}

#[test]
fn two_turns_within_a_tick_both_count_and_the_snake_lives() {
    let (ticks, mut session) = (ticks_after(&[Up, Right]), start("game=snake"));
    assert_eq!(ticks, [Up, Right, Right]);
    ticks.into_iter().for_each(|way| session.run(Command::Play(way.pack())).unwrap());
    assert_eq!(session.status(), Status::Playing);
}

#[test]
fn repeats_reversals_and_a_third_turn_are_dropped() {
    assert_eq!(ticks_after(&[Left, Right]), [Left; 3]);
    assert_eq!(ticks_after(&[Up, Up, Down, Left]), [Up, Left, Left]);
    assert_eq!(ticks_after(&[Up, Right, Down]), [Up, Right, Right]);
}
