//! The solvers' help. Each is handed a copy of the field, and never the layout.

use super::coach_words as words;
use super::game::{Mines, Move};
use super::hints;
use super::odds::{self, Chance, STEPS};
use super::options::Start;
use super::player::{self, Plan, first_cell};
use super::rules::{Field, Outcome, Square};
use crate::board::Cell;
use crate::game::{Advice, Answer, Move as _, Question};
use crate::scene::marks::Mark;
use crate::task::{Budget, Task};
use crate::text::{Decimal, Problem};

pub fn answer(game: &Mines, question: Question) -> Option<Answer> {
    let field = || game.field.clone();
    Some(match question {
        Question::Hint | Question::Plan if game.field.opened() == 0 => {
            Task::ready(Ok(game.opening_advice()))
        }
        Question::Hint => Task::new(hint(field())),
        Question::Plan => Task::new(plan(field())),
        Question::Overlay if game.promise() != Start::Any => {
            Task::ready(Ok(Advice { certain: true, ..Advice::saying(words::no_risk_yet()) }))
        }
        Question::Overlay => {
            let start = game.dealer.as_ref().map(|dealer| dealer.start());
            Task::new(chances(field(), start == Some(Start::NoGuess)))
        }
        Question::Review => {
            let Some((_, Outcome::Exploded { mine, .. })) = game.last else { return None };
            Task::new(review(field(), mine, game.trusted_flag()))
        }
        Question::Prepare(next) => {
            let (Some(Move::Reveal(cell)), None) = (Move::unpack(next), &game.layout) else {
                return None;
            };
            let dealer = game.dealer.clone().filter(|_| game.field.square(cell) != Square::Flag)?;
            // The dealer remembers the result, and the move then finds it there.
            Task::new(async move { dealer.layout(cell).await.map(|_| Advice::default()) })
        }
        Question::WayOut | Question::Reply => return None,
    })
}

async fn hint(field: Field) -> Result<Advice, Problem> {
    hints::hint(&field, &mut Budget::new(STEPS)).await
}

async fn plan(field: Field) -> Result<Advice, Problem> {
    match player::plan(&field, &mut Budget::new(STEPS)).await {
        Ok(Plan::Safe(cells)) => Ok(open_all(&field, &cells)),
        Ok(Plan::Guess(cell)) => Ok(hints::open(&field, cell, false, words::takes_guess(cell))),
        Err(why) => Err(why.problem(&field)),
    }
}

/// The cells that touch no number all have one chance, which is said once. The dealer of a
/// no-guess board favours some layouts, and the count knows nothing of that.
async fn chances(field: Field, is_no_guess: bool) -> Result<Advice, Problem> {
    let odds = odds::odds(&field, &mut Budget::new(STEPS)).await?;
    let (size, mut marks, mut rest) = (field.size(), Vec::new(), None);
    for cell in size.cells() {
        let Some(chance) = odds.chances[cell].map(Chance::thousandths) else { continue };
        let is_frontier = size.around(cell).any(|it| matches!(field.square(it), Square::Open(_)));
        if is_frontier || matches!(chance, 0 | 1000) {
            marks.push((cell, Mark::Chance(chance)));
        } else {
            rest = Some(words::other_cells(Decimal(chance.into(), 1)));
        }
    }
    let text = match odds.exact {
        false => words::partial_chances(),
        true if is_no_guess => words::chances_without_guessing(),
        true => words::exact_chances(),
    };
    Ok(Advice {
        moves: Vec::new(),
        marks,
        certain: odds.exact,
        text: text.then(rest.unwrap_or_default()),
    })
}

async fn review(field: Field, mine: Cell, wrong_flag: Option<Cell>) -> Result<Advice, Problem> {
    Ok(hints::review(&field, mine, wrong_flag, &mut Budget::new(STEPS)).await)
}

impl Mines {
    /// What is promised of the next reveal. Once the mines are laid, nothing is.
    fn promise(&self) -> Start {
        match (&self.dealer, &self.layout) {
            (Some(dealer), None) => dealer.start(),
            _ => Start::Any,
        }
    }

    /// Before the first reveal there is nothing to deduce from but the promise.
    fn opening_advice(&self) -> Advice {
        let start = self.promise();
        let cell = first_cell(self.field.size(), matches!(start, Start::Open | Start::NoGuess));
        let text = match start {
            Start::Any => words::first_is_guess(cell, hints::blind_risk(&self.field)),
            Start::Safe => words::first_is_safe(cell),
            Start::Open | Start::NoGuess => words::first_opens(cell),
        };
        hints::open(&self.field, cell, start != Start::Any, text)
    }
}

/// The moves that open safe cells, after taking off any flags on them.
fn open_all(field: &Field, cells: &[Cell]) -> Advice {
    let is_flag = |cell: Cell| field.square(cell) == Square::Flag;
    let has_flags = field.mines_left() != field.mines() as i64;
    let mut advice = Advice { certain: true, text: words::opens_safe(), ..Advice::default() };
    let flagged = cells.iter().copied().filter(|&cell| is_flag(cell));
    advice.moves.extend(flagged.map(|cell| Move::Flag(cell).pack()));
    for (index, &cell) in cells.iter().enumerate() {
        // A flood may open a later cell before its turn. Beside a flag, revealing it would then be a
        // chord, which trusts the flag. Such a cell waits for the next plan.
        if index == 0 || !has_flags || !field.size().around(cell).any(is_flag) {
            advice.moves.push(Move::Reveal(cell).pack());
            advice.marks.push((cell, Mark::Good));
        }
    }
    advice
}
