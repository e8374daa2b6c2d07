//! Puts a deduction into words, and into marks on the board.

use super::proof::{Deduction, Rule};
use crate::game::Advice;
use crate::games::mines::coach_words as words;
use crate::games::mines::odds::position::{Clue, Overlap, Position};
use crate::games::mines::rules::{Field, Square};
use crate::scene::marks::Mark;
use crate::text::Text;

/// Adds the deduction's sentences and marks to `advice`.
pub fn add(advice: &mut Advice, deduction: &Deduction, field: &Field, position: &Position) {
    let Deduction { numbers, safe, mines, rests_on, .. } = deduction;
    for (spots, mark) in
        [(safe, Mark::Good), (mines, Mark::Bad), (rests_on, Mark::Bad), (numbers, Mark::Reason)]
    {
        // Only the few marks that were there before can be repeats.
        let earlier = advice.marks.len().min(32);
        for cell in spots.iter().map(|&spot| position.cell(spot)) {
            if !advice.marks[..earlier].contains(&(cell, mark)) {
                advice.marks.push((cell, mark));
            }
        }
    }
    advice.text = std::mem::take(&mut advice.text).then(sentences(deduction, field, position));
}

fn sentences(deduction: &Deduction, field: &Field, position: &Position) -> Text {
    let number = |clue: Clue| match field.square(position.cell(clue.at)) {
        Square::Open(number) => number,
        Square::Hidden | Square::Flag => 0,
    };
    let name = |clue: Clue| words::number_at(number(clue), position.cell(clue.at));
    let needs = |clue: Clue| i32::from(clue.needs);
    let cell = deduction.safe.first().map(|&spot| position.cell(spot)).unwrap_or_default();
    match deduction.rule {
        Rule::Crowded(clue) => words::crowded(name(clue), number(clue)),
        Rule::Satisfied(clue) => words::satisfied(name(clue), number(clue)),
        Rule::Overlap(Overlap { more, fewer }) if more.ring == 0 => {
            words::contained(name(more), needs(more), name(fewer))
        }
        Rule::Overlap(Overlap { more, fewer }) => {
            let own = more.ring.count_ones();
            let mines = words::overflows(name(more), needs(more), name(fewer), needs(fewer), own);
            if fewer.ring == 0 {
                mines
            } else {
                mines.then(words::fills(name(fewer), needs(fewer)))
            }
        }
        Rule::Group(failure) => words::group(deduction.numbers.len(), cell).then(match failure {
            Some(clue) if clue.needs < 0 => words::too_many(name(clue)),
            Some(clue) => words::too_few(name(clue)),
            None => words::no_way(),
        }),
        Rule::Count { left, least } => words::needs_count().then(match left {
            0 => words::all_found(field.mines()),
            _ if left == least => words::mines_to_find(left).then(words::none_to_spare()),
            _ => words::mines_to_find(left).then(words::wrong_total(cell)),
        }),
    }
}
