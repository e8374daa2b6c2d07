//! What each game says about its own set-ups holds.

use crate::support::{deal, english, recipe, recipes, refusal, showcase};
use glass_arcade::internals::catalog::GAMES;
use glass_arcade::internals::game::{Declaration, Kind, Options, Values};
use glass_arcade::internals::play::{Recipe, Record, Session};
use glass_arcade::internals::task::finish;

fn read(kind: &Kind, options: &Options) -> Recipe {
    recipe(&options.clone().with("game", kind.name).to_query()).unwrap()
}

/// The fields of each mode of the form, with what they hold at first.
fn for_every_mode(check: impl Fn(&Kind, &[&dyn Declaration], Options)) {
    for &kind in GAMES {
        let shown = kind.modes.iter().filter(|mode| mode.label.is_some()).map(|mode| mode.options);
        for of_mode in shown.chain(kind.modes.is_empty().then_some(&[][..])) {
            let fields = [of_mode, kind.options].concat();
            let values = fields.iter().map(|field| (field.name(), field.describe().suggested));
            let filled = values.filter(|(_, value)| !value.is_empty());
            check(kind, &fields, filled.fold(Options::default(), |all, it| all.with(it.0, it.1)));
        }
    }
}

#[test]
fn a_forms_defaults_deal_a_game_and_are_kept() {
    for_every_mode(|kind, _, suggested| {
        let full = deal(read(kind, &suggested)).recipe().options();
        // An option that came after its game's release is left out while it has its default.
        let kept = suggested.only(&full.iter().map(|(name, _)| name).collect::<Vec<_>>());
        assert_eq!(full.clone().and(&kept), full);
        assert_eq!(read(kind, &kept).options(), full);
    });
}

#[test]
fn a_form_offers_what_its_game_allows() {
    for_every_mode(|kind, fields, suggested| {
        for field in fields {
            let with =
                |value: &dyn ToString| suggested.clone().with(field.name(), value.to_string());
            let too_much = match &field.describe().values {
                Values::Words(choices) => {
                    choices.iter().for_each(|(word, _)| drop(read(kind, &with(word))));
                    "other".to_owned()
                }
                Values::Levels(_) => {
                    (1..=kind.levels()).for_each(|level| drop(read(kind, &with(&level))));
                    (kind.levels() + 1).to_string()
                }
                Values::Numbers { max, step, .. } => (max + step).to_string(),
                Values::Text => continue,
            };
            let problem = refusal(kind.set_up(&with(&too_much)));
            assert!(english(&problem).starts_with(&format!("{}={too_much} ", field.name())));
        }
    });
}

#[test]
fn a_showcase_can_be_played_and_is_always_the_same() {
    for &kind in GAMES {
        let board = || {
            let recipe = Recipe::read(&Options::from_query(&showcase(kind))).unwrap();
            let record = Record { moves: kind.showcase.1.to_owned(), ..deal(recipe).record() };
            finish(Session::replay(record, "")).unwrap().game().board()
        };
        assert_eq!(board(), board(), "the showcase of {} needs a seed", kind.name);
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
        let switch = setup.switch.iter().map(|(_, offer)| offer);
        let offers = setup.after_win.iter().chain(&setup.after_loss).chain(switch);
        for changes in offers.map(|offer| &offer.changes).chain([&setup.common_board]) {
            assert_eq!(deal(recipe.next(changes).unwrap()).moves(), 0);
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
        assert_eq!(recipe(query).unwrap().setup.options.to_query(), full);
    }
}
