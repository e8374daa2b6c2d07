//! What can be typed after `arcade`. The comments on the fields are the text of `--help`.

use super::output::{Failure, Output};
use super::words as say;
use crate::catalog::GAMES;
use crate::classroom::documents::{ENCODINGS, encoding_named};
use crate::game::{Declaration, Options};
use crate::play::MAX_MOVES;
use crate::play::daily;
use crate::text::{Language, Problem, Text, excerpt};
use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, Parser, value_parser};
use std::env;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

fn examples() -> String {
    let game = GAMES[0].name;
    format!(
        "Examples:
  arcade                                 choose from a menu
  arcade play {game} seed=7
  arcade run {game} --games 20 --bot ./mybot
  arcade check class.csv game={game} seed=7 --output marks.csv"
    )
}

/// A line a game, with its modes as alternatives, and then what applies in all of them.
fn game_options() -> String {
    let names = |options: &[&dyn Declaration]| {
        options.iter().map(|option| option.name()).collect::<Vec<_>>().join(" ")
    };
    let mut help = format!(
        "Games and their options:
  {:<11}seed",
        "all"
    );
    for kind in GAMES {
        let modes: Vec<String> = kind.modes.iter().map(|mode| names(mode.options)).collect();
        let mut parts = vec![modes.join(", or "), names(kind.options)];
        parts.retain(|part| !part.is_empty());
        help += &format!(
            "
  {:<11}{}",
            kind.name,
            parts.join("; ")
        );
    }
    help
}

fn analysis_options() -> String {
    let mut help = "Games with board files, and their options:".to_owned();
    for kind in GAMES {
        if let Some(analyzer) = &kind.terminal.analyzer {
            help += format!(
                "
  {:<11}{}",
                kind.name,
                analyzer.options.join(" ")
            )
            .trim_end();
        }
    }
    help
}

/// The games of a first C course, in the terminal
#[derive(Parser)]
#[command(name = "arcade", version, after_help = examples())]
pub struct Call {
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
    /// Write each result as one line of JSON
    #[arg(long, global = true)]
    pub json: bool,
    /// The language of messages: en or zh [default: from the locale]
    #[arg(long, global = true, value_name = "TAG")]
    lang: Option<String>,
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Play a game from typed moves
    #[command(after_help = game_options())]
    Play(GameCall),
    /// Replay a record and show how the game stands at its end
    Replay {
        /// A record or a link to one, or - to read it from standard input
        record: String,
    },
    /// Print the boards of seeds 1 to N
    #[command(after_help = game_options())]
    Deal {
        #[command(flatten)]
        game: GameCall,
        /// How many boards [default: 1]
        #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
        count: Option<u32>,
    },
    /// Solve the board in a file
    #[command(after_help = analysis_options())]
    Analyze(AnalyzeCall),
    /// Let the built-in player, or your own bot, play a series of games
    #[command(after_help = game_options())]
    Run(RunCall),
    /// Check the records that a class handed in, and write CSV
    Check(CheckCall),
    /// Mark the hand-ins for an assignment, or a folder of C files
    Mark(super::mark::MarkCall),
    /// Run a C program, such as a console game for Windows, and explain its mistakes
    C(super::c::CCall),
    /// List the stages of the C courses, write a stage's files, or check your own
    Course(super::course::CourseCall),
}

#[derive(Args)]
pub struct GameCall {
    /// One of the games below
    game: String,
    /// The game's options, such as level=3
    #[arg(value_name = "NAME=VALUE")]
    words: Vec<String>,
}

#[derive(Args)]
pub struct AnalyzeCall {
    /// One of the games below
    pub game: String,
    /// The board, or - for standard input
    pub file: PathBuf,
    /// What the file does not say
    #[arg(value_name = "NAME=VALUE")]
    pub words: Vec<String>,
}

#[derive(Args)]
pub struct RunCall {
    #[command(flatten)]
    pub game: GameCall,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    pub games: u32,
    /// The seed of the first game. The others count on from it
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub first_seed: u64,
    /// A .c file for the C machine, or a command that runs with your own rights, to play in place of the built-in player
    #[arg(long, value_name = "COMMAND")]
    pub bot: Option<String>,
    /// A bot's time for a move. Its first move gets twice as long
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    pub timeout: Duration,
    /// A game that is unfinished after so many moves is lost [default: grows with the board]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=MAX_MOVES as i64))]
    pub max_moves: Option<u32>,
    /// Keep the record of each game in this file, one a line
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(file_to_write))]
    pub records: Option<PathBuf>,
    /// Write the results to this file, in UTF-8
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(file_to_write))]
    pub output: Option<PathBuf>,
}

