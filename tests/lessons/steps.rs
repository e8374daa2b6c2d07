//! What holds for every step of every lesson.

use crate::Run;
use glass_arcade::Language;
use glass_arcade::internals::learn::lessons::{Listing, Step, TOPICS};
use glass_arcade::internals::scene::Form;

/// Every variant of every lesson, on its example and on the boards of two seeds.
fn runs() -> Vec<Run> {
    let mut runs = Vec::new();
    for topic in TOPICS {
        for variant in topic.variants {
            let seeds = if variant.name.ends_with("empty") {
                &[""][..]
            } else {
                &["", "&seed=1", "&seed=甲"]
            };
            for seed in seeds {
                let query = format!("lesson={}&variant={}{seed}", topic.name, variant.name);
                runs.push(Run::of(&query));
                runs.extend(variant.bug.map(|_| Run::of(&query).mended()));
            }
        }
    }
    runs
}

/// All the writing in a step's picture.
pub fn texts(step: &Step) -> Vec<String> {
    let text =
        |form: &Form| if let Form::Text(_, _, text) = form { Some(text.clone()) } else { None };
    step.scene.shapes.iter().filter_map(|shape| text(&shape.form)).collect()
}

#[test]
fn every_step_has_one_line_a_sentence_and_a_steady_picture() {
    for run in runs() {
        let steps = run.steps();
        assert_eq!(run.note(), "");
        for language in [Language::English, Language::Chinese] {
            let listing = Listing::cut(run.source(), run.fixed, language);
            for step in &steps {
                let named = listing.lines.iter().filter(|line| Listing::is_named(line, step.line));
                assert_eq!(named.count(), 1, "{:?} in\n{}", step.line, run.source());
                assert!(!step.sentence.get(language).is_empty());
                assert!(!step.scene.shapes.is_empty());
                assert_eq!(step.bounds, steps[0].bounds);
            }
        }
    }
}

#[test]
fn back_and_then_step_returns_to_the_same_picture() {
    let whole =
        |step: Step| (step.line, step.sentence, step.variables, step.items, step.scene.shapes);
    for run in runs() {
        let length = run.whole().length;
        for index in [1, length / 2, length - 1] {
            let first = whole(run.step(index));
            assert_ne!(whole(run.step(index - 1)), first);
            assert_eq!(whole(run.step(index)), first);
        }
    }
}

#[test]
fn a_listing_has_only_c_in_one_language() {
    for variant in TOPICS.iter().flat_map(|topic| topic.variants) {
        let [english, chinese] = [Language::English, Language::Chinese]
            .map(|language| Listing::cut(variant.source, false, language).lines);
        for (english, chinese) in english.iter().zip(&chinese) {
            assert!(english.is_ascii() && !english.starts_with('#'), "{english}");
            assert_eq!(english.contains("//"), english != chinese, "{english}");
        }
    }
}

#[test]
fn a_late_step_of_a_long_run_holds_no_more_than_the_board_needs() {
    let long_runs = [
        "lesson=lay-mines&rows=30&cols=30&mines=899&seed=1",
        "lesson=flood-fill&rows=30&cols=30&mines=1&start=open&seed=1",
        "lesson=carve-maze&rows=31&cols=41&carve=wilson&seed=1",
        "lesson=find-path&rows=31&cols=41&variant=breadth-first&seed=1",
    ];
    for run in long_runs.map(Run::of) {
        let length = run.whole().length;
        assert!(length > 500 && run.note().is_empty());
        for step in [run.step(length / 2), run.last()] {
            assert!(step.items.len() <= 14 && step.scene.shapes.len() < 10 * 900);
        }
    }
}
