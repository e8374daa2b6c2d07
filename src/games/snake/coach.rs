//! The autopilot's plans, put into words and marks.

use super::game::Snake;
use super::pilot::{self, Plan, Promise};
use crate::games::{Advice, Coach, Mark, Move};
use crate::task::{Budget, Task};
use crate::text::{Problem, snake_coach as say};

impl Coach for Snake {
    fn hint(&self) -> Task<Result<Advice, Problem>> {
        let field = self.field.clone();
        Task::new(async move {
            let plan = pilot::hint(&field, &mut Budget::unlimited()).await;
            let (Some(&(way, _)), Some(&(_, end))) = (plan.steps.first(), plan.steps.last()) else {
                return Err(Problem::new("no-hint", say::no_way_out()));
            };
            let eats = field.food() == Some(end);
            let aim = if eats { say::food_in(plan.steps.len()) } else { say::biding_time() };
            let advice = advise(&plan);
            Ok(Advice { text: say::go(way).then(aim).then(advice.text), ..advice })
        })
    }

    fn plan(&self) -> Task<Advice> {
        let field = self.field.clone();
        Task::new(async move { advise(&pilot::plan(&field, &mut Budget::unlimited()).await) })
    }
}

fn advise(plan: &Plan) -> Advice {
    Advice {
        moves: plan.steps.iter().map(|&(way, _)| Move::Go(way)).collect(),
        marks: plan.steps.iter().map(|&(_, cell)| (cell, Mark::Route)).collect(),
        certain: plan.promise == Promise::FillsTheField,
        text: match plan.promise {
            _ if plan.steps.is_empty() => say::no_way_out(),
            Promise::FillsTheField => say::promise(),
            Promise::OddField => say::odd_field(),
            Promise::Recovering => say::recovering(),
        },
    }
}
