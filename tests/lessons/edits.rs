//! An edited listing: the picture follows it, and whatever goes wrong is explained.

use crate::{Run, said, texts};
use glass_arcade::Language::English;
use glass_arcade::internals::board::Random;
use glass_arcade::internals::learn::lessons::{Extent, TOPICS};
use glass_arcade::internals::task::{Budget, finish};

const FLOOD: &str = "lesson=flood-fill";

#[test]
fn the_picture_and_the_cost_follow_an_edit() {
    let downward = Run::edited(FLOOD, &["int y = r - 1 ==> int y = r"]);
    assert!(texts(&downward.last()).len() < texts(&Run::of(FLOOD).last()).len());
    assert_ne!(downward.cost(), Run::of(FLOOD).cost());
    let twenty = Run::edited("lesson=random", &["% 6 + 1 ==> % 2 + 20"]).last();
    assert_eq!(texts(&twenty).iter().filter(|it| ["20", "21"].contains(&it.as_str())).count(), 15);
}

#[test]
fn a_line_keeps_its_sentence_until_its_code_changes() {
    let sentences = |run: Run| run.steps().iter().map(|it| said(it).to_owned()).collect::<Vec<_>>();
    let tidied = ["opened[r][c] = 1; ==> \n\topened[r][c]=1; // mine\n"];
    assert_eq!(sentences(Run::edited(FLOOD, &tidied)), sentences(Run::of(FLOOD)));
    let changed = Run::edited("lesson=random", &["137 ==> 139"]);
    assert_eq!(said(&changed.step(2)), "This runs: state = (state * 139 + 136) % 10007;");
    assert_eq!(Run::edited("lesson=snake-move", &["body[i - 1] ==> next"]).cost(), "");
}

#[test]
fn a_crash_and_an_endless_run_are_explained_at_the_last_step() {
    for (change, words) in [
        ("opened[r][c] = 1 ==> opened[r][c + 99] = 1", "Line 2: opened[2][102] is outside"),
        ("opened[r][c] = 1 ==> r /= 0 * c", "Line 2:"),
        ("opened[r][c] = 1; ==> while (1) {}", "never ends"),
        ("opened[r][c] = 1; ==> for (;;) printf(\"on and on\\n\");", "never ends"),
        ("opened[r][c] = 1; ==> reveal(r, c);", "going to overflow"),
        ("opened[r][c] = 1; ==> for (;;) getchar();", "waits for input"),
    ] {
        let run = Run::edited(FLOOD, &[change]);
        assert!(said(&run.last()).contains(words), "{change}: {}", said(&run.last()));
        assert!(run.last().line.is_some() && run.cost().is_empty());
    }
}

#[test]
fn no_edit_makes_a_picture_panic() {
    const NUMBERS: [&str; 6] = ["0", "-1", "2", "47", "9000", "2147483647"];
    let mut random = Random::new("edits");
    for topic in TOPICS {
        let lesson = Run::of(&format!("lesson={}", topic.name)).lesson;
        for (index, variant) in
            topic.variants.iter().enumerate().filter(|it| !it.1.name.ends_with("empty"))
        {
            let (listing, budget) = (variant.listing(English), &mut Budget::unlimited());
            let watched = variant.script(None, English).setting("watch").unwrap_or("rows");
            let names: Vec<_> = watched
                .split(' ')
                .chain(["rows", "cols"])
                .map(|it| it.trim_matches('\''))
                .collect();
            for _ in 0..8 {
                let mut lines: Vec<_> = listing.lines().map(str::to_owned).collect();
                let (name, number) = (random.pick(&names).unwrap(), random.pick(&NUMBERS).unwrap());
                lines.insert(random.below(lines.len()), format!("{name} = {number};"));
                let edit = lines.join("\n");
                if let Ok(mut run) =
                    finish(lesson.run(index, Some(&edit), Extent::Stops(40), budget))
                {
                    for at in (0..run.length()).step_by(3).chain([run.length() - 1]) {
                        assert!(!run.step(at).sentence.is_empty(), "{edit}");
                    }
                }
            }
            for whole in ["", "int x;", "}", "/*", "int main(void) { return 0; }"] {
                if let Ok(mut run) = finish(lesson.run(index, Some(whole), Extent::Whole, budget)) {
                    assert!(!run.step(0).sentence.is_empty());
                }
            }
        }
    }
}
