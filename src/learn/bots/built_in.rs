//! The built-in player: each game's own solver, followed move by move.

use super::referee::goes_on;
use super::{Fault, words as say};
use crate::game::{Advice, AnyMove, Question};
use crate::play::{Command, Session};
use crate::task::pause_if;
use crate::text::Problem;

pub async fn play_built_in(session: &mut Session, max_moves: usize) -> Fault {
    follow_plans(session, max_moves).await.err()
}

async fn follow_plans(session: &mut Session, max_moves: usize) -> Result<(), Problem> {
    while goes_on(session, max_moves)? {
        let plan = match session.game().ask(Question::Plan) {
            Some(planning) => planning.await.unwrap_or_else(Advice::from),
            None => Advice::default(),
        };
        let before = session.moves();
        let mut reason = plan.text;
        for next in plan.moves {
            if !goes_on(session, max_moves)? {
                break;
            }
            // An earlier move of the plan may have made this one needless.
            if let Err(refusal) = play(session, next).await {
                reason = refusal.text;
            }
        }
        if session.moves() == before {
            return Err(Problem::new("stuck", say::stuck().then(reason)));
        }
    }
    Ok(())
}

async fn play(session: &mut Session, next: AnyMove) -> Result<(), Problem> {
    const MOVES_IN_A_SLICE: usize = 16;
    session.begin(Command::Play(next))?;
    while session.is_busy() {
        session.advance()?;
        pause_if(true).await;
    }
    pause_if(session.moves().is_multiple_of(MOVES_IN_A_SLICE)).await;
    Ok(())
}
