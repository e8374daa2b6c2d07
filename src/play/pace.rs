//! When each move of a race was made, so that a replay can keep its time. Records do not hold it.

/// The game's clock at each move, in milliseconds.
#[derive(Clone, Debug, Default)]
pub struct Pace(Vec<u64>);

impl Pace {
    /// Notes the time of the move that leads on from `position`, and forgets any later ones.
    pub fn note(&mut self, position: usize, millis: u64) {
        self.0.resize(position, millis);
        self.0.push(millis);
    }

    /// How long the player took over the move that leads on from `position`, if that is known.
    pub fn millis_before(&self, position: usize) -> Option<u64> {
        let before = position.checked_sub(1).map_or(Some(&0), |last| self.0.get(last))?;
        Some(self.0.get(position)?.saturating_sub(*before))
    }

    pub fn to_text(&self) -> String {
        let gaps = (0..self.0.len()).filter_map(|position| self.millis_before(position));
        gaps.fold(String::new(), |text, gap| text + &gap.to_string() + "-")
    }

    pub fn from_text(text: &str) -> Self {
        let mut clock = 0_u64;
        let times = text.split('-').map_while(|gap| {
            clock = clock.saturating_add(gap.parse().ok()?);
            Some(clock)
        });
        Self(times.collect())
    }
}
