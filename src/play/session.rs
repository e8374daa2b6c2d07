//! One game from its deal to its end, with undo, a clock and a record.

use super::timeline::{By, Timeline, check_length};
use super::{Command, MAX_MILLIS, Pace, Recipe, Record, moves_text, words as say};
use crate::game::{Advice, Answer, AnyMove, Game, Question, Status};
use crate::task::Budget;
use crate::text::Problem;

/// What a command still has to work out.
#[derive(Clone, Copy)]
enum Work {
    Preparing(AnyMove),
    Replying,
    Hinting,
}

pub struct Session {
    recipe: Recipe,
    timeline: Timeline,
    opening_given: bool,
    millis: u64,
    pace: Pace,
    assisted: bool,
    allows_assist: bool,
    hint: Option<Advice>,
    work: Option<(Work, Answer)>,
}

impl Session {
    /// Deals a game. If the computer moves first, it has done so.
    pub async fn start(recipe: Recipe) -> Result<Self, Problem> {
        Self::replay(Record::of_moves(recipe, String::new()), "").await
    }

    /// Opens a record, or a link to one.
    pub async fn load(pasted: &str) -> Result<Self, Problem> {
        Self::replay(Record::read(pasted)?, "").await
    }

    /// Deals the record's board again and makes its moves, trusting none of them. `undone` is
    /// what could be redone, from [`Session::undone`].
    pub async fn replay(record: Record, undone: &str) -> Result<Self, Problem> {
        let Record { recipe, moves, opening_given, millis, assisted } = record;
        let actions = recipe.kind.actions;
        let length = moves_text::count(&moves, actions)? + moves_text::count(undone, actions)?;
        check_length(length)?;
        let game = (recipe.setup.deal)(&recipe.seed).await?;
        let mut timeline = Timeline::new(recipe.kind, game, length);
        play_all(&mut timeline, &moves, opening_given).await?;
        let position = timeline.position();
        play_all(&mut timeline, undone, false).await?;
        timeline.seek(position);
        if let Some(reply) = timeline.game().ask(Question::Reply)
            && let Some(&next) = reply.await?.moves.first()
        {
            timeline.push(next, By::Game)?;
        }
        Ok(Self {
            recipe,
            timeline,
            opening_given,
            millis,
            pace: Pace::default(),
            assisted,
            allows_assist: true,
            hint: None,
            work: None,
        })
    }

    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    pub fn game(&self) -> &dyn Game {
        self.timeline.game()
    }

    pub fn status(&self) -> Status {
        self.game().status()
    }

    /// The player's moves that are in effect.
    pub fn moves(&self) -> usize {
        self.timeline.player_moves()
    }

    pub fn millis(&self) -> u64 {
        self.millis
    }

    pub fn pace(&self) -> &Pace {
        &self.pace
    }

