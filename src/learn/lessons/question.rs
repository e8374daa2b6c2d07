//! Asks what the next step will do. The run has the answer.

use super::Run;
use super::script::cut;
use crate::board::Random;
use crate::text::Text;

const MAX_QUESTIONS: usize = 3;
const MAX_CHOICES: usize = 4;

#[derive(Clone, Debug, Default)]
pub struct Question {
    pub text: Text,
    pub choices: Vec<String>,
    pub answer: String,
    /// The index of the step at which it is asked. The next one shows the answer.
    pub step: usize,
}

impl Question {
    /// Brackets, spaces and capitals make no difference.
    pub fn is_right(&self, typed: &str) -> bool {
        plain(typed) == self.answer
    }
}

fn plain(answer: &str) -> String {
    answer.replace(['(', ')', ' '], "").to_ascii_lowercase()
}

impl Run {
    /// One from each third of the places where the marks ask something.
    pub fn questions(&mut self, seed: &str) -> Vec<Question> {
        let places: Vec<_> =
            (1..self.stops.len()).filter(|&at| self.stops[at].question.is_some()).collect();
        let (mut random, count) = (Random::stream(seed, 1), places.len().min(MAX_QUESTIONS));
        let mut questions = Vec::new();
        for part in 0..count {
            let (first, end) = (part * places.len() / count, (part + 1) * places.len() / count);
            questions.extend(self.question(&places, first + random.below(end - first)));
        }
        questions
    }

    /// The wrong choices are the mark's expressions, then the answers at the places around, and
    /// last the mark's constants.
    fn question(&mut self, places: &[usize], chosen: usize) -> Option<Question> {
        let (words, answer) = self.stops[places[chosen]].question.clone()?;
        let around = (1..=2 * MAX_CHOICES).flat_map(|far| [chosen + far, chosen.wrapping_sub(far)]);
        let others = around.filter_map(|at| self.stops[*places.get(at)?].question.clone());
        let mut offered: Vec<_> = others.map(|(_, answer)| answer).collect();
        let ((sentence, spare), mut text) = (cut(words, " = "), None);
        self.visit(places[chosen], &mut |moment| {
            text = moment.say(sentence);
            for word in spare.rsplit(' ') {
                let is_constant = !word.contains(|it: char| it.is_ascii_alphabetic());
                let place = if is_constant { offered.len() } else { 0 };
                moment.spell(word).into_iter().for_each(|choice| offered.insert(place, choice));
            }
        });
        if spare.starts_with('?') {
            offered = vec!["yes".to_owned(), "no".to_owned()];
        }
        let mut choices: Vec<String> = Vec::new();
        for choice in offered.iter().map(|choice| plain(choice)) {
            if choices.len() < MAX_CHOICES && !choices.contains(&choice) {
                choices.insert(choices.partition_point(|it| rank(it) < rank(&choice)), choice);
            }
        }
        Some(Question { text: text?, choices, answer: plain(&answer), step: places[chosen] - 1 })
    }
}

/// Puts numbers and cells in order, so that a choice's place gives nothing away.
fn rank(choice: &str) -> [i64; 2] {
    let (first, second) = cut(choice, ",");
    [first, second].map(|number| number.parse().unwrap_or(i64::from(number == "no")))
}