fn seconds(typed: &str) -> Result<Duration, &'static str> {
    let seconds = typed.parse().ok().filter(|seconds| (0.01..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("it must be a number from 0.01 to 3600")
}

fn encoding(label: &str) -> Result<&'static str, String> {
    encoding_named(label).ok_or_else(|| format!("choose one of {}", ENCODINGS.join(", ")))
}

/// Elsewhere `-` is standard input, so nobody who types it wants a file of that name.
pub fn file_to_write(path: PathBuf) -> Result<PathBuf, &'static str> {
    if path.as_os_str() == "-" { Err("it must be the name of a file") } else { Ok(path) }
}

#[derive(Args)]
pub struct CheckCall {
    /// A list, chat, mail, workbook, zip or folder with the records, or - for standard input
    pub file: PathBuf,
    /// More files, and the task that was set: game=GAME with its options, or its link
    #[arg(value_name = "TASK")]
    pub words: Vec<String>,
    /// The column of the names: a heading, a letter or a number. B+C joins two
    #[arg(long, value_name = "COLUMN", default_value = "", hide_default_value = true)]
    pub name_column: String,
    /// The column of the student IDs
    #[arg(long, value_name = "COLUMN", default_value = "", hide_default_value = true)]
    pub id_column: String,
    /// The encoding of text files, such as gbk, big5 or windows-1252 [default: worked out]
    #[arg(long, value_parser = encoding)]
    pub encoding: Option<&'static str>,
    /// Give a row for each pupil, with a mark for their best game
    #[arg(long, conflicts_with = "json")]
    pub by_pupil: bool,
    /// The address of an arcade, for a link to watch each game [default: that of the task's link]
    #[arg(long, value_name = "ADDRESS")]
    pub base: Option<String>,
    /// Write the table to this file: a workbook if it ends in .xlsx, or else CSV in UTF-8
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(file_to_write))]
    pub output: Option<PathBuf>,
}

impl Call {
    /// The tag that `--lang`, `lang=` or the locale gives, in that order.
    pub fn language(&self) -> Option<String> {
        let words = match &self.subcommand {
            Some(Subcommand::Play(game) | Subcommand::Deal { game, .. }) => &game.words[..],
            Some(Subcommand::Analyze(call)) => &call.words,
            Some(Subcommand::Run(call)) => &call.game.words,
            Some(Subcommand::Check(call)) => &call.words,
            _ => &[],
        };
        let option = words.iter().rev().find_map(|word| word.strip_prefix("lang="));
        let variables = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().flat_map(env::var);
        let mut tags = self.lang.clone().into_iter().chain(option.map(Into::into)).chain(variables);
        // Windows keeps its language elsewhere than in variables.
        tags.find(|tag| !tag.is_empty()).or_else(sys_locale::get_locale)
    }
}

impl GameCall {
    pub fn options(&self) -> Result<Options, Failure> {
        Ok(read_options(&self.words)?.with("game", &self.game))
    }
}

/// Reads `name=value` words. `lang` is left out, since [`Call::language`] has dealt with it.
pub fn read_options(words: &[String]) -> Result<Options, Failure> {
    let mut options = Options::default();
    for word in words {
        let no_pair = || Failure::Call(Problem::new("bad-option", say::not_a_pair(excerpt(word))));
        let (name, value) = word.split_once(['=', '＝']).ok_or_else(no_pair)?;
        options.set(name, value);
    }
    Ok(daily::dated(&options.without(&["lang"]), super::clock::today()))
}

/// Shows the help, the version, or what is wrong with the call.
pub fn report(error: &clap::Error) -> ExitCode {
    if error.use_stderr() && env::args_os().any(|word| word == "--json") {
        let problem = Problem::new("bad-call", Text::of(error.to_string().trim()));
        return Output { json: true, language: Language::English }.fail(Failure::Call(problem));
    }
    error.print().unwrap_or_default();
    ExitCode::from(if error.use_stderr() { 2 } else { 0 })
}
