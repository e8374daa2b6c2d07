//! The part of a game tree that a search shows, and its picture.
//!
//! A small tree is drawn whole. Of a large one there are two levels, and of the lower one only
//! the replies to the move in hand.

use super::sketch;
use crate::board::Size;
use crate::games::tictactoe;
use crate::learn::lessons::Step;
use crate::learn::lessons::moment::signed;
use crate::scene::{Colour, Point, Rect, Scene};

pub const SIZE: Size = Size::new(3, 3);
/// With no more free cells than this, the tree is small.
pub const FEW: usize = 4;
/// The width that a board of scale 1 takes, with its gap.
const PITCH: f32 = 3.6;

/// A board in reading order.
pub type Marks = [u8; 9];

pub struct Tree {
    /// The root is first, and every node comes after its parent.
    pub nodes: Vec<Node>,
    /// The depth of the lowest nodes.
    pub height: usize,
    is_whole: bool,
    is_x_first: bool,
    width: f32,
}

#[derive(Default)]
pub struct Node {
    marks: Marks,
    /// The cell of the move that led here, and the node that it was made in.
    pub origin: Option<(usize, usize)>,
    pub children: Vec<usize>,
    pub state: State,
    depth: usize,
    x: f32,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum State {
    #[default]
    Open,
    /// The score, and −1 or 1 if it is only an upper or a lower limit.
    Scored(i64, i64),
    CutOff,
}

impl Tree {
    pub fn new(marks: Marks, is_x_first: bool) -> Self {
        let free = marks.iter().filter(|&&mark| mark == b'.').count();
        let (is_whole, nodes) = (free <= FEW, Vec::new());
        let height = if is_whole { free } else { 2 };
        let mut tree = Self { nodes, height, is_whole, is_x_first, width: 0.0 };
        tree.grow(Node { marks, ..Node::default() });
        if !is_whole {
            tree.width = PITCH * free as f32;
            tree.centre_rows();
        }
        tree
    }

    /// Adds a node and all below it. Leaves stand in a row, and a parent over its children.
    fn grow(&mut self, node: Node) -> usize {
        let (index, marks, depth, left) = (self.nodes.len(), node.marks, node.depth, self.width);
        self.nodes.push(node);
        let goes_on = depth < self.height && !has_line(&marks);
        for at in (0..9).filter(|&at| goes_on && marks[at] == b'.') {
            let mut child =
                Node { marks, origin: Some((at, index)), depth: depth + 1, ..Node::default() };
            child.marks[at] = self.turn_at(depth);
            let child = self.grow(child);
            self.nodes[index].children.push(child);
        }
        self.width = self.width.max(left + PITCH * self.scale(depth));
        self.nodes[index].x = (left + self.width) / 2.0;
        index
    }

    fn turn_at(&self, depth: usize) -> u8 {
        b"OX"[(depth + usize::from(self.is_x_first)) % 2]
    }

    /// The node that these moves lead to, if it is on show.
    pub fn find(&self, moves: &[Option<i64>]) -> Option<usize> {
        moves.iter().try_fold(0, |node, at| {
            let origin = Some(((*at)? as usize, node));
            self.nodes[node].children.iter().copied().find(|&it| self.nodes[it].origin == origin)
        })
    }

    fn centre_rows(&mut self) {
        self.nodes[0].x = self.width / 2.0;
        for parent in 0..self.nodes.len() {
            let children = self.nodes[parent].children.clone();
            let left = (self.width - PITCH * children.len() as f32) / 2.0;
            for (place, child) in children.into_iter().enumerate() {
                self.nodes[child].x = left + PITCH * (place as f32 + 0.5);
            }
        }
    }

    /// Where there is room, boards are larger.
    fn scale(&self, depth: usize) -> f32 {
        match depth {
            0 => 1.6,
            1 if self.is_whole => 1.5,
            _ => 1.0,
        }
    }

    /// The top of the boards at this depth.
    fn top(&self, depth: usize) -> f32 {
        (0..depth).map(|above| 3.0 * self.scale(above) + 2.9).sum()
    }

