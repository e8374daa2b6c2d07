//! Tabs, links and imports that part ways. A save gives way only to its own continuation.

use crate::tab::{Computer, FIRST_PUZZLE, MINES, TWO_PLAYERS, Tab, open};
use glass_arcade::internals::board::Random;
use glass_arcade::internals::catalog::GAMES;
use glass_arcade::internals::game::{Best, Options};
use glass_arcade::internals::play::controller::Request;
use glass_arcade::internals::play::store::{Save, Store};
use glass_arcade::internals::ui::kit::{Event, Platform};

const WIN: &str = "1 5;flag 1 1;flag 3 3;5 1";

fn store(computer: &Computer) -> Store {
    Store::on(computer.storage(), "arcade")
}

fn saves(computer: &Computer) -> Vec<Save> {
    GAMES.iter().flat_map(|kind| store(computer).saves(kind)).collect()
}

fn import(tab: &mut Tab, from: &Computer) {
    let data = store(from).export();
    tab.click("Settings").turn(|app| app.send(Event::File(data.as_bytes())));
}

#[test]
fn a_stale_tab_keeps_its_own_game_beside_the_win_and_neither_is_assisted() {
    let computer = Computer::default();
    let (mut one, mut stale) = (computer.open(MINES), computer.open(MINES));
    assert_eq!(one.play(WIN).state()["status"], "won");
    stale.play("5 1").shows("Both games are kept");
    for (tab, status) in [(&mut one, "won"), (&mut stale, "playing")] {
        tab.reload();
        assert_eq!(
            (&tab.state()["status"], &tab.state()["assisted"]),
            (&status.into(), &false.into())
        );
    }
    stale.play("1 5").shows("played before, so it sets no personal best");
}

#[test]
fn a_tab_that_comes_back_catches_up() {
    let computer = Computer::default();
    let (mut one, mut other) = (computer.open(TWO_PLAYERS), computer.open(TWO_PLAYERS));
    one.play("1 1;2 2");
    other.turn(|app| app.set_in_sight(true));
    assert_eq!(other.play("3 3").state()["moves"], 3);
    assert_eq!(saves(&computer).len(), 1);
}

#[test]
fn playing_on_from_an_old_link_keeps_the_further_game() {
    let mut tab = open(MINES);
    let link = format!("record={}", tab.play("1 5").record());
    tab.play("flag 1 1;flag 3 3");
    let mut second = tab.computer.open(&link);
    assert_eq!(second.play("flag 5 5").state()["assisted"], true);
    tab.reload();
    assert_eq!((&tab.state()["moves"], &tab.state()["assisted"]), (&3.into(), &false.into()));
}

#[test]
fn undoing_a_win_leaves_the_win() {
    let mut tab = open(MINES);
    tab.play(WIN).play("undo").reload();
    assert_eq!(tab.state()["status"], "playing");
    assert!(saves(&tab.computer).iter().any(|save| save.is_won));
}

#[test]
fn an_import_brings_the_further_game_even_to_the_board_that_is_open() {
    let (mut here, mut there) = (open(TWO_PLAYERS), open(TWO_PLAYERS));
    there.play("1 1;2 2;3 3");
    here.wait(5000);
    here.play("1 1").reload();
    import(&mut here, &there.computer);
    assert_eq!(here.click("Close").state()["moves"], 3);

    here.play("1 2");
    there.play("2 1");
    import(&mut here, &there.computer);
    here.shows("1 game has gone another way");
    assert_eq!(saves(&here.computer).len(), 2);
}

#[test]
fn every_save_can_be_opened_or_deleted() {
    let mut tab = open(MINES);
    tab.play("1 5").click("New game").play(WIN).click("Menu");
    assert_eq!(tab.click("Continue").state()["moves"], 1);
    tab.click("Menu").click("Saved games").shows("won, 4 moves");
    tab.click("Delete");
    assert_eq!(saves(&tab.computer).len(), 2);
    tab.click("Really delete");
    assert_eq!(saves(&tab.computer).len(), 1);
}

#[test]
fn a_switch_in_mid_game_waits_for_the_next_game() {
    let mut tab = open("game=mines&preset=expert&seed=1");
    let board = tab.play("8 8").state()["board"].clone();
    tab.click("No guessing").shows("from the next game");
    assert_eq!(tab.state()["board"], board);
    assert_eq!(tab.click("New game").address.get("start"), Some("no-guess"));
}

#[test]
fn an_embed_has_a_way_back_to_what_its_author_set() {
    const WAY_BACK: &str = "Back to what this page set";
    let mut embed = Computer::default().embed(&format!("{MINES}&save=class"));
    assert!(!embed.press("Escape").has(WAY_BACK) && embed.state()["seed"] == "1");
    embed.play("1 1").click("Play again").play("1 5").reload();
    assert_eq!(embed.click(WAY_BACK).state()["seed"], "1");
    assert!(!embed.has(WAY_BACK));
    assert_eq!(embed.click("Menu").click(WAY_BACK).state()["seed"], "1");
}

/// No help is asked for, so only going back through a link may mark a game as assisted.
#[test]
fn nothing_is_lost_whatever_two_tabs_and_another_computer_do() {
    const PUZZLE: &str = "game=maze&level=1&seed=1";
    for seed in 0..60 {
        let mut random = Random::new(&seed.to_string());
        let (query, winning) =
            [(MINES, WIN), (PUZZLE, FIRST_PUZZLE), (TWO_PLAYERS, "1 1;2 1;1 2;2 2;1 3")][seed % 3];
        let moves: Vec<&str> = winning.split(';').collect();
        let (here, there) = (Computer::default(), Computer::default());
        let mut tabs = [here.open(query), here.open(query), there.open(query)];
        let (mut reached, mut links) = (Vec::<Save>::new(), Vec::<String>::new());
        let (mut achieved, mut has_used_link) = ((None, None), false);
        for _ in 0..50 {
            let which = random.below(3);
            let tab = &mut tabs[which];
            match random.below(10) {
                0 => tab.reload(),
                1 => [false, true]
                    .into_iter()
                    .for_each(|seen| tab.turn(|app| app.set_in_sight(seen))),
                2 if which < 2 => {
                    import(tab, &there);
                    tab.click("Close");
                }
                3 if !links.is_empty() && seed % 2 == 0 => {
                    tab.set_address(
                        Options::default().with("record", &links[random.below(links.len())]),
                    );
                    has_used_link = true;
                }
                _ => {
                    let count = tab.state()["moves"].as_u64().unwrap() as usize;
                    let place = if random.below(4) == 0 { random.below(9) } else { count };
                    let typed = moves[place % moves.len()].to_owned();
                    tab.turn(|app| app.request(Request::Call(1, typed)));
                    links.push(tab.record());
                }
            }
            assert!(has_used_link || tab.state()["assisted"] == false, "seed {seed}");

            let now = saves(&here);
            for old in &reached {
                assert!(now.iter().any(|save| save.continues(old)), "seed {seed} lost {old:?}");
            }
            reached = now;
            let kind =
                glass_arcade::internals::catalog::find(tab.state()["game"].as_str().unwrap())
                    .unwrap();
            let level = store(&here).levels(kind).first().copied().flatten();
            let best = store(&here).bests(kind).first().map(|best| best.1);
            assert!(level >= achieved.0, "seed {seed}");
            assert!(achieved.1.is_none_or(|old: Best| !old.beats(best.unwrap())), "seed {seed}");
            achieved = (level, best);
        }
        assert!(!reached.is_empty());
    }
}
