//! Trying every move and every reply, and what alpha-beta can leave out.
//!
//! The whole tree of an empty board has half a million positions. So when many cells are free,
//! only the top of the tree is stepped through, and each call below it is one step, as with a
//! debugger's "step over".

use super::game_tree::{self, Level, Marks};
use super::setting::Setting;
use super::tape::Sentence;
use super::topic::{Boards, Program};
use super::{Tape, Topic, Variant, sketch, win_check};
use crate::board::{Random, Size};
use crate::games::tictactoe::rules::{Board, Side};
use crate::text::lessons::{self, tictactoe as say};

const PLAIN: &str = include_str!("c/minimax.c");
const PRUNED: &str = include_str!("c/alpha_beta.c");

pub static TOPIC: Topic = Topic {
    name: "minimax",
    title: say::minimax_title,
    blurb: say::minimax_blurb,
    gives_away: true,
    variants: &[
        Variant::new("plain", say::plain, PLAIN),
        Variant::new("alpha-beta", say::alpha_beta, PRUNED),
        Variant::new("plain-empty", say::plain_empty, PLAIN),
        Variant::new("alpha-beta-empty", say::alpha_beta_empty, PRUNED),
    ],
    boards: Some(Boards {
        game: "tictactoe",
        example: ("opponent=human&seed=7", "a1b2c3c1a3"),
        small: "opponent=human",
        largest: SIZE,
    }),
    prepare,
};

pub const SIZE: Size = Size::new(3, 3);
/// With no more free cells than this, every call is stepped through.
const FEW: usize = 4;
/// Beyond every real score.
const INFINITY: i32 = 2;

fn prepare(setting: &mut Setting) -> Option<Program> {
    let mut board = win_check::position(setting, 0)?;
    if board.is_over() {
        board = win_check::position(setting, FEW - 1)?;
        setting.add_note(say::taken_back());
    } else if board.played() == 0 {
        // The first two variants need a position, and the last two are the player's empty board.
        setting.variant = if setting.is_own { 0 } else { 2 };
        board = made_up(&setting.seed)?;
    }
    let marks: Marks = std::array::from_fn(|at| board.mark(SIZE.cell(at)));
    let turn = board.turn();
    Some(Box::new(move |variant, tape| {
        let (marks, turn) = if variant < 2 { (marks, turn) } else { ([None; 9], Side::X) };
        Search::new(tape, marks, variant % 2 == 1).run(turn);
    }))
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

struct Search<'a> {
    tape: &'a mut Tape,
    prunes: bool,
    marks: Marks,
    nodes: usize,
    /// The calls in progress that are shown, and how many of those there can be.
    levels: Vec<Level>,
    most_levels: usize,
    /// For each position, its score and the size of its tree, or 0 if it has not been met. Plain
    /// minimax does the same work whenever it meets a position, so stepping over need not.
    known: Vec<(i8, u32)>,
}

impl<'a> Search<'a> {
    fn new(tape: &'a mut Tape, marks: Marks, prunes: bool) -> Self {
        let free = marks.iter().filter(|mark| mark.is_none()).count();
        let most_levels = if free <= FEW { free } else { 2 };
        let known = vec![(0, 0); 3_usize.pow(9)];
        Self { tape, prunes, marks, nodes: 0, levels: Vec::new(), most_levels, known }
    }

    fn run(&mut self, turn: Side) {
        self.search(turn, -INFINITY, INFINITY, 0);
        self.tape.cost = say::positions(self.nodes);
    }

    fn search(&mut self, turn: Side, mut alpha: i32, mut beta: i32, depth: usize) -> i32 {
        self.nodes += 1;
        if let Some(score) = result(&self.marks) {
            return score;
        }
        let is_shown = depth < self.most_levels;
        let mut best = if turn == Side::X { -INFINITY } else { INFINITY };
        if is_shown {
            self.levels.push(Level::new(self.marks, turn, [best, alpha, beta]));
            self.announce(turn, depth);
        }
        for at in 0..9 {
            if self.marks[at].is_some() {
                continue;
            }
            let before = self.nodes;
            self.marks[at] = Some(turn);
            if is_shown {
                self.levels[depth].trying = Some(at);
            }
            let score = self.score_of_move(turn, alpha, beta, depth);
            let ends_game = is_shown && result(&self.marks).is_some();
            self.marks[at] = None;
            if turn == Side::X {
                best = best.max(score);
                alpha = alpha.max(best);
            } else {
                best = best.min(score);
                beta = beta.min(best);
            }
            if is_shown {
                self.levels[depth].scores[at] = Some(score);
                self.report(at, score, ends_game, self.nodes - before);
                self.levels[depth].values = [best, alpha, beta];
            }
            if self.prunes && alpha >= beta {
                if is_shown {
                    self.cut_off(at);
                }
                break;
            }
        }
        if is_shown {
            self.conclude(turn, best);
        }
        best
    }

