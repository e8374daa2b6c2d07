//! The built-in player: each game's own solver, followed move by move.

use super::words as say;
use super::{Fault, goes_on};
use crate::game::{Advice, Question};
use crate::play::{Command, Session};
use crate::task::finish;
use crate::text::Problem;

pub fn play(session: &mut Session, max_moves: usize) -> Fault {
    follow_plans(session, max_moves).err()
}

fn follow_plans(session: &mut Session, max_moves: usize) -> Result<(), Problem> {
    while goes_on(session, max_moves)? {
        let plan = session.game().ask(Question::Plan).map(finish);
        let plan = plan.map_or_else(Advice::default, |plan| plan.unwrap_or_else(Advice::from));
        let before = session.moves();
        let mut reason = plan.text;
        for next in plan.moves {
            if !goes_on(session, max_moves)? {
                break;
            }
            // An earlier move of the plan may have made this one needless.
            if let Err(refusal) = session.run(Command::Play(next)) {
                reason = refusal.text;
            }
        }
        if session.moves() == before {
            return Err(Problem::new("stuck", say::stuck().then(reason)));
        }
    }
    Ok(())
}
