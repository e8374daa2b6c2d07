//! A lesson on a board.

use super::setting::Setting;
use super::topic::{Boards, Program};
use super::words as say;
use super::{Topic, Trace};
use crate::game::Options;
use crate::game::options::tidy;
use crate::play::{Recipe, Record};
use crate::text::{Problem, Text};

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
    program: Program,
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
        let program = (topic.prepare)(&mut setting).ok_or_else(unsuitable)?;
        let Setting { seed, note, variant, .. } = setting;
        Ok(Self {
            topic,
            seed,
            note,
            first_variant: variant,
            default_variant: variant,
            board: Options::default(),
            program,
        })
    }

    /// Runs a variant to its end, and draws the step with the index `wanted` if there is one.
    /// `fixed` runs a bug hunt's program with its bug mended.
    pub fn run(&self, variant: usize, fixed: bool, wanted: usize) -> Trace {
        let mut trace = Trace::new(&self.seed, fixed, wanted);
        (self.program)(variant, &mut trace);
        trace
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
