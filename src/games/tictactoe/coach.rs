//! The solvers' help.

use super::game::Match;
use crate::games::{Advice, Coach};
use crate::task::Task;
use crate::text::{Problem, Text};

impl Coach for Match {
    fn hint(&self) -> Task<Result<Advice, Problem>> {
        Task::new(async { Err(Problem::new("no-hint", Text::default())) })
    }

    fn plan(&self) -> Task<Advice> {
        Task::new(async { Advice::default() })
    }
}
