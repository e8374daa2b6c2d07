//! `arcade analyze`: solves the board in a file.

use super::arguments::{AnalyzeCall, read_options};
use super::output::{Failure, Output};
use super::{games, input};
use crate::play::Recipe;
use crate::text::{Problem, Text, cli as say, excerpt};

pub fn run(call: &AnalyzeCall, output: Output) -> Result<(), Failure> {
    let options = read_options(&call.words)?.with("game", &call.game);
    let kind = Recipe::kind_in(&options).map_err(Failure::Call)?;
    let analyzer = games::tools_for(kind)?.analyzer.as_ref();
    let analyzer = analyzer.ok_or_else(|| games::unsupported(kind))?;
    if let Some((name, _)) = options.without(&["game"]).without(analyzer.options).iter().next() {
        let known = Text::list(analyzer.options.iter().chain(&["lang"]));
        let text = say::no_such_analysis_option(excerpt(name), kind.name(), known);
        return Err(Failure::Call(Problem::new("unknown-option", text)));
    }
    let bytes = input::read_file(&call.file, analyzer.max_bytes)?;
    let findings = (analyzer.analyze)(&bytes, &options).map_err(|problem| match problem.code {
        "bad-option" | "needs-mine-count" => Failure::Call(problem),
        _ => Failure::File(problem),
    })?;
    if output.json {
        return output.line(findings.json);
    }
    findings.lines.iter().try_for_each(|line| output.say(line))
}