    /// `current` is the node that the step is about.
    pub fn draw(&self, step: &mut Step, current: usize) {
        step.bounds = Rect::new(-5.0, -0.5, self.width + 5.3, self.top(self.height) + 4.0);
        step.legible = 13.0;
        step.focus = Some(Point::new(self.nodes[current].x, self.top(self.nodes[current].depth)));
        for depth in 0..self.height {
            let turn = char::from(self.turn_at(depth));
            let (aim, colour) = if turn == 'X' {
                ("max", tictactoe::colours::CROSS)
            } else {
                ("min", tictactoe::colours::NOUGHT)
            };
            let y = self.top(depth) + 1.5 * self.scale(depth);
            step.scene.text(Point::new(-2.7, y - 0.9), 1.7, turn, colour);
            step.scene.text(Point::new(-2.7, y + 0.8), 1.6, aim, colour);
        }
        let parent = |index: usize| self.nodes[index].origin.map(|(_, parent)| parent);
        let path: Vec<usize> =
            std::iter::successors(Some(current), |&index| parent(index)).collect();
        let is_shown = |&index: &usize| {
            self.is_whole || parent(index).is_none_or(|above| path.contains(&above))
        };
        // From the leaves up, so that no line crosses a parent's board.
        for index in (0..self.nodes.len()).rev().filter(is_shown) {
            self.draw_node(&mut step.scene, &self.nodes[index], path.contains(&index));
        }
    }

    fn draw_node(&self, scene: &mut Scene, node: &Node, is_on_path: bool) {
        let scale = self.scale(node.depth);
        let corner = Point::new(node.x - 1.5 * scale, self.top(node.depth));
        let outline = Rect { corner, extent: Point::new(3.0, 3.0) * scale }.shrunk(-0.1);
        let mut badge = Point::new(node.x, corner.y - 1.1);
        match node.origin.map(|(_, parent)| &self.nodes[parent]) {
            Some(parent) => {
                let foot = Point::new(parent.x, corner.y - 2.8);
                let (width, colour) =
                    if is_on_path { (0.26, Colour::INK) } else { (0.08, Colour::MUTED) };
                scene.line(&[foot, badge.by(0.0, -0.5), badge.by(0.0, 1.0)], width, colour);
            }
            None => badge = outline.centre().by(4.2, 0.0),
        }
        scene.rect(outline, 0.3, Colour::MUTED.faded(0.5));
        scene.inset(corner, scale, &mut |scene| {
            sketch::marks(scene, SIZE, &|cell| node.marks[SIZE.index(cell)]);
            if let Some((at, _)) = node.origin {
                scene.rect(SIZE.cell(at).into(), 0.15, Colour::GOLD.faded(0.3));
            }
        });
        if is_on_path {
            scene.frame(outline, 0.3, 0.24, Colour::INK);
        } else if !matches!(node.state, State::Scored(..)) {
            scene.rect(outline, 0.3, Colour::SURFACE.faded(0.6));
        }
        match node.state {
            State::Scored(score, bound) => {
                let colours =
                    [tictactoe::colours::NOUGHT, Colour::MUTED, tictactoe::colours::CROSS];
                // A limit says nothing sure of who wins, so it has no side's colour.
                let colour = colours[if bound == 0 { score.signum() + 1 } else { 1 } as usize];
                let label = ["≤", "", "≥"][(bound + 1) as usize].to_owned() + &signed(score);
                let width = if bound == 0 { 2.5 } else { 3.3 };
                scene.rect(
                    Rect::new(badge.x - width / 2.0, badge.y - 0.8, width, 1.6),
                    0.8,
                    colour,
                );
                scene.text(badge, if bound == 0 { 1.45 } else { 1.25 }, label, Colour::SURFACE);
            }
            State::CutOff => {
                scene.line(&[badge.by(-0.9, 0.5), badge.by(0.9, -0.5)], 0.4, Colour::DANGER);
                scene.line(
                    &[corner.by(0.0, 3.0 * scale), corner.by(3.0 * scale, 0.0)],
                    0.2,
                    Colour::DANGER,
                );
            }
            State::Open => {}
        }
    }
}

fn has_line(marks: &Marks) -> bool {
    const LINES: [[usize; 3]; 8] =
        [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    LINES
        .iter()
        .any(|line| marks[line[0]] != b'.' && line.iter().all(|&at| marks[at] == marks[line[0]]))
}
