//! A quick judgement of a position that a guess might lead to.
//!
//! Its measure is the *loss*: the share of the chance to win that is about to go on further
//! guesses. The costs were fitted to Expert games, played on from each of several guesses.

use crate::games::mines::odds::Chance;
use crate::games::mines::odds::census::Census;
use crate::games::mines::odds::position::{Position, Spot, State};

/// The chance of soon being stuck, with no safe cell in hand, or one, two or three.
const STUCK: [f64; 4] = [1.0, 0.3, 0.12, 0.05];

/// What it costs to be stuck, even with harmless guesses in hand.
const COST_OF_GUESSING: f64 = 0.02;

/// How much the two least risks count. The second matters, as one guess is often not enough.
const COST_OF_RISKS: [f64; 2] = [0.7, 0.5];

pub struct Outlook {
    /// The number of safe cells that may show something new, and one of them.
    safe: usize,
    a_safe_spot: Option<Spot>,
    /// The two least risks among the other cells.
    risks: [f64; 2],
}

impl Outlook {
    pub fn of(position: &Position, census: &Census) -> Self {
        let mut outlook = Self { safe: 0, a_safe_spot: None, risks: [0.5; 2] };
        let inland = position.unknown - census.frontier.len();
        if inland > 0 && census.inland == Chance::Safe {
            outlook.safe = inland;
        } else if inland > 0 {
            outlook.risks = [census.inland.value().min(0.5); 2];
        }
        let proved = position.safe.iter().map(|&spot| (spot, Chance::Safe));
        let mut is_solved = inland == 0 || !matches!(census.inland, Chance::Maybe(_));
        for (spot, chance) in proved.chain(census.frontier.iter().copied()) {
            is_solved &= !matches!(chance, Chance::Maybe(_));
            let (risk, [least, second]) = (chance.value(), outlook.risks);
            if risk >= second || is_dead(position, spot) {
                continue;
            } else if chance == Chance::Safe {
                outlook.safe += 1;
                outlook.a_safe_spot.get_or_insert(spot);
            } else {
                outlook.risks = [risk.min(least), risk.max(least)];
            }
        }
        if is_solved {
            outlook.safe = STUCK.len();
        }
        outlook
    }

    pub fn loss(&self) -> f64 {
        let risks = COST_OF_RISKS[0] * self.risks[0] + COST_OF_RISKS[1] * self.risks[1];
        STUCK.get(self.safe).map_or(0.0, |stuck| stuck * (COST_OF_GUESSING + risks))
    }

    /// A safe cell whose number may decide whether the player gets stuck.
    pub fn deciding_spot(&self) -> Option<Spot> {
        self.a_safe_spot.filter(|_| self.safe < STUCK.len())
    }
}

/// Whether the number that `spot` would show is plain already: its unknown neighbours are none,
/// or just the other cells of one of its clues.
fn is_dead(position: &Position, spot: Spot) -> bool {
    let ring = position.ring_of(spot, State::Unknown);
    let has_same_cells = |at: Spot| {
        let others = position.among(at, position.clue(at).ring).filter(|&other| other != spot);
        others.eq(position.among(spot, ring))
    };
    ring == 0 || position.around(spot).into_iter().any(has_same_cells)
}
