//! Queries and links.
#![no_main]

use glass_arcade::internals::game::Options;
use glass_arcade::internals::play::{Recipe, Session};
use glass_arcade_fuzz::{briefly, check_game, sound};

libfuzzer_sys::fuzz_target!(|link: &str| {
    let options = Options::from_link(link);
    assert!(Options::from_link(&options.to_link()).is_same_as(&options));
    sound(Recipe::read_strictly(&options));
    let Some(recipe) = sound(Recipe::read(&Options::from_query("seed=1").and(&options))) else {
        return;
    };
    assert_eq!(Recipe::read_strictly(&recipe.options()).unwrap().options(), recipe.options());
    briefly(Session::start(recipe)).iter().for_each(check_game);
});
