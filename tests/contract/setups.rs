//! What each game says about its own set-ups holds.

use crate::support::{deal, english, recipe, recipes, refusal, showcase};
use glass_arcade::internals::games::{Control, Field, Kind, Options, Status};
use glass_arcade::internals::play::{GAMES, Recipe, Record, Session};
use glass_arcade::internals::task::finish;

fn read(kind: &dyn Kind, options: &Options) -> Recipe {
    recipe(&options.clone().with("game", kind.name()).to_query()).unwrap()
}

/// The fields of each mode of the form, with what they hold at first.
fn for_every_mode(check: impl Fn(&dyn Kind, &[&Field], Options)) {
    for &kind in GAMES {
        let form = kind.form();
        for mode in &form.modes {
            let fields: Vec<&Field> = mode.fields.iter().chain(&form.fields).collect();
            let filled = fields.iter().filter(|field| !field.usual.is_empty());
            let usual = filled.fold(Options::default(), |all, it| all.with(it.name, it.usual));
            check(kind, &fields, usual);
        }
    }
}

#[test]
fn a_forms_defaults_deal_a_game_and_are_kept() {
    for_every_mode(|kind, _, usual| {
        let full = deal(read(kind, &usual)).recipe().options();
        assert_eq!(full.clone().and(&usual), full);
    });
}

#[test]
fn a_form_offers_what_its_game_allows() {
    for_every_mode(|kind, fields, usual| {
        for field in fields {
            let with = |value: &dyn ToString| usual.clone().with(field.name, value.to_string());
            let too_much = match &field.control {
                Control::Choice(choices) => {
                    choices.iter().for_each(|(word, _)| drop(read(kind, &with(word))));
                    "other".to_owned()
                }
                Control::Level => {
                    (1..=kind.levels()).for_each(|level| drop(read(kind, &with(&level))));
                    (kind.levels() + 1).to_string()
                }
                Control::Number { range, step } => (range.end() + step).to_string(),
            };
            let problem = refusal(kind.setup(&with(&too_much)));
            assert!(english(&problem).starts_with(&format!("{}={too_much} ", field.name)));
        }
    });
}

#[test]
fn a_showcase_can_be_played_and_is_always_the_same() {
    for &kind in GAMES {
        let board = || {
            let recipe = Recipe::read(&Options::from_query(&showcase(kind))).unwrap();
            let record = Record { moves: kind.showcase().1.to_owned(), ..deal(recipe).record() };
            finish(Session::replay(record, "")).unwrap().game().board()
        };
        assert_eq!(board(), board());
    }
}

#[test]
fn full_options_read_back_as_themselves() {
    for recipe in recipes() {
        let link = Options::from_link(&recipe.options().to_link());
        assert_eq!(Recipe::read_strictly(&link).unwrap().options(), recipe.options());
    }
}

#[test]
fn whatever_a_setup_offers_can_be_dealt() {
    for recipe in recipes() {
        let setup = &recipe.setup;
        let offers = [Status::Won, Status::Lost].into_iter().flat_map(|end| setup.offers(end));
        let offers = offers.chain(setup.switch().map(|(_, offer)| offer));
        let common = setup.options().and(&setup.common_board());
        for options in offers.map(|offer| offer.options).chain([common]) {
            assert!(deal(read(recipe.kind, &options)).game().size().count() > 0);
        }
    }
}

#[test]
fn the_defaults_are_those_of_the_manual() {
    let defaults = [
        ("game=mines", "level=1&start=safe"),
        ("game=mines&board=*./..", "board=%2A.%2F..&start=any"),
        ("game=snake", "rows=18&cols=28&speed=4&walls=solid"),
        ("game=tictactoe", "rows=3&cols=3&line=3&opponent=fair&first=player"),
        ("game=tictactoe&rows=4&cols=9", "rows=4&cols=9&line=4&opponent=fair&first=player"),
        ("game=tictactoe&rows=9&cols=9", "rows=9&cols=9&line=5&opponent=fair&first=player"),
        ("game=maze", "rows=21&cols=31&food=20&carve=backtracker"),
        ("game=maze&rows=5&cols=5", "rows=5&cols=5&food=2&carve=backtracker"),
    ];
    for (query, full) in defaults {
        assert_eq!(recipe(query).unwrap().setup.options().to_query(), full);
    }
}
