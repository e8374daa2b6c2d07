//! Trying every move and every reply, and what alpha-beta can leave out.
//!
//! The whole tree of an empty board has half a million positions. So when many cells are free,
//! only the top of the tree is stepped through, and each call below it is one step, as with a
//! debugger's "step over".

use super::game_tree::{FEW, SIZE, State, Tree};
use super::win_check;
use crate::board::Random;
use crate::games::tictactoe::rules::Board;
use crate::learn::lessons::moment::Moment;
use crate::learn::lessons::program::Given;
use crate::learn::lessons::setting::Setting;
use crate::learn::lessons::topic::{Boards, Picture};
use crate::learn::lessons::words::{self, tictactoe as say};
use crate::learn::lessons::{Step, Topic, Variant};

const PLAIN: &str = include_str!("../c/minimax.c");
const PRUNED: &str = include_str!("../c/alpha_beta.c");

pub static TOPIC: Topic = Topic {
    name: "minimax",
    title: say::minimax_title,
    blurb: say::minimax_blurb,
    gives_away: true,
    variants: &[
        Variant::new("plain", say::plain, PLAIN, &PICTURE),
        Variant::new("alpha-beta", say::alpha_beta, PRUNED, &PICTURE),
        Variant::new("plain-empty", say::plain_empty, PLAIN, &PICTURE),
        Variant::new("alpha-beta-empty", say::alpha_beta_empty, PRUNED, &PICTURE),
    ],
    cover: (0, 35),
    boards: Some(Boards {
        game: "tictactoe",
        example: ("opponent=human&seed=7", "a1c2b2c3a3"),
        small: "opponent=human",
        largest: SIZE,
    }),
    prepare,
};

static PICTURE: Picture = Picture { draw, keep, fact };

fn prepare(setting: &mut Setting) -> Option<Vec<Given>> {
    let mut board = win_check::position(setting, 0)?;
    if board.is_over() {
        board = win_check::position(setting, FEW - 1)?;
        setting.add_note(say::taken_back());
    } else if board.played() == 0 {
        // The first two variants need a position, and the last two are the player's empty board.
        setting.variant = if setting.is_own { 0 } else { 2 };
        board = made_up(&setting.seed)?;
    }
    let [own, empty] = [&board, &Board::new(SIZE, 3)].map(|board| {
        let levels = if board.free_cells().len() <= FEW { SIZE.count() } else { 2 };
        win_check::given(board)
            .number("side", board.turn().symbol() as usize)
            .number("levels", levels)
    });
    Some(vec![own.clone(), own, empty])
}

/// A game of random moves that is not over, and has few free cells.
fn made_up(seed: &str) -> Option<Board> {
    let (mut board, mut random) = (Board::new(SIZE, 3), Random::new(seed));
    while board.free_cells().len() > FEW {
        let mut quiet = board.free_cells();
        quiet.retain(|&cell| board.line_through(cell, board.turn()).is_none());
        board.play(random.pick(&quiet)?).ok()?;
    }
    Some(board)
}

/// The score that this stop has found, and whether it belongs to a move of the call in hand
/// rather than to the call itself.
fn found(moment: &Moment) -> Option<(i64, bool)> {
    let code = moment.stop.line_in(moment.script).text.trim();
    match code.strip_prefix("return ").filter(|_| moment.stop.is_in_listing) {
        Some(result) => Some((moment.number(result)?, false)),
        None => Some((moment.number("score").filter(|_| moment.says("stepped_over"))?, true)),
    }
}

/// The score found, whether it is only a bound, the move after which the rest were cut off, and
/// then the moves that lead to the position that the stop is about.
fn keep(moment: &Moment) -> Vec<Option<i64>> {
    let found = found(moment);
    let mut moves = moment.calls(&|call| call.index("i"));
    // Unless its result has just come, the call's own move is taken back or not yet made.
    let is_move = found.is_some_and(|(_, is_move)| is_move);
    moves.truncate(moment.index("calls-1").unwrap_or(0) + usize::from(is_move));
    let cut = moment.number("i").filter(|_| moment.says("cut_off"));
    let facts = [found.map(|(score, _)| score), bound(moment), cut];
    facts.into_iter().chain(moves.into_iter().map(|at| Some(at as i64))).collect()
}

/// A score at or past alpha or beta is only a limit: −1 for an upper one, and 1 for a lower.
fn bound(moment: &Moment) -> Option<i64> {
    let (score, limits) = match moment.number("score") {
        Some(score) if moment.holds("nodes-old>1") => (score, ["alpha", "beta"]),
        Some(_) => return None,
        None => (moment.number("best").filter(|_| moment.holds("calls>1"))?, ["^alpha", "^beta"]),
    };
    let [alpha, beta] = limits.map(|name| moment.number(name));
    // Nothing is below −1 or above 1, so such a limit is the score itself.
    Some(i64::from(score >= beta? && score < 1) - i64::from(score <= alpha? && score > -1))
}

fn fact(moment: &Moment, name: &str) -> Option<i64> {
    match name {
        "bound" => bound(moment),
        "left" => {
            let board = moment.grid("board");
            let later = board.values().iter().skip(moment.index("i+1")?);
            Some(later.filter(|&&mark| mark == i64::from(b'.')).count() as i64)
        }
        "choice" => moment.earlier.iter().find_map(|stop| match stop.kept[..] {
            [score, None | Some(0), _, chosen] if score == moment.number("best") => chosen,
            _ => None,
        }),
        _ => None,
    }
}

fn draw(moment: &Moment, step: &mut Step) {
    let given = moment.grid("given");
    let marks = std::array::from_fn(|at| given.values().get(at).map_or(b'.', |&mark| mark as u8));
    let (mut tree, mut current) = (Tree::new(marks, moment.holds("side==88")), 0);
    for stop in moment.stops() {
        let [score, bound, cut, ref moves @ ..] = stop.kept[..] else { continue };
        let Some(node) = tree.find(moves) else { continue };
        current = node;
        if let Some(score) = score {
            tree.nodes[node].state = State::Scored(score, bound.unwrap_or(0));
        }
        for child in tree.nodes[node].children.clone() {
            if cut.is_some() && tree.nodes[child].origin.map(|(at, _)| at as i64) > cut {
                tree.nodes[child].state = State::CutOff;
            }
        }
    }
    let chosen = moment.says("minimax_end").then(|| tree.find(&[moment.number("choice")]));
    tree.draw(step, chosen.flatten().unwrap_or(current));
    let turns = moment.calls(&|call| call.index("turn"));
    let item = |at: usize| (at, format!("search('{}')", char::from(turns[at] as u8)));
    step.list(words::call_stack(), 0..turns.len(), turns.len().checked_sub(1), &item);
}
