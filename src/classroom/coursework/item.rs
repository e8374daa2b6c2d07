//! One thing to do for an assignment.

use super::{Goal, words as say};
use crate::classroom::GameTask;
use crate::game::Options;
use crate::game::Status;
use crate::game::option_words::one_of;
use crate::learn::course::{Block, Exercise, Pair, Picture, Stage, Tests};
use crate::learn::lessons::{Topic, Variant};
use crate::learn::workshop::Program;
use crate::learn::workshop::examples::EXAMPLES;
use crate::play::{Recipe, Record, Session, fresh_seed};
use crate::text::{Language, Problem, Text, common};

/// A bot plays as many games as in the workshop's series, and on the same set-up.
pub const BOT_GAMES: u32 = 20;
/// So many of an exercise's cases are shown under its statement.
const MAX_EXAMPLES: usize = 3;
const DEFAULT_POINTS: u32 = 10;
/// A set-up whose boards are over at once so often in a row has no others.
const MAX_DEALS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Game,
    Lesson,
    Hunt,
    Stage,
    Bot,
    Exercise,
}

impl Kind {
    pub const ALL: [Self; 6] =
        [Self::Game, Self::Lesson, Self::Hunt, Self::Stage, Self::Bot, Self::Exercise];

    pub fn name(self) -> &'static str {
        ["game", "lesson", "hunt", "stage", "bot", "exercise"][self as usize]
    }

    pub fn title(self) -> Text {
        [say::a_game, say::a_lesson, say::a_hunt, say::a_stage, say::a_bot, say::an_exercise]
            [self as usize]()
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }

    /// Whether the pupil writes a program of their own.
    pub fn is_program(self) -> bool {
        matches!(self, Self::Stage | Self::Bot | Self::Exercise)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub kind: Kind,
    /// What work and hand-ins know it by, wherever it is moved to.
    pub number: u32,
    pub points: u32,
    /// The teacher's own words, which may be empty.
    pub title: String,
    pub text: String,
    /// Which game, lesson or stage, as in a link.
    pub options: Options,
    /// For a game, or for each of a bot's games.
    pub goal: Goal,
    /// In how many of its games a bot has to reach the goal.
    pub games: u32,
    pub starter: String,
    pub cases: Vec<Case>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Case {
    pub input: String,
    pub output: String,
    /// Whether it is left out of what pupils get.
    pub is_hidden: bool,
}

impl Item {
    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            number: 0,
            points: DEFAULT_POINTS,
            title: String::new(),
            text: String::new(),
            options: Options::default(),
            goal: Goal::Win,
            games: BOT_GAMES * 3 / 4,
            starter: String::new(),
            cases: Vec::new(),
        }
    }

    /// The board of a game. Without a seed in the options, each call gives another.
    pub fn recipe(&self) -> Result<Recipe, Problem> {
        if self.kind == Kind::Game {
            return Recipe::read(&self.options);
        }
        let game = Recipe::kind_in(&self.options)?;
        Recipe::read(&Options::from_query(game.quick_start).with("game", game.name))
    }

    pub fn stage(&self) -> Result<Stage, Problem> {
        let option = |name| self.options.get(name).unwrap_or_default();
        Stage::find(option("course"), option("stage"))
    }

    /// The part of a lesson whose questions are asked, or whose bug is hunted.
    pub fn variant(&self) -> Result<(&'static Topic, &'static Variant), Problem> {
        let topic = Topic::named_in(&self.options)?;
        let mut suitable =
            topic.variants.iter().filter(|it| it.is_hunt() == (self.kind == Kind::Hunt));
        let known = one_of(Text::list(suitable.clone().map(|it| it.name)));
        let variant = suitable.find(|it| Some(it.name) == self.options.get("variant"));
        Ok((topic, variant.ok_or_else(|| self.options.refuse("variant", known))?))
    }

    pub fn check(&self) -> Result<(), Problem> {
        let refuse = |text| Err(Problem::new("bad-assignment", text));
        match self.kind {
            Kind::Bot if !(1..=BOT_GAMES).contains(&self.games) => {
                refuse(say::bad_games(BOT_GAMES))
            }
            Kind::Game | Kind::Bot if self.goal == Goal::Score(0) => refuse(say::no_score()),
            Kind::Game | Kind::Bot => self.recipe().map(drop),
            Kind::Lesson | Kind::Hunt => self.variant().map(drop),
            Kind::Stage => self.stage().map(drop),
            Kind::Exercise if self.cases.iter().all(|case| case.is_hidden) => {
                refuse(say::no_cases())
            }
            Kind::Exercise if self.cases.iter().all(|case| case.output.trim().is_empty()) => {
                refuse(say::no_output())
            }
            Kind::Exercise => Program::from_text(&self.starter).check(),
        }
    }

    /// A game that is still to be played: where a seed's is over at once, another seed is taken.
    pub async fn deal(&self) -> Result<Session, Problem> {
        let mut recipe = self.recipe()?;
        for _ in 0..MAX_DEALS {
            let session = Session::start(recipe.clone()).await?;
            if session.status() == Status::Playing {
                return Ok(session);
            }
            recipe = recipe.with_seed(&fresh_seed());
        }
        Err(Problem::new("bad-assignment", say::over_at_once()))
    }

    /// Refuses the record of another game, or of one that was played with help.
    pub fn admits(&self, record: &Record) -> Result<(), Problem> {
        let task = GameTask::read(&self.options.clone().with("assist", "off"))?;
        task.mismatch(record).map_or(Ok(()), Err)
    }

    pub fn has_common_board(&self) -> bool {
        Recipe::seed_option(&self.options).is_some()
    }

    pub fn heading(&self) -> Text {
        let own = match self.kind {
            _ if !self.title.trim().is_empty() => Ok(Text::of(self.title.trim())),
            Kind::Game => {
                self.recipe().map(|it| common::labelled(it.kind.title(), &it.setup.title))
            }
            Kind::Lesson | Kind::Hunt => self
                .variant()
                .map(|(topic, part)| common::labelled((topic.title)(), (part.title)())),
            Kind::Bot => self.recipe().map(|it| say::bot_for(it.kind.title())),
            Kind::Stage => self.stage().map(|it| common::labelled(it.course.title(), it.title())),
            Kind::Exercise => Ok(self.kind.title()),
        };
        own.unwrap_or_else(|_| self.kind.title())
    }

    /// What earns its points, in a sentence.
    pub fn demand(&self) -> Text {
        match self.kind {
            Kind::Game => say::game_demand(self.goal.text()),
            Kind::Bot => say::bot_demand(self.goal.text(), self.games, BOT_GAMES),
            Kind::Lesson => say::lesson_demand(),
            Kind::Hunt => say::hunt_demand(),
            Kind::Stage | Kind::Exercise => say::code_demand(),
        }
    }

    pub(super) fn tests(&self) -> Tests {
        let pair = |case: &Case| Pair { input: case.input.clone(), output: case.output.clone() };
        match self.stage() {
            Ok(stage) if self.kind == Kind::Stage => Tests::Stage(stage),
            _ => Tests::Pairs(self.cases.iter().map(pair).collect()),
        }
    }

    fn examples(&self) -> Vec<Block> {
        let mut blocks = Vec::new();
        for case in self.cases.iter().filter(|case| !case.is_hidden).take(MAX_EXAMPLES) {
            for (label, text) in
                [(say::example_input(), &case.input), (say::example_output(), &case.output)]
            {
                let shown = Picture::Console(text.lines().map(str::to_owned).collect());
                blocks.extend(
                    [Block::Prose(label), Block::Picture(shown)]
                        .into_iter()
                        .filter(|_| !text.is_empty()),
                );
            }
        }
        blocks
    }

    /// What the workshop opens, if this is a program to write.
    pub fn exercise(&self, language: Language) -> Exercise {
        let mut exercise = match self.stage() {
            Ok(stage) if self.kind == Kind::Stage => stage.exercise(language),
            _ => Exercise {
                title: self.heading(),
                statement: self.examples(),
                hints: Vec::new(),
                starter: Program::from_text(&self.starter),
                tests: self.tests(),
            },
        };
        // A stage's last hint is its answer.
        exercise.hints.pop();
        if !self.text.trim().is_empty() {
            exercise.statement.insert(0, Block::Prose(Text::of(self.text.trim())));
        }
        if self.kind == Kind::Bot {
            let game = self.recipe().map_or("", |recipe| recipe.kind.name);
            let mut bots = EXAMPLES.iter().map(|example| example.program(language));
            exercise.starter = bots.find(|bot| bot.bot_for == game).unwrap_or(exercise.starter);
            exercise
                .statement
                .extend([Block::Task(self.demand()), Block::Prose(say::bot_advice())]);
        }
        exercise
    }
}
