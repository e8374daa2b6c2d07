//! The autopilot's plans, put into words and marks.

use super::coach_words as say;
use super::pilot::{self, Plan, Promise};
use super::rules::Field;
use crate::game::{Advice, Answer, Move, Question};
use crate::scene::marks::Mark;
use crate::task::{Budget, Task};
use crate::text::Problem;

pub fn answer(field: &Field, question: Question) -> Option<Answer> {
    match question {
        Question::Hint => Some(Task::new(hint(field.clone()))),
        Question::Plan => Some(Task::new(plan(field.clone()))),
        _ => None,
    }
}

async fn hint(field: Field) -> Result<Advice, Problem> {
    let plan = pilot::hint(&field, &mut Budget::unlimited()).await;
    let (Some(&(way, _)), Some(&(_, end))) = (plan.steps.first(), plan.steps.last()) else {
        return Err(Problem::new("no-hint", say::no_way_out()));
    };
    let eats = field.fruit().contains(&end);
    let aim = if eats { say::food_in(plan.steps.len()) } else { say::biding_time() };
    let advice = advise(&plan);
    Ok(Advice { text: say::go(way).then(aim).then(advice.text), ..advice })
}

async fn plan(field: Field) -> Result<Advice, Problem> {
    Ok(advise(&pilot::plan(&field, &mut Budget::unlimited()).await))
}

fn advise(plan: &Plan) -> Advice {
    Advice {
        moves: plan.steps.iter().map(|&(way, _)| way.pack()).collect(),
        marks: plan.steps.iter().map(|&(_, cell)| (cell, Mark::Route)).collect(),
        certain: plan.promise == Promise::FillsTheField,
        text: match plan.promise {
            _ if plan.steps.is_empty() => say::no_way_out(),
            Promise::FillsTheField => say::promise(),
            Promise::OddField => say::odd_field(),
            Promise::Recovering => say::recovering(),
            Promise::Chasing => say::chasing(),
        },
    }
}