    /// With the times of its moves, as [`Pace::to_text`] wrote them.
    #[must_use]
    pub fn paced(self, text: &str) -> Self {
        Self { pace: Pace::from_text(text), ..self }
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// The hint for this position, if one was asked for.
    pub fn hint(&self) -> Option<&Advice> {
        self.hint.as_ref()
    }

    pub fn record(&self) -> Record {
        Record {
            recipe: self.recipe.clone(),
            moves: moves_text::write(&mut self.timeline.moves(0..self.position())),
            opening_given: self.opening_given,
            millis: self.millis,
            assisted: self.assisted,
        }
    }

    /// The moves that could be redone, as a record writes them.
    pub fn undone(&self) -> String {
        moves_text::write(&mut self.timeline.moves(self.position()..self.length()))
    }

    /// How many moves are in effect, the computer's included.
    pub fn position(&self) -> usize {
        self.timeline.position()
    }

    /// How many moves are known, those that were undone included.
    pub fn length(&self) -> usize {
        self.timeline.length()
    }

    /// Shows the game as it stood at another position. This alone does not mark it as assisted.
    pub fn seek(&mut self, position: usize) {
        self.timeline.seek(position);
        self.hint = None;
    }

    pub fn game_at(&self, position: usize) -> Box<dyn Game> {
        self.timeline.game_at(position)
    }

    /// The move that led to this position.
    pub fn last_move(&self) -> Option<AnyMove> {
        self.timeline.last_move()
    }

    /// A copy of the game up to now, to wander about in.
    pub fn past(&self) -> Timeline {
        self.timeline.past()
    }

    /// Whether the clock should be running, if nothing has paused it.
    pub fn is_timed(&self) -> bool {
        self.status() == Status::Playing && self.moves() > 0 && !self.game().facts().clock_waits
    }

    /// The session has no clock of its own: the controller says how much time has gone by.
    pub fn pass_time(&mut self, millis: u64) {
        if self.is_timed() {
            self.add_time(millis);
        }
    }

    /// The clock stops at the most that a record may hold, so that the record always opens.
    pub(super) fn add_time(&mut self, millis: u64) {
        self.millis = self.millis.saturating_add(millis).min(MAX_MILLIS);
    }

    pub fn allows_assist(&self) -> bool {
        self.allows_assist
    }

    pub fn allow_assist(&mut self, allowed: bool) {
        self.allows_assist = allowed;
    }

    /// Marks the game as assisted, for good, unless assistance is switched off.
    pub fn assist(&mut self) -> Result<(), Problem> {
        self.check_assist()?;
        self.assisted = true;
        Ok(())
    }

    /// Marks the game as assisted even where assistance is off, for help that was had elsewhere.
    pub fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    fn check_assist(&self) -> Result<(), Problem> {
        if self.allows_assist { Ok(()) } else { Err(Problem::new("assist-off", say::assist_off())) }
    }

    /// Carries out a typed command to its end.
    pub fn run_typed(&mut self, typed: &str) -> Result<(), Problem> {
        self.run(Command::parse(typed, self.recipe.kind)?)
    }

    /// Carries out a command to its end, however long that takes.
    pub fn run(&mut self, command: Command) -> Result<(), Problem> {
        self.begin(command)?;
        while self.is_busy() {
            self.advance()?;
        }
        Ok(())
    }

    /// Starts on a command. While the session is then busy, [`Session::advance`] carries it on.
    pub fn begin(&mut self, command: Command) -> Result<(), Problem> {
        match command {
            _ if self.is_busy() => Err(Problem::new("busy", say::busy())),
            Command::Play(next) => self.begin_move(next),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Restart => self.restart(),
            Command::Hint => self.begin_hint(),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.work.is_some()
    }

    /// Does one slice of the command's work.
    pub fn advance(&mut self) -> Result<(), Problem> {
        let Some((work, task)) = &mut self.work else { return Ok(()) };
        let (work, Some(answer)) = (*work, task.advance()) else { return Ok(()) };
        self.work = None;
        match (work, answer?) {
            (Work::Preparing(next), _) => self.apply(next, By::Player),
            (Work::Replying, reply) => {
                reply.moves.first().map_or(Ok(()), |&next| self.apply(next, By::Game))
            }
            (Work::Hinting, hint) => {
                self.hint = Some(hint);
                self.mark_assisted();
                Ok(())
            }
        }
    }

    /// Whether the game has an answer to work out.
    fn ask(&mut self, question: Question, work: Work) -> bool {
        self.work = self.game().ask(question).map(|answer| (work, answer));
        self.is_busy()
    }

    fn begin_move(&mut self, next: AnyMove) -> Result<(), Problem> {
        self.timeline.admit(next)?;
        if self.ask(Question::Prepare(next), Work::Preparing(next)) {
            return Ok(());
        }
        self.apply(next, By::Player)
    }

    fn apply(&mut self, next: AnyMove, by: By) -> Result<(), Problem> {
        self.timeline.push(next, by)?;
        if self.recipe.kind.is_race {
            self.pace.note(self.position() - 1, self.millis);
        }
        self.hint = None;
        self.ask(Question::Reply, Work::Replying);
        Ok(())
    }

    fn begin_hint(&mut self) -> Result<(), Problem> {
        self.check_assist()?;
        if self.status() != Status::Playing {
            return Err(Problem::new("game-over", say::game_over()));
        }
        if !self.ask(Question::Hint, Work::Hinting) {
            return Err(Problem::new("no-hint", say::no_hints()));
        }
        Ok(())
    }

    /// Takes back the player's latest move, and the computer's reply with it.
    fn undo(&mut self) -> Result<(), Problem> {
        self.check_assist()?;
        let nothing = || Problem::new("nothing-to-undo", say::nothing_to_undo());
        self.seek(self.timeline.before_last_move().ok_or_else(nothing)?);
        self.assist()
    }

    fn redo(&mut self) -> Result<(), Problem> {
        self.check_assist()?;
        if self.position() == self.length() {
            return Err(Problem::new("nothing-to-redo", say::nothing_to_redo()));
        }
        self.seek(self.timeline.next_turn(self.position() + 1));
        self.ask(Question::Reply, Work::Replying);
        Ok(())
    }

    /// The same board from its start. Where the first move decided the board, that move stands.
    fn restart(&mut self) -> Result<(), Problem> {
        if self.moves() > 0 {
            self.assist()?;
        }
        let opening = self.game().facts().opening;
        self.seek(self.timeline.next_turn(0));
        self.timeline.forget_future();
        (self.millis, self.pace) = (0, Pace::default());
        if let Some(opening) = opening.filter(|_| self.game().facts().opening.is_none()) {
            self.timeline.push(opening, By::Game)?;
            self.opening_given = true;
        }
        Ok(())
    }
}

async fn play_all(
    timeline: &mut Timeline,
    moves: &str,
    opening_given: bool,
) -> Result<(), Problem> {
    const STEPS_A_MOVE: usize = 10;
    let mut budget = Budget::unlimited();
    for run in moves_text::runs(moves, timeline.kind.actions) {
        let (next, count) = run?;
        for _ in 0..count {
            let number = timeline.position() + 1;
            let illegal = |problem: Problem| {
                Problem::new("illegal-record", say::record_illegal(number, problem.text))
            };
            timeline.admit(next).map_err(illegal)?;
            if let Some(preparation) = timeline.game().ask(Question::Prepare(next)) {
                preparation.await.map_err(illegal)?;
            }
            let is_given = opening_given && number == 1;
            let is_reply = timeline.game().ask(Question::Reply).is_some();
            let by = if is_given || is_reply { By::Game } else { By::Player };
            timeline.push(next, by).map_err(illegal)?;
            if is_given && timeline.game().facts().opening != Some(next) {
                return Err(Problem::new("bad-record", say::record_unreadable("O")));
            }
            budget.spend(STEPS_A_MOVE).await;
        }
    }
    if opening_given && timeline.position() == 0 {
        return Err(Problem::new("bad-record", say::record_unreadable("O")));
    }
    Ok(())
}
