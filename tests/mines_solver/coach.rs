//! The solvers as the page and the CLI reach them.

use crate::asking::{self, Asking, unpacked};
use crate::positions::field;
use glass_arcade::internals::board::{Cell, Random};
use glass_arcade::internals::game::{Game, Status};
use glass_arcade::internals::games::mines::{KIND, Mines, Move};
use glass_arcade::internals::scene::marks::Mark;
use glass_arcade::internals::task::finish;
use glass_arcade::internals::text::Language;

fn game(query: &str, seed: usize) -> Box<dyn Game> {
    asking::deal(&KIND, query, &seed.to_string())
}

#[test]
fn the_first_hint_is_certain_only_if_the_start_promises_it() {
    for (start, certain) in [("safe", true), ("open", true), ("no-guess", true), ("any", false)] {
        let mut game = game(&format!("preset=beginner&start={start}"), 1);
        let advice = finish(game.hint()).unwrap();
        assert_eq!(advice.certain, certain);
        assert_eq!(advice.text.get(Language::English).contains("12.3%"), !certain);
        let overlay = finish(game.overlay().unwrap());
        assert_eq!(overlay.marks, []);
        assert_eq!(overlay.text.get(Language::English).contains("12.3%"), !certain);

        let [Move::Reveal(cell)] = unpacked(&advice.moves)[..] else { panic!("{advice:?}") };
        game.make(Move::Flag(cell)).unwrap();
        assert_eq!(unpacked::<Move>(&finish(game.hint()).unwrap().moves), [Move::Flag(cell)]);
    }
}

#[test]
fn hints_alone_clear_no_guess_boards() {
    for (board, seeds) in [("preset=expert", 3), ("level=10", 1), ("level=20", 1), ("level=31", 2)]
    {
        for seed in 0..seeds {
            let mut game = game(&format!("{board}&start=no-guess"), seed);
            while game.status() == Status::Playing {
                let advice = finish(game.hint()).unwrap();
                assert!(advice.certain, "{board}, seed {seed}");
                game.play_any(advice.moves[0]).unwrap();
            }
            assert_eq!(game.status(), Status::Won);
        }
    }
}

#[test]
fn wrong_flags_never_lead_the_player_astray() {
    for seed in 0..60 {
        let mut game = game("preset=intermediate&start=no-guess", seed);
        let random = &mut Random::stream("flags", seed as u64);
        for _ in 0..40 {
            game.make(Move::Flag(Cell::new(random.below(16), random.below(16)))).unwrap();
        }
        while game.status() == Status::Playing {
            let moves = finish(game.plan()).moves;
            game.play_any(moves[0]).unwrap();
            for &later in &moves[1..] {
                if game.status() == Status::Playing {
                    game.play_any(later).ok();
                }
            }
        }
        assert_eq!(game.status(), Status::Won, "seed {seed}");
    }
}

#[test]
fn the_overlay_marks_every_hidden_cell() {
    let advice = finish(Mines::showing(field("1F./.../...", 1)).overlay().unwrap());
    let chances: Vec<Mark> = advice.marks.iter().map(|&(_, mark)| mark).collect();
    assert_eq!(chances, [333, 0, 333, 333, 0, 0, 0, 0].map(Mark::Chance));
    assert!(advice.certain);
}

#[test]
fn an_impossible_position_gets_a_message_from_each_solver() {
    let game = Mines::showing(field("4../.../...", 4));
    let problem = finish(game.hint()).unwrap_err();
    for advice in [finish(game.plan()), finish(game.overlay().unwrap())] {
        assert!(advice.moves.is_empty() && advice.marks.is_empty());
        assert_eq!(advice.text, problem.text);
    }
}

#[test]
fn a_loss_by_chord_is_reviewed_from_the_mine_that_went_off() {
    let mut game = game("board=..../.*../...*", 0);
    game.make(Move::Reveal(Cell::new(0, 0))).unwrap();
    game.make(Move::Flag(Cell::new(0, 1))).unwrap();
    assert!(game.review().is_none());
    game.make(Move::Reveal(Cell::new(0, 0))).unwrap();
    assert!(finish(game.review().unwrap()).marks.contains(&(Cell::new(1, 1), Mark::Bad)));
}
