//! `arcade course`: the stages of the courses, their files, and their checks.

use super::c::files::{find_header, read};
use super::output::{Failure, Output, cannot_write};
use super::words as say;
use crate::json::Json;
use crate::learn::course::{Block, COURSES, Course, Report, Stage, Tests};
use crate::learn::workshop::{Document, Program, intake};
use crate::task::{Budget, finish};
use crate::text::{Language, Problem, Text};
use clap::Args;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

#[derive(Args)]
pub struct CourseCall {
    /// A course. Without a stage, its stages are listed
    course: Option<String>,
    /// A stage's name or number. Without more, it is explained
    stage: Option<String>,
    /// The files to check. Headers are found beside them, and may also be listed
    #[arg(value_name = "FILE", conflicts_with_all = ["starter", "solution"])]
    files: Vec<PathBuf>,
    /// Write the stage's starter into this folder
    #[arg(long, value_name = "DIR", requires = "stage", conflicts_with = "solution")]
    starter: Option<PathBuf>,
    /// Write the stage's solution into this folder
    #[arg(long, value_name = "DIR", requires = "stage")]
    solution: Option<PathBuf>,
}

pub fn run(call: &CourseCall, output: Output) -> Result<ExitCode, Failure> {
    let (Some(course), Some(stage)) = (&call.course, &call.stage) else {
        return list(call.course.as_deref(), output).map(|()| ExitCode::SUCCESS);
    };
    let stage = Stage::find(course, stage).map_err(Failure::Call)?;
    match (&call.starter, &call.solution) {
        (Some(folder), _) => write(&stage.starter(output.language), folder, output)?,
        (_, Some(folder)) => write(&stage.solution(output.language), folder, output)?,
        _ if call.files.is_empty() => explain(stage, output)?,
        _ => return check(stage, &call.files, output),
    }
    Ok(ExitCode::SUCCESS)
}

fn list(course: Option<&str>, output: Output) -> Result<(), Failure> {
    let chosen = course.map(Course::find).transpose().map_err(Failure::Call)?;
    let courses = chosen.map_or(COURSES.to_vec(), |course| vec![course]);
    for stage in courses.into_iter().flat_map(Course::stages) {
        if output.json {
            output.line(Json::Object(fields(stage, output.language)))?;
        } else {
            let names =
                format!("{:<11}{:>2} {:<10}", stage.course.name, stage.number(), stage.name());
            let topics = Text::list(stage.topics().iter().map(|topic| (topic.title)()));
            output.say(&say::listed_stage(names, stage.title(), topics))?;
        }
    }
    Ok(())
}

fn fields(stage: Stage, language: Language) -> Vec<(&'static str, Json)> {
    vec![
        ("course", Json::text(stage.course.name)),
        ("stage", Json::text(stage.name())),
        ("title", Json::text(stage.title().get(language))),
        ("topics", Json::rows(stage.topics().iter().map(|it| it.name.to_owned()).collect())),
    ]
}

fn explain(stage: Stage, output: Output) -> Result<(), Failure> {
    let exercise = stage.exercise(output.language);
    let written = |block: &Block| match block {
        Block::Prose(text) | Block::Task(text) | Block::Code(text) => {
            text.get(output.language).into()
        }
        Block::Picture(picture) => picture.lines().join("\n"),
    };
    let text = exercise.statement.iter().map(written).collect::<Vec<String>>().join("\n\n");
    if !output.json {
        return output.line(format!("{}\n\n{text}", exercise.title.get(output.language)));
    }
    let hints = Json::rows(exercise.hints.iter().map(written).collect());
    let mut fields = fields(stage, output.language);
    fields.extend([("text", Json::String(text)), ("hints", hints)]);
    output.line(Json::Object(fields))
}

/// A file that is there already may be the learner's work, so then nothing is written.
fn write(program: &Program, folder: &Path, output: Output) -> Result<(), Failure> {
    let paths: Vec<PathBuf> = program.files.iter().map(|file| folder.join(&file.name)).collect();
    let files = || paths.iter().zip(&program.files);
    for (path, file) in files() {
        if path.exists() && !fs::read(path).is_ok_and(|bytes| bytes == file.text.as_bytes()) {
            let text = say::would_overwrite(path.display().to_string());
            return Err(Failure::File(Problem::new("cannot-write", text)));
        }
    }
    fs::create_dir_all(folder).map_err(|error| cannot_write(folder.display(), &error))?;
    for (path, file) in files() {
        fs::write(path, &file.text).map_err(|error| cannot_write(path.display(), &error))?;
    }
    let names: Vec<String> = paths.iter().map(|path| path.display().to_string()).collect();
    match output.json {
        true => output.line(Json::Object(vec![("files", Json::rows(names))])),
        false => output.line(names.join("\n")),
    }
}

fn read_program(paths: &[PathBuf]) -> Result<Program, Failure> {
    let mut program = Program::default();
    for path in paths {
        let file = read(path)?;
        let name = file.name.rsplit(['/', '\\']).next().unwrap_or_default();
        program.files.push(Document::read(name, &file.bytes));
    }
    program.check().map_err(Failure::File)?;
    while let Err(problems) = program.compile()
        && let Some(name) = problems.iter().find_map(intake::missing_header)
        && program.place_of(&name).is_none()
        && let Some(bytes) =
            paths.iter().find_map(|it| find_header(&it.with_file_name(&name).to_string_lossy()))
    {
        program.files.push(Document::read(&name, &bytes));
    }
    Ok(program)
}

fn check(stage: Stage, paths: &[PathBuf], output: Output) -> Result<ExitCode, Failure> {
    let program = read_program(paths)?;
    let report = finish(Tests::Stage(stage).check(&program, "", &mut Budget::unlimited()));
    let told = match output.json {
        true => output.line(report.to_json(output.language)),
        false => tell(&report, output),
    };
    // A closed pipe must not turn a failure into a success.
    if report.passed() { told.map(|()| ExitCode::SUCCESS) } else { Ok(ExitCode::FAILURE) }
}

/// Every check, and all about the first that failed.
fn tell(report: &Report, output: Output) -> Result<(), Failure> {
    for check in &report.checks {
        let name = &check.name;
        output.say(&if check.failure.is_none() {
            say::check_passed(name)
        } else {
            say::check_failed(name)
        })?;
    }
    if let Some(failure) = report.first_failure() {
        output.line(format!("\n{}", failure.message.get(output.language)))?;
        if let Some(case) = &failure.case {
            output.line(format!("\n{}", case.call))?;
        }
        for (label, picture) in [failure.given_pictures(), failure.result_pictures()].concat() {
            output.say(&label)?;
            picture.lines().iter().try_for_each(|it| output.line(format!("    {it}")))?;
        }
    }
    output.line("")?;
    output.say(&say::checks_passed(report.count_passed(), report.checks.len()))
}
