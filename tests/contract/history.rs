//! Replay, undo, redo, restart and the assisted mark, in every game.

use crate::support::*;
use glass_arcade::internals::board::Random;
use glass_arcade::internals::game::{Question, Status};
use glass_arcade::internals::play::store::Save;
use glass_arcade::internals::play::{Command, MAX_MILLIS, Session};
use glass_arcade::internals::task::finish;

#[test]
fn a_replay_equals_live_play_and_a_save_keeps_what_can_be_redone() {
    for_every_game(4, |mut session, random| {
        for _ in 0..80 {
            session.pass_time(random.below(900) as u64);
            if session.run(any_command(&session, random)).is_ok() {
                let replayed = load(&session.record().to_line()).unwrap();
                assert_eq!(everything(&replayed)[..3], everything(&session)[..3]);
                let resumed = finish(Save::of(&session).open()).unwrap();
                assert_eq!(everything(&resumed), everything(&session));
            }
        }
    });
}

#[test]
fn a_refused_command_changes_nothing_and_says_why() {
    for_every_game(4, |mut session, random| {
        let mut refused = 0;
        for _ in 0..100 {
            let before = everything(&session);
            let result = session.run(any_command(&session, random));
            if let Err(problem) = result {
                assert_eq!(everything(&session), before);
                assert!(english(&problem).ends_with('.'), "{problem:?}");
                refused += 1;
            }
        }
        assert!(refused > 0);
    });
}

fn assert_undo_and_redo(session: &mut Session, mut trail: Vec<String>) {
    let last = trail.pop().unwrap();
    for earlier in trail.iter().rev() {
        session.run(Command::Undo).unwrap();
        assert_eq!(&position(session), earlier);
    }
    assert_eq!(refusal(session.run(Command::Undo)).code, "nothing-to-undo");
    for later in trail.iter().chain([&last]).skip(1) {
        session.run(Command::Redo).unwrap();
        assert_eq!(&position(session), later);
    }
    assert_eq!(refusal(session.run(Command::Redo)).code, "nothing-to-redo");
}

#[test]
fn undo_restores_and_redo_returns() {
    for_every_game(6, |mut session, random| {
        let mut trail = vec![position(&session)];
        while trail.len() < 40 && step(&mut session, random) {
            trail.push(position(&session));
        }
        assert_undo_and_redo(&mut session, trail);
    });
}

/// Plays on without ever ending the game, so each try at an ending is undone and overwritten.
fn prolong(session: &mut Session, random: &mut Random, trail: &mut Vec<String>, moves: usize) {
    let mut dead_ends = 0;
    while session.moves() < moves {
        step(session, random);
        if session.status() == Status::Playing {
            trail.push(position(session));
            continue;
        }
        session.run(Command::Undo).unwrap();
        dead_ends += 1;
        if dead_ends % 10 == 0 && session.run(Command::Undo).is_ok() {
            trail.pop();
        }
    }
}

#[test]
fn undo_and_redo_cross_checkpoints_and_their_thinning() {
    let long_games = [
        "game=mines&rows=4&cols=5&mines=6",
        "game=snake&rows=12&cols=12&walls=wrap",
        "game=maze&rows=7&cols=9&food=1",
    ];
    for query in long_games {
        let (mut session, random) = (start(query), &mut Random::new(query));
        let mut trail = vec![position(&session)];
        prolong(&mut session, random, &mut trail, 2300);
        // A new future takes the place of the old one's checkpoints.
        session.seek(1000);
        trail.truncate(1001);
        prolong(&mut session, random, &mut trail, 2100);
        for _ in 0..50 {
            let target = random.below(trail.len());
            session.seek(target);
            assert_eq!(position(&session), trail[target]);
            assert_eq!(session.past().game().board(), session.game_at(target).board());
        }
        session.seek(trail.len() - 1);
        assert_undo_and_redo(&mut session, trail);
    }
}

#[test]
fn restart_gives_the_same_board_with_nothing_left_over() {
    for_every_game(6, |mut session, random| {
        let mut fresh = start(&session.recipe().options().to_query());
        wander(&mut session, random, 12);
        session.pass_time(5000);
        session.game().facts().opening.iter().for_each(|&it| fresh.run(Command::Play(it)).unwrap());
        for _ in 0..2 {
            session.run(Command::Restart).unwrap();
            assert_eq!(session.game().board(), fresh.game().board());
            assert_eq!(session.game().layout(), fresh.game().layout());
            assert_eq!(
                (session.moves(), session.millis(), session.game().facts().score),
                (0, 0, 0)
            );
            assert_eq!(refusal(session.run(Command::Undo)).code, "nothing-to-undo");
            assert_eq!(refusal(session.run(Command::Redo)).code, "nothing-to-redo");
        }
    });
}

