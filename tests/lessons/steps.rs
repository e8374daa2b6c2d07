//! What holds for every step and every question of every lesson.

use crate::{Run, is_bare, said, texts, value};
use glass_arcade::Language::{Chinese, English};
use glass_arcade::internals::learn::lessons::{Step, TOPICS, words};
use glass_arcade::internals::task::{Budget, finish};

/// Every variant of every lesson but the one long search, on its example and on a seed's board.
fn runs() -> impl Iterator<Item = (String, Run)> {
    let variants =
        TOPICS.iter().flat_map(|topic| topic.variants.iter().map(|it| (topic.name, it.name)));
    let queries = variants.filter(|it| it.1 != "plain-empty").flat_map(|(lesson, variant)| {
        ["", "&seed=甲"].map(|seed| format!("lesson={lesson}&variant={variant}{seed}"))
    });
    queries.map(|query| (query.clone(), Run::of(&query)))
}

#[test]
fn every_step_has_a_sentence_and_a_steady_picture_and_is_the_same_on_the_way_back() {
    let whole = |step: &Step| {
        (
            step.line,
            step.sentence.clone(),
            step.variables.clone(),
            step.items.clone(),
            step.scene.shapes.clone(),
        )
    };
    for (query, run) in runs() {
        let steps = run.steps();
        assert_eq!(run.note(), "");
        assert!(
            query.contains("bug-hunt") || run.failure().is_none(),
            "{query}: {:?}",
            run.failure()
        );
        for step in &steps {
            assert!(!is_bare(step) && !step.scene.shapes.is_empty(), "{query}: {}", step.code);
            assert_ne!(step.sentence.get(Chinese), said(step));
            assert_eq!(step.bounds, steps[0].bounds, "{query}");
        }
        for index in [steps.len() / 2, 1] {
            assert!(whole(&run.step(index)) == whole(&steps[index]), "{query}");
            assert!(whole(&steps[index - 1]) != whole(&steps[index]), "{query}");
        }
    }
}

#[test]
fn every_lesson_asks_what_its_next_step_shows() {
    for (query, run) in runs().filter(|(query, _)| !query.contains("bug-hunt")) {
        let questions = finish(run.lesson.questions(&mut Budget::unlimited()));
        assert!((1..=3).contains(&questions.len()), "{query}");
        for question in questions {
            let right = question.choices.iter().filter(|choice| question.is_right(choice));
            assert!(right.count() == 1 && question.choices.len() > 1, "{query}: {question:?}");
            let next = run.step(question.step + 1);
            let shown = said(&next).replace(", ", ",").replace('−', "-");
            let shows_answer = match &*question.answer {
                "yes" => ["is free", "dig through", "Open it"].iter().any(|it| shown.contains(it)),
                "no" => shown.contains("Try again") || shown.contains("stays"),
                answer => {
                    let mut values = next
                        .items
                        .iter()
                        .map(|it| &it.value)
                        .chain(next.variables.iter().map(|it| &it.1));
                    shown.contains(answer) || values.any(|value| value == answer)
                }
            };
            assert!(shows_answer, "{query}: {question:?} before {shown}");
        }
    }
}

#[test]
fn marks_and_sentences_match_one_another() {
    let mut unused: Vec<_> = words::sentences().collect();
    for variant in TOPICS.iter().flat_map(|topic| topic.variants) {
        let marks = variant.source.lines().filter_map(|line| line.trim().strip_prefix("//@ "));
        for mark in marks.map(|mark| mark.split(" = ").next().unwrap()) {
            let mut values = 0;
            for word in mark.rsplit(' ') {
                let Some(name) = word.strip_suffix(':') else {
                    values += 1;
                    continue;
                };
                let found: Vec<_> = words::sentences().filter(|it| it.0 == name).collect();
                assert_eq!(found.len(), 1, "{name}");
                let parameters = found[0].1.rsplit('\0').next().unwrap().split_whitespace();
                assert_eq!(parameters.count(), std::mem::take(&mut values), "{mark}");
                unused.retain(|it| it.0 != name);
            }
        }
    }
    assert_eq!(unused, []);
}

