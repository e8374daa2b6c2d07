//! Ways to start any game and to play it without knowing which it is.

use glass_arcade::internals::board::{Direction, Random};
use glass_arcade::internals::catalog::GAMES;
use glass_arcade::internals::game::{AnyMove, Kind, Move, Options, Status};
use glass_arcade::internals::play::{Command, Recipe, Session, checksum};
use glass_arcade::internals::task::finish;
use glass_arcade::internals::text::{Language, Problem};

/// Set-ups that behave differently from their game's defaults.
const UNUSUAL: &[&str] = &[
    "game=mines&rows=6&cols=7&mines=5&start=no-guess",
    "game=mines&preset=beginner&start=open&at=5,5",
    "game=mines&rows=5&cols=5&mines=3&start=any",
    "game=snake&rows=4&cols=10&walls=wrap&speed=step",
    "game=snake&rows=4&cols=10&mode=fruit",
    "game=snake&rows=7&cols=11&mode=rocks",
    "game=snake&rows=4&cols=10&walls=wrap&mode=portals",
    "game=tictactoe&first=computer&opponent=random&rows=5&cols=5",
    "game=tictactoe&opponent=best",
    "game=maze&level=3",
    "game=maze&rows=5&cols=7&carve=wilson",
];

pub fn recipe(query: &str) -> Result<Recipe, Problem> {
    Recipe::read_strictly(&Options::from_query("seed=1").and(&Options::from_query(query)))
}

pub fn deal(recipe: Recipe) -> Session {
    finish(Session::start(recipe)).unwrap()
}

pub fn start(query: &str) -> Session {
    deal(recipe(query).unwrap())
}

pub fn load(record: &str) -> Result<Session, Problem> {
    finish(Session::load(record))
}

/// A game after typed commands, which are parted by `;`.
pub fn played(query: &str, commands: &str) -> Session {
    let mut session = start(query);
    play(&mut session, commands);
    session
}

pub fn play(session: &mut Session, commands: &str) {
    commands.split(';').for_each(|typed| session.run_typed(typed).unwrap());
}

pub fn refusal<T>(result: Result<T, Problem>) -> Problem {
    result.err().expect("it should have been refused")
}

pub fn english(problem: &Problem) -> &str {
    problem.text.get(Language::English)
}

/// A record with this body and the right checksum.
pub fn sealed(body: &str) -> String {
    format!("{body}.c{}", checksum(body))
}

pub fn showcase(kind: &Kind) -> String {
    format!("game={}&{}", kind.name, kind.showcase.0)
}

/// Every game, in its usual set-up and in others.
pub fn recipes() -> Vec<Recipe> {
    let listed = GAMES.iter().flat_map(|&kind| [format!("game={}", kind.name), showcase(kind)]);
    let all = listed.chain(UNUSUAL.iter().map(|&query| query.to_owned()));
    all.map(|query| recipe(&query).unwrap()).collect()
}

/// Runs `check` on a new game of every set-up, with so many seeds.
pub fn for_every_game(seeds: usize, check: impl Fn(Session, &mut Random)) {
    for recipe in recipes() {
        for seed in 1..=seeds {
            let recipe = recipe.with_seed(&seed.to_string());
            // Shown only when the test fails, and then the last line names the game.
            println!("{}", recipe.options().to_query());
            check(deal(recipe), &mut Random::stream("player", seed as u64));
        }
    }
}

/// Any move at all, legal or not.
pub fn any_move(session: &Session, random: &mut Random) -> AnyMove {
    let size = session.game().size();
    // Now and then the cell lies just below the board.
    let cell = size.cell(random.below(size.count() + 1));
    let actions: Vec<_> = GAMES.iter().flat_map(|kind| kind.actions).collect();
    match random.below(8) {
        0..3 => cell.pack(),
        3..5 => actions[random.below(actions.len())].at(cell),
        _ => Direction::ALL[random.below(4)].pack(),
    }
}

pub fn any_command(session: &Session, random: &mut Random) -> Command {
    match random.below(40) {
        0 => Command::Restart,
        1..5 => Command::Undo,
        5..8 => Command::Redo,
        _ => Command::Play(any_move(session, random)),
    }
}

/// Makes one legal move, unless the game is over.
pub fn step(session: &mut Session, random: &mut Random) -> bool {
    let is_playing = session.status() == Status::Playing;
    while is_playing && session.run(Command::Play(any_move(session, random))).is_err() {}
    is_playing
}

pub fn wander(session: &mut Session, random: &mut Random, most: usize) {
    while session.moves() < most && step(session, random) {}
}

/// The position, without the clock and the assisted mark.
pub fn position(session: &Session) -> String {
    let game = session.game();
    let facts = (game.status(), session.moves(), game.facts().score, game.fields(), game.summary());
    format!("{facts:?} {:?} {:?}", game.board(), game.layout())
}

/// All that a session would tell or save.
pub fn everything(session: &Session) -> [String; 4] {
    let state = session.state(Language::English).to_string();
    [position(session), state, session.record().to_line(), session.undone()]
}
