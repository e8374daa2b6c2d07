//! What one answer to one item is worth. Every game is replayed, and every program is run.

use super::{BOT_GAMES, Goal, Item, Kind, words as say};
use crate::game::Status;
use crate::learn::bots::{self, DEFAULT_SECONDS, Duel, Progress};
use crate::learn::course::Report;
use crate::learn::lessons::{Lesson, Work};
use crate::learn::workshop::Program;
use crate::play::{Record, Session};
use crate::task::Budget;
use crate::text::{Decimal, Language, Problem, Say, Text};

/// The credit of an answer that earns all of its item's points.
pub const FULL: u32 = 1000;

const MAX_GAME_MOVES: usize = 1_000_000;
/// For all of a bot's games together.
const MAX_BOT_STEPS: u64 = 500_000_000;
/// What a slice of a bot's thought is counted as, and a move that took less.
const STEPS_IN_A_SLICE: usize = 20_000;
const STEPS_IN_A_MOVE: usize = 2_000;

#[derive(Clone, Default)]
pub struct Verdict {
    /// From 0 to [`FULL`].
    pub credit: u32,
    /// How it went, in a few words.
    pub note: Text,
    /// The names of the checks that it failed.
    pub failed: Vec<Text>,
    /// Of a program's checks, with the cases that it got wrong.
    pub report: Option<Report>,
}

/// Points, in tenths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tenths(pub u32);

impl Say for Tenths {
    fn say(&self, language: Language) -> String {
        let digits = Decimal(self.0.into(), 1).say(language);
        digits.strip_suffix(".0").unwrap_or(&digits).to_owned()
    }
}

impl Verdict {
    /// Rounded down, so that only a whole answer has all the points.
    pub fn points(&self, item: &Item) -> Tenths {
        Tenths(self.credit * item.points * 10 / FULL)
    }

    pub(super) fn refused(reason: Text) -> Self {
        Self { note: reason, ..Self::default() }
    }
}

/// Rounded up, or else a third of 3 points would come to 0.9.
pub(super) fn share(part: usize, whole: usize) -> u32 {
    let credit = (part as u64 * u64::from(FULL)).div_ceil(whole.max(1) as u64);
    if part >= whole { FULL } else { credit.min(u64::from(FULL) - 1) as u32 }
}

/// `seed` chooses a stage's cases and a bot's boards. The pupil's own check uses an empty one.
pub async fn judge(item: Item, work: String, seed: String) -> Verdict {
    let verdict = match item.kind {
        Kind::Game => judge_game(&item, &work).await,
        Kind::Lesson => judge_answers(&item, &work).await,
        Kind::Hunt => judge_mend(&item, &work, &seed).await,
        Kind::Bot => judge_bot(&item, &work, &seed).await,
        Kind::Stage | Kind::Exercise => judge_program(&item, &work, &seed).await,
    };
    verdict.unwrap_or_else(|problem| Verdict::refused(problem.text))
}

async fn judge_game(item: &Item, work: &str) -> Result<Verdict, Problem> {
    let record = Record::read(work)?;
    item.admits(&record)?;
    if record.length() > MAX_GAME_MOVES {
        return Ok(Verdict::refused(say::too_much_work()));
    }
    let session = Session::replay(record, "").await?;
    session.game().forgery().map_or(Ok(()), Err)?;
    let (credit, game) = (item.goal.credit(&session), session.game());
    let note = match item.goal {
        Goal::Score(_) => say::scored(game.facts().score),
        _ if session.status() == Status::Playing => say::unfinished(),
        _ => game.ending(session.millis()).headline,
    };
    Ok(against_the_goal(item, credit, note))
}

fn against_the_goal(item: &Item, credit: u32, note: Text) -> Verdict {
    let failed = if credit < FULL { vec![item.demand()] } else { Vec::new() };
    Verdict { credit, note, failed, report: None }
}

async fn judge_answers(item: &Item, work: &str) -> Result<Verdict, Problem> {
    let lesson = Lesson::open(item.options.clone()).await?;
    let questions = lesson.questions(&mut Budget::unlimited()).await;
    let (answers, count) = (Work::unpack(work).unwrap_or_default().answers, questions.len());
    let mut failed = Vec::new();
    for (place, question) in questions.into_iter().enumerate() {
        let is_right = answers.get(place).is_some_and(|answer| question.is_right(answer));
        failed.extend((!is_right).then_some(question.text));
    }
    let right = count - failed.len();
    Ok(Verdict {
        credit: share(right, count),
        note: say::answers_right(right, count),
        failed,
        report: None,
    })
}

/// The listing passes some of its checks unmended, so there is no credit for a part.
async fn judge_mend(item: &Item, work: &str, seed: &str) -> Result<Verdict, Problem> {
    let source = Work::unpack(work).and_then(|work| work.source).unwrap_or_default();
    let checks = item.variant()?.1.check(&source, seed, &mut Budget::unlimited()).await;
    let count = checks.len();
    let failed: Vec<Text> =
        checks.into_iter().filter_map(|it| it.failure.and(Some(it.name))).collect();
    let (credit, note) =
        (if failed.is_empty() { FULL } else { 0 }, say::checks_passed(count - failed.len(), count));
    Ok(Verdict { credit, note, failed, report: None })
}

async fn judge_program(item: &Item, work: &str, seed: &str) -> Result<Verdict, Problem> {
    let (tests, program) = (item.tests(), Program::unpack(work)?);
    let report = tests.check(&program, seed, &mut Budget::unlimited()).await;
    let (passed, count) = (report.count_passed(), report.checks.len());
    // No case of a program that does not compile was run, so none of them is to blame.
    let (note, failed) = if passed == 0 && tests.compile(&program).is_err() {
        (say::does_not_compile(), vec![say::does_not_compile()])
    } else {
        let failed = report.checks.iter().filter(|check| check.failure.is_some());
        (say::checks_passed(passed, count), failed.map(|check| check.name.clone()).collect())
    };
    Ok(Verdict { credit: share(passed, count), note, failed, report: Some(report) })
}

async fn judge_bot(item: &Item, work: &str, seed: &str) -> Result<Verdict, Problem> {
    let Ok(program) = Program::unpack(work)?.compile() else {
        return Ok(against_the_goal(item, 0, say::does_not_compile()));
    };
    let (recipe, mut budget) = (item.recipe()?, Budget::new(MAX_BOT_STEPS));
    let (mut reached, mut first_fault) = (0, None);
    for game in 1..=BOT_GAMES {
        let mut session = bots::deal(recipe.with_seed(&format!("{seed}{game}"))).await?;
        let mut duel = Duel::new(program.clone(), bots::enough_moves(&session), DEFAULT_SECONDS);
        let mut steps = STEPS_IN_A_MOVE;
        while item.goal.credit(&session) < FULL && !budget.is_used_up() {
            budget.spend(steps).await;
            steps = match duel.advance(&mut session) {
                Progress::Moved => 0,
                // The first turn after a move only hands over the board.
                Progress::Thinking if steps == 0 => STEPS_IN_A_MOVE,
                Progress::Thinking => STEPS_IN_A_SLICE,
                Progress::Over(fault) => {
                    first_fault = first_fault.or(fault);
                    break;
                }
            };
        }
        reached += usize::from(item.goal.credit(&session) == FULL);
    }
    let trouble =
        first_fault.map(|fault| fault.text).or(budget.is_used_up().then(say::too_much_work));
    let note = say::games_reached(reached, BOT_GAMES).then(trouble.unwrap_or_default());
    Ok(against_the_goal(item, share(reached, item.games as usize), note))
}
