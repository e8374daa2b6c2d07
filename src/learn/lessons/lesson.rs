//! A lesson on a board.

use super::program::Given;
use super::run::Extent;
use super::setting::Setting;
use super::topic::Boards;
use super::words as say;
use super::{Question, Run, Script, Step, Topic};
use crate::c;
use crate::game::Options;
use crate::game::options::tidy;
use crate::play::{Recipe, Record};
use crate::task::Budget;
use crate::text::{Language, Problem, Text};
use std::rc::Rc;

pub struct Lesson {
    pub topic: &'static Topic,
    pub seed: String,
    /// How what is shown differs from what was asked for. It is often empty.
    pub note: Text,
    /// The variant to open with.
    pub first_variant: usize,
    /// The variant that it would open with, had none been asked for.
    pub default_variant: usize,
    /// The options that bring this board back.
    pub board: Options,
    /// Whether it runs on the game that it was given, rather than on a board of its own.
    pub shows_game: bool,
    givens: Vec<Given>,
}

impl Lesson {
    /// Reads `lesson`, `variant`, and either a `record` or the game's usual options.
    pub async fn open(options: Options) -> Result<Self, Problem> {
        let topic = Topic::named_in(&options)?;
        let variant = topic.variant_in(&options)?;
        let kept = options.only(&["seed", "record"]);
        let mut lesson = match (options.get("record"), &topic.boards) {
            (Some(record), _) => Self::on_game(topic, Record::read(record)?).await?,
            (None, Some(boards)) => Self::on_options(topic, boards, options).await?,
            (None, None) => {
                let seed = Options::from_query("game=mines&seed=7").and(&options.only(&["seed"]));
                Self::on_game(topic, record_of(&seed, "")?).await?
            }
        };
        lesson.board = kept.and(&lesson.board);
        lesson.first_variant = variant.unwrap_or(lesson.first_variant);
        Ok(lesson)
    }

    /// The lesson on a game as it stands.
    pub async fn on_game(topic: &'static Topic, record: Record) -> Result<Self, Problem> {
        let (game, seed) = (record.recipe.kind.name, record.recipe.seed.clone());
        let Some(boards) = &topic.boards else {
            return Self::prepare(topic, Setting { seed, ..Setting::default() });
        };
        check_game(topic, boards, game)?;
        let mut setting = Setting::of(record).await?;
        let size =
            setting.session.as_ref().map(|session| session.game().size()).unwrap_or_default();
        let largest = boards.largest;
        let note = if size.rows > largest.rows || size.cols > largest.cols {
            say::too_large(largest.rows, largest.cols)
        } else {
            setting.decide_layout().await;
            match Self::prepare(topic, setting) {
                Ok(lesson) => return Ok(lesson),
                Err(problem) => problem.text,
            }
        };
        let small = Options::from_query(boards.small).with("seed", seed);
        let mut lesson = Self::on_own_board(topic, small.with("game", game), "").await?;
        lesson.note = note.then(lesson.note);
        Ok(lesson)
    }

    async fn on_options(
        topic: &'static Topic,
        boards: &Boards,
        given: Options,
    ) -> Result<Self, Problem> {
        check_game(topic, boards, &tidy(given.get("game").unwrap_or(boards.game)))?;
        let names_game = given.has("game");
        let given = given.with("game", boards.game);
        if names_game || Recipe::kind_in(&given)?.option_names().iter().any(|name| given.has(name))
        {
            let record = record_of(&given, "")?;
            let board = record.recipe.options();
            return Ok(Self { board, ..Self::on_game(topic, record).await? });
        }
        let (own, moves) = if given.has("seed") { (boards.small, "") } else { boards.example };
        Self::on_own_board(topic, Options::from_query(own).and(&given), moves).await
    }

    async fn on_own_board(
        topic: &'static Topic,
        options: Options,
        moves: &str,
    ) -> Result<Self, Problem> {
        let mut setting = Setting::of(record_of(&options, moves)?).await?;
        setting.is_own = true;
        setting.decide_layout().await;
        Self::prepare(topic, setting)
    }

    fn prepare(topic: &'static Topic, mut setting: Setting) -> Result<Self, Problem> {
        let unsuitable = || Problem::new("unsuitable-board", say::unsuitable());
        let givens = (topic.prepare)(&mut setting).ok_or_else(unsuitable)?;
        let Setting { seed, note, variant, is_own, .. } = setting;
        Ok(Self {
            topic,
            seed,
            note,
            first_variant: variant,
            default_variant: variant,
            board: Options::default(),
            shows_game: !is_own,
            givens,
        })
    }

    fn given(&self, variant: usize) -> &Given {
        &self.givens[variant.min(self.givens.len() - 1)]
    }

    /// Runs a variant, with the learner's listing if there is one. Only that can fail to compile.
    pub async fn run(
        &self,
        variant: usize,
        edit: Option<&str>,
        extent: Extent,
        budget: &mut Budget,
    ) -> Result<Run, Vec<c::Problem>> {
        let (given, variant) = (self.given(variant), &self.topic.variants[variant]);
        Run::of(variant.script(edit, Language::English), given, variant.picture, extent, budget)
            .await
    }

    /// The step with this index, or the last, for a picture of the lesson.
    pub async fn glimpse(&self, variant: usize, index: usize) -> Step {
        let run = self.run(variant, None, Extent::Stops(index + 1), &mut Budget::unlimited()).await;
        run.map(|mut run| run.step(index.min(run.length() - 1))).unwrap_or_default()
    }

    /// Those of the variant that it opens with.
    pub async fn questions(&self, budget: &mut Budget) -> Vec<Question> {
        let run = self.run(self.first_variant, None, Extent::Whole, budget).await;
        run.map(|mut run| run.questions(&self.seed)).unwrap_or_default()
    }

    /// What a variant costs, where that is quick to find.
    pub(super) async fn cost(self: Rc<Self>, variant: usize) -> Text {
        if !self.topic.variants[variant].source.contains("//@ cost") {
            return Text::default();
        }
        let run = self.run(variant, None, Extent::IfQuick, &mut Budget::unlimited()).await;
        run.map(|run| run.cost).unwrap_or_default()
    }

    /// The script as one file, with this board in it.
    pub fn whole_program(&self, variant: usize, script: &Script, language: Language) -> String {
        script.whole_program(self.given(variant), language)
    }
}

fn check_game(topic: &Topic, boards: &Boards, game: &str) -> Result<(), Problem> {
    if game == boards.game {
        return Ok(());
    }
    let game = crate::text::excerpt(game);
    Err(Problem::new("conflicting-options", say::wrong_game(topic.name, boards.game, game)))
}

fn record_of(options: &Options, moves: &str) -> Result<Record, Problem> {
    let (recipe, moves) = (Recipe::read(options)?, moves.to_owned());
    Ok(Record::of_moves(recipe, moves))
}
