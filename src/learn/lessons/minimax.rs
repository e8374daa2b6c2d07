//! Trying every move and every reply, and what alpha-beta can leave out.
//!
//! The whole tree of an empty board has half a million positions. So when many cells are free,
//! only the top of the tree is stepped through, and each call below it is one step, as with a
//! debugger's "step over".

use super::game_tree::{FEW, Marks, SIZE, State, Tree, result, signed};
use super::setting::Setting;
use super::topic::{Boards, Program};
use super::trace::Sentence;
use super::{Topic, Trace, Variant, sketch, win_check};
use crate::board::{Cell, Random};
use crate::games::tictactoe::rules::{Board, Side};
use crate::learn::lessons::words::{self, tictactoe as say};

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
    cover: (0, 35),
    boards: Some(Boards {
        game: "tictactoe",
        example: ("opponent=human&seed=7", "a1c2b2c3a3"),
        small: "opponent=human",
        largest: SIZE,
    }),
    prepare,
};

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
    Some(Box::new(move |variant, trace| {
        let (marks, turn) = if variant < 2 { (marks, turn) } else { ([None; 9], Side::X) };
        let (tree, known) = (Tree::new(marks, turn), vec![(0, 0); 3_usize.pow(9)]);
        let prunes = variant % 2 == 1;
        let mut search = Search { trace, prunes, marks, nodes: 0, tree, calls: Vec::new(), known };
        search.search(turn, -INFINITY, INFINITY, Some(0));
        search.trace.cost = say::positions(search.nodes);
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
    trace: &'a mut Trace,
    prunes: bool,
    marks: Marks,
    nodes: usize,
    tree: Tree,
    /// The calls in progress that are stepped through.
    calls: Vec<Call>,
    /// For each position, its score and the size of its tree, or 0 if it has not been met. Plain
    /// minimax does the same work whenever it meets a position, so stepping over need not.
    known: Vec<(i8, u32)>,
}

struct Call {
    turn: Side,
    /// The listing's `best`, `alpha` and `beta`, once the call has come as far as that.
    values: Option<[i32; 3]>,
}

impl Search<'_> {
    /// `node` is this position's place in the tree on show, unless it lies below that.
    fn search(&mut self, turn: Side, mut alpha: i32, mut beta: i32, node: Option<usize>) -> i32 {
        self.nodes += 1;
        if let Some(score) = result(&self.marks) {
            node.into_iter().for_each(|node| self.show_end(node, turn, score));
            return score;
        }
        let mut best = if turn == Side::X { -INFINITY } else { INFINITY };
        node.into_iter().for_each(|node| self.show_call(node, turn, [best, alpha, beta]));
        let mut tried = 0;
        for at in 0..9 {
            if self.marks[at].is_some() {
                continue;
            }
            self.marks[at] = Some(turn);
            let child = node.map(|node| self.tree.nodes[node].children[tried]);
            let score = self.descend(turn.other(), alpha, beta, child);
            self.marks[at] = None;
            tried += 1;
            if turn == Side::X {
                best = best.max(score);
                alpha = alpha.max(best);
            } else {
                best = best.min(score);
                beta = beta.min(best);
            }
            if let (Some(_), Some(call)) = (node, self.calls.last_mut()) {
                call.values = Some([best, alpha, beta]);
            }
            if self.prunes && alpha >= beta {
                node.into_iter().for_each(|node| self.show_cut(node, tried, turn, best));
                break;
            }
        }
        node.into_iter().for_each(|node| self.show_return(node, turn, best));
        best
    }

    /// Steps into the call if the tree on show goes on below it, and otherwise steps over it.
    fn descend(&mut self, turn: Side, alpha: i32, beta: i32, node: Option<usize>) -> i32 {
        let goes_on = |node: usize| !self.tree.nodes[node].children.is_empty();
        if node.is_some_and(|node| goes_on(node) || result(&self.marks).is_some()) {
            return self.search(turn, alpha, beta, node);
        }
        let digit = |mark: &Option<Side>| mark.map_or(0, |side| side as usize + 1);
        let key = self.marks.iter().fold(0, |key, mark| 3 * key + digit(mark));
        let before = self.nodes;
        if self.prunes || self.known[key].1 == 0 {
            let score = self.search(turn, alpha, beta, None);
            self.known[key] = (score as i8, (self.nodes - before) as u32);
        }
        let (score, size) = (self.known[key].0.into(), self.known[key].1 as usize);
        self.nodes = before + size;
        if let Some(node) = node {
            self.tree.nodes[node].state = State::Scored(score);
            self.arrive("search(other", &|| say::stepped_over(size, signed(score)), node, turn);
        }
        score
    }

    fn show_end(&mut self, node: usize, turn: Side, score: i32) {
        let (line, outcome): (_, Sentence) = match score {
            1 => ("return 1", &say::x_wins),
            -1 => ("return -1", &say::o_wins),
            _ => ("return 0", &say::no_one_wins),
        };
        self.tree.nodes[node].state = State::Scored(score);
        self.calls.push(Call { turn, values: None });
        self.arrive(line, outcome, node, turn);
        self.calls.pop();
    }

    fn show_call(&mut self, node: usize, turn: Side, values: [i32; 3]) {
        self.calls.push(Call { turn, values: Some(values) });
        let aim = if turn == Side::X { say::wants_most } else { say::wants_least };
        self.arrive("int best", &aim, node, turn);
    }

    fn show_cut(&mut self, node: usize, tried: usize, turn: Side, best: i32) {
        let skipped = self.tree.nodes[node].children[tried..].to_vec();
        skipped.iter().for_each(|&child| self.tree.nodes[child].state = State::CutOff);
        if !skipped.is_empty() {
            let sentence =
                || say::cut_off(turn.symbol(), turn.other().symbol(), signed(best), skipped.len());
            self.pause("break", &sentence, node);
        }
    }

    fn show_return(&mut self, node: usize, turn: Side, best: i32) {
        let (side, score, count) = (turn.symbol(), signed(best), self.nodes);
        let nodes = &mut self.tree.nodes;
        nodes[node].state = State::Scored(best);
        let is_best = |&child: &usize| nodes[child].state == State::Scored(best);
        match nodes[0].children.iter().copied().find(is_best).filter(|_| node == 0) {
            Some(chosen) => {
                let cell = self.move_to(chosen).map(sketch::place).unwrap_or_default();
                let outcome =
                    [say::o_can_win, say::ends_drawn, say::x_can_win][(best + 1) as usize];
                let sentence = || say::minimax_end(side, &cell, score, count).then(outcome());
                self.pause("return best", &sentence, chosen);
            }
            None => self.pause("return best", &|| say::passes_up(side, score), node),
        }
        self.calls.pop();
    }

    fn move_to(&self, node: usize) -> Option<Cell> {
        self.tree.nodes[node].origin.map(|(at, _)| SIZE.cell(at))
    }

    /// A step that first says how the search came to `node`, in which it is the turn of `turn`.
    fn arrive(&mut self, line: &'static str, say: Sentence, node: usize, turn: Side) {
        let (cell, prunes) = (self.move_to(node), self.prunes);
        let lead = || match cell {
            Some(cell) => say::tries(turn.other().symbol(), sketch::place(cell)),
            None if prunes => say::pruning_start(),
            None => say::minimax_start(),
        };
        self.pause(line, &|| lead().then(say()), node);
    }

    fn pause(&mut self, line: &'static str, say: Sentence, node: usize) {
        let (Some(step), Some(call)) = (self.trace.pause(line, say), self.calls.last()) else {
            return;
        };
        self.tree.draw(step, node);
        step.watch("nodes", &[self.nodes]);
        step.watch_char("turn", call.turn.symbol());
        let names = ["best", "alpha", "beta"].into_iter().take(if self.prunes { 3 } else { 1 });
        names
            .zip(call.values.iter().flatten())
            .for_each(|(name, value)| step.watch_one(name, value));
        let item =
            |at: usize| (at.to_string(), format!("search('{}')", self.calls[at].turn.symbol()));
        step.list(words::call_stack(), self.calls.len(), Some(self.calls.len() - 1), &item);
    }
}
