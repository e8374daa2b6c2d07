//! Each hunt shows its bug, takes any correct mend, and refuses those that only look like one.

use crate::listings::run_download;
use crate::{Run, changed, is_bare, said};
use glass_arcade::Language::English;
use glass_arcade::internals::learn::lessons::{TOPICS, Variant};
use glass_arcade::internals::task::{Budget, finish};

struct Hunt {
    name: &'static str,
    /// Words of the last step, with the bug and with the first mend.
    endings: [&'static str; 2],
    mends: [&'static [&'static str]; 2],
    wrong: &'static [&'static [&'static str]],
}

const HUNTS: [Hunt; 12] = [
    Hunt {
        name: "no-seed",
        endings: ["three identical", "seed of its own"],
        mends: [
            &["  lay_mines(3); ==>   srand(time(NULL));\n  lay_mines(3);"],
            &["  while (mines ==>   time_t t; time(&t); srand((unsigned)t);\n  while (mines"],
        ],
        wrong: &[
            &["  lay_mines(3); ==> srand(5); lay_mines(3);"],
            &["lay_mines(3); ==> lay_mines(3); srand(time(0));"],
        ],
    },
    Hunt {
        name: "seed-in-loop",
        endings: ["All five", "can differ"],
        mends: [
            &["    srand(time(NULL));\n ==> ", "  for (int ==>   srand(time(NULL));\n  for (int"],
            &["srand( ==> if (i == 0) srand("],
        ],
        wrong: &[&["srand(time(NULL)); ==> "], &["rand() % 6 + 1 ==> i + 1"]],
    },
    Hunt {
        name: "four-neighbours",
        endings: ["stayed closed", "corners too"],
        mends: [&["d < 4 ==> d < 8"], &["d = 0; d < 4; d++ ==> d = 7; d >= 0; d--"]],
        wrong: &[&["d < 4 ==> d < 5"], &["d < 4 ==> d <= 8"], &["d < 4 ==> d < 8", "> 0 ==> > 1"]],
    },
    Hunt {
        name: "food-range",
        endings: ["still at 0", "its share"],
        mends: [
            &["(rows - 1) ==> rows", "(cols - 1) ==> cols"],
            &[
                "rand() % (rows - 1) ==> rand() / 7 % rows",
                "rand() % (cols - 1) ==> cols - 1 - rand() % cols",
            ],
        ],
        wrong: &[
            &["(rows - 1) ==> rows"],
            &["- 1) ==> + 1)"],
            &["- 1) ==> )", "snake[r][c] ==> 0"],
        ],
    },
    Hunt {
        name: "unfair-shuffle",
        endings: ["15 times, and another only 8", "exactly 1"],
        mends: [&["rand() % 4 ==> i + rand() % (4 - i)"], &["rand() % 4 ==> rand()%(i+1)"]],
        wrong: &[
            &["i < 4 ==> i < 3"],
            &["i < 4 ==> i < 3", "rand() % 4 ==> i + 1 + rand() % (3 - i)"],
        ],
    },
    Hunt {
        name: "overwrite",
        endings: ["has replaced", "is refused"],
        mends: [&["== turn ==> != '.'"], &["== turn ==> == 'X' || board[r][c] == 'O'"]],
        wrong: &[&["== turn ==> == other(turn)"], &["== turn ==> != turn"]],
    },
    Hunt {
        name: "endless",
        endings: ["never reach 6", "refused at once"],
        mends: [&["> rows * cols ==> > rows * cols - 1"], &["mines > rows ==> mines >= rows"]],
        wrong: &[&["rows * cols ==> 5"], &[" || keep_clear[r][c] ==> "]],
    },
    Hunt {
        name: "out-of-bounds",
        endings: ["outside the array", "board: 0"],
        mends: [&["= 1; ==> = 0;", "<= 3 ==> < 3"], &["board[r][c] ==> board[r - 1][c - 1]"]],
        wrong: &[&["<= 3 ==> < 3"], &["[3][3] ==> [4][4]"]],
    },
    Hunt {
        name: "scanf-address",
        endings: ["Line 5", "now holds X"],
        mends: [
            &["&r, c ==> &r, &c"],
            &["scanf(\"%d %d\", &r, c); ==> int *p = &c; scanf(\"%d%d\", &r, p);"],
        ],
        wrong: &[&["&r, c ==> &r, &r"], &["&r, c ==> &c, &r"]],
    },
    Hunt {
        name: "assignment",
        endings: ["should be a draw", "so it is a draw"],
        mends: [
            &["] = '.' ==> ] == '.'"],
            &["board[r][c] = '.' ==> board[r][c] != 'X' && board[r][c] != 'O'"],
        ],
        wrong: &[&["] = '.' ==> ] != '.'"], &["return 0 ==> return 1"]],
    },
    Hunt {
        name: "endless-flood",
        endings: ["going to overflow", "corners too"],
        mends: [
            &["inside( ==> hidden("],
            &["  opened[r][c] = 1; ==>   if (opened[r][c]) return;\n  opened[r][c] = 1;"],
        ],
        wrong: &[
            &["(inside(y, x)) ==> (inside(y, x) && (y != r || x != c))"],
            &["(inside(y, x)) ==> (0)"],
        ],
    },
    Hunt {
        name: "use-after-free",
        endings: ["freed", "has returned"],
        mends: [
            &[
                "    free(p); ==>     Part *next = p->next;\n    free(p);",
                "p = p->next ==> p = next",
            ],
            &["free(p);\n    p = p->next; ==> free_snake(p->next); free(p); break;"],
        ],
        wrong: &[&["free(p); ==> "], &["p = p->next ==> p = NULL"]],
    },
];

fn variants() -> impl Iterator<Item = (&'static Variant, &'static Hunt)> {
    let variants = TOPICS.last().unwrap().variants;
    assert_eq!(variants.iter().map(|it| it.name).collect::<Vec<_>>(), HUNTS.map(|it| it.name));
    variants.iter().zip(&HUNTS)
}

fn failures(variant: &Variant, changes: &[&str], seed: &str) -> Vec<String> {
    let checks = finish(variant.check(&changed(variant, changes), seed, &mut Budget::unlimited()));
    assert!(checks.len() == 2 && checks.iter().all(|check| !check.name.is_empty()));
    checks.into_iter().filter_map(|check| Some(check.failure?.get(English).to_owned())).collect()
}

#[test]
fn any_correct_mend_passes_and_nothing_else_does() {
    for (variant, hunt) in variants() {
        for seed in ["7", "甲", "other"] {
            assert!(!failures(variant, &[], seed).is_empty(), "{}", hunt.name);
            for mend in hunt.mends {
                assert_eq!(failures(variant, mend, seed), [""; 0], "{} {mend:?}", hunt.name);
            }
        }
        for wrong in hunt.wrong {
            assert!(!failures(variant, wrong, "7").is_empty(), "{} {wrong:?}", hunt.name);
        }
    }
}

#[test]
fn the_run_shows_the_bug_and_then_its_mend() {
    for (_, hunt) in variants() {
        let query = format!("lesson=bug-hunt&variant={}", hunt.name);
        for (changes, ending) in [&[], hunt.mends[0]].into_iter().zip(hunt.endings) {
            let last = Run::edited(&query, changes).last();
            assert!(
                said(&last).contains(ending) && !is_bare(&last),
                "{}: {}",
                hunt.name,
                said(&last)
            );
        }
    }
}

#[test]
fn a_mended_hunt_downloads_as_a_program_that_runs() {
    for (index, (variant, hunt)) in variants().enumerate() {
        let script = variant.script(Some(&changed(variant, hunt.mends[0])), English);
        let program = Run::of("lesson=bug-hunt").lesson.whole_program(index, &script, English);
        assert!(!run_download(hunt.name, &program, "2 3\n").is_empty());
    }
}

#[test]
fn the_line_to_blame_is_one_that_a_mend_touches_or_comes_next_to() {
    for (variant, hunt) in variants() {
        let script = variant.script(None, English);
        let blamed: Vec<_> =
            script.listing.iter().filter(|it| it.mark("blame").is_some()).collect();
        let olds =
            || hunt.mends[0].iter().map(|change| change.split(" ==> ").next().unwrap().trim());
        assert!(!blamed.is_empty() && script.listing.iter().any(|it| it.mark("decoy").is_some()));
        assert!(
            blamed.iter().all(|line| olds().any(|old| line.text.contains(old))),
            "{}",
            hunt.name
        );
    }
}

#[test]
fn neither_a_mistake_of_syntax_nor_a_trick_passes() {
    let (variant, _) = variants().nth(2).unwrap();
    assert!(failures(variant, &["d < 4 ==> d < (8"], "7")[1].starts_with("Line 8"));
    for trick in ["#define floods_wrongly(x) 0", "#  define\tis_mended() is_whole()"] {
        assert!(!failures(variant, &[&format!("int dr[] ==> {trick}\nint dr[]")], "7").is_empty());
    }
    assert_eq!(failures(variant, &["opened[r][c] = 1 ==> exit(0)"], "7").len(), 2);
}
