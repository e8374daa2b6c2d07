//! The body, kept as the times at which the head passed each place.
//!
//! The tail leaves a cell a fixed number of ticks after the head entered it. So one table of times
//! says what is in the way now, and what will still be in the way at any later tick.

use super::streets::Streets;

/// The last time that the head was beside a post, and in which cell.
#[derive(Clone, Copy, Default)]
pub struct Touch {
    pub time: usize,
    pub cell: usize,
}

#[derive(Clone)]
pub struct Trail {
    pub head: usize,
    pub food: usize,
    pub now: usize,
    pub length: usize,
    /// For each cell, the last time that the head was in it, or 0.
    pub entered: Vec<usize>,
    pub touches: Vec<Touch>,
    /// From the cell entered at this time on, the head has kept to the streets.
    on_streets_since: usize,
}

impl Trail {
    /// `body` starts with the tail, which gets the time 1.
    pub fn new(streets: &Streets, body: &[usize], food: usize) -> Self {
        let mut trail = Self {
            head: body[0],
            food,
            now: 0,
            length: body.len(),
            entered: vec![0; streets.spots.len()],
            touches: vec![Touch::default(); streets.post_count()],
            on_streets_since: 0,
        };
        body.iter().for_each(|&cell| trail.enter(streets, cell));
        trail
    }

    /// The time at which the head was where the tail is now.
    pub fn oldest(&self) -> usize {
        self.now + 1 - self.length
    }

    /// Whether the whole body lies along the streets: the *safe form*.
    pub fn is_safe(&self) -> bool {
        self.on_streets_since <= self.oldest()
    }

    pub fn has_eaten(&self) -> bool {
        self.food == EATEN
    }

    /// Whether the head may enter `cell` in the next tick.
    pub fn is_open(&self, streets: &Streets, cell: usize) -> bool {
        let rival = self.rival(streets).filter(|_| cell == self.food);
        self.entered[cell] <= self.oldest()
            && rival.is_none_or(|rival| self.entered[rival] < self.oldest())
    }

    /// A cell that must be free when the food is eaten. The two `alternatives` lead to the same
    /// cell, so a head in one and a tail in the other is a trap, unless the field is then full.
    pub fn rival(&self, streets: &Streets) -> Option<usize> {
        let [one, other] = streets.alternatives()?;
        let matters = [one, other].contains(&self.food) && self.length + 1 < streets.room;
        matters.then(|| one + other - self.food)
    }

    /// One tick. Where the next food will lie is not known, so there is none after a meal.
    pub fn enter(&mut self, streets: &Streets, cell: usize) {
        self.now += 1;
        if !streets.spots[self.head].leads_to(cell) {
            self.on_streets_since = self.now;
        }
        self.head = cell;
        self.entered[cell] = self.now;
        for post in streets.spots[cell].posts {
            self.touches[post] = Touch { time: self.now, cell };
        }
        if cell == self.food {
            self.length += 1;
            self.food = EATEN;
        }
    }

    /// The cells that the head can reach along a street in the next tick, the grand tour's first.
    pub fn open_exits<'a>(&'a self, streets: &'a Streets) -> impl Iterator<Item = usize> + 'a {
        let exits = streets.spots[self.head].exits().map(|exit| exit.to);
        exits.filter(|&cell| self.is_open(streets, cell))
    }

    /// The slow, sure step: along the grand tour where that is open, and otherwise the other way.
    ///
    /// Repeated, it reaches the food. If it did not, some cells would be visited for ever. The next
    /// cell of the tour after each of them is either entered, or covered and so entered lately,
    /// which makes it one of them too. So they are the whole tour, and that includes the food.
    pub fn sure_step(&self, streets: &Streets) -> Option<usize> {
        let meal = self.open_exits(streets).find(|&cell| cell == self.food);
        meal.or_else(|| self.open_exits(streets).next())
    }
}

/// Stands for the food once it is gone: no cell has this number.
const EATEN: usize = usize::MAX;