#[test]
fn a_listing_has_only_c_in_one_language_and_every_call_in_it_can_be_opened() {
    const KNOWN: &str = "if for while return rand srand time printf scanf free malloc sizeof";
    for variant in TOPICS.iter().flat_map(|topic| topic.variants) {
        let listing = variant.listing(English);
        for (english, chinese) in listing.lines().zip(variant.listing(Chinese).lines()) {
            assert!(english.is_ascii() && !english.contains(['#', '@']), "{english}");
            assert_eq!(english.contains("//"), english != chinese, "{english}");
        }
        let functions = variant.script(None, English).functions(English);
        let code: String = listing.lines().map(|line| line.split("//").next().unwrap()).collect();
        for before in code.split('(').rev().skip(1) {
            let name = before.rsplit(|it: char| !it.is_alphanumeric() && it != '_').next().unwrap();
            let is_own =
                listing.lines().any(|it| !it.starts_with(' ') && it.contains(&format!("{name}(")));
            let is_opened = functions.iter().any(|it| it.0 == name && it.1.ends_with("\n}"));
            assert!(name.is_empty() || is_own || is_opened || KNOWN.contains(name), "{name}");
        }
    }
}

#[test]
fn the_largest_boards_run_to_their_end_and_a_long_store_shows_both_its_ends() {
    for query in [
        "lesson=lay-mines&rows=30&cols=30&mines=899&seed=1",
        "lesson=flood-fill&rows=30&cols=30&mines=1&start=open&seed=1",
        "lesson=flood-fill&rows=30&cols=30&mines=1&start=open&seed=1&variant=queue",
        "lesson=carve-maze&rows=31&cols=41&carve=wilson&seed=1",
        "lesson=carve-maze&rows=31&cols=41&carve=kruskal&seed=1",
        "lesson=find-path&rows=31&cols=41&variant=a-star&seed=1",
    ] {
        let run = Run::of(query);
        assert!(run.length() > 400 && run.failure().is_none(), "{query}: {:?}", run.failure());
        let step = run.step(run.length() / 2);
        assert!(step.items.len() <= 11 && step.scene.shapes.len() < 10 * 900);
        if query.ends_with("queue") {
            assert_eq!(step.items[0].label, value(&step, "front").to_string());
            assert_eq!(step.items.last().unwrap().label, (value(&step, "back") - 1).to_string());
        }
    }
}

#[test]
fn what_a_sentence_names_is_what_the_picture_shows() {
    let five = Run::of("lesson=win-check&rows=7&cols=7&line=5&opponent=human&seed=1");
    assert_eq!(value(&five.step(0), "need"), 5);
    assert!(!five.lesson.topic.variants[0].listing(English).contains("need = "));

    let values = |step: &Step| step.items.iter().map(|it| it.value.clone()).collect::<Vec<_>>();
    let ring = Run::of("lesson=snake-move&variant=ring").steps();
    let unwritten = ring.windows(2).filter(|pair| said(&pair[1]).contains("nothing is written"));
    assert!(unwritten.map(|pair| assert_eq!(values(&pair[0]), values(&pair[1]))).count() > 2);

    let wilson = Run::of("lesson=carve-maze&variant=wilson").steps();
    let loops = wilson.windows(2).filter(|pair| said(&pair[1]).contains("erases the loop"));
    assert!(
        loops.map(|pair| assert!(pair[1].scene.shapes.len() < pair[0].scene.shapes.len())).count()
            > 2
    );

    for step in Run::of("lesson=find-path&variant=depth-first").steps() {
        for item in step.items.iter().filter(|item| item.is_current) {
            assert!(said(&step).starts_with(&format!("Cell {} ", item.value)));
        }
    }

    let kruskal = Run::of("lesson=carve-maze&variant=kruskal");
    let labels = texts(&kruskal.step(kruskal.length() - 2));
    assert!((0..24).all(|room| labels.contains(&room.to_string())));
}
