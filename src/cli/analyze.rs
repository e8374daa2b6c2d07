//! `arcade analyze`: solves the board in a file.

use super::arguments::{AnalyzeCall, read_options};
use super::input;
use super::output::{Failure, Output};
use super::words as say;
use crate::catalog::GAMES;
use crate::game::Kind;
use crate::json::Json;
use crate::play::Recipe;
use crate::text::{Problem, Text, excerpt};

pub fn run(call: &AnalyzeCall, output: Output) -> Result<(), Failure> {
    let options = read_options(&call.words)?.with("game", &call.game);
    let kind = Recipe::kind_in(&options).map_err(Failure::Call)?;
    let analyzer = kind.terminal.analyzer.as_ref().ok_or_else(|| unsupported(kind))?;
    if let Some((name, _)) = options.without(&["game"]).without(analyzer.options).iter().next() {
        let known = Text::list(analyzer.options.iter().chain(&["lang"]));
        let text = say::no_such_analysis_option(excerpt(name), kind.name, known);
        return Err(Failure::Call(Problem::new("unknown-option", text)));
    }
    let bytes = input::read_file(&call.file, analyzer.max_bytes)?;
    let findings = (analyzer.analyze)(&bytes, &options).map_err(|problem| {
        // The file is sound, but the options do not go with it.
        let is_call = problem.code == "bad-option" || problem.code.starts_with("needs-");
        if is_call { Failure::Call(problem) } else { Failure::File(problem) }
    })?;
    if output.json {
        return output.line(Json::Object(findings.json));
    }
    findings.lines.iter().try_for_each(|line| output.say(line))
}

/// The refusal of a game that has no board files.
fn unsupported(kind: &Kind) -> Failure {
    let others = GAMES.iter().filter(|kind| kind.terminal.analyzer.is_some()).map(|kind| kind.name);
    Failure::Call(Problem::new("no-analysis", say::no_analysis(kind.name, Text::list(others))))
}