    fn score_of_move(&mut self, turn: Side, alpha: i32, beta: i32, depth: usize) -> i32 {
        if self.prunes || depth + 1 < self.most_levels {
            return self.search(turn.other(), alpha, beta, depth + 1);
        }
        let digit = |mark: &Option<Side>| mark.map_or(0, |side| side as usize + 1);
        let key = self.marks.iter().fold(0, |key, mark| 3 * key + digit(mark));
        let before = self.nodes;
        if self.known[key].1 == 0 {
            let score = self.search(turn.other(), alpha, beta, depth + 1);
            self.known[key] = (score as i8, (self.nodes - before) as u32);
        }
        self.nodes = before + self.known[key].1 as usize;
        self.known[key].0.into()
    }

    fn announce(&mut self, turn: Side, depth: usize) {
        let tried = depth.checked_sub(1).and_then(|above| self.levels[above].trying);
        let prunes = self.prunes;
        let sentence = || {
            let aim = if turn == Side::X { say::wants_most() } else { say::wants_least() };
            match tried {
                Some(at) => {
                    say::tries(turn.other().symbol(), sketch::place(SIZE.cell(at))).then(aim)
                }
                None if prunes => say::pruning_start().then(aim),
                None => say::minimax_start().then(aim),
            }
        };
        self.pause("int best", &sentence);
    }

    /// Tells of a move whose call was not stepped through. One that was has told of itself.
    fn report(&mut self, at: usize, score: i32, ends_game: bool, nodes: usize) {
        let Some(side) = self.levels.last().map(|level| level.turn.symbol()) else { return };
        let stepped_over = || say::stepped_over(nodes, game_tree::signed(score));
        let (line, outcome): (_, Sentence) = match score {
            _ if !ends_game && self.levels.len() < self.most_levels => return,
            _ if !ends_game => ("search(other", &stepped_over),
            1 => ("return 1", &say::x_wins),
            -1 => ("return -1", &say::o_wins),
            _ => ("return 0", &say::no_one_wins),
        };
        self.pause(line, &|| say::tries(side, sketch::place(SIZE.cell(at))).then(outcome()));
    }

    fn cut_off(&mut self, after: usize) {
        let left = self.marks[after + 1..].iter().filter(|mark| mark.is_none()).count();
        let Some(level) = self.levels.last_mut().filter(|_| left > 0) else { return };
        (level.is_cut, level.trying) = (true, None);
        let (rival, best) = (level.turn.other().symbol(), level.values[0]);
        self.pause("break", &|| say::cut_off(rival, game_tree::signed(best), left));
    }

    fn conclude(&mut self, turn: Side, best: i32) {
        let (depth, nodes) = (self.levels.len() - 1, self.nodes);
        let level = &mut self.levels[depth];
        let chosen = level.scores.iter().position(|&score| score == Some(best));
        (level.trying, level.chosen) = (None, chosen);
        let sentence = || {
            let (side, score) = (turn.symbol(), game_tree::signed(best));
            let cell = sketch::place(SIZE.cell(chosen.unwrap_or_default()));
            let outcome = [say::o_can_win, say::ends_drawn, say::x_can_win][(best + 1) as usize];
            match depth {
                0 => say::minimax_end(side, cell, score, nodes).then(outcome()),
                _ => say::passes_up(side, score),
            }
        };
        self.pause("return best", &sentence);
        self.levels.pop();
    }

    fn pause(&mut self, line: &'static str, say: Sentence) {
        let (Some(step), Some(level)) = (self.tape.pause(line, say), self.levels.last()) else {
            return;
        };
        game_tree::draw(step, &self.levels, self.most_levels);
        step.watch("nodes", &[self.nodes]);
        // A game that has ended is seen from inside its own call, which has no `best`.
        if line.starts_with("return") && line != "return best" {
            step.watch_char("turn", level.turn.other().symbol());
        } else {
            step.watch_char("turn", level.turn.symbol());
            let names = ["best", "alpha", "beta"].into_iter().take(if self.prunes { 3 } else { 1 });
            names.zip(&level.values).for_each(|(name, value)| step.watch_one(name, value));
        }
        let call =
            |at: usize| (at.to_string(), format!("search('{}')", self.levels[at].turn.symbol()));
        step.list(lessons::call_stack(), self.levels.len(), Some(self.levels.len() - 1), &call);
    }
}

/// The score of a game that is over.
fn result(marks: &Marks) -> Option<i32> {
    const LINES: [[usize; 3]; 8] =
        [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    for [first, second, third] in LINES {
        if marks[first].is_some() && marks[first] == marks[second] && marks[first] == marks[third] {
            return Some(if marks[first] == Some(Side::X) { 1 } else { -1 });
        }
    }
    (!marks.contains(&None)).then_some(0)
}