#[test]
fn a_finished_game_takes_no_move_and_its_clock_stands() {
    for_every_game(2, |mut session, random| {
        // Wandering ends most games, but finds no way out of a maze.
        wander(&mut session, random, 300);
        while session.status() == Status::Playing {
            let plan = session.game().ask(Question::Plan).and_then(|plan| finish(plan).ok());
            let plan = plan.map_or_else(|| vec![any_move(&session, random)], |plan| plan.moves);
            assert!(!plan.is_empty() || session.run(Command::Undo).is_ok());
            plan.into_iter().for_each(|next| drop(session.run(Command::Play(next))));
        }
        let before = everything(&session);
        session.pass_time(1000);
        for command in [Command::Play(any_move(&session, random)), Command::Hint] {
            assert_eq!(refusal(session.run(command)).code, "game-over");
        }
        assert_eq!(everything(&session), before);
    });
}

/// A game need not have any. Each game's own tests check the hints that it has.
fn has_hints(session: &Session) -> bool {
    session.game().ask(Question::Hint).is_some()
}

#[test]
fn help_marks_a_game_for_good() {
    for help in [Command::Undo, Command::Restart, Command::Hint] {
        for_every_game(1, |mut session, random| {
            session.run(Command::Restart).unwrap();
            refusal(session.run(Command::Undo));
            step(&mut session, random);
            assert!(!session.is_assisted(), "a restart before any move is no help");
            if help == Command::Hint && !has_hints(&session) {
                assert_eq!(refusal(session.run(help)).code, "no-hint");
                return assert!(!session.is_assisted());
            }
            if session.run(help).is_err() {
                return assert_ne!(session.status(), Status::Playing);
            }
            for _ in 0..20 {
                drop(session.run(any_command(&session, random)));
                assert!(session.is_assisted());
            }
            assert!(load(&session.record().to_line()).unwrap().is_assisted());
        });
    }
}

#[test]
fn a_hint_is_a_legal_move_and_lasts_until_the_next_one() {
    for_every_game(1, |mut session, _| {
        if !has_hints(&session) {
            return;
        }
        let before = position(&session);
        session.run(Command::Hint).unwrap();
        assert_eq!(position(&session), before);
        let next = session.hinted_move().unwrap();
        assert!(everything(&session)[1].contains(&format!(r#""hint":{{"move":"{next}","#)));
        session.run_typed(&next).unwrap();
        assert!(session.hint().is_none());
    });
}

#[test]
fn with_assist_off_nothing_can_mark_a_game() {
    for_every_game(2, |mut session, random| {
        session.allow_assist(false);
        session.run(Command::Restart).unwrap();
        wander(&mut session, random, 3);
        let before = everything(&session);
        for help in [Command::Undo, Command::Redo, Command::Restart, Command::Hint] {
            assert_eq!(refusal(session.run(help)).code, "assist-off");
        }
        assert_eq!(refusal(session.assist()).code, "assist-off");
        assert_eq!(everything(&session), before);
        assert!(!session.is_assisted());
    });
}

#[test]
fn the_computers_moves_are_not_counted_and_go_back_with_the_players() {
    let mut session = played("game=tictactoe&first=computer&opponent=best", "hint");
    let opening = session.game().board();
    session.run(Command::Play(session.hint().unwrap().moves[0])).unwrap();
    assert_eq!((session.moves(), session.position()), (1, 3));
    session.run(Command::Undo).unwrap();
    assert_eq!((session.game().board(), session.position()), (opening, 1));
}

#[test]
fn a_game_saved_while_the_computer_thinks_opens_with_its_reply() {
    let mut session = start("game=tictactoe");
    session.begin(Command::parse("2 2", session.recipe().kind).unwrap()).unwrap();
    assert_eq!(refusal(session.begin(Command::Undo)).code, "busy");
    let opened = load(&session.record().to_line()).unwrap();
    assert_eq!(position(&opened), position(&played("game=tictactoe", "2 2")));
}

#[test]
fn no_amount_of_time_spoils_a_record() {
    let mut session = played("game=snake", "up");
    (0..2).for_each(|_| session.pass_time(u64::MAX));
    assert_eq!(load(&session.record().to_line()).unwrap().millis(), MAX_MILLIS);
}
